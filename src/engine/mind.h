// A brain is a way of choosing commands; a mind is one brain at work in one seat of one game.
#ifndef ENGINE_MIND_H
#define ENGINE_MIND_H

#include "core/budget.h"
#include "engine/bot/bot.h"

typedef struct Learning Learning;

// When a brain first chose after it was last interrupted, and its dice before that.
typedef struct {
    const Brain *brain; // NULL if there is no such stint
    int64_t tick;
    Random dice;
} Stint;

struct Mind {
    const Brain *brain;
    int seat;
    void *memory; // from the game's `open_mind`, in the two arenas
    // Whatever one choice leaves for the next. A cancelled search never happened: these bytes are
    // put back as they were, and so are the dice. Allocate from it only in `open_mind`.
    Arena plans;
    // Search space, which is too large to put back. What it holds must not sway a later choice.
    Arena scratch;
    Random random;            // the brain's own dice
    const Learning *learning; // what a brain with a lore knows from earlier games; may be NULL
    Budget budget;
    // The world is not where the last choice would have led, so any plan is void. Set for the
    // first choice, and after a rewind, a player's move, a refusal or unfollowed advice.
    bool interrupted;
    bool thinking; // inside `choose`
    bool decided;  // `intent` is its choice for the world as it stands
    Command intent;
    const char *refusal;              // why its last command was not carried out, or NULL
    int refusals;                     // in a row
    int searches, searches_cut_short; // those that had a limit, and those that it stopped

    Bot *bot;         // if the brain is a program
    Mind *understudy; // a bot's: the game's weakest brain, never asked, for the game to draw

    Random random_before; // the choice; a choice that is not acted on uses no dice
    unsigned char *plans_before;
    Stint stint;
};

Random mind_first_dice(int seat, uint64_t seed);
void mind_open(Mind *mind, const Brain *brain, int seat, const World *world, uint64_t seed);
void mind_close(Mind *mind);
// Makes sure of an intent. False if the search was cancelled.
bool mind_decide(Mind *mind, const World *world);
// Hands over the intent to be carried out. A long wait is handed over a tick at a time.
Command mind_commit(Mind *mind);
// Tells it whether its command was carried out: NULL, or why not.
void mind_hear_verdict(Mind *mind, const char *refusal);
void mind_interrupt(Mind *mind);
// Interrupts it too.
void mind_give_dice(Mind *mind, Random dice);

// For `check`. A brain needs this only for a limit that is not the budget's own.
static inline void mind_count_search(Mind *mind, bool was_cut_short) {
    mind->searches++;
    mind->searches_cut_short += was_cut_short;
}

static inline bool mind_has_forfeited(const Mind *mind) {
    return mind->bot && mind->bot->cause[0];
}

// The `choose` of an idle brain, against which a game measures its others.
Command mind_do_nothing(Mind *mind, const World *world);

#endif
