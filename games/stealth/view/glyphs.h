// How everything looks.
#ifndef STEALTH_VIEW_GLYPHS_H
#define STEALTH_VIEW_GLYPHS_H

#include "engine/canvas.h"
#include "stealth/agents/guard.h"

// The most important first.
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
    GLYPH_WATCHMAN,
    GLYPH_ARCHER,
    GLYPH_DOG,
    GLYPH_SENTRY,
    GLYPH_RAT,
    GLYPH_HIDDEN_THIEF,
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
extern const Style stealth_mood_inks[];
extern const int stealth_kind_glyphs[GUARD_KINDS];
// The mark beside a guard's letter, whose colour it also gives.
extern const int stealth_doing_glyphs[DOING_COUNT];

#endif
