#include "ui/field.h"

#include <stdlib.h>
#include <string.h>

void field_open(Field *field, const char *text, bool is_selected) {
    snprintf(field->text, sizeof field->text, "%s", text);
    field->caret = strlen(field->text);
    field->is_selected = is_selected;
}

static size_t before_caret(const Field *field) {
    const char *last = field->text;
    for (const char *next = last; next < field->text + field->caret; text_next(&next))
        last = next;
    return (size_t)(last - field->text);
}

static size_t after_caret(const Field *field) {
    const char *next = field->text + field->caret;
    if (*next)
        text_next(&next);
    return (size_t)(next - field->text);
}

static void replace_up_to_caret(Field *field, size_t from, const char *with) {
    char rest[FIELD_BYTES];
    snprintf(rest, sizeof rest, "%s", field->text + field->caret);
    if (from + strlen(with) + strlen(rest) >= FIELD_BYTES)
        return;
    field->text[from] = '\0';
    text_append(field->text, FIELD_BYTES, "%s%s", with, rest);
    field->caret = from + strlen(with);
}

void field_take(Field *field, Press press) {
    char typed[MB_LEN_MAX + 1] = "";
    if (press.kind != PRESSED_KEY && press.kind != PRESSED_PASTE)
        return;
    if (press.key == PRESS_BACKSPACE) {
        replace_up_to_caret(field, before_caret(field), "");
    } else if (press.character && wcwidth(press.character) >= 0) {
        text_append(typed, sizeof typed, "%lc", (wint_t)press.character);
        replace_up_to_caret(field, field->is_selected ? 0 : field->caret, typed);
    } else if (press.key == PRESS_ARROW) {
        const size_t places[] = {[NORTH] = 0,
                                 [EAST] = after_caret(field),
                                 [SOUTH] = strlen(field->text),
                                 [WEST] = before_caret(field)};
        field->caret = places[press.direction];
    } else {
        return;
    }
    field->is_selected = false;
}

void field_read_path(const Field *field, char path[PATH_MAX]) {
    const char *home = getenv("HOME");
    if (home && strncmp(field->text, "~/", 2) == 0)
        snprintf(path, PATH_MAX, "%s%s", home, field->text + 1);
    else
        snprintf(path, PATH_MAX, "%s", field->text);
}

void field_write(const Field *field, Pen *pen) {
    char before[FIELD_BYTES];
    snprintf(before, sizeof before, "%.*s", (int)field->caret, field->text);
    const char *shown = before;
    for (int width = text_width(before); *shown && width >= pen_columns_left(pen) - 1;)
        width -= wcwidth(text_next(&shown));
    pen_print(pen, field->is_selected ? STYLE_REVERSE : STYLE_BOLD, "%s", shown);
    pen_print(pen, INK_GOLD | STYLE_BOLD, "_");
    pen_print(pen, STYLE_BOLD, "%s", field->text + field->caret);
}
