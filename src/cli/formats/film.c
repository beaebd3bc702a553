#include "cli/formats/film.h"

#include <string.h>

#include "cli/formats/ansi.h"

static void write_text(Film *film, const Frame *frame) {
    canvas_print(frame->canvas, film->out);
}

static void write_ansi(Film *film, const Frame *frame) {
    ansi_write(frame, film->out);
}

static void write_svg(Film *film, const Frame *frame) {
    svg_write_frame(&film->svg, frame, film->out);
}

static void end_svg(Film *film, Microseconds length) {
    svg_end(&film->svg, length, film->out);
}

static void write_cast(Film *film, const Frame *frame) {
    ansi_cast_frame(frame, film->out);
}

static void end_cast(Film *film, Microseconds length) {
    ansi_cast_end(&film->last, length, film->out);
}

static const Format formats[] = {
    {"text", .write = write_text},
    {"ansi", .has_colour = true, .write = write_ansi},
    {"svg", .has_colour = true, .is_document = true, write_svg, end_svg},
    {"cast", .has_colour = true, .is_document = true, write_cast, end_cast},
};

const Format *film_find_format(const char *name) {
    for (int index = 0; index < COUNT_OF(formats); index++)
        if (strcmp(formats[index].name, name) == 0)
            return &formats[index];
    return NULL;
}

static bool changes_anything(const Frame *frame) {
    Size size = frame->canvas->size;
    for (Tile tile = 0; tile < size_area(size); tile++)
        if (frame_changes(frame, point_of(size, tile)))
            return true;
    return false;
}

void film_add(Film *film, const Canvas *canvas, Microseconds time) {
    Frame frame = {canvas, film->last.cells ? &film->last : NULL, film->colours, time};
    if (!changes_anything(&frame))
        return;
    film->format->write(film, &frame);
    canvas_reset(&film->last, canvas->size);
    memcpy(film->last.cells, canvas->cells, (size_t)size_area(canvas->size) * sizeof(Cell));
}

void film_end(Film *film, Microseconds length) {
    if (film->format->end)
        film->format->end(film, length);
    canvas_free(&film->last);
}
