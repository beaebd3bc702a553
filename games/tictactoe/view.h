// The play screen: what the keys do, and what is drawn.
#ifndef TICTACTOE_VIEW_H
#define TICTACTOE_VIEW_H

#include "tictactoe/brains.h"
#include "tictactoe/review.h"
#include "tictactoe/walk.h"

// The two searches that can be inspected.
enum { AGENT_TO_MOVE, AGENT_LAST_MOVE, AGENT_COUNT };

// The view's memory.
typedef struct {
    Walk walk;
    Marks walked; // the position that the walk started from
    Review review;
    TicTacToe reviewed; // the game that it is about
    Position position;  // working space
} Desk;

void tictactoe_open_view(const World *world, View *view);
Command tictactoe_interpret(const World *world, View *view, Input input);
void tictactoe_draw(Scene *scene);

// The thought about an agent's position, or NULL if no mind has had one.
const Thought *tictactoe_thought_of(const Scene *scene, int agent);
// The agent on show: once the game is over, only the last move is left.
int tictactoe_inspected(const Scene *scene);

#endif
