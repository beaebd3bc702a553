// What a heist is worth: its score, part by part, and its medals.
#ifndef STEALTH_RULES_SCORE_H
#define STEALTH_RULES_SCORE_H

#include "stealth/rules/state.h"

enum { LOOT_SCORE = 100 };

void stealth_keep_score(StealthState *game);
void stealth_explain_score(const World *world, ScoreSheet *sheet);
bool stealth_went_unseen(const World *world);
bool stealth_felled_nobody(const World *world);
int64_t stealth_turns_taken(const World *world);
int stealth_scoring_edition(const Level *level);

#endif
