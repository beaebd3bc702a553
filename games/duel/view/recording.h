// The x-ray's record: the brain decides again with the same dice, and every position that it judges
// is kept.
#ifndef DUEL_VIEW_RECORDING_H
#define DUEL_VIEW_RECORDING_H

#include "duel/brains/mind.h"
#include "engine/scene.h"

// A step's values are the index of its moment, the moves of its line so far, and its flood's steps.
enum {
    DUEL_STEP_MOVE = XRAY_FIRST_OWN, // on the way down a playout
    DUEL_STEP_FLOOD,                 // on the way to a count of territory
    DUEL_STEP_JUDGE,
    DUEL_STEP_CHOICE,
};

typedef struct {
    DuelLine line;
    DuelGlimpse glimpse;
    DuelThought thought; // as it stood
} DuelMoment;

typedef struct {
    DuelMoment *moments;
    int count;
} DuelRecording;

const char *duel_xray(const Scene *scene, Xray *xray);

#endif
