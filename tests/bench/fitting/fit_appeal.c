#include "bench/fitting/fit_appeal.h"

#include <stdio.h>

#include "ai/selective.h"
#include "bench/fitting/descent.h"

enum { STEPS = 3000 };
#define RATE 0.02

// Adds to the gradient of the cross-entropy, and returns the surprise in bits.
static double learn(Parameter appeals[MOTIVES][SHAPE_PAIRS], const Sample *sample) {
    int pairs[MOST_OPTIONS][MOTIVES][DIRECTION_PAIRS];
    double odds[MOST_OPTIONS], total = 0, surprise = 0;
    for (int option = 0; option < sample->option_count; option++) {
        double sum = 0;
        for (int motive = 0; motive < MOTIVES; motive++) {
            combinations_list_pairs(sample->options[option][motive], pairs[option][motive]);
            for (int i = 0; i < DIRECTION_PAIRS; i++)
                sum += appeals[motive][pairs[option][motive][i]].value;
        }
        total += odds[option] = exp(sum);
    }
    for (int option = 0; option < sample->option_count; option++) {
        double error = odds[option] / total - (option == sample->chosen);
        surprise -= option == sample->chosen ? log2(odds[option] / total) : 0;
        for (int motive = 0; motive < MOTIVES; motive++)
            for (int i = 0; i < DIRECTION_PAIRS; i++)
                appeals[motive][pairs[option][motive][i]].gradient += error;
    }
    return surprise;
}

void fit_appeal(SelfPlay *play, Weights *weights) {
    Parameter appeals[2][MOTIVES][SHAPE_PAIRS] = {0};
    double loss = 0;
    for (int step = 0; step < STEPS; step++) {
        for (int i = 0; i < BATCH; i++) {
            const Sample *sample = self_play_draw(play);
            loss += (learn(appeals[sample->is_threatened], sample) - loss) / (100 * BATCH);
        }
        for (int threatened = 0; threatened < 2; threatened++)
            for (int motive = 0; motive < MOTIVES; motive++)
                for (int pair = 0; pair < SHAPE_PAIRS; pair++) {
                    Parameter *appeal = &appeals[threatened][motive][pair];
                    descend(appeal, RATE, step, STEPS);
                    weights->appeals[threatened][motive][pair] =
                        parameter_round(appeal, SELECTIVE_BIT / M_LN2);
                }
    }
    fprintf(stderr, "appeal: surprise %.3f bits\n", loss);
}
