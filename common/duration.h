/* A length of time in words. */
#ifndef COMMON_DURATION_H
#define COMMON_DURATION_H

enum {
    DURATION_TEXT_SIZE = 40
};

/* Such as "37 minutes". Returns `text`. */
char *duration_text(double seconds, char text[DURATION_TEXT_SIZE]);

#endif
