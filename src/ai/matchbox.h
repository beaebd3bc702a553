// Learning by trial and error, as in Michie's MENACE. A situation has a box of beads, with a colour
// for each choice, and a bead drawn blind makes the choice. When it is known how things turned out,
// each colour that was drawn gains beads or loses them, so what worked grows likelier.
#ifndef AI_MATCHBOX_H
#define AI_MATCHBOX_H

#include <stdint.h>

enum { MATCHBOX_COLOURS = 9, MOST_BEADS = 9999 };

typedef struct {
    int16_t beads[MATCHBOX_COLOURS]; // of each colour
} Matchbox;

int matchbox_total(const Matchbox *box);
// The colour of a bead, counting from 0 through one colour after another.
int matchbox_colour_of(const Matchbox *box, int bead);
// Adds beads of a colour or, if `reward` is negative, takes them away.
void matchbox_reinforce(Matchbox *box, int colour, int reward);

#endif
