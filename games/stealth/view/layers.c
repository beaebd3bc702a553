#include "stealth/view/layers.h"

#include "core/rect.h"
#include "engine/picture/callout.h"
#include "engine/picture/route.h"
#include "stealth/agents/perception.h"
#include "stealth/brains/mind.h"
#include "stealth/rules/commands.h"
#include "stealth/view/aim.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/house.h"
#include "stealth/view/view.h"

enum { LONGEST_DRAWN_ROUTE = 256 };

// Only to a calm guard is a glimpse worth a tint of its own.
void stealth_draw_cone(Board *board, const StealthState *game, const Guard *guard, bool graded) {
    static const Style papers[][2] = {[CALM] = {ON(RGB(0, 0, 1)), ON(RGB(0, 0, 2))},
                                      [SUSPICIOUS] = {ON(RGB(1, 1, 0)), ON(RGB(1, 1, 0))},
                                      [HOSTILE] = {ON(RGB(1, 0, 0)), ON(RGB(1, 0, 0))}};
    Point watched[WATCHED_CAPACITY];
    Mood mood = guard_mood(guard);
    int count = stealth_list_watched(game, guard, watched);
    for (int index = 0; index < count; index++) {
        bool clear = !graded || stealth_would_sense(game, guard, watched[index]) == SIGHTING_CLEAR;
        board_put_styled(board, watched[index],
                         &stealth_glyphs[clear ? GLYPH_SEEN : GLYPH_GLIMPSED],
                         stealth_mood_inks[mood] | papers[mood][clear]);
    }
}

// Autopilots treat a glimpse as a sighting. One tint then says as much, and changes fewer cells.
static void draw_cones(Scene *scene, const StealthState *game) {
    Board *board = &scene->board;
    bool graded = !scene->autopilot || !board_is_painted(board);
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_bars_the_way(guard) &&
            rect_contains(rect_grow(board->visible, LONGEST_SIGHT), guard->at))
            stealth_draw_cone(board, game, guard, graded);
}

// The tint is painted apart from the speck, so that a cone can cover one and not the other.
static void draw_light(Board *board, const House *house) {
    const Glyph *glyph = &stealth_glyphs[GLYPH_LIGHT];
    Rect tile = {0, 0, board->scale.pixels.width, board->scale.pixels.height};
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at))
        if (house->light[tile_of(house->size, at)] && grid_is_open(&house->floor, at)) {
            board_paint(board, at, tile, glyph, GREY(4));
            if (!board_is_zoomed_out(board))
                board_put(board, at, glyph);
        }
}

static void draw_noises(Scene *scene, const StealthState *game) {
    const Heist *heist = game->heist;
    for (int index = 0; index < min_int(heist->echo_count, ECHOES); index++) {
        Echo echo = heist->echoes[index];
        bool matters = echo.kind != NOISE_SHOUT && !(echo.kind == NOISE_STEPS && scene->autopilot);
        if (matters && game->now->tick - echo.tick <= 1)
            stealth_draw_earshot(scene, echo.at, echo.loudness);
    }
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_knows(guard, FACT_NOISE) && !guard_sees_thief(guard))
            board_put(&scene->board, guard_recall(game, guard, FACT_NOISE),
                      &stealth_glyphs[GLYPH_NOISE]);
}

const Guard *stealth_hunter_on_show(const StealthState *game, const View *view) {
    int inspected = stealth_inspected(game, view);
    if (inspected >= 0 && guard_is_hunting(&game->guards[inspected]))
        return &game->guards[inspected];
    const Guard *hunter = NULL;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (guard_is_hunting(guard) &&
            (!hunter || (guard->doing == DOING_SEARCH && hunter->doing != DOING_SEARCH)))
            hunter = guard;
    return hunter;
}

static void draw_belief(Board *board, const StealthState *game, const Guard *guard) {
    Belief belief = guard->belief;
    Rect window = belief.window;
    belief_round(&belief);
    for (Point at = {.y = window.y}; at.y < window.y + window.height; at.y++)
        for (at.x = window.x; at.x < window.x + window.width; at.x++)
            paint_heat(board, at, belief_at(&belief, at), BELIEF_MOST,
                       &stealth_glyphs[GLYPH_BELIEF]);
    board_put(board, guard_recall(game, guard, FACT_LAST_SEEN), &stealth_glyphs[GLYPH_LAST_SEEN]);
}

void stealth_draw_route(Board *board, Point from, Follower follower, Style style) {
    Tile tiles[LONGEST_DRAWN_ROUTE] = {tile_of(board->size, from)};
    int count = 1;
    for (; follower_has_next(&follower) && count < LONGEST_DRAWN_ROUTE;
         follower_advance(&follower, board->size))
        tiles[count++] = tile_of(board->size, follower_next(&follower, board->size));
    route_draw_evenly(board, tiles, count, &stealth_glyphs[GLYPH_ROUTE], style);
}

static void draw_inspected_route(Board *board, const Forecast *forecast) {
    const Guard *guard = forecast->after;
    const Patrol *patrol = guard_patrol(forecast->game, guard);
    Style ink = stealth_mood_inks[guard_mood(forecast->before)];
    for (int index = 0; index < patrol->waypoint_count; index++)
        board_put(board, patrol->waypoints[index], &stealth_glyphs[GLYPH_WAYPOINT]);
    route_link(board, forecast->before->at, guard->at, &stealth_glyphs[GLYPH_ROUTE], ink);
    if (stealth_forecast_walks(forecast))
        stealth_draw_route(board, guard->at, guard->legs.follower, ink);
}

