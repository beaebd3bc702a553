#include "stealth/view/layers.h"

#include "core/rect.h"
#include "stealth/agents/news.h"
#include "stealth/agents/perception.h"
#include "stealth/brains/mind.h"
#include "stealth/brains/plan.h"
#include "stealth/rules/commands.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/view.h"

static void draw_cones(Board *board, const StealthState *game) {
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        if (guard->health <= 0 || guard_traits(guard)->vermin ||
            !rect_contains(rect_grow(board->visible, LONGEST_SIGHT), guard->at))
            continue;
        Point watched[WATCHED_CAPACITY];
        int count = stealth_list_watched(game, guard, watched);
        for (int index = 0; index < count; index++) {
            bool clear = stealth_would_sense(game, guard, watched[index]) == SIGHTING_CLEAR;
            board_put_styled(board, watched[index],
                             &stealth_glyphs[clear ? GLYPH_SEEN : GLYPH_GLIMPSED],
                             stealth_mood_inks[guard_mood(guard)]);
        }
    }
}

static void draw_light(Board *board, const House *house) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (house->light[tile_of(house->size, at)] && grid_is_open(&house->floor, at))
            board_put(board, at, &stealth_glyphs[GLYPH_LIGHT]);
}

// The rim of a sound: the last tiles at which it can be heard.
static void draw_earshot(Scene *scene, Point source, int loudness) {
    StealthState *copy = ((StealthView *)scene->view->memory)->copy;
    sound_spread(&copy->sound, &copy->house.air, source, loudness);
    for (int index = 0; index < copy->sound.reached_count; index++)
        if (sound_loudness_at(&copy->sound, copy->sound.reached[index]) == 1)
            board_put(&scene->board, copy->sound.reached[index], &stealth_glyphs[GLYPH_EARSHOT]);
}

static void draw_noises(Scene *scene, const StealthState *game) {
    const Heist *heist = game->heist;
    for (int index = 0; index < min_int(heist->echo_count, ECHOES); index++) {
        Echo echo = heist->echoes[index];
        if (game->now->tick - echo.tick <= 1 && echo.kind != NOISE_SHOUT)
            draw_earshot(scene, echo.at, echo.loudness);
    }
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_knows(guard, FACT_NOISE) && !guard_sees_thief(guard))
            board_put(&scene->board, guard_recall(game, guard, FACT_NOISE),
                      &stealth_glyphs[GLYPH_NOISE]);
}

// The inspected guard's map if he has one, and else everyone's.
static void draw_beliefs(Scene *scene, const StealthState *game) {
    const Guard *inspected = stealth_inspected(game, scene->view);
    Board *board = &scene->board;
    scene->empty[LAYER_FIELD] = "no guard has lost you";
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        Point peak;
        if (!guard_is_hunting(guard) || (guard_is_hunting(inspected) && guard != inspected) ||
            !belief_peak(&guard->belief, NULL, 0, 0, &peak))
            continue;
        scene->empty[LAYER_FIELD] = NULL;
        Belief belief = guard->belief;
        Rect window = belief.window;
        belief_round(&belief);
        for (Point at = {.y = window.y}; at.y < window.y + window.height; at.y++)
            for (at.x = window.x; at.x < window.x + window.width; at.x++)
                paint_heat(board, at, belief_at(&belief, at), BELIEF_MOST,
                           &stealth_glyphs[GLYPH_BELIEF]);
        board_put(board, guard_recall(game, guard, FACT_LAST_SEEN),
                  &stealth_glyphs[GLYPH_LAST_SEEN]);
    }
}

void stealth_draw_route(Board *board, Follower follower) {
    while (follower_has_next(&follower)) {
        Point at = follower_next(&follower, board->size);
        follower_advance(&follower, board->size);
        if (follower_has_next(&follower))
            paint_arrow(board, at, direction_between(at, follower_next(&follower, board->size)),
                        &stealth_glyphs[GLYPH_ROUTE]);
    }
}

