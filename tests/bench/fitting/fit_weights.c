// Fits the weights of five in a row to the master's games against itself:
// `make fit-weights BENCH_ARGUMENTS='ROUNDS GAMES NODES SEED'` rewrites patterns/weights.c.
//
// Each round plays with the weights of the last, and learns from the games of all.
#include <stdio.h>

#include "bench/fitting/fit_appeal.h"
#include "bench/fitting/fit_network.h"
#include "core/text.h"

static const char *const shapes[SHAPE_COUNT] = {
    "dead",  "one",        "open one",   "two",  "split two", "open two", "wide two",
    "three", "open three", "wide three", "four", "open four", "five"};

static void print_row(const char *before, const int16_t *numbers, int count, const char *after) {
    fputs(before, stdout);
    for (int i = 0; i < count; i++)
        printf("%6d,", numbers[i]);
    puts(after);
}

static void print_traits(const Traits *traits) {
    puts("    .traits = {");
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        for (int other = 0; other <= shape; other++)
            print_row("    {{", traits++->of, TRAITS,
                      text_of("}}, // %s, %s", shapes[shape], shapes[other]).text);
    puts("    },");
}

static void print_network(const Network *network) {
    for (int role = 0; role < 2; role++) {
        printf("    .network.inputs[%d] = {\n", role);
        for (int trait = 0; trait < TRAITS; trait++)
            print_row("    {", network->inputs[role][trait], NEURONS, "},");
        puts("    },");
    }
    print_row("    .network.biases =\n    {", network->biases, NEURONS, "},");
    print_row("    .network.outputs =\n    {", network->outputs, NEURONS, "},");
}

static void print_appeals(const Weights *weights, bool is_threatened, int motive) {
    printf("    .appeals[%s][%s] = {\n", is_threatened ? "true" : "false",
           motive == TO_BUILD ? "TO_BUILD" : "TO_BLOCK");
    for (int shape = 0; shape < SHAPE_COUNT; shape++)
        print_row(text_of("    /* %-10s */", shapes[shape]).text,
                  &weights->appeals[is_threatened][motive][shape * (shape + 1) / 2], shape + 1, "");
    puts("    },");
}

static void print_weights(const Weights *weights) {
    puts("// Written by `make fit-weights`. A row of appeals is one shape, paired with each up to "
         "itself.\n"
         "#include \"tictactoe/brains/patterns/weights.h\"\n\n// clang-format off\n"
         "const Weights weights_fitted = {");
    print_traits(weights->traits);
    print_network(&weights->network);
    for (int table = 0; table < 2 * MOTIVES; table++)
        print_appeals(weights, table / MOTIVES, table % MOTIVES);
    puts("};\n// clang-format on");
}

int main(int argc, char **argv) {
    enum { ROUNDS, GAMES, NODES, SEED };
    int64_t numbers[] = {[ROUNDS] = 1, [GAMES] = 20000, [NODES] = 6000, [SEED] = 1};
    for (int i = 1; i < argc; i++)
        if (i > COUNT_OF(numbers) || !text_to_number(argv[i], &numbers[i - 1]) ||
            numbers[i - 1] < 1) {
            fputs("usage: fit_weights [ROUNDS [GAMES [NODES [SEED]]]]\n", stderr);
            return 2;
        }
    Arena arena = {0};
    SelfPlay play = {
        solver_open(&(Question){opening_empty(), METHOD_MASTER, numbers[NODES]}, false, &arena),
        random_seeded((uint64_t)numbers[SEED], 1), ARENA_ARRAY(&arena, Sample, MOST_SAMPLES)};
    Weights weights = {0};
    for (int64_t round = 0; round < numbers[ROUNDS]; round++) {
        for (int64_t game = 0; game < numbers[GAMES] || play.count == 0; game++)
            self_play_game(&play, numbers[NODES]);
        fit_network(&play, &weights);
        fit_appeal(&play, &weights);
        combinations_tabulate(&play.analysis->patterns->tables, &weights);
    }
    print_weights(&weights);
    arena_free(&arena);
    return 0;
}
