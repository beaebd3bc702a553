#include "ui/launcher/launcher.h"

#include "ui/editor/editor.h"
#include "ui/launcher/launcher_picture.h"
#include "ui/play/play.h"
#include "ui/tour/tour.h"

#define PREVIEW_REST_TIME (2 * SECOND)
enum { MOST_TILES_SKIPPED_FOR = 1000 };

// Each game opens on its first level that is still to be won.
static Picks first_picks(const Progress *progress, const Shelf *shelf) {
    const Game *game = shelf->game;
    int level = 0;
    while (level < shelf->level_count &&
           launcher_has_won(progress, game, shelf->levels[level].name))
        level++;
    return (Picks){level % shelf->level_count, game->default_brain,
                   (int)(game_runner_up(game) - game->brains), -1};
}

static Setup chosen_setup(const Launcher *launcher) {
    const Game *game = launcher_game(launcher);
    const Picks *picks = &launcher->picks[launcher->game];
    const Setting *setting = launcher_setting(game);
    Setup setup = launcher->base;
    setup.source = (LevelSource){game, library_level(&launcher->app->library, game, picks->level)};
    setup.brains[0] = &game->brains[picks->brain];
    if (picks->choice >= 0)
        setup.source.overrides[setup.source.override_count++] =
            (Override){setting->key, setting->choices[picks->choice]};
    return setup;
}

static void take_next_seed(Launcher *launcher) {
    if (!launcher->base.seed_is_fixed)
        launcher->base.seed++;
}

static void start_preview(Launcher *launcher) {
    Setup setup = chosen_setup(launcher);
    setup.autopilot = true;
    Problems problems;
    launcher->error[0] = '\0';
    launcher->preview_is_stale = false;
    launcher->preview_ended_at = 0;
    launcher->screen.changed = true;
    if (session_start(&launcher->preview, &setup, &problems)) {
        View *view = &launcher->preview.contestants[0].view;
        view->layers = (view->layers | LAYER_BIT(LAYER_PATHS)) & ~LAYER_BIT(LAYER_THOUGHTS);
        view->zoomed_out = true;
        view_follow_autopilot(view, launcher_game(launcher), true);
    } else {
        session_close(&launcher->preview);
        problems_summarise(&problems, setup.source.name, launcher->error, sizeof launcher->error);
    }
}

static Microseconds run_preview(Launcher *launcher) {
    Session *preview = &launcher->preview;
    if (launcher->preview_ended_at &&
        clock_now() >= launcher->preview_ended_at + PREVIEW_REST_TIME) {
        take_next_seed(launcher);
        launcher->preview_is_stale = true;
    }
    if (launcher->preview_is_stale)
        start_preview(launcher);
    preview->setup.paused = launcher->base.paused || launcher->shows_help;
    if (launcher->error[0] || preview->setup.paused)
        return NEVER;
    int skipped = preview->level.game->preview_ticks_a_tile *
                  min_int(size_area(preview->level.size), MOST_TILES_SKIPPED_FOR);
    if (session_tick_count(preview) < skipped && !session_is_finished(preview)) {
        session_tick(preview);
        launcher->screen.changed = true;
        return 0;
    }
    ticker_start(&preview->ticker, ticker_interval(&preview->ticker));
    if (session_run_ticks(preview))
        session_think(preview);
    Microseconds step =
        animation_run(&launcher->animation, &launcher->board, session_tick_count(preview),
                      ticker_interval(&preview->ticker), &launcher->screen.changed);
    if (step != NEVER || !session_is_finished(preview))
        return step < preview->ticker.due || session_is_finished(preview) ? step
                                                                          : preview->ticker.due;
    if (!launcher->preview_ended_at)
        launcher->preview_ended_at = clock_now();
    return launcher->preview_ended_at + PREVIEW_REST_TIME;
}

static void launch(Launcher *launcher, Launch how) {
    const Game *game = launcher_game(launcher);
    Picks *picks = &launcher->picks[launcher->game];
    // The preview has shown where this seed leads, so the game gets another, unless it made the
    // level.
    Setup setup = chosen_setup(launcher);
    if (!level_source_is_random(&setup.source) && !setup.seed_is_fixed)
        setup.seed++;
    setup.autopilot = how != LAUNCH_PLAY;
    setup.paused = false;
    setup.brains[1] = how == LAUNCH_RACE ? &game->brains[picks->opponent_in_race] : NULL;
    session_close(&launcher->preview);

    Problems problems;
    if (play_run(launcher->app, &setup, &problems)) {
        picks->level = max_int(0, library_index(&launcher->app->library, game, setup.source.name));
        picks->brain = (int)(setup.brains[0] - game->brains);
        launcher->base.seed = setup.seed_is_fixed ? launcher->base.seed : setup.seed + 1;
    }
    launcher->preview_is_stale = launcher->screen.owes_answer = true;
}

