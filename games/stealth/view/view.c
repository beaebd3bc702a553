#include "stealth/view/view.h"

#include "core/rect.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/tick.h"

// Nobody further off than a shout can change what the next step brings.
enum { PREVIEW_RADIUS = SOUND_MAX_LOUDNESS };

void stealth_open_view(const World *world, View *view) {
    StealthView *preview = view->memory = ARENA_NEW(&view->arena, StealthView);
    preview->copy = stealth_new_copy(world->level, &view->arena);
    view->cursor = preview->copy->house.start;
}

StealthState *stealth_preview_copy(const StealthState *game, const View *view) {
    StealthState *copy = ((StealthView *)view->memory)->copy;
    stealth_imagine(copy, game, rect_around(game->heist->thief.at, PREVIEW_RADIUS), (Random){0});
    return copy;
}

static Prospect try_command(const StealthState *game, const View *view, Command command) {
    StealthState *copy = stealth_preview_copy(game, view);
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

const StealthView *stealth_preview(const World *world, const View *view) {
    StealthView *preview = view->memory;
    if (preview->revision == world->revision)
        return preview;
    for (int way = 0; way < FOUR_WAYS; way++)
        preview->steps[way] = try_command(world->self, view, (Command){ACT_STEP, .value = way});
    preview->waiting = try_command(world->self, view, command_wait(1));
    preview->revision = world->revision;
    return preview;
}

static int urgency(const StealthState *game, const Guard *guard) {
    if (guard->health <= 0 || guard_traits(guard)->vermin)
        return INT32_MIN + 1;
    return 1000 * guard_sees_thief(guard) + 100 * (int)guard_mood(guard) +
           50 * guard_knows(guard, FACT_NOISE) - point_manhattan(guard->at, game->heist->thief.at);
}

const Guard *stealth_inspected(const StealthState *game, const View *view) {
    if (view->agent > 0 && view->agent <= game->guard_count)
        return &game->guards[view->agent - 1];
    const Guard *best = NULL;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (!best || urgency(game, guard) > urgency(game, best))
            best = guard;
    return best;
}

Point stealth_focus(const World *world, const View *view) {
    const StealthState *game = world->self;
    const Guard *guard = stealth_inspected(game, view);
    return guard && view->agent > 0 ? guard->at : game->heist->thief.at;
}

void stealth_print_name(Pen *pen, const StealthState *game, const Guard *guard) {
    pen_print(pen, STYLE_BOLD, "%s %d", guard_traits(guard)->title,
              (int)(guard - game->guards) + 1);
}
