#include "cli/formats/ansi.h"

#define JSON_ESCAPE "\\u001b"

enum { NO_STYLE = -1 };

static void write_shade(const char *escape, Shade shade, FILE *out) {
    fprintf(out, "%s[0%s%s%s%s", escape, shade.bold ? ";1" : "", shade.dim ? ";2" : "",
            shade.underline ? ";4" : "", shade.reverse ? ";7" : "");
    if (shade.ink != THEME_DEFAULT_COLOUR)
        fprintf(out, ";38;5;%d", shade.ink);
    if (shade.paper != THEME_DEFAULT_COLOUR)
        fprintf(out, ";48;5;%d", shade.paper);
    fputc('m', out);
}

static void write_character(const Cell *cell, FILE *out) {
    fprintf(out, "%ls", (const wchar_t[]){cell->character, cell->accent, 0});
}

void ansi_write(const Frame *frame, FILE *out) {
    for (int y = 0; y < frame->canvas->size.height; y++) {
        const Cell *row = canvas_cell(frame->canvas, (Point){0, y});
        for (int x = 0; x < frame->canvas->size.width; x++) {
            if (x == 0 || row[x].style != row[x - 1].style)
                write_shade("\033", frame_shade(frame, row[x].style), out);
            write_character(&row[x], out);
        }
        fputs("\033[0m\n", out);
    }
}

static void begin_event(Microseconds time, FILE *out) {
    fprintf(out, "[%.3f,\"o\",\"", (double)time / SECOND);
}

static void cast_row(const Frame *frame, int y, Style *style, FILE *out) {
    bool cursor_is_here = false;
    for (Point at = {0, y}; at.x < frame->canvas->size.width; at.x++) {
        const Cell *cell = canvas_cell(frame->canvas, at);
        if (!cell->character)
            continue;
        bool changes = frame_changes(frame, at);
        if (changes && !cursor_is_here)
            fprintf(out, JSON_ESCAPE "[%d;%dH", y + 1, at.x + 1);
        cursor_is_here = changes;
        if (!changes)
            continue;
        if (cell->style != *style)
            write_shade(JSON_ESCAPE, frame_shade(frame, cell->style), out);
        *style = cell->style;
        if (cell->character == '"' || cell->character == '\\')
            fputc('\\', out);
        write_character(cell, out);
    }
}

void ansi_cast_frame(const Frame *frame, FILE *out) {
    Size size = frame->canvas->size;
    if (!frame->before)
        fprintf(
            out,
            "{\"version\":2,\"width\":%d,\"height\":%d,\"env\":{\"TERM\":\"xterm-256color\"}}\n",
            size.width, size.height);
    begin_event(frame->time, out);
    if (!frame->before)
        fputs(JSON_ESCAPE "[?25l" JSON_ESCAPE "[2J", out);
    Style style = NO_STYLE;
    for (int y = 0; y < size.height; y++)
        cast_row(frame, y, &style, out);
    fputs("\"]\n", out);
}

void ansi_cast_end(const Canvas *last, Microseconds time, FILE *out) {
    begin_event(time, out);
    fprintf(out, JSON_ESCAPE "[0m" JSON_ESCAPE "[%d;1H" JSON_ESCAPE "[?25h\"]\n",
            last->size.height);
}
