// The stealth figures: how each brain fares on each level, and what a crowded turn costs.
// `bench_stealth [FIRST_SEED [GAMES]]`
#include <stdio.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "stealth/agents/news.h"

typedef struct {
    int won, unseen, turns;
    double seconds;
} Record;

extern const Game stealth_game;

static const LevelSource largest = {&stealth_game, "random", .overrides = {{"size", "256x256"}}, 1};

static void load(Level *level, const LevelSource *source, uint64_t seed) {
    Problems problems;
    if (!level_load(level, source, seed, &problems)) {
        problems_print(&problems, source->name, stderr);
        exit(1);
    }
}

static Record play(const char *name, const char *brain, int64_t first_seed, int64_t games) {
    Record record = {.seconds = -clock_cpu_seconds()};
    for (int64_t seed = first_seed; seed < first_seed + games; seed++) {
        Level level;
        Match match;
        load(&level, &(LevelSource){&stealth_game, name}, (uint64_t)seed);
        match_open(&match, &level, game_find_brain(&stealth_game, brain), (uint64_t)seed);
        match_run(&match, INT64_MAX);
        const Heist *heist = ((const StealthState *)match.world.self)->heist;
        if (match.world.now->outcome == OUTCOME_WON) {
            record.won++;
            record.unseen += heist->seen_ticks == 0;
            record.turns += heist->turn;
        }
        match_close(&match);
        level_free(&level);
    }
    record.seconds += clock_cpu_seconds();
    return record;
}

static void compare_brains(const char *name, int64_t first_seed, int64_t games) {
    Record ghost = play(name, "ghost", first_seed, games);
    Record daredevil = play(name, "daredevil", first_seed, games);
    Record rush = play(name, "rush", first_seed, games);
    printf("%-12s %10d %10d %10d %10.1f %10d %10d\n", name, ghost.won, ghost.unseen,
           ghost.turns / max_int(ghost.won, 1), 1000 * ghost.seconds / (double)games, daredevil.won,
           rush.won);
    fflush(stdout);
}

// Whenever fewer than 50 are searching, another is told of a sighting where he stands.
static int keep_searching(StealthState *game, int wanted) {
    int searching = 0;
    for (int index = 0; index < game->guard_count; index++)
        searching += guard_mood(&game->guards[index]) == HOSTILE &&
                     !guard_traits(&game->guards[index])->posted;
    for (Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (searching < wanted && guard->kind == kind_find(game->kinds, "watchman") &&
            guard_mood(guard) != HOSTILE) {
            stealth_learn_sighting((Actor){game, guard}, guard->at, NO_DIRECTION,
                                   game->heist->turn);
            searching++;
        }
    return searching;
}

static void time_crowded_turn(void) {
    enum { TURNS = 1000, SEARCHERS = 50 };
    Level level;
    World world;
    load(&level, &largest, 1);
    world_open(&world, &level, 1);
    StealthState *game = world.self;
    int searching = 0;
    double start = clock_cpu_seconds();
    for (int turn = 0; turn < TURNS; turn++) {
        searching += keep_searching(game, SEARCHERS);
        world_step(&world);
    }
    printf("\n256x256, %d guards, %d searching: %.2f ms a turn over %d turns\n", game->guard_count,
           searching / TURNS, 1000 * (clock_cpu_seconds() - start) / game->heist->turn,
           game->heist->turn);
    world_close(&world);
    level_free(&level);
}

typedef struct {
    double last, longest;
} Stopwatch;

static bool note_gap(void *context) {
    Stopwatch *watch = context;
    double now = clock_cpu_seconds();
    watch->longest = now - watch->last > watch->longest ? now - watch->last : watch->longest;
    watch->last = now;
    return true;
}

// How long the ghost ever thinks without giving the screen a chance.
static void time_largest_game(void) {
    Level level;
    Match match;
    Stopwatch watch = {0};
    load(&level, &largest, 1);
    match_open(&match, &level, game_find_brain(&stealth_game, "ghost"), 1);
    match.keep_going = note_gap;
    match.context = &watch;
    double start = clock_cpu_seconds();
    while (!match_is_finished(&match)) {
        watch.last = clock_cpu_seconds();
        match_think(&match);
        note_gap(&watch);
        match_tick(&match, true);
    }
    printf("256x256, ghost: %s in %lld ticks and %.2f s; at most %.2f ms between looks at the "
           "keyboard\n",
           match_result(&match), (long long)match.world.now->tick, clock_cpu_seconds() - start,
           1000 * watch.longest);
    match_close(&match);
    level_free(&level);
}

int main(int count, char **arguments) {
    int64_t first_seed = 5001, games = 100;
    if ((count > 1 && !text_to_number(arguments[1], &first_seed)) ||
        (count > 2 && !text_to_number(arguments[2], &games)) || games < 1)
        return 2;
    printf("%lld seeds from %lld\n%-12s %10s %10s %10s %10s %10s %10s\n", (long long)games,
           (long long)first_seed, "level", "ghost won", "never seen", "turns", "ms a game",
           "daredevil", "rush");
    const Shelf *shelf = catalog_shelf(&stealth_game);
    for (int index = 0; index < shelf->level_count; index++)
        compare_brains(shelf->levels[index].name, first_seed, games);
    compare_brains("random", first_seed, games);
    time_crowded_turn();
    time_largest_game();
    return 0;
}
