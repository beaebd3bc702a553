#define NCURSES_WIDECHAR 1
#include "ui/display.h"

#include <curses.h>

#include "ui/theme.h"

struct Display {
    Repertoire repertoire;
    attr_t ink_attributes[INK_COUNT];
    Canvas shown;
};

static void mix_inks(Display *display) {
    const char *no_color = getenv("NO_COLOR");
    bool in_colour = !(no_color && no_color[0]) && has_colors() && start_color() == OK &&
                     use_default_colors() == OK;
    // In a direct-colour terminal a number is a red, green and blue, except for the first eight.
    int colours = !in_colour ? 0 : COLORS > 256 ? 8 : COLORS;
    for (int ink = 0; ink < INK_COUNT; ink++) {
        Shade shade = theme_shade(ink, colours);
        display->ink_attributes[ink] = shade.dim ? A_DIM : A_NORMAL;
        if (shade.colour != THEME_DEFAULT_COLOUR && init_pair((short)ink, shade.colour, -1) == OK)
            display->ink_attributes[ink] |= (attr_t)COLOR_PAIR(ink);
    }
}

Display *display_open(Repertoire repertoire, Arena *arena) {
    Display *display = ARENA_NEW(arena, Display);
    display->repertoire = repertoire;
    mix_inks(display);
    curs_set(0);
    leaveok(stdscr, TRUE);
    return display;
}

void display_close(Display *display) {
    canvas_free(&display->shown);
}

static void show_cell(const Display *display, Point at, const Cell *cell) {
    wchar_t text[] = {cell->unicode, cell->accent, 0};
    if (display->repertoire != GLYPHS_UNICODE) {
        bool is_console = display->repertoire == GLYPHS_CONSOLE;
        text[0] = is_console ? theme_console_character(cell) : (wchar_t)(unsigned char)cell->ascii;
        text[1] = 0;
    }
    if (!text[0])
        return;
    attr_t attributes = display->ink_attributes[cell->style & INK_MASK];
    attributes |= cell->style & STYLE_BOLD ? A_BOLD : A_NORMAL;
    attributes |= cell->style & STYLE_REVERSE ? A_REVERSE : A_NORMAL;
    attributes |= cell->style & STYLE_UNDERLINE ? A_UNDERLINE : A_NORMAL;
    cchar_t character;
    setcchar(&character, text, attributes & ~A_COLOR, (short)PAIR_NUMBER((int)attributes), NULL);
    mvadd_wch(at.y, at.x, &character);
}

static bool look_alike(const Cell *a, const Cell *b) {
    return a->unicode == b->unicode && a->style == b->style && a->accent == b->accent &&
           a->ascii == b->ascii;
}

void display_show(Display *display, const Canvas *canvas) {
    Canvas *shown = &display->shown;
    if (shown->size.width != canvas->size.width || shown->size.height != canvas->size.height) {
        canvas_reset(shown, canvas->size);
        clear();
    }
    for (Tile index = 0; index < size_area(canvas->size); index++) {
        if (!look_alike(&canvas->cells[index], &shown->cells[index])) {
            shown->cells[index] = canvas->cells[index];
            show_cell(display, point_of(canvas->size, index), &canvas->cells[index]);
        }
    }
    refresh();
}
