#include "stealth/controls.h"

#include "core/rect.h"
#include "stealth/setup.h"

// Nobody further off than a shout can change what the next step brings.
enum { PREVIEW_RADIUS = SOUND_MAX_LOUDNESS };
enum { FIRST_AIM_REACH = 4 };

const Action stealth_actions[] = {
    {ACT_MOVE, "move", ACTION_MOVE, "step; a held key stops short of being seen"},
    {ACT_WAIT, "wait", ACTION_MOVE, "wait a turn"},
    {ACT_CHANGE_GAIT, "change-gait", ACTION_MOVE, "sneak, or run: twice as fast, but loud",
     .free = true},
    {ACT_THROW, "throw", ACTION_MOVE, "throw, when aiming; a click also walks towards a tile"},
    {ACT_KNOCK_OUT, "knock-out", ACTION_MOVE, "knock out an unaware guard from behind"},
    {0},
};

const Binding stealth_bindings[] = {
    {PRESS_ARROW, "step; a held key stops short of being seen"},
    {'.', "wait a turn"},
    {'m', "sneak, or run: twice as fast, but loud"},
    {'g', "aim a stone"},
    {PRESS_ENTER, "throw, when aiming; a click also walks towards a tile"},
    {'e', "knock out an unaware guard from behind"},
    {0},
};

void stealth_open_view(const World *world, View *view) {
    Preview *preview = view->memory = ARENA_NEW(&view->arena, Preview);
    preview->copy = stealth_new_copy(world->level, &view->arena);
    view->cursor = preview->copy->house.start;
}

Stealth *stealth_preview_copy(const Stealth *game, const View *view) {
    Stealth *copy = ((Preview *)view->memory)->copy;
    stealth_imagine(copy, game, rect_around(game->heist->thief.at, PREVIEW_RADIUS), (Random){0});
    return copy;
}

static Prospect try_command(const Stealth *game, const View *view, Command command) {
    Stealth *copy = stealth_preview_copy(game, view);
    const Thief *before = &game->heist->thief, *after = &copy->heist->thief;
    if (stealth_play(copy, command))
        return STEP_BLOCKED;
    if (copy->now->outcome == OUTCOME_WON)
        return STEP_SAFE;
    if (after->health < before->health)
        return STEP_HURT;
    if (after->exposure)
        return after->exposure == SIGHTING_CLEAR ? STEP_SEEN : STEP_GLIMPSED;
    return after->heard ? STEP_HEARD : STEP_SAFE;
}

const Preview *stealth_preview(const World *world, const View *view) {
    Preview *preview = view->memory;
    if (preview->made && preview->revision == world->revision)
        return preview;
    for (int way = 0; way < FOUR_WAYS; way++)
        preview->steps[way] = try_command(world->self, view, (Command){ACT_MOVE, .value = way});
    preview->waiting = try_command(world->self, view, (Command){ACT_WAIT});
    preview->revision = world->revision;
    preview->made = true;
    return preview;
}

// One who can be knocked out, or failing that anyone beside him, so that the refusal can say why.
static Point choose_victim(const Stealth *game) {
    Point thief = game->heist->thief.at, nearby = thief;
    for (int way = 0; way < EIGHT_WAYS; way++) {
        Point at = point_step(thief, way);
        if (!stealth_check_knockout(game, thief, at))
            return at;
        if (size_contains(game->house.size, at) && stealth_guard_at(game, at))
            nearby = at;
    }
    return nearby;
}

const Guard *stealth_victim(const Stealth *game) {
    Point at = choose_victim(game);
    return stealth_check_knockout(game, game->heist->thief.at, at) ? NULL
                                                                   : stealth_guard_at(game, at);
}

// One who is already being chased wants to keep going.
static Command step(const World *world, const View *view, Input input) {
    const Stealth *game = world->self;
    if (input.held && stealth_attention(game) != HOSTILE &&
        stealth_preview(world, view)->steps[input.direction] >= STEP_GLIMPSED)
        return (Command){0};
    return (Command){ACT_MOVE, point_step(game->heist->thief.at, input.direction), input.direction};
}

