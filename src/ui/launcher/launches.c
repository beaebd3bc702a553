#include "ui/launcher/launches.h"

#include "ui/editor/editor.h"
#include "ui/launcher/bookmark.h"
#include "ui/play/play.h"
#include "ui/run/run_play.h"
#include "ui/tour/tour.h"

// The player may have gone on to other levels. One that they have just won is done with.
static void follow_player(Launcher *launcher, const char *level) {
    Picks *picks = launcher_picks(launcher);
    int won_before = picks->list.won;
    int entry = level ? level_list_find(&picks->list, level) : -1;
    if (entry >= 0 && !entry_is_daily(launcher_entry(launcher)))
        picks->entry = entry;
    launcher_take_stock(launcher);
    Entry *chosen = launcher_entry(launcher);
    if (picks->list.won > won_before && chosen->kind == ENTRY_SHIPPED &&
        picks->entry + 1 < picks->list.first_own && launcher_standing(launcher, chosen)->is_won)
        picks->entry++;
}

static void play(Launcher *launcher, Launch how) {
    const Game *game = launcher_game(launcher);
    Picks *picks = launcher_picks(launcher);
    const Entry *entry = launcher_entry(launcher);
    Setup setup = launcher_setup(launcher, entry);
    setup.autopilot = how != LAUNCH_PLAY;
    setup.brains[1] = how == LAUNCH_RACE ? &game->brains[picks->opponent_in_race] : NULL;

    Problems problems;
    bool is_run = entry_is_run(entry) && how == LAUNCH_PLAY;
    if (!(is_run ? run_play : play_run)(launcher->app, &setup, &problems)) {
        launcher->shows_level = true; // and with it, what is wrong
        return;
    }
    if (!launcher->base.seed_is_fixed && !entry_is_daily(entry))
        launcher->base.seed = (setup.seed + 1) & INT64_MAX;
    if (!is_run)
        picks->brain = (int)(setup.brains[0] - game->brains);
    follow_player(launcher, entry_is_run(entry) ? NULL : setup.source.name);
}

static void edit(Launcher *launcher) {
    Setup setup = launcher_setup(launcher, launcher_entry(launcher));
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
    else if (how != LAUNCH_REPLAY)
        play(launcher, how);
}
