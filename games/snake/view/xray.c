#include "snake/view/xray.h"

#include <string.h>

#include "snake/view/glyphs.h"
#include "snake/view/panel.h"

// A flood's step holds the flood's purpose, the distance and whether it is the goal. A trial's
// holds its place among the trials.
enum { STEP_TRIAL = XRAY_FIRST_OWN, STEP_CHOICE };
typedef enum { FLOOD_FOOD, FLOOD_MEAL_CHECK, FLOOD_STALL_CHECK, FLOOD_FIELD, FLOOD_COUNT } Purpose;

typedef struct {
    const Tile *tiles;
    int count;
} Body;

typedef struct {
    const Tile *route;
    SnakePrice price;
    SnakeVerdict verdict;
    bool best;
    int held; // the trial whose route was held before this one, or -1
} Trial;

typedef struct {
    Arena *arena;
    SnakeSketch sketch;         // the snake as it was when the route was made
    Body imagined[FLOOD_COUNT]; // for the floods that look ahead
    Trial *trials;
    int trial_count, held, best;
} Recording;

static void record_flood(Xray *xray, const Bfs *bfs, Purpose purpose, Tile goal) {
    if (!bfs->reached)
        return;
    xray_add(xray, (XrayStep){XRAY_BEGIN, 0, true, bfs->order[0], NO_TILE, {(int32_t)purpose}});
    bool arrived = false;
    for (int index = 0; index < bfs->reached && !arrived; index++) {
        Tile tile = bfs->order[index];
        arrived = tile == goal;
        bool is_last = arrived || index == bfs->reached - 1;
        xray_add(xray, (XrayStep){XRAY_EXPAND, 1, is_last, tile, bfs->parent[tile],
                                  .values = {(int32_t)purpose, bfs->steps[tile], arrived}});
    }
}

static const Tile *copy_tiles(Arena *arena, const Tile *tiles, int count) {
    return memcpy(ARENA_ARRAY(arena, Tile, count), tiles, (size_t)count * sizeof *tiles);
}

static Body imagined_body(Arena *arena, const SnakeSketch *sketch) {
    int tail = max_int(0, snake_sketch_tail_index(sketch));
    int count = sketch->covered + sketch->moves - tail;
    return (Body){copy_tiles(arena, sketch->trail + tail, count), count};
}

static void record_trial(void *context, const SnakeSketch *sketch, const SnakeTrial *trial) {
    Recording *recording = context;
    const Tile *route = copy_tiles(recording->arena, sketch->route, sketch->moves + 1);
    recording->trials =
        arena_grow(recording->arena, recording->trials, recording->trial_count, sizeof(Trial));
    recording->trials[recording->trial_count] =
        (Trial){route, trial->price, trial->verdict, trial->annealing.best, recording->held};
    if (trial->annealing.accepted)
        recording->held = recording->trial_count;
    if (trial->annealing.best)
        recording->best = recording->trial_count;
    recording->trial_count++;
}

// Plans again, from the same body and with the same dice.
static void record_plan(Xray *xray, const SnakeMind *mind, SnakeScout *scout, Budget *budget) {
    Recording *recording = xray->memory;
    SnakePlanner *planner = ARENA_NEW(&xray->arena, SnakePlanner);
    snake_planner_init(planner, &mind->lanes, scout, &recording->sketch, &xray->arena);
    planner->watch = record_trial;
    planner->watcher = recording;
    snake_planner_plan(planner, &recording->sketch, mind->planner.dice, budget);

    record_flood(xray, &planner->walker.fields[0], FLOOD_FIELD, NO_TILE);
    for (int index = 0; index < recording->trial_count; index++) {
        // Stepping over goes from one kept route to the next.
        const Trial *trial = &recording->trials[index];
        bool dropped = trial->verdict != SNAKE_TRIAL_KEPT;
        xray_add(xray, (XrayStep){STEP_TRIAL, dropped, trial->best, NO_TILE, NO_TILE, {index}});
    }
    xray_add(xray, (XrayStep){STEP_CHOICE, 0, true, NO_TILE, NO_TILE, {recording->best}});
}

// Floods again for the path to the food and the check on it. A stall's last flood is still in the
// brain's own workspace.
static void record_scouting(Xray *xray, const SnakeMind *mind, SnakeScout *scout, Budget *budget) {
    Recording *recording = xray->memory;
    SnakeSketch *sketch = &recording->sketch;
    bool checked = mind->scout.from_head.reached > 0;
    if (mind->scout.from_food.reached) {
        bool found = snake_scout_food(scout, sketch, budget);
        record_flood(xray, &scout->from_food, FLOOD_FOOD, sketch->route[0]);
        if (found && checked) {
            snake_scout_tail(scout, sketch, scout->streets, budget);
            record_flood(xray, &scout->from_head, FLOOD_MEAL_CHECK, scout->tail);
            recording->imagined[FLOOD_MEAL_CHECK] = imagined_body(&xray->arena, sketch);
        }
        snake_sketch_rewind(sketch, 0);
    }
    if (checked && mind->sketch.moves && mind->rule != SNAKE_RULE_SAFE_PATH &&
        mind->rule != SNAKE_RULE_SHORTEST) {
        snake_sketch_move(sketch, mind->sketch.route[1]);
        record_flood(xray, &mind->scout.from_head, FLOOD_STALL_CHECK, mind->scout.tail);
        recording->imagined[FLOOD_STALL_CHECK] = imagined_body(&xray->arena, sketch);
    }
}

