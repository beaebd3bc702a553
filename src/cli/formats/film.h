// Writes a still or a recording in one of render's formats.
#ifndef CLI_FORMATS_FILM_H
#define CLI_FORMATS_FILM_H

#include "cli/formats/svg.h"

typedef struct Film Film;

typedef struct {
    const char *name;
    bool has_colour;
    bool is_document; // it can move, and is UTF-8 whatever the locale
    void (*write)(Film *film, const Frame *frame);
    void (*end)(Film *film, Microseconds length); // optional
} Format;

// The first three are the caller's to set, and the rest start zeroed.
struct Film {
    const Format *format;
    int colours;
    FILE *out;
    Canvas last;
    Svg svg;
};

#define FILM_FORMATS "text, ansi, svg or cast"
// NULL for an unknown name.
const Format *film_find_format(const char *name);

// A picture that is the same as the last is left out.
void film_add(Film *film, const Canvas *canvas, Microseconds time);
void film_end(Film *film, Microseconds length);

#endif
