// The Hungarian method's workspace, and its tuning. The method itself is in assignment.c.
#ifndef AI_PAIRING_H
#define AI_PAIRING_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/arena.h"
#include "core/numbers.h"

enum { UNPAIRED = -1, PAIRING_MAX_ROWS = 2047 };

// A label is a distance, above a bit for "taken", above the row that it was reached from. So the
// lesser of two labels is the better, and among equals a free column ends the search.
enum { TAKEN = PAIRING_MAX_ROWS + 1, UNIT = 2 * TAKEN };

typedef struct {
    int64_t label, price; // the price as a label, with the bit for "taken"
    int32_t column;
} Candidate;

typedef struct {
    const int32_t *costs;
    int rows, columns;
    bool turned; // the rows are the jobs
    int64_t *price;
    int32_t *column_of_row, *row_of_column, *turned_costs;
    Candidate *candidates; // the `open` columns of a search, and after them the settled ones
    int open;
} Pairing;

// The cheapest known chain to a column, and the row that would take it.
typedef struct {
    int column, row;
    int64_t distance;
} Reach;

static inline int64_t pairing_priced_cost(const Pairing *pairs, int row, int column) {
    return pairs->costs[row * pairs->columns + column] + pairs->price[column];
}

static inline int64_t least_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline void pairing_init(Pairing *pairs, int workers, int jobs, Arena *arena) {
    assert(min_int(workers, jobs) <= PAIRING_MAX_ROWS);
    int most = max_int(workers, jobs);
    pairs->price = ARENA_ARRAY(arena, int64_t, most);
    pairs->column_of_row = ARENA_ARRAY(arena, int32_t, most);
    pairs->row_of_column = ARENA_ARRAY(arena, int32_t, most);
    pairs->candidates = ARENA_ARRAY(arena, Candidate, most);
    pairs->turned_costs = ARENA_ARRAY(arena, int32_t, workers * jobs);
}

static inline void pairing_begin(Pairing *pairs, const int32_t *costs, int workers, int jobs) {
    pairs->turned = workers > jobs;
    pairs->costs = pairs->turned ? pairs->turned_costs : costs;
    pairs->rows = min_int(workers, jobs);
    pairs->columns = max_int(workers, jobs);
    for (int worker = 0; worker < workers && pairs->turned; worker++)
        for (int job = 0; job < jobs; job++)
            pairs->turned_costs[job * workers + worker] = costs[worker * jobs + job];
    for (int index = 0; index < pairs->columns; index++) {
        pairs->price[index] = workers == jobs ? -INT32_MAX : 0;
        pairs->column_of_row[index] = pairs->row_of_column[index] = UNPAIRED;
    }
    // When every column must be taken, only how much dearer it is than its cheapest matters.
    for (int row = 0; row < workers && workers == jobs; row++)
        for (int column = 0; column < jobs; column++)
            pairs->price[column] -= least_of(pairing_priced_cost(pairs, row, column), 0);
}

// Ends whatever pair either was in.
static inline void pairing_take(Pairing *pairs, int row, int column) {
    if (pairs->column_of_row[row] != UNPAIRED)
        pairs->row_of_column[pairs->column_of_row[row]] = UNPAIRED;
    if (pairs->row_of_column[column] != UNPAIRED)
        pairs->column_of_row[pairs->row_of_column[column]] = UNPAIRED;
    pairs->row_of_column[column] = row;
    pairs->column_of_row[row] = column;
}

// Returns the row's cheapest column, having raised its price until the second choice is as good.
static inline int pairing_bid(Pairing *pairs, int row) {
    enum { COLUMNS = 1 << 24 }; // an offer is a priced cost above a column
    int64_t best = INT64_MAX, second = INT64_MAX;
    for (int column = 0; column < pairs->columns; column++) {
        int64_t offer = pairing_priced_cost(pairs, row, column) * COLUMNS + column;
        second = least_of(second, offer < best ? best : offer);
        best = least_of(best, offer);
    }
    int column = (int)(best % COLUMNS);
    int64_t rise = second / COLUMNS - best / COLUMNS;
    pairs->price[column] += rise;
    return rise == 0 && pairs->row_of_column[column] != UNPAIRED ? (int)(second % COLUMNS) : column;
}

static inline void pairing_open_columns(Pairing *pairs) {
    pairs->open = pairs->columns;
    for (int column = 0; column < pairs->columns; column++) {
        int taken = pairs->row_of_column[column] == UNPAIRED ? 0 : TAKEN;
        pairs->candidates[column] =
            (Candidate){INT64_MAX, pairs->price[column] * UNIT + taken, column};
    }
}

static inline Reach pairing_reach(const Pairing *pairs, int candidate) {
    Candidate it = pairs->candidates[candidate];
    return (Reach){it.column, (int)(it.label & PAIRING_MAX_ROWS), it.label / UNIT};
}

static inline int64_t relax(Candidate *candidate, const int32_t *costs, int64_t through_row) {
    int64_t offer = through_row + (int64_t)costs[candidate->column] * UNIT + candidate->price;
    return candidate->label = least_of(offer, candidate->label);
}

// Offers each open column a way through a row that costs `so_far` to reach. Settles the nearest.
// They go four at a time, so that the processor need not wait for one comparison to start the next.
static inline Reach pairing_relax_and_settle(Pairing *pairs, int row, int64_t so_far) {
    const int32_t *costs = pairs->costs + row * pairs->columns;
    Candidate *next = pairs->candidates, *nearest = next, *last = next + --pairs->open;
    int64_t least = INT64_MAX, through = so_far * UNIT + row;
    for (; last - next >= 3; next += 4) {
        int64_t first = least_of(relax(next, costs, through), relax(next + 1, costs, through));
        int64_t second = least_of(relax(next + 2, costs, through), relax(next + 3, costs, through));
        nearest = least_of(first, second) < least ? next : nearest;
        least = least_of(least_of(first, second), least);
    }
    for (; next <= last; next++) {
        nearest = relax(next, costs, through) < least ? next : nearest;
        least = least_of(next->label, least);
    }
    while (nearest->label != least)
        nearest++;
    Candidate settled = *nearest;
    *nearest = *last;
    *last = settled;
    return pairing_reach(pairs, pairs->open);
}

#endif
