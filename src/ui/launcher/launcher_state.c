#include "ui/launcher/launcher_state.h"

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
    standing.is_won |= entry->kind == ENTRY_SHIPPED && standing_is_won(progress, game, entry->id);
    return standing;
}

const Standing *launcher_standing(const Launcher *launcher, Entry *entry) {
    if (!entry->is_judged && entry->kind != ENTRY_SAVED)
        entry->standing = judge(launcher, entry);
    entry->is_judged = true;
    return &entry->standing;
}

void launcher_take_stock(Launcher *launcher) {
    App *app = launcher->app;
    Arena old_lists = launcher->lists;
    Library old_library = app->library;
    launcher->lists = (Arena){0};
    launcher->today = clock_today();
    if (old_lists.bytes > 0)
        library_open(&app->library);
    for (int index = 0; index < catalog_count; index++) {
        Picks *picks = &launcher->picks[index];
        const char *chosen = picks->list.count ? picks->list.entries[picks->entry].id : "";
        picks->list = level_list_make(app, catalog[index].game, false, &launcher->lists);
        int found = level_list_find(&picks->list, chosen);
        picks->entry = found >= 0 ? found : level_list_opening(&picks->list);
    }
    if (old_lists.bytes > 0)
        library_close(&old_library);
    arena_free(&old_lists);
}
