// What the autopilots remember from one choice to the next.
#ifndef DEFENSE_BRAINS_MIND_H
#define DEFENSE_BRAINS_MIND_H

#include "defense/brains/purchases.h"
#include "engine/mind.h"

// Why the last choice was what it was.
typedef enum {
    MOTIVE_NONE,
    MOTIVE_PLANNING,
    MOTIVE_REHEARSING,
    MOTIVE_BUYING,
    MOTIVE_SAVING,
    MOTIVE_BLOCKED, // by creeps on or behind the site
    MOTIVE_SWAPPING,
    MOTIVE_CLEARING,  // a tower that the plan has no place for
    MOTIVE_SALVAGING, // a gun with nothing left to hit
    MOTIVE_CALLING,
} Motive;

// The idle brain has none.
typedef struct {
    Plan plan; // stays empty for a brain that never mazes
    Purchases purchases;
    Survey *survey; // scratch
    Review review;
    const Layout *standard; // from which waves out of sight are guessed
    Motive motive;
    Offer wanted;     // what the motive is about
    int wanted_place; // among the offers: past the first only while better ones are held up
    // What the offers were listed for. While these hold, a choice costs next to nothing.
    struct Outlook {
        int map_version, first_wave, next_wave, end_of_waves;
    } outlook;
} DefenseMind;

void *defense_open_mind(Mind *mind, const World *world);

// In the middle of a choice, and not yet shopping.
static inline bool defense_is_deliberating(const DefenseMind *builder) {
    return builder->motive == MOTIVE_PLANNING || builder->motive == MOTIVE_REHEARSING;
}

#endif
