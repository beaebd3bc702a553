// The learner's cabinet as lines of text.
#ifndef TICTACTOE_BRAINS_LEARNER_NOTEBOOK_H
#define TICTACTOE_BRAINS_LEARNER_NOTEBOOK_H

#include <stdbool.h>
#include <stdio.h>

// For a Lore, whose memory is a Cabinet.
void notebook_print(FILE *out, const void *memory);
bool notebook_read_line(void *memory, char *line);

#endif
