// Contestants in sim and race, and --jobs.
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/tmux.h"

#define TWO_BRAINS "snake --size 8x8 --brain bfs --brain cycle --seed 2"

static const char *output;

TEST(sim_plays_every_combination_as_it_would_play_each_alone) {
    const char *file = scratch_file("alone", "");
    run_shell(NULL,
              "for level in small random; do for seed in 4 5; do for length in 1 2; do "
              "for brain in bfs safe; do gridwit sim snake $level --seed $seed --length $length "
              "--brain $brain --json --max-ticks 300; done; done; done; done > %s",
              file);
    assert_int_equal(
        run_shell(NULL,
                  "gridwit sim snake small random --seed 4 --games 2 --length 1 --length 2 "
                  "--brain bfs --brain safe --json --max-ticks 300 |"
                  "sed -n 's/\"settings\":{\"length\":\"[12]\"},//p' | cmp - %s",
                  file),
        0);
}

TEST(rows_are_labelled_by_what_differs) {
    run_shell(&output, "gridwit sim snake all --brain bfs --length 1 --length 2 --max-ticks 1");
    assert_contains(output, "\ngarden, length 2 ");
    assert_contains(output, "\nall levels, length 1 ");
    assert_null(strstr(output, "bfs"));
}

TEST(the_lines_of_a_list_are_not_contestants) {
    run_shell(&output,
              "gridwit sim defense --wave 'fast 2' --wave 'fast 3' --json --max-ticks 0 | wc -l");
    assert_int_equal(strtol(output, NULL, 10), 1);
}

TEST(a_race_stops_where_the_traces_part) {
    const char *file = scratch_file("trace", "");
    run_shell(
        &output,
        "gridwit sim snake --size 8x8 --seed 2 --trace --brain bfs > %s;"
        "gridwit sim snake --size 8x8 --seed 2 --trace --brain cycle | cmp - %s | sed 's/.* //'",
        file, file);
    long tick = strtol(output, NULL, 10) - 1;
    assert_true(tick > 0);
    char notice[80];
    snprintf(notice, sizeof notice, "first differ here, at tick %ld.", tick);
    run_shell(&output, "gridwit render " TWO_BRAINS " --first-difference");
    assert_contains(output, notice);
    tmux_start("gridwit race " TWO_BRAINS " --at 40");
    wait_for("tick 40");
    tmux_keys("Enter");
    wait_for(notice);
}

TEST(the_setting_itself_is_no_difference) {
    run_shell(
        &output,
        "gridwit render lemmings quarry --dispatch flood --dispatch optimal --first-difference");
    assert_contains(output, "first differ here");
    run_shell(&output, "gridwit render snake small --brain bfs --brain bfs --first-difference");
    assert_contains(output, "the same to the end");
}

TEST(the_output_is_the_same_for_any_number_of_jobs) {
    static const char *const commands[] = {
        "sim " TWO_BRAINS " --games 300 --json",
        "sim " TWO_BRAINS " --games 3 --trace",
        "sim snake all --brain bfs --seed 1 --games 3 --max-ticks 99",
        "check maps/lab/* README.md missing maps/snake/01-* --max-ticks 9",
    };
    const char *file = scratch_file("output", "");
    for (int index = 0; index < COUNT_OF(commands); index++) {
        for (int jobs = 1; jobs <= 9; jobs *= 3)
            run_shell(
                NULL,
                "{ gridwit %s --jobs %d; echo $?; } 2>&1 | sed 's/ *[0-9]*[.][0-9][0-9]$//' > %s%d",
                commands[index], jobs, file, jobs);
        assert_int_equal(run_shell(&output, "cmp %s1 %s3 && cmp %s1 %s9 && wc -l < %s1", file, file,
                                   file, file, file),
                         0);
        assert_true(strtol(output, NULL, 10) > 8);
    }
}

// Every process holds the pipe of standard error, so its end shows that all have gone. The small
// board's result comes once the workers on the large ones have started.
static void expect_no_survivor(int signal_number) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t pid = fork();
    if (pid == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(ends[1], STDERR_FILENO);
        signal(signal_number, SIG_DFL);
        execlp("gridwit", "gridwit", "sim", "snake", "--size", "4x4", "--size", "256x256", "--size",
               "254x254", "--json", "--jobs", "3", NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    struct pollfd reader = {ends[0], POLLIN};
    char bytes[1000];
    assert_true(read(reader.fd, bytes, sizeof bytes) > 0);
    kill(pid, signal_number);
    int status;
    waitpid(pid, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == signal_number);
    assert_int_equal(poll(&reader, 1, signal_number == SIGKILL ? 10000 : 0), 1);
    assert_int_equal(read(reader.fd, bytes, sizeof bytes), 0);
    close(reader.fd);
}

TEST(no_job_outlives_the_program) {
    expect_no_survivor(SIGINT);
    expect_no_survivor(SIGPIPE);
    expect_no_survivor(SIGKILL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sim_plays_every_combination_as_it_would_play_each_alone),
        cmocka_unit_test(rows_are_labelled_by_what_differs),
        cmocka_unit_test(the_lines_of_a_list_are_not_contestants),
        terminal_test(a_race_stops_where_the_traces_part),
        cmocka_unit_test(the_setting_itself_is_no_difference),
        cmocka_unit_test(the_output_is_the_same_for_any_number_of_jobs),
        cmocka_unit_test(no_job_outlives_the_program),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
