#include "tictactoe/brains/patterns/network.h"

#include <string.h>

static inline void excite(int16_t neurons[restrict NEURONS], const int16_t weights[NEURONS],
                          int16_t input) {
#pragma GCC unroll 2
    for (int neuron = 0; neuron < NEURONS; neuron++)
        neurons[neuron] = (int16_t)(neurons[neuron] + (weights[neuron] * input >> INPUT_SHIFT));
}

int network_guess(const Network *network, const Traits *mover, const Traits *waiter) {
    int16_t neurons[NEURONS];
    memcpy(neurons, network->biases, sizeof neurons);
#pragma GCC unroll 8
    for (int trait = 0; trait < TRAITS; trait++) {
        excite(neurons, network->inputs[0][trait], mover->of[trait]);
        excite(neurons, network->inputs[1][trait], waiter->of[trait]);
    }
    int sum = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        int16_t active = (int16_t)(neurons[neuron] > 0 ? neurons[neuron] : 0);
        sum += active * network->outputs[neuron];
    }
    return sum >> OUTPUT_SHIFT;
}
