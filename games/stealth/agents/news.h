// How news reaches a guard: a sighting, a shout that passes one on, or a noise that draws him.
#ifndef STEALTH_AGENTS_NEWS_H
#define STEALTH_AGENTS_NEWS_H

#include "stealth/rules/state.h"

// In steps of walking.
enum { STEPS_LOUDNESS = 8, SQUEAK_LOUDNESS = 9, STONE_LOUDNESS = 10, SHOUT_LOUDNESS = 16 };
enum { ALARM_LOUDNESS = SOUND_MAX_LOUDNESS };

// How much a noise is worth to a guard. Each false alarm of a kind lowers the next by one.
typedef enum { IGNORE_IT, GLANCE_AT_IT, CHECK_BRIEFLY, CHECK_WELL } Interest;

// Makes him hostile, on news of where the thief was at some turn.
void stealth_learn_sighting(Actor actor, Point at, Direction heading, int turn);

// Lists those who would hear a sound, nearest first, leaving out rats. Returns how many.
int stealth_list_hearers(StealthState *game, Point source, int loudness,
                         Guard *hearers[MAX_GUARDS]);
// The nearest guard who is free goes to check, and sentries turn their heads. True if any heard.
bool stealth_make_noise(StealthState *game, Point at, Noise kind);
// In the noise that he has to check. Never IGNORE_IT.
Interest stealth_interest(const Guard *guard);
void stealth_dismiss_noise(Actor actor);

// In each of these, the one who tells must be hostile.
// The hearer learns where the thief was last seen, unless he has newer news.
void stealth_pass_sighting(const Guard *teller, Actor hearer);
// The same, and he answers.
void stealth_hear_call(const Guard *caller, Actor hearer);
// The same for all in earshot.
void stealth_shout(Actor actor, int loudness);

#endif
