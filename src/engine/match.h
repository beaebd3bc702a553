// A world with someone in each seat: the one path by which `sim`, the screen and tests play a game.
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/mind.h"
#include "engine/timeline.h"

typedef struct {
    World world;
    const Brain *autopilot; // stands in for a person, and advises them
    const Brain *guest;     // optional: takes the second seat, whoever the game would put there
    // For each seat, the brain that the game puts there, or else the autopilot. The first seat's
    // is always open; the others open when they first move.
    Mind minds[MOST_SEATS];
    uint64_t seed;
    const Learning *learning; // optional: lent to every mind; see lore.h
    int64_t excused_until;  // the tick until which a stall is a person's doing, not the autopilot's
    int64_t interrupted_at; // the tick at which a person last acted
    Timeline *timeline;     // optional: where changes are recorded
    const Brain *lost_mind; // the autopilot of a game file, until it has thought its moves over
    Stint lost_plan;        // its last stint, until the game moves on
    // Optional: called now and then during a long search, which it may cancel; see budget.h.
    bool (*keep_going)(void *context);
    void *context;
    // Optional: told what the autopilot does. A tick that it lets pass, or wastes, is a wait of
    // one.
    void (*overhear)(void *listener, Command command);
    void *listener;
} Match;

void match_open(Match *match, const Level *level, const Brain *autopilot, uint64_t seed);
void match_close(Match *match);
// Tells them the result, and ends their programs. Closing does this too.
void match_dismiss_bots(Match *match);
void match_set_brain(Match *match, const Brain *autopilot);
void match_lend(Match *match, const Learning *learning);
// The mind of that brain in that seat, which is opened in place of any other.
Mind *match_seat(Match *match, int seat, const Brain *brain);

// The first seat that moves now and is a person's; with none, the first seat.
int match_persons_seat(const Match *match);
// Whether every seat that moves now has a brain of the game's.
bool match_is_rivals_turn(const Match *match);

// A person's command: NULL if carried out, or why not.
const char *match_command(Match *match, Command command);
// A command or a tick from a record, with no brain asked. NULL, or why it was refused.
const char *match_repeat(Match *match, Event event);
// In a game of turns, the tick that follows a person's command. No brain acts in it.
void match_end_turn(Match *match);
// Lets the mind of every seat that moves now choose, without acting. False if cancelled.
bool match_think(Match *match);
// One tick, in which the game's brains act, and the autopilot too if it is on. All of them choose
// before any acts. False if a search was cancelled, and then the tick has not passed.
bool match_tick(Match *match, bool autopilot);
// Call after the timeline has moved the world. A bot that had forfeited gets another chance.
void match_interrupt(Match *match);

// The mind of a bot that has forfeited, or NULL.
const Mind *match_forfeiter(const Match *match);
// The world's, unless a bot has forfeited.
Outcome match_outcome(const Match *match);
// The game cannot go on, even with a person in the autopilot's place.
bool match_is_over(const Match *match);
// Over, stalled or forfeited.
bool match_is_finished(const Match *match);
// The autopilot plays a tick. False if the match is finished, has reached `last_tick` or is
// cancelled.
bool match_advance(Match *match, int64_t last_tick);
// Advances for as long as it can.
void match_run(Match *match, int64_t last_tick);
// For the first seat: "won", "lost", "draw" or "forfeit"; "timeout" if not over.
const char *match_result(const Match *match);

// An outcome is the first seat's; this is how it looks from either.
static inline Outcome outcome_for_seat(Outcome outcome, int seat) {
    if (seat == 0 || (outcome != OUTCOME_WON && outcome != OUTCOME_LOST))
        return outcome;
    return outcome == OUTCOME_WON ? OUTCOME_LOST : OUTCOME_WON;
}

#endif
