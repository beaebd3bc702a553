// What the play screen remembers, and whose search it shows.
#ifndef TICTACTOE_VIEW_VIEW_H
#define TICTACTOE_VIEW_VIEW_H

#include "engine/scene.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/brains/review.h"
#include "tictactoe/view/portrait.h"
#include "tictactoe/view/walk.h"

// The two searches that can be inspected.
enum { AGENT_TO_MOVE, AGENT_LAST_MOVE, AGENT_COUNT };

// The view's memory.
typedef struct {
    Walk walk;
    Marks walked; // the position that the walk started from
    Review review;
    TictactoeState reviewed; // the game that it is about
    Position position;       // working space
} TictactoeView;

void tictactoe_open_view(const World *world, View *view);
Point tictactoe_focus(const Scene *scene);

// The thought about an agent's position, or NULL if no mind has had one.
const TictactoeMind *tictactoe_thought_of(const Scene *scene, int agent);
// The agent on show: once the game is over, only the last move is left.
int tictactoe_inspected(const Scene *scene);
bool tictactoe_is_brains_turn(const Scene *scene);
// Whether a brain's knowledge may be shown: it is playing, or the person has asked for help.
bool tictactoe_is_frank(const Scene *scene);

// NULL for a brain that searches a tree.
const Portrait *tictactoe_portrait_of(const TictactoeMind *thought);
// The learner's beads are no help to its opponent, so they are always on show.
bool tictactoe_has_panel(const World *world);

#endif
