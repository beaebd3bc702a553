#include "cli/sim/summary.h"

#include <inttypes.h>

Summary summary_open(Schedule *schedule, Arena *arena) {
    int rows = (schedule->choice->level_count + 1) * schedule->entrants;
    return (Summary){schedule, ARENA_ARRAY(arena, Totals, rows)};
}

static Totals *totals_of(const Summary *summary, int level, int entrant) {
    return &summary->rows[level * summary->schedule->entrants + entrant];
}

void summary_add(Summary *summary, const Bout *bout, const GameResult *result) {
    int all_levels = summary->schedule->choice->level_count;
    totals_add(totals_of(summary, bout->level, bout->entrant), result, 0);
    totals_add(totals_of(summary, all_levels, bout->entrant), result, 0);
    if (summary->schedule->is_round_robin)
        totals_add(totals_of(summary, all_levels, bout->rival), result, 1);
}

static void label_standings(const Summary *summary, bool for_ranking) {
    const Choice *choice = summary->schedule->choice;
    Contrast contrast = choice->contrast;
    contrast.in_level &= !for_ranking;
    for (int level = 0; level <= choice->level_count; level++) {
        for (int entrant = 0; entrant < summary->schedule->entrants; entrant++) {
            int first_source = level % choice->level_count * choice->variant_count;
            LevelSource source = choice->sources[first_source + entrant / choice->brain_count];
            source.name = level < choice->level_count ? source.name : "all levels";
            totals_of(summary, level, entrant)->label =
                contrast_label(&contrast, &source, choice->brains[entrant % choice->brain_count]);
        }
    }
}

void summary_print(const Summary *summary) {
    Schedule *schedule = summary->schedule;
    const Options *options = schedule->options;
    const Choice *choice = schedule->choice;
    Bout first = schedule_bout(schedule, 0);
    // Without a name, the level may be an empty board, which is called by its size.
    bool has_one_level =
        choice->level_count == 1 && (first.source->name || choice->variant_count == 1);
    const Level *level = has_one_level ? schedule_find_level(schedule, &first) : NULL;
    printf("%s%s%s, %" PRId64 " game%s from seed %" PRIu64 "\n", choice->game->name,
           level ? " " : "", level ? level->id : "", options->games, text_plural(options->games),
           options->seed);
    label_standings(summary, false);
    Totals *totals = totals_of(summary, choice->level_count > 1 ? choice->level_count : 0, 0);
    if (schedule->is_round_robin)
        puts("A round robin: each pair meets in both seats.");
    else
        standings_print(summary->rows, (int)(totals - summary->rows) + schedule->entrants,
                        choice->level_count * choice->variant_count > 1 ? "contestant" : "brain");
    if (schedule_is_grading(choice)) {
        putchar('\n');
        label_standings(summary, true);
        totals = totals_of(summary, choice->level_count, 0);
        standings_print_ranking(totals, schedule->entrants, !schedule->is_round_robin);
    }
    standings_print_forfeits(totals, schedule->entrants);
}
