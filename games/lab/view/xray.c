#include "lab/view/xray.h"

#include "ai/astar.h"
#include "engine/scene.h"

enum { EXPANSIONS_A_LOOK = 2000 };

// A landmark is where the search, having been stuck, gets nearer to the goal than ever before.
static void record_steps(const Pathfinder *finder, Xray *xray) {
    Size size = finder->grid->size;
    Point goal = point_of(size, finder->query.goal);
    Cost nearest = COST_UNREACHED;
    bool was_stuck = false;
    for (int index = 0; index < pathfinder_expanded_count(finder); index++) {
        Tile tile = pathfinder_expanded(finder, index);
        Cost rest = astar_estimate(point_of(size, tile), goal, finder->query.ways);
        bool is_stuck = rest >= nearest;
        // Being stuck counts as depth, so stepping over skips to the next advance.
        xray_add(xray, (XrayStep){XRAY_EXPAND, is_stuck, was_stuck && !is_stuck, tile, NO_TILE});
        nearest = is_stuck ? nearest : rest;
        was_stuck = is_stuck;
    }
}

const char *lab_xray(const Scene *scene, Xray *xray) {
    const Lab *lab = scene->world->self;
    const LabMind *mind = scene->mind->memory;
    if (!mind->ready)
        return "There is no search to replay yet: edit the map to start one.";
    Pathfinder *finder = xray->memory = ARENA_NEW(&xray->arena, Pathfinder);
    pathfinder_init(finder, &lab->grid, &mind->jumps, &xray->arena);
    pathfinder_begin(finder, mind->used, mind->finder.query);
    budget_begin(&xray->budget, BUDGET_UNLIMITED, EXPANSIONS_A_LOOK);
    while (pathfinder_resume(finder, EXPANSIONS_A_LOOK) == SEARCH_STOPPED &&
           budget_spend(&xray->budget, EXPANSIONS_A_LOOK)) {
    }
    record_steps(finder, xray);
    text_append(xray->title, sizeof xray->title, "%s", scene->world->game->brains[mind->used].name);
    return xray->count ? NULL : "The start is on the goal, so there is no search.";
}

const Pathfinder *lab_xray_finder(const Xray *xray) {
    Pathfinder *finder = xray->memory;
    bool is_last = xray->shown == xray->count - 1;
    if (pathfinder_expanded_count(finder) > xray->shown + 1)
        pathfinder_begin(finder, finder->method, finder->query);
    pathfinder_resume(finder, is_last ? SEARCH_TO_THE_END
                                      : xray->shown + 1 - pathfinder_expanded_count(finder));
    return finder;
}

static void explain_choice(Pen *why, const Pathfinder *finder, Finding finding) {
    double g = cost_in_steps(finding.g), h = cost_in_steps(finding.h);
    if (finding.parent == NO_TILE)
        pen_print(why, INK_PLAIN, "the start, the only open tile.");
    else if (finder->method == LAB_BFS)
        pen_print(why, INK_PLAIN, "first in the queue, %.0f from the start.", g);
    else if (finder->method == LAB_GREEDY)
        pen_print(why, INK_PLAIN, "least h, %.1f; g is ignored.", h);
    else if (finder->query.weight == 0)
        pen_print(why, INK_PLAIN, "least g, %.1f.", g);
    else
        pen_print(why, INK_PLAIN, "least f, %.1f + %.1f = %.1f.", g, h, g + h);
}

static int count_opened(const Pathfinder *finder, Tile tile) {
    int count = 0;
    for (Directions moves = finder->grid->moves[tile]; moves;) {
        Tile next = tile + finder->grid->offset[directions_take(&moves)];
        count += pathfinder_inspect(finder, next).parent == tile;
    }
    return count;
}

void lab_xray_explain(Pen *why, const LabPicture *picture) {
    const Pathfinder *finder = picture->finder;
    Point at = point_of(finder->grid->size, picture->newest);
    pen_print(why, STYLE_BOLD, "Expand %d,%d: ", at.x, at.y);
    explain_choice(why, finder, pathfinder_inspect(finder, picture->newest));
    if (finder->result == SEARCH_FOUND) {
        pen_print(why, INK_GREEN | STYLE_BOLD, " The goal is reached.");
    } else if (finder->result == SEARCH_NO_PATH) {
        pen_print(why, INK_RED | STYLE_BOLD, " None is left open: no route.");
    } else if (finder->method == LAB_JPS) {
        pen_print(why, INK_PLAIN, " Jump on to the next corners.");
    } else {
        int opened = count_opened(finder, picture->newest);
        if (opened)
            pen_print(why, INK_PLAIN, " Best way yet to %d neighbour%s.", opened,
                      text_plural(opened));
        else
            pen_print(why, INK_PLAIN, " No neighbour gains by it.");
    }
}
