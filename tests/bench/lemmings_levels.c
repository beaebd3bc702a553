#include "lemmings_levels.h"

#include "core/clock.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "lemmings/brains/solver/solver.h"
#include "lemmings/brains/vetting.h"

enum { FIRST_SEED = 7001, CARELESS_GAMES = 1000, DRAFTS = 20, LAST_STAGE = 11 };

typedef struct {
    Level level;
    LemmingsState *start;
    LemmingsMind *solver;
    Budget budget;
} Study;

static void load(Level *level, const char *name) {
    static Problems problems;
    LevelSource source = {catalog_find_game("lemmings"), name};
    if (!level_load(level, &source, FIRST_SEED, &problems))
        exit(1);
}

static void prepare(Study *study) {
    Level *level = &study->level;
    study->start = colony_new(level, &level->arena, &level->arena);
    study->solver = lemmings_mind_new(level, &level->arena, &level->arena);
}

static bool solve(Study *study) {
    solver_search(study->solver, study->start, &study->budget);
    return study->solver->state == SOLVER_SOLVED;
}

// Adds jobs until the stock is spent, never taking one back. Each is drawn at random from those
// that the narrow search would consider, and posted with the one before or when that is done.
static bool wins_carelessly(Study *study, Random *random) {
    PlanTree *tree = study->solver->tree;
    LemmingsPlan *plan = &tree->attempt;
    plan->count = 0;
    for (int32_t tick = 0;;) {
        Verdict verdict = trial_run(tree->trial, plan, NO_STEP);
        int ideas = verdict.sound ? sites_list_ideas(&tree->trial->future, tree->ideas) : 0;
        if (verdict.won || ideas == 0 || plan->count == plan->capacity)
            return verdict.won;
        tick = random_percent(random, 50) ? tick : max_int(tick, verdict.done_at);
        plan->steps[plan->count++] = (PlanStep){tree->ideas[random_below(random, ideas)], tick};
    }
}

static int count_careless_wins(Study *study, int games) {
    Random random = random_seeded(FIRST_SEED, 0);
    budget_begin(&study->budget, BUDGET_UNLIMITED, INT32_MAX);
    trial_begin(study->solver->tree->trial, study->start, &study->budget);
    int wins = 0;
    for (int game = 0; game < games; game++)
        wins += wins_carelessly(study, &random);
    return wins;
}

void bench_difficulty(const char *name) {
    Study study = {0};
    load(&study.level, name);
    prepare(&study);
    double began = clock_cpu_seconds();
    bool is_won = solve(&study);
    printf("%-12s %2dx%-2d %s %d jobs %6d plans %5.2f s", name, study.level.size.width,
           study.level.size.height, is_won ? "won" : "NOT WON", study.solver->briefing.count,
           study.solver->attempts, clock_cpu_seconds() - began);
    printf("  careless %4d of %d\n", count_careless_wins(&study, CARELESS_GAMES), CARELESS_GAMES);
    level_free(&study.level);
}

void bench_spare_stock(const char *name) {
    Study study = {0};
    load(&study.level, name);
    prepare(&study);
    int16_t *stock = study.start->ledger->stock;
    for (int skill = 0; skill < SKILL_COUNT; skill++) {
        if (stock[skill] == 0)
            continue;
        stock[skill]--;
        if (solve(&study))
            printf("%-12s has a spare %s\n", name, lemmings_skills[skill].name);
        stock[skill]++;
    }
    level_free(&study.level);
}

// Means are over the drafts that pass the vetting.
static void bench_stage(int stage) {
    int kept = 0, jobs = 0, plans = 0, careless = 0;
    for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + DRAFTS; seed++) {
        Study study = {0};
        Random random = random_seeded(seed, (uint64_t)stage);
        load(&study.level, "random");
        lemmings_run.generate(&study.level, &random, stage);
        prepare(&study);
        if (lemmings_run.vet(&study.level, stage, &study.budget) && solve(&study)) {
            kept++;
            jobs += study.solver->briefing.count;
            plans += study.solver->attempts;
            careless += count_careless_wins(&study, 100);
        }
        level_free(&study.level);
    }
    int share = max_int(1, kept);
    printf("cave %2d: %2d of %d drafts kept; %2d jobs, %5d plans, careless play wins %.1f%%\n",
           stage, kept, DRAFTS, jobs / share, plans / share, (double)careless / share);
}

void bench_stages(void) {
    for (int stage = 1; stage <= LAST_STAGE; stage += 2)
        bench_stage(stage);
}
