// What a level file says: its settings, and the marks on its map.
#ifndef TICTACTOE_LEVEL_FORMAT_H
#define TICTACTOE_LEVEL_FORMAT_H

#include "engine/level/level.h"
#include "tictactoe/rules/marks.h"

enum { SETTING_K, SETTING_SIDE, SETTING_OPPONENT, SETTING_WITHIN, SETTING_GOAL };

// The least result that clears a level.
enum { GOAL_WIN, GOAL_DRAW };

// Who may sit in a seat: a row of the table of brains, or a person.
typedef enum {
    PLAYER_RANDOM,
    PLAYER_LEARNER,
    PLAYER_EASY,
    PLAYER_MEDIUM,
    PLAYER_HARD,
    PLAYER_EXPERT,
    PLAYER_MINIMAX,
    PLAYER_ALPHABETA,
    PLAYER_MASTER,
    PLAYER_HUMAN,
    PLAYER_COUNT,
} Player;

// By Mark, by Player and by goal. Each ends with NULL.
extern const char *const tictactoe_side_names[];
extern const char *const tictactoe_player_names[];
extern const char *const tictactoe_goal_names[];

// Unless the level says, the length that makes a game of a board this size.
int tictactoe_k(const Level *level);
// It starts from a set position, or must be won within so many moves.
bool tictactoe_is_puzzle(const Level *level);
// For a game file, which must not depend on that default.
void tictactoe_spell_out(Level *level);
// The level's size must be one that the game allows.
void tictactoe_read_marks(const Level *level, Marks *marks);

#endif
