// The program as a process on a terminal: signals, odd terminals, and what it leaves behind.
#include <signal.h>
#include <string.h>
#include <sys/wait.h>

#include "support/harness.h"
#include "support/pty.h"

#define SHOW_CURSOR "\033[?25h"
#define MOUSE_OFF "1000l"

static Pty pty;

static void start(const char *command) {
    pty_open(&pty, (Size){80, 24}, command);
    assert_true(pty_wait_for(&pty, "quit"));
}

static void finish(void) {
    pty_send(&pty, "qq");
    assert_int_equal(pty_wait_for_exit(&pty), 0);
    pty_hang_up(&pty);
}

static void expect_restored(void) {
    assert_true(pty_echoes(&pty));
    assert_contains(pty.recent, SHOW_CURSOR);
    assert_contains(pty.recent, MOUSE_OFF);
    pty_hang_up(&pty);
}

TEST(quitting_restores_the_cursor_the_echo_and_the_mouse) {
    start("exec gridwit");
    assert_false(pty_echoes(&pty));
    pty_send(&pty, "q");
    assert_int_equal(pty_wait_for_exit(&pty), 0);
    expect_restored();
}

TEST(a_signal_restores_the_terminal_and_is_passed_on_even_in_mid_search) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    for (int index = 0; index < COUNT_OF(signals); index++) {
        start("ulimit -c 0; exec gridwit tictactoe --size 19x19 --k 5 --auto");
        kill(pty.pid, signals[index]);
        int status = pty_wait_for_exit(&pty);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(WTERMSIG(status), signals[index]);
        expect_restored();
    }
}

TEST(it_exits_when_the_terminal_closes_with_sighup_ignored) {
    static const char *const arguments[] = {"snake --paused", "snake --auto", ""};
    for (int index = 0; index < COUNT_OF(arguments); index++) {
        // The leak checker can hang if the hang-up's signals arrive while it runs.
        char command[100] = "trap '' HUP; ASAN_OPTIONS=detect_leaks=0 exec gridwit ";
        text_append(command, sizeof command, "%s", arguments[index]);
        start(command);
        pty_hang_up(&pty);
        int status = pty_wait_for_exit(&pty);
        assert_true(status != -1 && WIFEXITED(status));
    }
}

static int64_t context_switches(void) {
    return pty_process_figure(&pty, "voluntary_ctxt_switches") +
           pty_process_figure(&pty, "nonvoluntary_ctxt_switches");
}

TEST(nothing_wakes_it_while_it_is_paused_or_waits_for_a_person) {
    static const char *const commands[] = {"exec gridwit snake --auto --paused",
                                           "exec gridwit snake",
                                           "exec gridwit stealth",
                                           "exec gridwit lab",
                                           "exec gridwit defense",
                                           "exec gridwit --paused"};
    for (int index = 0; index < COUNT_OF(commands); index++) {
        start(commands[index]);
        // A program that polls or spins never has a quiet spell, however many it is given.
        bool quiet = false;
        for (int spell = 0; spell < 20 && !quiet; spell++) {
            int64_t before = context_switches();
            quiet = !pty_read(&pty, 250 * MILLISECOND) && context_switches() == before;
        }
        assert_true(quiet);
        finish();
    }
}

TEST(being_stopped_and_continued_pauses_a_persons_game) {
    start("exec gridwit lemmings");
    kill(pty.pid, SIGSTOP);
    kill(pty.pid, SIGCONT);
    assert_true(pty_wait_for(&pty, "PAUSED"));
    finish();
}

static bool is_seven_bit(const char *bytes) {
    while (*bytes && (unsigned char)*bytes < 128)
        bytes++;
    return !*bytes;
}

TEST(plain_terminals_and_locales_get_ascii) {
    static const char *const commands[] = {"LANG=C exec gridwit", "TERM=vt100 exec gridwit",
                                           "exec gridwit --ascii"};
    for (int index = 0; index < COUNT_OF(commands); index++) {
        start(commands[index]);
        assert_true(is_seven_bit(pty.recent));
        finish();
    }
    start("exec gridwit");
    assert_false(is_seven_bit(pty.recent));
    finish();
}

TEST(colour_is_used_unless_no_color_is_set_and_never_for_the_background) {
    start("exec gridwit defense --auto");
    assert_contains(pty.recent, "38;5;");
    assert_null(strstr(pty.recent, "48;5;"));
    assert_null(strstr(pty.recent, "\033[40m"));
    finish();
    start("NO_COLOR=1 exec gridwit defense --auto");
    assert_null(strstr(pty.recent, "38;5;"));
    for (int colour = '0'; colour <= '7'; colour++)
        assert_null(strstr(pty.recent, (char[]){'[', '3', (char)colour, 'm', 0}));
    finish();
}

TEST(an_unusable_terminal_gets_a_message_and_status_2) {
    // ncurses does not free what it allocated for a terminal that it cannot find.
    static const char *const commands[] = {
        "TERM=dumb exec gridwit", "TERM=nonesuch ASAN_OPTIONS=detect_leaks=0 exec gridwit snake",
        "unset TERM; ASAN_OPTIONS=detect_leaks=0 exec gridwit demo",
        "exec gridwit snake >/dev/null", "exec gridwit </dev/null"};
    for (int index = 0; index < COUNT_OF(commands); index++) {
        pty_open(&pty, (Size){80, 24}, commands[index]);
        int status = pty_wait_for_exit(&pty);
        assert_true(WIFEXITED(status));
        assert_int_equal(WEXITSTATUS(status), 2);
        assert_contains(pty.recent, "gridwit sim");
        assert_true(pty_echoes(&pty));
        pty_hang_up(&pty);
    }
}

TEST(a_levels_name_never_reaches_the_terminal_as_an_escape_sequence) {
    char command[400] = "";
    text_append(command, sizeof command, "exec gridwit %s",
                scratch_file("loud.map", "type snake\nsize 8x8\nname \033]0;boo\a\xc2\x9b"
                                         "2J\nhint \033[31mred\n"));
    start(command);
    assert_contains(pty.recent, "?]0;boo??2J");
    assert_contains(pty.recent, "?[31mred");
    finish();
}

TEST(escape_needs_no_second_key_and_unknown_sequences_do_nothing) {
    start("exec gridwit stealth");
    pty_send(&pty, "\033[1;5q\033[I?");
    assert_true(pty_wait_for(&pty, "close"));
    pty_send(&pty, "\033");
    assert_true(pty_wait_for(&pty, "quit"));
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quitting_restores_the_cursor_the_echo_and_the_mouse),
        cmocka_unit_test(a_signal_restores_the_terminal_and_is_passed_on_even_in_mid_search),
        cmocka_unit_test(it_exits_when_the_terminal_closes_with_sighup_ignored),
        cmocka_unit_test(nothing_wakes_it_while_it_is_paused_or_waits_for_a_person),
        cmocka_unit_test(being_stopped_and_continued_pauses_a_persons_game),
        cmocka_unit_test(plain_terminals_and_locales_get_ascii),
        cmocka_unit_test(colour_is_used_unless_no_color_is_set_and_never_for_the_background),
        cmocka_unit_test(an_unusable_terminal_gets_a_message_and_status_2),
        cmocka_unit_test(a_levels_name_never_reaches_the_terminal_as_an_escape_sequence),
        cmocka_unit_test(escape_needs_no_second_key_and_unknown_sequences_do_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
