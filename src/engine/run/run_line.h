// A run as one line of a game file. The file's level and commands are those of the present stage.
//
//     seed 7 stage 3 phase between score 1840 purse 25 has health 2 set dark on daily assisted
#ifndef ENGINE_RUN_RUN_LINE_H
#define ENGINE_RUN_RUN_LINE_H

#include "engine/run/run.h"

Text run_line_print(const Run *run);
// False if the line is at fault, which is then reported at `place` if there are `problems`.
bool run_line_parse(Run *run, const Game *game, const char *line, Place place, Problems *problems);

#endif
