// The cells of a frame as SVG elements: backgrounds and blocks, then shapes, then text.
#ifndef CLI_FORMATS_SVG_CELLS_H
#define CLI_FORMATS_SVG_CELLS_H

#include "cli/formats/frame.h"

// Paints over whatever the frame changes. The first is painted on a ground of PAPER_SCREEN.
void svg_cells_write(const Frame *frame, FILE *out);

#endif
