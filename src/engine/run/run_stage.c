#include "engine/run/run_stage.h"

#include <ctype.h>

#include "core/hash.h"
#include "engine/level/level_writer.h"

enum { STAGE_STREAM = 4, MOST_TRIAL_TICKS = 100000, MOST_UNFIT = 20 };
// A generator may outgrow the brain, so repeated failures ease the stage, a share at a time.
enum { TRIES_AT_A_DIFFICULTY = 4, EASINGS = 10 };

static int difficulty_of(const StageMaker *maker) {
    int difficulty = maker->stage;
    for (int easing = 0; easing < maker->rejected / TRIES_AT_A_DIFFICULTY; easing++)
        difficulty = max_int(1, difficulty - divide_up(difficulty, EASINGS - easing));
    return difficulty;
}

static void generate(StageMaker *maker) {
    const Run *run = &maker->run;
    const Game *game = run->game;
    Level *level = &maker->level;
    *level = (Level){game, .text = ""};
    for (int index = 0; game->settings[index].key; index++) {
        bool is_chosen = run->is_chosen[index];
        level->values[index] = (SettingValue){.given = is_chosen,
                                              .from_option = is_chosen,
                                              .number = is_chosen ? run->choices[index]
                                                                  : game->settings[index].fallback};
    }
    uint64_t seed = hash_fold(hash_fold(hash_fold(run->seed, 0), maker->stage), maker->drafts);
    Random random = random_seeded(seed, STAGE_STREAM);
    game->run->generate(level, &random, difficulty_of(maker));
    snprintf(level->name, sizeof level->name, "%s %d", game->run->stage_name, maker->stage);
    level->name[0] = (char)toupper((unsigned char)level->name[0]);
}

LevelSource stage_maker_source(const StageMaker *maker, const Kit *kit, Arena *arena) {
    const Game *game = maker->run.game;
    Level equipped = maker->level;
    for (const Belonging *kept = game->run->belongings; kept && kept->name; kept++)
        if (!maker->run.is_chosen[kept->setting])
            equipped.values[kept->setting] =
                (SettingValue){.given = true, .number = kit->amounts[kept->setting]};
    const char *text = level_write_text(&equipped, arena);
    return (LevelSource){game, "run", text ? text : ""};
}

// False if the generator's level is refused, as it may be under the player's settings.
static bool open_trial(StageMaker *maker) {
    Kit least = {0};
    for (const Belonging *kept = maker->run.game->run->belongings; kept && kept->name; kept++)
        least.amounts[kept->setting] = kept->least;
    Arena arena = {0};
    LevelSource source = stage_maker_source(maker, &least, &arena);
    bool is_open =
        rehearsal_open(&maker->trial, &source, maker->run.seed, ARENA_NEW(&arena, Problems));
    arena_free(&arena);
    return is_open;
}

static void reject(StageMaker *maker) {
    stage_maker_close(maker);
    maker->drafts++;
    maker->rejected++;
    maker->unfit = 0;
    if (maker->rejected == TRIES_AT_A_DIFFICULTY * (EASINGS + 1))
        maker->state = STAGE_IMPOSSIBLE;
}

// Makes one level, and puts it on trial if it is fit. False if patience ran out first.
static bool draft(StageMaker *maker, Patience patience) {
    const RunRules *rules = maker->run.game->run;
    generate(maker);
    if (!open_trial(maker)) {
        reject(maker);
        return true;
    }
    maker->state = STAGE_ON_TRIAL;
    Budget budget = {patience.keep_going, patience.context};
    bool is_fit = !rules->vet || maker->unfit == MOST_UNFIT ||
                  rules->vet(&maker->trial.level, difficulty_of(maker), &budget);
    if (is_fit && !budget.cancelled)
        return true;
    stage_maker_close(maker);
    maker->drafts += !budget.cancelled;
    maker->unfit += !budget.cancelled;
    return !budget.cancelled;
}

static bool judge(StageMaker *maker, Patience patience) {
    if (!rehearsal_play(&maker->trial, MOST_TRIAL_TICKS, patience))
        return false;
    if (match_outcome(&maker->trial.match) == OUTCOME_WON)
        maker->state = STAGE_READY;
    else
        reject(maker);
    return true;
}

bool stage_maker_work(StageMaker *maker, Patience patience) {
    while (maker->state == STAGE_UNTRIED || maker->state == STAGE_ON_TRIAL)
        if (!(maker->state == STAGE_UNTRIED ? draft : judge)(maker, patience))
            return false;
    return true;
}

void stage_maker_close(StageMaker *maker) {
    if (maker->state == STAGE_ON_TRIAL || maker->state == STAGE_READY)
        rehearsal_close(&maker->trial);
    level_free(&maker->level);
    maker->state = STAGE_UNTRIED;
}
