// What tells contestants apart, in a race or in sim: their levels, brains or settings.
#ifndef UI_PLAY_RACE_CONTRAST_H
#define UI_PLAY_RACE_CONTRAST_H

#include "engine/level/level_source.h"
#include "engine/match.h"

typedef struct {
    bool in_level, in_brain;
    bool in_setting[MAX_OVERRIDES]; // for each of a source's overrides
} Contrast;

// Safe to print.
typedef struct {
    char text[LEVEL_TEXT_BYTES];
} ContestantLabel;

// The sources must have the same keys in the same order. The brains are the caller's to compare.
Contrast contrast_of_sources(const LevelSource *first, const LevelSource *second);
// Such as "quarry, dispatch flood"; the brain's name if nothing differs.
ContestantLabel contrast_label(const Contrast *contrast, const LevelSource *source,
                               const Brain *brain);
// Whether a player could tell the two games apart, other than by reading the settings that differ.
bool contrast_shows(const Contrast *contrast, const LevelSource *source, const Match *first,
                    const Match *second);

#endif
