// The record of a decision, from which every caption and layer is drawn.
#ifndef DUEL_BRAINS_THOUGHT_H
#define DUEL_BRAINS_THOUGHT_H

#include "duel/rules/field.h"

enum { DUEL_LONGEST_LINE = 48 };

// Moves from the present position. While a player fills its own room, only it moves.
typedef struct {
    uint8_t ways[MOST_SEATS][DUEL_LONGEST_LINE];
    int16_t moves[MOST_SEATS];
} DuelLine;

// How the moves were compared, which is also what an option's score counts.
typedef enum {
    DUEL_BY_NOTHING, // there is one way at most
    DUEL_BY_CHANCE,
    DUEL_BY_WALLS,     // the closed sides of the tile, or 0 for a dead end
    DUEL_BY_TERRITORY, // tiles reached first, after the worst reply
    DUEL_BY_PLAYOUTS,  // the percentage won
    DUEL_BY_SEARCH,    // see master/appraisal.h
    DUEL_BY_FILLING,   // the moves that it could last, at most
    DUEL_METHOD_COUNT,
} DuelMethod;

typedef struct {
    bool is_open, is_scored;
    bool is_bound; // the score is the most that it can be worth
    int score;
    int visits; // playouts
} DuelOption;

typedef struct {
    DuelMethod method;
    Direction way; // NO_DIRECTION if every way is a crash
    DuelOption options[FOUR_WAYS];
    DuelLine expected;
    int depth; // in moves of each
    int tries; // playouts, or positions judged
} DuelThought;

static inline void duel_line_add(DuelLine *line, int seat, Direction way) {
    if (line->moves[seat] < DUEL_LONGEST_LINE)
        line->ways[seat][line->moves[seat]++] = (uint8_t)way;
}

#endif
