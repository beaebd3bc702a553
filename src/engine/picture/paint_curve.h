// A small plot for a panel, such as a price over the trials of a search. It has no labels.
#ifndef ENGINE_PICTURE_PAINT_CURVE_H
#define ENGINE_PICTURE_PAINT_CURVE_H

#include "engine/picture/pen.h"

// In place of a value, leaves a gap.
#define CURVE_NO_VALUE INT64_MAX

typedef struct {
    const int64_t *values; // spread evenly from left to right
    int count;
    int shown;           // how many of them are drawn so far; 0 for all
    int marked;          // the index of one that stands out, or -1
    int64_t least, most; // at the bottom and the top; if equal, those of the values
    int rows, columns;   // 0 columns for the rest of the line
    Style style;
} Curve;

// Starts where the pen is, and leaves it at the start of the line below.
void paint_curve(Pen *pen, const Curve *curve);

#endif
