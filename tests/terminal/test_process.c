// The program as a process on a terminal: signals, odd terminals, and what it leaves behind.
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "engine/catalog.h"
#include "support/harness.h"
#include "support/pty.h"

#define SHOW_CURSOR "\033[?25h"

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

// `state` is 'h' for on and 'l' for off.
static void expect_reports(char state) {
    static const int modes[] = {1000, 1002, 1003, 1006, 2004};
    for (int index = 0; index < COUNT_OF(modes); index++) {
        char sequence[16];
        snprintf(sequence, sizeof sequence, "\033[?%d%c", modes[index], state);
        assert_contains(pty.recent, sequence);
    }
}

static void expect_given_back(void) {
    assert_true(pty_echoes(&pty));
    assert_contains(pty.recent, SHOW_CURSOR);
    expect_reports('l');
}

static void expect_restored(void) {
    expect_given_back();
    pty_hang_up(&pty);
}

TEST(quitting_restores_the_cursor_the_echo_and_the_mouse) {
    start("exec gridwit");
    assert_false(pty_echoes(&pty));
    expect_reports('h');
    pty_send(&pty, "q");
    assert_int_equal(pty_wait_for_exit(&pty), 0);
    expect_restored();
}

TEST(a_signal_restores_the_terminal_and_is_passed_on_even_in_mid_search) {
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGUSR1};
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

TEST(a_crash_switches_the_reports_off) {
    start("ulimit -c 0; exec gridwit");
    kill(pty.pid, SIGABRT);
    assert_true(WIFSIGNALED(pty_wait_for_exit(&pty)));
    expect_reports('l');
    pty_hang_up(&pty);
}

static void set_it_going(void) {
    pty_send(&pty, " ");
    assert_true(pty_wait_for(&pty, "faster"));
}

TEST(being_stopped_and_continued_pauses_a_persons_game_and_takes_the_terminal_back) {
    start("exec gridwit lemmings bash");
    set_it_going();
    kill(pty.pid, SIGSTOP);
    waitpid(pty.pid, NULL, WUNTRACED);
    struct termios modes; // as a shell would set them
    tcgetattr(pty.master, &modes);
    modes.c_lflag |= ICANON | ECHO;
    tcsetattr(pty.master, TCSANOW, &modes);
    pty_send(&pty, "");
    kill(pty.pid, SIGCONT);
    assert_true(pty_wait_for(&pty, "PAUSED"));
    assert_false(pty_echoes(&pty));
    expect_reports('h');
    finish();
}

TEST(ctrl_z_gives_the_terminal_back_until_fg_even_by_way_of_bg) {
    start("set -m; gridwit lemmings bash; echo shell; read line; bg; wait; echo again; read line; "
          "fg");
    set_it_going();
    pty_send(&pty, "\032");
    assert_true(pty_wait_for(&pty, "shell"));
    expect_given_back();
    pty_send(&pty, "\n");
    assert_true(pty_wait_for(&pty, "again"));
    assert_null(strstr(pty.recent, "\033["));
    pty_send(&pty, "\n");
    assert_true(pty_wait_for(&pty, "PAUSED"));
    assert_false(pty_echoes(&pty));
    expect_reports('h');
    finish();
}

TEST(a_held_score_lock_stops_neither_the_game_nor_ctrl_c) {
    char text[400];
    run_shell(NULL, "mkdir -p %s/gridwit", scratch_folder());
    snprintf(text, sizeof text, "%s/gridwit", scratch_folder());
    int lock = open(text, O_RDONLY | O_CLOEXEC);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    snprintf(text, sizeof text, "XDG_STATE_HOME=%s exec gridwit tictactoe --opponent human",
             scratch_folder());
    start(text);
    pty_send(&pty, "\rk\rjh\rk\rjll\r\f");
    assert_true(pty_wait_for(&pty, "try again"));
    pty_send(&pty, "\003");
    assert_int_equal(WTERMSIG(pty_wait_for_exit(&pty)), SIGINT);
    pty_hang_up(&pty);
    close(lock);
    assert_int_equal(run_shell(NULL, "grep -q tictactoe %s/gridwit/scores*", scratch_folder()), 0);
}

