// The figures of docs/games/defense.md: who wins what, how long the mazes get, and what a tick and
// a preview cost on the largest board.
#include <string.h>

#include "core/clock.h"
#include "defense/view/view.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"

enum { FIRST_SEED = 15001, SEEDS_A_LEVEL = 10, RANDOM_GAMES = 100, LATER_LEVELS = 5 };

typedef struct {
    Level level;
    Match match;
    DefenseState *state;
} Trial;

static void open_trial(Trial *trial, const LevelSource *asked, const char *brain, int seed) {
    Problems problems = {0};
    LevelSource source = *asked;
    source.game = catalog_find_game("defense");
    if (!level_load(&trial->level, &source, (uint64_t)seed, &problems)) {
        problems_print(&problems, "bench", stderr);
        exit(1);
    }
    match_open(&trial->match, &trial->level, game_find_brain(source.game, brain), (uint64_t)seed);
    trial->state = trial->match.world.self;
}

static void close_trial(Trial *trial) {
    match_close(&trial->match);
    level_free(&trial->level);
}

static int count_wins(const LevelSource *source, const char *brain, int games) {
    int wins = 0;
    for (int game = 0; game < games; game++) {
        Trial trial;
        open_trial(&trial, source, brain, FIRST_SEED + game);
        match_run(&trial.match, INT64_MAX);
        wins += trial.match.world.now->outcome == OUTCOME_WON;
        close_trial(&trial);
    }
    return wins;
}

static void print_wins(const char *level, int games) {
    LevelSource source = {.name = level};
    printf("%-12s %5d %5d %7d", level, games, count_wins(&source, "idle", games),
           count_wins(&source, "greedy", games));
    double start = clock_cpu_seconds();
    int wins = count_wins(&source, "architect", games);
    printf(" %10d %9.2f\n", wins, (clock_cpu_seconds() - start) / games);
}

static void measure_wins(const Shelf *shelf) {
    printf("level        games  idle  greedy  architect  s a game\n");
    for (int index = 0; index < shelf->level_count; index++)
        print_wins(shelf->levels[index].name, SEEDS_A_LEVEL);
    print_wins("random", RANDOM_GAMES);
}

static void measure_single_towers(const Shelf *shelf) {
    for (int kind = 0; kind < TOWER_KINDS; kind++) {
        int wins = 0;
        for (int index = shelf->level_count - LATER_LEVELS; index < shelf->level_count; index++) {
            LevelSource source = {.name = shelf->levels[index].name,
                                  .overrides = {{"towers", defense_tower_names[kind]}},
                                  .override_count = 1};
            wins += count_wins(&source, "architect", SEEDS_A_LEVEL);
        }
        printf("%-6s alone wins %d of %d games on the last %d levels\n", defense_tower_names[kind],
               wins, LATER_LEVELS * SEEDS_A_LEVEL, LATER_LEVELS);
    }
}

static void measure_open_field(const char *size) {
    Trial trial;
    double start = clock_cpu_seconds();
    open_trial(&trial, &(LevelSource){.overrides = {{"size", size}}, .override_count = 1},
               "architect", FIRST_SEED);
    int empty = defense_present_route(trial.state);
    match_run(&trial.match, INT64_MAX);
    int route = defense_present_route(trial.state);
    printf("open %-8s route %3d to %4d, %.1f times; %s in %.2f s\n", size, empty, route,
           (double)route / empty, match_result(&trial.match), clock_cpu_seconds() - start);
    close_trial(&trial);
}

// Towers on a lattice, and creeps too strong to die scattered among them, so that all keep firing.
static void open_crowded(Trial *trial, int creeps, int towers) {
    static const TowerKind kinds[] = {TOWER_ARROW, TOWER_SNIPER, TOWER_CANNON, TOWER_FROST};
    const char *text = "type defense\nsize 256x256\nwave plain 10000\n";
    open_trial(trial, &(LevelSource){.name = "crowded", .text = text}, "idle", FIRST_SEED);
    DefenseState *state = trial->state;
    Size size = trial->level.size;
    for (int index = 0; index < towers; index++)
        state->towers[state->siege->tower_count++] =
            (Tower){tile_of(size, (Point){100 + index / 50 * 3, 50 + index % 50 * 3}),
                    .kind = (uint8_t)kinds[index % COUNT_OF(kinds)]};
    defense_reroute(state);
    Random random = random_seeded(FIRST_SEED, 0);
    while (state->siege->creep_count < creeps) {
        Point at = {random_between(&random, 92, 100 + towers / 50 * 3)};
        at.y = random_between(&random, 48, 199);
        if (!defense_tower_at(state, at))
            state->creeps[state->siege->creep_count++] =
                (Creep){.tile = tile_of(size, at), .health = 1 << 30, .full_health = 1 << 30};
    }
    state->siege->waves_called = 1;
    state->siege->released[0] = MAX_CREEPS;
}

static void measure_ticks(int creeps, int towers) {
    enum { TICKS = 40 };
    Trial trial;
    open_crowded(&trial, creeps, towers);
    double start = clock_cpu_seconds();
    for (int tick = 0; tick < TICKS; tick++)
        world_step(&trial.match.world);
    double seconds = clock_cpu_seconds() - start;
    int firing = 0;
    for (int index = 0; index < towers; index++)
        firing += trial.state->towers[index].reload_ticks > 0;
    printf("256x256, %5d creeps, %4d towers (%4d firing): %.3f ms a tick\n",
           trial.state->siege->creep_count, towers, firing, seconds * 1000 / TICKS);
    close_trial(&trial);
}

static void measure_preview(void) {
    enum { MOVES = 250 };
    Trial trial;
    View view = {0};
    open_crowded(&trial, 10000, 1000);
    view_open(&view, &trial.match.world);
    double start = clock_cpu_seconds();
    for (int x = 1; x <= MOVES; x++) {
        view.cursor = (Point){x, 20};
        defense_picture(&(Scene){&trial.match.world, &view});
    }
    printf("the same board: %.2f ms a preview\n", (clock_cpu_seconds() - start) * 1000 / MOVES);
    view_close(&view);
    close_trial(&trial);
}

// With an argument, only that part runs: wins, towers, fields or speed.
static bool wanted(const char *part, const char *asked) {
    return !asked || strcmp(asked, part) == 0;
}

int main(int count, char **arguments) {
    static const char *const sizes[] = {"24x14", "40x24", "64x64", "128x128", "256x256"};
    const char *asked = count > 1 ? arguments[1] : NULL;
    const Shelf *shelf = catalog_shelf(catalog_find_game("defense"));
    text_start();
    if (wanted("wins", asked))
        measure_wins(shelf);
    if (wanted("towers", asked))
        measure_single_towers(shelf);
    for (int index = 0; wanted("fields", asked) && index < COUNT_OF(sizes); index++)
        measure_open_field(sizes[index]);
    if (wanted("speed", asked)) {
        measure_ticks(2500, 250);
        measure_ticks(5000, 500);
        measure_ticks(10000, 1000);
        measure_preview();
    }
    return 0;
}