static void edit(Launcher *launcher) {
    Setup setup = chosen_setup(launcher);
    char path[PATH_MAX];
    session_close(&launcher->preview);
    setup.source.override_count = 0;
    launcher->preview_is_stale =
        editor_run_on_level(launcher->app, &setup, path, launcher->error, sizeof launcher->error);
    int index = library_index(&launcher->app->library, setup.source.game, path);
    if (index >= 0)
        launcher->picks[launcher->game].level = index;
    launcher->screen.owes_answer = true;
}

static Microseconds work(void *self) {
    Launcher *launcher = self;
    Launch how = launcher->launch;
    launcher->launch = LAUNCH_NOTHING;
    if (how == LAUNCH_TOUR)
        tour_run(launcher->app);
    else if (how == LAUNCH_EDIT)
        edit(launcher);
    else if (how != LAUNCH_NOTHING && how != LAUNCH_QUIT)
        launch(launcher, how);
    launcher->screen.closed = how == LAUNCH_QUIT || terminal_is_ending(launcher->app->terminal);
    return launcher->screen.closed ? NEVER : run_preview(launcher);
}

static void change_choice(const Launcher *launcher, Picks *picks) {
    const Game *game = launcher_game(launcher);
    const Setting *setting = launcher_setting(game);
    if (!setting || launcher->preview.contestant_count == 0)
        return;
    int choice = level_number(&launcher->preview.level, (int)(setting - game->settings));
    if (picks->choice < 0)
        picks->own_choice = choice;
    choice = setting->choices[choice + 1] ? choice + 1 : 0;
    picks->choice = choice == picks->own_choice ? -1 : choice;
}

// Returns whether the preview must start again.
static bool change_picks(Launcher *launcher, Press press) {
    const Game *game = launcher_game(launcher);
    Picks *picks = &launcher->picks[launcher->game];
    Point step = {(press.key == CLICK_NEXT_LEVEL) - (press.key == CLICK_PREVIOUS_LEVEL),
                  sign_int(press.lines)};
    if (press.key == PRESS_ARROW)
        step = direction_offset(press.direction);
    for (int index = 0; index < catalog_count; index++)
        if (press.key == launcher_game_key(index))
            step.y = index - launcher->game;

    if (step.y)
        launcher->game = wrap_int(launcher->game + step.y, catalog_count);
    else if (step.x)
        picks->level =
            wrap_int(picks->level + step.x, library_count(&launcher->app->library, game));
    else if (press.key == 'b')
        picks->brain = wrap_int(picks->brain + 1, game_brain_count(game));
    else if (press.key == 'm' && !launcher->preview_is_stale)
        change_choice(launcher, picks);
    else
        return false;
    return true;
}

static Leftover take(void *self, Press press) {
    Launcher *launcher = self;
    Picks *picks = &launcher->picks[launcher->game];
    if (press_is_motion(press) || press.kind == PRESSED_PASTE)
        return LEFT_NOTHING;
    if (launcher->shows_help) {
        launcher->shows_help = help_take(&launcher->help, press);
        return LEFT_NOTHING;
    }
    if (press.kind == PRESSED_BUTTON)
        return LEFT_NOTHING;
    bool clicked_again = press.key == launcher_game_key(launcher->game);
    switch (clicked_again ? PRESS_ENTER : press.key) {
    case PRESS_ENTER: launcher->launch = LAUNCH_PLAY; break;
    case PRESS_TAB: launcher->launch = LAUNCH_WATCH; break;
    case 'e': launcher->launch = LAUNCH_EDIT; break;
    case 't': launcher->launch = LAUNCH_TOUR; break;
    case 'r': launcher->launch = LAUNCH_RACE; break;
    case 'q':
    case PRESS_ESCAPE: launcher->launch = LAUNCH_QUIT; break;
    case '?':
        launcher->help = (Help){0};
        launcher->shows_help = true;
        break;
    case ' ': launcher->base.paused ^= true; break;
    case 'v':
        picks->opponent_in_race =
            wrap_int(picks->opponent_in_race + 1, game_brain_count(launcher_game(launcher)));
        break;
    default: launcher->preview_is_stale |= change_picks(launcher, press);
    }
    return launcher->preview_is_stale || launcher->launch != LAUNCH_NOTHING ? LEFT_URGENT
                                                                            : LEFT_NOTHING;
}

void launcher_run(App *app, const Setup *base) {
    Arena arena = {0};
    Launcher *launcher = ARENA_NEW(&arena, Launcher);
    *launcher =
        (Launcher){app, {launcher, launcher_draw, take, work}, *base, .preview_is_stale = true};
    launcher->preview.screen = &launcher->screen;
    launcher->picks = ARENA_ARRAY(&arena, Picks, catalog_count);
    for (int index = 0; index < catalog_count; index++)
        launcher->picks[index] = first_picks(&app->progress, &catalog[index]);
    screen_run(&launcher->screen, app->terminal);
    session_close(&launcher->preview);
    arena_free(&arena);
}
