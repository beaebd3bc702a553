#include "bench/fitting/fit_network.h"

#include <stdio.h>

#include "ai/selective.h"
#include "bench/fitting/descent.h"

enum { STEPS = 30000 };
#define RATE 0.01
// How many of the network's integers make one.
#define TRAIT_UNITS 1024.0
#define NEURON_UNITS 128.0
#define INPUT_UNITS (NEURON_UNITS * (1 << INPUT_SHIFT) / TRAIT_UNITS)
#define OUTPUT_UNITS (SELECTIVE_DOUBLING / M_LN2 * (1 << OUTPUT_SHIFT) / NEURON_UNITS)

// The same network in real numbers, whose output is the logarithm of the mover's odds.
typedef struct {
    Parameter traits[SHAPE_PAIRS][TRAITS];
    Parameter inputs[2][TRAITS][NEURONS], biases[NEURONS], outputs[NEURONS];
} Model;

typedef struct {
    double traits[2][TRAITS], neurons[NEURONS];
} Layers;

static double forward(const Model *model, const Sample *sample, Layers *layers) {
    *layers = (Layers){0};
    for (int role = 0; role < 2; role++)
        for (int pair = BARE_PAIRS; pair < SHAPE_PAIRS; pair++)
            for (int trait = 0; trait < TRAITS && sample->pair_counts[role][pair]; trait++)
                layers->traits[role][trait] +=
                    sample->pair_counts[role][pair] * model->traits[pair][trait].value;
    double output = 0;
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        double sum = model->biases[neuron].value;
        for (int role = 0; role < 2; role++)
            for (int trait = 0; trait < TRAITS; trait++)
                sum += layers->traits[role][trait] * model->inputs[role][trait][neuron].value;
        layers->neurons[neuron] = fmax(0, sum);
        output += layers->neurons[neuron] * model->outputs[neuron].value;
    }
    return output;
}

// Adds to the gradient of the cross-entropy, by passing the blame for the error backwards.
static void backward(Model *model, const Sample *sample, const Layers *layers, double error) {
    double blames[2][TRAITS] = {0};
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        if (layers->neurons[neuron] <= 0)
            continue;
        double blame = error * model->outputs[neuron].value;
        model->outputs[neuron].gradient += error * layers->neurons[neuron];
        model->biases[neuron].gradient += blame;
        for (int role = 0; role < 2; role++)
            for (int trait = 0; trait < TRAITS; trait++) {
                Parameter *input = &model->inputs[role][trait][neuron];
                input->gradient += blame * layers->traits[role][trait];
                blames[role][trait] += blame * input->value;
            }
    }
    for (int role = 0; role < 2; role++)
        for (int pair = BARE_PAIRS; pair < SHAPE_PAIRS; pair++)
            for (int trait = 0; trait < TRAITS && sample->pair_counts[role][pair]; trait++)
                model->traits[pair][trait].gradient +=
                    sample->pair_counts[role][pair] * blames[role][trait];
}

static double scatter(Random *random, double most) {
    return most * random_between(random, -1000, 1000) / 1000;
}

static void begin(Model *model, Random *random) {
    for (int trait = 0; trait < TRAITS; trait++)
        for (int pair = BARE_PAIRS; pair < SHAPE_PAIRS; pair++)
            model->traits[pair][trait].value = scatter(random, 0.004);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        model->biases[neuron].value = 0.3;
        model->outputs[neuron].value = neuron % 2 ? 0.2 : -0.2;
        for (int input = 0; input < 2 * TRAITS; input++)
            model->inputs[input / TRAITS][input % TRAITS][neuron].value = scatter(random, 0.3);
    }
}

static void take_step(Model *model, int step) {
    // Pairs of ones and twos are counted in dozens, so they must move in smaller steps.
    const int common_pairs = SHAPE_THREE * (SHAPE_THREE + 1) / 2;
    for (int pair = BARE_PAIRS; pair < SHAPE_PAIRS; pair++)
        for (int trait = 0; trait < TRAITS; trait++)
            descend(&model->traits[pair][trait], RATE / (pair < common_pairs ? 40 : 10), step,
                    STEPS);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        descend(&model->biases[neuron], RATE, step, STEPS);
        descend(&model->outputs[neuron], RATE, step, STEPS);
        for (int input = 0; input < 2 * TRAITS; input++)
            descend(&model->inputs[input / TRAITS][input % TRAITS][neuron], RATE, step, STEPS);
    }
}

static void round_off(const Model *model, Weights *weights) {
    Network *network = &weights->network;
    for (int pair = 0; pair < SHAPE_PAIRS; pair++)
        for (int trait = 0; trait < TRAITS; trait++)
            weights->traits[pair].of[trait] =
                parameter_round(&model->traits[pair][trait], TRAIT_UNITS);
    for (int neuron = 0; neuron < NEURONS; neuron++) {
        // Each of a neuron's products is rounded down, by a half on average.
        network->biases[neuron] =
            (int16_t)(parameter_round(&model->biases[neuron], NEURON_UNITS) + TRAITS);
        network->outputs[neuron] = parameter_round(&model->outputs[neuron], OUTPUT_UNITS);
        for (int role = 0; role < 2; role++)
            for (int trait = 0; trait < TRAITS; trait++)
                network->inputs[role][trait][neuron] =
                    parameter_round(&model->inputs[role][trait][neuron], INPUT_UNITS);
    }
}

void fit_network(SelfPlay *play, Weights *weights) {
    Model model = {0};
    double loss = 0;
    begin(&model, &play->random);
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < BATCH; i++) {
            const Sample *sample = self_play_draw(play);
            Layers layers;
            double error = logistic(forward(&model, sample, &layers)) - sample->target;
            backward(&model, sample, &layers, error);
            loss += (error * error - loss) / (100 * BATCH);
        }
        take_step(&model, step);
    }
    round_off(&model, weights);
    fprintf(stderr, "network: squared error %.4f\n", loss);
}
