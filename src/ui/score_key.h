// The settings in the name under which a level's scores are kept: "gallery --difficulty hard".
// Games that are the same challenge get the same name, however their options were typed.
#ifndef UI_SCORE_KEY_H
#define UI_SCORE_KEY_H

#include "engine/level/level_source.h"
#include "engine/progress.h"

#define SCORE_KEY_OPTION " --"

// Appends the source's options, less those that are neutral or only repeat the level's own values.
void score_key_add_settings(char key[PATH_MAX], const LevelSource *source);
// Whether a win under this key, which is a shipped level's, is a win of that level: it has no
// settings, or only choices that are no easier than the level's own.
bool score_key_is_no_easier(const Game *game, const char *key);
// The same for a win in a file of format 1, when any value of the game's main choice would do.
bool score_key_has_only_main_choice(const Game *game, const char *key);
// Copies each record of a shipped level whose key has needless settings to the key without them.
void score_key_gather(Progress *progress);

#endif
