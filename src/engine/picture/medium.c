#include "engine/picture/medium.h"

#include "core/numbers.h"

static const struct {
    char ascii;
    const wchar_t *stands_for;
} likenesses[] = {
    {'>', L"→►▸›»≥"},      {'<', L"←◄◂‹«≤"},
    {'^', L"↑▲▴∧⌂"},       {'v', L"↓▼▾∨√✓"},
    {'/', L"╱"},           {'\\', L"╲"},
    {'-', L"─╌┄–—−╴╶╺╸"},  {'=', L"━═≡▅▆"},
    {'|', L"│┃║┆╎╹╻╵╷▌▐"}, {'+', L"┌┐└┘├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╭╮╰╯┝┡┢┠┕┿±"},
    {'#', L"█▇▓■"},        {':', L"▒÷"},
    {'.', L"░·∙⋅"},        {'"', L"▀“”"},
    {'_', L"▁▂"},          {',', L"▃▄"},
    {'\'', L"‘’°"},        {'x', L"×✗"},
    {'*', L"•●◆♦☼¤"},      {'o', L"○◦◊◇□"},
    {'~', L"≈…"},          {'a', L"α"},
    {'b', L"β"},           {'u', L"µ"},
    {'8', L"∞"},           {'2', L"²"},
};

static wchar_t in_ascii(wchar_t character, char ascii) {
    if (ascii || character <= '~')
        return ascii ? (unsigned char)ascii : character;
    for (int index = 0; index < COUNT_OF(likenesses); index++)
        if (wcschr(likenesses[index].stands_for, character))
            return (unsigned char)likenesses[index].ascii;
    return '?';
}

static wchar_t on_console(wchar_t character, char ascii) {
    static const wchar_t in_font[] = L"─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬░▒█■·•←↑→↓▲▼≈≤≥°±«»";
    static const wchar_t missing[] = L"━┃┏┓┗┛┣┫┳┻╋╺╸╹╻╭╮╰╯╌╶╴╵╷▆▇▓●";
    static const wchar_t instead[] = L"═║╔╗╚╝╠╣╦╩╬══║║┌┐└┘───││██▒•";
    if (character <= '~' || wcschr(in_font, character))
        return character;
    const wchar_t *found = wcschr(missing, character);
    return found ? instead[found - missing] : in_ascii(character, ascii);
}

wchar_t medium_character(Medium medium, wchar_t character, char ascii) {
    if (medium == MEDIUM_ASCII)
        return in_ascii(character, ascii);
    return medium == MEDIUM_CONSOLE ? on_console(character, ascii) : character;
}
