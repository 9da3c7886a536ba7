/* Only this function is here, so that the tests can link a stand-in in its place. */
#include "common/platform/data_sets.h"

const struct record_io *data_set_io(void)
{
#ifdef __MVS__
    static const struct record_io io = {fopen, fread};

    return &io;
#else
    return NULL;
#endif
}
