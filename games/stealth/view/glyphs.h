// How everything looks.
#ifndef STEALTH_VIEW_GLYPHS_H
#define STEALTH_VIEW_GLYPHS_H

#include "engine/picture/effect.h"
#include "stealth/rules/state.h"

// The most important first.
enum {
    GLYPH_PLAN,
    GLYPH_ROUTE,
    GLYPH_HAZARD,
    GLYPH_SEEN,
    GLYPH_GLIMPSED,
    GLYPH_REACHED,
    GLYPH_TRIED,
    GLYPH_BELIEF,
    GLYPH_AIM,
    GLYPH_THIEF,
    GLYPH_HIDDEN_THIEF,
    GLYPH_WATCHMAN,
    GLYPH_ARCHER,
    GLYPH_CAPTAIN,
    GLYPH_DOG,
    GLYPH_SENTRY,
    GLYPH_RAT,
    GLYPH_BODY,
    GLYPH_SLEEPER,
    GLYPH_SMOKE,
    GLYPH_FOG,
    GLYPH_LOOT,
    GLYPH_EXIT,
    GLYPH_HIDEOUT,
    GLYPH_KNOWN_HIDEOUT,
    GLYPH_LOW_COVER,
    GLYPH_DOOR,
    GLYPH_LAMP,
    GLYPH_LIGHT,
    GLYPH_BROKEN_LAMP,
    GLYPH_BELL,
    GLYPH_RACK,
    GLYPH_SPOILED,
    GLYPH_EARSHOT,
    GLYPH_IN_RANGE,
    GLYPH_CORNER,
    GLYPH_PULL,
    GLYPH_CHOICE,
    GLYPH_LAST_SEEN,
    GLYPH_NOISE,
    GLYPH_TARGET,
    GLYPH_WAYPOINT,
    GLYPH_NOTE,
    GLYPH_SPEECH,
    GLYPH_MISSILE,
    GLYPH_BLOW,
    GLYPH_STARS,
    GLYPH_ALARM,
    GLYPH_GAIN,
    GLYPH_WALL,
    GLYPH_COUNT,
};

extern const Glyph stealth_glyphs[GLYPH_COUNT + 1];
extern const Effect stealth_effects[HAPPENING_KINDS];
extern const Style stealth_mood_inks[];

static inline Tag stealth_tag(int glyph) {
    return tag_of(&stealth_glyphs[glyph]);
}

// "W2": his kind, and his place among the level's `guard` lines, in the colour of a mood.
Tag stealth_tag_in_mood(const StealthState *game, int index, Mood mood);
Tag stealth_guard_tag(const StealthState *game, int index);
// The loot or, once that is all taken, the exit.
Tag stealth_goal_tag(const StealthState *game);

#endif
