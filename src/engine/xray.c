#include "engine/xray.h"

#include "engine/picture/paint.h"

enum { GLYPH_NEWEST, GLYPH_SOURCE, GLYPH_EXPANDED };

const Glyph xray_glyphs[] = {
    [GLYPH_NEWEST] = {L"{}", "{}", INK_PINK | STYLE_BOLD | STYLE_REVERSE, DEPTH_EFFECT,
                      "this step"},
    [GLYPH_SOURCE] = {L"○ ", "o ", INK_SKY | STYLE_BOLD, DEPTH_ROUTE, "search starts"},
    [GLYPH_EXPANDED] = {L"← ", "< ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_FIELD,
                        "expanded, came from"},
    {0},
};

bool xray_add(Xray *xray, XrayStep step) {
    if (!xray->steps) // pages are not touched until they are used
        xray->steps = ARENA_ARRAY(&xray->arena, XrayStep, XRAY_MAX_STEPS);
    xray->cut = xray->count == XRAY_MAX_STEPS;
    if (!xray->cut)
        xray->steps[xray->count++] = step;
    return !xray->cut;
}

void xray_free(Xray *xray) {
    arena_free(&xray->arena);
    *xray = (Xray){0};
}

static bool step_on(Xray *xray) {
    bool moves = xray->shown + 1 < xray->count;
    xray->shown += moves;
    return moves;
}

void xray_step_over(Xray *xray) {
    int depth = xray->steps[xray->shown].depth;
    while (step_on(xray) && xray->steps[xray->shown].depth > depth) {
    }
}

void xray_run_to_landmark(Xray *xray) {
    while (step_on(xray) && !xray->steps[xray->shown].landmark) {
    }
}

void xray_paint_expansions(Board *board, const Xray *xray) {
    int first = xray->shown;
    while (first > 0 && xray->steps[first].kind != XRAY_BEGIN)
        first--;
    for (int index = first; index <= xray->shown; index++) {
        const XrayStep *step = &xray->steps[index];
        if (step->kind != XRAY_EXPAND)
            continue;
        Point at = point_of(board->size, step->tile);
        if (step->from == NO_TILE || step->from == step->tile)
            board_put(board, at, &xray_glyphs[GLYPH_SOURCE]);
        else
            paint_arrow(board, at, direction_between(at, point_of(board->size, step->from)),
                        &xray_glyphs[GLYPH_EXPANDED]);
        if (index == xray->shown)
            board_put(board, at, &xray_glyphs[GLYPH_NEWEST]);
    }
}
