#include "core/budget.h"

static void schedule_check(Budget *budget) {
    bool limit_first = budget->limit - budget->spent < budget->stride;
    budget->next_check = limit_first ? budget->limit + 1 : budget->spent + budget->stride;
}

void budget_begin(Budget *budget, int64_t limit, int64_t stride) {
    budget->spent = budget->next_check = 0;
    budget->limit = limit;
    budget->stride = stride;
}

bool budget_check(Budget *budget) {
    if (!budget_exhausted(budget) && budget->keep_going)
        budget->cancelled = !budget->keep_going(budget->context);
    if (budget_exhausted(budget))
        return false;
    schedule_check(budget);
    return true;
}
