// Actors. On small tiles a figure is its tag; on large ones it is a sprite that faces its way,
// strides, and moves from tile to tile in steps.
#ifndef ENGINE_PICTURE_FIGURE_H
#define ENGINE_PICTURE_FIGURE_H

#include "engine/picture/board.h"

typedef struct {
    Tag tag;
    Direction facing;
    // From 1, the same at every tick, for an actor that moves a tile at a time: the board
    // remembers where it was, and walks it over. With 0 it stands where it is put.
    int id;
    Point shift;       // off its tile, in PHASES to the tile: for an actor that moves by less
    int frame;         // of its sprite; while it is walked over, its stride is added
    const char *badge; // a character or two on a sprite, to carry what its tag's label says
} Figure;

Trails *trails_new(Arena *arena);
// Returns whether it was drawn as a sprite.
bool figure_draw(Board *board, Point at, const Figure *figure);
// A sprite by itself, in a rectangle of cells. False if the canvas cannot show it there.
bool figure_draw_portrait(Canvas *canvas, Rect area, const Sprite *sprite, Style style);

#endif
