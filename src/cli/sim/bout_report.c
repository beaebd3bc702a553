#include "cli/sim/bout_report.h"

#include "cli/heartbeat.h"
#include "cli/result.h"

enum { MOST_GAMES_LISTED = 20 };

bool bout_report_is_json(const Schedule *schedule) {
    return schedule->options->given & (OPTION_JSON | OPTION_TRACE);
}

static void write_settings(const Contrast *contrast, const LevelSource *source, Json *json) {
    json_begin_object(json, "settings");
    for (int index = 0; index < source->override_count; index++)
        if (contrast->in_setting[index])
            json_text(json, source->overrides[index].key, source->overrides[index].value);
    json_end_object(json);
}

static void print_json_result(const Schedule *schedule, const Bout *bout, const Match *match) {
    const World *world = &match->world;
    Json json = json_begin_line(stdout);
    json_text(&json, "game", world->game->name);
    json_text(&json, "level", world->level->id);
    json_text(&json, "name", world->level->name);
    json_text(&json, "brain", match->autopilot->name);
    if (schedule->choice->variant_count > 1)
        write_settings(&schedule->choice->contrast, bout->source, &json);
    json_integer(&json, "seed", (int64_t)match->seed);
    result_write_json(match, &json);
    if (bout->record)
        json_text(&json, "record", bout->record);
    json_end_line(&json);
}

static bool has_one_contestant(const Schedule *schedule) {
    return schedule->entrants == 1 && schedule->choice->level_count == 1;
}

void bout_report_print(const Schedule *schedule, const Bout *bout, const Match *match) {
    const World *world = &match->world;
    if (bout_report_is_json(schedule)) {
        heartbeat_make_way();
        print_json_result(schedule, bout, match);
    } else if (has_one_contestant(schedule) && schedule->options->games <= MOST_GAMES_LISTED) {
        heartbeat_make_way();
        printf("%s %s, ", world->game->name, world->level->id);
        result_print(match, "");
    }
}
