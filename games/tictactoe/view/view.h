// What the play screen remembers, and whose search it shows.
#ifndef TICTACTOE_VIEW_VIEW_H
#define TICTACTOE_VIEW_VIEW_H

#include "engine/scene.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/brains/review.h"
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

#endif
