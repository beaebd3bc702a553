// Tower defense: the towers are the walls, and the game is the maze.
#include "defense/picture.h"

static const Action actions[] = {
    {DEFENSE_BUILD, "build", ACTION_MOVE, "build; on a tower, upgrade it", .free = true},
    {DEFENSE_SELL, "sell", ACTION_MOVE, "sell a tower", .free = true},
    {DEFENSE_AIM, "aim", ACTION_MOVE, "aim at the first, last, strongest or nearest", .free = true},
    {DEFENSE_CALL, "call", ACTION_MOVE, "call the next wave, early for a bonus", .free = true},
    {DEFENSE_ENDLESS, "endless", ACTION_MOVE, "endless waves on or off", .free = true},
    {0},
};

static const Binding bindings[] = {
    {PRESS_ENTER, "build; on a tower, upgrade it"},
    {PRESS_BACKSPACE, "sell a tower"},
    {'e', "aim at the first, last, strongest or nearest"},
    {'g', "call the next wave, early for a bonus"},
    {'m', "endless waves on or off"},
    {0},
};

static const Tool tools[] = {
    [TOWER_ARROW] = {"arrow", "cheap, so it makes the walls; hits ground and air"},
    [TOWER_SNIPER] = {"sniper", "long range, slow, and pierces armour; hits only walkers"},
    [TOWER_CANNON] = {"cannon", "hits every walker within a tile of its target"},
    [TOWER_FROST] = {"frost", "slows every creep within a tile of its target"},
    [TOWER_FLAK] = {"flak", "strong and quick, but hits only flyers"},
    {0},
};

static Command interpret(const World *world, View *view, Input input) {
    int id = input.key == PRESS_ENTER       ? DEFENSE_BUILD
             : input.key == PRESS_BACKSPACE ? DEFENSE_SELL
             : input.key == 'e'             ? DEFENSE_AIM
             : input.key == 'g'             ? DEFENSE_CALL
             : input.key == 'm'             ? DEFENSE_ENDLESS
                                            : NO_ACTION;
    const Action *action = game_action(world->game, id);
    if (!action)
        return (Command){0};
    bool builds = action->id == DEFENSE_BUILD && !defense_tower_at(world->self, input.at);
    // A held Enter must not pour the purse into the tower that it has just built.
    if (action->id == DEFENSE_BUILD && !builds && input.held)
        return (Command){0};
    return (Command){action->id, input.at, builds ? view->tool : UPGRADE};
}

static void refresh(World *world) {
    defense_reroute(world->self);
}

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void observe(const World *world, int seat, Json *json) {
    (void)seat;
    const Defense *defense = world->self;
    json_integer(json, "lives", defense->siege->lives);
    json_integer(json, "gold", defense->siege->gold);
    json_integer(json, "wave", defense->siege->waves_called);
    json_begin_array(json, "towers");
    for (int index = 0; index < defense->siege->tower_count; index++) {
        const Tower *tower = &defense->towers[index];
        json_begin_object(json, NULL);
        json_point(json, "at", point_of(world->level->size, tower->tile));
        json_text(json, "kind", defense_tower_names[tower->kind]);
        json_integer(json, "rank", tower->rank + 1);
        json_end_object(json);
    }
    json_end_array(json);
    json_begin_array(json, "creeps");
    for (int index = 0; index < defense->siege->creep_count; index++) {
        const Creep *creep = &defense->creeps[index];
        json_begin_object(json, NULL);
        json_integer(json, "id", creep->id);
        json_point(json, "at", point_of(world->level->size, creep->tile));
        json_text(json, "kind", defense_creep_names[creep->kind]);
        json_integer(json, "health", creep->health);
        json_end_object(json);
    }
    json_end_array(json);
}

static void report(const World *world, Json *json) {
    const Defense *defense = world->self;
    json_integer(json, "lives", defense->siege->lives);
    json_integer(json, "waves", defense->siege->waves_called);
    json_integer(json, "route", defense_present_route(defense));
}

const Game defense_game = {
    .name = "defense",
    .title = "Tower defense",
    .pitch = "Towers are the walls. Wind the creeps through a maze, and watch one flow field "
             "steer them all.",
    .goal = "Build a maze of towers with Enter, then press g to call the first wave.",
    .rules = "Creeps take the cheapest way from a spawn to a goal, and cost lives if they get "
             "there. Towers shoot them and stand in their way: build a maze that leads them past "
             "the same towers again and again. Creeps cut no corners, so a diagonal line of towers "
             "is a wall. You may never close the last way.\n"
             "Flyers ignore the maze, the wary go round tower fire, and only snipers pierce "
             "armour. A boss costs 8 lives. Mud is three times as slow.\n"
             "You can build while paused. Selling returns all of the price before the first wave "
             "and 75% after it, and takes three seconds while creeps are about.",
    .scoring = "the gold earned by kills and early calls, plus 50 for each life left",
    .layer_help = {"the route from each spawn", "flow-field arrows", "tower fire and targets",
                   "the planned maze, and scores of candidate builds"},
    .tiles = defense_tiles,
    .settings = defense_settings,
    .actions = actions,
    .bindings = bindings,
    .tools = tools,
    .brains = defense_brains,
    .glyphs = defense_glyphs,
    .default_brain = DEFENSE_ARCHITECT,
    .least_size = {2, 1},
    .most_size = {256, 256},
    .pace = PACE_CLOCK,
    .tick_milliseconds = 1000 / TICKS_PER_SECOND,
    .has_cursor = true,
    .play_layers = LAYER_BIT(LAYER_PATHS),
    .plan_layers = LAYER_BIT(LAYER_THOUGHTS),
    .generate = defense_generate,
    .furnish = defense_furnish,
    .validate = defense_validate,
    .open = defense_open,
    .apply = defense_apply,
    .step = defense_step,
    .refresh = refresh,
    .audit = defense_audit,
    .open_mind = defense_open_mind,
    .interpret = interpret,
    .open_view = defense_open_view,
    .draw = defense_draw,
    .xray = defense_record_xray,
    .terrain = terrain,
    .observe = observe,
    .report = report,
};
