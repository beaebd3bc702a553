// gridwit sim: autopilot games with no terminal, for every level, seed, variant and brain.
#include "cli/sim.h"

#include <inttypes.h>

#include "cli/choice.h"
#include "cli/heartbeat.h"
#include "cli/jobs.h"
#include "cli/result.h"
#include "cli/standings.h"
#include "core/clock.h"
#include "engine/observation.h"

enum { MOST_GAMES_LISTED = 20 };

// A level, kept for the games that follow on it.
typedef struct {
    const LevelSource *source; // NULL while it holds none
    uint64_t seed;
    Level level;
} Venue;

typedef struct {
    const Options *options;
    Choice choice;
    int entrants; // on each level: every variant with every brain
    // A row for each entrant on each level; then, with several levels, for each over all of them.
    Standing *standings;
    Venue *venues; // for each variant
} Sim;

// One game to be played.
typedef struct {
    int level, entrant, variant;
    const LevelSource *source;
    const Brain *brain;
    uint64_t seed;
} Bout;

typedef struct {
    int64_t task;
    bool was_played; // or else its level was refused
    GameResult result;
} Report;

static Bout bout_of(const Sim *sim, int64_t task) {
    const Choice *choice = &sim->choice;
    int64_t round = task / sim->entrants;
    int level = (int)(round / sim->options->games), entrant = (int)(task % sim->entrants);
    int variant = entrant / choice->brain_count;
    return (Bout){level,
                  entrant,
                  variant,
                  &choice->sources[level * choice->variant_count + variant],
                  choice->brains[entrant % choice->brain_count],
                  sim->options->seed + (uint64_t)(round % sim->options->games)};
}

static bool prints_json(const Sim *sim) {
    return sim->options->given & (OPTION_JSON | OPTION_TRACE);
}

static void write_settings(const Contrast *contrast, const LevelSource *source, Json *json) {
    json_begin_object(json, "settings");
    for (int index = 0; index < source->override_count; index++)
        if (contrast->in_setting[index])
            json_text(json, source->overrides[index].key, source->overrides[index].value);
    json_end_object(json);
}

static void print_json_result(const Sim *sim, const Bout *bout, const Match *match) {
    const World *world = &match->world;
    Json json = json_begin_line(stdout);
    json_text(&json, "game", world->game->name);
    json_text(&json, "level", world->level->id);
    json_text(&json, "name", world->level->name);
    json_text(&json, "brain", match->autopilot->name);
    if (sim->choice.variant_count > 1)
        write_settings(&sim->choice.contrast, bout->source, &json);
    json_integer(&json, "seed", (int64_t)match->seed);
    result_write_json(match, &json);
    json_end_line(&json);
}

static bool has_one_contestant(const Sim *sim) {
    return sim->entrants == 1 && sim->choice.level_count == 1;
}

static void print_result(const Sim *sim, const Bout *bout, const Match *match) {
    const World *world = &match->world;
    if (prints_json(sim)) {
        heartbeat_make_way();
        print_json_result(sim, bout, match);
    } else if (has_one_contestant(sim) && sim->options->games <= MOST_GAMES_LISTED) {
        heartbeat_make_way();
        printf("%s %s, ", world->game->name, world->level->id);
        result_print(match, "");
    }
}

static void run_match(const Sim *sim, Match *match, const char *doing) {
    const Moment *now = match->world.now;
    if (!(sim->options->given & OPTION_TRACE)) {
        heartbeat_run_match(match, sim->options->max_ticks, doing);
        return;
    }
    for (int64_t traced = -1; now->tick > traced && !ferror(stdout);) {
        heartbeat_make_way();
        observation_write(&match->world, 0, match->minds[0].refusal, NULL, stdout);
        traced = now->tick;
        if (traced < sim->options->max_ticks)
            heartbeat_run_match(match, traced + 1, doing);
    }
}

// NULL if it is refused.
static const Level *find_level(Sim *sim, const Bout *bout) {
    Venue *venue = &sim->venues[bout->variant];
    if (venue->source == bout->source &&
        (venue->seed == bout->seed || !level_source_is_random(bout->source)))
        return &venue->level;
    Problems problems;
    level_free(&venue->level);
    bool is_loaded = level_load(&venue->level, bout->source, bout->seed, &problems);
    venue->source = is_loaded ? bout->source : NULL;
    venue->seed = bout->seed;
    return is_loaded ? &venue->level : NULL;
}

