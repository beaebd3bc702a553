// The solver on shipped and random levels, the three dispatch rules, and the largest crowd.
// An argument chooses one part: levels, spare, stages, random, quarries, frames or crowd.
#include <string.h>

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/picture/stage.h"
#include "lemmings/agents/dispatch.h"
#include "lemmings/brains/mind.h"
#include "lemmings/rules/tick.h"
#include "lemmings_levels.h"

enum { FIRST_SEED = 7001, RANDOM_LEVELS = 100, LAST_TICK = 100000 };

typedef struct {
    Level level;
    Match match;
    double thinking; // CPU seconds
} Run;

static void begin(Run *run, LevelSource source, const char *brain, uint64_t seed) {
    static Problems problems;
    source.game = catalog_find_game("lemmings");
    if (!level_load(&run->level, &source, seed, &problems)) {
        problems_print(&problems, source.name, stderr);
        exit(1);
    }
    match_open(&run->match, &run->level, game_find_brain(source.game, brain), seed);
}

static bool play(Run *run, LevelSource source, const char *brain, uint64_t seed) {
    begin(run, source, brain, seed);
    double start = clock_cpu_seconds();
    match_think(&run->match);
    run->thinking = clock_cpu_seconds() - start;
    match_run(&run->match, LAST_TICK);
    return run->match.world.now->outcome == OUTCOME_WON;
}

static void end(Run *run) {
    match_close(&run->match);
    level_free(&run->level);
}

static const Ledger *ledger_of(const Run *run) {
    return ((const LemmingsState *)run->match.world.self)->ledger;
}

static void bench_quarry(const char *name) {
    printf("%-12s", name);
    for (int rule = 0; rule < DISPATCH_RULES; rule++) {
        Run run;
        LevelSource source = {
            .name = name, .overrides = {{"dispatch", dispatch_rule_names[rule]}}, 1};
        play(&run, source, "solver", 1);
        printf("  %s: %d steps, %d ticks, score %d", dispatch_rule_names[rule],
               ledger_of(&run)->walked, ledger_of(&run)->tick, (int)run.match.world.now->score);
        end(&run);
    }
    puts("");
}

// Five galleries that wind down to the exit, with a hatch on the top one, two more anywhere, and
// gems scattered evenly.
static void write_quarry(char *text, uint64_t seed, int whistle) {
    enum { WIDTH = 26, HEIGHT = 16, GEMS = 24, HATCHES = 2, GALLERIES = 5 };
    Random random = random_seeded(seed, 0);
    char(*rows)[WIDTH + 1] =
        (void *)(text +
                 sprintf(text, "type lemmings\ncount 36\nrate 1\nwhistle %d\nmap\n", whistle));
    for (int y = 0; y < HEIGHT; y++) {
        memset(rows[y], y % 3 ? '.' : '%', WIDTH);
        if (y % 3 == 0 && y > 0 && y < HEIGHT - 1)
            memset(&rows[y][y % 2 ? WIDTH - 3 : 1], '.', 2);
        rows[y][0] = rows[y][WIDTH - 1] = '#';
        rows[y][WIDTH] = '\n';
    }
    rows[HEIGHT][0] = '\0';
    rows[1][2] = 'S';
    rows[HEIGHT - 2][WIDTH - 2] = 'E';
    for (int placed = 0; placed < GEMS + HATCHES;) {
        bool is_hatch = placed < HATCHES;
        int y = 3 * random_below(&random, is_hatch ? GALLERIES - 2 : GALLERIES) + 2 - is_hatch;
        char *tile = &rows[y][random_between(&random, 3, WIDTH - 4)];
        if (*tile == '.') {
            *tile = is_hatch ? 'S' : '$';
            placed++;
        }
    }
}

