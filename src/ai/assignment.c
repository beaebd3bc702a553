#include "ai/assignment.h"

#include <assert.h>
#include <stdbool.h>

#include "core/numbers.h"

// Call the fewer of workers and jobs the rows, and the others the columns. Each column has a price,
// kept so that every paired row holds a column that is cheapest for it once prices are added. Rows
// join one at a time, by the shortest chain of swaps that ends at a free column.
//
// An impossible pair is only a very dear one, which is dropped at the end.
_Static_assert(ASSIGNMENT_MAX_PAIRS <= ASSIGNMENT_IMPOSSIBLE / ASSIGNMENT_MAX_COST,
               "one impossible pair outweighs all the possible ones");

// A label is a distance, above a bit for "taken", above the row that it was reached from. So the
// lesser of two labels is the better, and among equals a free column ends the search.
enum { TAKEN = 1 << 11, ROW_MASK = TAKEN - 1, UNIT = 2 * TAKEN };
enum { BIDDING_ROUNDS = 4 };

typedef struct {
    int64_t label, price; // the price as a label, with the bit for "taken"
    int32_t column;
} Candidate;

struct Assignment {
    const int32_t *costs;
    int rows, columns;
    int64_t *price;
    int32_t *column_of_row, *row_of_column;
    int32_t *reached_from;
    Candidate *candidates; // the open columns, and after them the settled ones
    int32_t *turned_costs;
};

Assignment *assignment_new(int workers, int jobs, Arena *arena) {
    assert(min_int(workers, jobs) <= ASSIGNMENT_MAX_PAIRS);
    int most = max_int(workers, jobs);
    Assignment *self = ARENA_NEW(arena, Assignment);
    self->price = ARENA_ARRAY(arena, int64_t, most);
    self->column_of_row = ARENA_ARRAY(arena, int32_t, most);
    self->row_of_column = ARENA_ARRAY(arena, int32_t, most);
    self->reached_from = ARENA_ARRAY(arena, int32_t, most);
    self->candidates = ARENA_ARRAY(arena, Candidate, most);
    self->turned_costs = ARENA_ARRAY(arena, int32_t, workers * jobs);
    return self;
}

static const int32_t *costs_of_row(const Assignment *self, int row) {
    return self->costs + row * self->columns;
}

static int64_t priced_cost(const Assignment *self, int row, int column) {
    return costs_of_row(self, row)[column] + self->price[column];
}

