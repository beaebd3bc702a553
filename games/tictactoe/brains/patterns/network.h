// The evaluation function of five in a row: a neural network small enough to run at every node.
//
// Each empty tile gives each player a few numbers, its *traits*, and a player's traits are the sum
// over the board. That first layer is most of the work, and a move changes only a few of its terms.
// One hidden layer then weighs the two players' traits against each other. It can say what no sum
// can: that an attack counts for little until there is enough of it, or if the other's is quicker.
#ifndef TICTACTOE_BRAINS_PATTERNS_NETWORK_H
#define TICTACTOE_BRAINS_PATTERNS_NETWORK_H

#include <stdint.h>

// Multiples of eight, so that a compiler makes each loop here a vector instruction or two.
enum { TRAITS = 8, NEURONS = 16 };

// It runs on integers, so that it guesses alike on every machine. A product is shifted right.
enum { INPUT_SHIFT = 16, OUTPUT_SHIFT = 12 };

typedef struct {
    int16_t of[TRAITS];
} Traits;

typedef struct {
    int16_t inputs[2][TRAITS][NEURONS]; // from the mover's traits, and from the waiter's
    int16_t biases[NEURONS], outputs[NEURONS];
} Network;

// A guess at how well the mover stands, on the scale of ai/selective.h.
int network_guess(const Network *network, const Traits *mover, const Traits *waiter);

static inline void traits_exchange(Traits *sum, const Traits *lost, const Traits *gained) {
    for (int trait = 0; trait < TRAITS; trait++)
        sum->of[trait] = (int16_t)(sum->of[trait] + gained->of[trait] - lost->of[trait]);
}

#endif
