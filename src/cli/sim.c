// gridwit sim: autopilot games with no terminal, for every level, seed, variant and brain.
#include "cli/sim.h"

#include <inttypes.h>
#include <string.h>

#include "cli/choice.h"
#include "cli/heartbeat.h"
#include "cli/jobs.h"
#include "cli/recording.h"
#include "cli/result.h"
#include "cli/standings.h"
#include "core/clock.h"
#include "engine/lore.h"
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
    bool is_round_robin;
    int rivals; // of each entrant: the other brains in a round robin, or else the one that the
                // level has
    // A row for each entrant on each level; then, with several levels, for each over all of them.
    Standing *standings;
    Venue *venues;       // for each variant
    Learning *learnings; // for each pairing on each level, if the game has a brain that learns
} Sim;

// One game to be played.
typedef struct {
    int level, entrant, variant;
    int rival; // an entrant too, in a round robin
    const LevelSource *source;
    const Brain *brain, *guest;
    uint64_t seed;
    int64_t pairing;    // tells it from the other games on its seed
    const char *record; // its game file, once that is written
} Bout;

typedef struct {
    int64_t task;
    bool was_played; // or else its level was refused
    GameResult result;
    Recorded recorded;
} Report;

// Of one level with one seed.
static int64_t count_bouts_a_round(const Sim *sim) {
    return (int64_t)sim->entrants * sim->rivals;
}

static int64_t count_pairings(const Sim *sim) {
    return sim->choice.level_count * count_bouts_a_round(sim);
}

