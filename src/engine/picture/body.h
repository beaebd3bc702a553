// A long body or a trail, drawn as one thing whose turns can be followed however tightly it is
// packed.
#ifndef ENGINE_PICTURE_BODY_H
#define ENGINE_PICTURE_BODY_H

#include "engine/picture/board.h"

enum { BODY_BANDS = 6 };

typedef struct {
    const Glyph *head, *face; // the face is the head on a painted tile of two cells
    const Glyph *body, *skin; // the skin is the body in pixels, over which a route can be drawn
    const Glyph *tail;
    Colour bands[BODY_BANDS]; // from the tail
    int glow;                 // tiles behind the head over which the bands run; 0 for all
    bool is_thin;             // a line, and not a creature that tapers
    const wchar_t *line; // without papers: across, down, and the corners as in "━┃┓┏┛┗"
    const char *ascii_line;  // across, down and any corner
    const wchar_t *pointers; // the head on that line, for each Direction
    const wchar_t *faces[FOUR_WAYS];
} BodyLook;

typedef struct {
    const Tile *tiles; // from the tail
    int count;
    Direction first_facing; // while it has only one tile
    bool slides;            // the head has just moved, and is shown on its way
    bool is_dead;
} Body;

// One tile of a body.
typedef struct {
    const BodyLook *look;
    Point at;
    Direction behind, ahead; // NO_DIRECTION at the tail and at the head
    int index, count;        // from the tail
    Direction came;          // the way that the head or the tail is sliding, or NO_DIRECTION
    Direction facing;
    bool is_dead;
} BodySegment;

void body_draw(Board *board, const BodyLook *look, const Body *body);

// For a body so long that only the tiles on screen should be visited. A neighbour may be NO_TILE.
BodySegment body_segment(const Board *board, const BodyLook *look, Tile behind, Tile tile,
                         Tile ahead);
void body_draw_segment(Board *board, const BodySegment *segment);

// Whether a body is wide enough for a line to be drawn along it.
static inline bool body_is_broad(const Board *board) {
    return board_is_painted(board) && board->scale.pixels.width > 2;
}

#endif
