#include "cli/formats/svg.h"

#include "cli/formats/shapes.h"
#include "cli/formats/svg_cells.h"

// At this size, a letter of these fonts is as wide as a cell.
#define FONT                                                                                       \
    "font-family=\"DejaVu Sans Mono,Menlo,Liberation Mono,Consolas,monospace\" font-size=\"16.6\""

static void write_head(Size cells, FILE *out) {
    int width = cells.width * CELL_WIDTH, height = cells.height * CELL_HEIGHT;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" " FONT " style=\"font-variant-ligatures:none\">\n",
            width, height, width, height);
    fprintf(out, "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", width, height,
            (unsigned)colour_rgb(PAPER_SCREEN));
}

void svg_write_frame(Svg *svg, const Frame *frame, FILE *out) {
    if (!frame->before) {
        write_head(frame->canvas->size, out);
        svg_cells_write(frame, out);
        return;
    }
    svg->times = arena_grow(&svg->arena, svg->times, svg->patch_count, sizeof *svg->times);
    svg->times[svg->patch_count] = frame->time;
    fprintf(out, "<g id=\"f%d\" visibility=\"hidden\">", svg->patch_count++);
    svg_cells_write(frame, out);
    fputs("</g>\n", out);
}

void svg_end(Svg *svg, Microseconds length, FILE *out) {
    if (svg->patch_count > 0) {
        fprintf(out, "<style>\ng[id]{animation:%.3fs step-end infinite}\n",
                (double)length / SECOND);
        for (int patch = 0; patch < svg->patch_count; patch++)
            fprintf(out, "#f%d{animation-name:f%d}@keyframes f%d{%.4f%%,to{visibility:visible}}\n",
                    patch, patch, patch, 100 * (double)svg->times[patch] / (double)length);
        fputs("</style>\n", out);
    }
    fputs("</svg>\n", out);
    arena_free(&svg->arena);
}
