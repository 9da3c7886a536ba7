/* Telling what a file is when it is no dump that can be read, and how to send it again. */
#ifndef SMFREAD_INPUT_REFUSAL_H
#define SMFREAD_INPUT_REFUSAL_H

#include "smfread/input/framings/framing.h"

/* True, with a message, for a zip file or the like. */
bool refuse_other_archive(struct stream *stream);

/* True, with a message, for a container that was sent in text mode. */
bool refuse_spoilt_container(struct stream *stream);

/* True, with a message, for a dump in which every 0A has been made 0D 0A. */
bool refuse_added_returns(struct stream *stream, const struct framing *framing, uint8_t *room);

/* For all the rest. `named` is the framing that the user gave, or NULL. */
void refuse_as_not_smf(struct stream *stream, const struct framing *named);

#endif
