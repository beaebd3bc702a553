#ifndef CLI_GAME_HELP_H
#define CLI_GAME_HELP_H

#include "engine/game.h"
#include "engine/picture/pen.h"

// Its rules, keys, brains, commands, levels, settings and tiles.
void game_help_write(Pen *pen, const Game *game);

#endif
