#include "ui/launcher/launcher_state.h"

// The autopilot's seeds start this far from the player's, so it solves no level of theirs.
#define PREVIEW_SEED_DISTANCE ((uint64_t)1 << 40)

const Game *launcher_game(const Launcher *launcher) {
    return catalog[launcher->game].game;
}

Picks *launcher_picks(const Launcher *launcher) {
    return &launcher->picks[launcher->game];
}

Entry *launcher_entry(const Launcher *launcher) {
    const Picks *picks = launcher_picks(launcher);
    return &picks->list.entries[picks->entry];
}

const Save *launcher_save(const Launcher *launcher) {
    if (launcher->save != NO_SAVE)
        return &launcher->saves.saves[launcher->save];
    return launcher_entry(launcher)->kind == ENTRY_SAVED ? launcher_picks(launcher)->list.save
                                                         : NULL;
}

void launcher_choose_save(Launcher *launcher, int save) {
    launcher->save = wrap_int(save, launcher->saves.count);
    launcher->game = (int)(catalog_shelf(launcher_save(launcher)->game) - catalog);
    launcher->preview_is_stale = true;
}

Setup launcher_setup(const Launcher *launcher, const Entry *entry) {
    const Game *game = launcher_game(launcher);
    const Picks *picks = launcher_picks(launcher);
    const Setting *setting = library_main_choice(game);
    Setup setup = launcher->base;
    setup.paused = false;
    setup.source = (LevelSource){game, entry->level.source};
    setup.brains[0] = &game->brains[picks->brain];
    if (picks->choice >= 0 && picks->choice != entry->level.main_choice)
        setup.source.overrides[setup.source.override_count++] =
            (Override){setting->key, setting->choices[picks->choice]};
    if (entry_is_daily(entry)) {
        setup.seed = launcher->today;
        setup.seed_is_fixed = true;
    }
    return setup;
}

// A brain at play gives a level away, so it is given a generated one, and the chosen level is
// shown only as it starts. A sandbox has nothing to give away, and a run no one level to show.
Setup launcher_preview_setup(const Launcher *launcher) {
    const LevelList *list = &launcher_picks(launcher)->list;
    const Entry *entry = launcher_entry(launcher);
    bool is_wanted = list->game->sandbox || launcher->shows_list || launcher->shows_level;
    bool shows_level = is_wanted && !entry_is_run(entry) && !launcher_save(launcher);
    Setup setup = launcher_setup(launcher, shows_level ? entry : level_list_random(list));
    setup.autopilot = !shows_level || list->game->sandbox;
    if (!shows_level)
        setup.seed = (setup.seed + PREVIEW_SEED_DISTANCE + launcher->previews_played) & INT64_MAX;
    return setup;
}

static int find_scoring(const Setup *setup) {
    Level level;
    Problems problems;
    const Game *game = setup->source.game;
    if (!game->scoring_edition || !level_load(&level, &setup->source, setup->seed, &problems))
        return 1;
    int scoring = game->scoring_edition(&level);
    level_free(&level);
    return scoring;
}

static Standing judge_run(const Progress *progress, const Setup *setup, bool of_the_day) {
    Run run;
    Problems problems;
    if (!run_begin(&run, &setup->source, setup->seed, &problems))
        return (Standing){0};
    Text key = run_score_key(&run, of_the_day);
    Standing standing = standing_of(progress, run.game, (Record){run.game->name, key.text});
    standing.is_won = false; // a run goes on until it is lost
    return standing;
}

static Standing judge(const Launcher *launcher, const Entry *entry) {
    const Progress *progress = &launcher->app->progress;
    const Game *game = launcher_game(launcher);
    Setup setup = launcher_setup(launcher, entry);
    if (entry_is_run(entry))
        return judge_run(progress, &setup, entry_is_daily(entry));
    char key[PATH_MAX];
    Record which = app_record_of(&setup, entry->level.source, key);
    if (standing_exists(progress, which))
        which.scoring = find_scoring(&setup);
    Standing standing = standing_of(progress, game, which);
    if (entry->kind == ENTRY_SHIPPED)
        standing.is_won = standing_is_won(progress, game, entry->id);
    return standing;
}

const Standing *launcher_standing(const Launcher *launcher, Entry *entry) {
    if (!entry->is_judged && entry->kind != ENTRY_SAVED)
        entry->standing = judge(launcher, entry);
    entry->is_judged = true;
    return &entry->standing;
}

bool launcher_find_replay(const Launcher *launcher, char path[PATH_MAX]) {
    const Standing *standing = launcher_standing(launcher, launcher_entry(launcher));
    return !launcher_save(launcher) &&
           ((standing->best && saves_find_best(standing->best, path)) ||
            (standing->assisted && saves_find_best(standing->assisted, path)));
}

static const Save *find_newest_save(const SaveList *saves, const Game *game) {
    for (int index = 0; index < saves->count; index++)
        if (saves->saves[index].game == game)
            return &saves->saves[index];
    return NULL;
}

void launcher_take_stock(Launcher *launcher) {
    App *app = launcher->app;
    Arena old_lists = launcher->lists;
    Library old_library = app->library;
    bool is_again = old_lists.bytes > 0;
    launcher->lists = (Arena){0};
    launcher->saves = saves_list(&launcher->lists);
    launcher->save = NO_SAVE;
    if (is_again)
        library_open(&app->library);
    for (int index = 0; index < catalog_count; index++) {
        Picks *picks = &launcher->picks[index];
        const char *chosen = picks->list.count ? picks->list.entries[picks->entry].id : "";
        const Game *game = catalog[index].game;
        picks->list =
            level_list_make(app, game, find_newest_save(&launcher->saves, game), &launcher->lists);
        int found = level_list_find(&picks->list, chosen);
        picks->entry = found >= 0 ? found : level_list_opening(&picks->list);
    }
    if (is_again)
        library_close(&old_library);
    arena_free(&old_lists);
}
