#include "ui/run/run_score.h"

// Less effort is better, so the points are kept negated.
static Record record_of(const Run *run, const Text *key) {
    int cleared = run_count_cleared(run);
    return (Record){run->game->name, key->text,          run->is_assisted,     cleared > 0,
                    cleared,         .has_effort = true, .effort = -run->score};
}

void run_score_keep(Progress *progress, const Run *run) {
    Text key = run_score_key(run, false), days_key = run_score_key(run, true);
    progress_record(progress, record_of(run, &key));
    if (run->is_daily)
        progress_record(progress, record_of(run, &days_key));
}

BestRun run_score_best(const Progress *progress, const Run *run, bool of_the_day) {
    Text key = run_score_key(run, of_the_day);
    const Record *best = progress_best(progress, record_of(run, &key));
    if (!best || best->score < 0 || best->score > INT_MAX || best->effort == INT64_MIN)
        return (BestRun){0};
    return (BestRun){true, (int)best->score, -best->effort};
}
