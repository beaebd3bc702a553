// What terminals really send, as far as the screen: odd keys, pastes and the mouse.
#include <string.h>

#include "support/tmux.h"

static void start_gomoku(const char *environment) {
    tmux_start("%s NO_COLOR=1 gridwit tictactoe --seed 1 --size 9x9 --k 5 --opponent human",
               environment);
    wait_for("quit");
}

static Point square(char column, char row) {
    return (Point){tmux_find((char[]){' ', column, ' ', 0}).x + 1,
                   tmux_find((char[]){' ', row, ' ', 0}).y};
}

static void start_drawing(void) {
    tmux_start("gridwit %s", scratch_file("blank.map", "type lab\nsize 12x6\n"));
    wait_for("quit");
    tmux_keys("Enter");
}

static void expect_drawing_unsaved(void) {
    tmux_keys("n");
    wait_for("Press n again");
}

TEST(keys_and_clicks_in_one_read_all_count_in_order) {
    start_gomoku("");
    Point first = square('c', '2'), second = square('g', '7');
    char bytes[100];
    snprintf(bytes, sizeof bytes, "h\033[<0;%d;%dM\033[<0;%d;%dm\033[M %c%ck", first.x + 1,
             first.y + 1, first.x + 1, first.y + 1, second.x + 33, second.y + 33);
    tmux_send(bytes);
    wait_for("X on g6"); // X again, so both clicks were moves
    tmux_keys("u");
    wait_for("O on g6");
}

TEST(alt_keys_and_replies_do_not_quit) {
    start_gomoku("");
    tmux_send("\033b\033\r\033\033[D\033]11;rgb:0000/0000/0000\033\\\033[?64;1c\033[A");
    wait_for("X on e4");
    tmux_keys("Escape");
    wait_for("exit status 0");
}

TEST(the_keypad_and_rxvts_shifted_arrows_work) {
    start_gomoku("");
    tmux_send("\033[a\033OM\033[b");
    wait_for("O on e6");
}

TEST(a_paste_is_never_commands_but_fills_a_prompt) {
    start_drawing();
    tmux_paste("arrow\nqq\nrr");
    wait_for("Pasted text is ignored");
    expect_drawing_unsaved();
    tmux_keys("c");
    tmux_paste("détour\n.map\n");
    wait_for("as: détour.map_");
}

TEST(a_word_pasted_without_brackets_confirms_nothing) {
    start_drawing();
    expect_drawing_unsaved();
    tmux_send("arrow");
    expect_drawing_unsaved();
    tmux_send("qq");
    wait_for("Press q again");
    expect_drawing_unsaved();
}

TEST(pointing_shows_what_a_click_would_do_and_closes_nothing) {
    start_gomoku("");
    Point there = square('c', '2');
    tmux_point(there, false);
    wait_for("X on c2");
    tmux_keys("Enter n");
    wait_for("Press n again");
    tmux_point((Point){there.x + 8, there.y}, false);
    tmux_keys("n");
    wait_until_gone("again");
}

static void press_button(Point cell, bool down) {
    char report[32];
    snprintf(report, sizeof report, "\033[<0;%d;%d%c", cell.x + 1, cell.y + 1, down ? 'M' : 'm');
    tmux_send(report);
}

TEST(one_quick_drag_lays_a_row_of_towers) {
    const char *level = "type defense\ngold 100\nmap\n~.......\nS......E\n........\n";
    tmux_start("gridwit %s", scratch_file("row.map", level));
    wait_for("100g");
    Point corner = tmux_find("≈");
    press_button(corner, true);
    wait_for("95g");
    tmux_point((Point){79, corner.y}, true);
    wait_for("60g"); // eight towers
}

TEST(a_click_upgrades_a_tower_but_a_drag_from_it_does_not) {
    const char *level = "type defense\ngold 100\nmap\n~.......\nS......E\n........\n";
    tmux_start("gridwit %s", scratch_file("row.map", level));
    Point corner = tmux_find("≈"), far = {79, corner.y};
    press_button(corner, true);
    press_button(corner, false);
    wait_for("95g");
    press_button(corner, true);
    tmux_point(far, true);
    press_button(far, false);
    wait_for("60g"); // seven more towers
    press_button(corner, true);
    press_button(corner, false);
    wait_for("45g");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        terminal_test(keys_and_clicks_in_one_read_all_count_in_order),
        terminal_test(alt_keys_and_replies_do_not_quit),
        terminal_test(the_keypad_and_rxvts_shifted_arrows_work),
        terminal_test(a_paste_is_never_commands_but_fills_a_prompt),
        terminal_test(a_word_pasted_without_brackets_confirms_nothing),
        terminal_test(pointing_shows_what_a_click_would_do_and_closes_nothing),
        terminal_test(one_quick_drag_lays_a_row_of_towers),
        terminal_test(a_click_upgrades_a_tower_but_a_drag_from_it_does_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
