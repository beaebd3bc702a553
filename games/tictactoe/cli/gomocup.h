// The Gomocup protocol, which engines of five in a row speak: this side asks one for its moves.
#ifndef TICTACTOE_CLI_GOMOCUP_H
#define TICTACTOE_CLI_GOMOCUP_H

#include "engine/bot/bot.h"
#include "tictactoe/rules/marks.h"

extern const Dialect gomocup_dialect;

// Begins a game of free-style five in a row, with no limit on its whole time.
void gomocup_write_start(Size size, FILE *out);
// Asks for a move. The whole board is sent each time, so a rewind needs no word of its own.
void gomocup_write_board(const Marks *marks, FILE *out);
// Reads one line from the engine. It sets the tile if finished, and the cause if wrong.
ReplyState gomocup_read_reply(const Marks *marks, char *line, Tile *tile,
                              char cause[BOT_CAUSE_BYTES]);
// Reads "X,Y", which count from 0 at the top left. NO_TILE unless that is on the board.
Tile gomocup_read_tile(Size size, const char *text);

#endif
