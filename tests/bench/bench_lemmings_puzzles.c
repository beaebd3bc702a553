// The solver on puzzles that it was not made for. The arguments are a part (such as lakes, or
// lakes+20 with more stock), the first seed and a count. With a count of 0, that seed's level is
// printed.
#include <string.h>

#include "bench/lemmings_puzzles.h"
#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"

enum { FIRST_SEED = 9001, PUZZLES = 100, LAST_TICK = 100000 };

typedef struct {
    const char *name;
    void (*make)(Puzzle *, Random *);
    int spare; // of every skill
} Part;

static const Part parts[] = {
    {"tricks", puzzle_of_tricks}, {"tricks+20", puzzle_of_tricks, 20},
    {"rubble", puzzle_of_rubble}, {"rubble+20", puzzle_of_rubble, 20},
    {"lakes", puzzle_of_lake},    {"lakes+20", puzzle_of_lake, 20},
};

static const char *write_level(const Part *part, int seed, char text[PUZZLE_TEXT]) {
    Puzzle puzzle;
    Random random = random_seeded((uint64_t)seed, 0);
    part->make(&puzzle, &random);
    return puzzle_write(&puzzle, part->spare, text);
}

static bool is_won(const char *text) {
    static Problems problems;
    Level level;
    Match match;
    LevelSource source = {catalog_find_game("lemmings"), "puzzle", text};
    if (!level_load(&level, &source, 1, &problems))
        exit(1);
    match_open(&match, &level, game_find_brain(source.game, "solver"), 1);
    match_run(&match, LAST_TICK);
    bool won = match.world.now->outcome == OUTCOME_WON;
    match_close(&match);
    level_free(&level);
    return won;
}

static void bench_part(const Part *part, int first, int count) {
    int won = 0;
    double seconds = 0;
    for (int seed = first; seed < first + count; seed++) {
        char text[PUZZLE_TEXT];
        write_level(part, seed, text);
        double start = clock_cpu_seconds();
        if (is_won(text))
            won++;
        else
            printf("%s: lost seed %d\n", part->name, seed);
        seconds += clock_cpu_seconds() - start;
    }
    printf("%s: won %d of %d, in %.3f s on average\n", part->name, won, count, seconds / count);
}

int main(int argc, char **argv) {
    int first = argc > 2 ? (int)strtol(argv[2], NULL, 10) : FIRST_SEED;
    int count = argc > 3 ? (int)strtol(argv[3], NULL, 10) : PUZZLES;
    text_start();
    setvbuf(stdout, NULL, _IOLBF, 0);
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        char text[PUZZLE_TEXT];
        if (argc > 1 && strcmp(argv[1], part->name) != 0)
            continue;
        if (count > 0)
            bench_part(part, first, count);
        else
            fputs(write_level(part, first, text), stdout);
    }
    return 0;
}
