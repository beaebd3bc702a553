// The master against any Gomocup engine, on 15x15 at equal CPU time:
// `make bench-gomoku ENGINE=PATH BENCH_ARGUMENTS='GAMES SEED ENGINE_NODES'`.
//
// Each level opening is played twice, once with each colour. The engine's time for a move is
// adjusted after every game, first in a few that do not count, so that it uses as much CPU in all
// as the master. An engine that knows `INFO max_node` can be given a number of nodes instead, which
// makes the match repeat.
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <time.h>

#include "bench/openings.h"
#include "tictactoe/brains/mind.h"
#include "tictactoe/cli/gomocup.h"

enum { OPENING_NODES = 40000, TRIAL_PAIRS = 3, FIRST_MILLISECONDS = 80, LONGEST_REPLY = 1 << 16 };
enum { REPAYING_MOVES = 100 }; // over which a difference in CPU is made up
#define PATIENCE (60 * SECOND)

typedef struct {
    double seconds;
    int moves;
} Effort;

typedef struct {
    Analysis *analysis;
    Child child;
    clockid_t engine_clock;
    int64_t engine_nodes, engine_milliseconds;
    Effort master, engine;
    int results[3];   // by the master's half points
    int starved_wins; // in which the engine used under a third of the master's time
} Contest;

static _Noreturn void give_up(const char *cause) {
    char safe[BOT_CAUSE_BYTES];
    fprintf(stderr, "the engine %s\n", text_printable(safe, sizeof safe, cause));
    exit(1);
}

