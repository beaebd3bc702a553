#include "bench/fitting/self_play.h"

#include "bench/fitting/descent.h"
#include "tictactoe/brains/patterns/fours.h"
#include "tictactoe/brains/patterns/judgement.h"

enum { LONGEST_GAME = 110, STRAY_PERCENT = 10, STRAY_CHOICES = 8, OPENING_NODES = 2400 };
#define HINDSIGHT 0.7 // how far a position's target follows later searches rather than its own

static void count_pairs(const Patterns *patterns, Mark player, int16_t counts[SHAPE_PAIRS]) {
    for (Tile tile = 0; tile < size_area(patterns->marks.size); tile++) {
        int pairs[DIRECTION_PAIRS];
        combinations_list_pairs(patterns->spots[tile].combinations[player], pairs);
        for (int i = 0; i < DIRECTION_PAIRS && patterns->marks.tiles[tile] == MARK_NONE; i++)
            counts[pairs[i]]++;
    }
}

static void list_options(Patterns *patterns, Move best, Sample *sample) {
    Candidates all;
    Mark mover = marks_turn(&patterns->marks);
    judgement_rules.list(patterns, &all.choices, all.appeals);
    sample->is_threatened = all.choices.complete;
    if (!sample->is_threatened) {
        all.choices.count = 0;
        for (Tile tile = 0; tile < size_area(patterns->marks.size); tile++)
            if (patterns->marks.tiles[tile] == MARK_NONE)
                all.choices.moves[all.choices.count++] = (Move)tile;
    }
    choices_sort(&all.choices, all.appeals, MOST_OPTIONS);
    for (int i = 0; i < all.choices.count; i++) {
        const Combination *combinations = patterns->spots[all.choices.moves[i]].combinations;
        sample->options[i][TO_BUILD] = combinations[mover];
        sample->options[i][TO_BLOCK] = combinations[mark_other(mover)];
        if (all.choices.moves[i] == best) {
            sample->chosen = i;
            sample->option_count = all.choices.count;
        }
    }
}

// False if a tactic settles the position, and then the sample has only its target.
static bool take_sample(Patterns *patterns, int score, Move best, Sample *sample) {
    *sample = (Sample){.target = logistic(score * M_LN2 / SELECTIVE_DOUBLING)};
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
    Minimax search = {.game = patterns, .budget = &budget, .last_node = BUDGET_UNLIMITED};
    if (judgement_rules.pressure(patterns) == PRESSURE_FORCED ||
        fours_find_quickly(&search, &(Line){0}))
        return false;
    for (int later = 0; later < 2; later++)
        count_pairs(patterns, marks_turn_after(&patterns->marks, later),
                    sample->pair_counts[later]);
    if (score > -SCORE_BEST_GUESS)
        list_options(patterns, best, sample);
    return true;
}

// A search meets worse positions than good play does, so now and then a move is a stray one.
static Move choose_move(SelfPlay *play) {
    if (!random_percent(&play->random, STRAY_PERCENT))
        return play->analysis->best;
    Candidates likely;
    judgement_rules.list(play->analysis->patterns, &likely.choices, likely.appeals);
    choices_sort(&likely.choices, likely.appeals, STRAY_CHOICES);
    return likely.choices.moves[random_below(&play->random, likely.choices.count)];
}

// Level openings give long games, and the others show what a lead looks like.
static Marks choose_opening(SelfPlay *play) {
    return random_below(&play->random, 3)
               ? opening_level(&play->random, play->analysis, OPENING_NODES)
               : opening_random(&play->random);
}

void self_play_game(SelfPlay *play, int64_t nodes) {
    static Sample game[LONGEST_GAME];
    bool is_guessed[LONGEST_GAME], has_strayed[LONGEST_GAME];
    Analysis *analysis = play->analysis;
    Question question = {choose_opening(play), METHOD_MASTER, nodes};
    int length = 0;
    do {
        solver_run(analysis, &question, &(Budget){0});
        is_guessed[length] =
            take_sample(analysis->patterns, analysis->value.score, analysis->best, &game[length]);
        Move move = choose_move(play);
        has_strayed[length] = move != analysis->best;
        marks_place(&question.marks, move);
    } while (++length < LONGEST_GAME && !value_has_winner(analysis->value));

    for (int i = length - 1; i >= 0; i--) {
        if (i + 1 < length && !has_strayed[i])
            game[i].target += HINDSIGHT * (1 - game[i + 1].target - game[i].target);
        if (is_guessed[i])
            play->samples[play->count++ % MOST_SAMPLES] = game[i];
    }
}

const Sample *self_play_draw(SelfPlay *play) {
    return &play->samples[random_below(&play->random, min_int(play->count, MOST_SAMPLES))];
}
