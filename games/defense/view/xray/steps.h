// What the x-rays record. A step's first value is an index: of a round of the flow field, an
// attempt, a wall of the schedule, a rehearsal, a threat or an offer. Each chapter starts at depth
// 0.
#ifndef DEFENSE_VIEW_XRAY_STEPS_H
#define DEFENSE_VIEW_XRAY_STEPS_H

#include "defense/view/view.h"

enum {
    STEP_ROUND = XRAY_FIRST_OWN,
    STEP_ATTEMPT,
    STEP_WALL,
    STEP_REHEARSAL,
    STEP_THREAT,
    STEP_OFFER,
    STEP_DECISION
};

typedef struct {
    int settled, waiting; // tiles: in this round, and on the frontier after it
    Cost least, most;     // of those settled
} FieldRound;

typedef struct {
    Creep creep;
    FlowField *field;
    FieldRound *rounds;
    // For each tile, the round that put it on the frontier and the one that settled it, counted
    // from 1; or 0 if none did.
    int32_t *reached_in, *settled_in;
} FieldRecord;

typedef struct {
    const Plan *plan;
    int64_t *scores;     // by step: of a whole maze, or of the one held after a variation
    int annealing_start; // an attempt
    Grid maze;           // of the step last drawn, with its field
    FlowField *field;
    int drawn_step;
} MazeRecord;

typedef struct {
    FieldRecord field;
    MazeRecord maze;
    Purchases purchases;
} DefenseXray;

static inline XrayStep shown_step(const Picture *picture) {
    return picture->scene->xray->steps[picture->scene->xray->shown];
}

static inline DefenseXray *records(const Picture *picture) {
    return picture->scene->xray->memory;
}

#endif
