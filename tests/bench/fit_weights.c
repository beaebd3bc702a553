// Fits the weights of five in a row to the master's games against itself:
// `make fit-weights BENCH_ARGUMENTS='ROUNDS GAMES NODES SEED'` rewrites patterns/weights.c.
//
// Each round plays with the weights of the last, and then fits two models by gradient descent. The
// evaluation function is a logistic regression on how each position turned out. The appeal of a
// tile is a softmax regression on the move that the search chose.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "bench/openings.h"
#include "core/text.h"
#include "tictactoe/brains/patterns/fours.h"
#include "tictactoe/brains/patterns/judgement.h"

enum { MOST_SAMPLES = 400000, LONGEST_GAME = 120, STRAY_PERCENT = 6, BATCH = 128, STEPS = 6000 };
#define HINDSIGHT 0.7 // how far a position's target follows later searches rather than its own
#define DECAY 2e-4    // draws weights that are seldom seen towards zero

// The weights as one vector: those of the evaluation function, and then those of appeal.
enum {
    AT_FORCES = 2 * SHAPE_PAIRS,
    AT_TEMPO = AT_FORCES + 2 * FORCE_COUNT,
    AT_APPEAL,
    PARAMETERS = AT_APPEAL + 2 * SHAPE_PAIRS,
};

typedef struct {
    Combination own, others;
} Option;

enum { MOST_OPTIONS = 96 };

typedef struct {
    int16_t features[AT_APPEAL];
    double target;  // the chance that the player to move wins
    bool is_judged; // by the evaluation function, since no tactic settles it
    int option_count, chosen;
    Option options[MOST_OPTIONS];
} Sample;

typedef struct {
    Analysis *analysis;
    Random random;
    Sample *samples;
    int count;                     // ever taken; the newest replace the oldest
    double parameters[PARAMETERS]; // in natural logarithms of odds
} Fitter;

static double logistic(double x) {
    return 1 / (1 + exp(-x));
}

static void count_features(const Patterns *patterns, int16_t *features) {
    for (int role = ROLE_MOVER; role <= ROLE_WAITER; role++) {
        Mark player = marks_turn_after(&patterns->marks, role == ROLE_WAITER);
        for (Tile tile = 0; tile < size_area(patterns->marks.size); tile++) {
            int pairs[DIRECTION_PAIRS];
            combinations_list_pairs(patterns->spots[tile].combinations[player], pairs);
            for (int i = 0; i < DIRECTION_PAIRS && patterns->marks.tiles[tile] == MARK_NONE; i++)
                if (pairs[i]) // a dead tile is worth what a marked one is
                    features[role * SHAPE_PAIRS + pairs[i]]++;
        }
        for (Force force = 0; force < FORCE_COUNT; force++)
            features[AT_FORCES + role * FORCE_COUNT + (int)force] =
                (int16_t)(force != FORCE_NONE && patterns_count(patterns, player, force) > 0);
    }
    features[AT_TEMPO] = 1;
}

// The moves that the search would list, if its choice is among the likeliest of them.
static void list_options(Patterns *patterns, Move best, Sample *sample) {
    Candidates all;
    Mark mover = marks_turn(&patterns->marks);
    judgement_rules.list(patterns, &all.choices, all.appeals);
    if (!all.choices.complete) {
        all.choices.count = 0;
        for (Tile tile = 0; tile < size_area(patterns->marks.size); tile++)
            if (patterns->marks.tiles[tile] == MARK_NONE)
                all.choices.moves[all.choices.count++] = (Move)tile;
    }
    choices_sort(&all.choices, all.appeals, MOST_OPTIONS);
    for (int i = 0; i < all.choices.count; i++) {
        const Combination *combinations = patterns->spots[all.choices.moves[i]].combinations;
        sample->options[i] = (Option){combinations[mover], combinations[mark_other(mover)]};
        if (all.choices.moves[i] == best) {
            sample->chosen = i;
            sample->option_count = all.choices.count;
        }
    }
}

static Sample take_sample(const Analysis *analysis) {
    Patterns *patterns = analysis->patterns;
    Sample sample = {.target = logistic(analysis->value.score * M_LN2 / SELECTIVE_DOUBLING)};
    if (judgement_rules.pressure(patterns) == PRESSURE_FORCED || fours_win_at_sight(patterns))
        return sample;
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
    Minimax search = {.game = patterns, .budget = &budget, .last_node = BUDGET_UNLIMITED};
    sample.is_judged = !fours_find_quickly(&search, &(Line){0});
    count_features(patterns, sample.features);
    if (sample.is_judged && analysis->value.score > -SCORE_BEST_GUESS)
        list_options(patterns, analysis->best, &sample);
    return sample;
}

