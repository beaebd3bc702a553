// How strong each opponent is, how hard each level, how fast the learner learns, and what puzzles
// cost to make. An argument picks one table: ladder, levels, learner or puzzles.
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/lore.h"
#include "tictactoe/brains/mind.h"

enum { PUPILS = 20, PUZZLES = 1000 };

static const Player ladder[] = {PLAYER_RANDOM, PLAYER_EASY,   PLAYER_MEDIUM,
                                PLAYER_HARD,   PLAYER_EXPERT, PLAYER_MASTER};

static const Brain *brain_of(Player player) {
    return &catalog_find_game("tictactoe")->brains[player];
}

// By its name, or its text if that has lines.
static Level load(const char *name, uint64_t seed) {
    Level level;
    Problems problems;
    LevelSource source = {catalog_find_game("tictactoe"), name, strchr(name, '\n') ? name : NULL};
    if (!level_load(&level, &source, seed, &problems))
        abort();
    return level;
}

static Outcome play(const Level *level, Player first, Player second, uint64_t seed,
                    Learning *learning) {
    Match match;
    match_open(&match, level, brain_of(first), seed);
    match.guest = brain_of(second);
    if (learning)
        learning_begin(learning, &match);
    match_run(&match, MOST_TILES);
    if (learning)
        learning_finish(learning, &match, true);
    Outcome outcome = match_outcome(&match);
    match_close(&match);
    return outcome;
}

// The first player's share of the points, over games in which they take turns to start.
static int percent_against(const Level *level, Player own, Player other, int games) {
    int halves = 0;
    for (int game = 0; game < games; game++) {
        int seat = game % 2;
        Outcome outcome = outcome_for_seat(
            play(level, seat ? other : own, seat ? own : other, 1 + (uint64_t)game, NULL), seat);
        halves += outcome == OUTCOME_WON ? 2 : outcome == OUTCOME_DRAW;
    }
    return (50 * halves + games / 2) / games;
}

static void measure_ladder(void) {
    static const struct {
        const char *text;
        int games, masters_games;
    } boards[] = {{"size 3x3\n", 2000, 2000}, {"size 5x5\n", 400, 100}, {"size 15x15\n", 200, 20}};
    for (int board = 0; board < COUNT_OF(boards); board++) {
        Level level = load(boards[board].text, 0);
        printf("%% of the points against each weaker brain, on %s", boards[board].text);
        for (int own = 1; own < COUNT_OF(ladder); own++) {
            printf("%-7s", brain_of(ladder[own])->name);
            for (int other = 0; other < own; other++)
                printf(" %s %3d ", brain_of(ladder[other])->name,
                       percent_against(&level, ladder[own], ladder[other],
                                       ladder[own] == PLAYER_MASTER ? boards[board].masters_games
                                                                    : boards[board].games));
            putchar('\n');
        }
        level_free(&level);
    }
}

// The percentage of games that a brain clears, and the nodes of its first search.
static int percent_cleared(const char *name, Player player, int games, int64_t *nodes) {
    int cleared = 0;
    *nodes = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)games; seed++) {
        Level level = load(name, seed);
        Match match;
        match_open(&match, &level, brain_of(player), seed);
        const TictactoeMind *thought = match.minds[0].memory;
        while (thought->choice == NO_MOVE && match_advance(&match, MOST_TILES)) {
        }
        *nodes += thought->analysis ? thought->analysis->nodes : 0;
        match_run(&match, MOST_TILES);
        cleared += level.game->goals->is_cleared(&match.world);
        match_close(&match);
        level_free(&level);
    }
    *nodes /= games;
    return (100 * cleared + games / 2) / games;
}

static void measure_levels(void) {
    enum { LEVEL_GAMES = 50, MASTERS_GAMES = 10 };
    const Shelf *shelf = catalog_shelf(catalog_find_game("tictactoe"));
    puts("% cleared       random    easy  medium    hard  expert  master   its first search");
    for (int index = 0; index <= shelf->level_count; index++) {
        const char *name = index < shelf->level_count ? shelf->levels[index].name : "random";
        int64_t nodes = 0;
        printf("%-14s", name);
        for (int rung = 0; rung < COUNT_OF(ladder); rung++)
            printf("%8d", percent_cleared(
                              name, ladder[rung],
                              ladder[rung] == PLAYER_MASTER ? MASTERS_GAMES : LEVEL_GAMES, &nodes));
        printf("%10lld\n", (long long)nodes);
    }
}

static void measure_learning(const Level *level, Player teacher, int seat) {
    enum { SPAN = 20, MOST_GAMES = 1000 };
    static const int ends[] = {20, 50, 100, 200, 500, MOST_GAMES};
    int losses[MOST_GAMES] = {0};
    for (uint64_t pupil = 0; pupil < PUPILS; pupil++) {
        Learning learning = {0};
        for (int game = 0; game < MOST_GAMES; game++) {
            Outcome outcome =
                play(level, seat ? teacher : PLAYER_LEARNER, seat ? PLAYER_LEARNER : teacher,
                     pupil * MOST_GAMES + (uint64_t)game, &learning);
            losses[game] += outcome_for_seat(outcome, seat) == OUTCOME_LOST;
        }
        learning_close(&learning);
    }
    printf("as %c against %-7s", "XO"[seat], brain_of(teacher) -> name);
    for (int end = 0; end < COUNT_OF(ends); end++) {
        int lost = 0;
        for (int game = ends[end] - SPAN; game < ends[end]; game++)
            lost += losses[game];
        printf("  to %d: %2.0f", ends[end], 100.0 * lost / (SPAN * PUPILS));
    }
    putchar('\n');
}

static void measure_learner(void) {
    static const Player teachers[] = {PLAYER_RANDOM, PLAYER_HARD, PLAYER_MASTER};
    Level level = load("size 3x3\n", 0);
    puts("% that the learner lost of 20 games");
    for (int seat = 0; seat < MOST_SEATS; seat++)
        for (int teacher = 0; teacher < COUNT_OF(teachers); teacher++)
            measure_learning(&level, teachers[teacher], seat);
    level_free(&level);
}

static void measure_puzzles(void) {
    double total = 0, worst = 0;
    int composed = 0;
    for (uint64_t seed = 1; seed <= PUZZLES; seed++) {
        double began = clock_cpu_seconds();
        Level level = load("random", seed);
        double seconds = clock_cpu_seconds() - began;
        total += seconds;
        worst = seconds > worst ? seconds : worst;
        composed += strncmp(level.name, "Win in", strlen("Win in")) == 0;
        level_free(&level);
    }
    printf("%d puzzles from %d seeds, in %.1f ms of CPU on average and %.0f ms at most\n", composed,
           PUZZLES, 1000 * total / PUZZLES, 1000 * worst);
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*measure)(void);
    } tables[] = {{"ladder", measure_ladder},
                  {"levels", measure_levels},
                  {"learner", measure_learner},
                  {"puzzles", measure_puzzles}};
    for (int table = 0; table < COUNT_OF(tables); table++)
        if (argc < 2 || strcmp(argv[1], tables[table].name) == 0)
            tables[table].measure();
    return 0;
}
