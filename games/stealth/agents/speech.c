#include "stealth/agents/speech.h"

#include <stdio.h>

static const struct {
    const char *words, *dog;
} lines[LINE_COUNT] = {
    [LINE_GLIMPSE] = {"Who's there?", "Grr?"},
    [LINE_HEARD] = {"What was that?", "Wuf?"},
    [LINE_HEARD_STEPS] = {"Footsteps?", "Wuf?"},
    [LINE_HEARD_AGAIN] = {"Again?", "Wuf?"},
    [LINE_NOT_FOOLED] = {"Not this time.", NULL},
    [LINE_ONLY_A_STONE] = {"Only a stone.", "Snff."},
    [LINE_ONLY_A_RAT] = {"Just a rat.", "Snff."},
    [LINE_NOTHING] = {"Must be the wind.", "Snff."},
    [LINE_SPOTTED] = {"Stop, thief!", "Woof!"},
    [LINE_COMING] = {"Coming!", "Woof!"},
    [LINE_KEEP_WATCH] = {"I'll keep watch!", NULL},
    [LINE_LOST_HIM] = {"Where is he?", NULL},
    [LINE_TAKE_EXIT] = {"I'll take the exit!", NULL},
    [LINE_OLD_HIDEOUT] = {"He hid here before.", NULL},
    [LINE_FOUND_HIDING] = {"Out you come!", "Woof!"},
    [LINE_GIVE_UP] = {"He's long gone.", "Whine."},
    [LINE_BODY] = {"Man down! Alarm!", "Awooo!"},
    [LINE_HURT] = {"Ow! My head!", "Yelp!"},
    [LINE_HELP] = {"To me! To me!", NULL},
    [LINE_RELOAD] = {"Reloading!", NULL},
    [LINE_SQUEAK] = {"Eek!", NULL},
};

static bool barks(const Guard *guard) {
    return guard_traits(guard)->animal && !guard_traits(guard)->vermin;
}

void stealth_say(Actor actor, Line line) {
    Guard *guard = actor.guard;
    if (barks(guard) && !lines[line].dog)
        return;
    guard->voice.line = (int32_t)line;
    guard->voice.turn = actor.game->heist->turn;
    guard->voice.direction =
        line == LINE_LOST_HIM ? guard->knows.values[FACT_HEADING] : NO_DIRECTION;
}

bool stealth_quote(const StealthState *game, const Guard *guard, int turns,
                   char words[LINE_BYTES]) {
    if (game->heist->turn - guard->voice.turn > turns || guard->health <= 0)
        return false;
    if (guard->voice.direction != NO_DIRECTION)
        snprintf(words, LINE_BYTES, "He went %s!", direction_names[guard->voice.direction]);
    else
        snprintf(words, LINE_BYTES, "%s",
                 barks(guard) ? lines[guard->voice.line].dog : lines[guard->voice.line].words);
    return true;
}
