// One agent's next action in words, before it is put on the screen.
#ifndef STEALTH_VIEW_TELLING_H
#define STEALTH_VIEW_TELLING_H

#include <string.h>

#include "engine/picture/glyph.h"

// In the text, "{}" is the place of the action, and "{1}" to "{4}" are these.
enum { TAG_AGENT, TAG_OTHER, TAG_PLACE, TAG_GOAL, TELLING_TAGS };

typedef struct {
    Point at;
    const char *sign;
    char word[TAG_COLUMNS]; // to hang beside the mark
    char text[400];
    size_t gist; // where the text may stop if room is short, or 0
    Tag tags[TELLING_TAGS];
    Point place; // where TAG_PLACE belongs on the board, if it has a glyph
} Telling;

#define TELL(telling, ...) text_append((telling)->text, sizeof(telling)->text, __VA_ARGS__)

// What is told from here on can be spared.
static inline void telling_end_gist(Telling *telling) {
    telling->gist = strlen(telling->text);
}

#endif
