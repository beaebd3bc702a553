#include "stealth/view/view.h"

#include "core/rect.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"
#include "stealth/view/glyphs.h"

// Nobody further off than a shout can change what the next step brings.
enum { PREVIEW_RADIUS = SOUND_MAX_LOUDNESS };

void stealth_open_view(const World *world, View *view) {
    StealthView *preview = view->memory = ARENA_NEW(&view->arena, StealthView);
    preview->copy = stealth_new_copy(world->level, &view->arena);
    preview->forecast.game = stealth_new_copy(world->level, &view->arena);
    preview->missile = ACT_THROW;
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
    if (copy->now->outcome == OUTCOME_LOST)
        return STEP_LOST;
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

bool stealth_inspects_the_unknown(const StealthState *game, const View *view) {
    int index = min_int(view->agent, game->guard_count - 1);
    return index >= 0 && guard_is_unknown(&game->guards[index]);
}

int stealth_inspected(const StealthState *game, const View *view) {
    return game->guard_count == 0 || stealth_inspects_the_unknown(game, view)
               ? AGENT_AUTOPILOT
               : min_int(view->agent, game->guard_count - 1);
}

const Forecast *stealth_foretell(const Scene *scene, int guard) {
    Forecast *forecast = &((StealthView *)scene->view->memory)->forecast;
    stealth_forecast(forecast, scene, guard);
    return forecast;
}

void stealth_draw_earshot(Scene *scene, Point source, int loudness) {
    StealthState *copy = ((StealthView *)scene->view->memory)->copy;
    sound_spread(&copy->sound, &copy->house.air, source, loudness);
    for (int index = 0; index < copy->sound.reached_count; index++)
        if (sound_loudness_at(&copy->sound, copy->sound.reached[index]) == 1)
            board_put(&scene->board, copy->sound.reached[index], &stealth_glyphs[GLYPH_EARSHOT]);
}

// The first guard is inspected from the start, and must not take the camera from a player.
Point stealth_focus(const Scene *scene) {
    const StealthState *game = stealth_known_world(scene->world).self;
    int index = stealth_inspected(game, scene->view);
    bool follows = index > 0 && view_shows(scene->view, LAYER_THOUGHTS);
    return follows ? game->guards[index].at : game->heist->thief.at;
}
