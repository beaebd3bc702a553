#include "ai/matchbox.h"

#include "core/numbers.h"

int matchbox_total(const Matchbox *box) {
    int total = 0;
    for (int colour = 0; colour < MATCHBOX_COLOURS; colour++)
        total += box->beads[colour];
    return total;
}

int matchbox_colour_of(const Matchbox *box, int bead) {
    int colour = 0;
    while (colour + 1 < MATCHBOX_COLOURS && bead >= box->beads[colour])
        bead -= box->beads[colour++];
    return colour;
}

void matchbox_reinforce(Matchbox *box, int colour, int reward) {
    box->beads[colour] = (int16_t)clamp_int(box->beads[colour] + reward, 0, MOST_BEADS);
}
