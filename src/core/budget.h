// How a long search stays both repeatable and polite.
//
// A search counts its nodes here. The limit is in nodes, never in time, so a result is the same on
// any machine. Every `stride` nodes the budget calls `keep_going`, which is where the screen is
// drawn and the keyboard read; no threads are needed.
#ifndef CORE_BUDGET_H
#define CORE_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

#define BUDGET_UNLIMITED INT64_MAX

typedef struct {
    bool (*keep_going)(void *context); // NULL when nobody is watching
    void *context;
    bool cancelled; // `keep_going` said no: unwind at once, the answer will be thrown away
    int64_t spent, limit, stride, next_check;
} Budget;

// Starts counting from zero. Choose a stride worth at most about 0.2 ms of work.
void budget_begin(Budget *budget, int64_t limit, int64_t stride);
bool budget_check(Budget *budget);

// False once the limit is passed or the search is cancelled.
static inline bool budget_spend(Budget *budget, int64_t nodes) {
    budget->spent += nodes;
    return budget->spent < budget->next_check || budget_check(budget);
}

static inline bool budget_exhausted(const Budget *budget) {
    return budget->cancelled || budget->spent > budget->limit;
}

#endif
