#include "cli/formats/shapes.h"

#include <stdio.h>

#include "core/numbers.h"
#include "core/text.h"

#define SHARP "shape-rendering=\"crispEdges\" "
#define STROKE(width) "fill=\"none\" stroke-width=\"" #width "\" stroke"

static const struct {
    const char *attributes;
    wchar_t letter; // in `junctions`
    int overshoot;  // past the middle of the cell, to square a corner
} brushes[BRUSH_COUNT] = {
    [BRUSH_BLOCK] = {SHARP "fill"},
    [BRUSH_LIGHT] = {SHARP STROKE(2), 'l', 1},
    [BRUSH_HEAVY] = {SHARP STROKE(4), 'h', 2},
    [BRUSH_DOUBLE] = {SHARP STROKE(6), 'd', 3},
    [BRUSH_GAP] = {SHARP STROKE(2), 'd', 1},
    [BRUSH_SOLID] = {"fill"},
    [BRUSH_OUTLINE] = {STROKE(1.4)},
    [BRUSH_DOT] = {"stroke-linecap=\"round\" " STROKE(2.6)},
};

// Each is followed by its arms up, right, down and left: light, heavy, double or none.
static const wchar_t junctions[] =
    L"─-l-l ━-h-h │l-l- ┃h-h- ┌-ll- ┍-hl- ┎-lh- ┏-hh- ┐--ll ┑--lh ┒--hl ┓--hh └ll-- ┕lh-- "
    L"┖hl-- ┗hh-- ┘l--l ┙l--h ┚h--l ┛h--h ├lll- ┝lhl- ┞hll- ┟llh- ┠hlh- ┡hhl- ┢lhh- ┣hhh- "
    L"┤l-ll ┥l-lh ┦h-ll ┧l-hl ┨h-hl ┩h-lh ┪l-hh ┫h-hh ┬-lll ┭-llh ┮-hll ┯-hlh ┰-lhl ┱-lhh "
    L"┲-hhl ┳-hhh ┴ll-l ┵ll-h ┶lh-l ┷lh-h ┸hl-l ┹hl-h ┺hh-l ┻hh-h ┼llll ┽lllh ┾lhll ┿lhlh "
    L"╀hlll ╁llhl ╂hlhl ╃hllh ╄hhll ╅llhh ╆lhhl ╇hhlh ╈lhhh ╉hlhh ╊hhhl ╋hhhh ═-d-d ║d-d- "
    L"╒-dl- ╓-ld- ╔-dd- ╕--ld ╖--dl ╗--dd ╘ld-- ╙dl-- ╚dd-- ╛l--d ╜d--l ╝d--d ╞ldl- ╟dld- "
    L"╠ddd- ╡l-ld ╢d-dl ╣d-dd ╤-dld ╥-ldl ╦-ddd ╧ld-d ╨dl-l ╩dd-d ╪ldld ╫dldl ╬dddd ╴---l "
    L"╵l--- ╶-l-- ╷--l- ╸---h ╹h--- ╺-h-- ╻--h- ╼-h-l ╽l-h- ╾-l-h ╿h-l- ";