static Bout bout_of(const Sim *sim, int64_t task) {
    const Choice *choice = &sim->choice;
    int64_t round = task / count_bouts_a_round(sim);
    Bout bout = {.level = (int)(round / sim->options->games),
                 .entrant = (int)(task / sim->rivals % sim->entrants),
                 .seed = sim->options->seed + (uint64_t)(round % sim->options->games)};
    int brain = bout.entrant % choice->brain_count, other = (int)(task % sim->rivals);
    other += other >= brain;
    bout.variant = bout.entrant / choice->brain_count;
    bout.rival = bout.entrant - brain + other;
    bout.source = &choice->sources[bout.level * choice->variant_count + bout.variant];
    bout.brain = choice->brains[brain];
    bout.guest = sim->is_round_robin ? choice->brains[other] : level_source_guest(bout.source);
    bout.pairing = bout.level * count_bouts_a_round(sim) + task % count_bouts_a_round(sim);
    return bout;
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
    if (bout->record)
        json_text(&json, "record", bout->record);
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

static void play_match(Sim *sim, Bout bout, Match *match, Report *report, const char *doing) {
    double began = clock_cpu_seconds();
    if (sim->learnings)
        learning_begin(&sim->learnings[bout.pairing], match);
    run_match(sim, match, doing);
    if (sim->learnings)
        learning_finish(&sim->learnings[bout.pairing], match, true);
    report->result = standing_result_of(match, clock_cpu_seconds() - began);
    char path[PATH_MAX];
    if (match->timeline) {
        recording_name(path, sim->options->record, match,
                       count_pairings(sim) > 1 ? bout.pairing + 1 : 0);
        report->recorded = recording_save(match, bout.source, path);
        bout.record = report->recorded.error ? NULL : path;
    }
    print_result(sim, &bout, match);
}

static void play_game(Jobs *jobs, int64_t task) {
    Sim *sim = jobs->context;
    Bout bout = bout_of(sim, task);
    const Level *level = find_level(sim, &bout);
    Report report = {task, level != NULL};
    if (level) {
        Match match;
        Timeline timeline = {0};
        match_open(&match, level, bout.brain, bout.seed);
        match.guest = bout.guest;
        if (sim->options->record)
            timeline_open(match.timeline = &timeline, &match.world);
        play_match(sim, bout, &match, &report,
                   text_of("game %" PRId64 " of %" PRId64, task + 1, jobs->count).text);
        timeline_close(&timeline);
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
    standing_add(standing_of(sim, bout.level, bout.entrant), &report->result, 0);
    standing_add(standing_of(sim, sim->choice.level_count, bout.entrant), &report->result, 0);
    if (sim->is_round_robin)
        standing_add(standing_of(sim, sim->choice.level_count, bout.rival), &report->result, 1);
    return recording_report(report->recorded, sim->options->record);
}

static void label_standings(const Sim *sim, bool for_ranking) {
    const Choice *choice = &sim->choice;
    Contrast contrast = choice->contrast;
    contrast.in_level &= !for_ranking;
    for (int level = 0; level <= choice->level_count; level++) {
        for (int entrant = 0; entrant < sim->entrants; entrant++) {
            int first_source = level % choice->level_count * choice->variant_count;
            LevelSource source = choice->sources[first_source + entrant / choice->brain_count];
            source.name = level < choice->level_count ? source.name : "all levels";
            standing_of(sim, level, entrant)->label =
                contrast_label(&contrast, &source, choice->brains[entrant % choice->brain_count]);
        }
    }
}

// Several brains, over all the levels or with a bot among them.
static bool is_grading(const Choice *choice) {
    bool has_bot = false;
    for (int index = 0; index < choice->brain_count; index++)
        has_bot |= choice->brains[index]->program != NULL;
    return choice->brain_count > 1 && (choice->has_all_levels || has_bot);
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
    label_standings(sim, false);
    Standing *totals = standing_of(sim, choice->level_count > 1 ? choice->level_count : 0, 0);
    if (sim->is_round_robin)
        puts("A round robin: each pair meets in both seats.");
    else
        standings_print(sim->standings, (int)(totals - sim->standings) + sim->entrants,
                        choice->level_count * choice->variant_count > 1 ? "contestant" : "brain");
    if (is_grading(choice)) {
        putchar('\n');
        label_standings(sim, true);
        totals = standing_of(sim, choice->level_count, 0);
        standings_print_ranking(totals, sim->entrants, !sim->is_round_robin);
    }
    standings_print_forfeits(totals, sim->entrants);
}

static bool names_an_opponent(const LevelSource *source) {
    for (int index = 0; index < source->override_count; index++)
        if (strcmp(source->overrides[index].key, GAME_OPPONENT) == 0)
            return true;
    return false;
}

// A brain that learns must meet its games one after another, in one process.
static bool has_learner(Sim *sim) {
    bool is_used = false;
    for (int64_t pairing = 0; lore_learner(sim->choice.game) && pairing < count_pairings(sim);
         pairing++) {
        int64_t round = pairing / count_bouts_a_round(sim) * sim->options->games;
        Bout bout =
            bout_of(sim, round * count_bouts_a_round(sim) + pairing % count_bouts_a_round(sim));
        const Level *level = find_level(sim, &bout);
        is_used |= level && lore_is_used(level, bout.brain, bout.guest);
    }
    return is_used;
}

static int play_games(Sim *sim) {
    Choice *choice = &sim->choice;
    const Options *options = sim->options;
    sim->entrants = choice->variant_count * choice->brain_count;
    int contestants = choice->level_count * sim->entrants;
    sim->is_round_robin =
        choice->game->seating && is_grading(choice) && !names_an_opponent(choice->sources);
    sim->rivals = sim->is_round_robin ? choice->brain_count - 1 : 1;
    int64_t bouts_a_seed = count_pairings(sim);
    if (options->games > INT64_MAX / bouts_a_seed)
        return usage_error("that would pass the limit of %" PRId64 " games", INT64_MAX);
    sim->standings = ARENA_ARRAY(&choice->arena, Standing, contestants + sim->entrants);
    sim->venues = ARENA_ARRAY(&choice->arena, Venue, choice->variant_count);
    if (options->record && !recording_prepare_folder(options->record))
        return EXIT_USAGE;
    if (has_learner(sim))
        sim->learnings = ARENA_ARRAY(&choice->arena, Learning, bouts_a_seed);
    heartbeat_start();
    Jobs jobs = {
        options->games * bouts_a_seed, "game", play_game, take_report, sizeof(Report), sim};
    bool is_done = jobs_run(&jobs, sim->learnings ? 1 : (int)options->jobs);
    if (is_done && jobs.count > 1 && !prints_json(sim))
        print_table(sim);
    for (int variant = 0; variant < choice->variant_count; variant++)
        level_free(&sim->venues[variant].level);
    for (int64_t pairing = 0; sim->learnings && pairing < bouts_a_seed; pairing++)
        learning_close(&sim->learnings[pairing]);
    return is_done ? EXIT_SUCCESS : EXIT_USAGE;
}

int run_sim(const Options *options) {
    if (!options_have_seeds_enough(options))
        return EXIT_USAGE;
    Sim sim = {options};
    int status = choice_make(&sim.choice, options, INT32_MAX) ? play_games(&sim) : EXIT_USAGE;
    choice_free(&sim.choice);
    return status;
}
