#include "snake/brains.h"

#include "snake/homing.h"

enum {
    BUDGET_STRIDE = 4096,   // tiles visited between looks at the keyboard
    TILES_PER_STINT = 1024, // on larger boards a flood is dear, so it serves for several moves
    SOON_UNROLLED = 4,      // so short a snake cannot meet its tail while it unrolls
    GAMBLE_AFTER_AREAS = 3, // hunger at which an unsafe meal beats none
};

typedef struct {
    SnakeMind *memory;
    SnakeSketch *sketch;
    const Snake *snake;
    Random *dice;
    Budget *budget;
} Thought;

void *snake_open_mind(Mind *mind, const World *world) {
    const Brain *brain = mind->brain;
    Arena *arena = &mind->plans;
    const Snake *snake = world->self;
    SnakeMind *memory = ARENA_NEW(arena, SnakeMind);
    snake_roads_init(&memory->streets, snake->grid.size, arena);
    snake_roads_add_all(&memory->streets, &snake->grid);
    snake_sketch_init(&memory->sketch, snake, arena);
    snake_scout_init(&memory->scout, &memory->streets, arena);
    if (brain - snake_brains >= SNAKE_CYCLE) {
        snake_lanes_init(&memory->lanes, &snake->grid, arena);
        snake_cycle_init(&memory->cycle, &memory->lanes, &memory->streets, arena);
    }
    if (brain - snake_brains == SNAKE_PLANNER && memory->lanes.cover_floor)
        snake_planner_init(&memory->planner, &memory->lanes, &memory->scout, &memory->sketch,
                           arena);
    return memory;
}

static bool is_hungrier_than(const Thought *thought, int areas) {
    return thought->snake->state->hunger > areas * size_area(thought->snake->grid.size);
}

static SnakeRule think_shortest(const Thought *thought) {
    if (snake_scout_food(&thought->memory->scout, thought->sketch, thought->budget))
        return SNAKE_RULE_SHORTEST;
    for (int way = 0; way < FOUR_WAYS && !thought->sketch->moves; way++) {
        Tile tile = thought->memory->streets.exits[thought->sketch->route[0]][way];
        if (snake_sketch_can_enter(thought->sketch, tile))
            snake_sketch_move(thought->sketch, tile);
    }
    return SNAKE_RULE_SHUT_IN;
}

static bool stall(const Thought *thought, const SnakeRoads *lanes) {
    SnakeStall how = {lanes, thought->dice, .restless = is_hungrier_than(thought, 1)};
    return snake_scout_stall(&thought->memory->scout, thought->sketch, how, thought->budget);
}

static SnakeRule think_safe(const Thought *thought) {
    SnakeScout *scout = &thought->memory->scout;
    SnakeSketch *sketch = thought->sketch;
    if (snake_scout_food(scout, sketch, thought->budget)) {
        if (snake_sketch_has_won(sketch) ||
            snake_scout_tail(scout, sketch, scout->streets, thought->budget))
            return SNAKE_RULE_SAFE_PATH;
        if (is_hungrier_than(thought, GAMBLE_AFTER_AREAS))
            return SNAKE_RULE_SHORTEST;
        thought->memory->refused_moves = sketch->moves;
        snake_sketch_rewind(sketch, 0);
    }
    return stall(thought, NULL) ? SNAKE_RULE_STALL : SNAKE_RULE_SHUT_IN;
}

// Most bodies drift into the lanes within their own length of moves. One that has not looks for a
// whole way there, and if there is none, a meal may shake it loose.
static SnakeRule think_rejoin(const Thought *thought) {
    const SnakeRoads *streets = &thought->memory->streets, *lanes = &thought->memory->lanes.roads;
    bool is_going_round = thought->snake->state->hunger >= thought->sketch->length;
    if (is_hungrier_than(thought, 2))
        return think_safe(thought);
    if (is_going_round &&
        snake_homing_route(thought->sketch, streets, lanes, thought->dice, thought->budget))
        return SNAKE_RULE_HOME;
    return stall(thought, lanes) ? SNAKE_RULE_REJOIN : SNAKE_RULE_SHUT_IN;
}

