#include "stealth/view/xray.h"

#include "ai/cost_map.h"
#include "engine/paint_tree.h"
#include "engine/paint_utility.h"
#include "stealth/agents/archer.h"
#include "stealth/rules/observation.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/layers.h"
#include "stealth/view/panel.h"
#include "stealth/view/view.h"

// values[0] is the option or the node; an expansion has g and h, in tenths of a tile.
enum { STEP_SCORE = XRAY_FIRST_OWN, STEP_ENTER, STEP_ANSWER, STEP_ROUTE };

// Something may have interrupted the tree since, which clears only the root.
static BehaviourStatus status_of(const BehaviourTree *tree, const Guard *guard, int node) {
    return guard->tree.status[node ? node : behaviour_tree_active_child(tree, &guard->tree, 0)];
}

// A tick visits nodes in the order that they are written, so its marks are a full record of it.
static void record_node(Xray *xray, const BehaviourTree *tree, const Guard *guard, Tile tile,
                        int node) {
    XrayStep step = {STEP_ENTER, (uint8_t)tree->depth[node], .tile = tile, .values = {node}};
    if (!guard->tree.ticked[node])
        return;
    if (tree->nodes[node]->children)
        xray_add(xray, step);
    for (int child = node + 1; child < tree->end[node]; child = tree->end[child])
        record_node(xray, tree, guard, tile, child);
    step.kind = STEP_ANSWER;
    step.landmark = tree->nodes[node]->kind == BEHAVIOUR_ACTION;
    step.values[1] = (int32_t)status_of(tree, guard, node);
    xray_add(xray, step);
}

static void record_search(Xray *xray, const StealthState *game, const Guard *guard) {
    Size size = game->house.size;
    Search *search = search_new(size, &xray->arena);
    PathQuery query = follower_query(&guard->legs.follower);
    astar_search(search, guard_grid(game, guard), query);
    xray_add(xray, (XrayStep){XRAY_BEGIN, .landmark = true, .tile = query.start});
    for (int index = 0; index < search_expanded_count(search); index++) {
        Tile tile = search_expanded(search, index);
        Cost rest = astar_estimate(point_of(size, tile), point_of(size, query.goal), query.ways);
        int g = cost_in_tenths(search_cost(search, tile)), h = cost_in_tenths(rest);
        xray_add(xray,
                 (XrayStep){XRAY_EXPAND, .depth = 1, .landmark = tile == query.goal, .tile = tile,
                            .from = search_parent(search, tile), .values = {g, h}});
    }
    xray_add(xray, (XrayStep){STEP_ROUTE, .landmark = true, .tile = query.goal,
                              .values = {search_expanded_count(search)}});
}

// Unless the player has picked one, a guard with no tree gives way to the nearest who has one.
static const Guard *choose_subject(const StealthState *game, const View *view) {
    const Guard *subject = stealth_inspected(game, view);
    if (!subject || view->agent > 0 || guard_traits(subject)->mind == MIND_UTILITY ||
        stealth_tree_in_use(game, subject))
        return subject;
    int least = INT32_MAX;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        int distance = point_manhattan(guard->at, game->heist->thief.at);
        if (distance < least && stealth_tree_in_use(game, guard)) {
            least = distance;
            subject = guard;
        }
    }
    return subject;
}

const char *stealth_xray(const Scene *scene, Xray *xray) {
    const StealthState *game = scene->world->self;
    const Guard *guard = choose_subject(game, scene->view);
    if (!guard || game->heist->turn == 0)
        return guard ? "No guard has had a turn yet." : "There are no guards to x-ray.";
    const BehaviourTree *tree = stealth_tree_in_use(game, guard);
    Tile tile = tile_of(game->house.size, guard->at);
    if (guard_traits(guard)->mind == MIND_UTILITY && guard->health > 0 &&
        guard->doing != DOING_REEL)
        for (int option = 0; option < ARCHER_OPTIONS; option++)
            xray_add(xray, (XrayStep){STEP_SCORE, .landmark = option == guard->mind.utility.option,
                                      .tile = tile, .values = {option}});
    if (tree)
        record_node(xray, tree, guard, tile, 0);
    if (guard->legs.follower.searches > 0 && guard->health > 0)
        record_search(xray, game, guard);
    snprintf(xray->title, sizeof xray->title, "last turn of %s %d", stealth_kind_names[guard->kind],
             (int)(guard - game->guards) + 1);
    return xray->count ? NULL : "This one has no tree and has made no search. Try [ or ].";
}

