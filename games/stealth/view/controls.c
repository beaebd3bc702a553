#include "stealth/view/controls.h"

#include "stealth/rules/commands.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"
#include "stealth/view/aim.h"
#include "stealth/view/breakpoint.h"
#include "stealth/view/view.h"

Point stealth_choose_victim(const StealthState *game) {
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

// One who is already being chased wants to keep going.
static Command step(const World *world, const View *view, Input input) {
    const StealthState *game = world->self;
    if (input.held && stealth_attention(game) != HOSTILE &&
        stealth_is_risky(stealth_preview(world, view)->steps[input.direction]))
        return (Command){0};
    return (Command){ACT_STEP, .value = input.direction};
}

static Command step_towards(const StealthState *game, const View *view, Point target) {
    House *house = &((StealthView *)view->memory)->copy->house;
    Point thief = game->heist->thief.at;
    if (!stealth_connects(house, false, thief, target))
        return (Command){0};
    bfs_begin(&house->flood);
    bfs_add_source(&house->flood, tile_of(house->size, target));
    bfs_flood_grid(&house->flood, &house->floor, FOUR_WAYS, tile_of(house->size, thief));
    Point next = point_of(house->size, house->flood.parent[tile_of(house->size, thief)]);
    return (Command){ACT_STEP, .value = direction_between(thief, next)};
}

// A click beside the thief means that very tile, and one who is being chased wants to keep going.
static Command set_out(const World *world, const View *view, Point target) {
    const StealthState *game = world->self;
    Command command = step_towards(game, view, target);
    if (command.action != ACT_STEP || point_manhattan(game->heist->thief.at, target) == 1 ||
        stealth_attention(game) == HOSTILE ||
        !stealth_is_risky(stealth_preview(world, view)->steps[command.value]))
        return command;
    ((StealthView *)view->memory)->balked_revision = world->revision;
    return (Command){0};
}

// On the thief, wait; on a guard, knock him out or else inspect him; anywhere else, step that way.
static Command click(const World *world, View *view, Point at) {
    const StealthState *game = world->self;
    Point thief = game->heist->thief.at;
    if (!size_contains(game->house.size, at))
        return (Command){0};
    if (point_equal(at, thief))
        return command_wait(1);
    const Guard *guard = stealth_guard_at(game, at);
    if (!guard || guard->health <= 0 || guard->asleep)
        return set_out(world, view, at);
    if (!stealth_check_knockout(game, thief, at))
        return (Command){ACT_KNOCK_OUT, at};
    view->agent = (int)(guard - game->guards);
    view->layers |= LAYER_BIT(LAYER_THOUGHTS);
    return (Command){0};
}

// A click that is repeated as `held` walks on, until he arrives or would be seen or heard.
static Command walk_on(const World *world, const View *view, Point target) {
    const StealthState *game = world->self;
    StealthView *preview = view->memory;
    preview->walking &=
        !point_equal(game->heist->thief.at, target) && stealth_attention(game) == CALM;
    Command command = preview->walking ? step_towards(game, view, target) : (Command){0};
    preview->walking &= stealth_preview(world, view)->steps[command.value] == STEP_SAFE;
    return preview->walking ? command : (Command){0};
}

// With none left there is nothing to aim, and the refused command says so.
static Command toggle_aim(const StealthState *game, View *view, int missile) {
    StealthView *preview = view->memory;
    bool has_one = stealth_count_missiles(&game->heist->thief, missile) > 0;
    view->aiming = has_one && !(view->aiming && preview->missile == missile);
    view->cursor = stealth_first_aim(game, missile);
    preview->missile = missile;
    return (Command){has_one ? NO_ACTION : missile, view->cursor};
}

// A throw that would be refused is not made: the line under the board already says why.
static Command throw_at(const StealthState *game, View *view, Point target) {
    Command command = {stealth_aimed_command(view).action, target};
    view->aiming = stealth_check_missile(game, game->heist->thief.at, command) != NULL;
    return view->aiming ? (Command){0} : command;
}

static Command enter(const World *world, View *view, Input input) {
    const StealthState *game = world->self;
    if (input.clicked && input.held)
        return walk_on(world, view, input.at);
    Command command = view->aiming    ? throw_at(game, view, input.at)
                      : input.clicked ? click(world, view, input.at)
                                      : (Command){0};
    ((StealthView *)view->memory)->walking = command.action == ACT_STEP;
    return command;
}

Command stealth_interpret(const World *real, View *view, Input input) {
    const World known = stealth_known_world(real), *world = &known;
    const StealthState *game = world->self;
    switch (input.key) {
    case PRESS_ARROW: return view->aiming ? (Command){0} : step(world, view, input);
    case PRESS_ENTER: return enter(world, view, input);
    case '.': return command_wait(1);
    case 'm': return (Command){ACT_GAIT, .value = !game->heist->thief.running};
    case 'g': return toggle_aim(game, view, ACT_THROW);
    case '1': return toggle_aim(game, view, ACT_SMOKE);
    case '2': return toggle_aim(game, view, ACT_DART);
    case 'e': return (Command){ACT_KNOCK_OUT, stealth_choose_victim(game)};
    case 'y':
    case 'Y': stealth_move_breakpoint(world, view, input.key == 'y' ? 1 : -1); return (Command){0};
    default: return (Command){0};
    }
}

bool stealth_locate(const World *world, Command command, Point *at) {
    const StealthState *game = world->self;
    Point thief = game->heist->thief.at;
    *at = command.action == ACT_STEP ? point_step(thief, command.value) : thief;
    return size_contains(game->house.size, *at);
}