static SnakeRule think_on_cycle(const Thought *thought, bool shortcuts) {
    SnakeMind *memory = thought->memory;
    SnakeSketch *sketch = thought->sketch;
    if (!memory->lanes.cover_floor)
        return think_safe(thought);
    if (!snake_cycle_holds(&memory->cycle, sketch)) {
        if (snake_sketch_astray(sketch, &memory->lanes.roads))
            return think_rejoin(thought);
        snake_cycle_fit(&memory->cycle, sketch, thought->budget);
    }
    // Past half full, the gaps that a shortcut leaves behind cost more than it saves.
    shortcuts &= 2 * sketch->length < sketch->room;
    snake_cycle_drive(&memory->cycle, sketch, shortcuts, thought->budget);
    if (!sketch->moves)
        return think_rejoin(thought);
    if (!memory->cycle.size)
        return SNAKE_RULE_JOIN;
    return shortcuts ? SNAKE_RULE_SHORTCUT : SNAKE_RULE_CYCLE;
}

static SnakeRule think_cycle(const Thought *thought) {
    return think_on_cycle(thought, false);
}

static SnakeRule think_shortcut(const Thought *thought) {
    return think_on_cycle(thought, true);
}

static SnakeRule think_plan(const Thought *thought) {
    SnakeSketch *sketch = thought->sketch;
    bool tail_rests = sketch->covered < sketch->length && sketch->length > SOON_UNROLLED;
    Random dice = {random_next(thought->dice)};
    if (thought->memory->lanes.cover_floor && !tail_rests &&
        snake_planner_plan(&thought->memory->planner, sketch, dice, thought->budget))
        return SNAKE_RULE_PLAN;
    return think_cycle(thought);
}

// Routes that come of a search round a still body are soon bettered, as the tail moves on.
static int stint_of(const SnakeMind *memory) {
    if (memory->rule <= SNAKE_RULE_HOME)
        return memory->sketch.moves;
    return min_int(memory->sketch.moves, 1 + memory->sketch.room / TILES_PER_STINT);
}

Direction snake_mind_way(const SnakeMind *memory, const World *world) {
    const Tile *here = memory->sketch.route + snake_mind_progress(memory, world);
    Size size = world->level->size;
    return direction_between(point_of(size, here[0]), point_of(size, here[1]));
}

static bool route_is_good(const Mind *mind, const World *world) {
    const SnakeMind *memory = mind->memory;
    int progress = snake_mind_progress(memory, world);
    return !mind->interrupted && progress >= 0 && progress < memory->stint &&
           memory->sketch.route[progress] == snake_head(world->self);
}

typedef SnakeRule Thinker(const Thought *thought);

static void sketch_route(Mind *mind, const World *world, Thinker *think) {
    SnakeMind *memory = mind->memory;
    Random dice = mind->random;
    budget_begin(&mind->budget, BUDGET_UNLIMITED, BUDGET_STRIDE);
    snake_sketch_load(&memory->sketch, world->self);
    snake_scout_forget(&memory->scout);
    memory->refused_moves = 0;
    memory->sketched_at = world->now->tick;
    memory->rule = think(&(Thought){memory, &memory->sketch, world->self, &dice, &mind->budget});
    memory->stint = stint_of(memory);
    // A thought that was cut short will be had again, and should come out as it would have.
    if (!mind->budget.cancelled)
        mind->random = dice;
}

static Command follow_route(Mind *mind, const World *world, Thinker *think) {
    const Snake *snake = world->self;
    const SnakeMind *memory = mind->memory;
    if (world_is_over(world))
        return (Command){0};
    if (!route_is_good(mind, world))
        sketch_route(mind, world, think);
    if (!memory->stint || mind->budget.cancelled)
        return (Command){0};
    Direction way = snake_mind_way(memory, world);
    if (way == snake->state->heading && !snake->state->turn_count && !world->now->waiting)
        return (Command){0};
    return (Command){.action = SNAKE_STEER, .value = way, .option = SNAKE_TURN_AT_ONCE};
}

static Command choose_bfs(Mind *mind, const World *world) {
    return follow_route(mind, world, think_shortest);
}

static Command choose_safe(Mind *mind, const World *world) {
    return follow_route(mind, world, think_safe);
}

static Command choose_cycle(Mind *mind, const World *world) {
    return follow_route(mind, world, think_cycle);
}

static Command choose_shortcut(Mind *mind, const World *world) {
    return follow_route(mind, world, think_shortcut);
}

static Command choose_planner(Mind *mind, const World *world) {
    return follow_route(mind, world, think_plan);
}

const Brain snake_brains[] = {
    {"bfs", "Takes the shortest path to the food, and in time traps itself.", choose_bfs},
    {"safe", "Takes the shortest path only if its tail stays in reach.", choose_safe},
    {"cycle", "Tours every tile in a fixed order: slow, but never dies.", choose_cycle},
    {"shortcut", "Tours every tile in order, cutting across where that is safe.", choose_shortcut},
    {"planner", "Tries many safe routes for the one that also suits the next meal.",
     choose_planner},
    {0},
};
