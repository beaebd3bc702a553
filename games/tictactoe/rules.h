// The rules: two players take turns to place a mark, and k in a row wins.
#ifndef TICTACTOE_RULES_H
#define TICTACTOE_RULES_H

#include "engine/game.h"
#include "tictactoe/marks.h"

enum { SETTING_K, SETTING_SIDE, SETTING_OPPONENT, SETTING_WITHIN };

// A place has its tile in `at`; the others have a Mark or a Player in `value`.
enum { ACTION_PLACE = 1, ACTION_OPPONENT, ACTION_SIDE };

// Who may sit in a seat: the brains in the order of their table, and then a person.
typedef enum {
    PLAYER_RANDOM,
    PLAYER_EASY,
    PLAYER_MINIMAX,
    PLAYER_ALPHABETA,
    PLAYER_MASTER,
    PLAYER_HUMAN,
    PLAYER_COUNT,
} Player;

typedef struct {
    Marks marks;
    int move_count;            // since the level began
    int16_t moves[MOST_TILES]; // their tiles, in order
    uint8_t side;              // the Mark of the player's seat
    uint8_t opponent;          // the Player in the other seat
    bool placed;               // a mark has been placed, and its tick has not yet passed
} TicTacToe;

extern const Game tictactoe_game;

void *tictactoe_open(World *world);
const char *tictactoe_apply(World *world, Command command);
void tictactoe_step(World *world);
const char *tictactoe_audit(const World *world);

// NO_TILE before the first move.
Tile tictactoe_last_move(const TicTacToe *game);
// MARK_NONE unless somebody has k in a row.
Mark tictactoe_winner(const TicTacToe *game);
// The board as it was after so many moves.
Marks tictactoe_marks_after(const TicTacToe *game, int move_count);
// In a puzzle, the moves that the player may still make; otherwise -1.
int tictactoe_moves_left(const World *world);

#endif
