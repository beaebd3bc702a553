#include "engine/game.h"

#include "snake/glyphs.h"
#include "snake/levels.h"
#include "snake/view.h"
#include "snake/xray.h"

enum { MOST_SIDE = 256, MOST_LENGTH = MOST_SIDE * MOST_SIDE };

static const TileKind tiles[] = {{"#", "wall"}, {"@", "start"}, {0}};

static const Setting settings[] = {
    [SNAKE_SETTING_LENGTH] = {"length", SETTING_NUMBER, 1, MOST_LENGTH, 3,
                              .help = "the length to which the snake unrolls from its start"},
    [SNAKE_SETTING_GOAL] = {"goal", SETTING_NUMBER, 2, MOST_LENGTH, 0,
                            .help = "the length that wins; by default a full board"},
    {0},
};

static const Action actions[] = {
    {SNAKE_STEER, "steer", ACTION_MOVE, "steer"},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ARROW, "steer"},
    {0},
};

// A reversal or a held key makes no command, so it neither queues nor earns a complaint.
static Command interpret(const World *world, View *view, Input input) {
    (void)view;
    if (input.key != PRESS_ARROW || world_is_over(world) ||
        snake_turn_refusal(world, input.direction))
        return (Command){0};
    return (Command){.action = SNAKE_STEER, .value = input.direction};
}

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Snake *snake = world->self;
    json_point(json, "head", point_of(snake->grid.size, snake_head(snake)));
    if (snake->state->food == NO_TILE)
        json_null(json, "food");
    else
        json_point(json, "food", point_of(snake->grid.size, snake->state->food));
    json_integer(json, "length", snake->state->length);
}

static void report(const World *world, Json *json) {
    json_integer(json, "tail_follows", ((const Snake *)world->self)->state->tail_follows);
}

const Game snake_game = {
    .name = "snake",
    .title = "Snake",
    .pitch = "Eat, grow, fill the board. The planner keeps to one-way lanes in which it cannot be "
             "trapped.",
    .goal = "Steer with the arrows. Eat to grow, and never run into a wall or yourself.",
    .rules = "The snake moves one tile a tick, and grows by one for each food. Running into a wall "
             "or its own body ends the game, but the head may enter the tile that the tail is "
             "leaving.\n"
             "Fill the board, or reach the level's goal length, to win.\n"
             "Quick turns are all taken, in order. A turn back into the neck is ignored.",
    .scoring = "the snake's length",
    .layer_help = {[LAYER_PATHS] = "the planned route",
                   [LAYER_FIELD] = "distances to the food",
                   [LAYER_VIEW] = "the lanes or the cycle, and the way to the tail",
                   [LAYER_THOUGHTS] = "which rule decided, and the route's price"},

    .tiles = tiles,
    .settings = settings,
    .actions = actions,
    .bindings = bindings,
    .brains = snake_brains,
    .glyphs = snake_glyphs,

    .default_brain = SNAKE_PLANNER,
    .least_size = {4, 4},
    .most_size = {MOST_SIDE, MOST_SIDE},
    .pace = PACE_REFLEX,
    .edge_is_wall = true,
    .tick_milliseconds = 120,
    .plan_layers = ALL_LAYERS,

    .generate = snake_generate,
    .furnish = snake_furnish,
    .validate = snake_validate,
    .open = snake_open,
    .apply = snake_apply,
    .step = snake_step,
    .refresh = snake_refresh,
    .audit = snake_audit,
    .open_mind = snake_open_mind,
    .interpret = interpret,
    .draw = snake_draw,
    .focus = snake_focus,
    .xray = snake_record_xray,
    .terrain = terrain,
    .observe = observe,
    .report = report,
};
