#include "snake/brains/mind.h"

#include "engine/mind.h"
#include "snake/level/layout.h"
#include "snake/rules/commands.h"

enum {
    BUDGET_STRIDE = 4096,   // tiles visited between looks at the keyboard
    TILES_PER_STINT = 1024, // on larger boards a flood is dear, so it serves for several moves
};

void *snake_open_mind(Mind *mind, const World *world) {
    ptrdiff_t brain = mind->brain - world->game->brains;
    Arena *scratch = &mind->scratch;
    SnakeMind *self = ARENA_NEW(scratch, SnakeMind);
    const Snake *snake = self->snake = world->self;
    snake_roads_init(&self->streets, snake->grid.size, scratch);
    snake_roads_add_all(&self->streets, &snake->grid);
    snake_sketch_init(&self->sketch, snake, scratch);
    snake_scout_init(&self->scout, &self->streets, scratch);
    self->plan = ARENA_NEW(&mind->plans, SnakePlan);
    self->plan->ways = ARENA_ARRAY(&mind->plans, uint8_t, self->sketch.most_moves);
    if (brain == SNAKE_BFS || brain == SNAKE_SAFE)
        return self;
    snake_lay_lanes(&self->lanes, &snake->grid, scratch);
    self->both_ways[0] = self->lanes;
    if (self->lanes.attempt != SNAKE_LAID_IN_BLOCKS)
        snake_lanes_init_reversed(&self->both_ways[1], &self->lanes, scratch);
    self->cycle = ARENA_NEW(&mind->plans, SnakeCycle);
    snake_cycle_init(self->cycle, &self->lanes, &self->streets, &mind->plans, scratch);
    snake_door_init(&self->door, &self->streets, scratch);
    if (brain == SNAKE_PLANNER)
        snake_planner_init(&self->planner, &self->lanes, &self->scout, &self->door, &self->sketch,
                           scratch);
    return self;
}

// Routes that come of a search round a still body are soon bettered, as the tail moves on.
static int stint_of(const SnakeMind *self) {
    if (self->rule == SNAKE_RULE_WAIT)
        return min_int(self->sketch.moves, self->door.wait);
    if (self->rule == SNAKE_RULE_PLAN || self->rule == SNAKE_RULE_HOME ||
        snake_mind_is_on_cycle(self))
        return self->sketch.moves;
    return min_int(self->sketch.moves, 1 + self->sketch.room / TILES_PER_STINT);
}

static void make_plan(Mind *mind, const World *world, SnakeRule (*think)(SnakeMind *mind)) {
    SnakeMind *self = mind->memory;
    self->dice = &mind->random;
    self->budget = &mind->budget;
    budget_begin(self->budget, BUDGET_UNLIMITED, BUDGET_STRIDE);
    snake_sketch_load(&self->sketch, self->snake);
    snake_scout_forget(&self->scout);
    self->refused_moves = self->door.moves = 0;
    self->lanes = self->both_ways[self->plan->is_reversed];
    self->plan->made_at = world->now->tick;
    self->rule = think(self);
    self->plan->moves = stint_of(self);
    const Tile *route = self->sketch.route;
    for (int move = 0; move < self->plan->moves; move++)
        self->plan->ways[move] = (uint8_t)direction_between_tiles(route[move], route[move + 1]);
}

Command snake_follow_plan(Mind *mind, const World *world, SnakeRule (*think)(SnakeMind *mind)) {
    const SnakeMind *self = mind->memory;
    if (mind->interrupted || snake_mind_progress(self, world) >= self->plan->moves)
        make_plan(mind, world, think);
    if (!self->plan->moves)
        return (Command){0};
    // Turns that a person left waiting may be fatal. Cancelling is free, so it still steers in
    // time.
    if (self->snake->state->turns.count)
        return (Command){SNAKE_CANCEL};
    Direction way = self->plan->ways[snake_mind_progress(self, world)];
    bool goes_straight_on = way == self->snake->state->heading && !world->now->waiting;
    return goes_straight_on ? (Command){0} : (Command){SNAKE_STEER, .value = way};
}
