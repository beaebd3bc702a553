#include "lemmings/rules/plan.h"

#include <string.h>

#include "core/hash.h"

// Besides the jobs: cancelling as many, and taking the rate all the way down and up again.
LemmingsPlan plan_new(const Level *level, Arena *arena) {
    int stock = colony_total_stock(level);
    int capacity = stock + min_int(stock, MAX_POSTED) + 2 * level_number(level, LEVEL_RATE);
    return (LemmingsPlan){ARENA_ARRAY(arena, PlanStep, capacity), .capacity = capacity};
}

void plan_copy(LemmingsPlan *to, const LemmingsPlan *from) {
    to->count = from->count;
    memcpy(to->steps, from->steps, (size_t)from->count * sizeof(PlanStep));
}

void plan_insert(LemmingsPlan *plan, int index, PlanStep step) {
    PlanStep *gap = plan->steps + index;
    memmove(gap + 1, gap, (size_t)(plan->count++ - index) * sizeof step);
    *gap = step;
}

void plan_remove(LemmingsPlan *plan, int index) {
    PlanStep *gap = plan->steps + index;
    memmove(gap, gap + 1, (size_t)(--plan->count - index) * sizeof *gap);
}

int plan_count_until(const LemmingsPlan *plan, int32_t tick) {
    int count = plan->count;
    while (count > 0 && plan->steps[count - 1].tick > tick)
        count--;
    return count;
}

uint64_t plan_hash(const LemmingsPlan *plan) {
    uint64_t hash = 0;
    for (const PlanStep *step = plan->steps; step < plan->steps + plan->count; step++) {
        Command command = step->command;
        const int facts[] = {command.action, command.at.x, command.at.y,     command.value,
                             command.option, step->tick,   step->is_standing};
        for (int fact = 0; fact < COUNT_OF(facts); fact++)
            hash = hash_fold(hash, facts[fact]);
    }
    return hash;
}
