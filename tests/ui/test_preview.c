// The launcher's preview gives no level away.
#include "core/day.h"
#include "support/harness.h"
#include "ui/launcher/launcher_state.h"

static void expect_no_thought(Launcher *launcher, const Setup *setup) {
    Preview *preview = &launcher->preview;
    preview_start(preview, setup);
    assert_string_equal(preview->error, "");
    assert_true(preview_run(preview, false) == NEVER);
    Canvas canvas = {MEDIUM_UNICODE};
    canvas_reset(&canvas, (Size){80, 24});
    preview_draw(preview, &canvas, (Rect){0, 0, 80, 24}, (Pen){0});
    for (int cell = 0; cell < size_area(canvas.size); cell++)
        assert_int_not_equal(style_ink(canvas.cells[cell].style), INK_NEXT);
    assert_false(preview->session.contestants[0].match.minds[0].decided);
    assert_int_equal(session_tick_count(&preview->session), 0);
    canvas_free(&canvas);
}

static void expect_no_spoiler(Launcher *launcher) {
    Setup shown = launcher_preview_setup(launcher);
    Setup played = launcher_setup(launcher, launcher_entry(launcher));
    assert_int_equal(shown.autopilot,
                     !launcher->shows_list || entry_is_run(launcher_entry(launcher)));
    if (shown.autopilot) {
        assert_true(level_source_is_random(&shown.source));
        assert_true(shown.seed > played.seed + 1000000);
    } else {
        assert_string_equal(shown.source.name, played.source.name);
        assert_true(shown.seed == played.seed);
        expect_no_thought(launcher, &shown);
    }
}

TEST(a_brain_plays_only_levels_that_the_player_will_not_get) {
    setenv("XDG_STATE_HOME", scratch_folder(), 1);
    Arena arena = {0};
    Launcher *launcher = ARENA_NEW(&arena, Launcher);
    launcher->app = ARENA_NEW(&arena, App);
    launcher->picks = ARENA_ARRAY(&arena, Picks, catalog_count);
    launcher->preview.session.screen = &launcher->screen;
    launcher->today = day_today();
    launcher_take_stock(launcher);
    for (; launcher->game < catalog_count; launcher->game++) {
        Picks *picks = launcher_picks(launcher);
        picks->choice = -1;
        for (int turn = 0; turn < 2 * picks->list.count && !picks->list.game->sandbox; turn++) {
            picks->entry = turn / 2;
            launcher->shows_list = turn % 2;
            expect_no_spoiler(launcher);
        }
    }
    preview_close(&launcher->preview);
    arena_free(&launcher->lists);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brain_plays_only_levels_that_the_player_will_not_get)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
