#include "stealth/agents/speech.h"

#include <stdio.h>
#include <string.h>

static const char *words_of(const StealthState *game, Utterance utterance) {
    const Kind *kind = &game->kinds.kinds[utterance.kind];
    switch (utterance.source) {
    case SAID_BY_NODE: return kind->meanings[utterance.index].deed.text;
    case SAID_IN_TALK: return kind->talks[utterance.index].line;
    case SAID_IN_REPLY: return kind->talks[utterance.index].reply;
    default: return kind->lines[utterance.index];
    }
}

void stealth_utter(Actor actor, Utterance utterance, int delay) {
    Guard *guard = actor.guard;
    if (!words_of(actor.game, utterance))
        return;
    guard->voice.said = utterance;
    guard->voice.turn = actor.game->heist->turn + delay;
    guard->voice.direction =
        guard_knows(guard, FACT_HEADING) ? guard->knows.values[FACT_HEADING] : NO_DIRECTION;
}

void stealth_say(Actor actor, Line line) {
    stealth_utter(actor, (Utterance){SAID_ON_OCCASION, actor.guard->kind, (int32_t)line}, 0);
}

bool stealth_quote(const StealthState *game, const Guard *guard, int turns,
                   char words[LINE_BYTES]) {
    static const char blank[] = "{way}";
    const Voice *voice = &guard->voice;
    int age = game->heist->turn - voice->turn;
    if (age < 0 || age > turns || guard->health <= 0 || guard->asleep)
        return false;
    const char *text = words_of(game, voice->said), *way = strstr(text, blank);
    if (way)
        snprintf(words, LINE_BYTES, "%.*s%s%s", (int)(way - text), text,
                 voice->direction == NO_DIRECTION ? "away" : direction_names[voice->direction],
                 way + strlen(blank));
    else
        snprintf(words, LINE_BYTES, "%s", text);
    return words[0] != '\0';
}
