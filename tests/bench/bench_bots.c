// What a bot's decision costs, beside a bare round trip of the same bytes to the same program.
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/bot/bot_protocol.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "engine/observation.h"

enum { ROUNDS = 300, BYTES_A_ROUND = 30000, MOST_TRIPS = 30 };

static const char reply[] = "wait\n";

// The quickest bot there can be: it answers each line unread.
static int answer_lines(void) {
    static char bytes[1 << 16];
    for (ssize_t count; (count = read(STDIN_FILENO, bytes, sizeof bytes)) > 0;)
        if (bytes[count - 1] == '\n' && write(STDOUT_FILENO, reply, strlen(reply)) < 0)
            return 1;
    return 0;
}

typedef struct {
    int questions[2], replies[2];
    pid_t process;
    char *line;
    size_t length;
} BarePipe;

static void open_bare(BarePipe *bare, const World *world) {
    FILE *out = open_memstream(&bare->line, &bare->length);
    observation_write(world, 0, NULL, NULL, out);
    fclose(out);
    if (pipe(bare->questions) != 0 || pipe(bare->replies) != 0)
        abort();
    bare->process = fork();
    if (bare->process == 0) {
        dup2(bare->questions[0], STDIN_FILENO);
        dup2(bare->replies[1], STDOUT_FILENO);
        close(bare->questions[1]);
        _exit(answer_lines());
    }
    close(bare->questions[0]);
    close(bare->replies[1]);
}

static void close_bare(BarePipe *bare) {
    close(bare->questions[1]);
    close(bare->replies[0]);
    waitpid(bare->process, NULL, 0);
    free(bare->line);
}

static double time_bare(const BarePipe *bare, int trips) {
    char bytes[sizeof reply];
    Microseconds began = clock_now();
    for (int trip = 0; trip < trips; trip++)
        if (write(bare->questions[1], bare->line, bare->length) < 0 ||
            read(bare->replies[0], bytes, sizeof bytes) <= 0)
            abort();
    return (double)(clock_now() - began) / trips;
}

static double time_decisions(Match *match, int trips) {
    Microseconds began = clock_now();
    for (int trip = 0; trip < trips; trip++) {
        mind_interrupt(&match->minds[0]);
        if (!mind_decide(&match->minds[0], &match->world) || match_forfeiter(match))
            abort();
    }
    return (double)(clock_now() - began) / trips;
}

static void measure(const LevelSource *source, const Brain *bot) {
    Level level;
    Problems problems;
    if (!level_load(&level, source, 1, &problems))
        abort();
    Match match;
    match_open(&match, &level, bot, 1);
    BarePipe bare;
    open_bare(&bare, &match.world);
    int trips = clamp_int((int)(BYTES_A_ROUND / bare.length), 1, MOST_TRIPS);
    double ours = INFINITY, theirs = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        ours = fmin(ours, time_decisions(&match, trips));
        theirs = fmin(theirs, time_bare(&bare, trips));
    }
    printf("%-10s %4dx%-4d %8zu %9.1f %9.1f %6.1f\n", level.game->name, level.size.width,
           level.size.height, bare.length, ours, theirs, ours / theirs);
    match_close(&match);
    close_bare(&bare);
    level_free(&level);
}

int main(int argc, char **argv) {
    if (argc > 1)
        return answer_lines();
    text_start();
    char command[4200], size[32];
    snprintf(command, sizeof command, "exec '%s' answer", argv[0]);
    Program program = {&bot_protocol, command, INT32_MAX, -1};
    Brain bot = {"bot", "", .program = &program};
    puts(
        "Microseconds in the best round, on each game's first level and its largest random one.\n");
    printf("%-10s %9s %8s %9s %9s %6s\n", "", "board", "bytes", "decision", "bare", "ratio");
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        measure(&(LevelSource){shelf->game}, &bot);
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        Size most = shelf->game->most_size;
        snprintf(size, sizeof size, "%dx%d", most.width, most.height);
        measure(&(LevelSource){shelf->game, "random", NULL, {{"size", size}}, 1}, &bot);
    }
    return 0;
}
