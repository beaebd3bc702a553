// What a search knows about a position of a two-player game, for the player to move.
//
// A search that stops short of the end has only a guess, and one that prunes has only a bound.
// A value keeps both apart from what is proved, so that neither is ever taken for the truth.
#ifndef AI_VALUE_H
#define AI_VALUE_H

#include <stdbool.h>
#include <stdint.h>

#include "core/numbers.h"

// Every score lies strictly between this and its negative. A draw is 0, and an evaluation
// function stays within the best guess.
enum { SCORE_INFINITE = 32000, SCORE_BEST_GUESS = 9999 };

// How a score relates to the one that a search without pruning would have given.
typedef enum { GUESS_NONE, GUESS_EXACT, GUESS_AT_MOST, GUESS_AT_LEAST } Guess;

typedef struct {
    int16_t least, most; // proved: with best play the game ends with a score in this range
    int16_t score;       // the search's opinion, within that range
    uint8_t guess;       // a Guess
} Value;

// The scores that still matter. The player to move is sure of alpha by another way, and the
// opponent will never allow beta.
typedef struct {
    int alpha, beta;
} Window;
#define WHOLE_WINDOW ((Window){-SCORE_INFINITE, SCORE_INFINITE})

static inline Value value_of(int least, int most, int score, Guess guess) {
    return (Value){(int16_t)least, (int16_t)most, (int16_t)clamp_int(score, least, most),
                   (uint8_t)guess};
}

static inline Value value_unknown(void) {
    return value_of(-SCORE_INFINITE, SCORE_INFINITE, 0, GUESS_NONE);
}

static inline Value value_proved(int score) {
    return value_of(score, score, score, GUESS_EXACT);
}

static inline bool value_is_proved(Value value) {
    return value.least == value.most;
}

static inline bool value_has_winner(Value value) {
    return value.least > 0 || value.most < 0;
}

// Whether it is proved to be a win, a draw or a loss, however long that takes.
static inline bool value_has_outcome(Value value) {
    return value_has_winner(value) || value_is_proved(value);
}

// The same position as the other player sees it.
static inline Value value_negate(Value value) {
    static const Guess opposite[] = {GUESS_NONE, GUESS_EXACT, GUESS_AT_LEAST, GUESS_AT_MOST};
    return value_of(-value.most, -value.least, -value.score, opposite[value.guess]);
}

// Two findings about one position: both proofs hold, and the newer guess replaces the older.
static inline Value value_merge(Value older, Value newer) {
    Value opinion = newer.guess == GUESS_NONE ? older : newer;
    return value_of(max_int(older.least, newer.least), min_int(older.most, newer.most),
                    opinion.score, (Guess)opinion.guess);
}

// A choice between two moves is worth the better of them: at worst, at best and as guessed.
static inline Value value_max(Value a, Value b) {
    return (Value){(int16_t)max_int(a.least, b.least), (int16_t)max_int(a.most, b.most),
                   (int16_t)max_int(a.score, b.score), GUESS_NONE};
}

static inline Window window_negate(Window window) {
    return (Window){-window.beta, -window.alpha};
}

// A score outside the window is only a bound, since moves were pruned on the way to it.
static inline Guess window_guess(Window window, int score) {
    if (score >= window.beta)
        return GUESS_AT_LEAST;
    return score <= window.alpha ? GUESS_AT_MOST : GUESS_EXACT;
}

// Whether what is proved makes a search needless. If so, the bound becomes the score.
static inline bool value_settle(Value *value, Window window) {
    if (value_is_proved(*value))
        *value = value_proved(value->least);
    else if (value->least >= window.beta)
        *value = value_of(value->least, value->most, value->least, GUESS_AT_LEAST);
    else if (value->most <= window.alpha)
        *value = value_of(value->least, value->most, value->most, GUESS_AT_MOST);
    else
        return false;
    return true;
}

#endif
