// What guards say. A line comes from what its speaker knows, and by itself changes nothing.
#ifndef STEALTH_AGENTS_SPEECH_H
#define STEALTH_AGENTS_SPEECH_H

#include "stealth/rules/state.h"

enum { LINE_BYTES = 4 * SPEECH_COLUMNS + 16 };

// Nothing happens if his kind has no words for the occasion.
void stealth_say(Actor actor, Line line);
// The same for any words, `delay` turns from now.
void stealth_utter(Actor actor, Utterance utterance, int delay);
// Writes what he has said within the last few turns; false if nothing.
bool stealth_quote(const StealthState *game, const Guard *guard, int turns, char words[LINE_BYTES]);

#endif