// Means are over the quarries that every rule wins.
static void bench_generated_quarries(int whistle) {
    int wins[DISPATCH_RULES] = {0}, steps[DISPATCH_RULES] = {0}, scores[DISPATCH_RULES] = {0};
    int common = 0, ahead = 0, behind = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + RANDOM_LEVELS; seed++) {
        char text[1000];
        int walked[DISPATCH_RULES], score[DISPATCH_RULES], won = 0;
        write_quarry(text, seed, whistle);
        for (int rule = 0; rule < DISPATCH_RULES; rule++) {
            Run run;
            bool is_won =
                play(&run,
                     (LevelSource){
                         .name = "generated", text, {{"dispatch", dispatch_rule_names[rule]}}, 1},
                     "idle", 1);
            won += is_won;
            wins[rule] += is_won;
            walked[rule] = ledger_of(&run)->walked;
            score[rule] = (int)run.match.world.now->score;
            end(&run);
        }
        if (won < DISPATCH_RULES)
            continue;
        common++;
        ahead += score[DISPATCH_OPTIMAL] > score[DISPATCH_FLOOD];
        behind += score[DISPATCH_OPTIMAL] < score[DISPATCH_FLOOD];
        for (int rule = 0; rule < DISPATCH_RULES; rule++) {
            steps[rule] += walked[rule];
            scores[rule] += score[rule];
        }
    }
    printf("generated, whistle %d: all rules win %d of %d; optimal outscores flood in %d, trails "
           "in %d\n",
           whistle, common, RANDOM_LEVELS, ahead, behind);
    for (int rule = 0; rule < DISPATCH_RULES && common > 0; rule++)
        printf("  %-8s wins %3d, %.0f steps, score %.0f\n", dispatch_rule_names[rule], wins[rule],
               (double)steps[rule] / common, (double)scores[rule] / common);
}

static bool wins_alone(const LemmingsState *start, LemmingsState *colony, Command job, int tick) {
    colony_copy(colony, start);
    while (colony->ledger->tick < tick)
        colony_step(colony);
    if (colony_apply(colony, job))
        return false;
    while (!colony->ledger->settled)
        colony_step(colony);
    return colony_outcome(colony) == OUTCOME_WON;
}

// Tries each skill in stock on every foothold, both ways, at four moments.
static bool is_won_by_one_job(Level *level) {
    const LemmingsState *start = colony_new(level, &level->arena, &level->arena);
    LemmingsState *colony = colony_new(level, &level->arena, &level->arena);
    for (Tile tile = 0; tile < size_area(level->size); tile++) {
        Point at = point_of(level->size, tile);
        for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
            if (!cave_is_foothold(&start->cave, at.x, at.y) || start->ledger->stock[skill] == 0)
                continue;
            for (int tick = 0; tick < 80; tick += 20)
                if (wins_alone(start, colony, lemmings_post(skill, at, FACING_LEFT), tick) ||
                    wins_alone(start, colony, lemmings_post(skill, at, FACING_RIGHT), tick))
                    return true;
        }
    }
    return false;
}

static void bench_random(void) {
    int won = 0, trivial = 0, least_jobs = INT32_MAX;
    double total = 0, longest = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + RANDOM_LEVELS; seed++) {
        Run run;
        if (play(&run, (LevelSource){.name = "random"}, "solver", seed)) {
            const LemmingsMind *solver = run.match.minds[0].memory;
            least_jobs = min_int(least_jobs, solver->plan.count);
            won++;
        }
        trivial += is_won_by_one_job(&run.level);
        total += run.thinking;
        longest = run.thinking > longest ? run.thinking : longest;
        end(&run);
    }
    printf(
        "random: won %d of %d, none in under %d jobs; thinking %.3f s on average, %.3f s at most\n",
        won, RANDOM_LEVELS, least_jobs, total / RANDOM_LEVELS, longest);
    printf("random: %d can be won by a single job\n", trivial);
}

// One gallery of 16,000 tiles that winds down the whole board, so that floods have far to go.
static char crowd_tile(int x, int y) {
    bool is_hole = x == (y / 4 % 2 ? 1 : 254) && y < 255;
    if (x == 0 || x == 255)
        return '#';
    if (y % 4 == 3)
        return is_hole ? '.' : '%';
    if (y == 254 && x == 128)
        return 'E';
    return y % 16 == 0 && x % 64 == 10 ? 'S' : '.';
}

