/* Text files as editors, web pages and file transfers leave them. All work is done in place. */
#ifndef COMMON_TEXT_H
#define COMMON_TEXT_H

/* Ends every line with LF alone, and drops DOS's end-of-file mark. */
void text_unify_line_ends(char *text);

/* Turns each no-break space into a blank. */
void text_unify_blanks(char *text);

#endif
