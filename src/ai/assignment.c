#include "ai/assignment.h"

#include "core/numbers.h"

// Dearer than any number of possible pairs, so that as few as can be are used.
#define IMPOSSIBLE_COST (INT64_C(1) << 40)

// The rows are whichever of workers and jobs are fewer, so every row gets a column.
struct Assignment {
    const int32_t *costs;
    int rows, columns, row_stride, column_stride;
    int64_t *row_price, *column_price, *distance;
    int32_t *column_of_row, *row_of_column, *reached_from;
    bool *settled;
};

Assignment *assignment_new(int workers, int jobs, Arena *arena) {
    int most = max_int(workers, jobs);
    Assignment *self = ARENA_NEW(arena, Assignment);
    self->row_price = ARENA_ARRAY(arena, int64_t, most);
    self->column_price = ARENA_ARRAY(arena, int64_t, most);
    self->distance = ARENA_ARRAY(arena, int64_t, most);
    self->column_of_row = ARENA_ARRAY(arena, int32_t, most);
    self->row_of_column = ARENA_ARRAY(arena, int32_t, most);
    self->reached_from = ARENA_ARRAY(arena, int32_t, most);
    self->settled = ARENA_ARRAY(arena, bool, most);
    return self;
}

static int64_t cost_of(const Assignment *self, int row, int column) {
    int32_t cost = self->costs[row * self->row_stride + column * self->column_stride];
    return cost == ASSIGNMENT_IMPOSSIBLE ? IMPOSSIBLE_COST : cost;
}

static int find_free_column(Assignment *self, int row) {
    for (int column = 0; column < self->columns; column++) {
        self->distance[column] = INT64_MAX;
        self->settled[column] = false;
    }
    for (int64_t so_far = 0;;) {
        int nearest = -1;
        for (int column = 0; column < self->columns; column++) {
            if (self->settled[column])
                continue;
            int64_t distance = so_far + cost_of(self, row, column) - self->row_price[row] -
                               self->column_price[column];
            if (distance < self->distance[column]) {
                self->distance[column] = distance;
                self->reached_from[column] = row;
            }
            if (nearest < 0 || self->distance[column] < self->distance[nearest])
                nearest = column;
        }
        row = self->row_of_column[nearest];
        if (row == ASSIGNMENT_NONE)
            return nearest;
        self->settled[nearest] = true;
        so_far = self->distance[nearest];
    }
}

static void add_row(Assignment *self, int row) {
    int end = find_free_column(self, row);
    self->row_price[row] += self->distance[end];
    for (int column = 0; column < self->columns; column++)
        if (self->settled[column]) {
            int64_t saving = self->distance[end] - self->distance[column];
            self->column_price[column] -= saving;
            self->row_price[self->row_of_column[column]] += saving;
        }
    while (end != ASSIGNMENT_NONE) {
        int taker = self->reached_from[end], given_up = self->column_of_row[taker];
        self->row_of_column[end] = taker;
        self->column_of_row[taker] = end;
        end = given_up;
    }
}

int64_t assignment_solve(Assignment *assignment, const int32_t *costs, int workers, int jobs,
                         int32_t *job_of_worker) {
    Assignment *self = assignment;
    bool turned = workers > jobs;
    self->costs = costs;
    self->rows = min_int(workers, jobs);
    self->columns = max_int(workers, jobs);
    self->row_stride = turned ? 1 : jobs;
    self->column_stride = turned ? jobs : 1;
    for (int index = 0; index < self->columns; index++) {
        self->row_price[index] = self->column_price[index] = 0;
        self->column_of_row[index] = self->row_of_column[index] = ASSIGNMENT_NONE;
    }
    for (int row = 0; row < self->rows; row++)
        add_row(self, row);
    int64_t total = 0;
    for (int worker = 0; worker < workers; worker++) {
        int job = turned ? self->row_of_column[worker] : self->column_of_row[worker];
        bool paired = job != ASSIGNMENT_NONE && costs[worker * jobs + job] != ASSIGNMENT_IMPOSSIBLE;
        job_of_worker[worker] = paired ? job : ASSIGNMENT_NONE;
        total += paired ? costs[worker * jobs + job] : 0;
    }
    return total;
}