static double engine_seconds(const Contest *contest) {
    struct timespec now;
    if (clock_gettime(contest->engine_clock, &now) != 0)
        give_up("has ended");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static char *listen(Contest *contest) {
    char *line = NULL;
    for (Microseconds end = clock_now() + PATIENCE; clock_now() < end;) {
        ChildNews news = child_listen(&contest->child, SECOND, &line);
        if (news == CHILD_SPOKE)
            return line;
        if (news != CHILD_BUSY)
            give_up("could not be run, or has ended");
    }
    give_up("gave no answer");
}

// Sends a board and returns the engine's move; or, without one, starts a game.
static Tile ask_engine(Contest *contest, const Marks *marks) {
    char question[16 * MOST_TILES], cause[BOT_CAUSE_BYTES];
    FILE *out = fmemopen(question, sizeof question, "w");
    if (!out)
        give_up("could not be asked");
    if (!marks)
        gomocup_write_start(opening_empty().size, out);
    fprintf(out, "INFO timeout_turn %" PRId64 "\r\n", contest->engine_milliseconds);
    if (contest->engine_nodes)
        fprintf(out, "INFO max_node %" PRId64 "\r\n", contest->engine_nodes);
    if (marks)
        gomocup_write_board(marks, out);
    fclose(out);
    child_send(&contest->child, question, strlen(question));
    Tile tile = NO_TILE;
    for (ReplyState state = REPLY_UNFINISHED; state != REPLY_FINISHED;) {
        char *line = listen(contest);
        if (!marks && strncmp(line, "OK", 2) == 0)
            break;
        Marks empty = opening_empty();
        state = gomocup_read_reply(marks ? marks : &empty, line, &tile, cause);
        if (state == REPLY_WRONG)
            give_up(cause);
    }
    return tile;
}

static Tile engine_move(Contest *contest, const Marks *marks) {
    double start = engine_seconds(contest);
    Tile tile = ask_engine(contest, marks);
    contest->engine.seconds += engine_seconds(contest) - start;
    contest->engine.moves++;
    return tile;
}

static Tile master_move(Contest *contest, const Marks *marks) {
    double start = clock_cpu_seconds();
    solver_run(contest->analysis, &(Question){*marks, METHOD_MASTER, FIVE_NODES, .luck = 1},
               &(Budget){0});
    contest->master.seconds += clock_cpu_seconds() - start;
    contest->master.moves++;
    return contest->analysis->best;
}

static double milliseconds_a_move(Effort effort) {
    return 1000 * effort.seconds / max_int(1, effort.moves);
}

// Engines keep back a share of their time, or a fixed margin, so the allowance is steered by how
// far the last game was from fair. What is owed from before counts only a little: an engine that
// had to repay it at once would have no time to think.
static void match_times(Contest *contest, Effort last) {
    double fair = milliseconds_a_move(contest->master);
    double owed = (fair - milliseconds_a_move(contest->engine)) * contest->engine.moves;
    double aim = fair + fmax(-fair / 5, fmin(owed / REPAYING_MOVES, fair / 5));
    double shortfall = fmax(-fair, aim - milliseconds_a_move(last));
    contest->engine_milliseconds =
        lround(fmax(1, (double)contest->engine_milliseconds + shortfall / 2));
}

// Returns the master's half points.
static int play_game(Contest *contest, Marks marks, Mark master) {
    Effort before = contest->engine;
    ask_engine(contest, NULL);
    Tile tile;
    do {
        tile = (marks_turn(&marks) == master ? master_move : engine_move)(contest, &marks);
        marks_place(&marks, tile);
    } while (!marks_wins_at(&marks, tile) && marks_empty_count(&marks) > 0);
    int result = marks_wins_at(&marks, tile) ? 2 * (marks.tiles[tile] == master) : 1;
    Effort last = {contest->engine.seconds - before.seconds, contest->engine.moves - before.moves};
    printf("  as %c %-5s in %3d, engine %3.0f ms", mark_letter(master),
           (const char *[]){"lost", "drawn", "won"}[result], marks.count,
           milliseconds_a_move(last));
    contest->results[result]++;
    contest->starved_wins +=
        result == 2 && milliseconds_a_move(last) < milliseconds_a_move(contest->master) / 3;
    if (!contest->engine_nodes)
        match_times(contest, last);
    return result;
}

static void play_trials(Contest *contest, uint64_t seed) {
    Random random = random_seeded(seed, 1);
    for (int pair = 0; pair < TRIAL_PAIRS; pair++) {
        Marks opening = opening_level(&random, contest->analysis, OPENING_NODES);
        printf("  -");
        play_game(contest, opening, MARK_X);
        play_game(contest, opening, MARK_O);
        puts("  (not counted)");
    }
    contest->master = contest->engine = (Effort){0};
    contest->starved_wins = 0;
    memset(contest->results, 0, sizeof contest->results);
}

// The error is reckoned over pairs, since the two games of an opening are not independent.
static void play_match(Contest *contest, int pairs, uint64_t seed) {
    Random random = random_seeded(seed, 0);
    double sum = 0, squares = 0;
    for (int pair = 0; pair < pairs; pair++) {
        Marks opening = opening_level(&random, contest->analysis, OPENING_NODES);
        printf("%3d", pair + 1);
        int half_points = play_game(contest, opening, MARK_X);
        double share = (half_points + play_game(contest, opening, MARK_O)) / 4.0;
        sum += share;
        squares += share * share;
        putchar('\n');
        fflush(stdout);
    }
    double mean = sum / pairs, error = sqrt((squares / pairs - mean * mean) / (pairs - 1));
    printf(
        "master won %d, drew %d and lost %d: %.1f%% of the points, with a standard error of %.1f\n"
        "CPU a move: master %.1f ms, engine %.1f ms\n",
        contest->results[2], contest->results[1], contest->results[0], 100 * mean, 100 * error,
        milliseconds_a_move(contest->master), milliseconds_a_move(contest->engine));
    printf("in %d of the wins, the engine used under a third of the master's time\n",
           contest->starved_wins);
}

int main(int argc, char **argv) {
    enum { GAMES, SEED, ENGINE_NODES };
    int64_t numbers[] = {[GAMES] = 100, [SEED] = 1, [ENGINE_NODES] = 0};
    for (int i = 1; i < argc; i++)
        if (i > COUNT_OF(numbers) || !text_to_number(argv[i], &numbers[i - 1]) ||
            numbers[i - 1] < 0 || numbers[GAMES] < 4 || numbers[GAMES] > INT32_MAX ||
            numbers[GAMES] % 2) {
            fputs(
                "usage: bench_gomoku [GAMES [SEED [ENGINE_NODES]]], with an even 4 or more games\n",
                stderr);
            return 2;
        }
    const char *engine = getenv("GOMOCUP_ENGINE");
    if (!engine || !engine[0]) {
        puts("no match was played: name a Gomocup engine, as in make bench-gomoku ENGINE=PATH");
        return 0;
    }
    Arena arena = {0};
    Contest contest = {
        solver_open(&(Question){opening_empty(), METHOD_MASTER, FIVE_NODES}, true, &arena),
        .engine_nodes = numbers[ENGINE_NODES],
        .engine_milliseconds =
            numbers[ENGINE_NODES] ? PATIENCE / MILLISECOND / 2 : FIRST_MILLISECONDS};
    // With `exec` the engine is the very process whose CPU time is read.
    if (!child_start(&contest.child, "exec \"$GOMOCUP_ENGINE\"", LONGEST_REPLY, -1) ||
        clock_getcpuclockid(contest.child.process, &contest.engine_clock) != 0)
        give_up("could not be started");
    if (!contest.engine_nodes)
        play_trials(&contest, (uint64_t)numbers[SEED]);
    play_match(&contest, (int)numbers[GAMES] / 2, (uint64_t)numbers[SEED]);
    child_stop(&contest.child, SECOND);
    arena_free(&arena);
    return 0;
}
