#include "ui/launcher/launcher.h"

#include "core/day.h"
#include "ui/launcher/bookmark.h"
#include "ui/launcher/front_picture.h"
#include "ui/launcher/launcher_keys.h"
#include "ui/launcher/launches.h"
#include "ui/launcher/list_picture.h"

static void start_preview(Launcher *launcher) {
    const Save *save = launcher_save(launcher);
    launcher->preview_is_stale = false;
    if (save && preview_open_file(&launcher->preview, save->path))
        return;
    Setup setup = launcher_preview_setup(launcher);
    preview_start(&launcher->preview, &setup);
    if (setup.autopilot && !setup.source.game->sandbox)
        preview_fit(&launcher->preview, front_picture_measure_stage(launcher, terminal_size()));
}

// The launcher may be left open over midnight.
static void turn_the_calendar(Launcher *launcher) {
    if (launcher->today == day_today())
        return;
    launcher->today = day_today();
    launcher->preview_is_stale = true;
    for (int index = 0; index < catalog_count; index++)
        level_list_forget_standings(&launcher->picks[index].list);
}

static Microseconds work(void *self) {
    Launcher *launcher = self;
    turn_the_calendar(launcher);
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
    if (launcher->saves.count > 0 && !launcher->saves.saves[0].is_damaged)
        launcher_choose_save(launcher, 0);

    screen_run(&launcher->screen, app->terminal);

    bookmark_place(launcher);
    preview_close(&launcher->preview);
    arena_free(&launcher->lists);
    arena_free(&arena);
}
