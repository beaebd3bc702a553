#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/progress.h"
#include "support/harness.h"

static int start_afresh(void **unused) {
    (void)unused;
    setenv("XDG_STATE_HOME", scratch_folder(), 1);
    return run_shell(NULL, "cd %s && rm -rf gridwit && mkdir gridwit", scratch_folder());
}

static const char *saved_text(void) {
    const char *text;
    run_shell(&text, "cat %s/gridwit/scores-2", scratch_folder());
    return text;
}

static const char *folder_listing(void) {
    const char *text;
    run_shell(&text, "LC_ALL=C ls -A %s/gridwit", scratch_folder());
    return text;
}

static void record_once(Record record) {
    Progress progress;
    progress_open(&progress);
    progress_record(&progress, record);
    progress_close(&progress);
}

// Every later release must read this text.
static const char version_2[] = "gridwit scores 2\n"
                                "chess alone won 3 a game that is not here | scoring 1\n"
                                "snake alone played 40 open | scoring 1\n"
                                "snake assisted won 400 open | scoring 1\n";

TEST(version_2_opens_whole_and_bests_only_rise) {
    scratch_file("gridwit/scores-2", version_2);
    record_once((Record){"snake", "open", false, false, 12});
    record_once((Record){"snake", "open", true, false, 399});
    assert_string_equal(saved_text(), version_2);
    record_once((Record){"snake", "open", true, true, 500});
    record_once((Record){"snake", "open", false, true, 30});
    assert_string_equal(saved_text(), "gridwit scores 2\n"
                                      "chess alone won 3 a game that is not here | scoring 1\n"
                                      "snake alone won 40 open | scoring 1\n"
                                      "snake assisted won 500 open | scoring 1\n");
}

// The first five records are as the release before format 2 wrote them.
static const char version_1[] = "gridwit scores 1\n"
                                "lemmings assisted won 9806 quarry\n"
                                "snake alone played 4 small\n"
                                "stealth assisted won 1060 gallery\n"
                                "tictactoe alone won 6 classic --opponent human\n"
                                "tictactoe assisted won 6 classic --opponent random\n"
                                "lemmings assisted won 1200 quarry (scoring 2)\n"
                                "duel alone played -3 /maps/a | b (scoring x)\n";

TEST(version_1_opens_whole_and_is_left_as_it_was) {
    scratch_file("gridwit/scores", version_1);
    record_once((Record){"snake", "small", false, true, 2});
    assert_string_equal(saved_text(),
                        "gridwit scores 2\n"
                        "duel alone played -3 /maps/a | b (scoring x) | scoring 1\n"
                        "lemmings assisted won 9806 quarry | scoring 1\n"
                        "lemmings assisted won 1200 quarry | scoring 2\n"
                        "snake alone won 4 small | scoring 1\n"
                        "stealth assisted won 1060 gallery | scoring 1\n"
                        "tictactoe alone won 6 classic --opponent human | scoring 1 won-in 1\n"
                        "tictactoe assisted won 6 classic --opponent random | scoring 1\n");
    const char *old;
    run_shell(&old, "cat %s/gridwit/scores", scratch_folder());
    assert_string_equal(old, version_1);
}

TEST(what_an_older_copy_adds_later_counts_too) {
    record_once((Record){"snake", "small", false, true, 9, .medals = "par"});
    scratch_file("gridwit/scores", "gridwit scores 1\nsnake alone played 12 small\n");
    record_once((Record){"snake", "tiny", false, false, 1});
    assert_contains(saved_text(), "snake alone won 12 small | scoring 1 medals par\n");
}

TEST(damage_to_version_1_costs_only_its_line_and_stops_no_saving) {
    scratch_file("gridwit/scores", "gridwit scores 1\nsnake alone\nsnake alone won 12 small\n");
    Progress progress;
    progress_open(&progress);
    assert_contains(progress.trouble, "older scores cannot be read: the file is damaged at line 2");
    progress_record(&progress, (Record){"snake", "tiny", false, false, 1});
    progress_close(&progress);
    assert_contains(saved_text(), "won 12 small | scoring 1\nsnake alone played 1 tiny");
}

TEST(medals_add_up_over_games_and_unknown_ones_are_kept) {
    scratch_file("gridwit/scores-2",
                 "gridwit scores 2\nstealth alone won 900 keep | scoring 2 medals future,parry\n");
    record_once((Record){"stealth", "keep", false, true, 5, 2, .medals = "unseen"});
    record_once((Record){"stealth", "keep", false, true, 5, 2, .medals = "par,unseen"});
    assert_contains(saved_text(), "won 900 keep | scoring 2 medals future,parry,unseen,par\n");
}

