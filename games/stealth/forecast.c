#include "stealth/forecast.h"

#include <string.h>

#include "core/hash.h"
#include "core/rect.h"
#include "stealth/perception.h"
#include "stealth/setup.h"

enum { WINDOW_SIDE = 48, STAGE_MARGIN = 16, WATCH_NODES = 100 };

void stealth_open_forecast(Forecast *forecast, const Level *level, Arena *arena) {
    forecast->future = stealth_new_copy(level, arena);
    forecast->window.width = min_int(level->size.width, WINDOW_SIDE);
    forecast->window.height = min_int(level->size.height, WINDOW_SIDE);
    forecast->area = forecast->window.width * forecast->window.height;
    int nodes = forecast->area * (HORIZON + 1);
    forecast->watched = ARENA_ARRAY(arena, bool, nodes);
    forecast->lasts = ARENA_ARRAY(arena, uint8_t, nodes);
    forecast->victim = ARENA_ARRAY(arena, uint8_t, nodes);
    bfs_init(&forecast->flood, nodes, arena);
}

int32_t stealth_node_at(const Forecast *forecast, Point at, int turn) {
    Rect window = forecast->window;
    return turn * forecast->area + (at.y - window.y) * window.width + at.x - window.x;
}

Point stealth_node_point(const Forecast *forecast, int32_t node) {
    Rect window = forecast->window;
    int inside = node % forecast->area;
    return (Point){window.x + inside % window.width, window.y + inside / window.width};
}

void stealth_rewind_forecast(Forecast *forecast, const Stealth *game, Random dice) {
    Rect *window = &forecast->window;
    Point thief = game->heist->thief.at;
    window->x = clamp_int(thief.x - window->width / 2, 0, game->house.size.width - window->width);
    window->y =
        clamp_int(thief.y - window->height / 2, 0, game->house.size.height - window->height);
    stealth_imagine(forecast->future, game, rect_grow(*window, STAGE_MARGIN), dice);
    budget_spend(forecast->budget, 20 * game->guard_count);
}

uint32_t stealth_fingerprint(const Forecast *forecast, const Stealth *game) {
    uint64_t hash = hash_fold(0, (int)stealth_difficulty(game));
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        if (!rect_contains(forecast->window, guard->at))
            continue;
        int pose = tile_of(game->house.size, guard->at) * EIGHT_WAYS + guard->facing;
        hash = hash_fold(hash, pose * DOING_COUNT + (int)guard->doing);
    }
    return (uint32_t)hash | 1;
}

// Guards look both before they move and after, so a pose watches two of the thief's turns.
static void mark_guard(Forecast *forecast, const Guard *guard, int turn) {
    Point watched[WATCHED_CAPACITY];
    int count = stealth_list_watched(forecast->future, guard, watched);
    for (int index = 0; index < count; index++) {
        if (!rect_contains(forecast->window, watched[index]))
            continue;
        forecast->watched[stealth_node_at(forecast, watched[index], turn)] = true;
        forecast->watched[stealth_node_at(forecast, watched[index], min_int(turn + 1, HORIZON))] =
            true;
    }
    for (int way = 0; way < EIGHT_WAYS; way++) {
        Point from = point_step(guard->at, direction_opposite(way));
        if (rect_contains(forecast->window, from) &&
            !stealth_check_knockout(forecast->future, from, guard->at))
            forecast->victim[stealth_node_at(forecast, from, turn)] = (uint8_t)(way + 1);
    }
}

// Staying put comes first, then the steps that stay in the window.
static int list_next_nodes(const Forecast *forecast, int32_t node, Point at, int32_t *found) {
    const Grid *floor = &forecast->future->house.floor;
    int count = 0;
    found[count++] = node + forecast->area;
    for (int way = 0; way < FOUR_WAYS; way++) {
        Point offset = direction_offset(way);
        if (grid_can_step(floor, tile_of(floor->size, at), way) &&
            rect_contains(forecast->window, point_add(at, offset)))
            found[count++] = found[0] + offset.y * forecast->window.width + offset.x;
    }
    return count;
}