static const char *write_crowd_level(Arena *arena) {
    char *text = ARENA_ARRAY(arena, char, 257 * 256 + 100);
    char *next =
        text + sprintf(text, "type lemmings\ncount 1000\nsave 1\nrate 1\nbuild 999\nmap\n");
    for (int y = 0; y < 256; y++, *next++ = '\n')
        for (int x = 0; x < 256; x++)
            *next++ = crowd_tile(x, y);
    return text;
}

static double time_frame(Run *run, View *view, Canvas *canvas) {
    double start = clock_cpu_seconds();
    canvas->medium = MEDIUM_PAINTED;
    canvas_reset(canvas, (Size){200, 60});
    Scene scene = stage_scene(&run->match, view, view->agent == AGENT_AUTOPILOT);
    stage_draw(&scene, canvas, (Rect){0, 0, 200, 60});
    return clock_cpu_seconds() - start;
}

// Tops the board up to 100 jobs every tick, once all 1,000 lemmings are out.
static void bench_crowd(const char *text, const char *rule) {
    enum { JOBS = 100, FIRST_TICK = 1000, TICKS = 300 };
    Run run;
    View view;
    Canvas canvas = {0};
    begin(&run, (LevelSource){.name = "crowd", text, {{"dispatch", rule}}, 1}, "idle", 1);
    view_open(&view, &run.match.world);
    view.layers = ALL_LAYERS;
    view.tool = SKILL_BUILD;
    match_run(&run.match, FIRST_TICK);
    Random random = random_seeded(FIRST_SEED, 0);
    double total = 0, longest = 0, drawing = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        for (int tries = 0; tries < 2 * JOBS && ledger_of(&run)->job_count < JOBS; tries++) {
            int x = random_between(&random, 2, 250), y = 4 * random_below(&random, 64) + 2;
            match_command(&run.match, lemmings_post(SKILL_BUILD, (Point){x, y}, FACING_RIGHT));
        }
        drawing += time_frame(&run, &view, &canvas);
        double start = clock_cpu_seconds();
        match_tick(&run.match, false);
        double taken = clock_cpu_seconds() - start;
        total += taken;
        longest = taken > longest ? taken : longest;
    }
    printf("crowd, %-8s  a tick takes %.2f ms on average, %.2f ms at most; a frame %.2f ms\n", rule,
           1000 * total / TICKS, 1000 * longest, 1000 * drawing / TICKS);
    canvas_free(&canvas);
    view_close(&view);
    end(&run);
}

static void bench_frames(const char *name) {
    Run run;
    View view;
    Canvas canvas = {0};
    begin(&run, (LevelSource){.name = name}, "solver", 1);
    view_open(&view, &run.match.world);
    view.layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    view.agent = AGENT_AUTOPILOT;
    double drawing = 0;
    for (; !match_is_finished(&run.match) && match_think(&run.match); match_tick(&run.match, true))
        drawing += time_frame(&run, &view, &canvas);
    printf("%-12s a 200x60 frame takes %.2f ms\n", name, 1000 * drawing / ledger_of(&run)->tick);
    canvas_free(&canvas);
    view_close(&view);
    end(&run);
}

static void for_each_level(const char *part_of_name, void (*bench)(const char *)) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("lemmings"));
    for (int index = 0; index < shelf->level_count; index++)
        if (strstr(shelf->levels[index].name, part_of_name))
            bench(shelf->levels[index].name);
}

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "", *only = argc > 2 ? argv[2] : "";
    text_start();
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (strstr("levels", part))
        for_each_level(only, bench_difficulty);
    if (strstr("spare", part)) {
        puts("Levels that the solver can win with less stock, if any:");
        for_each_level(only, bench_spare_stock);
    }
    if (strstr("stages", part))
        bench_stages();
    if (strstr("random", part))
        bench_random();
    if (strstr("quarries", part)) {
        for_each_level("quarry", bench_quarry);
        bench_generated_quarries(38);
        bench_generated_quarries(0);
    }
    if (strstr("frames", part))
        for_each_level(only, bench_frames);
    Arena arena = {0};
    for (int rule = 0; rule < DISPATCH_RULES && strstr("crowd", part); rule++)
        bench_crowd(write_crowd_level(&arena), dispatch_rule_names[rule]);
    arena_free(&arena);
    return 0;
}