static void play_game(Jobs *jobs, int64_t task) {
    Sim *sim = jobs->context;
    Bout bout = bout_of(sim, task);
    const Level *level = find_level(sim, &bout);
    Report report = {task, level != NULL};
    if (level) {
        char doing[64];
        snprintf(doing, sizeof doing, "game %" PRId64 " of %" PRId64, task + 1, jobs->count);
        double began = clock_cpu_seconds();
        Match match;
        match_open(&match, level, bout.brain, bout.seed);
        match.guest = level_source_guest(bout.source);
        run_match(sim, &match, doing);
        const Moment *now = match.world.now;
        report.result =
            (GameResult){match_outcome(&match), now->score, now->tick, clock_cpu_seconds() - began};
        print_result(sim, &bout, &match);
        match_close(&match);
    }
    jobs_report(jobs, &report);
}

static Standing *standing_of(const Sim *sim, int level, int entrant) {
    return &sim->standings[level * sim->entrants + entrant];
}

static bool take_report(void *context, const void *received) {
    const Sim *sim = context;
    const Report *report = received;
    Bout bout = bout_of(sim, report->task);
    if (!report->was_played) { // loading it here says why
        Level level;
        heartbeat_clear();
        choice_load_level(&level, bout.source, bout.seed);
        level_free(&level);
        return false;
    }
    standing_add(standing_of(sim, bout.level, bout.entrant), &report->result);
    standing_add(standing_of(sim, sim->choice.level_count, bout.entrant), &report->result);
    return true;
}

static void label_standings(const Sim *sim) {
    const Choice *choice = &sim->choice;
    for (int level = 0; level < choice->level_count; level++) {
        for (int entrant = 0; entrant < sim->entrants; entrant++) {
            Bout bout = bout_of(sim, level * sim->options->games * sim->entrants + entrant);
            LevelSource source = *bout.source;
            standing_of(sim, level, entrant)->label =
                contrast_label(&choice->contrast, &source, bout.brain);
            source.name = "all levels";
            standing_of(sim, choice->level_count, entrant)->label =
                contrast_label(&choice->contrast, &source, bout.brain);
        }
    }
}

static void print_table(Sim *sim) {
    const Options *options = sim->options;
    const Choice *choice = &sim->choice;
    Bout first = bout_of(sim, 0);
    // Without a name, the level may be an empty board, which is called by its size.
    bool has_one_level =
        choice->level_count == 1 && (first.source->name || choice->variant_count == 1);
    const Level *level = has_one_level ? find_level(sim, &first) : NULL;
    printf("%s%s%s, %" PRId64 " game%s from seed %" PRIu64 "\n", choice->game->name,
           level ? " " : "", level ? level->id : "", options->games, text_plural(options->games),
           options->seed);
    label_standings(sim);
    int levels_shown = choice->level_count + (choice->level_count > 1);
    standings_print(sim->standings, levels_shown * sim->entrants,
                    choice->level_count * choice->variant_count > 1 ? "contestant" : "brain");
}

static int play_games(Sim *sim) {
    Choice *choice = &sim->choice;
    const Options *options = sim->options;
    sim->entrants = choice->variant_count * choice->brain_count;
    int contestants = choice->level_count * sim->entrants;
    if (options->games > INT64_MAX / contestants)
        return usage_error("that would pass the limit of %" PRId64 " games", INT64_MAX);
    sim->standings = ARENA_ARRAY(&choice->arena, Standing, contestants + sim->entrants);
    sim->venues = ARENA_ARRAY(&choice->arena, Venue, choice->variant_count);
    heartbeat_start();
    Jobs jobs = {options->games * contestants, "game", play_game, take_report, sizeof(Report), sim};
    bool is_done = jobs_run(&jobs, (int)options->jobs);
    if (is_done && jobs.count > 1 && !prints_json(sim))
        print_table(sim);
    for (int variant = 0; variant < choice->variant_count; variant++)
        level_free(&sim->venues[variant].level);
    return is_done ? EXIT_SUCCESS : EXIT_USAGE;
}

int run_sim(const Options *options) {
    if (options->games - 1 > INT64_MAX - (int64_t)options->seed)
        return usage_error("the last game's seed would pass the limit of %" PRId64, INT64_MAX);
    Sim sim = {options};
    int status = choice_make(&sim.choice, options, INT32_MAX) ? play_games(&sim) : EXIT_USAGE;
    choice_free(&sim.choice);
    return status;
}
