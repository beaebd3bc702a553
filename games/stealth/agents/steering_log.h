// What one animal's steering did in a turn, for whoever wants to show it. The rules never read it.
#ifndef STEALTH_AGENTS_STEERING_LOG_H
#define STEALTH_AGENTS_STEERING_LOG_H

#include "ai/steering.h"
#include "stealth/agents/guard.h"

// Why it aimed where it did.
typedef enum {
    URGE_LEAD,     // at the thief, as the pack's leader
    URGE_POUNCE,   // at the thief, who is close
    URGE_NO_ANGLE, // at the thief, for want of anywhere else to come at him from
    URGE_HEAD_OFF,
    URGE_FLANK,
    URGE_ERRATIC,
    URGE_EVADE,
    URGE_FLOCK,
    URGE_COUNT,
} Urge;

typedef struct {
    Urge urge;
    Footing footing;
    Point aim;
    Direction step; // NO_DIRECTION if none was any good
    Pulls pulls;    // of URGE_FLOCK
} Steer;

enum { MOST_STEERS = 4 };

typedef struct {
    const Guard *animal;
    Steer steers[MOST_STEERS];
    int count;
} SteeringLog;

// Does nothing without a log, or with another animal's.
static inline void steering_log_add(SteeringLog *log, const Guard *animal, Steer steer) {
    if (log && log->animal == animal && log->count < MOST_STEERS)
        log->steers[log->count++] = steer;
}

#endif
