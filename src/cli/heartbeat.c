#include "cli/heartbeat.h"

#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

enum { BEAT_MICROSECONDS = 250000, LINE_COLUMNS = 60 };

static bool started, output_is_file;
// A return, the spinner, then words padded to cover the last. The timer reads it only when ready.
static char line[1 + LINE_COLUMNS + 1];
static atomic_bool ready, shown, stale;

static void beat(int signal_number) {
    (void)signal_number;
    static unsigned beats;
    int saved_errno = errno;
    if (ready) {
        line[1] = "|/-\\"[beats++ % 4];
        shown = write(STDERR_FILENO, line, sizeof line - 1) > 0;
        stale = true;
    }
    errno = saved_errno;
}

bool heartbeat_start(void) {
    struct stat output;
    output_is_file = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
    started = isatty(STDERR_FILENO);
    if (started) {
        sigaction(SIGALRM, &(struct sigaction){.sa_handler = beat, .sa_flags = SA_RESTART}, NULL);
        setitimer(
            ITIMER_REAL,
            &(struct itimerval){.it_value.tv_sec = 1, .it_interval.tv_usec = BEAT_MICROSECONDS},
            NULL);
    }
    return started;
}

void heartbeat_say(const char *format, ...) {
    if (!started)
        return;
    char words[LINE_COLUMNS - 1];
    PRINT_ARGUMENTS(words, format);
    ready = stale = false;
    snprintf(line, sizeof line, "\r  %-*s", LINE_COLUMNS - 2, words);
    ready = true;
}

void heartbeat_run_match(Match *match, int64_t last_tick, const char *doing) {
    const Moment *now = match->world.now;
    stale = true;
    do {
        if (started && stale)
            heartbeat_say("%s, %s, tick %" PRId64, doing, match->autopilot->name, now->tick);
    } while (match_advance(match, last_tick));
}

void heartbeat_clear(void) {
    ready = false;
    if (shown)
        fprintf(stderr, "\r%*s\r", LINE_COLUMNS, "");
    shown = false;
}

void heartbeat_make_way(void) {
    if (!output_is_file)
        heartbeat_clear();
}
