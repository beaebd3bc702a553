// How a lemming moves when left alone. The rules, the dispatcher's floods and every preview all
// use this one step, so a route is never something that a lemming cannot really walk.
#ifndef LEMMINGS_RULES_MARCH_H
#define LEMMINGS_RULES_MARCH_H

#include "lemmings/rules/cave.h"

enum { SAFE_FALL = 5 };
enum { FACING_LEFT = -1, FACING_RIGHT = 1 };
enum { TALENT_CLIMB = 1, TALENT_FLOAT = 2, TALENT_MIXES = 4 };

typedef enum {
    FATE_ALIVE,
    FATE_HOME,
    FATE_SPLAT,
    FATE_DROWNED,
    FATE_TRAPPED,
    FATE_LOST,
    FATE_BOMBED,
    FATE_COUNT,
} Fate;

typedef struct {
    int16_t x, y;
    int8_t facing;
    uint8_t talents;
    bool clinging;  // to the wall that it faces
    uint8_t fallen; // tiles so far; stays 0 for a floater
} Body;

static inline Body body_at(Point at, int facing, int talents) {
    return (Body){(int16_t)at.x, (int16_t)at.y, (int8_t)facing, (uint8_t)talents};
}

static inline Point body_point(Body body) {
    return (Point){body.x, body.y};
}

static inline Body body_moved(Body body, int right, int down) {
    body.x = (int16_t)(body.x + right);
    body.y = (int16_t)(body.y + down);
    return body;
}

static inline Body body_facing(Body body, int facing) {
    body.facing = (int8_t)facing;
    return body;
}

static inline bool body_stands(const Cave *cave, Body body) {
    return !body.clinging && cave_is_solid(cave, body.x, body.y + 1);
}

static inline bool body_falls(const Cave *cave, Body body) {
    return !body.clinging && !cave_is_solid(cave, body.x, body.y + 1);
}

static inline Body march_on_wall(const Cave *cave, Body body) {
    int wall = body.x + body.facing, above = body.y - 1;
    body.clinging = false;
    if (!cave_is_solid(cave, wall, body.y))
        return body;
    if (cave_is_solid(cave, body.x, above) || cave_has_blocker(cave, wall, above))
        return body_facing(body, -body.facing);
    body.clinging = cave_is_solid(cave, wall, above);
    return body_moved(body, body.clinging ? 0 : body.facing, -1);
}

static inline Body march_on_foot(const Cave *cave, Body body) {
    int ahead = body.x + body.facing, down = 0;
    body.fallen = 0;
    if (cave_is_solid(cave, ahead, body.y)) {
        if (cave_is_solid(cave, body.x, body.y - 1))
            return body_facing(body, -body.facing);
        if (cave_is_solid(cave, ahead, body.y - 1)) {
            body.clinging = body.talents & TALENT_CLIMB;
            return body.clinging ? body_moved(body, 0, -1) : body_facing(body, -body.facing);
        }
        down = -1;
    } else if (!cave_is_solid(cave, ahead, body.y + 1) && cave_is_solid(cave, ahead, body.y + 2)) {
        down = cave_is_harmless(cave, ahead, body.y);
    }
    if (cave_has_blocker(cave, ahead, body.y + down))
        return body_facing(body, -body.facing);
    return body_moved(body, body.facing, down);
}

// One tick: a step, a turn, or a tile of falling or climbing.
static inline Body march_step(const Cave *cave, Body body) {
    if (body.clinging)
        return march_on_wall(cave, body);
    if (body_stands(cave, body))
        return march_on_foot(cave, body);
    if (!(body.talents & TALENT_FLOAT) && body.fallen <= SAFE_FALL)
        body.fallen++;
    return body_moved(body, 0, 1);
}

// What becomes of a marcher that has just moved here.
static inline Fate march_fate(const Cave *cave, Body body) {
    if (body.fallen > SAFE_FALL && body_stands(cave, body) &&
        cave_is_harmless(cave, body.x, body.y))
        return FATE_SPLAT;
    switch (cave_ground(cave, body.x, body.y)) {
    case GROUND_EXIT: return FATE_HOME;
    case GROUND_WATER: return FATE_DROWNED;
    case GROUND_TRAP: return FATE_TRAPPED;
    case GROUND_VOID: return FATE_LOST;
    default: return FATE_ALIVE;
    }
}

static inline bool fate_is_death(Fate fate) {
    return fate != FATE_ALIVE && fate != FATE_HOME;
}

// Where a fall from here ends: on the ground, or in something deadly.
static inline Body march_landing(const Cave *cave, Body body) {
    body.clinging = false;
    while (cave_is_harmless(cave, body.x, body.y) && !body_stands(cave, body))
        body = march_step(cave, body);
    return body;
}

// Dead, or falling to its death.
static inline bool march_is_doomed(const Cave *cave, Body body) {
    return fate_is_death(march_fate(cave, body.clinging ? body : march_landing(cave, body)));
}

#endif