TEST(effort_breaks_a_tie_and_belongs_to_the_best_score) {
    static const struct {
        int64_t score, effort;
        bool is_best;
    } games[] = {{10, 50, true}, {10, 50, false}, {10, 40, true}, {9, 1, false}, {11, 70, true}};
    Progress progress;
    progress_open(&progress);
    for (int index = 0; index < COUNT_OF(games); index++) {
        Record game = {"snake",
                       "ring",
                       false,
                       true,
                       games[index].score,
                       .has_effort = true,
                       .effort = games[index].effort};
        assert_int_equal(progress_record(&progress, game), games[index].is_best);
    }
    assert_true(progress_record(&progress, (Record){"snake", "ring", .score = 1, .scoring = 2}));
    progress_close(&progress);
    assert_contains(saved_text(), "won 11 ring | scoring 1 effort 70\n");
}

TEST(a_file_saved_by_another_editor_reads_the_same) {
    scratch_file("gridwit/scores-2", "\xEF\xBB\xBFgridwit scores 2 \r\n\r\n"
                                     "  snake\talone  won 4  small |\tscoring 1  medals par \r");
    record_once((Record){"snake", "small", false, true, 5});
    assert_string_equal(saved_text(),
                        "gridwit scores 2\nsnake alone won 5 small | scoring 1 medals par\n");
}

TEST(a_damaged_or_newer_file_is_reported_and_left_intact) {
    static const char *const cases[][2] = {
        {"gridwit scores 3\nanything\n", "from a newer gridwit"},
        {"gridwit scores 2\nsnake alone won 40 open | scoring 1\nsnake alone won\n",
         "damaged at line 3"},
        {"gridwit scores 2\nsnake alone won 40 open | scor", "damaged at line 2"},
        {"my shopping list\n", "damaged at line 1"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        scratch_file("gridwit/scores-2", cases[index][0]);
        Progress progress;
        progress_open(&progress);
        assert_contains(progress.trouble, cases[index][1]);
        progress_record(&progress, (Record){"snake", "open", false, true, 99});
        assert_contains(progress.trouble, cases[index][1]);
        assert_int_equal(progress_best(&progress, (Record){"snake", "open"})->score, 99);
        progress_close(&progress);
        assert_string_equal(saved_text(), cases[index][0]);
    }
}

TEST(a_full_disk_loses_neither_the_old_scores_nor_the_new_one) {
    scratch_file("gridwit/scores-2", version_2);
    Progress progress;
    progress_open(&progress);
    struct rlimit roomy;
    getrlimit(RLIMIT_FSIZE, &roomy);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, roomy.rlim_max});
    progress_record(&progress, (Record){"snake", "maze", false, true, 7});
    setrlimit(RLIMIT_FSIZE, &roomy);
    assert_contains(progress.trouble, "not being saved");
    assert_string_equal(saved_text(), version_2);

    progress_close(&progress);
    assert_contains(saved_text(),
                    "snake alone won 7 maze | scoring 1\nsnake alone played 40 open | scoring 1\n");
}

static pid_t record_in_background(const char *game, int count) {
    pid_t child = fork();
    if (child != 0)
        return child;
    Progress progress;
    progress_open(&progress);
    for (int index = 0; index < count; index++) {
        char level[16];
        snprintf(level, sizeof level, "%d", index);
        progress_record(&progress, (Record){game, level, false, true, index});
    }
    _exit(0);
}

static int count_saved(void) {
    Progress progress;
    progress_open(&progress);
    assert_string_equal(progress.trouble, "");
    int count = progress.count;
    progress_close(&progress);
    return count;
}

TEST(copies_running_at_once_lose_nothing) {
    pid_t children[] = {record_in_background("snake", 25), record_in_background("stealth", 25),
                        record_in_background("defense", 25)};
    for (int index = 0; index < COUNT_OF(children); index++)
        waitpid(children[index], NULL, 0);
    assert_int_equal(count_saved(), 75);
}

