// Where the rows of a map lie among the spaces round them. A space may be floor, a margin or a slip
// of the finger, and only the shape of all the lines together tells which.
#ifndef ENGINE_LEVEL_LEVEL_ROWS_H
#define ENGINE_LEVEL_LEVEL_ROWS_H

#include "engine/level/problems.h"

// A line of the file that is not empty. Lengths are in characters.
typedef struct {
    const char *text;
    int line;
    int indent, ink, length; // `ink` runs from the first character that shows to the last
    int first;               // where its tiles begin
} LevelRow;

typedef struct {
    LevelRow *rows;
    int count, width;
} LevelRows;

LevelRow level_row_measure(const char *text, int line);
// Finds the width and each row's first tile, and leaves out the blank lines above and below. A row
// may still be too short or too long.
void level_rows_align(LevelRows *rows, Problems *problems);
// How many tiles the row has. Spaces count only as far as the map's width.
int level_row_tile_count(const LevelRow *row, int width);

#endif
