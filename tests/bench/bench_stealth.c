// The stealth figures: how each way of playing fares on each level, and what a crowded turn costs.
// `bench_stealth [FIRST_SEED [GAMES [LEVEL|run...]]]`
#include <stdio.h>
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_reader.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "engine/run_rules.h"
#include "games/stealth/players.h"
#include "stealth/agents/news.h"

typedef struct {
    int won, unseen, gentle, turns;
    int64_t nodes;
    double seconds;
} Record;

typedef struct {
    int64_t first, count;
} Seeds;

extern const Game stealth_game;

static const LevelSource largest = {&stealth_game, "random", .overrides = {{"size", "256x256"}}, 1};

static void load(Level *level, const LevelSource *source, uint64_t seed) {
    Problems problems;
    if (!level_load(level, source, seed, &problems)) {
        problems_print(&problems, source->name, stderr);
        exit(1);
    }
}

typedef struct {
    const Budget *budget;
    int64_t nodes;
} Meter;

// The budget begins afresh for each command.
static void count_nodes(void *listener, Command command) {
    (void)command;
    Meter *meter = listener;
    meter->nodes += meter->budget->spent;
}

static int64_t run_counting_nodes(Match *match) {
    Meter meter = {&match->minds[0].budget};
    match->overhear = count_nodes;
    match->listener = &meter;
    match_run(match, INT64_MAX);
    match->overhear = NULL;
    return meter.nodes;
}

static void note_result(Record *record, const Match *match) {
    const Heist *heist = ((const StealthState *)match->world.self)->heist;
    if (match->world.now->outcome != OUTCOME_WON)
        return;
    record->won++;
    record->unseen += heist->seen_ticks == 0;
    record->gentle += heist->knockouts == 0;
    record->turns += heist->turn;
}

// With a player, the brain stands idle.
static Record play(const char *name, const char *brain, Player player, Seeds seeds) {
    Record record = {.seconds = -clock_cpu_seconds()};
    for (int64_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
        Level level;
        Match match;
        load(&level, &(LevelSource){&stealth_game, name}, (uint64_t)seed);
        match_open(&match, &level, game_find_brain(&stealth_game, brain), (uint64_t)seed);
        if (player)
            play_as(&match, player);
        else
            record.nodes += run_counting_nodes(&match);
        note_result(&record, &match);
        match_close(&match);
        level_free(&level);
    }
    record.seconds += clock_cpu_seconds();
    return record;
}

static void compare_players(const char *name, Seeds seeds) {
    Record ghost = play(name, "ghost", NULL, seeds);
    printf("%-12s %6d %6d %6d %6d %8lld %6.0f", name, ghost.won, ghost.unseen, ghost.gentle,
           ghost.turns / max_int(ghost.won, 1), (long long)(ghost.nodes / seeds.count / 1000),
           1000 * ghost.seconds / (double)seeds.count);
    printf(" %9d", play(name, "daredevil", NULL, seeds).won);
    printf(" %8d", play(name, "rush", look_one_step, seeds).won);
    printf(" %6d", play(name, "rush", click_on, seeds).won);
    printf(" %6d", play(name, "rush", barge, seeds).won);
    printf(" %6d", play(name, "rush", brawl, seeds).won);
    printf(" %6d\n", play(name, "rush", NULL, seeds).won);
    fflush(stdout);
}

// Each house as it comes from the generator, with the least that a thief can bring to it.
static Record play_stage(int stage, const char *fog, Player player, Seeds seeds) {
    Record record = {.seconds = -clock_cpu_seconds()};
    for (int64_t seed = seeds.first; seed < seeds.first + seeds.count; seed++) {
        Level level;
        Match match;
        load(&level, &(LevelSource){&stealth_game, "least", "type stealth\nsize 3x1\n"}, 1);
        stealth_game.run->generate(&level, &(Random){(uint64_t)seed}, stage);
        level_set(&level, "health %d\nstones 0\nfog %s", player ? 4 : 1, fog);
        match_open(&match, &level, game_find_brain(&stealth_game, "ghost"), (uint64_t)seed);
        if (player)
            play_as(&match, player);
        else
            match_run(&match, INT64_MAX);
        note_result(&record, &match);
        match_close(&match);
        level_free(&level);
    }
    record.seconds += clock_cpu_seconds();
    return record;
}

static void compare_stages(Seeds seeds) {
    static const int stages[] = {1, 2, 3, 5, 8, 12, 16, 24};
    printf("\n%-6s %6s %6s %6s %6s %6s %8s\n", "house", "ghost", "turns", "ms", "in fog", "ms",
           "one step");
    for (int index = 0; index < COUNT_OF(stages); index++) {
        Record ghost = play_stage(stages[index], "off", NULL, seeds);
        Record in_fog = play_stage(stages[index], "on", NULL, seeds);
        printf("%-6d %6d %6d %6.0f %6d %6.0f %8d\n", stages[index], ghost.won,
               ghost.turns / max_int(ghost.won, 1), 1000 * ghost.seconds / (double)seeds.count,
               in_fog.won, 1000 * in_fog.seconds / (double)seeds.count,
               play_stage(stages[index], "off", look_one_step, seeds).won);
        fflush(stdout);
    }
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

static void measure(const char *name, Seeds seeds) {
    if (strcmp(name, "run") == 0)
        compare_stages(seeds);
    else
        compare_players(name, seeds);
}

int main(int count, char **arguments) {
    enum { FIRST_NAME = 3 };
    Seeds seeds = {5001, 20};
    if ((count > 1 && !text_to_number(arguments[1], &seeds.first)) ||
        (count > 2 && !text_to_number(arguments[2], &seeds.count)) || seeds.count < 1)
        return 2;
    printf("%lld seeds from %lld\n%-12s %6s %6s %6s %6s %8s %6s %9s %8s %6s %6s %6s %6s\n",
           (long long)seeds.count, (long long)seeds.first, "level", "ghost", "unseen", "gentle",
           "turns", "k nodes", "ms", "daredevil", "one step", "clicks", "barge", "brawl", "rush");
    for (int index = FIRST_NAME; index < count; index++)
        measure(arguments[index], seeds);
    if (count > FIRST_NAME)
        return 0;
    const Shelf *shelf = catalog_shelf(&stealth_game);
    for (int index = 0; index < shelf->level_count; index++)
        compare_players(shelf->levels[index].name, seeds);
    compare_players("random", seeds);
    compare_stages(seeds);
    time_crowded_turn();
    time_largest_game();
    return 0;
}