// The size limit's signal kills the writer in the very middle of its write.
TEST(a_kill_in_mid_write_leaves_the_old_file) {
    scratch_file("gridwit/scores-2", version_2);
    pid_t child = fork();
    if (child == 0) {
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, 20});
        record_once((Record){"snake", "maze", false, true, 7});
        _exit(0);
    }
    int status;
    waitpid(child, &status, 0);
    assert_true(WIFSIGNALED(status));
    assert_string_equal(saved_text(), version_2);
    assert_contains(folder_listing(), "scores-2.draft.");
    record_once((Record){"snake", "maze", false, true, 7});
    assert_int_equal(count_saved(), 4);
    assert_string_equal(folder_listing(), "scores-2\n");
}

TEST(only_the_drafts_of_dead_writers_are_cleared) {
    run_shell(NULL,
              "cd %s/gridwit; touch scores-2.draft.$$~ scores-2.draft.1~ scores-2.old scores-2~",
              scratch_folder());
    assert_int_equal(count_saved(), 0);
    assert_string_equal(folder_listing(), "scores-2.draft.1~\nscores-2.old\nscores-2~\n");
}

TEST(a_held_lock_is_not_waited_for_and_loses_nothing) {
    scratch_file("gridwit/scores-2", version_2);
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s/gridwit", scratch_folder());
    int lock = open(folder, O_RDONLY);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    alarm(60); // ends the test if it does wait
    record_once((Record){"snake", "maze", false, true, 7});
    record_once((Record){"snake", "ring", false, true, 8});
    alarm(0);
    assert_string_equal(saved_text(), version_2);
    assert_int_equal(count_saved(), 5);

    close(lock);
    record_once((Record){"snake", "pit", false, true, 9});
    assert_contains(saved_text(), "won 7 maze | scoring 1\n");
    assert_contains(saved_text(), "won 8 ring | scoring 1\n");
    assert_string_equal(folder_listing(), "scores-2\n");
}

TEST(a_link_that_leads_nowhere_yet_is_followed_and_kept) {
    run_shell(NULL, "cd %s/gridwit; ln -s synced/hop scores-2", scratch_folder());
    Progress progress;
    progress_open(&progress);
    progress_record(&progress, (Record){"snake", "maze", false, true, 7});
    assert_contains(progress.trouble, "No such file");
    run_shell(NULL, "cd %s/gridwit; mkdir synced; ln -s $PWD/synced/best synced/hop",
              scratch_folder());
    progress_close(&progress);
    assert_int_equal(
        run_shell(
            NULL,
            "cd %s/gridwit; test -L scores-2 && test -L synced/hop && grep -q maze synced/best",
            scratch_folder()),
        0);
}

TEST(an_unwritable_folder_is_reported_and_scores_last_for_the_sitting) {
    setenv("XDG_STATE_HOME", scratch_file("not-a-folder", ""), 1);
    Progress progress;
    progress_open(&progress);
    progress_record(&progress, (Record){"snake", "open", false, true, 5});
    assert_contains(progress.trouble, "not being saved");
    assert_true(progress_best(&progress, (Record){"snake", "open"})->won);
    progress_close(&progress);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(version_2_opens_whole_and_bests_only_rise, start_afresh),
        cmocka_unit_test_setup(version_1_opens_whole_and_is_left_as_it_was, start_afresh),
        cmocka_unit_test_setup(what_an_older_copy_adds_later_counts_too, start_afresh),
        cmocka_unit_test_setup(damage_to_version_1_costs_only_its_line_and_stops_no_saving,
                               start_afresh),
        cmocka_unit_test_setup(medals_add_up_over_games_and_unknown_ones_are_kept, start_afresh),
        cmocka_unit_test_setup(effort_breaks_a_tie_and_belongs_to_the_best_score, start_afresh),
        cmocka_unit_test_setup(a_file_saved_by_another_editor_reads_the_same, start_afresh),
        cmocka_unit_test_setup(a_damaged_or_newer_file_is_reported_and_left_intact, start_afresh),
        cmocka_unit_test_setup(a_full_disk_loses_neither_the_old_scores_nor_the_new_one,
                               start_afresh),
        cmocka_unit_test_setup(copies_running_at_once_lose_nothing, start_afresh),
        cmocka_unit_test_setup(a_kill_in_mid_write_leaves_the_old_file, start_afresh),
        cmocka_unit_test_setup(only_the_drafts_of_dead_writers_are_cleared, start_afresh),
        cmocka_unit_test_setup(a_held_lock_is_not_waited_for_and_loses_nothing, start_afresh),
        cmocka_unit_test_setup(a_link_that_leads_nowhere_yet_is_followed_and_kept, start_afresh),
        cmocka_unit_test_setup(an_unwritable_folder_is_reported_and_scores_last_for_the_sitting,
                               start_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
