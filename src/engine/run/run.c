#include "engine/run/run.h"

#include <strings.h>

#include "core/day.h"

static const Place command_line = {0, 0};

Run run_fresh(const Game *game, uint64_t seed) {
    Run run = {game, seed, .stage = 1};
    for (const Belonging *kept = game->run->belongings; kept && kept->name; kept++)
        run.kit.amounts[kept->setting] = kept->first;
    return run;
}

bool run_begin(Run *run, const LevelSource *source, uint64_t seed, Problems *problems) {
    const Game *game = source->game;
    *problems = (Problems){0};
    if (!game->run) {
        problems_error(problems, command_line, "%s has no runs", game->name);
        return false;
    }
    *run = run_fresh(game, seed);
    for (int index = 0; index < source->override_count; index++)
        run_choose(run, (Word){source->overrides[index].key, command_line},
                   (Word){source->overrides[index].value, command_line}, problems);
    return problems->errors == 0;
}

// Places and lists belong to one map, and every stage has another.
static bool suits_every_stage(const Setting *setting) {
    return setting->kind == SETTING_NUMBER || setting->kind == SETTING_DECIMAL ||
           setting->kind == SETTING_CHOICE;
}

bool run_choose(Run *run, Word key, Word value, Problems *problems) {
    const Setting *settings = run->game->settings;
    int index = 0;
    while (settings[index].key && strcasecmp(settings[index].key, key.text) != 0)
        index++;
    if (!settings[index].key || !suits_every_stage(&settings[index])) {
        problems_error(problems, key.place, "a run makes its own levels, and takes no '%.40s'",
                       key.text);
        return false;
    }
    int errors = problems->errors;
    SettingValue read = {0};
    Arena arena = {0};
    setting_read(&settings[index], value, &read, &arena, problems);
    arena_free(&arena);
    run->is_chosen[index] = problems->errors == errors;
    run->choices[index] = read.number;
    return run->is_chosen[index];
}

Text run_print_choice(const Run *run, int setting) {
    Arena arena = {0};
    SettingValue value = {.given = true, .number = run->choices[setting]};
    Text text = text_of("%s", setting_print(&run->game->settings[setting], &value, 0, &arena));
    arena_free(&arena);
    return text;
}

void run_end_stage(Run *run, const World *world) {
    if (run->phase != RUN_IN_STAGE)
        return;
    const RunRules *rules = run->game->run;
    run->score += world->now->score;
    run->phase = world->now->outcome == OUTCOME_WON ? RUN_BETWEEN : RUN_OVER;
    if (run->phase == RUN_OVER || !rules->carry)
        return;
    rules->carry(world, &run->kit);
    for (const Belonging *kept = rules->belongings; kept && kept->name; kept++) {
        int *amount = &run->kit.amounts[kept->setting];
        *amount = clamp_int(*amount, kept->least, run->game->settings[kept->setting].most);
    }
}

int run_count_cleared(const Run *run) {
    return run->phase == RUN_BETWEEN ? run->stage : run->stage - 1;
}

const char *run_refuse_ware(const Run *run, const Ware *ware) {
    if (run->is_chosen[ware->setting])
        return "fixed for this run";
    if (run->kit.amounts[ware->setting] + ware->amount > run->game->settings[ware->setting].most)
        return "you can carry no more";
    return ware->price > run->kit.purse ? "too dear" : NULL;
}

void run_buy(Run *run, const Ware *ware) {
    run->kit.purse -= ware->price;
    run->kit.amounts[ware->setting] += ware->amount;
}

void run_enter_next_stage(Run *run) {
    run->stage++;
    run->phase = RUN_IN_STAGE;
}

// The day's seed is its date, as the number YYYYMMDD.
Text run_score_key(const Run *run, bool of_the_day) {
    Text key = of_the_day ? text_of("run %s", day_print(run->seed).text) : text_of("run");
    for (int index = 0; run->game->settings[index].key; index++)
        if (run->is_chosen[index] && !run->game->settings[index].is_neutral)
            text_append(key.text, sizeof key.text, " --%s %s", run->game->settings[index].key,
                        run_print_choice(run, index).text);
    return key;
}