static Command step_towards(const Stealth *game, const View *view, Point target) {
    House *house = &((Preview *)view->memory)->copy->house;
    Point thief = game->heist->thief.at;
    if (!stealth_connects(house, false, thief, target))
        return (Command){0};
    bfs_begin(&house->flood);
    bfs_add_source(&house->flood, tile_of(house->size, target));
    bfs_flood_grid(&house->flood, &house->floor, FOUR_WAYS, tile_of(house->size, thief));
    Point next = point_of(house->size, house->flood.parent[tile_of(house->size, thief)]);
    return (Command){ACT_MOVE, next, direction_between(thief, next)};
}

// On the thief, wait; on a guard, knock him out or else inspect him; anywhere else, step that way.
static Command click(const Stealth *game, View *view, Point at) {
    Point thief = game->heist->thief.at;
    if (!size_contains(game->house.size, at))
        return (Command){0};
    if (point_equal(at, thief))
        return (Command){ACT_WAIT};
    const Guard *guard = stealth_guard_at(game, at);
    if (!guard || guard->health <= 0)
        return step_towards(game, view, at);
    if (!stealth_check_knockout(game, thief, at))
        return (Command){ACT_KNOCK_OUT, at};
    view->agent = (int)(guard - game->guards) + 1;
    view->layers |= LAYER_BIT(LAYER_THOUGHTS);
    return (Command){0};
}

// A click that is repeated as `held` walks on, until he arrives or would be seen or heard.
static Command walk_on(const World *world, const View *view, Point target) {
    const Stealth *game = world->self;
    Preview *preview = view->memory;
    preview->walking &=
        !point_equal(game->heist->thief.at, target) && stealth_attention(game) == CALM;
    Command command = preview->walking ? step_towards(game, view, target) : (Command){0};
    preview->walking &= stealth_preview(world, view)->steps[command.value] == STEP_SAFE;
    return preview->walking ? command : (Command){0};
}

// The farthest tile that he could hit, up to a few steps off, trying the way he is going first.
static Point first_aim(const Stealth *game) {
    const Thief *thief = &game->heist->thief;
    for (int reach = FIRST_AIM_REACH; reach > 0; reach--)
        for (int turn = 0; turn < FOUR_WAYS; turn++) {
            Point step = direction_offset(wrap_int(thief->heading + turn, FOUR_WAYS));
            Point at = {thief->at.x + reach * step.x, thief->at.y + reach * step.y};
            if (!stealth_check_throw(game, thief->at, at))
                return at;
        }
    return thief->at;
}

// With no stones there is nothing to aim, and the refused throw says so.
static Command toggle_aim(const Stealth *game, View *view) {
    view->cursor = first_aim(game);
    view->aiming = !view->aiming && game->heist->thief.stones > 0;
    return (Command){game->heist->thief.stones ? NO_ACTION : ACT_THROW, view->cursor};
}

static Command throw_at(const Stealth *game, View *view, Point target) {
    view->aiming = stealth_check_throw(game, game->heist->thief.at, target) != NULL;
    return (Command){ACT_THROW, target};
}

static Command enter(const World *world, View *view, Input input) {
    const Stealth *game = world->self;
    if (input.clicked && input.held)
        return walk_on(world, view, input.at);
    Command command = view->aiming    ? throw_at(game, view, input.at)
                      : input.clicked ? click(game, view, input.at)
                                      : (Command){0};
    ((Preview *)view->memory)->walking = command.action == ACT_MOVE;
    return command;
}

Command stealth_interpret(const World *world, View *view, Input input) {
    const Stealth *game = world->self;
    switch (input.key) {
    case PRESS_ARROW: return view->aiming ? (Command){0} : step(world, view, input);
    case PRESS_ENTER: return enter(world, view, input);
    case '.': return (Command){ACT_WAIT};
    case 'm': return (Command){ACT_CHANGE_GAIT};
    case 'g': return toggle_aim(game, view);
    case 'e': return (Command){ACT_KNOCK_OUT, choose_victim(game)};
    default: return (Command){0};
    }
}
