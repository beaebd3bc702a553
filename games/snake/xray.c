#include "snake/xray.h"

#include <string.h>

#include "snake/glyphs.h"
#include "snake/view.h"

// A flood's steps hold its purpose and the distance; a trial's, its place among the trials.
enum { STEP_TRIAL = XRAY_FIRST_OWN, STEP_CHOICE };
typedef enum { FLOOD_FROM_FOOD, FLOOD_TO_TAIL, FLOOD_FIELD } FloodPurpose;

typedef struct {
    const Tile *route;
    SnakePrice price;
    SnakeVerdict verdict;
    int held; // the trial whose route was held before this one, or -1
} Trial;

typedef struct {
    Arena *arena;
    SnakeSketch sketch; // the snake as it was when the route was made
    Trial *trials;
    int trial_count, held, best;
} Recording;

static void record_flood(Xray *xray, const Bfs *bfs, FloodPurpose purpose, Tile goal) {
    if (!bfs->reached)
        return;
    xray_add(xray, (XrayStep){XRAY_BEGIN, 0, true, bfs->order[0], NO_TILE, {(int32_t)purpose}});
    bool arrived = false;
    for (int index = 0; index < bfs->reached && !arrived; index++) {
        Tile tile = bfs->order[index];
        arrived = tile == goal;
        bool is_last = arrived || index == bfs->reached - 1;
        xray_add(xray, (XrayStep){XRAY_EXPAND,
                                  1,
                                  is_last,
                                  tile,
                                  bfs->parent[tile],
                                  {(int32_t)purpose, bfs->steps[tile], arrived}});
    }
}

static void record_trial(void *context, const SnakeSketch *sketch, SnakeVerdict verdict,
                         SnakePrice price) {
    Recording *recording = context;
    Tile *route = ARENA_ARRAY(recording->arena, Tile, sketch->moves + 1);
    memcpy(route, sketch->route, (size_t)(sketch->moves + 1) * sizeof *route);
    recording->trials =
        arena_grow(recording->arena, recording->trials, recording->trial_count, sizeof(Trial));
    recording->trials[recording->trial_count] = (Trial){route, price, verdict, recording->held};
    if (verdict >= SNAKE_TRIAL_KEPT)
        recording->held = recording->trial_count;
    if (verdict == SNAKE_TRIAL_BEST)
        recording->best = recording->trial_count;
    recording->trial_count++;
}

// Plans again, from the same body and with the same dice, in a workspace of its own.
static void record_plan(Xray *xray, Recording *recording, const SnakeMind *plan) {
    SnakePlanner *planner = ARENA_NEW(&xray->arena, SnakePlanner);
    SnakeScout scout;
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
    snake_scout_init(&scout, &plan->streets, &xray->arena);
    snake_planner_init(planner, &plan->lanes, &scout, &recording->sketch, &xray->arena);
    planner->watch = record_trial;
    planner->watcher = recording;
    snake_planner_plan(planner, &recording->sketch, plan->planner.dice, &budget);

    record_flood(xray, &planner->walker.fields[0], FLOOD_FIELD, plan->sketch.route[0]);
    for (int index = 0; index < recording->trial_count; index++) {
        // Stepping over goes from one kept route to the next.
        SnakeVerdict verdict = recording->trials[index].verdict;
        xray_add(xray, (XrayStep){STEP_TRIAL,
                                  verdict < SNAKE_TRIAL_KEPT,
                                  verdict == SNAKE_TRIAL_BEST,
                                  NO_TILE,
                                  NO_TILE,
                                  {index}});
    }
    xray_add(xray, (XrayStep){STEP_CHOICE, 0, true, NO_TILE, NO_TILE, {recording->best}});
}

// These floods are still in the brain's workspace, in the order in which they spread.
static void record_scouting(Xray *xray, Recording *recording, const SnakeMind *plan) {
    const SnakeScout *scout = &plan->scout;
    record_flood(xray, &scout->from_food, FLOOD_FROM_FOOD, plan->sketch.route[0]);
    record_flood(xray, &scout->from_head, FLOOD_TO_TAIL, scout->tail);
    int moves = plan->rule == SNAKE_RULE_SAFE_PATH || plan->rule == SNAKE_RULE_SHORTEST
                    ? plan->sketch.moves
                    : min_int(1, plan->sketch.moves);
    for (int move = 1; move <= moves; move++)
        snake_sketch_move(&recording->sketch, plan->sketch.route[move]);
}

const char *snake_record_xray(const Scene *scene, Xray *xray) {
    const SnakeMind *plan = scene->mind->memory;
    if (scene->mind->interrupted || !plan->sketch.covered)
        return "The brain has not searched for this move.";
    if (snake_mind_is_on_cycle(plan))
        return "Following a cycle takes no search. Press b for a brain that searches.";

    Recording *recording = xray->memory = ARENA_NEW(&xray->arena, Recording);
    *recording = (Recording){.arena = &xray->arena, .held = -1};
    snake_sketch_init(&recording->sketch, scene->world->self, &xray->arena);
    snake_sketch_copy(&recording->sketch, &plan->sketch);
    bool planned = plan->rule == SNAKE_RULE_PLAN;
    snprintf(xray->title, sizeof xray->title, "%s", planned ? "BFS and route trials" : "BFS");
    if (planned)
        record_plan(xray, recording, plan);
    else
        record_scouting(xray, recording, plan);
    return xray->count ? NULL : "The snake has no move left to search.";
}

