// What a picture is made with. Games draw once, and the painters suit it to the medium.
#ifndef ENGINE_PICTURE_MEDIUM_H
#define ENGINE_PICTURE_MEDIUM_H

#include <wchar.h>

typedef enum {
    MEDIUM_UNICODE, // on the terminal's own background, with any number of colours or none
    MEDIUM_PAINTED, // Unicode and 256 colours: our own background, tints and sprites
    MEDIUM_CONSOLE, // like the first, in the Linux console's font
    MEDIUM_ASCII,
} Medium;

// The character itself, or what stands in for it: failing all else `ascii`, or if that is zero a
// likeness from a table, or '?'.
wchar_t medium_character(Medium medium, wchar_t character, char ascii);

#endif
