#include "stealth/view/guard_xray.h"

#include "ai/cost_map.h"
#include "engine/picture/paint.h"
#include "engine/picture/paint_tree.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/guard_panel.h"
#include "stealth/view/guard_words.h"
#include "stealth/view/house.h"
#include "stealth/view/layers.h"
#include "stealth/view/machine_panel.h"
#include "stealth/view/planner_panel.h"
#include "stealth/view/weighing_xray.h"
#include "stealth/view/why.h"

// values[0] is the node; an expansion has g and h, in tenths of a tile.
enum {
    STEP_ENTER = FIRST_OTHER_STEP,
    STEP_ANSWER,
    STEP_ARROW,
    STEP_GOAL,
    STEP_PLAN,
    STEP_ROUTE,
    STEP_SWEEP,
    STEP_DEED
};

static void record_arrows(Xray *xray, XrayStep step, const MachineTrace *trace) {
    step.kind = STEP_ARROW;
    for (int tried = 0; tried <= trace->count; tried++) {
        step.values[1] = tried;
        step.landmark = tried > 0 && trace->taken[tried - 1];
        xray_add(xray, step);
    }
}

static void record_goals(Xray *xray, XrayStep step, const Forecast *forecast,
                         const Weighing *weighing) {
    int count = weighing->goal == NO_GOAL ? forecast_chooser(forecast, weighing)->goal_count
                                          : weighing->goal + 1;
    for (int goal = 0; goal < count; goal++) {
        const GoalPlanner *planner = stealth_replan(forecast, weighing, goal);
        int steps = planner->expansion_count + (planner->goal_node != BEST_FIRST_NONE);
        xray_add(xray, (XrayStep){STEP_GOAL, step.depth, .tile = step.tile,
                                  .values = {weighing->node, goal}});
        for (int done = 1; done <= steps; done++)
            xray_add(xray, (XrayStep){STEP_PLAN, (uint8_t)(step.depth + 1),
                                      done > planner->expansion_count, step.tile,
                                      .values = {weighing->node, goal, done}});
    }
}

static void record_weighing(Xray *xray, XrayStep step, const Forecast *forecast,
                            const Weighing *weighing) {
    switch (forecast_chooser(forecast, weighing)->method) {
    case NODE_MACHINE: record_arrows(xray, step, &weighing->trace); break;
    case NODE_PLANNER: record_goals(xray, step, forecast, weighing); break;
    default: stealth_record_scores(xray, forecast, weighing);
    }
}

// Something may have interrupted the tree since, which clears only the root.
static BehaviourStatus status_of(const Forecast *forecast, int node) {
    const BehaviourMemory *memory = &forecast->after->tree;
    if (memory->status[node] != BEHAVIOUR_IDLE)
        return memory->status[node];
    int child = behaviour_tree_active_child(&forecast->kind->tree, memory, node);
    return child < 0 ? forecast->thought.outcome : memory->status[child];
}