const char *snake_xray(const Scene *scene, Xray *xray) {
    const SnakeMind *mind = scene->mind->memory;
    if (scene->mind->interrupted || !mind->sketch.covered)
        return "The brain has not searched for this move.";
    if (snake_mind_is_on_cycle(mind))
        return "Following a cycle takes no search. Press b for a brain that searches.";
    if (mind->rule == SNAKE_RULE_HOME)
        return "The way back to the lanes came of a random walk, which has no steps to show.";

    Recording *recording = xray->memory = ARENA_NEW(&xray->arena, Recording);
    *recording = (Recording){.arena = &xray->arena, .held = -1};
    snake_sketch_init(&recording->sketch, scene->world->self, &xray->arena);
    snake_sketch_copy(&recording->sketch, &mind->sketch);
    bool planned = mind->rule == SNAKE_RULE_PLAN;
    snprintf(xray->title, sizeof xray->title, "%s", planned ? "BFS and route trials" : "BFS");
    SnakeScout scout;
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
    snake_scout_init(&scout, &mind->streets, &xray->arena);
    (planned ? record_plan : record_scouting)(xray, mind, &scout, &budget);
    return xray->count ? NULL : "The snake has no move left to search.";
}

static const struct {
    const char *opening, *source, *arrival, *dead_end;
} flood_words[] = {
    [FLOOD_FOOD] = {"A flood starts at the food, and spreads until it meets the head.", "food",
                    "The head! The arrows lead from it to the food",
                    "The flood has run dry: there is no path to the food."},
    [FLOOD_MEAL_CHECK] = {"It imagines having eaten. Could its head then reach its tail?", "head",
                          "The tail! After this meal it is in reach",
                          "The flood has run dry: this meal would cut it off from its tail."},
    [FLOOD_STALL_CHECK] = {"It imagines the move that stalls best. How far is the tail then?",
                           "head", "The tail! It is in reach",
                           "The flood has run dry: this is all the room that is left."},
    [FLOOD_FIELD] = {"A flood starts at the food, and crosses the body where it will have gone.",
                     "food", NULL, "The flood is done. Its distances will guide the trials."},
};

static void draw_flood(Scene *scene, const XrayStep *step) {
    int purpose = step->values[0], steps = step->values[1];
    Point at = point_of(scene->board.size, step->tile);
    xray_paint_expansions(&scene->board, scene->xray);
    if (step->kind == XRAY_BEGIN)
        pen_print(&scene->why, INK_PLAIN, "%s", flood_words[purpose].opening);
    else if (step->values[2])
        pen_print(&scene->why, INK_GOLD, "%s, in %d step%s.", flood_words[purpose].arrival, steps,
                  text_plural(steps));
    else if (step->landmark)
        pen_print(&scene->why, INK_GOLD, "%s", flood_words[purpose].dead_end);
    else
        pen_print(&scene->why, INK_PLAIN,
                  "%d,%d is %d step%s from the %s. Its new neighbours join the queue.", at.x, at.y,
                  steps, text_plural(steps), flood_words[purpose].source);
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
    };
    const Trial *trial = &recording->trials[index];
    pen_print(&scene->why, trial->best ? INK_GOLD : INK_PLAIN, "Trial %d takes %d move%s %s.",
              index + 1, trial->price.moves, text_plural(trial->price.moves),
              trial->best ? "and is the cheapest yet" : verdicts[trial->verdict]);
    if (trial->held < 0)
        return;
    const Trial *held = &recording->trials[trial->held];
    for (int move = 1; move < held->price.moves; move++)
        board_put(&scene->board, point_of(scene->board.size, held->route[move]),
                  &snake_glyphs[SNAKE_GLYPH_HELD]);
    if (trial->verdict == SNAKE_TRIAL_UNSAFE || trial->verdict == SNAKE_TRIAL_KEPT)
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
    snake_route_draw(&scene->board, trial->route, trial->price.moves,
                     step->kind == STEP_TRIAL ? SNAKE_GLYPH_TRIAL : SNAKE_GLYPH_ROUTE);
}

void snake_draw_xray(Scene *scene) {
    const Recording *recording = scene->xray->memory;
    const SnakeSketch *sketch = &recording->sketch;
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    bool is_flood = step->kind < XRAY_FIRST_OWN;
    Body body = {sketch->trail, sketch->covered};
    if (is_flood && recording->imagined[step->values[0]].count)
        body = recording->imagined[step->values[0]];
    snake_paint_body(&scene->board, body.tiles, body.count);
    int ago = snake_mind_progress(scene->mind->memory, scene->world);
    if (ago > 0)
        pen_print(&scene->panel, INK_DIM, "searched %d move%s ago\n\n", ago, text_plural(ago));
    if (is_flood)
        draw_flood(scene, step);
    else
        draw_trial(scene, recording, step);
    board_put(&scene->board, point_of(scene->board.size, sketch->food),
              &snake_glyphs[SNAKE_GLYPH_FOOD]);
}
