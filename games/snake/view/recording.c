#include "snake/view/recording.h"

#include <string.h>

#include "snake/brains/shortcut.h"

enum { BUDGET_STRIDE = 4096 };

SnakeBody snake_body_after(const SnakeSketch *sketch, int moves) {
    SnakeSketch then = *sketch;
    then.moves = moves;
    int tail = max_int(0, snake_sketch_tail_index(&then));
    return (SnakeBody){sketch->trail + tail, sketch->covered + moves - tail};
}

static const Tile *copy_tiles(Arena *arena, const Tile *tiles, int count) {
    return memcpy(ARENA_ARRAY(arena, Tile, count), tiles, (size_t)count * sizeof *tiles);
}

// The flood went round the body as it is after so many of the sketched moves.
static void record_flood(Xray *xray, const Bfs *bfs, SnakeFlood purpose, Tile goal, int moves) {
    SnakeRecording *recording = xray->memory;
    SnakeBody body = snake_body_after(&recording->sketch, moves);
    recording->bodies[purpose] =
        (SnakeBody){copy_tiles(&xray->arena, body.tiles, body.count), body.count};
    if (bfs->reached)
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

static void record_trial(void *context, const SnakeSketch *sketch, const SnakeTrial *trial) {
    SnakeRecording *recording = context;
    SnakeRoute route = {copy_tiles(recording->arena, sketch->route, sketch->moves + 1),
                        sketch->moves};
    recording->trials = arena_grow(recording->arena, recording->trials, recording->trial_count,
                                   sizeof *recording->trials);
    recording->trials[recording->trial_count] =
        (SnakeRecordedTrial){*trial, route, recording->held};
    if (trial->annealing.accepted)
        recording->held = recording->trial_count;
    if (trial->annealing.best)
        recording->best = recording->trial_count;
    recording->trial_count++;
}

static void record_plan(Xray *xray, const SnakeMind *mind, SnakeScout *scout) {
    SnakeRecording *recording = xray->memory;
    SnakePlanner *planner = &recording->planner;
    snake_planner_init(planner, &mind->lanes, scout, &recording->door, &recording->sketch,
                       &xray->arena);
    planner->watch = record_trial;
    planner->watcher = recording;
    if (!snake_planner_plan(planner, &recording->sketch, mind->planner.dice, &xray->budget))
        return;
    xray_add(xray, (XrayStep){SNAKE_STEP_FIELD, 0, true, NO_TILE, NO_TILE});
    for (int index = 0; index < recording->trial_count; index++) {
        // Stepping over goes from one kept route to the next.
        const AnnealingTrial *trial = &recording->trials[index].trial.annealing;
        xray_add(xray, (XrayStep){SNAKE_STEP_TRIAL, !trial->accepted, trial->best, NO_TILE, NO_TILE,
                                  .values = {index}});
    }
    xray_add(xray, (XrayStep){SNAKE_STEP_CHOICE, 0, true, NO_TILE, NO_TILE, {recording->best}});
}

// Floods again for the path to the food and the check on it. A stall's last flood is still in the
// brain's own workspace.
static void record_scouting(Xray *xray, const SnakeMind *mind, SnakeScout *scout) {
    SnakeSketch *sketch = &((SnakeRecording *)xray->memory)->sketch;
    bool checked = mind->scout.from_head.reached > 0;
    if (mind->scout.from_food.reached) {
        bool found = snake_scout_food(scout, sketch, &xray->budget);
        record_flood(xray, &scout->from_food, SNAKE_FLOOD_FOOD, sketch->route[0], 0);
        if (found && checked) {
            snake_scout_tail(scout, sketch, scout->streets, &xray->budget);
            record_flood(xray, &scout->from_head, SNAKE_FLOOD_MEAL_CHECK, scout->tail,
                         sketch->moves);
        }
        snake_sketch_rewind(sketch, 0);
    }
    if (mind->rule == SNAKE_RULE_WAIT)
        record_flood(xray, &mind->scout.from_head, SNAKE_FLOOD_ROOM_CHECK, NO_TILE, 0);
    if (mind->door.moves) {
        SnakeFlood flood =
            mind->rule == SNAKE_RULE_WAIT ? SNAKE_FLOOD_ROOM_CHECK : SNAKE_FLOOD_MEAL_CHECK;
        xray_add(xray, (XrayStep){SNAKE_STEP_DOOR, 0, true, mind->door.way[mind->door.moves],
                                  NO_TILE, .values = {(int32_t)flood}});
    } else if (checked && mind->sketch.moves && mind->rule != SNAKE_RULE_SAFE_PATH &&
               mind->rule != SNAKE_RULE_SHORTEST) {
        snake_sketch_move(sketch, mind->sketch.route[1]);
        record_flood(xray, &mind->scout.from_head, SNAKE_FLOOD_STALL_CHECK, mind->scout.tail, 1);
    }
}

// Each free tile beside the head that would skip some of the cycle, and then the move made.
static void record_cuts(Xray *xray, const SnakeMind *mind, const SnakeSketch *sketch) {
    Tile head = snake_sketch_head(sketch), taken = mind->sketch.route[sketch->moves + 1];
    for (int way = 0; way < FOUR_WAYS; way++) {
        Tile tile = mind->streets.exits[head][way];
        if (!snake_sketch_can_enter(sketch, tile) || !snake_lanes_serve(&mind->lanes, tile))
            continue;
        SnakeCut cut = snake_judge_shortcut(mind->cycle, sketch, tile);
        int skips = snake_cycle_distance(mind->cycle, head, tile) - 1;
        if (skips > 0)
            xray_add(xray, (XrayStep){SNAKE_STEP_CUT, 1, false, tile, head,
                                      .values = {sketch->moves, (int32_t)cut, skips}});
    }
    int skips = snake_cycle_distance(mind->cycle, head, taken) - 1;
    xray_add(xray,
             (XrayStep){SNAKE_STEP_MOVE, 0, skips > 0, taken, head, {sketch->moves, 0, skips}});
}

static void record_route(Xray *xray, const SnakeMind *mind) {
    SnakeSketch *sketch = &((SnakeRecording *)xray->memory)->sketch;
    const Tile *route = mind->sketch.route;
    for (int move = 0; move < mind->sketch.moves && budget_spend(&xray->budget, 1); move++) {
        if (mind->rule == SNAKE_RULE_SHORTCUT)
            record_cuts(xray, mind, sketch);
        else
            xray_add(xray,
                     (XrayStep){SNAKE_STEP_ROUTE, 0, move == 0, route[move], NO_TILE, {move}});
        snake_sketch_move(sketch, route[move + 1]);
    }
    xray_add(xray, (XrayStep){SNAKE_STEP_ROUTE, 0, true, snake_sketch_head(sketch), NO_TILE,
                              .values = {sketch->moves}});
}

// The first change of each kind is a landmark.
static void record_building(Xray *xray, const SnakeMind *mind) {
    SnakeBuilding *building = &((SnakeRecording *)xray->memory)->building;
    snake_building_record(building, mind, &xray->arena);
    unsigned seen = 0;
    for (int index = 0; index < building->count; index++) {
        const SnakeChange *change = &building->changes[index];
        bool is_first = !(seen >> change->kind & 1);
        // The blocks are shown all at once.
        if (change->kind == SNAKE_CHANGE_BLOCK && index + 1 < building->count &&
            change[1].kind == SNAKE_CHANGE_BLOCK)
            continue;
        seen |= 1U << change->kind;
        xray_add(xray, (XrayStep){SNAKE_STEP_BUILD, !is_first, is_first, change->path[0], NO_TILE,
                                  .values = {index}});
    }
}

void snake_record(Xray *xray, const SnakeMind *mind) {
    SnakeRecording *recording = xray->memory = ARENA_NEW(&xray->arena, SnakeRecording);
    *recording = (SnakeRecording){&xray->arena, mind, .held = -1};
    snake_sketch_init(&recording->sketch, mind->snake, &xray->arena);
    snake_sketch_copy(&recording->sketch, &mind->sketch);
    SnakeScout *scout = ARENA_NEW(&xray->arena, SnakeScout);
    snake_scout_init(scout, &mind->streets, &xray->arena);
    snake_door_init(&recording->door, &mind->streets, &xray->arena);
    budget_begin(&xray->budget, BUDGET_UNLIMITED, BUDGET_STRIDE);
    if (mind->rule == SNAKE_RULE_CYCLE || mind->rule == SNAKE_RULE_JOIN)
        record_building(xray, mind);
    if (mind->rule == SNAKE_RULE_PLAN)
        record_plan(xray, mind, scout);
    else if (snake_mind_is_on_cycle(mind) || mind->rule == SNAKE_RULE_HOME)
        record_route(xray, mind);
    else
        record_scouting(xray, mind, scout);
}
