#include "ai/transposition.h"

// A position may be kept in any of this many neighbouring entries.
enum { BUCKET = 2 };

void transposition_init(TranspositionTable *table, int positions, Arena *arena) {
    uint64_t size = BUCKET;
    while (size < (uint64_t)positions)
        size *= 2;
    *table = (TranspositionTable){ARENA_ARRAY(arena, Transposition, size), size - BUCKET, 1, 1};
}

void transposition_forget_all(TranspositionTable *table) {
    table->first_era = ++table->era;
}

void transposition_forget_guesses(TranspositionTable *table) {
    table->era++;
}

static bool is_in_use(const TranspositionTable *table, const Transposition *entry) {
    return entry->era >= table->first_era;
}

// The entry that holds the key, or else the one that is cheapest to lose.
static Transposition *place_of(const TranspositionTable *table, uint64_t key) {
    Transposition *bucket = &table->entries[key & table->mask], *cheapest = bucket;
    for (Transposition *entry = bucket; entry < bucket + BUCKET; entry++) {
        if (!is_in_use(table, entry) || entry->key == key)
            return entry;
        if (entry->work < cheapest->work)
            cheapest = entry;
    }
    return cheapest;
}

bool transposition_find(const TranspositionTable *table, uint64_t key, Transposition *found) {
    const Transposition *entry = place_of(table, key);
    if (!is_in_use(table, entry) || entry->key != key)
        return false;
    *found = *entry;
    if (entry->era != table->era)
        found->value.guess = GUESS_NONE;
    return true;
}

// A remembered score that was only a bound is of use only if it falls outside the window again.
static bool guess_suffices(Value value, Window window) {
    return value.guess == GUESS_EXACT || value.guess == window_guess(window, value.score);
}

bool transposition_answers(const Transposition *entry, int depth, Window window, Value *value) {
    Value recalled = entry->value;
    if (entry->depth < depth || !guess_suffices(recalled, window))
        recalled.guess = GUESS_NONE;
    *value = value_merge(*value, recalled);
    return value_settle(value, window) || recalled.guess != GUESS_NONE;
}

void transposition_store(TranspositionTable *table, uint64_t key, Value value, int move, int depth,
                         int64_t nodes) {
    *place_of(table, key) = (Transposition){
        .key = key,
        .value = value,
        .era = table->era,
        .move = (int16_t)move,
        .depth = (int8_t)clamp_int(depth, INT8_MIN, INT8_MAX),
        .work = (uint8_t)(64 - __builtin_clzll((uint64_t)nodes | 1)),
    };
}
