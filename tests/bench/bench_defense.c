// The figures of docs/games/defense.md: who wins what, how long the mazes get, and what a tick and
// a preview cost on the largest board.
#include <string.h>

#include "core/clock.h"
#include "defense/view/view.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/match.h"
#include "engine/run/run_stage.h"
#include "games/defense/thrift.h"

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

// The most health that a brain beats in a bisection, as a percentage of the level's own. It is the
// median of three seeds, since a brain may lose a game and win a harder one.
static int find_margin(const char *level, const char *brain, int own_health) {
    enum { SEEDS = 3, MOST_PERCENT = 640, PRECISION = 5 };
    int won = 0, lost = MOST_PERCENT;
    while (lost - won > PRECISION) {
        int percent = (won + lost) / 2;
        Text health = text_of("%d", max_int(10, own_health * percent / 100));
        LevelSource source = {
            .name = level, .overrides = {{"health", health.text}}, .override_count = 1};
        *(2 * count_wins(&source, brain, SEEDS) > SEEDS ? &won : &lost) = percent;
    }
    return won;
}

static int count_medals(const LevelSource *source, int medal, void (*play)(Match *)) {
    int medals = 0;
    for (int game = 0; game < SEEDS_A_LEVEL; game++) {
        Trial trial;
        open_trial(&trial, source, "architect", FIRST_SEED + game);
        play(&trial.match);
        medals += trial.match.world.now->outcome == OUTCOME_WON &&
                  trial.level.game->goals->medals[medal].is_earned(&trial.match.world);
        close_trial(&trial);
    }
    return medals;
}

static void play_out(Match *match) {
    match_run(match, INT64_MAX);
}

static void measure_level(const char *name) {
    LevelSource source = {.name = name};
    Trial trial;
    open_trial(&trial, &source, "idle", FIRST_SEED);
    int health = level_number(&trial.level, DEFENSE_HEALTH);
    printf("| `%s` | %s | %d | %d | %d | %d | %d | %d%% | %d%% |\n", name, trial.level.tier,
           trial.state->layout.wave_count, count_wins(&source, "greedy", SEEDS_A_LEVEL),
           count_wins(&source, "architect", SEEDS_A_LEVEL), count_medals(&source, 0, play_out),
           count_medals(&source, 1, thrift_play), find_margin(name, "greedy", health),
           find_margin(name, "architect", health));
    fflush(stdout);
    close_trial(&trial);
}

static void measure_levels(const Shelf *shelf, const char *only) {
    puts("| level | tier | waves | greedy | architect | flawless | thrifty | margins of the two |");
    for (int index = 0; index < shelf->level_count; index++)
        if (!only || strcmp(only, shelf->levels[index].name) == 0)
            measure_level(shelf->levels[index].name);
}

static void measure_random(void) {
    LevelSource source = {.name = "random"};
    for (const Brain *brain = catalog_find_game("defense")->brains; brain->name; brain++) {
        double start = clock_cpu_seconds();
        int wins = count_wins(&source, brain->name, RANDOM_GAMES);
        printf("random: %-9s wins %3d of %d, in %.2f s a game\n", brain->name, wins, RANDOM_GAMES,
               (clock_cpu_seconds() - start) / RANDOM_GAMES);
    }
}

// How soon a stage is proved, and how often `greedy` holds it with the ten lives of a new run.
static void measure_stage(int stage) {
    enum { RUNS = 20 };
    int rejected = 0, greedy_wins = 0;
    int64_t ticks = 0;
    double seconds = 0;
    for (int seed = FIRST_SEED; seed < FIRST_SEED + RUNS; seed++) {
        StageMaker maker = {run_fresh(catalog_find_game("defense"), (uint64_t)seed), stage};
        double start = clock_cpu_seconds();
        stage_maker_work(&maker, (Patience){0});
        seconds += clock_cpu_seconds() - start;
        rejected += maker.rejected;
        ticks += maker.trial.match.world.now->tick;
        Arena arena = {0};
        LevelSource source = stage_maker_source(&maker, &maker.run.kit, &arena);
        greedy_wins += count_wins(&source, "greedy", 1);
        arena_free(&arena);
        stage_maker_close(&maker);
    }
    printf("stage %2d of %d runs: greedy wins %2d, %2d rejected, %3d s of play, proved in %.2f s\n",
           stage, RUNS, greedy_wins, rejected, (int)(ticks / RUNS / TICKS_PER_SECOND),
           seconds / RUNS);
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

// With an argument, only that part runs: levels [NAME], random, run, towers, fields or speed.
static bool wanted(const char *part, const char *asked) {
    return !asked || strcmp(asked, part) == 0;
}

int main(int count, char **arguments) {
    static const char *const sizes[] = {"24x14", "40x24", "64x64", "128x128", "256x256"};
    static const int stages[] = {1, 2, 3, 5, 8, 12, 20};
    const char *asked = count > 1 ? arguments[1] : NULL;
    const Shelf *shelf = catalog_shelf(catalog_find_game("defense"));
    text_start();
    if (wanted("levels", asked))
        measure_levels(shelf, count > 2 ? arguments[2] : NULL);
    if (wanted("random", asked))
        measure_random();
    for (int index = 0; wanted("run", asked) && index < COUNT_OF(stages); index++)
        measure_stage(stages[index]);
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
