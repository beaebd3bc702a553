// Ways in which a person plays without planning, by which a level's difficulty is measured.
#ifndef TESTS_STEALTH_PLAYERS_H
#define TESTS_STEALTH_PLAYERS_H

#include "engine/match.h"
#include "stealth/brains/plan.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"
#include "stealth/view/view.h"

typedef Command (*Player)(const World *known, View *view, const Compass *compass);

// Clicks on the nearest loot, or the exit, and again whenever the walk stops short.
static inline Command click_on(const World *known, View *view, const Compass *compass) {
    const StealthState *game = known->self;
    Tile goal = tile_of(game->house.size, game->heist->thief.at);
    while (compass->flood->parent[goal] != NO_TILE)
        goal = compass->flood->parent[goal];
    return view_interpret(
        view, known, (Input){PRESS_ENTER, .at = point_of(game->house.size, goal), .clicked = true});
}

// Heeds the bottom line and looks no further: of the moves that it calls safe, the one that ends
// nearest to the goal. It runs while it is chased.
static inline Command look_one_step(const World *known, View *view, const Compass *compass) {
    enum { RISK = 1000 };
    const StealthState *game = known->self;
    const Thief *thief = &game->heist->thief;
    bool chased = stealth_attention(game) == HOSTILE;
    if (chased != thief->running && !game->heist->mid_turn)
        return (Command){ACT_GAIT, .value = chased};
    const StealthView *preview = stealth_preview(known, view);
    Command best = command_wait(1);
    int least =
        stealth_steps_to_go(compass, game, thief->at) + RISK * stealth_is_risky(preview->waiting);
    for (int way = 0; way < FOUR_WAYS; way++) {
        if (preview->steps[way] == STEP_BLOCKED)
            continue;
        int cost = stealth_steps_to_go(compass, game, point_step(thief->at, way)) +
                   RISK * stealth_is_risky(preview->steps[way]);
        if (cost < least) {
            least = cost;
            best = (Command){ACT_STEP, .value = way};
        }
    }
    return best;
}

static inline bool is_thiefs_goal(const void *context, int32_t tile) {
    const StealthState *game = context;
    int loot = tile_list_find(game->house.loot, tile);
    return stealth_has_all_loot(game) ? stealth_tile(game, point_of(game->house.size, tile)) == EXIT
                                      : loot >= 0 && !game->loot_taken[loot];
}

static inline int list_free_steps(const void *context, int32_t tile, int steps, int32_t *found) {
    (void)steps;
    const StealthState *game = context;
    int count = 0;
    for (int way = 0; way < FOUR_WAYS; way++) {
        Point next = point_step(point_of(game->house.size, tile), way);
        if (!grid_is_open(&game->house.floor, next))
            continue;
        const Guard *guard = stealth_guard_at(game, next);
        if (!guard || guard->health <= 0 || guard->asleep)
            found[count++] = tile_of(game->house.size, next);
    }
    return count;
}

// Sneaks the shortest way to the nearest goal, round the guards but straight through their cones.
static inline Command barge(const World *known, View *view, const Compass *compass) {
    (void)compass;
    const StealthState *game = known->self;
    Bfs *flood = &((StealthView *)view->memory)->copy->house.flood;
    Point thief = game->heist->thief.at;
    bfs_begin(flood);
    bfs_add_source(flood, tile_of(game->house.size, thief));
    Tile next = bfs_flood_graph(flood, &(Graph){list_free_steps, is_thiefs_goal, game});
    if (next == NO_TILE)
        return command_wait(1);
    while (bfs_steps(flood, next) > 1)
        next = flood->parent[next];
    return (Command){ACT_STEP, .value = direction_between(thief, point_of(game->house.size, next))};
}

// Barges, and stones any guard who has come after it and is within two tiles.
static inline Command brawl(const World *known, View *view, const Compass *compass) {
    const StealthState *game = known->self;
    Point thief = game->heist->thief.at;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if ((guard->doing == DOING_CHASE || guard->doing == DOING_ATTACK) &&
            point_chebyshev(thief, guard->at) <= 2 && !stealth_check_throw(game, thief, guard->at))
            return (Command){ACT_THROW, guard->at};
    return barge(known, view, compass);
}

// Until the game is over or has stalled. A refused move is a wait.
static inline void play_as(Match *match, Player player) {
    View view;
    Bfs flood;
    Budget budget = {0};
    Compass compass = {&flood, .loot = -1};
    view_open(&view, &match->world);
    bfs_init(&flood, size_area(match->world.level->size), &view.arena);
    budget_begin(&budget, BUDGET_UNLIMITED, 1);
    while (!world_is_over(&match->world) && !match->world.now->stalled) {
        World known = stealth_known_world(&match->world);
        const StealthState *game = known.self;
        if (compass.loot != game->heist->thief.loot)
            stealth_set_compass(&compass, game, &budget);
        Command command = player(&known, &view, &compass);
        if (command.action > NO_ACTION)
            world_apply(&match->world, command);
        if (command.action != ACT_GAIT)
            world_step(&match->world);
    }
    view_close(&view);
}

#endif