// The others' routes are faint. With no faint ink, or no room, they would be mistaken for his.
static void draw_routes(Scene *scene, const StealthState *game, int inspected) {
    Board *board = &scene->board;
    bool has_room = board_is_painted(board) && board->scale.pixels.width > 2;
    for (int index = 0; index < game->guard_count && has_room; index++) {
        const Guard *guard = &game->guards[index];
        if (index != inspected && guard->health > 0 && !guard_traits(guard)->vermin &&
            guard->legs.walked_turn == game->heist->turn && board_shows(board, guard->at))
            stealth_draw_route(board, guard->at, guard->legs.follower,
                               style_shade(stealth_mood_inks[guard_mood(guard)], 2));
    }
    if (inspected >= 0)
        draw_inspected_route(board, stealth_foretell(scene, inspected));
}

// He steers for his post, which is worth a mark only in one who may turn and follow a scent.
static bool only_circles(const StealthState *game, const Guard *guard) {
    return guard_traits(guard)->scent == 0 && !guard_traits(guard)->vermin &&
           point_equal(guard->steering.aim, guard_patrol(game, guard)->waypoints[0]);
}

// The target that each guard who steers will aim for on his coming turn.
static void draw_aims(Scene *scene, const StealthState *game, int inspected) {
    bool any_steers = false;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        any_steers |= guard->steering.aimed_turn == game->heist->turn;
    if (!any_steers || world_is_over(scene->world))
        return;
    const StealthState *next = stealth_foretell(scene, max_int(inspected, 0))->game;
    const Glyph *glyph = &stealth_glyphs[GLYPH_AIM];
    for (int index = 0; index < next->guard_count; index++) {
        const Steering *steering = &next->guards[index].steering;
        Tag tag = tag_labelled(glyph, glyph->style, "%s%d", index < 9 ? "×" : "", index + 1);
        if (steering->aimed_turn != next->heist->turn || only_circles(next, &next->guards[index]) ||
            !board_shows(&scene->board, steering->aim))
            continue;
        if (point_equal(steering->aim, game->heist->thief.at) ||
            stealth_guard_at(game, steering->aim) ||
            board_glyph_in(&scene->board, board_middle_of(&scene->board, steering->aim)) == glyph)
            callout_draw(&scene->board, steering->aim, &tag);
        else
            board_put_tag(&scene->board, steering->aim, &tag);
    }
}

void stealth_draw_plan(Board *board, const Plan *plan, int first) {
    Tile tiles[MAX_PLAN_STEPS + 1] = {
        tile_of(board->size, first > 0 ? plan->steps[first - 1].at : plan->start)};
    int count = 1;
    for (const PlanStep *step = plan->steps + first; step < plan->steps + plan->count; step++)
        if (step->command.action == ACT_STEP)
            tiles[count++] = tile_of(board->size, step->at);
        else if (step->command.action != ACTION_WAIT)
            board_put(board, step->command.at, &stealth_glyphs[GLYPH_TARGET]);
    route_draw(board, tiles, count, &stealth_glyphs[GLYPH_PLAN]);
}

const Plan *stealth_plan_on_show(const Scene *scene) {
    const View *view = scene->view;
    bool inspected = view->agent == AGENT_AUTOPILOT;
    bool among_others = scene->autopilot && board_is_painted(&scene->board);
    bool wanted = view->hint || ((inspected || among_others) && view_shows(view, LAYER_PATHS));
    return wanted && scene->mind->decided && !world_is_over(scene->world)
               ? &((const StealthMind *)scene->mind->memory)->plan
               : NULL;
}

void stealth_draw_layers(Scene *scene) {
    const StealthState *game = scene->world->self;
    const Guard *hunter = stealth_hunter_on_show(game, scene->view);
    const Plan *plan = stealth_plan_on_show(scene);
    if (view_shows(scene->view, LAYER_VIEW))
        draw_light(&scene->board, &game->house);
    stealth_draw_air(&scene->board, game);
    if (view_shows(scene->view, LAYER_VIEW)) {
        draw_cones(scene, game);
        draw_noises(scene, game);
    }
    if (hunter && view_shows(scene->view, LAYER_FIELD))
        draw_belief(&scene->board, game, hunter);
    if (view_shows(scene->view, LAYER_PATHS))
        draw_routes(scene, game, stealth_inspected(game, scene->view));
    if (view_shows(scene->view, LAYER_PATHS) || view_shows(scene->view, LAYER_FIELD))
        draw_aims(scene, game, stealth_inspected(game, scene->view));
    if (plan)
        stealth_draw_plan(&scene->board, plan,
                          max_int(stealth_step_in_hand(plan, scene->mind->intent), 0));
    if (scene->view->aiming)
        stealth_draw_aim(scene, game);

    if (game->guard_count == 0)
        scene->empty[LAYER_VIEW] = "there are no guards";
    if (game->guard_count == 0 && !plan)
        scene->empty[LAYER_PATHS] = "there are no guards";
}
