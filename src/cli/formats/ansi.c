#include "cli/formats/ansi.h"

#include "ui/theme.h"

static void write_shade(Shade shade, FILE *out) {
    fprintf(out, "\033[0%s%s%s%s", shade.bold ? ";1" : "", shade.dim ? ";2" : "",
            shade.underline ? ";4" : "", shade.reverse ? ";7" : "");
    if (shade.ink != THEME_DEFAULT_COLOUR)
        fprintf(out, ";38;5;%d", shade.ink);
    if (shade.paper != THEME_DEFAULT_COLOUR)
        fprintf(out, ";48;5;%d", shade.paper);
    fputc('m', out);
}

void ansi_write(const Canvas *canvas, int colours, FILE *out) {
    for (int y = 0; y < canvas->size.height; y++) {
        const Cell *row = canvas_cell(canvas, (Point){0, y});
        for (int x = 0; x < canvas->size.width; x++) {
            if (x == 0 || row[x].style != row[x - 1].style)
                write_shade(theme_shade(row[x].style, canvas->medium, colours), out);
            fprintf(out, "%ls", (const wchar_t[]){row[x].character, row[x].accent, 0});
        }
        fputs("\033[0m\n", out);
    }
}
