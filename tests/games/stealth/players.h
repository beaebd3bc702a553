// Two ways in which a person plays without planning, by which a level's difficulty is measured.
// Both go through the real controls and the real warnings, and use no stones, tools or blows.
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
