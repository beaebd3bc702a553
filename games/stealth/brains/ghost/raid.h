// When there is no way unseen, being seen has a price, and so have a stone, a body and a wound. A
// best-first search plays moves through the rules, guards' answers and all, for a cheap way to win.
#ifndef STEALTH_BRAINS_GHOST_RAID_H
#define STEALTH_BRAINS_GHOST_RAID_H

#include "ai/best_first.h"
#include "stealth/brains/ghost/bill.h"
#include "stealth/brains/ghost/foresight.h"
#include "stealth/brains/ghost/moves.h"
#include "stealth/brains/ghost/snapshot.h"

enum { SITUATIONS = 1 << 14, FORTUNES = 1 << 10 };

// What the search keeps of a node.
typedef struct {
    Move move; // that led here
    Point at;
    Bill bill;
    int steps_left, guards_ahead;
    int fortune;   // a hash of the thief's health, stones and loot, and the guards ahead
    int kit;       // of his stones, smoke and darts
    int situation; // of those, his tile and the guards' moods
    int expansion; // its place among those expanded, once it is
    bool fills_plan, is_goal;
} RaidNode;

typedef struct {
    int node;
    Snapshot snapshot;
} Expansion;

// Search space, which afterwards holds the last search.
typedef struct {
    Foresight *foresight;
    Arena *arena;
    Itinerary itinerary;
    BestFirst search;
    RaidNode *nodes;
    Expansion *expansions;
    int expansion_count, most_expansions;
    int64_t last_node; // its owner sets this: a search gives up once the budget has spent it
    bool shuns_sight;  // likewise: no state counts in which the thief has been seen
    int situation_visits[SITUATIONS], fortune_visits[FORTUNES], kit_visits[FORTUNES];
    int goal; // the node that the plan leads to
} Raid;

Raid *stealth_open_raid(Foresight *foresight, Arena *arena);
// False, with the plan untouched, if it finds none.
bool stealth_plan_raid(Raid *raid, Plan *plan, const StealthState *game, Random dice);
// Whether there would still be one at the end of another plan.
bool stealth_could_raid_after(Raid *raid, const Plan *plan, const StealthState *game, Random dice);
// Plays the rest of a raid from the game as it stands. True if it goes as well as was planned.
bool stealth_raid_holds(Foresight *foresight, Plan *plan, const StealthState *game, Random dice);

#endif
