/* The table of sources. */
#include "smfread/input/sources/source.h"

#include "common/vector.h"

static const struct source *const sources[] = {&dataset_source, &stdin_source, &file_source};

const struct source *source_for(const char *path)
{
    size_t i = 0;

    while (i + 1 < COUNT_OF(sources) && !sources[i]->recognises(path))
        i++;
    return sources[i];
}
