#include "ui/theme.h"

enum { NONE = THEME_DEFAULT_COLOUR, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };

// The 256-colour shades are all of middle brightness, so they read on black and on white.
static const struct {
    short of_256, of_8;
    bool quiet;
} palette[INK_COUNT] = {
    [INK_PLAIN] = {NONE, NONE},     [INK_DIM] = {245, NONE},     [INK_FAINT] = {242, NONE, true},
    [INK_STONE] = {60, NONE, true}, [INK_EARTH] = {137, YELLOW}, [INK_BLUE] = {33, CYAN},
    [INK_SKY] = {38, CYAN},         [INK_GREEN] = {70, GREEN},   [INK_GOLD] = {172, YELLOW},
    [INK_ORANGE] = {202, YELLOW},   [INK_RED] = {197, RED},      [INK_PURPLE] = {135, MAGENTA},
};

Shade theme_shade(int ink, int colours) {
    if (colours >= 256)
        return (Shade){palette[ink].of_256, false};
    if (colours >= 8)
        return (Shade){palette[ink].of_8, palette[ink].quiet};
    return (Shade){NONE, palette[ink].quiet};
}

wchar_t theme_console_character(const Cell *cell) {
    static const wchar_t in_font[] = L"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒▓█▀▄▌▐■·•←↑→↓▲▼≈≤≥°±«»";
    static const wchar_t missing[] = L"━┃┏┓┗┛┣┫┳┻╋╺╸╹╻╭╮╰╯╌▃▅▆▇●";
    static const wchar_t instead[] = L"═║╔╗╚╝╠╣╦╩╬══║║┌┐└┘─▄▄██•";
    if (cell->unicode > '~' && wcschr(in_font, cell->unicode))
        return cell->unicode;
    const wchar_t *found = cell->unicode > '~' ? wcschr(missing, cell->unicode) : NULL;
    if (found)
        return instead[found - missing];
    bool is_plain = cell->unicode && cell->unicode <= '~';
    return is_plain ? cell->unicode : (wchar_t)(unsigned char)cell->ascii;
}
