#include "lab/view/xray.h"

#include "ai/astar.h"
#include "engine/picture/next.h"
#include "lab/view/glyphs.h"
#include "lab/view/methods.h"

enum { EXPANSIONS_A_LOOK = 2000 };

typedef struct {
    Pathfinder finder;
    Tile *way;
} Rerun;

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
    Rerun *rerun = xray->memory = ARENA_NEW(&xray->arena, Rerun);
    rerun->way = ARENA_ARRAY(&xray->arena, Tile, size_area(lab->grid.size));
    Pathfinder *finder = &rerun->finder;
    pathfinder_init(finder, &lab->grid, &mind->jumps, &xray->arena);
    pathfinder_begin(finder, mind->used, mind->finder.query);
    budget_begin(&xray->budget, BUDGET_UNLIMITED, EXPANSIONS_A_LOOK);
    while (pathfinder_resume(finder, EXPANSIONS_A_LOOK) == SEARCH_STOPPED &&
           budget_spend(&xray->budget, EXPANSIONS_A_LOOK)) {
    }
    record_steps(finder, xray);
    text_append(xray->title, sizeof xray->title, "%s", lab_methods[mind->used].name);
    xray->landmark_name = "breakthrough";
    return xray->count ? NULL : "The start is on the goal, so there is no search.";
}

const Pathfinder *lab_xray_finder(const Xray *xray) {
    Pathfinder *finder = &((Rerun *)xray->memory)->finder;
    bool is_last = xray->shown == xray->count - 1;
    if (pathfinder_expanded_count(finder) > xray->shown + 1)
        pathfinder_begin(finder, finder->method, finder->query);
    pathfinder_resume(finder, is_last ? SEARCH_TO_THE_END
                                      : xray->shown + 1 - pathfinder_expanded_count(finder));
    return finder;
}

LabWay lab_xray_way_to(const Xray *xray, Tile tile) {
    const Rerun *rerun = xray->memory;
    return (LabWay){rerun->way, pathfinder_way_to(&rerun->finder, tile, rerun->way)};
}

static int count_reached_from(const LabPicture *picture) {
    int count = 0;
    for (int index = 0; index < picture->open.count; index++)
        count += pathfinder_inspect(picture->finder, picture->open.tiles[index]).parent ==
                 picture->newest;
    return count;
}

static void explain_step(Pen *why, const LabPicture *picture) {
    const Pathfinder *finder = picture->finder;
    const Tag tags[] = {lab_tag(LAB_GLYPH_NEWEST), lab_tag(LAB_GLYPH_OPENED)};
    Inspection inspection = pathfinder_inspect(finder, picture->newest);
    if (inspection.parent == NO_TILE)
        pen_say(why, INK_PLAIN, tags, "Expands the start {1}");
    else if (finder->method == LAB_BFS)
        pen_say(why, INK_PLAIN, tags, "Expands {1}, which was first in the queue");
    else
        pen_say(why, INK_PLAIN, tags, "Expands {1}, whose %.1f was the least",
                cost_in_steps(inspection.f));

    int reached = count_reached_from(picture);
    if (finder->result == SEARCH_FOUND)
        pen_print(why, INK_GREEN | STYLE_BOLD, ". The goal is reached.");
    else if (finder->result == SEARCH_NO_PATH)
        pen_print(why, INK_RED | STYLE_BOLD, ". None is left open: no route.");
    else if (reached == 0)
        pen_print(why, INK_PLAIN, ", but opens and improves nothing.");
    else
        pen_say(why, INK_PLAIN, tags, ", and %s %d tile%s {2}",
                finder->method == LAB_JPS                                   ? "jumps to"
                : finder->method == LAB_BFS || finder->method == LAB_GREEDY ? "opens"
                                                                            : "opens or improves",
                reached, text_plural(reached));
}

// With the panel off, the next tile is kept back for the viewer to predict.
void lab_xray_explain(Scene *scene, const LabPicture *picture) {
    explain_step(&scene->why, picture);
    OpenList open = picture->open;
    if (open.count == 0 || !view_shows(scene->view, LAYER_THOUGHTS))
        return;
    pen_print(&scene->why, INK_PLAIN, "%s", pen_lines_left(&scene->why) > 1 ? "\n" : "  ");
    next_mark(scene, point_of(scene->board.size, open.tiles[0]), "1", NULL);
    if (open.count == 1)
        next_say(scene, NULL, "{} because no other tile is waiting.");
    else if (picture->finder->method == LAB_BFS)
        next_say(scene, NULL, "{} because it is the oldest of %d waiting tiles.", open.count);
    else
        next_say(scene, NULL, "{} because its %s is the least of %d waiting tiles.",
                 lab_rank_words(picture->finder), open.count);
}
