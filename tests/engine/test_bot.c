// Bots, good and bad, as shell commands in a match.
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/bot/bot_protocol.h"
#include "engine/picture/stage.h"
#include "support/harness.h"

#define CORRIDOR "type snake\nlength 1\nmap\n@.......\n........\n........\n........\n"
#define EACH_TURN(reply) "while read -r line; do " reply "; done"

enum { GENEROUS_MILLISECONDS = 20000 };

static Program program;
static const Brain bot = {"bot", "", NULL, &program};

static Fixture *open_with_bot(const char *game, const char *level, const char *command) {
    program = (Program){&bot_protocol, command, GENEROUS_MILLISECONDS, -1};
    Fixture *fixture = fixture_open(game, level, NULL, 1);
    match_set_brain(&fixture->match, &bot);
    fixture->autopilot = true;
    return fixture;
}

TEST(a_bot_reads_each_position_and_last_the_result) {
    char command[600] = "";
    text_append(command, sizeof command, EACH_TURN("echo \"$line\" >> %s/seen; echo east"),
                scratch_folder());
    Fixture *fixture = open_with_bot("snake", CORRIDOR, command);
    match_run(&fixture->match, 100);
    assert_string_equal(match_result(&fixture->match), "lost");
    assert_int_equal(fixture->match.world.now->tick, 8);
    fixture_close(fixture);
    const char *seen;
    run_shell(&seen, "sed -n '1p;$p' %s/seen", scratch_folder());
    assert_contains(seen, "{\"tick\":0,\"game\":\"snake\"");
    assert_contains(seen, "\"map\":[\"........\"");
    assert_contains(seen, "\"result\":\"lost\"");
}

TEST(a_long_wait_is_one_question) {
    Fixture *fixture =
        open_with_bot("snake", CORRIDOR, "read -r line; echo wait 5; read -r line; exit 3");
    match_run(&fixture->match, 100);
    assert_int_equal(fixture->match.world.now->tick, 5);
    assert_string_equal(match_forfeiter(&fixture->match)->bot->cause, "exited with status 3");
    fixture_close(fixture);
}

TEST(each_way_of_misbehaving_forfeits_with_its_cause) {
    static const struct {
        const char *command, *cause;
    } bots[] = {
        {"no-such-program", "exited with status 127"},
        {"kill -s TERM $$", "Terminated"},
        {"read -r line; echo wait; read -r line; exec sleep 100", "gave no command within 50 ms"},
        {"read -r line; exec yes wait", "did not read its input"},
        {"exec yes show note la", "bytes without a command"},
        {"exec cat /dev/zero", "bytes without a command"},
        {EACH_TURN("printf 'jump \\033[2J\\n'"), "'jump ?[2J' is not a command"},
        {EACH_TURN("echo show path here"), "should be: show path X,Y"},
        {EACH_TURN("echo opponent random"),
         "refused 100 times running: A brain may only make moves"},
        {EACH_TURN("echo wait"), "refused 100 times running: There is no passing"},
    };
    for (int index = 0; index < COUNT_OF(bots); index++) {
        bool is_slow = strstr(bots[index].cause, "did not") || strstr(bots[index].cause, "gave no");
        Fixture *fixture = open_with_bot("tictactoe", "classic", bots[index].command);
        program.milliseconds = is_slow ? 50 : program.milliseconds;
        match_run(&fixture->match, 1000);
        assert_string_equal(match_result(&fixture->match), "forfeit");
        assert_contains(match_forfeiter(&fixture->match)->bot->cause, bots[index].cause);
        fixture_close(fixture);
    }
}

TEST(an_opponent_that_forfeits_loses) {
    Fixture *fixture = fixture_open("tictactoe", "classic", NULL, 1);
    program =
        (Program){&bot_protocol, "echo one >&2; printf 'two\\033' >&2", GENEROUS_MILLISECONDS, -1};
    fixture->match.guest = &bot;
    match_run(&fixture->match, 100);
    assert_string_equal(match_result(&fixture->match), "won");
    assert_true(match_is_over(&fixture->match));
    char errors[100];
    assert_string_equal(
        bot_last_errors(match_forfeiter(&fixture->match)->bot, 5, errors, sizeof errors),
        "one\ntwo?");
    fixture_close(fixture);
}

static bool give_up(void *context) {
    (void)context;
    return false;
}

TEST(a_reply_that_was_owed_for_another_position_is_thrown_away) {
    Fixture *fixture = open_with_bot(
        "tictactoe", "classic",
        "read -r line; echo show note a; echo place a1; read -r line; echo place c3; read -r line");
    Match *match = &fixture->match;
    match->keep_going = give_up;
    assert_false(match_think(match));
    match->keep_going = NULL;
    match->world.revision++;
    assert_true(match_think(match));
    assert_true(point_equal(match->minds[0].intent.at, (Point){2, 2}));
    fixture_close(fixture);
}

TEST(what_a_bot_shows_is_drawn_and_can_be_x_rayed) {
    Fixture *fixture = open_with_bot(
        "snake", CORRIDOR,
        EACH_TURN("echo 'show why the {} way is clear'; echo show path 0,0 1,0 2,0 2,1 99,99; "
                  "echo show field 5,3=0 6,3=0.5 7,3=1; echo show label 4,2 hi; "
                  "echo show note so far so good; echo show step 3,3 first look; echo east"));
    fixture->view.layers = ALL_LAYERS;
    match_think(&fixture->match);
    const char *screen = fixture_screen(fixture, true);
    static const char *const parts[] = {"east: the {} way is clear", "so far so good", " hi",
                                        "bot's path", "bot's field"};
    for (int index = 0; index < COUNT_OF(parts); index++)
        assert_contains(screen, parts[index]);

    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(stage_record_xray(&scene, &xray));
    fixture->xray = &xray;
    assert_contains(fixture_screen(fixture, true), "{} first look");
    xray_free(&xray);
    fixture_close(fixture);
}

// The bot's own child holds a pipe to this test, which closes only when that child has gone.
TEST(no_process_outlives_a_game_that_is_killed) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t game = fork();
    if (game == 0) {
        Fixture *fixture =
            open_with_bot("snake", CORRIDOR, "sleep 1000 & read -r line; echo east; wait");
        match_think(&fixture->match);
        raise(SIGKILL);
    }
    close(ends[1]);
    int status = 0;
    waitpid(game, &status, 0);
    assert_true(WIFSIGNALED(status));
    alarm(60);
    assert_int_equal(read(ends[0], &status, 1), 0);
    alarm(0);
    close(ends[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_reads_each_position_and_last_the_result),
        cmocka_unit_test(a_long_wait_is_one_question),
        cmocka_unit_test(each_way_of_misbehaving_forfeits_with_its_cause),
        cmocka_unit_test(an_opponent_that_forfeits_loses),
        cmocka_unit_test(a_reply_that_was_owed_for_another_position_is_thrown_away),
        cmocka_unit_test(what_a_bot_shows_is_drawn_and_can_be_x_rayed),
        cmocka_unit_test(no_process_outlives_a_game_that_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
