// The cave, and the jobs that are posted in it.
#ifndef LEMMINGS_VIEW_SCENERY_H
#define LEMMINGS_VIEW_SCENERY_H

#include "engine/picture/board.h"
#include "lemmings/rules/future.h"

// The level says where the grass grew.
void scenery_paint_cave(Board *board, const Cave *cave, const Level *level);
// What is left to dig or build.
void scenery_paint_ghost(Board *board, const Cave *cave, Ghost ghost);
// Where a future's lemmings march, and where any die who are alive at present.
void scenery_paint_fates(Board *board, const LemmingsState *present, const Future *future);

// The job's number, as it is on the board.
Tag scenery_job_tag(const Job *job, int number);
void scenery_paint_job(Board *board, Point at, const Tag *tag);
// "build→"
Tag scenery_job_word(const Job *job);

static inline Ghost ghost_of(const Job *job) {
    return (Ghost){job->skill, body_at(job->at, job->facing, 0)};
}

#endif
