// gridwit check: validates level files and lets brains try each, and verifies game files.
#include "cli/check.h"

#include "cli/appraisal.h"
#include "cli/choice.h"
#include "cli/heartbeat.h"
#include "cli/jobs.h"
#include "cli/result.h"
#include "cli/roster.h"

// A game on the largest boards may take hundreds of millions of ticks, which is a job for `sim`.
enum { USUAL_MAX_TICKS = 50000 };

typedef struct {
    Options options;
    bool has_heartbeat;
    Roster roster;
    int worst; // exit status
} Check;

// What reading a file found.
typedef struct {
    const char *path;
    int status;
    Problems problems;
} Reading;

// Those that were named; or else the default, and for several games all the others after it.
static bool choose_brains(Check *check, Appraisal *appraisal) {
    const Options *options = &check->options;
    const Game *game = appraisal->level->game;
    const Brain *usual = &game->brains[game->default_brain];
    for (int index = 0; index < options->brain_count; index++) {
        const Brain *brain = roster_find(&check->roster, game, options->brains[index]);
        if (!brain)
            return false;
        appraisal->brains[appraisal->brain_count++] = brain;
    }
    if (options->brain_count == 0)
        appraisal->brains[appraisal->brain_count++] = usual;
    bool wants_all = options->brain_count == 0 && options->given & OPTION_GAMES;
    for (int index = game_brain_count(game) - 1; wants_all && index >= 0; index--)
        if (&game->brains[index] != usual)
            appraisal->brains[appraisal->brain_count++] = &game->brains[index];
    return roster_admits(game, &options->source);
}

static void tell_first_game(const Match *match) {
    result_print(match, match_is_finished(match) ? "" : " (still playing; see --max-ticks)");
    fflush(stdout);
}

static void report_in_words(const Check *check, Appraisal *appraisal) {
    const Level *level = appraisal->level;
    printf("%s: a valid %s level, %dx%d; ", level->id, level->game->name, level->size.width,
           level->size.height);
    // The verdict is of use before a long game ends. A heartbeat would draw over it, so tells it.
    if (!check->has_heartbeat)
        fflush(stdout);
    appraisal_run(appraisal, tell_first_game);
    appraisal_print(appraisal);
}

static void write_problems(Json *json, const char *key, const Problems *problems, bool warnings) {
    json_begin_array(json, key);
    for (const Problem *each = problems->list; each < problems->list + problems->kept; each++) {
        if (each->is_warning != warnings)
            continue;
        json_begin_object(json, NULL);
        json_integer(json, "line", each->place.line);
        json_integer(json, "column", each->place.column);
        json_text(json, "message", each->message);
        json_end_object(json);
    }
    json_end_array(json);
}

static Json begin_json(const Reading *reading, bool is_valid) {
    Json json = json_begin_line(stdout);
    json_text(&json, "file", reading->path);
    json_bool(&json, "valid", is_valid);
    write_problems(&json, "errors", &reading->problems, false);
    write_problems(&json, "warnings", &reading->problems, true);
    return json;
}

// The appraisal is NULL if the level is not valid.
static void report_in_json(const Reading *reading, Appraisal *appraisal) {
    if (appraisal)
        appraisal_run(appraisal, NULL);
    Json json = begin_json(reading, appraisal != NULL);
    if (appraisal)
        appraisal_write_json(appraisal, &json);
    json_end_line(&json);
}

static void check_game(Jobs *jobs, const LevelSource *source) {
    const Check *check = jobs->context;
    Reading reading = {source->name};
    VerifiedGame game;
    bool holds = verified_game_open(&game, source, &reading.problems);
    if (!holds) {
        reading.status = reading.problems.unreadable ? EXIT_USAGE : EXIT_INVALID;
        jobs_report(jobs, &reading);
    }
    heartbeat_make_way();
    if (check->options.given & OPTION_JSON) {
        Json json = begin_json(&reading, holds);
        if (holds)
            verified_game_write_json(&game, &json);
        json_end_line(&json);
    } else if (holds) {
        verified_game_print(&game, source->name);
    }
    if (holds)
        verified_game_close(&game);
}

static void check_level(Jobs *jobs, const LevelSource *source) {
    Check *check = jobs->context;
    Reading reading = {source->name};
    Level level;
    Appraisal appraisal = {&level, &check->options};
    bool is_valid = level_load(&level, source, check->options.seed, &reading.problems);
    if (!is_valid)
        reading.status = reading.problems.unreadable ? EXIT_USAGE : EXIT_INVALID;
    else if (!choose_brains(check, &appraisal))
        reading.status = EXIT_USAGE;
    if (reading.status != EXIT_SUCCESS || reading.problems.warnings > 0)
        jobs_report(jobs, &reading);

    bool is_playable = reading.status == EXIT_SUCCESS;
    if (check->options.given & OPTION_JSON && (is_playable || !is_valid))
        report_in_json(&reading, is_valid ? &appraisal : NULL);
    else if (is_playable)
        report_in_words(check, &appraisal);
    appraisal_close(&appraisal);
    if (is_valid)
        level_free(&level);
}

static void check_file(Jobs *jobs, int64_t index) {
    const Options *options = &((const Check *)jobs->context)->options;
    LevelSource source = options->source;
    source.name = options->words[index];
    Arena arena = {0};
    if (!choice_keep_piped_text(&source, &arena))
        jobs_report(jobs, &(Reading){source.name, EXIT_USAGE});
    else if (verified_game_is_in(&source))
        check_game(jobs, &source);
    else
        check_level(jobs, &source);
    arena_free(&arena);
}

static bool take_reading(void *context, const void *report) {
    Check *check = context;
    const Reading *reading = report;
    heartbeat_clear();
    fflush(stdout);
    if (!(check->options.given & OPTION_JSON))
        problems_print(&reading->problems, reading->path, stderr);
    check->worst = max_int(check->worst, reading->status);
    return true;
}

int run_check(const Options *options) {
    if (options->word_count == 0)
        return usage_error("check needs at least one level file or game file");
    // The same file should always get the same verdict.
    Check check = {*options, heartbeat_start()};
    check.options.seed = options->given & (OPTION_SEED | OPTION_DAILY) ? options->seed : 1;
    check.options.max_ticks =
        options->given & OPTION_MAX_TICKS ? options->max_ticks : USUAL_MAX_TICKS;
    if (!options_have_seeds_enough(&check.options))
        return EXIT_USAGE;
    Jobs jobs = {options->word_count, "file", check_file, take_reading, sizeof(Reading), &check};
    bool is_open = roster_open(&check.roster, options);
    roster_invite(&check.roster, &check.options.source);
    bool is_done = is_open && jobs_run(&jobs, (int)options->jobs);
    roster_close(&check.roster);
    return is_done ? check.worst : EXIT_USAGE;
}
