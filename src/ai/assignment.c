// The Hungarian method. Call the fewer of workers and jobs the rows, and the others the columns.
// Each column has a price, and every paired row holds a column that is cheapest for it once prices
// are added, so no exchange can lower the total.
//
//     for each row that has no column
//         find the cheapest chain of swaps from it to a free column, by Dijkstra's search
//         raise the prices of the columns searched, until that chain is everyone's first choice
//         make the swaps
#include "ai/assignment.h"

#include "ai/pairing.h"

// An impossible pair is only a very dear one, which is dropped at the end.
_Static_assert(PAIRING_MAX_ROWS <= ASSIGNMENT_IMPOSSIBLE / ASSIGNMENT_MAX_COST,
               "one impossible pair outweighs all the possible ones");

enum { BIDDING_ROUNDS = 4 };

struct Assignment {
    Pairing pairs;
    int32_t *reached_from; // for each settled column, the row that would take it
    AssignmentWatch *watch;
    void *watcher;
};

static void take(Assignment *self, int row, int column, AssignmentReason reason) {
    bool turned = self->pairs.turned;
    pairing_take(&self->pairs, row, column);
    if (self->watch)
        self->watch(self->watcher,
                    (AssignmentSwap){turned ? column : row, turned ? row : column, reason});
}

static Reach find_free_column(Assignment *self, int row) {
    pairing_open_columns(&self->pairs);
    for (int64_t so_far = 0;;) {
        Reach nearest = pairing_relax_and_settle(&self->pairs, row, so_far);
        self->reached_from[nearest.column] = nearest.row;
        row = self->pairs.row_of_column[nearest.column]; // who would have to move on
        if (row == UNPAIRED)
            return nearest;
        so_far = nearest.distance - pairing_priced_cost(&self->pairs, row, nearest.column);
    }
}

static void add_row(Assignment *self, int row) {
    Pairing *pairs = &self->pairs;
    Reach end = find_free_column(self, row);
    for (int index = pairs->open; index < pairs->columns; index++) {
        Reach settled = pairing_reach(pairs, index);
        pairs->price[settled.column] += end.distance - settled.distance;
    }
    for (int column = end.column; column != UNPAIRED;) {
        int taker = self->reached_from[column], given_up = pairs->column_of_row[taker];
        take(self, taker, column, taker == row ? ASSIGNMENT_JOINS : ASSIGNMENT_MAKES_ROOM);
        column = given_up;
    }
}

int64_t assignment_solve(Assignment *self, const int32_t *costs, int workers, int jobs,
                         int32_t *job_of_worker) {
    Pairing *pairs = &self->pairs;
    pairing_begin(pairs, costs, workers, jobs);
    // A head start: a few rounds of bidding pair most rows for less than their searches would cost.
    for (int round = 0; round < BIDDING_ROUNDS && pairs->columns > 1; round++)
        for (int row = 0; row < pairs->rows; row++)
            if (pairs->column_of_row[row] == UNPAIRED)
                take(self, row, pairing_bid(pairs, row), ASSIGNMENT_BIDS);
    for (int row = 0; row < pairs->rows; row++)
        if (pairs->column_of_row[row] == UNPAIRED)
            add_row(self, row);

    int64_t total = 0;
    for (int worker = 0; worker < workers; worker++) {
        int job = (pairs->turned ? pairs->row_of_column : pairs->column_of_row)[worker];
        bool paired = job != UNPAIRED && costs[worker * jobs + job] != ASSIGNMENT_IMPOSSIBLE;
        job_of_worker[worker] = paired ? job : ASSIGNMENT_NONE;
        total += paired ? costs[worker * jobs + job] : 0;
    }
    return total;
}

Assignment *assignment_new(int workers, int jobs, Arena *arena) {
    Assignment *self = ARENA_NEW(arena, Assignment);
    pairing_init(&self->pairs, workers, jobs, arena);
    self->reached_from = ARENA_ARRAY(arena, int32_t, max_int(workers, jobs));
    return self;
}

void assignment_watch(Assignment *self, AssignmentWatch *watch, void *watcher) {
    self->watch = watch;
    self->watcher = watcher;
}
