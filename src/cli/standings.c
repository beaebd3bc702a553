#include "cli/standings.h"

#include <inttypes.h>

enum { LEAST_LABEL_WIDTH = 10 };

void standing_add(Standing *standing, const GameResult *result) {
    standing->outcomes[result->outcome]++;
    statistic_add(&standing->score, (double)result->score);
    statistic_add(&standing->ticks, (double)result->ticks);
    standing->cpu_seconds += result->cpu_seconds;
}

static void print_row(const Standing *row, int label_width) {
    const int64_t *outcomes = row->outcomes;
    printf("%s%*s %5.1f%% %5" PRId64 " %5" PRId64 " %7" PRId64
           " %9.1f %7.1f %10.1f %8.1f %7.1f %8.2f\n",
           row->label.text, label_width - text_width(row->label.text), "",
           100 * (double)outcomes[OUTCOME_WON] / row->score.count, outcomes[OUTCOME_DRAW],
           outcomes[OUTCOME_LOST], outcomes[OUTCOME_PLAYING], row->score.mean,
           statistic_deviation(&row->score), row->ticks.mean, statistic_deviation(&row->ticks),
           statistic_standard_error(&row->ticks), 1000 * row->cpu_seconds / row->score.count);
}

void standings_print(const Standing *standings, int count, const char *heading) {
    int width = LEAST_LABEL_WIDTH;
    for (int index = 0; index < count; index++)
        width = max_int(width, text_width(standings[index].label.text));
    printf("%-*s %6s %5s %5s %7s %9s %7s %10s %8s %7s %8s\n", width, heading, "won", "drawn",
           "lost", "timeout", "score", "sd", "ticks", "sd", "se", "CPU ms");
    for (int index = 0; index < count; index++)
        print_row(&standings[index], width);
    puts("Means for one game; sd is the standard deviation, se the standard error.");
}
