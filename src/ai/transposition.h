// A transposition table: remembers positions, since many orders of moves lead to the same one.
// Its size is fixed. When two positions want one place, the one that took more work stays.
#ifndef AI_TRANSPOSITION_H
#define AI_TRANSPOSITION_H

#include "ai/value.h"
#include "core/arena.h"

typedef struct {
    uint64_t key;
    Value value;
    uint32_t era; // of the table, when this was written
    int16_t move; // the best one found
    int8_t depth; // that the guess was searched to
    uint8_t work; // the logarithm of the nodes that it took
} Transposition;

typedef struct {
    Transposition *entries;
    uint64_t mask;
    // Forgetting costs nothing: it starts an era, and entries from before are not believed.
    uint32_t era, first_era;
} TranspositionTable;

// Room for at least `positions`. Memory is touched only as it fills.
void transposition_init(TranspositionTable *table, int positions, Arena *arena);
void transposition_forget_all(TranspositionTable *table);
// Keeps proofs and best moves. Call when the way of guessing changes.
void transposition_forget_guesses(TranspositionTable *table);

// False if the position is not there.
bool transposition_find(const TranspositionTable *table, uint64_t key, Transposition *found);
// Adds what an entry knows to `value`, and returns whether that spares a search this deep.
bool transposition_answers(const Transposition *entry, int depth, Window window, Value *value);
void transposition_store(TranspositionTable *table, uint64_t key, Value value, int move, int depth,
                         int64_t nodes);

#endif
