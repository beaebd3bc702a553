#include "ai/assignment.h"
#include "core/numbers.h"
#include "core/random.h"
#include "support/harness.h"

enum { MOST = 11 };
// Each pair earns more than any set of pairs costs, so the least score has the most pairs.
#define PAIR_REWARD (INT64_C(1) << 32)

// Tries every set of jobs for the first worker, the first two, and so on.
static int64_t best_score(const int32_t *costs, int workers, int jobs) {
    int64_t best[1 << MOST] = {0};
    for (int worker = 0; worker < workers; worker++)
        for (int set = (1 << jobs) - 1; set > 0; set--)
            for (int job = 0; job < jobs; job++) {
                int32_t cost = costs[worker * jobs + job];
                int64_t score = best[set ^ 1 << job] + cost - PAIR_REWARD;
                if (set >> job & 1 && cost != ASSIGNMENT_IMPOSSIBLE && score < best[set])
                    best[set] = score;
            }
    return best[(1 << jobs) - 1];
}

static int64_t solved_score(Assignment *assignment, const int32_t *costs, int workers, int jobs) {
    int32_t job_of_worker[MOST];
    bool taken[MOST] = {0};
    int64_t total = assignment_solve(assignment, costs, workers, jobs, job_of_worker);
    int64_t sum = 0, pairs = 0;
    for (int worker = 0; worker < workers; worker++) {
        int job = job_of_worker[worker];
        if (job == ASSIGNMENT_NONE)
            continue;
        assert_in_range(job, 0, jobs - 1);
        assert_false(taken[job]);
        taken[job] = true;
        sum += costs[worker * jobs + job];
        pairs++;
    }
    assert_int_equal(total, sum);
    return total - pairs * PAIR_REWARD;
}

TEST(pairs_are_the_most_and_then_the_cheapest) {
    static const int dearest[] = {1, 20, ASSIGNMENT_MAX_COST}, impossible[] = {0, 0, 30, 70, 90};
    Arena arena = {0};
    Assignment *assignment = assignment_new(MOST, MOST, &arena);
    Random random = random_seeded(4, 0);
    for (int trial = 0; trial < 3000; trial++) {
        int workers = random_between(&random, 0, MOST);
        int jobs = trial % 2 ? workers : random_between(&random, 0, MOST);
        int32_t costs[MOST * MOST];
        for (int index = 0; index < workers * jobs; index++)
            costs[index] = random_percent(&random, impossible[trial % 5])
                               ? ASSIGNMENT_IMPOSSIBLE
                               : random_between(&random, 0, dearest[trial % 3]);
        assert_int_equal(solved_score(assignment, costs, workers, jobs),
                         best_score(costs, workers, jobs));
    }
    arena_free(&arena);
}

// What an onlooker makes of the swaps alone.
typedef struct {
    int32_t job_of_worker[MOST];
    int pairs, longest_chain, chain;
} Replay;

static void replay_swap(void *watcher, AssignmentSwap swap) {
    Replay *replay = watcher;
    int before = replay->pairs;
    for (int worker = 0; worker < MOST; worker++) {
        int32_t *job = &replay->job_of_worker[worker];
        if (*job == swap.job || (worker == swap.worker && *job != ASSIGNMENT_NONE)) {
            *job = ASSIGNMENT_NONE;
            replay->pairs--;
        }
    }
    replay->job_of_worker[swap.worker] = swap.job;
    replay->pairs++;
    if (swap.reason != ASSIGNMENT_BIDS)
        assert_int_equal(replay->pairs - before, swap.reason == ASSIGNMENT_JOINS);
    replay->chain = swap.reason == ASSIGNMENT_MAKES_ROOM ? replay->chain + 1 : 0;
    replay->longest_chain = max_int(replay->longest_chain, replay->chain);
}

TEST(the_watched_swaps_add_up_to_the_answer) {
    Arena arena = {0};
    Assignment *assignment = assignment_new(MOST, MOST, &arena);
    Random random = random_seeded(5, 0);
    Replay replay = {0};
    assignment_watch(assignment, replay_swap, &replay);
    for (int trial = 0; trial < 500; trial++) {
        int workers = random_between(&random, 1, MOST), jobs = random_between(&random, 1, MOST);
        int32_t costs[MOST * MOST], answer[MOST];
        for (int index = 0; index < MOST * MOST; index++)
            costs[index] = random_below(&random, 50);
        for (int worker = 0; worker < MOST; worker++)
            replay.job_of_worker[worker] = answer[worker] = ASSIGNMENT_NONE;
        assignment_solve(assignment, costs, workers, jobs, answer);
        assert_memory_equal(replay.job_of_worker, answer, sizeof answer);
    }
    assert_true(replay.longest_chain >= 2);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_are_the_most_and_then_the_cheapest),
        cmocka_unit_test(the_watched_swaps_add_up_to_the_answer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
