// Outlines for the characters that must meet their neighbours, or that fonts disagree about.
#ifndef CLI_FORMATS_SHAPES_H
#define CLI_FORMATS_SHAPES_H

#include <stdbool.h>
#include <wchar.h>

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20 };

// In the order in which they are applied.
typedef enum {
    BRUSH_BLOCK,
    BRUSH_LIGHT,
    BRUSH_HEAVY,
    BRUSH_DOUBLE,
    BRUSH_GAP, // between the two lines of a double one, in the paper's colour
    BRUSH_SOLID,
    BRUSH_OUTLINE,
    BRUSH_DOT,
    BRUSH_COUNT,
} Brush;

// For each brush an SVG path, perhaps empty, that starts from the middle of the cell.
typedef struct {
    char paths[BRUSH_COUNT][64];
} Shape;

// False if the character is left to the font.
bool shape_of(wchar_t character, Shape *shape);
// The SVG attributes of a brush, ending with the name of the one that takes its colour.
const char *shape_brush_attributes(Brush brush);

#endif
