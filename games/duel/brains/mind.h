// What the brains share. Each thinks on a copy of the field, which has nobody's waiting turns, and
// carries nothing from one move to the next.
#ifndef DUEL_BRAINS_MIND_H
#define DUEL_BRAINS_MIND_H

#include "ai/mcts.h"
#include "ai/transposition.h"
#include "duel/brains/survey.h"
#include "duel/brains/thought.h"
#include "duel/rules/state.h"
#include "engine/mind.h"

typedef struct DuelMind DuelMind;

// A position that a brain has just judged, which is how its field stands.
typedef struct {
    int score;
    int planned; // the moves of a playout that came from the tree
    int depth;   // of the search that is under way
    Guess guess; // whether the master's score is only a bound
} DuelGlimpse;

struct DuelMind {
    int seat;
    int effort; // the nodes that a search may spend on a move
    DuelField field;
    DuelPosition root;
    DuelThought thought;

    Random *dice;
    Budget *budget;
    DuelSurvey survey;
    Mcts tree;
    TranspositionTable table;
    int32_t (*history)[MOST_SEATS][FOUR_WAYS]; // for each tile, how often a way from it was good

    void (*watch)(void *watcher, const DuelMind *mind, DuelGlimpse glimpse); // optional
    void *watcher;
};

void *duel_open_mind(Mind *mind, const World *world);
// `think` fills in the thought. It is called only if there are two ways or more.
Command duel_decide(Mind *mind, const World *world, void (*think)(DuelMind *mind));

// A round, given the mind's own move first.
void duel_mind_play(DuelMind *mind, Direction own, Direction other);
// A seat's open ways; or, with none, straight on.
Directions duel_mind_ways(const DuelMind *mind, int seat);
// These two spend what they cost from the budget.
void duel_mind_survey(DuelMind *mind);
int duel_mind_longest_walk(DuelMind *mind, int seat, const TileSet *region);
// The moves from the root to where the field stands.
DuelLine duel_mind_line(const DuelMind *mind);
// Takes the open way with the highest score, and draws lots among equals.
void duel_mind_take_best(DuelMind *mind, const int scores[FOUR_WAYS]);

static inline void duel_mind_show(DuelMind *mind, DuelGlimpse glimpse) {
    mind->thought.tries++;
    if (mind->watch)
        mind->watch(mind->watcher, mind, glimpse);
}

#endif