// Ctrl-L has the next frame sent whole.
static const char *frame_after(const char *keys) {
    char bytes[40];
    snprintf(bytes, sizeof bytes, "%s\f", keys);
    pty_send(&pty, bytes);
    assert_true(pty_wait_for(&pty, "quit"));
    return pty.recent;
}

// The notice lasts a second, which a look at tmux can miss.
TEST(taking_over_a_snake_gives_time_to_react_at_normal_speed) {
    start("exec gridwit snake --auto --seed 1");
    assert_contains(frame_after("++"), "4x");
    for (int look = 0; look < 10000 && strstr(pty.recent, "move 0"); look++)
        frame_after("");
    assert_contains(frame_after("\t"), "Get ready");
    assert_null(strstr(frame_after(""), "4x"));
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

TEST(vte_is_not_taken_for_a_vt100) {
    // Not every system describes it, so xterm's description is lent its name.
    const char *folder = scratch_folder();
    assert_int_equal(
        run_shell(NULL, "tic -o %s/terminfo %s", folder,
                  scratch_file("vte.info", "vte-256color|VTE terminal,\n use=xterm-256color,\n")),
        0);
    char command[400] = "";
    text_append(command, sizeof command, "TERMINFO=%s/terminfo TERM=vte-256color exec gridwit",
                folder);
    start(command);
    assert_false(is_seven_bit(pty.recent));
    finish();
}

TEST(the_background_is_painted_only_with_unicode_and_256_colours) {
    start("exec gridwit defense --auto");
    assert_contains(pty.recent, "48;5;232");
    finish();
    start("exec gridwit defense --auto --ascii");
    assert_contains(pty.recent, "38;5;");
    assert_null(strstr(pty.recent, "48;5;232"));
    assert_null(strstr(pty.recent, "\033[40m"));
    finish();
    start("NO_COLOR=1 exec gridwit defense --auto");
    assert_null(strstr(pty.recent, "38;5;"));
    for (int colour = '0'; colour <= '7'; colour++)
        assert_null(strstr(pty.recent, (char[]){'[', '3', (char)colour, 'm', 0}));
    finish();
}

TEST(the_linux_console_is_sent_no_block_that_its_fonts_lack) {
    static const char *const lacking[] = {"▀", "▄", "▌", "▐", "▓"};
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        char command[200] = "";
        text_append(command, sizeof command, "TERM=linux exec gridwit race %s --seed 1 --paused",
                    shelf->game->name);
        start(command);
        frame_after("o.....z");
        for (int index = 0; index < COUNT_OF(lacking); index++)
            assert_null(strstr(pty.recent, lacking[index]));
        finish();
    }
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
        cmocka_unit_test(a_crash_switches_the_reports_off),
        cmocka_unit_test(
            being_stopped_and_continued_pauses_a_persons_game_and_takes_the_terminal_back),
        cmocka_unit_test(ctrl_z_gives_the_terminal_back_until_fg_even_by_way_of_bg),
        cmocka_unit_test(a_held_score_lock_stops_neither_the_game_nor_ctrl_c),
        cmocka_unit_test(taking_over_a_snake_gives_time_to_react_at_normal_speed),
        cmocka_unit_test(plain_terminals_and_locales_get_ascii),
        cmocka_unit_test(vte_is_not_taken_for_a_vt100),
        cmocka_unit_test(the_background_is_painted_only_with_unicode_and_256_colours),
        cmocka_unit_test(the_linux_console_is_sent_no_block_that_its_fonts_lack),
        cmocka_unit_test(an_unusable_terminal_gets_a_message_and_status_2),
        cmocka_unit_test(a_levels_name_never_reaches_the_terminal_as_an_escape_sequence),
        cmocka_unit_test(escape_needs_no_second_key_and_unknown_sequences_do_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
