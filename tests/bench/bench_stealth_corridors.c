// The ghost in houses of one-tile corridors, where there is often no way past unseen. A house is
// known to be winnable if `rush` or `daredevil` wins it.
// `bench_stealth_corridors [FIRST_SEED [HOUSES]]`; for one house, it prints the level.
#include <stdio.h>
#include <string.h>

#include "core/clock.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "stealth/rules/state.h"

enum { MOST_COLUMNS = 7, MOST_ROWS = 4, LONGEST_PITCH = 5, TEXT_BYTES = 2000 };

// Junctions lie on a lattice, and corridors join some of the neighbours.
typedef struct {
    Random dice;
    Size junctions, pitch, size;
    char rows[MOST_ROWS * LONGEST_PITCH][MOST_COLUMNS * LONGEST_PITCH];
} Sketch;

typedef struct {
    int houses, winnable, won_of_winnable, won, unseen, daredevil, rush;
    double seconds, longest;
} Tally;

extern const Game stealth_game;

static char *tile_at(Sketch *sketch, Point at) {
    return &sketch->rows[at.y][at.x];
}

static Point place_of(const Sketch *sketch, Point junction) {
    return (Point){1 + junction.x * sketch->pitch.width, 1 + junction.y * sketch->pitch.height};
}

// A depth-first maze, with a loop now and then.
static void dig_from(Sketch *sketch, Point junction) {
    int32_t ways[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(&sketch->dice, ways, FOUR_WAYS);
    *tile_at(sketch, place_of(sketch, junction)) = '.';
    for (int index = 0; index < FOUR_WAYS; index++) {
        Point next = point_step(junction, ways[index]), end = place_of(sketch, next);
        if (!size_contains(sketch->junctions, next))
            continue;
        bool is_new = *tile_at(sketch, end) == '#';
        if (!is_new && !random_percent(&sketch->dice, 12))
            continue;
        for (Point at = place_of(sketch, junction); !point_equal(at, end);
             at = point_step(at, ways[index]))
            *tile_at(sketch, at) = '.';
        if (is_new)
            dig_from(sketch, next);
    }
}

static Point pick_floor(Sketch *sketch) {
    for (;;) {
        Point at = point_of(sketch->size, random_below(&sketch->dice, size_area(sketch->size)));
        if (*tile_at(sketch, at) == '.')
            return at;
    }
}

static void scatter(Sketch *sketch, char tile, int least, int most) {
    for (int count = random_between(&sketch->dice, least, most); count > 0; count--)
        *tile_at(sketch, pick_floor(sketch)) = tile;
}

static void cut_niches(Sketch *sketch) {
    Rect inside = {1, 1, sketch->size.width - 2, sketch->size.height - 2};
    for (int tries = random_below(&sketch->dice, 6); tries > 0; tries--) {
        Point floor = pick_floor(sketch);
        Point niche = point_step(floor, random_below(&sketch->dice, FOUR_WAYS));
        if (rect_contains(inside, niche) && *tile_at(sketch, niche) == '#')
            *tile_at(sketch, niche) = '%';
    }
}

static void post_guards(Sketch *sketch, char *text) {
    static const char *const kinds[] = {"watchman", "watchman", "watchman", "dog",    "dog",
                                        "archer",   "sentry",   "rat",      "captain"};
    int most = 2 + size_area(sketch->junctions) / 6;
    for (int count = random_between(&sketch->dice, 1, most); count > 0; count--) {
        const char *kind = kinds[random_below(&sketch->dice, COUNT_OF(kinds))];
        text_append(text, TEXT_BYTES, "guard %s", kind);
        for (int stops = strcmp(kind, "sentry") != 0 ? 2 : 1; stops > 0; stops--) {
            Point at = pick_floor(sketch);
            text_append(text, TEXT_BYTES, " %d,%d", at.x, at.y);
        }
        text_append(text, TEXT_BYTES, "\n");
    }
}

static void draw_house(Random *dice, char *text) {
    static const char *const difficulties[] = {"easy", "normal", "normal", "hard"};
    Sketch sketch = {{random_next(dice)}};
    sketch.junctions.width = random_between(dice, 4, MOST_COLUMNS);
    sketch.junctions.height = random_between(dice, 1, MOST_ROWS);
    sketch.pitch.width = random_between(dice, 4, LONGEST_PITCH) - (sketch.junctions.height > 1);
    sketch.pitch.height = random_between(dice, 2, 3);
    Point last =
        place_of(&sketch, (Point){sketch.junctions.width - 1, sketch.junctions.height - 1});
    sketch.size = (Size){last.x + 2, last.y + 2};
    memset(sketch.rows, '#', sizeof sketch.rows);
    dig_from(&sketch, (Point){0, 0});
    *tile_at(&sketch, (Point){1, 1}) = '@';
    cut_niches(&sketch);
    scatter(&sketch, 'E', 1, 1);
    scatter(&sketch, '$', 1, 3);
    scatter(&sketch, '+', 0, 2);
    scatter(&sketch, '*', 0, 2);
    snprintf(text, TEXT_BYTES, "type stealth\nstones %d\n", random_between(dice, 0, 4));
    text_append(text, TEXT_BYTES, "difficulty %s\n",
                difficulties[random_below(dice, COUNT_OF(difficulties))]);
    post_guards(&sketch, text);
    text_append(text, TEXT_BYTES, "map\n");
    for (int y = 0; y < sketch.size.height; y++)
        text_append(text, TEXT_BYTES, "%.*s\n", sketch.size.width, sketch.rows[y]);
}

// It draws again if the level is faulty, as when a door cuts a dog's round.
static void load_house(Level *level, uint64_t seed, char *text) {
    Random dice = random_seeded(seed, 0);
    for (Problems problems;; level_free(level)) {
        do
            draw_house(&dice, text);
        while (!level_load(level, &(LevelSource){&stealth_game, "house", text}, seed, &problems));
        if (problems.warnings == 0)
            return;
    }
}

typedef struct {
    bool won, unseen;
    double seconds;
} Result;

static Result play(const Level *level, const char *brain, uint64_t seed) {
    Match match;
    double start = clock_cpu_seconds();
    match_open(&match, level, game_find_brain(&stealth_game, brain), seed);
    match_run(&match, INT64_MAX);
    bool won = match.world.now->outcome == OUTCOME_WON;
    bool unseen = won && ((const StealthState *)match.world.self)->heist->seen_ticks == 0;
    match_close(&match);
    return (Result){won, unseen, clock_cpu_seconds() - start};
}

static void try_house(Tally *tally, const Level *level, uint64_t seed) {
    Result ghost = play(level, "ghost", seed);
    bool daredevil = play(level, "daredevil", seed).won, rush = play(level, "rush", seed).won;
    tally->houses++;
    tally->daredevil += daredevil;
    tally->rush += rush;
    tally->winnable += daredevil || rush;
    tally->won_of_winnable += ghost.won && (daredevil || rush);
    tally->won += ghost.won;
    tally->unseen += ghost.unseen;
    tally->seconds += ghost.seconds;
    tally->longest = ghost.seconds > tally->longest ? ghost.seconds : tally->longest;
    if (!ghost.won && (daredevil || rush))
        printf("seed %llu: only %s wins\n", (unsigned long long)seed, rush ? "rush" : "daredevil");
}

int main(int count, char **arguments) {
    int64_t first_seed = 50001, houses = 600;
    if ((count > 1 && !text_to_number(arguments[1], &first_seed)) ||
        (count > 2 && !text_to_number(arguments[2], &houses)) || houses < 1)
        return 2;
    Tally tally = {0};
    for (int64_t seed = first_seed; seed < first_seed + houses; seed++) {
        Level level;
        char text[TEXT_BYTES];
        load_house(&level, (uint64_t)seed, text);
        if (houses == 1)
            printf("%s\n", text);
        try_house(&tally, &level, (uint64_t)seed);
        level_free(&level);
    }
    printf("%d houses from seed %lld: rush wins %d, daredevil %d, ghost %d (%d never seen)\n"
           "ghost wins %d of the %d that rush or daredevil wins\n"
           "ghost takes %.0f ms a game, and %.0f ms at most\n",
           tally.houses, (long long)first_seed, tally.rush, tally.daredevil, tally.won,
           tally.unseen, tally.won_of_winnable, tally.winnable, 1000 * tally.seconds / tally.houses,
           1000 * tally.longest);
    return 0;
}
