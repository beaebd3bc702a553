// The Hungarian method's workspace, and its tuning. The method itself is in assignment.c.
#ifndef AI_PAIRING_H
#define AI_PAIRING_H

#include <stdbool.h>
#include <stdint.h>

#include "core/arena.h"
#include "core/numbers.h"

enum { UNPAIRED = -1, PAIRING_MAX_ROWS = 2047 };

typedef struct {
    const int32_t *costs;
    int rows, columns;
    bool turned; // the rows are the jobs
    int64_t *price;
    int32_t *column_of_row, *row_of_column, *turned_costs;
    struct Candidate *candidates; // the `open` columns of a search, and after them the settled ones
    int open;
} Pairing;

// The cheapest known chain to a column, and the row that would take it.
typedef struct {
    int column, row;
    int64_t distance;
} Reach;

void pairing_init(Pairing *pairs, int workers, int jobs, Arena *arena);
void pairing_begin(Pairing *pairs, const int32_t *costs, int workers, int jobs);
// Ends whatever pair either was in.
void pairing_take(Pairing *pairs, int row, int column);
// Returns the row's cheapest column, having raised its price until the second choice is as good.
int pairing_bid(Pairing *pairs, int row);

void pairing_open_columns(Pairing *pairs);
// Offers each open column a way through a row that costs `so_far` to reach. Settles the nearest.
Reach pairing_relax_and_settle(Pairing *pairs, int row, int64_t so_far);
Reach pairing_reach(const Pairing *pairs, int candidate);

static inline int64_t pairing_priced_cost(const Pairing *pairs, int row, int column) {
    return pairs->costs[row * pairs->columns + column] + pairs->price[column];
}

#endif
