// Frames as one SVG picture, with no scripts. Each later frame is a patch over those before it,
// which a style sheet reveals in its turn, so a viewer that cannot animate shows the first.
#ifndef CLI_FORMATS_SVG_H
#define CLI_FORMATS_SVG_H

#include "cli/formats/frame.h"

// Zeroed, it has no frames yet.
typedef struct {
    Microseconds *times; // of the patches
    int patch_count;
    Arena arena;
} Svg;

void svg_write_frame(Svg *svg, const Frame *frame, FILE *out);
// `length` is when the picture starts again.
void svg_end(Svg *svg, Microseconds length, FILE *out);

#endif
