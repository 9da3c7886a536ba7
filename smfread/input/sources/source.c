/* The table of sources. */
#include "smfread/input/sources/source.h"

static const struct source *const sources[] = {&dataset_source, &stdin_source, &file_source};

const struct source *source_for(const char *path)
{
    const struct source *const *source = sources;

    while (!(*source)->bids(path))
        source++;
    return *source;
}
