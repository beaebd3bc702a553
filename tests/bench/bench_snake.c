// The figures of docs/games/snake.md: moves to fill a board, wins on every size and level,
// takeovers and the longest wait. With the argument "sizes", plays every board from 4x4 to 30x30
// instead; with "levels", only the shipped levels.
#include <math.h>
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "snake/brains/mind.h"

// The planner's weights were tuned on other seeds.
enum { FIRST_SEED = 50001, LEVEL_GAMES = 5, TAKEOVERS = 100, WATCHED_MOVES = 100000 };

typedef struct {
    int games, wins;
    double moves, squares, length, tail_follows, seconds;
} Results;

static const Brain *brain_of(int brain) {
    return &catalog_find_game("snake")->brains[brain];
}

static void load(Level *level, const char *name, Size size) {
    char text[64];
    snprintf(text, sizeof text, "type snake\nsize %dx%d\nlength 1\n", size.width, size.height);
    LevelSource source = {catalog_find_game("snake"), name, size.width ? text : NULL};
    Problems problems = {0};
    if (!level_load(level, &source, FIRST_SEED, &problems)) {
        problems_print(&problems, name, stderr);
        exit(1);
    }
}

// Plays to the end, and closes the match.
static void finish(Match *match, Results *results) {
    double start = clock_cpu_seconds();
    match_run(match, INT64_MAX);
    results->seconds += clock_cpu_seconds() - start;
    const Moment *end = match->world.now;
    results->games++;
    results->wins += end->outcome == OUTCOME_WON;
    results->moves += (double)end->tick;
    results->squares += (double)end->tick * (double)end->tick;
    results->length += (double)end->score;
    results->tail_follows += (double)((const Snake *)match->world.self)->state->tail_follows;
    match_close(match);
}

static Results play(const char *name, Size size, int brain, int games) {
    Results results = {0};
    Level level;
    load(&level, name, size);
    for (int game = 0; game < games; game++) {
        Match match;
        match_open(&match, &level, brain_of(brain), (uint64_t)FIRST_SEED + (uint64_t)game);
        finish(&match, &results);
    }
    level_free(&level);
    return results;
}

static void print_row(const char *board, int brain, Results results) {
    double games = results.games, mean = results.moves / games;
    double error = sqrt(fmax(0, results.squares / games - mean * mean) / (games - 1));
    printf("%-9s %-9s %4d/%-4d %7.1f %7.0f ± %-5.0f %7.1f %8.2f\n", board, brain_of(brain)->name,
           results.wins, results.games, results.length / games, mean, error,
           results.tail_follows / games, results.seconds * 1e6 / results.moves);
    fflush(stdout);
}

static void measure_boards(void) {
    // `safe` floods on every move and stalls for long, so it plays fewer games.
    static const struct {
        int side, games, safe_games;
    } boards[] = {{10, 1000, 200}, {20, 100, 20}, {30, 100, 5}};
    for (int index = 0; index < COUNT_OF(boards); index++)
        for (int brain = 0; brain < SNAKE_BRAIN_COUNT; brain++) {
            int side = boards[index].side;
            int games = brain == SNAKE_SAFE ? boards[index].safe_games : boards[index].games;
            char name[32];
            snprintf(name, sizeof name, "%dx%d", side, side);
            print_row(name, brain, play(name, (Size){side, side}, brain, games));
        }
}

static void measure_level(const char *name) {
    Level level;
    load(&level, name, (Size){0});
    Results bfs = play(name, (Size){0}, SNAKE_BFS, LEVEL_GAMES);
    Results safe = play(name, (Size){0}, SNAKE_SAFE, LEVEL_GAMES);
    Results planner = play(name, (Size){0}, SNAKE_PLANNER, LEVEL_GAMES);
    double goal = planner.length / LEVEL_GAMES;
    printf("| `%s` | %s | %.0f | %d | %.0f%% | %d | %d | %.0f | %.0f of %d |\n", name, level.tier,
           goal, bfs.wins, 100 * bfs.length / planner.length, safe.wins, planner.wins,
           planner.moves / LEVEL_GAMES,
           planner.moves / LEVEL_GAMES / (goal - level_number(&level, SNAKE_SETTING_LENGTH)),
           level.size.width + level.size.height);
    fflush(stdout);
    level_free(&level);
}

static void measure_levels(void) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("snake"));
    puts("| level | tier | goal | bfs wins | of the goal | safe wins | planner wins | moves | a "
         "meal |");
    for (int index = 0; index < shelf->level_count; index++)
        measure_level(shelf->levels[index].name);
}

// A first game finds when `safe` half fills the board, and its twin is taken over before that.
static void measure_takeovers(void) {
    Results results = {0};
    Random random = random_seeded(FIRST_SEED, 0);
    Level level;
    load(&level, "takeover", (Size){20, 20});
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + TAKEOVERS; seed++) {
        Match match;
        match_open(&match, &level, brain_of(SNAKE_SAFE), seed);
        while (2 * match.world.now->score < size_area(level.size) && !match_is_finished(&match))
            match_tick(&match, true);
        int moment = random_below(&random, (int)match.world.now->tick);
        match_close(&match);
        match_open(&match, &level, brain_of(SNAKE_SAFE), seed);
        match_run(&match, moment);
        match_set_brain(&match, brain_of(SNAKE_PLANNER));
        finish(&match, &results);
    }
    level_free(&level);
    printf("\nplanner after safe on 20x20: won %d of %d\n", results.wins, results.games);
}

static void measure_longest_thought(int side) {
    Level level;
    Match match;
    load(&level, "large", (Size){side, side});
    match_open(&match, &level, brain_of(SNAKE_PLANNER), FIRST_SEED);
    double longest = 0, total = 0;
    while (match.world.now->tick < WATCHED_MOVES && !match_is_finished(&match)) {
        double start = clock_cpu_seconds();
        match_tick(&match, true);
        double seconds = clock_cpu_seconds() - start;
        longest = fmax(longest, seconds);
        total += seconds;
    }
    printf("%dx%d, first %d moves: %.1f µs a move, and %.1f ms for the slowest\n", side, side,
           WATCHED_MOVES, total * 1e6 / WATCHED_MOVES, longest * 1e3);
    match_close(&match);
    level_free(&level);
}

static void measure_every_size(void) {
    int wins = 0, games = 0;
    for (Size size = {4, 4}; size.height <= 30; size.height++)
        for (size.width = 4; size.width <= 30; size.width++, games++)
            wins += play("empty", size, SNAKE_PLANNER, 1).wins;
    printf("planner on every board from 4x4 to 30x30: won %d of %d\n", wins, games);
}

int main(int argc, char **argv) {
    if (argc > 1 && strcmp(argv[1], "sizes") == 0) {
        measure_every_size();
        return 0;
    }
    measure_levels();
    if (argc > 1 && strcmp(argv[1], "levels") == 0)
        return 0;
    printf("\nboard     brain          won  length   moves         follows  µs a move\n");
    measure_boards();
    measure_takeovers();
    measure_longest_thought(100);
    measure_longest_thought(256);
    return 0;
}