// Where several tiles share a cell, every route at once would hide the house.
static void draw_routes(Board *board, const StealthState *game, const Guard *inspected) {
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        if (board->scale.step > 1 && guard != inspected)
            continue;
        const Patrol *patrol = guard_patrol(game, guard);
        for (int index = 0; index < patrol->waypoint_count && guard->health > 0; index++)
            board_put(board, patrol->waypoints[index], &stealth_glyphs[GLYPH_WAYPOINT]);
        if (guard->legs.walked_turn == game->heist->turn && guard->health > 0)
            stealth_draw_route(board, guard->legs.follower);
        else if (guard_traits(guard)->mind == MIND_PACK && guard->doing == DOING_CHASE)
            board_put(board, guard->mind.steering.aim, &stealth_glyphs[GLYPH_AIM]);
    }
}

// Waits are counted backwards, so that a tile is left showing the length of its first.
static void draw_plan(Board *board, const Plan *plan) {
    int first = max_int(plan->next - 1, 0), waits = 0;
    for (int index = first; index < plan->count; index++) {
        const PlanStep *step = &plan->steps[index];
        board_put(board, step->at, &stealth_glyphs[GLYPH_PLAN]);
        if (step->command.action == ACT_THROW || step->command.action == ACT_KNOCK_OUT)
            board_put(board, step->command.at, &stealth_glyphs[GLYPH_TARGET]);
    }
    const Glyph *glyph = &stealth_glyphs[GLYPH_PLAN_WAIT];
    for (int index = plan->count - 1; index >= first; index--) {
        waits = plan->steps[index].command.action == ACTION_WAIT ? waits + 1 : 0;
        if (waits > 0)
            board_label(board, plan->steps[index].at, glyph, glyph->style, "w%c",
                        waits > 9 ? '+' : '0' + waits);
    }
}

static void draw_missile(Board *board, Point from, Point to) {
    const Glyph *glyph = &stealth_glyphs[GLYPH_MISSILE];
    paint_line(board, from, to, NULL, glyph, glyph->style);
}

static void draw_missiles(Scene *scene, const StealthState *game) {
    const Heist *heist = game->heist;
    if (game->now->tick - heist->thrown_tick <= 1)
        draw_missile(&scene->board, heist->thrown_from, heist->thrown_to);
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_traits(guard)->mind == MIND_UTILITY && guard->arms.struck_turn == heist->turn &&
            !heist->mid_turn)
            draw_missile(&scene->board, guard->at, guard->arms.struck_at);
}

static void draw_aim(Scene *scene, const StealthState *game) {
    Point thief = game->heist->thief.at, target = scene->view->cursor;
    for (Point at = {.y = thief.y - THROW_RANGE}; at.y <= thief.y + THROW_RANGE; at.y++)
        for (at.x = thief.x - THROW_RANGE; at.x <= thief.x + THROW_RANGE; at.x++)
            if (!stealth_check_throw(game, thief, at))
                board_put(&scene->board, at, &stealth_glyphs[GLYPH_IN_RANGE]);
    if (stealth_check_throw(game, thief, target))
        return;
    draw_missile(&scene->board, thief, target);
    if (!stealth_guard_at(game, target))
        draw_earshot(scene, target, STONE_LOUDNESS);
}

void stealth_draw_layers(Scene *scene) {
    const StealthState *game = scene->world->self;
    if (view_shows(scene->view, LAYER_VIEW)) {
        draw_light(&scene->board, &game->house);
        draw_cones(&scene->board, game);
        draw_noises(scene, game);
    }
    if (view_shows(scene->view, LAYER_FIELD))
        draw_beliefs(scene, game);
    if (view_shows(scene->view, LAYER_PATHS))
        draw_routes(&scene->board, game, stealth_inspected(game, scene->view));
    bool planning = scene->view->hint || (scene->autopilot && view_shows(scene->view, LAYER_PATHS));
    if (planning && scene->mind->decided)
        draw_plan(&scene->board, &((const StealthMind *)scene->mind->memory)->plan);
    if (game->guard_count == 0)
        scene->empty[LAYER_VIEW] = "there are no guards";
    if (game->guard_count == 0 && !planning)
        scene->empty[LAYER_PATHS] = "there are no guards";
    draw_missiles(scene, game);
    if (scene->view->aiming)
        draw_aim(scene, game);
}
