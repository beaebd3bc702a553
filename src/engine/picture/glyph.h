// The things that can stand on a tile. Each game has one table of glyphs, which is also its legend.
#ifndef ENGINE_PICTURE_GLYPH_H
#define ENGINE_PICTURE_GLYPH_H

#include <stdbool.h>

#include "core/text.h"
#include "engine/picture/medium.h"
#include "engine/picture/sprite.h"

// What covers what, whatever the order of drawing. At equal depth the later one wins.
typedef enum {
    DEPTH_FLOOR,  // mud, light
    DEPTH_TINT,   // cones, ranges
    DEPTH_FIELD,  // heat maps, flow arrows; papers down to here hide no character
    DEPTH_WALL,   // solid terrain
    DEPTH_ROUTE,  // paths, ghosts of what is planned
    DEPTH_THING,  // what can be picked up, entered or built
    DEPTH_EFFECT, // shots, deaths
    DEPTH_AGENT,
    DEPTH_LABEL, // tags, speech, and routes that cross an agent
    DEPTH_NEXT,
} Depth;

typedef struct {
    const wchar_t *unicode; // two single-width columns; a space lets what is below show through
    const char *ascii;      // the same in 7 bits
    Style style;            // when painted, its paper or its reversed ink fills the tile
    Depth depth;
    const char *meaning; // a word or three; glyphs with the same meaning are listed once
    bool solid;          // fills its tile at any scale
    bool obvious;        // like walls: left out of the legend, but listed in the help
    // Its two columns when painted. By default `unicode`; but nothing if it has a paper and is
    // solid or no deeper than a tint, since the paper then says it all.
    const wchar_t *painted;
    const Sprite *sprite; // takes the place of both text and paper, on tiles that it fits
} Glyph;

enum { TAG_COLUMNS = 24 };

// One thing as it looks both on the board and among words, so that words can point at it.
typedef struct {
    const Glyph *glyph;
    Style style;
    char label[2 * TAG_COLUMNS]; // in place of the glyph's own text, unless empty
} Tag;

static inline Tag tag_of(const Glyph *glyph) {
    return (Tag){glyph, glyph->style};
}

PRINTF_LIKE(3) Tag tag_labelled(const Glyph *glyph, Style style, const char *format, ...);
// Fills in at most TAG_COLUMNS characters for a medium, and returns their count.
int tag_spell(const Tag *tag, Medium medium, wchar_t *characters);

#endif
