// One line of text being typed.
#ifndef UI_FIELD_H
#define UI_FIELD_H

#include <limits.h>

#include "engine/picture/pen.h"
#include "ui/terminal/press.h"

enum { FIELD_BYTES = 2048 };

typedef struct {
    char text[FIELD_BYTES];
    size_t caret;     // in bytes
    bool is_selected; // as a whole, so that typing replaces it
} Field;

void field_open(Field *field, const char *text, bool is_selected);
// Takes characters, typed or pasted, Backspace and the arrows; passes over the rest.
void field_take(Field *field, Press press);
// As the name of a file, in which `~/` is the user's home.
void field_read_path(const Field *field, char path[PATH_MAX]);
// As much of it as fits, around the caret.
void field_write(const Field *field, Pen *pen);

#endif
