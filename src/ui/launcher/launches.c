#include "ui/launcher/launches.h"

#include <string.h>

#include "ui/editor/editor.h"
#include "ui/launcher/bookmark.h"
#include "ui/play/play.h"
#include "ui/run/run_entry.h"
#include "ui/tour/tour.h"

// The player may have gone on to other levels. One that they have just won is done with.
static void follow_player(Launcher *launcher, const char *level) {
    Picks *picks = launcher_picks(launcher);
    int won_before = picks->list.won;
    int entry = level ? level_list_find(&picks->list, level) : -1;
    if (entry >= 0)
        picks->entry = entry;
    launcher_take_stock(launcher);
    Entry *chosen = launcher_entry(launcher);
    if (picks->list.won > won_before && chosen->kind == ENTRY_SHIPPED &&
        picks->entry + 1 < picks->list.first_own && launcher_standing(launcher, chosen)->is_won)
        picks->entry++;
}

// The first screen turns to Continue when a game has just been left unfinished.
static void follow_save(Launcher *launcher, const Save *newest_before) {
    const Save *newest = launcher->saves.count > 0 ? launcher->saves.saves : NULL;
    if (newest && !launcher->shows_list && !newest->is_damaged &&
        (strcmp(newest->path, newest_before->path) != 0 ||
         strcmp(newest->summary, newest_before->summary) != 0))
        launcher_choose_save(launcher, 0);
}

static void refuse(Launcher *launcher, const Problems *problems, const char *file) {
    preview_show_problem(&launcher->preview, problems, file);
    launcher->preview_is_stale = false;
}

// A saved game is no level to watch or to edit, so a generated one stands in for it.
static const Entry *entry_to_launch(const Launcher *launcher) {
    return launcher_save(launcher) ? level_list_random(&launcher_picks(launcher)->list)
                                   : launcher_entry(launcher);
}

static void play(Launcher *launcher, Launch how) {
    const Game *game = launcher_game(launcher);
    Picks *picks = launcher_picks(launcher);
    const Entry *entry = entry_to_launch(launcher);
    Setup setup = launcher_setup(launcher, entry);
    setup.autopilot = how != LAUNCH_PLAY;
    setup.brains[1] = how == LAUNCH_RACE ? &game->brains[picks->opponent_in_race] : NULL;
    Save newest = launcher->saves.count > 0 ? launcher->saves.saves[0] : (Save){0};

    Problems problems;
    bool is_run = entry_is_run(entry) && how == LAUNCH_PLAY;
    if (!(is_run ? run_enter : play_run)(launcher->app, &setup, &problems)) {
        refuse(launcher, &problems, entry->level.source);
        return;
    }
    if (!launcher->base.seed_is_fixed && !entry_is_daily(entry))
        launcher->base.seed = (setup.seed + 1) & INT64_MAX;
    if (!is_run)
        picks->brain = (int)(setup.brains[0] - game->brains);
    bool is_listed = entry->kind == ENTRY_SHIPPED || entry->kind == ENTRY_OWN;
    follow_player(launcher, is_listed ? setup.source.name : NULL);
    follow_save(launcher, &newest);
}

static void resume(Launcher *launcher) {
    Save save = *launcher_save(launcher);
    Problems problems;
    if (!play_continue(launcher->app, &save, &problems)) {
        refuse(launcher, &problems, save.path);
        return;
    }
    follow_player(launcher, launcher->shows_list ? NULL : save.level);
    const Save *left = launcher_picks(launcher)->list.save;
    if (left && !launcher->shows_list)
        launcher_choose_save(launcher, (int)(left - launcher->saves.saves));
}

static void replay(Launcher *launcher) {
    char path[PATH_MAX];
    Problems problems;
    if (!launcher_find_replay(launcher, path))
        return;
    if (play_watch(launcher->app, path, &problems))
        launcher_take_stock(launcher);
    else
        refuse(launcher, &problems, path);
}

static void edit(Launcher *launcher) {
    Setup setup = launcher_setup(launcher, entry_to_launch(launcher));
    Preview *preview = &launcher->preview;
    char path[PATH_MAX];
    setup.source.override_count = 0;
    launcher->preview_is_stale =
        editor_run_on_level(launcher->app, &setup, path, preview->error, sizeof preview->error);
    launcher_take_stock(launcher);
    Picks *picks = launcher_picks(launcher);
    if (level_list_find(&picks->list, path) >= 0) {
        picks->entry = level_list_find(&picks->list, path);
        launcher->shows_level = true;
    }
}

void launcher_launch(Launcher *launcher, Launch how) {
    bookmark_place(launcher);
    preview_close(&launcher->preview);
    launcher->preview_is_stale = launcher->screen.owes_answer = true;
    launcher->shows_level = false;
    if (how == LAUNCH_TOUR)
        tour_run(launcher->app);
    else if (how == LAUNCH_EDIT)
        edit(launcher);
    else if (how == LAUNCH_REPLAY)
        replay(launcher);
    else if (how == LAUNCH_PLAY && launcher_save(launcher))
        resume(launcher);
    else
        play(launcher, how);
}
