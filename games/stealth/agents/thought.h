// One turn of one guard's thinking, and the record that it leaves for whoever wants to show it. The
// rules never read that record again.
#ifndef STEALTH_AGENTS_THOUGHT_H
#define STEALTH_AGENTS_THOUGHT_H

#include "stealth/agents/guard.h"

// Why a steering guard aimed where he did.
typedef enum {
    URGE_STRAIGHT, // at the thief, as his rule says
    URGE_POUNCE,   // at the thief, who is close
    URGE_NO_ANGLE, // at the thief, for want of anywhere else to come at him from
    URGE_HEAD_OFF,
    URGE_FLANK,
    URGE_PINCER,
    URGE_BOLD, // at the thief, who is too far off to be shy of
    URGE_SHY,
    URGE_POST,
    URGE_EVADE,
    URGE_FLOCK,
    URGE_COUNT,
} Urge;

typedef struct {
    Urge urge;
    Footing footing;
    Point aim;
    Direction step; // NO_DIRECTION if none was any good
    bool erred;
    Pulls pulls; // of URGE_FLOCK
} Steer;

enum { NO_GOAL = -1 };

// What one chooser weighed. Only its own method's part is filled in.
typedef struct {
    int node;
    int choice; // or CHOICE_NONE, or CHOICE_DONE
    int ticks;  // that he had been at the last one

    int32_t inputs[MEASURE_COUNT], scores[MAX_CHOICES];

    MachineTrace trace;

    Facts facts;
    uint32_t wanted, hopeless; // a bit for each goal that was unmet, and each that had no plan
    int goal, length;
    int32_t plan[MAX_CHOICES];
} Weighing;

enum { MOST_STEERS = 4, NO_DEED = -1 };

typedef struct {
    const Guard *guard;
    int deed;   // the node of the action that mattered most, or NO_DEED
    Point mark; // where it acted or was bound for
    BehaviourStatus outcome;
    Steer steers[MOST_STEERS];
    int steer_count;
    Weighing weighings[MAX_CHOOSERS];
    int weighing_count;
} Thought;

#endif