static const struct {
    wchar_t character;
    Brush brush;
    const char *path;
} outlines[] = {
    {L'▌', BRUSH_BLOCK, "m0-10v20h-5v-20z"},
    {L'▐', BRUSH_BLOCK, "m0-10v20h5v-20z"},
    {L'■', BRUSH_BLOCK, "m-4-4h8v8h-8z"},
    {L'╭', BRUSH_LIGHT, "m5 0q-5 0-5 5v5"},
    {L'╮', BRUSH_LIGHT, "m-5 0q5 0 5 5v5"},
    {L'╰', BRUSH_LIGHT, "m5 0q-5 0-5-5v-5"},
    {L'╯', BRUSH_LIGHT, "m-5 0q5 0 5-5v-5"},
    {L'╌', BRUSH_LIGHT, "m-4 0h3m2 0h3"},
    {L'┄', BRUSH_LIGHT, "m-5 0h2m1 0h2m2 0h2"},
    {L'╎', BRUSH_LIGHT, "m0-8v6m0 4v6"},
    {L'┆', BRUSH_LIGHT, "m0-9v4m0 3v4m0 3v4"},
    {L'╱', BRUSH_OUTLINE, "m-4.5 9l9-18"},
    {L'╲', BRUSH_OUTLINE, "m-4.5-9l9 18"},
    {L'╳', BRUSH_OUTLINE, "m-4.5 9l9-18m-9 0l9 18"},
    {L'→', BRUSH_OUTLINE, "m-4 0h8m-3-3l3 3-3 3"},
    {L'←', BRUSH_OUTLINE, "m4 0h-8m3-3l-3 3 3 3"},
    {L'↑', BRUSH_OUTLINE, "m0 5v-10m-3 3l3-3 3 3"},
    {L'↓', BRUSH_OUTLINE, "m0-5v10m-3-3l3 3 3-3"},
    {L'□', BRUSH_OUTLINE, "m-3.5-3.5h7v7h-7z"},
    {L'◇', BRUSH_OUTLINE, "m-4 0l4-4 4 4-4 4z"},
    {L'○', BRUSH_OUTLINE, "m0-4a4 4 0 1 0 .1 0"},
    {L'●', BRUSH_SOLID, "m0-4.5a4.5 4.5 0 1 0 .1 0"},
    {L'•', BRUSH_SOLID, "m0-2.5a2.5 2.5 0 1 0 .1 0"},
    {L'◆', BRUSH_SOLID, "m-5 0l5-5 5 5-5 5z"},
    {L'▲', BRUSH_SOLID, "m-5 5l5-10 5 10z"},
    {L'▼', BRUSH_SOLID, "m-5-5l5 10 5-10z"},
    {L'►', BRUSH_SOLID, "m-5-5l10 5-10 5z"},
    {L'◄', BRUSH_SOLID, "m5-5l-10 5 10 5z"},
    {L'·', BRUSH_DOT, "h.1"},
};

// One axis of a junction, from the arm before the middle to the arm after it.
static void join_arms(Shape *shape, wchar_t before, wchar_t after, bool is_upright) {
    int half = (is_upright ? CELL_HEIGHT : CELL_WIDTH) / 2;
    for (int brush = 0; brush < BRUSH_COUNT; brush++) {
        bool has_before = before == brushes[brush].letter,
             has_after = after == brushes[brush].letter;
        int back = has_before ? half : brushes[brush].overshoot;
        int on = has_after ? half : brushes[brush].overshoot;
        char *path = shape->paths[brush];
        if (!has_before && !has_after)
            continue;
        if (is_upright) // and back to the middle, where the other axis starts
            text_append(path, sizeof shape->paths[0], "m0-%dv%dm0-%d", back, back + on, on);
        else
            text_append(path, sizeof shape->paths[0], "m-%d 0h%d", back, back + on);
    }
}

bool shape_of(wchar_t character, Shape *shape) {
    static const wchar_t bars[] = L"▁▂▃▄▅▆▇";
    if (character <= '~')
        return false;
    *shape = (Shape){0};
    const wchar_t *junction = wcschr(junctions, character), *bar = wcschr(bars, character);
    if (junction) {
        join_arms(shape, junction[1], junction[3], true);
        join_arms(shape, junction[4], junction[2], false);
    } else if (bar) {
        double height = CELL_HEIGHT * (double)(bar - bars + 1) / 8;
        snprintf(shape->paths[BRUSH_BLOCK], sizeof shape->paths[0], "m-5 10v-%gh10v%gz", height,
                 height);
    }
    for (int index = 0; index < COUNT_OF(outlines); index++) {
        if (outlines[index].character == character) {
            snprintf(shape->paths[outlines[index].brush], sizeof shape->paths[0], "%s",
                     outlines[index].path);
            return true;
        }
    }
    return junction || bar;
}

const char *shape_brush_attributes(Brush brush) {
    return brushes[brush].attributes;
}
