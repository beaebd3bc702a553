// The games of a sim, numbered: one for every level, seed, variant, brain and rival.
#ifndef CLI_SIM_SCHEDULE_H
#define CLI_SIM_SCHEDULE_H

#include "cli/choice.h"

// A level, kept for the games that follow on it.
typedef struct {
    const LevelSource *source; // NULL while it holds none
    uint64_t seed;
    Level level;
} Venue;

typedef struct {
    const Options *options;
    const Choice *choice;
    int entrants; // on each level: every variant with every brain
    bool is_round_robin;
    int rivals;    // of each entrant: the other brains in a round robin, or else the level's own
    Venue *venues; // for each variant
} Schedule;

// One game to be played.
typedef struct {
    int level, entrant, variant;
    int rival; // an entrant too, in a round robin
    const LevelSource *source;
    const Brain *brain, *guest;
    uint64_t seed;
    int64_t pairing;    // tells it from the other games on its seed
    const char *record; // its game file, once that is written
} Bout;

// It lasts no longer than the choice.
Schedule schedule_open(Choice *choice, const Options *options);
void schedule_close(Schedule *schedule);
// The games on each seed.
int64_t schedule_count_pairings(const Schedule *schedule);
Bout schedule_bout(const Schedule *schedule, int64_t task);
// NULL if it is refused. It lasts until the next call.
const Level *schedule_find_level(Schedule *schedule, const Bout *bout);
// Several brains, over all the levels or with a bot among them.
bool schedule_is_grading(const Choice *choice);
// A brain that learns must meet its games one after another, in one process.
bool schedule_has_learner(Schedule *schedule);

#endif
