// gridwit render and print, and opening play at a tick.
#include <string.h>

#include "engine/catalog.h"
#include "support/tmux.h"

#define RENDER "LC_ALL=C.UTF-8 gridwit render "

static const char *output;

// But for the player's medals, which stand in the first row and which render does not know.
static void expect_same_screen(const char *arguments, int rows_compared) {
    Arena arena = {0};
    assert_int_equal(run_shell(&output, RENDER "%s", arguments), 0);
    char *rest = arena_copy_text(&arena, output);
    int rows = 0;
    for (char *line; (line = text_next_line(&rest)); rows++)
        if (rows < rows_compared)
            wait_for(rows == 0 && strstr(line, "length") ? strstr(line, "length") : line);
    assert_int_equal(rows, 24);
    arena_free(&arena);
}

TEST(play_opens_at_the_frame_that_render_draws_and_can_go_back) {
    tmux_start("NO_COLOR=1 gridwit snake small --auto --at 30 --layers pf --seed 3");
    expect_same_screen("snake small --paused --at 30 --layers pf --seed 3", 24);
    tmux_keys(", ,");
    wait_for("move 28");
}

TEST(a_game_opened_at_a_tick_is_assisted) {
    tmux_start("gridwit snake --size 4x4 --at 100000 --seed 1");
    wait_for("WON");
    run_shell(&output, "cat %s/.local/state/gridwit/scores-2", scratch_folder());
    assert_contains(output, "snake assisted won");
}

// The last event is left out, since it only tidies up.
TEST(a_cast_played_on_a_terminal_ends_at_the_last_frame) {
    const char *game = "stealth kennels --brain rush --layers pfvt --seed 1";
    scratch_file("replay.sed", "1d\n$d\ns/^\\[[0-9.]*,\"o\",\"\\(.*\\)\"\\]$/\\1/\n"
                               "s/\\\\u001b/\033/g\ns/\\\\\\(.\\)/\\1/g\n");
    tmux_start("NO_COLOR=1 gridwit render %s --until 25 --format cast | sed -f replay.sed |"
               "tr -d '\\n'; cat",
               game);
    char arguments[100];
    snprintf(arguments, sizeof arguments, "%s --at 25", game);
    expect_same_screen(arguments, 19); // the legend below remembers what it has shown
}

TEST(a_recording_has_steps_between_ticks_and_holds_only_changes) {
    run_shell(&output, RENDER "snake --screen 200x60 --until 10 --seed 1 --format cast | wc -l");
    assert_true(strtol(output, NULL, 10) > 20);
    run_shell(&output, RENDER "snake --seed 1 --format svg | wc -c");
    long still = strtol(output, NULL, 10);
    run_shell(&output, RENDER "snake --seed 1 --format svg --until 20 | wc -c");
    assert_in_range(strtol(output, NULL, 10), still + 1000, 10 * still);
}

TEST(every_game_has_a_small_still_an_xray_and_a_plain_ascii_frame) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const char *game = shelf->game->name;
        run_shell(&output, RENDER "%s --at 2 --layers pfvt --seed 1 --format svg | wc -c", game);
        assert_in_range(strtol(output, NULL, 10), 1000, 40000);
        assert_int_equal(run_shell(&output, RENDER "%s --at 2 --xray 1 --seed 1", game), 0);
        assert_contains(output, "step 1 of");
        run_shell(&output, RENDER "%s --ascii --screen 100x31 | LC_ALL=C grep -cv '[^ -~]'", game);
        assert_string_equal(output, "31\n");
    }
}

TEST(a_name_stays_text_in_every_format) {
    const char *path = scratch_file("odd.map", "type snake\nsize 6x6\nname <a>&\"\\\033蛇\n");
    run_shell(&output, "LC_ALL=C gridwit render %s --format svg", path);
    assert_contains(output, "&#60;a&#62;&#38;\"\\");
    assert_contains(output, "&#34503;");
    run_shell(&output, "cat %s | " RENDER "/dev/stdin --format cast", path);
    assert_contains(output, "<a>&\\\"\\\\");
    assert_null(strchr(output, '\033'));
}

TEST(colour_is_left_out_on_request) {
    run_shell(&output, "NO_COLOR= " RENDER "snake --format ansi");
    assert_contains(output, ";48;5;");
    run_shell(&output, "NO_COLOR=1 " RENDER "snake --format ansi");
    assert_null(strstr(output, ";5;"));
}

TEST(the_end_of_a_game_or_of_the_disk_is_named) {
    assert_int_equal(run_shell(&output, RENDER "tictactoe classic --at 9223372036854775807"), 0);
    assert_contains(output, "the game ends at tick 9, so that is drawn");
    assert_int_equal(run_shell(&output, RENDER "lab --xray 9999999999 >/dev/null"), 0);
    assert_contains(output, "the x-ray ends at step");
    assert_int_equal(run_shell(&output, RENDER "snake --until 9999 --format svg >/dev/full"), 2);
    assert_contains(output, "cannot write the output: No space");
}

static void expect_printed_alike(const char *game, const char *level) {
    static const char trace[] = "--seed 5 --trace --max-ticks 3 | sed 's/\"level\":\"[^\"]*\"//'";
    const char *file = scratch_file("printed.map", "");
    run_shell(NULL, "gridwit print %s %s --seed 5 > %s", game, level, file);
    run_shell(NULL, "gridwit sim %s %s %s > %s.trace", game, level, trace, file);
    if (run_shell(&output, "gridwit sim %s %s | cmp - %s.trace", file, trace, file) != 0)
        fail_msg("%s %s: %s", game, level, output);
}

TEST(a_printed_level_plays_as_the_original) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        expect_printed_alike(shelf->game->name, "random");
        for (int index = 0; index < shelf->level_count; index++) {
            run_shell(&output, "gridwit print %s %s", shelf->game->name, shelf->levels[index].name);
            assert_string_equal(output, shelf->levels[index].text);
        }
    }
    expect_printed_alike("snake", "garden --length 5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(play_opens_at_the_frame_that_render_draws_and_can_go_back),
        terminal_test(a_game_opened_at_a_tick_is_assisted),
        terminal_test(a_cast_played_on_a_terminal_ends_at_the_last_frame),
        cmocka_unit_test(a_recording_has_steps_between_ticks_and_holds_only_changes),
        cmocka_unit_test(every_game_has_a_small_still_an_xray_and_a_plain_ascii_frame),
        cmocka_unit_test(a_name_stays_text_in_every_format),
        cmocka_unit_test(colour_is_left_out_on_request),
        cmocka_unit_test(the_end_of_a_game_or_of_the_disk_is_named),
        cmocka_unit_test(a_printed_level_plays_as_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