// A search meets worse positions than good play does, so now and then a move is a stray one.
static Move stray_move(Fitter *fitter) {
    Candidates likely;
    judgement_rules.list(fitter->analysis->patterns, &likely.choices, likely.appeals);
    choices_sort(&likely.choices, likely.appeals, 12);
    return likely.choices.moves[random_below(&fitter->random, likely.choices.count)];
}

static void play_game(Fitter *fitter, int64_t nodes) {
    static Sample game[LONGEST_GAME];
    bool strayed[LONGEST_GAME];
    Analysis *analysis = fitter->analysis;
    Question question = {opening_random(&fitter->random), METHOD_MASTER, nodes, .thorough = true};
    int length = 0;
    do {
        solver_run(analysis, &question, &(Budget){0});
        game[length] = take_sample(analysis);
        strayed[length] = random_percent(&fitter->random, STRAY_PERCENT);
        marks_place(&question.marks, strayed[length] ? stray_move(fitter) : analysis->best);
    } while (++length < LONGEST_GAME && !value_has_winner(analysis->value));

    for (int i = length - 1; i >= 0; i--) {
        if (i + 1 < length && !strayed[i])
            game[i].target += HINDSIGHT * (1 - game[i + 1].target - game[i].target);
        if (game[i].is_judged)
            fitter->samples[fitter->count++ % MOST_SAMPLES] = game[i];
    }
}

// Each of these adds to the gradient of the cross-entropy, and returns the loss.
static double learn_value(const double *parameters, const Sample *sample, double *gradient) {
    double sum = 0;
    for (int i = 0; i < AT_APPEAL; i++)
        sum += parameters[i] * sample->features[i];
    double error = logistic(sum) - sample->target;
    for (int i = 0; i < AT_APPEAL; i++)
        gradient[i] += error * sample->features[i];
    return error * error;
}

static double learn_appeal(const double *parameters, const Sample *sample, double *gradient) {
    int pairs[MOST_OPTIONS][2][DIRECTION_PAIRS];
    double odds[MOST_OPTIONS], total = 0;
    for (int i = 0; i < sample->option_count; i++) {
        double sum = 0;
        combinations_list_pairs(sample->options[i].own, pairs[i][0]);
        combinations_list_pairs(sample->options[i].others, pairs[i][1]);
        for (int j = 0; j < DIRECTION_PAIRS; j++)
            sum += parameters[AT_APPEAL + pairs[i][0][j]] +
                   parameters[AT_APPEAL + SHAPE_PAIRS + pairs[i][1][j]];
        total += odds[i] = exp(sum);
    }
    double surprise = 0;
    for (int i = 0; i < sample->option_count; i++) {
        double error = odds[i] / total - (i == sample->chosen);
        surprise -= i == sample->chosen ? log2(odds[i] / total) : 0;
        for (int j = 0; j < DIRECTION_PAIRS; j++) {
            gradient[AT_APPEAL + pairs[i][0][j]] += error;
            gradient[AT_APPEAL + SHAPE_PAIRS + pairs[i][1][j]] += error;
        }
    }
    return surprise;
}

// A feature that runs to hundreds must move in smaller steps than one that is 0 or 1.
static void measure_features(const Fitter *fitter, int count, double *sizes) {
    for (int i = 0; i < PARAMETERS; i++)
        sizes[i] = 1;
    for (int n = 0; n < count; n++)
        for (int i = 0; i < AT_APPEAL; i++)
            sizes[i] +=
                (double)fitter->samples[n].features[i] * fitter->samples[n].features[i] / count;
    for (int i = 0; i < PARAMETERS; i++)
        sizes[i] = sqrt(sizes[i]);
}

// Adam, with steps that shrink to nothing.
static void fit(Fitter *fitter) {
    int count = min_int(fitter->count, MOST_SAMPLES);
    double sizes[PARAMETERS], mean[PARAMETERS] = {0}, square[PARAMETERS] = {0}, losses[2] = {0};
    measure_features(fitter, count, sizes);
    for (int step = 0; step < STEPS; step++) {
        double gradient[PARAMETERS] = {0}, rate = 0.01 * (STEPS - step) / STEPS;
        for (int i = 0; i < BATCH; i++) {
            const Sample *sample = &fitter->samples[random_below(&fitter->random, count)];
            losses[0] += learn_value(fitter->parameters, sample, gradient) / BATCH / STEPS;
            if (i % 4 == 0)
                losses[1] += learn_appeal(fitter->parameters, sample, gradient) * 4 / BATCH / STEPS;
        }
        for (int i = 0; i < PARAMETERS; i++) {
            double slope = gradient[i] / BATCH + DECAY * fitter->parameters[i];
            mean[i] += 0.1 * (slope - mean[i]);
            square[i] += fmax(0.002, 1.0 / (step + 1)) * (slope * slope - square[i]);
            fitter->parameters[i] -= rate / sizes[i] * mean[i] / (sqrt(square[i]) + 1e-9);
        }
    }
    fprintf(stderr, "%d positions: squared error %.4f, surprise %.3f bits\n", count, losses[0],
            losses[1]);
}

