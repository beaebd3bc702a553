// The guards are played forward with the thief taken out, which says who will watch each tile on
// each turn. A search through space and time then finds the gaps.
#ifndef STEALTH_BRAINS_GHOST_FORESIGHT_H
#define STEALTH_BRAINS_GHOST_FORESIGHT_H

#include "ai/space_time_search.h"
#include "engine/mind.h"
#include "stealth/brains/plan.h"

typedef struct {
    Point at;
    Direction facing; // NO_DIRECTION if he is out cold, or too far off to matter
    Mood mood;
} Pose;

typedef struct {
    StealthState *future;
    Point centre; // of the search's window: where the thief really is
    SpaceTimeSearch search;
    uint8_t *victim; // for each node, 1 + the Direction of a guard who could be knocked out from it
    Pose *poses;     // of every guard, turn by turn
    uint32_t fingerprints[HORIZON + 1];
} Foresight;

// The best place that a flood found.
typedef struct {
    int32_t node; // -1 if nowhere is safe
    int turn, steps_to_go;
} Foothold;

void stealth_open_foresight(Foresight *foresight, const Level *level, Mind *mind);
// Another forecast, which is played in the same `future`.
void stealth_branch_foresight(Foresight *branch, const Foresight *foresight, Arena *arena);
void stealth_centre_foresight(Foresight *foresight, Point centre);
// Makes `future` a copy of the game, holding the guards who could matter. Their beliefs are
// rounded, as a player sees them.
void stealth_rewind_foresight(Foresight *foresight, const StealthState *game, Random dice);
// Plays `future` on to the horizon.
void stealth_foresee(Foresight *foresight);
// The safe node nearest to the goal, and the earliest of those, no sooner than `first_turn`.
Foothold stealth_find_foothold(Foresight *foresight, const Compass *compass, int first_turn);
// Appends the way to a node that the flood has reached.
void stealth_plan_way_to(Plan *plan, const Foresight *foresight, const Compass *compass,
                         int32_t node);
// Follows the shortest way to the goal through the forecast, from a tile on a turn.
Hazard stealth_find_hazard(const Foresight *foresight, const Compass *compass, Point from,
                           int turn);
// Sums up the guards in the window around a tile. Never 0.
uint32_t stealth_fingerprint(const StealthState *game, Point centre);

static inline Pose *stealth_poses_on(const Foresight *foresight, int turn) {
    return &foresight->poses[turn * foresight->future->guard_count];
}

#endif
