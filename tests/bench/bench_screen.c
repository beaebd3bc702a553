// The screen as a player meets it: first frame, key to screen, output, memory and wake-ups.
#include <signal.h>
#include <stdio.h>

#include "core/text.h"
#include "engine/catalog.h"
#include "support/pty.h"

enum { KEY_SAMPLES = 41, START_SAMPLES = 7 };

static Pty pty;
static Size screen;

static int compare_times(const void *a, const void *b) {
    Microseconds first = *(const Microseconds *)a, second = *(const Microseconds *)b;
    return (first > second) - (first < second);
}

static double percentile(Microseconds *times, int count, int percent) {
    qsort(times, (size_t)count, sizeof *times, compare_times);
    Microseconds time = times[(count - 1) * percent / 100];
    return (double)time / MILLISECOND;
}

static void drain_for(Microseconds time) {
    for (Microseconds end = clock_now() + time; clock_now() < end;)
        pty_read(&pty, MILLISECOND);
}

static Microseconds start(const char *arguments) {
    char command[200] = "";
    text_append(command, sizeof command, "exec gridwit %s --seed 12", arguments);
    Microseconds began = clock_now();
    pty_open(&pty, screen, command);
    if (!pty_wait_for(&pty, "quit"))
        abort();
    return clock_now() - began;
}

static void stop(void) {
    kill(pty.pid, SIGTERM);
    pty_wait_for_exit(&pty);
    pty_hang_up(&pty);
}

static void print_first_frame(const char *arguments) {
    Microseconds times[START_SAMPLES];
    for (int sample = 0; sample < START_SAMPLES; sample++) {
        times[sample] = start(arguments);
        stop();
    }
    printf(" %8.1f", percentile(times, START_SAMPLES, 50));
}

// `-` is pressed at top speed, and timed until the next speed is named.
static void print_key_times(void) {
    Microseconds times[KEY_SAMPLES];
    for (int sample = 0; sample < KEY_SAMPLES; sample++) {
        drain_for((20 + sample % 7) * MILLISECOND);
        pty_send(&pty, "-");
        Microseconds began = clock_now();
        if (!pty_wait_for(&pty, "256"))
            abort();
        times[sample] = clock_now() - began;
        pty_send(&pty, "+");
    }
    printf(" %7.2f %6.2f", percentile(times, KEY_SAMPLES, 50), percentile(times, KEY_SAMPLES, 95));
}

static void measure(const char *arguments) {
    printf("%-42s", arguments);
    print_first_frame(arguments);
    start(arguments);
    pty_send(&pty, "+++"); // on to the thick of the game
    drain_for(SECOND);
    pty_send(&pty, "---");
    drain_for(SECOND / 2);
    int64_t before = pty.bytes_read;
    drain_for(3 * SECOND);
    printf(" %5.1f", (double)(pty.bytes_read - before) / 3000);
    pty_send(&pty, "o+++++++");
    print_key_times();
    printf(" %6.1f\n", (double)pty_process_figure(&pty, "VmHWM") / 1024);
    fflush(stdout);
    stop();
}

static void measure_games(void) {
    printf("\nOn a screen of %dx%d\n", screen.width, screen.height);
    printf("%-42s %8s %5s %7s %6s %6s\n", "gridwit ...", "1st frame", "KB/s", "key", "95%", "MB");
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        char arguments[200];
        snprintf(arguments, sizeof arguments, "%s --auto", game->name);
        measure(arguments);
        snprintf(arguments, sizeof arguments, "%s %s --auto", game->name,
                 shelf->levels[shelf->level_count - 1].name);
        measure(arguments);
        snprintf(arguments, sizeof arguments, "%s random --size %dx%d --auto", game->name,
                 game->most_size.width, game->most_size.height);
        measure(arguments);
    }
}

int main(void) {
    puts("The screen under autopilot. Output is at normal speed with the default layers;\n"
         "keys are timed at top speed with all layers on. Times are wall-clock milliseconds.");
    static const Size screens[] = {{80, 24}, {200, 60}};
    for (int index = 0; index < COUNT_OF(screens); index++) {
        screen = screens[index];
        measure_games();
    }
    return 0;
}
