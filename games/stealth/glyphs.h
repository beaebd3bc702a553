// How everything looks.
#ifndef STEALTH_GLYPHS_H
#define STEALTH_GLYPHS_H

#include "stealth/state.h"

// The most important first. Guards are in the order of GuardKind.
enum {
    GLYPH_THIEF,
    GLYPH_LOOT,
    GLYPH_EXIT,
    GLYPH_RISKY_STEP,
    GLYPH_SEEN,
    GLYPH_GLIMPSED,
    GLYPH_BELIEF,
    GLYPH_LAST_SEEN,
    GLYPH_LOOKS,
    GLYPH_CHECKS,
    GLYPH_SEARCHES,
    GLYPH_WATCHES_EXIT,
    GLYPH_CHASES,
    GLYPH_ATTACKS,
    GLYPH_FLEES,
    GLYPH_COVERS,
    GLYPH_RELOADS,
    GLYPH_CALLS,
    GLYPH_REELS,
    GLYPH_BODY,
    GLYPH_GUARD,
    GLYPH_HIDDEN_THIEF = GLYPH_GUARD + GUARD_KINDS,
    GLYPH_DOOR,
    GLYPH_HIDEOUT,
    GLYPH_KNOWN_HIDEOUT,
    GLYPH_LOW_COVER,
    GLYPH_LAMP,
    GLYPH_BROKEN_LAMP,
    GLYPH_PLAN,
    GLYPH_PLAN_WAIT,
    GLYPH_TARGET,
    GLYPH_ROUTE,
    GLYPH_WAYPOINT,
    GLYPH_CORNER,
    GLYPH_AIM,
    GLYPH_NOISE,
    GLYPH_EARSHOT,
    GLYPH_MISSILE,
    GLYPH_IN_RANGE,
    GLYPH_LIGHT,
    GLYPH_FACING,
    GLYPH_SPEECH,
    GLYPH_WALL,
    GLYPH_COUNT,
};

extern const Glyph stealth_glyphs[GLYPH_COUNT + 1];

typedef struct {
    const char *name; // in a trace
    int glyph;        // beside his letter, whose colour it also gives
} DoingLook;

extern const Style stealth_mood_inks[];
extern const DoingLook stealth_doings[DOING_COUNT];

#endif