// A tick visits nodes in the order that they are written, so its marks are a full record of it.
static void record_node(Xray *xray, const Forecast *forecast, Tile tile, int node) {
    const Behaviour *nodes = forecast->kind->tree.nodes;
    const Weighing *weighing = stealth_forecast_weighing(forecast, node);
    XrayStep step = {STEP_ENTER, (uint8_t)nodes[node].depth, .tile = tile, .values = {node}};
    if (!forecast->after->tree.ticked[node])
        return;
    bool is_wrapper = node > 0 && behaviour_picks(&nodes[nodes[node].parent]) &&
                      nodes[node + 1].end == nodes[node].end;
    if (weighing)
        record_weighing(xray, step, forecast, weighing);
    else if (nodes[node].end > node + 1 && !is_wrapper)
        xray_add(xray, step);
    for (int child = node + 1; child < nodes[node].end; child = nodes[child].end)
        record_node(xray, forecast, tile, child);
    step.kind = STEP_ANSWER;
    step.landmark = nodes[node].kind == BEHAVIOUR_ACTION;
    step.values[1] = (int32_t)status_of(forecast, node);
    if (step.values[1] != BEHAVIOUR_IDLE && !is_wrapper && !(weighing && node == 0))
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

const char *stealth_record_guard(const Scene *scene, int index, Xray *xray) {
    Forecast *forecast = xray->memory = ARENA_NEW(&xray->arena, Forecast);
    forecast->game = stealth_new_copy(scene->world->level, &xray->arena);
    stealth_forecast(forecast, scene, index);
    const Guard *guard = forecast->after;
    Tile tile = tile_of(forecast->game->house.size, forecast->before->at);
    if (forecast->thinks)
        record_node(xray, forecast, tile, 0);
    stealth_record_pulls(xray, forecast);
    if (stealth_forecast_walks(forecast))
        record_search(xray, forecast->game, guard);
    else if (forecast->happens && guard->doing == DOING_SWEEP)
        for (int turn = 0; turn < kind_sweep_turns(forecast->kind); turn++)
            xray_add(xray, (XrayStep){STEP_SWEEP, .tile = tile, .values = {turn}});
    xray_add(xray, (XrayStep){STEP_DEED, .landmark = true, .tile = tile});
    snprintf(xray->title, sizeof xray->title, "next turn of %s %d", forecast->kind->name,
             index + 1);
    xray->landmark_name = "result";
    return NULL;
}

static void draw_blackboard(Scene *scene, const Forecast *forecast) {
    static const struct {
        Fact fact;
        int glyph;
        const char *words;
    } facts[] = {{FACT_THIEF, GLYPH_THIEF, "in view"},
                 {FACT_LAST_SEEN, GLYPH_LAST_SEEN, "last news of the thief"},
                 {FACT_NOISE, GLYPH_NOISE, "something to check"},
                 {FACT_PEAK, GLYPH_TARGET, "a spot to search"},
                 {FACT_EXIT, GLYPH_EXIT, "an exit to watch"},
                 {FACT_REFUGE, GLYPH_CORNER, "a shelter"},
                 {FACT_DARK_LAMP, GLYPH_BROKEN_LAMP, "a lamp that is out"},
                 {FACT_BODY, GLYPH_BODY, "a fallen man"}};
    const Blackboard *knows = &forecast->after->pondered;
    pen_print(&scene->panel, STYLE_BOLD, "Blackboard%s\n", knows->known ? "" : ": empty");
    for (int row = 0; row < COUNT_OF(facts); row++) {
        if (!blackboard_knows(knows, (int)facts[row].fact))
            continue;
        Tag tag = stealth_tag(facts[row].glyph);
        pen_say(&scene->panel, INK_DIM, &tag, "{1} %s\n", facts[row].words);
        if (facts[row].fact != FACT_THIEF)
            board_put(&scene->board, point_of(scene->board.size, knows->values[facts[row].fact]),
                      tag.glyph);
    }
}

// Steps that were finished on earlier turns keep their answers, once the tick has passed them.
static void draw_tick(Scene *scene, const Forecast *forecast, XrayStep step) {
    const BehaviourTree *tree = &forecast->kind->tree;
    int node = step.values[0];
    uint8_t shown[BEHAVIOUR_MAX_NODES] = {0};
    for (int each = 1; each < tree->count; each++)
        if (tree->nodes[each].end <= node ||
            (step.kind == STEP_ANSWER && behaviour_tree_holds(tree, node, each)))
            shown[each] = forecast->after->tree.status[each];
    draw_blackboard(scene, forecast);
    paint_tree(&scene->panel,
               &(TreePicture){tree, shown, stealth_top_of_tree(forecast, node), node});
    paint_tree_caption(&scene->why, &tree->nodes[node], (BehaviourStatus)step.values[1]);
}

static void draw_smoothed(Scene *scene, Follower whole, int expanded) {
    Board *board = &scene->board;
    whole.leg = whole.steps = 0;
    stealth_draw_route(board, point_of(board->size, whole.start), whole, INK_PLAIN | STYLE_BOLD);
    for (int index = 0; index < whole.corner_count; index++)
        board_put(board, point_of(board->size, whole.corners[index]),
                  &stealth_glyphs[GLYPH_CORNER]);
    int legs = max_int(whole.corner_count - 1, 0);
    pen_wrap(&scene->why, INK_PLAIN,
             "After %d expansion%s, smoothing leaves %d straight leg%s to follow.", expanded,
             text_plural(expanded), legs, text_plural(legs));
}

static void draw_search(Scene *scene, const Follower *follower, XrayStep step) {
    Tag goal = stealth_tag(GLYPH_TARGET), newest = tag_of(&xray_glyphs[0]);
    double walked = step.values[0] / 10.0, guessed = step.values[1] / 10.0;
    paint_heading(&scene->panel, "A* finds the route");
    pen_wrap(&scene->panel, INK_DIM,
             "It always expands the tile with the least total: the way walked, plus a guess at the "
             "rest.\n");
    xray_paint_expansions(&scene->board, scene->xray);
    board_put(&scene->board, point_of(scene->board.size, follower->goal), goal.glyph);
    if (step.kind == STEP_ROUTE) {
        draw_smoothed(scene, *follower, step.values[0]);
    } else if (step.kind == XRAY_BEGIN) {
        pen_say(&scene->why, INK_PLAIN, &goal,
                "A* planned the route to {1}. It runs again only if the goal or the map changes.");
    } else {
        paint_heading(&scene->panel, "This tile, in steps");
        pen_print(&scene->panel, INK_PLAIN, "walked  %5.1f\nguessed %5.1f\ntotal   %5.1f\n", walked,
                  guessed, walked + guessed);
        pen_say(&scene->why, INK_PLAIN, &newest,
                "{1} has the least total: %.1f walked + %.1f guessed.%s", walked, guessed,
                step.landmark ? " It is the goal." : "");
    }
}

static void draw_sweep(Scene *scene, const Forecast *forecast, int turns) {
    Guard posed = *forecast->after;
    posed.facing =
        stealth_sweep_facing(forecast->game, forecast->after, forecast->game->heist->turn + turns);
    stealth_draw_cone(&scene->board, forecast->game, &posed, true);
    paint_heading(&scene->panel, "A fixed pattern");
    pen_wrap(&scene->panel, INK_DIM,
             "His gaze goes through %d angles, for %d turn%s each, and then begins again.\n",
             forecast->kind->sweep.length, forecast->kind->sweep.hold,
             text_plural(forecast->kind->sweep.hold));
    pen_wrap(&scene->why, INK_PLAIN, "In %d turn%s he will look %s, if nothing disturbs him.",
             turns + 1, text_plural(turns + 1), direction_names[posed.facing]);
}

// The thief is shown where the guard will find him, and an animal where it steers from.
static void draw_people(Scene *scene, const Forecast *forecast, XrayStep step) {
    const StealthState *game = scene->world->self;
    Board *board = &scene->board;
    for (int index = 0; index < game->guard_count; index++) {
        const Guard *guard = &game->guards[index];
        bool steers = index == forecast->index && step.kind == STEP_PULL;
        stealth_draw_guard(board, index, steers ? point_of(board->size, step.tile) : guard->at,
                           guard->facing, stealth_guard_tag(game, index), false);
    }
    board_put(board, forecast->game->heist->thief.at, &stealth_glyphs[GLYPH_THIEF]);
}

void stealth_draw_guard_xray(Scene *scene) {
    const StealthState *game = scene->world->self;
    const Forecast *forecast = scene->xray->memory;
    XrayStep step = scene->xray->steps[scene->xray->shown];
    if (step.kind == STEP_DEED) {
        stealth_draw_people(&scene->board, game);
        stealth_draw_guard_panel(scene, forecast);
        stealth_announce(scene, stealth_tell_guard(forecast));
        return;
    }
    draw_people(scene, forecast, step);
    stealth_draw_guard_heading(&scene->panel, game, forecast->index);
    const Weighing *weighing = stealth_forecast_weighing(forecast, step.values[0]);
    switch (step.kind) {
    case STEP_ARROW:
        stealth_draw_machine(&scene->panel, forecast, weighing, step.values[1]);
        stealth_explain_arrow(&scene->why, forecast, weighing, step.values[1]);
        break;
    case STEP_GOAL: stealth_draw_goal(scene, forecast, weighing, step.values[1]); break;
    case STEP_PLAN:
        stealth_draw_goal_search(scene, forecast, weighing, step.values[1], step.values[2]);
        break;
    case STEP_SCORE: stealth_draw_score(scene, forecast, step); break;
    case STEP_PULL: stealth_draw_pull(scene, forecast, step); break;
    case STEP_SWEEP: draw_sweep(scene, forecast, step.values[0]); break;
    case STEP_ENTER:
    case STEP_ANSWER: draw_tick(scene, forecast, step); break;
    default: draw_search(scene, &forecast->after->legs.follower, step);
    }
}
