// The rules: two players take turns to place a mark, and k in a row wins.
#ifndef TICTACTOE_RULES_STATE_H
#define TICTACTOE_RULES_STATE_H

#include "engine/world.h"
#include "tictactoe/level/format.h"

enum { POINTS_FOR_A_DRAW = 1, POINTS_FOR_A_WIN = 2 }; // and for a win, one for each empty tile

typedef struct {
    Marks marks;
    int move_count;            // since the level began
    int16_t moves[MOST_TILES]; // their tiles, in order
    uint8_t side;              // the Mark of the player's seat
    uint8_t opponent;          // the Player in the other seat
    bool placed;               // a mark has been placed, and its tick has not yet passed
} TictactoeState;

void *tictactoe_open(World *world);
// NO_TILE before the first move.
Tile tictactoe_last_move(const TictactoeState *state);
// MARK_NONE unless somebody has k in a row.
Mark tictactoe_winner(const TictactoeState *state);
// The board as it was after so many moves.
Marks tictactoe_marks_after(const TictactoeState *state, int move_count);
// In a puzzle, the moves that the player may still make; otherwise -1.
int tictactoe_moves_left(const World *world);
bool tictactoe_draw_will_do(const World *world);

#endif
