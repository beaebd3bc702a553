#include "cli/sim/standings.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_LABEL_WIDTH = 10 };

GameResult game_result_of(const Match *match, double cpu_seconds) {
    const Moment *now = match->world.now;
    GameResult result = {match_outcome(match), now->score, now->tick, cpu_seconds};
    const Mind *forfeiter = match_forfeiter(match);
    if (!forfeiter)
        return result;
    char error[BRIEF_CAUSE_BYTES], whole[BOT_CAUSE_BYTES + sizeof error + 2];
    bot_last_errors(forfeiter->bot, 1, error, sizeof error);
    snprintf(whole, sizeof whole, "%s%s%s", forfeiter->bot->cause, error[0] ? ": " : "", error);
    text_printable(result.cause, sizeof result.cause, whole);
    result.forfeiter = forfeiter->seat;
    return result;
}

void totals_add(Totals *totals, const GameResult *result, int seat) {
    if (!result->cause[0] || result->forfeiter != seat)
        totals->outcomes[outcome_for_seat(result->outcome, seat)]++;
    else if (totals->forfeits++ == 0)
        memcpy(totals->first_cause, result->cause, sizeof result->cause);
    statistic_add(&totals->score, seat == 0 ? (double)result->score : 0);
    statistic_add(&totals->ticks, (double)result->ticks);
    totals->cpu_seconds += result->cpu_seconds;
}

static int measure_labels(const Totals *standings, int count) {
    int width = LEAST_LABEL_WIDTH;
    for (int index = 0; index < count; index++)
        width = max_int(width, text_width(standings[index].label.text));
    return width;
}

static void print_label(const Totals *row, int width) {
    printf("%s%*s", row->label.text, width - text_width(row->label.text), "");
}

static void print_row(const Totals *row, bool shows_forfeits) {
    const int64_t *outcomes = row->outcomes;
    printf(" %5.1f%% %5" PRId64 " %5" PRId64 " %7" PRId64,
           100 * (double)outcomes[OUTCOME_WON] / row->score.count, outcomes[OUTCOME_DRAW],
           outcomes[OUTCOME_LOST], outcomes[OUTCOME_PLAYING]);
    if (shows_forfeits)
        printf(" %7" PRId64, row->forfeits);
    printf(" %9.1f %7.1f %10.1f %8.1f %7.1f %8.2f\n", row->score.mean,
           statistic_deviation(&row->score), row->ticks.mean, statistic_deviation(&row->ticks),
           statistic_standard_error(&row->ticks), 1000 * row->cpu_seconds / row->score.count);
}

void standings_print(const Totals *standings, int count, const char *heading) {
    int width = measure_labels(standings, count);
    bool has_forfeits = false;
    for (int index = 0; index < count; index++)
        has_forfeits |= standings[index].forfeits > 0;
    printf("%-*s %6s %5s %5s %7s%s %9s %7s %10s %8s %7s %8s\n", width, heading, "won", "drawn",
           "lost", "timeout", has_forfeits ? " forfeit" : "", "score", "sd", "ticks", "sd", "se",
           "CPU ms");
    for (int index = 0; index < count; index++) {
        print_label(&standings[index], width);
        print_row(&standings[index], has_forfeits);
    }
    puts("Means for one game; sd is the standard deviation, se the standard error.");
}

// As a share of what could be had.
static double points_of(const Totals *totals) {
    const int64_t *outcomes = totals->outcomes;
    return ((double)outcomes[OUTCOME_WON] + (double)outcomes[OUTCOME_DRAW] / 2) /
           totals->ticks.count;
}

static int descending(double a, double b) {
    return (a < b) - (a > b);
}

static int compare_merit(const Totals *a, const Totals *b) {
    int order = descending(points_of(a), points_of(b));
    order = order ? order : descending(a->score.mean, b->score.mean);
    return order ? order : descending((double)b->forfeits, (double)a->forfeits);
}

static int compare_places(const void *first, const void *second) {
    const Totals *a = first, *b = second;
    int order = compare_merit(a, b);
    return order ? order : strcmp(a->label.text, b->label.text);
}

static void print_place(const Totals *row, bool uses_scores) {
    const int64_t *outcomes = row->outcomes;
    Interval likely = statistic_likely_share(points_of(row), row->ticks.count);
    printf(" %5.1f%% %5.1f-%-5.1f %5" PRId64 " %5" PRId64 " %5" PRId64 " %7" PRId64 " %7" PRId64,
           100 * points_of(row), 100 * likely.least, 100 * likely.most, outcomes[OUTCOME_WON],
           outcomes[OUTCOME_DRAW], outcomes[OUTCOME_LOST], outcomes[OUTCOME_PLAYING],
           row->forfeits);
    if (uses_scores)
        printf(" %9.1f %7.1f", row->score.mean, statistic_standard_error(&row->score));
    putchar('\n');
}

void standings_print_ranking(Totals *standings, int count, bool uses_scores) {
    for (int index = 0; index < count && !uses_scores; index++)
        standings[index].score = (Statistic){0};
    qsort(standings, (size_t)count, sizeof *standings, compare_places);
    int width = measure_labels(standings, count);
    printf("rank %-*s %6s %11s %5s %5s %5s %7s %7s%s\n", width, "", "points", "95% range ", "won",
           "drawn", "lost", "timeout", "forfeit", uses_scores ? "     score      se" : "");
    for (int index = 0, rank = 1; index < count; index++) {
        if (index > 0 && compare_merit(&standings[index - 1], &standings[index]) != 0)
            rank = index + 1;
        printf("%4d ", rank);
        print_label(&standings[index], width);
        print_place(&standings[index], uses_scores);
    }
    printf("A win is a point and a draw half; %s break ties.\n",
           uses_scores ? "scores, then forfeits," : "forfeits");
}

void standings_print_forfeits(const Totals *standings, int count) {
    for (const Totals *row = standings; row < standings + count; row++)
        if (row->forfeits > 0)
            printf("%s forfeited %" PRId64 " game%s; in the first it %s\n", row->label.text,
                   row->forfeits, text_plural(row->forfeits), row->first_cause);
}
