/* Reading one copybook into a layout. docs/maintainers/copybooks.md says what one may hold. */
#ifndef SMFREAD_RECORD_COPYBOOK_H
#define SMFREAD_RECORD_COPYBOOK_H

#include "common/embedded.h"
#include "smfread/record/layout.h"

/* Call copybook_free afterwards, whether this succeeds or not. */
bool copybook_read(const struct embedded_file *file, struct layout *layout,
                   const struct notifier *notifier);

void copybook_free(struct layout *layout);

#endif
