#include "ui/launcher/launcher.h"

#include "ui/launcher/bookmark.h"
#include "ui/launcher/front_picture.h"
#include "ui/launcher/launcher_keys.h"
#include "ui/launcher/launches.h"
#include "ui/launcher/list_picture.h"

// The autopilot's seeds start this far from the player's, so it solves no level of theirs.
#define PREVIEW_SEED_DISTANCE ((uint64_t)1 << 40)

// A brain at play gives a level away, so it is given a generated one, and the chosen level is
// shown only as it starts. A sandbox has nothing to give away, and a run no one level to show.
static void start_preview(Launcher *launcher) {
    const LevelList *list = &launcher_picks(launcher)->list;
    const Entry *entry = launcher_entry(launcher);
    bool shows_level = list->game->sandbox ||
                       ((launcher->shows_list || launcher->shows_level) && !entry_is_run(entry));
    Setup setup = launcher_setup(
        launcher, shows_level ? entry : &list->entries[level_list_find_kind(list, ENTRY_RANDOM)]);
    setup.autopilot = !shows_level || list->game->sandbox;
    if (!shows_level)
        setup.seed = (setup.seed + PREVIEW_SEED_DISTANCE + launcher->previews_played) & INT64_MAX;
    launcher->preview_is_stale = false;
    preview_start(&launcher->preview, &setup);
    if (!shows_level)
        preview_fit(&launcher->preview, front_picture_measure_stage(launcher, terminal_size()));
}

static Microseconds work(void *self) {
    Launcher *launcher = self;
    Launch how = launcher->launch;
    launcher->launch = LAUNCH_NOTHING;
    if (how != LAUNCH_NOTHING && how != LAUNCH_QUIT)
        launcher_launch(launcher, how);
    launcher->screen.closed = how == LAUNCH_QUIT || terminal_is_ending(launcher->app->terminal);
    if (launcher->screen.closed)
        return NEVER;
    if (preview_is_spent(&launcher->preview)) {
        launcher->previews_played++;
        launcher->preview_is_stale = true;
    }
    if (launcher->preview_is_stale)
        start_preview(launcher);
    return preview_run(&launcher->preview, launcher->base.paused || launcher->shows_help);
}

static void draw(void *self, Canvas *canvas) {
    Launcher *launcher = self;
    if (launcher->shows_help)
        help_draw(&launcher->help, canvas, launcher_game(launcher), "");
    else if (launcher->shows_list)
        list_picture_draw(launcher, canvas);
    else
        front_picture_draw(launcher, canvas);
}

static Picks usual_picks(const Game *game) {
    return (Picks){.brain = game->default_brain,
                   .opponent_in_race = (int)(game_runner_up(game) - game->brains),
                   .choice = -1};
}

void launcher_run(App *app, const Setup *base) {
    Arena arena = {0};
    Launcher *launcher = ARENA_NEW(&arena, Launcher);
    *launcher = (Launcher){app, {launcher, draw, launcher_take, work}, *base};
    launcher->preview.session.screen = &launcher->screen;
    launcher->preview_is_stale = true;
    launcher->picks = ARENA_ARRAY(&arena, Picks, catalog_count);
    for (int index = 0; index < catalog_count; index++)
        launcher->picks[index] = usual_picks(catalog[index].game);
    launcher_take_stock(launcher);
    bookmark_follow(launcher);

    screen_run(&launcher->screen, app->terminal);

    bookmark_place(launcher);
    preview_close(&launcher->preview);
    arena_free(&launcher->lists);
    arena_free(&arena);
}