// Backwards from the horizon: a node lasts one turn longer than the best that follows it.
static void measure_lasting(Forecast *forecast) {
    const Grid *floor = &forecast->future->house.floor;
    Rect window = forecast->window;
    uint8_t *lasts = forecast->lasts;
    memset(&lasts[HORIZON * forecast->area], 1, (size_t)forecast->area);
    for (int turn = HORIZON - 1; turn >= 0 && budget_spend(forecast->budget, forecast->area);
         turn--)
        for (Point at = {.y = window.y}; at.y < window.y + window.height; at.y++)
            for (at.x = window.x; at.x < window.x + window.width; at.x++) {
                int32_t node = stealth_node_at(forecast, at, turn), next[FOUR_WAYS + 1];
                int best = 0;
                bool open = !forecast->watched[node] && floor->weight[tile_of(floor->size, at)];
                if (open && lasts[node + forecast->area] == SAFETY_MARGIN)
                    best = SAFETY_MARGIN;
                else if (open)
                    for (int index = list_next_nodes(forecast, node, at, next); index-- > 0;)
                        best = max_int(best, lasts[next[index]]);
                lasts[node] = (uint8_t)(open ? min_int(best + 1, SAFETY_MARGIN) : 0);
            }
}

void stealth_foresee(Forecast *forecast) {
    Stealth *future = forecast->future;
    size_t nodes = (size_t)forecast->area * (HORIZON + 1);
    memset(forecast->watched, 0, nodes);
    memset(forecast->victim, 0, nodes);
    future->heist->thief.offstage = true;
    for (int turn = 0; turn <= HORIZON && !budget_exhausted(forecast->budget); turn++) {
        if (turn > 0)
            stealth_play(future, (Command){ACT_WAIT});
        forecast->fingerprints[turn] = stealth_fingerprint(forecast, future);
        for (int index = 0; index < future->guard_count; index++)
            if (guard_is_active(&future->guards[index]) &&
                budget_spend(forecast->budget, WATCH_NODES))
                mark_guard(forecast, &future->guards[index], turn);
    }
    forecast->watched[stealth_node_at(forecast, future->heist->thief.at, 0)] = false;
    measure_lasting(forecast);
}

typedef struct {
    const Forecast *forecast;
    const Compass *compass;
    int first_turn;
    Foothold *best;
} Quest;

static int step_unseen(const void *context, int32_t node, int turn, int32_t *found) {
    const Forecast *forecast = ((const Quest *)context)->forecast;
    if (turn == HORIZON || !budget_spend(forecast->budget, 2))
        return 0;
    int32_t next[FOUR_WAYS + 1];
    int choices = list_next_nodes(forecast, node, stealth_node_point(forecast, node), next),
        count = 0;
    for (int index = 0; index < choices; index++)
        if (!forecast->watched[next[index]])
            found[count++] = next[index];
    return count;
}

// Notes the best so far. Reaching the exit needs no margin, as the game ends there.
static bool is_goal(const void *context, int32_t node) {
    const Quest *quest = context;
    const Forecast *forecast = quest->forecast;
    const Stealth *future = forecast->future;
    int to_go = stealth_steps_to_go(quest->compass, future, stealth_node_point(forecast, node));
    int turn = node / forecast->area;
    bool safe =
        forecast->lasts[node] == SAFETY_MARGIN || (to_go == 0 && stealth_has_all_loot(future));
    if (safe && to_go < quest->best->steps_to_go && (turn >= quest->first_turn || to_go == 0))
        *quest->best = (Foothold){node, turn, to_go};
    return quest->best->steps_to_go == 0;
}

Foothold stealth_find_foothold(Forecast *forecast, const Compass *compass, int first_turn) {
    Foothold best = {-1, .steps_to_go = NO_WAY};
    Quest quest = {forecast, compass, first_turn, &best};
    bfs_begin(&forecast->flood);
    bfs_add_source(&forecast->flood,
                   stealth_node_at(forecast, forecast->future->heist->thief.at, 0));
    bfs_flood_graph(&forecast->flood, &(Graph){step_unseen, is_goal, &quest});
    return best;
}

void stealth_plan_way_to(Plan *plan, const Forecast *forecast, int32_t node) {
    int32_t nodes[HORIZON + 1];
    int count = bfs_route(&forecast->flood, node, nodes);
    for (int turn = 1; turn < count; turn++)
        stealth_plan_step(plan, stealth_node_point(forecast, nodes[turn]), false)->expected =
            forecast->fingerprints[turn - 1];
}