static void draw_flood(Scene *scene, const XrayStep *step) {
    static const struct {
        const char *opening, *source, *arrival;
    } words[] = {
        [FLOOD_FROM_FOOD] = {"A flood starts at the food, and spreads until it meets the head.",
                             "food", "The head! The arrows lead back to the food"},
        [FLOOD_TO_TAIL] = {"It imagines having moved. Could its head then reach its tail?", "head",
                           "The tail! So the move is safe"},
        [FLOOD_FIELD] =
            {"A flood starts at the food, and crosses the body where that will have gone.", "food",
             "The head! These distances will guide the trials"},
    };
    int purpose = step->values[0], steps = step->values[1];
    Point at = point_of(scene->board.size, step->tile);
    xray_paint_expansions(&scene->board, scene->xray);
    if (step->kind == XRAY_BEGIN)
        pen_print(&scene->why, INK_PLAIN, "%s", words[purpose].opening);
    else if (step->values[2])
        pen_print(&scene->why, INK_GOLD, "%s: %d step%s.", words[purpose].arrival, steps,
                  text_plural(steps));
    else
        pen_print(&scene->why, INK_PLAIN, "%d,%d is %d step%s from the %s. %s", at.x, at.y, steps,
                  text_plural(steps), words[purpose].source,
                  step->landmark ? "The flood can go no further."
                                 : "Its neighbours join the queue.");
    pen_print(&scene->panel, INK_PLAIN | STYLE_BOLD, "breadth-first search\n");
    pen_wrap(&scene->panel, INK_DIM,
             "Tiles leave a queue in the order that they joined it, so each is first reached by a "
             "shortest path.");
}

static void write_trial(Scene *scene, const Recording *recording, int index) {
    static const char *const verdicts[] = {
        [SNAKE_TRIAL_LOST] = "and has not come to the food: dropped",
        [SNAKE_TRIAL_REPEAT] = "over tiles that were tried before: skipped",
        [SNAKE_TRIAL_DEARER] = "and costs too much more than the route held: dropped",
        [SNAKE_TRIAL_UNSAFE] = "and cuts the head off from the tail: dropped",
        [SNAKE_TRIAL_KEPT] = "and costs near enough to be held and varied next",
        [SNAKE_TRIAL_BEST] = "and is the cheapest yet",
    };
    const Trial *trial = &recording->trials[index];
    pen_print(&scene->why, trial->verdict == SNAKE_TRIAL_BEST ? INK_GOLD : INK_PLAIN,
              "Trial %d takes %d move%s %s.", index + 1, trial->price.moves,
              text_plural(trial->price.moves), verdicts[trial->verdict]);
    if (trial->held < 0)
        return;
    const Trial *held = &recording->trials[trial->held];
    for (int move = 1; move < held->price.moves; move++)
        board_put(&scene->board, point_of(scene->board.size, held->route[move]),
                  &snake_glyphs[SNAKE_GLYPH_HELD]);
    if (trial->verdict >= SNAKE_TRIAL_UNSAFE)
        snake_write_prices(&scene->panel, (const char *[]){"held", "trial"},
                           (SnakePrice[]){held->price, trial->price});
}

static void draw_trial(Scene *scene, const Recording *recording, const XrayStep *step) {
    const Trial *trial = &recording->trials[step->values[0]];
    pen_print(&scene->panel, INK_PLAIN | STYLE_BOLD, "simulated annealing\n");
    pen_wrap(&scene->panel, INK_DIM,
             "Each trial varies the route held. Early on, even a slightly dearer one is kept, to "
             "climb out of a dip.\n\n");
    if (step->kind == STEP_TRIAL)
        write_trial(scene, recording, step->values[0]);
    else
        pen_print(&scene->why, INK_GOLD, "The snake takes trial %d, the cheapest of %d: %d move%s.",
                  step->values[0] + 1, recording->trial_count, trial->price.moves,
                  text_plural(trial->price.moves));
    snake_paint_route(&scene->board, trial->route, trial->price.moves,
                      step->kind == STEP_TRIAL ? SNAKE_GLYPH_TRIAL : SNAKE_GLYPH_ROUTE);
}

void snake_draw_xray(Scene *scene) {
    const Recording *recording = scene->xray->memory;
    const SnakeSketch *sketch = &recording->sketch;
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    bool is_flood = step->kind < XRAY_FIRST_OWN;
    bool imagined = is_flood && step->values[0] == FLOOD_TO_TAIL;
    int tail = imagined ? max_int(0, snake_sketch_tail_index(sketch)) : 0;
    snake_paint_body(&scene->board, sketch->trail + tail,
                     sketch->covered + (imagined ? sketch->moves : 0) - tail);
    if (is_flood)
        draw_flood(scene, step);
    else
        draw_trial(scene, recording, step);
    board_put(&scene->board, point_of(scene->board.size, sketch->food),
              &snake_glyphs[SNAKE_GLYPH_FOOD]);
}
