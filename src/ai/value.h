// What a search knows about a position of a two-player game, for the player to move.
//
// A search that stops short of the end has only a guess, and one that prunes has only a bound.
// A value keeps both apart from what is proved, so that neither is ever taken for the truth.
#ifndef AI_VALUE_H
#define AI_VALUE_H

#include <stdbool.h>
#include <stdint.h>

#include "core/numbers.h"

// Every score lies strictly between this and its negative.
enum { SCORE_INFINITE = 32000 };

// How a score relates to the one that a search without pruning would have given.
typedef enum { GUESS_NONE, GUESS_EXACT, GUESS_AT_MOST, GUESS_AT_LEAST } Guess;

typedef struct {
    int16_t least, most; // proved: with best play the game ends with a score in this range
    int16_t score;       // the search's opinion, within that range
    uint8_t guess;       // a Guess
} Value;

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

#endif
