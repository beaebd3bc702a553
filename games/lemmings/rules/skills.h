// The eight skills, and what each stroke of work does to the ground.
#ifndef LEMMINGS_RULES_SKILLS_H
#define LEMMINGS_RULES_SKILLS_H

#include "lemmings/level/format.h"
#include "lemmings/rules/march.h"

typedef enum {
    SKILL_CLIMB,
    SKILL_FLOAT,
    SKILL_BOMB,
    SKILL_BLOCK,
    SKILL_BUILD,
    SKILL_BASH,
    SKILL_MINE,
    SKILL_DIG,
    SKILL_COUNT,
    SKILL_GEM = SKILL_COUNT, // collecting one is a job too, but takes nothing from stock
} Skill;

enum { STAIR_BRICKS = 4, STROKE_MAX_TILES = 9 };

typedef struct {
    const char *name;
    const char *doing;
    int setting; // that gives its stock
    int stroke_ticks;
    int talent;    // what it teaches for life, in no time; 0 for real work
    bool directed; // the way that the worker faces matters
    bool tunnels;
} SkillFacts;

extern const SkillFacts lemmings_skills[SKILL_COUNT + 1];

typedef struct {
    Point tiles[STROKE_MAX_TILES]; // a builder fills these; anyone else empties them
    int count;
    Body after;
} Stroke;

// The stroke that follows `done` others; false if there is no more to do. No stroke looks at what
// the earlier ones changed, so a whole job can be foreseen without touching the cave.
bool skill_stroke(const Cave *cave, Skill skill, Body body, int done, Stroke *stroke);
void skill_carve(Cave *cave, Skill skill, const Stroke *stroke);

// A job foreseen stroke by stroke:
//     for (Ghost ghost = {skill, body}; skill_ghost_advance(cave, &ghost);)
typedef struct {
    Skill skill;
    Body body; // after the latest stroke
    int strokes;
    Stroke stroke;
} Ghost;

bool skill_ghost_advance(const Cave *cave, Ghost *ghost);

#endif
