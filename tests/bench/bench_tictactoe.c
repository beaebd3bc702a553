// Times `gridwit solve` on boards whose values are known, and measures the largest games.
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>

#include "core/numbers.h"

typedef struct {
    const char *arguments, *value;
} Board;

static const Board boards[] = {
    {"4x3 3", "win"},  {"4x4 4", "draw"}, {"5x4 4", "draw"}, {"5x5 4", "draw"}, {"6x5 4", "win"},
    {"7x4 4", "draw"}, {"6x6 5", "draw"}, {"7x7 5", "draw"}, {"8x4 4", "draw"},
};

static struct rusage children(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return usage;
}

static double child_seconds(void) {
    struct rusage usage = children();
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

// Runs gridwit, and returns the CPU seconds that it took.
static double run(const char *name, const char *arguments, char *output, size_t size) {
    char command[200];
    snprintf(command, sizeof command, "exec gridwit %s %s", name, arguments);
    double start = child_seconds();
    FILE *pipe = popen(command, "r");
    output[pipe ? fread(output, 1, size - 1, pipe) : 0] = '\0';
    if (pipe)
        pclose(pipe);
    return child_seconds() - start;
}

int main(void) {
    char output[1000];
    double total = 0;
    int wrong = 0;
    printf("board k  value      nodes   CPU s\n");
    for (const Board *board = boards; board < boards + COUNT_OF(boards); board++) {
        char value[16] = "", nodes[16] = "";
        double seconds = run("solve", board->arguments, output, sizeof output);
        const char *last_line = strstr(output, "\nnodes");
        if (sscanf(output, "value %15s", value) != 1 || strcmp(value, board->value) != 0 ||
            !last_line || sscanf(last_line, " nodes %15s", nodes) != 1)
            wrong++;
        printf("%-8s %-7s %8s  %6.3f\n", board->arguments, value, nodes, seconds);
        total += seconds;
    }
    printf("all, with %d wrong %15.3f\n\n", wrong, total);

    run("sim", "tictactoe --size 19x19 --seed 1 --max-ticks 12", output, sizeof output);
    run("sim", "tictactoe --size 19x19 --seed 1 --max-ticks 4 --brain minimax --opponent minimax",
        output, sizeof output);
    run("solve", "19x19 5", output, sizeof output);
    printf("peak memory of these, of 19x19 games and of solving 19x19: %ld MB\n",
           children().ru_maxrss / 1024);
    return wrong != 0;
}