static int16_t *weight_of(Weights *weights, int parameter) {
    int appeal = parameter - AT_APPEAL, force = parameter - AT_FORCES;
    if (appeal >= 0)
        return &weights
                    ->pairs[appeal < SHAPE_PAIRS ? ROLE_BUILD : ROLE_BLOCK][appeal % SHAPE_PAIRS];
    if (parameter == AT_TEMPO)
        return &weights->tempo;
    return force >= 0 ? &weights->forces[force / FORCE_COUNT][force % FORCE_COUNT]
                      : &weights->pairs[parameter / SHAPE_PAIRS][parameter % SHAPE_PAIRS];
}

static double unit_of(int parameter) {
    return (parameter < AT_APPEAL ? SELECTIVE_DOUBLING * WEIGHTS_A_POINT : SELECTIVE_BIT) / M_LN2;
}

static void print_row(const int16_t *numbers, int count) {
    for (int i = 0; i < count; i++)
        printf("%5d,", numbers[i]);
}

static void print_weights(const Weights *weights) {
    static const char *const roles[] = {"MOVER", "WAITER", "BUILD", "BLOCK"};
    static const char *const shapes[] = {
        "dead",  "one",        "open one",   "two",  "split two", "open two", "wide two",
        "three", "open three", "wide three", "four", "open four", "five"};
    puts("// Written by `make fit-weights`. A row is one shape, paired with each up to itself.\n"
         "#include \"tictactoe/brains/patterns/weights.h\"\n\n// clang-format off\n"
         "const Weights weights_fitted = {");
    for (int role = 0; role < ROLE_COUNT; role++) {
        printf("    .pairs[ROLE_%s] = {\n", roles[role]);
        for (int shape = 0; shape < SHAPE_COUNT; shape++) {
            printf("    /* %-10s */", shapes[shape]);
            print_row(&weights->pairs[role][shape * (shape + 1) / 2], shape + 1);
            putchar('\n');
        }
        puts("    },");
    }
    for (int role = ROLE_MOVER; role <= ROLE_WAITER; role++) {
        printf("    .forces[ROLE_%s] = {", roles[role]);
        print_row(weights->forces[role], FORCE_COUNT);
        puts("},");
    }
    printf("    .tempo = %d,\n};\n// clang-format on\n", weights->tempo);
}

int main(int argc, char **argv) {
    enum { ROUNDS, GAMES, NODES, SEED };
    int64_t numbers[] = {[ROUNDS] = 2, [GAMES] = 1000, [NODES] = 5000, [SEED] = 1};
    for (int i = 1; i < argc; i++)
        if (i > COUNT_OF(numbers) || !text_to_number(argv[i], &numbers[i - 1]) ||
            numbers[i - 1] < 1) {
            fputs("usage: fit_weights [ROUNDS [GAMES [NODES [SEED]]]]\n", stderr);
            return 2;
        }
    Arena arena = {0};
    Fitter fitter = {
        solver_open(&(Question){opening_empty(), METHOD_MASTER, numbers[NODES]}, false, &arena),
        random_seeded((uint64_t)numbers[SEED], 1), ARENA_ARRAY(&arena, Sample, MOST_SAMPLES)};
    PatternTables *tables = &fitter.analysis->patterns->tables;
    Weights weights = tables->weights;
    for (int i = 0; i < PARAMETERS; i++)
        fitter.parameters[i] = *weight_of(&weights, i) / unit_of(i);
    for (int64_t round = 0; round < numbers[ROUNDS]; round++) {
        for (int64_t game = 0; game < numbers[GAMES]; game++)
            play_game(&fitter, numbers[NODES]);
        fit(&fitter);
        for (int i = 0; i < PARAMETERS; i++)
            *weight_of(&weights, i) = (int16_t)lround(fitter.parameters[i] * unit_of(i));
        combinations_tabulate(tables, &weights);
    }
    print_weights(&weights);
    arena_free(&arena);
    return 0;
}
