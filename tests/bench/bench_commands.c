// `sim` and `check` as whole processes, on each game's smallest and largest boards.
#include <stdarg.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/text.h"
#include "engine/catalog.h"

typedef struct {
    double seconds, megabytes;
} Usage;

// Runs in a child of its own, so that the usage of its children is this command's alone.
static void report_usage(const char *command, int into) {
    struct rusage used;
    if (system(command) != 0 || getrusage(RUSAGE_CHILDREN, &used) != 0)
        _exit(1);
    Usage usage = {(double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                       (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6,
                   (double)used.ru_maxrss / 1024};
    _exit(write(into, &usage, sizeof usage) < 0);
}

PRINTF_LIKE(1) static void measure(const char *format, ...) {
    char command[300];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command, sizeof command, format, arguments);
    va_end(arguments);
    text_append(command, sizeof command, " --seed 12 >/dev/null");

    int ends[2];
    Usage usage;
    if (pipe(ends) != 0)
        abort();
    if (fork() == 0)
        report_usage(command, ends[1]);
    close(ends[1]);
    if (read(ends[0], &usage, sizeof usage) != sizeof usage) {
        fprintf(stderr, "failed: %s\n", command);
        exit(1);
    }
    wait(NULL);
    close(ends[0]);
    printf(" %8.3f %4.0f", usage.seconds, usage.megabytes);
    fflush(stdout);
}

static void measure_check(const Game *game, Size size) {
    measure("printf 'type %s\\nsize %dx%d' | gridwit check /dev/stdin", game->name, size.width,
            size.height);
}

int main(void) {
    puts("CPU seconds and peak MB of a whole run, with the default brain.\n"
         "sim plays the first level and the largest random one; check, empty boards.\n");
    printf("%-10s %13s %13s %13s %13s\n", "", "sim first", "sim largest", "check least",
           "check most");
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        printf("%-10s", game->name);
        measure("gridwit sim %s", game->name);
        measure("gridwit sim %s random --size %dx%d --max-ticks 50000", game->name,
                game->most_size.width, game->most_size.height);
        measure_check(game, game->least_size);
        measure_check(game, game->most_size);
        putchar('\n');
    }
    return 0;
}