static int64_t least_of(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t distance_of(int64_t label) {
    return label / UNIT;
}

static inline int64_t relax_one(Candidate *candidate, const int32_t *costs, int64_t through_row) {
    int64_t offer = through_row + (int64_t)costs[candidate->column] * UNIT + candidate->price;
    return candidate->label = least_of(offer, candidate->label);
}

// Offers each open column a way through one row, and returns the nearest. They go four at a time,
// so that the processor need not wait for one comparison before it starts the next.
static int relax(Candidate *candidates, int open, const int32_t *costs, int64_t through_row) {
    Candidate *next = candidates, *nearest = candidates, *end = candidates + open;
    int64_t least = INT64_MAX;
    for (; end - next >= 4; next += 4) {
        int64_t first = relax_one(next, costs, through_row),
                second = relax_one(next + 1, costs, through_row);
        int64_t third = relax_one(next + 2, costs, through_row),
                fourth = relax_one(next + 3, costs, through_row);
        int64_t label = least_of(least_of(first, second), least_of(third, fourth));
        nearest = label < least ? next : nearest;
        least = least_of(label, least);
    }
    for (; next < end; next++) {
        int64_t label = relax_one(next, costs, through_row);
        nearest = label < least ? next : nearest;
        least = least_of(label, least);
    }
    while (nearest->label != least)
        nearest++;
    return (int)(nearest - candidates);
}

// Dijkstra's search over columns. Returns the place in `candidates` of the free one that it found.
static int find_free_column(Assignment *self, int row) {
    for (int column = 0; column < self->columns; column++) {
        int taken = self->row_of_column[column] == ASSIGNMENT_NONE ? 0 : TAKEN;
        self->candidates[column] =
            (Candidate){INT64_MAX, self->price[column] * UNIT + taken, column};
    }
    int64_t so_far = 0;
    for (int open = self->columns;;) {
        int index = relax(self->candidates, open, costs_of_row(self, row), so_far * UNIT + row);
        Candidate nearest = self->candidates[index];
        self->candidates[index] = self->candidates[--open];
        self->candidates[open] = nearest;
        self->reached_from[nearest.column] = (int32_t)(nearest.label & ROW_MASK);
        row = self->row_of_column[nearest.column];
        if (row == ASSIGNMENT_NONE)
            return open;
        so_far = distance_of(nearest.label) - priced_cost(self, row, nearest.column);
    }
}

static void add_row(Assignment *self, int row) {
    const Candidate *end = &self->candidates[find_free_column(self, row)];
    for (const Candidate *settled = end; settled < self->candidates + self->columns; settled++)
        self->price[settled->column] += distance_of(end->label) - distance_of(settled->label);
    for (int column = end->column; column != ASSIGNMENT_NONE;) {
        int taker = self->reached_from[column], given_up = self->column_of_row[taker];
        self->row_of_column[column] = taker;
        self->column_of_row[taker] = column;
        column = given_up;
    }
}

// The row takes its cheapest column, from whoever has it, and raises the price until its second
// choice is as good. A few rounds of this pair most rows for less than a search would cost.
static void bid(Assignment *self, int row) {
    enum { COLUMNS = 1 << 24 }; // an offer is a priced cost above a column
    int64_t best = INT64_MAX, second = INT64_MAX;
    for (int column = 0; column < self->columns; column++) {
        int64_t offer = priced_cost(self, row, column) * COLUMNS + column;
        second = least_of(second, offer < best ? best : offer);
        best = least_of(best, offer);
    }
    int column = (int)(best % COLUMNS);
    int64_t rise = second / COLUMNS - best / COLUMNS;
    if (rise == 0 && self->row_of_column[column] != ASSIGNMENT_NONE)
        column = (int)(second % COLUMNS);
    self->price[column] += rise;
    if (self->row_of_column[column] != ASSIGNMENT_NONE)
        self->column_of_row[self->row_of_column[column]] = ASSIGNMENT_NONE;
    self->row_of_column[column] = row;
    self->column_of_row[row] = column;
}

// When every column must be taken, only how much dearer it is than its cheapest matters.
static void discount_columns(Assignment *self) {
    for (int column = 0; column < self->columns; column++)
        self->price[column] = -ASSIGNMENT_IMPOSSIBLE;
    for (int row = 0; row < self->rows; row++)
        for (int column = 0; column < self->columns; column++)
            self->price[column] -= least_of(priced_cost(self, row, column), 0);
}

static void pair_every_row(Assignment *self) {
    for (int index = 0; index < self->columns; index++) {
        self->price[index] = 0;
        self->column_of_row[index] = self->row_of_column[index] = ASSIGNMENT_NONE;
    }
    if (self->rows == self->columns)
        discount_columns(self);
    for (int round = 0; round < BIDDING_ROUNDS && self->columns > 1; round++)
        for (int row = 0; row < self->rows; row++)
            if (self->column_of_row[row] == ASSIGNMENT_NONE)
                bid(self, row);
    for (int row = 0; row < self->rows; row++)
        if (self->column_of_row[row] == ASSIGNMENT_NONE)
            add_row(self, row);
}

static const int32_t *turn(Assignment *self, const int32_t *costs, int workers, int jobs) {
    for (int worker = 0; worker < workers; worker++)
        for (int job = 0; job < jobs; job++)
            self->turned_costs[job * workers + worker] = costs[worker * jobs + job];
    return self->turned_costs;
}

int64_t assignment_solve(Assignment *assignment, const int32_t *costs, int workers, int jobs,
                         int32_t *job_of_worker) {
    bool turned = workers > jobs;
    assignment->costs = turned ? turn(assignment, costs, workers, jobs) : costs;
    assignment->rows = min_int(workers, jobs);
    assignment->columns = max_int(workers, jobs);
    pair_every_row(assignment);
    int64_t total = 0;
    for (int worker = 0; worker < workers; worker++) {
        int job = (turned ? assignment->row_of_column : assignment->column_of_row)[worker];
        bool paired = job != ASSIGNMENT_NONE && costs[worker * jobs + job] != ASSIGNMENT_IMPOSSIBLE;
        job_of_worker[worker] = paired ? job : ASSIGNMENT_NONE;
        total += paired ? costs[worker * jobs + job] : 0;
    }
    return total;
}
