// A canvas as text with a terminal's colour codes.
#ifndef CLI_FORMATS_ANSI_H
#define CLI_FORMATS_ANSI_H

#include "engine/canvas.h"

// A line for every row. `colours` is 256, or 0 for attributes alone.
void ansi_write(const Canvas *canvas, int colours, FILE *out);

#endif