static void draw_blackboard(Scene *scene, const StealthState *game, const Guard *guard) {
    Pen *pen = &scene->panel;
    const Blackboard *board = &guard->pondered;
    pen_print(pen, STYLE_BOLD, "blackboard");
    pen_print(pen, INK_DIM, "%s\n", board->known ? "" : "  empty");
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        if (!blackboard_knows(board, fact))
            continue;
        int value = board->values[fact];
        pen_print(pen, INK_PURPLE, " %-10s", stealth_fact_names[fact]);
        if (fact == FACT_HEADING) {
            pen_print(pen, INK_PLAIN, "%s\n",
                      value == NO_DIRECTION ? "unknown" : direction_names[value]);
            continue;
        }
        Point at = point_of(game->house.size, value);
        pen_print(pen, INK_PLAIN, "%d,%d", at.x, at.y);
        pen_column(pen, 19);
        pen_print(pen, INK_DIM, "age %d\n", blackboard_age(board, fact, game->heist->turn));
        if (fact == FACT_NOISE || fact == FACT_LAST_SEEN)
            board_put(&scene->board, at,
                      &stealth_glyphs[fact == FACT_NOISE ? GLYPH_NOISE : GLYPH_LAST_SEEN]);
    }
}

// Steps that were finished on earlier turns keep their answers, once the tick has passed them.
static void draw_tick(Scene *scene, const StealthState *game, const Guard *guard, XrayStep step) {
    const BehaviourTree *tree = stealth_tree_in_use(game, guard);
    int node = step.values[0];
    uint8_t shown[BEHAVIOUR_MAX_NODES] = {0};
    for (int each = 1; each < tree->count; each++)
        if (tree->end[each] <= node ||
            (step.kind == STEP_ANSWER && each >= node && each < tree->end[node]))
            shown[each] = guard->tree.status[each];
    draw_blackboard(scene, game, guard);
    paint_tree_part(&scene->panel, tree, shown, node);
    paint_tree_caption(&scene->why, tree->nodes[node], (BehaviourStatus)step.values[1]);
}

static void draw_score(Scene *scene, const Guard *guard, int option) {
    const UtilityMind *utility = &guard->mind.utility;
    paint_utility_scores(&scene->panel, stealth_archer_options, utility->scores, option + 1,
                         option + 1 == ARCHER_OPTIONS ? utility->option : -1);
    paint_utility_considerations(&scene->panel, &stealth_archer_options[option],
                                 stealth_archer_input_names, utility->inputs);
    pen_print(&scene->why, STYLE_BOLD, "%s", stealth_archer_options[option].name);
    pen_print(&scene->why, INK_PLAIN, " is worth at most %d; its considerations%s leave it %d.",
              stealth_archer_options[option].weight / 10,
              option == utility->option && utility->progress ? " and inertia" : "",
              utility->scores[option] / 10);
}

static void draw_smoothed(Scene *scene, const Guard *guard, int expanded) {
    Follower whole = guard->legs.follower;
    whole.leg = whole.steps = 0;
    stealth_draw_route(&scene->board, whole);
    for (int index = 0; index < whole.corner_count; index++)
        board_put(&scene->board, point_of(scene->board.size, whole.corners[index]),
                  &stealth_glyphs[GLYPH_CORNER]);
    int legs = max_int(whole.corner_count - 1, 0);
    pen_print(&scene->why, INK_PLAIN,
              "After %d expansion%s, smoothing leaves %d straight leg%s to follow.", expanded,
              text_plural(expanded), legs, text_plural(legs));
}

static void draw_search(Scene *scene, const StealthState *game, const Guard *guard, XrayStep step) {
    Point at = point_of(game->house.size, step.tile);
    Point goal = point_of(game->house.size, guard->legs.follower.goal);
    int g = step.values[0], h = step.values[1];
    draw_blackboard(scene, game, guard);
    pen_print(&scene->panel, STYLE_BOLD, "\nA* to %d,%d\n", goal.x, goal.y);
    pen_print(&scene->panel, INK_DIM, "his search number %d\n", guard->legs.follower.searches);
    xray_paint_expansions(&scene->board, scene->xray);
    board_put(&scene->board, goal, &stealth_glyphs[GLYPH_TARGET]);
    if (step.kind == STEP_ROUTE)
        draw_smoothed(scene, guard, step.values[0]);
    else if (step.kind == XRAY_BEGIN)
        pen_print(&scene->why, INK_PLAIN,
                  "His last A* began at %d,%d. He searches again only if goal or map changes.",
                  at.x, at.y);
    else
        pen_print(&scene->why, INK_PLAIN,
                  "%d,%d has the least total: %d.%d walked + %d.%d estimated%s", at.x, at.y, g / 10,
                  g % 10, h / 10, h % 10, step.landmark ? ". It is the goal." : ".");
}

void stealth_draw_xray(Scene *scene) {
    const StealthState *game = scene->world->self;
    const Guard *guard = choose_subject(game, scene->view);
    board_highlight(&scene->board, guard->at, STYLE_UNDERLINE);
    XrayStep step = scene->xray->steps[scene->xray->shown];
    if (step.kind == STEP_SCORE)
        draw_score(scene, guard, step.values[0]);
    else if (step.kind == STEP_ENTER || step.kind == STEP_ANSWER)
        draw_tick(scene, game, guard, step);
    else
        draw_search(scene, game, guard, step);
}
