// Makes a stage of a run: generates levels until the default brain wins one. The brain carries the
// least kit that a player could, so the stage depends only on the run's seed and settings.
#ifndef ENGINE_RUN_RUN_STAGE_H
#define ENGINE_RUN_RUN_STAGE_H

#include "engine/rehearsal.h"
#include "engine/run/run.h"

typedef enum {
    STAGE_UNTRIED,
    STAGE_ON_TRIAL,
    STAGE_READY,
    STAGE_IMPOSSIBLE, // the settings allow no level that the brain can win
} StageState;

// Start with the run and the stage, and the rest zeroed. It must not be moved after that.
typedef struct {
    Run run;
    int stage;
    StageState state;
    int drafts;   // that have been thrown away
    int rejected; // of them, because the brain failed
    int unfit;    // of them since then, because the game did not like them
    Level level;  // as generated
    Rehearsal trial;
} StageMaker;

// Goes on until the stage is ready or impossible; false if patience ran out first.
bool stage_maker_work(StageMaker *maker, Patience patience);
// The level that is ready, for a player with this kit. Its text is in the arena.
LevelSource stage_maker_source(const StageMaker *maker, const Kit *kit, Arena *arena);
void stage_maker_close(StageMaker *maker);

#endif
