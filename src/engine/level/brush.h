// What an editor can put on a board, made from a game's tables: its tiles, its settings that are
// places, and its rounds.
#ifndef ENGINE_LEVEL_BRUSH_H
#define ENGINE_LEVEL_BRUSH_H

#include "engine/level/draft.h"

enum { MOST_BRUSHES = 100 };

typedef enum { SHAPE_POINT, SHAPE_LINE, SHAPE_BOX, SHAPE_BLOCK, SHAPE_COUNT } Shape;

typedef struct {
    const char *name;
    const TileKind *tile; // one of these two is set
    int symbol;           // which of the tile's letters
    const Setting *setting;
    const char *walker; // of a round: the first word of its line
} Brush;

// Returns their count. A walker's name may belong to the level, and last no longer than it.
int brushes_list(const Level *level, Brush brushes[MOST_BRUSHES]);
// NULL for floor.
const TileKind *brushes_find_tile(const Game *game, char symbol);

bool shape_covers(Shape shape, Point from, Point to, Point at);
// With a brush for tiles, or with NULL to erase.
bool brush_paint(const Brush *brush, Draft *draft, Shape shape, Point from, Point to);
// With a brush for a setting. A place joins the round on `*line`, or with 0 there starts a new one.
bool brush_place(const Brush *brush, Draft *draft, Point at, int *line);
// Takes away what such a brush put there. False if there is nothing of the kind.
bool brush_lift(Draft *draft, Point at);

// The places on a line of a setting that has rounds: letters of the map, or X,Y. Returns the count.
int brush_read_round(const Level *level, const SettingLine *line, Tile *tiles, int most);

#endif
