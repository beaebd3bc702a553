#define NCURSES_WIDECHAR 1
#include "ui/terminal/display.h"

#include <curses.h>
#include <limits.h>
#include <string.h>

#include "ui/terminal/theme.h"

enum { COLOUR_SLOTS = 257 }; // xterm's colours, after the terminal's default

struct Display {
    Medium medium;
    int colours;
    short pairs[COLOUR_SLOTS][COLOUR_SLOTS], pair_count; // made as they are first needed
    bool is_out_of_pairs;
    Canvas shown;
};

static int count_colours(void) {
    const char *no_color = getenv("NO_COLOR");
    bool in_colour = !(no_color && no_color[0]) && has_colors() && start_color() == OK &&
                     use_default_colors() == OK;
    // In a direct-colour terminal a number is a red, green and blue, except for the first eight.
    return !in_colour ? 0 : COLORS > 256 ? 8 : COLORS;
}

Display *display_open(Medium medium, Arena *arena) {
    Display *display = ARENA_NEW(arena, Display);
    display->colours = count_colours();
    display->medium = medium == MEDIUM_UNICODE && display->colours == 256 ? MEDIUM_PAINTED : medium;
    curs_set(0);
    leaveok(stdscr, TRUE);
    return display;
}

void display_close(Display *display) {
    canvas_free(&display->shown);
}

Medium display_medium(const Display *display) {
    return display->medium;
}

static short pair_for(Display *display, Shade shade) {
    short *pair = &display->pairs[shade.ink + 1][shade.paper + 1];
    if (*pair || (shade.ink == THEME_DEFAULT_COLOUR && shade.paper == THEME_DEFAULT_COLOUR))
        return *pair;
    if (display->pair_count + 1 >= min_int(COLOR_PAIRS, SHRT_MAX))
        display->is_out_of_pairs = true;
    else if (init_pair(++display->pair_count, shade.ink, shade.paper) == OK)
        *pair = display->pair_count;
    return *pair;
}

static void show_cell(Display *display, Point at, const Cell *cell) {
    if (!cell->character)
        return;
    Shade shade = theme_shade(cell->style, display->medium, display->colours);
    attr_t attributes = (shade.bold ? A_BOLD : A_NORMAL) | (shade.dim ? A_DIM : A_NORMAL) |
                        (shade.reverse ? A_REVERSE : A_NORMAL) |
                        (shade.underline ? A_UNDERLINE : A_NORMAL);
    cchar_t character;
    setcchar(&character, (wchar_t[]){cell->character, cell->accent, 0}, attributes,
             pair_for(display, shade), NULL);
    mvadd_wch(at.y, at.x, &character);
}

// A blank shows only its paper, so it can keep the ink of the character before it, and then the
// terminal need not be sent another.
static Cell thrifty_cell(const Canvas *canvas, Tile index) {
    Cell cell = canvas->cells[index];
    if (!canvas_is_painted(canvas) || cell.character != ' ' || index % canvas->size.width == 0)
        return cell;
    const Cell *before = &canvas->cells[index - 1];
    bool shows_ink = (cell.style | before->style) & (STYLE_REVERSE | STYLE_UNDERLINE);
    if (before->character != ' ' && !shows_ink &&
        style_paper(before->style) == style_paper(cell.style))
        cell.style = before->style;
    return cell;
}

static void show_changes(Display *display, const Canvas *canvas, bool all) {
    for (Tile index = 0; index < size_area(canvas->size); index++) {
        Cell *shown = &display->shown.cells[index];
        Cell cell = thrifty_cell(canvas, index);
        if (all || cell.character != shown->character || cell.style != shown->style ||
            cell.accent != shown->accent)
            show_cell(display, point_of(canvas->size, index), &cell);
        *shown = cell;
    }
}

void display_show(Display *display, const Canvas *canvas) {
    Canvas *shown = &display->shown;
    bool is_resized =
        shown->size.width != canvas->size.width || shown->size.height != canvas->size.height;
    if (is_resized) {
        canvas_reset(shown, canvas->size);
        clear();
    }
    show_changes(display, canvas, is_resized);
    if (display->is_out_of_pairs) { // those of earlier frames are given up
        memset(display->pairs, 0, sizeof display->pairs);
        display->pair_count = 0;
        show_changes(display, canvas, true);
        display->is_out_of_pairs = false;
    }
    refresh();
}
