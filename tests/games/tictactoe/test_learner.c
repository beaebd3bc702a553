// The matchbox brain: its beads, its progress, its panel and its file.
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/catalog.h"
#include "games/tictactoe/moves.h"
#include "tictactoe/brains/learner/learner.h"

#define MASTER_FIRST "type tictactoe\nsize 3x3\nopponent learner\n"

static Marks position_after(const char *moves) {
    Fixture *fixture = open_level(TWO_PEOPLE "size 3x3\n");
    play(fixture, moves);
    Marks marks = game_of(fixture)->marks;
    fixture_close(fixture);
    return marks;
}

static void assert_beads(const Cabinet *cabinet, const char *moves, Matchbox expected) {
    Marks marks = position_after(moves);
    assert_memory_equal(cabinet_open(cabinet, &marks).beads, expected.beads, sizeof expected);
}

TEST(a_lesson_reaches_the_mirror_images_and_an_empty_box_is_refilled) {
    static Cabinet cabinet;
    assert_beads(NULL, "", (Matchbox){{4, 4, 0, 0, 4}});
    Marks corner = position_after("a1");
    Episode episode = {RESULT_WON, 1, {{cabinet_label(&corner), 3}}};
    cabinet_learn(&cabinet, &episode);
    assert_beads(&cabinet, "a1", (Matchbox){{0, 7, 4, 0, 4, 4, 0, 0, 4}});
    assert_beads(&cabinet, "c3", (Matchbox){{4, 4, 4, 0, 4, 7}});

    Marks centre = position_after("b2");
    for (int16_t loss = 0; loss < 8; loss++) {
        episode = (Episode){RESULT_LOST, 1, {{cabinet_label(&centre), (int16_t)(loss / 4)}}};
        cabinet_learn(&cabinet, &episode);
        if (loss == 4)
            assert_beads(&cabinet, "b2", (Matchbox){{0, 3}});
    }
    assert_beads(&cabinet, "b2", (Matchbox){{4, 4}});
}

static Outcome teach(Learning *learning, const char *level, uint64_t seed) {
    Fixture *fixture = fixture_open("tictactoe", level, "hard", seed);
    learning_begin(learning, &fixture->match);
    match_run(&fixture->match, MOST_TILES);
    learning_finish(learning, &fixture->match, true);
    learning_finish(learning, &fixture->match, true); // as after an undo
    Outcome outcome = fixture->match.world.now->outcome;
    fixture_close(fixture);
    return outcome;
}

TEST(it_loses_less_with_practice_and_learns_once_from_each_game) {
    Learning learning = {0};
    int losses[8] = {0};
    for (uint64_t game = 0; game < 400; game++)
        losses[game / 50] += teach(&learning, "matchboxes", game) == OUTCOME_WON;
    assert_in_range(losses[0], 20, 50);
    assert_in_range(losses[7], 0, 8);
    assert_int_equal(cabinet_count_games(learning.memory), 400);
    teach(&learning, "type tictactoe\nsize 4x4\nopponent learner\n", 1);
    teach(&learning, "first-win", 1);
    assert_int_equal(cabinet_count_games(learning.memory), 400);
    learning_close(&learning);
}

TEST(its_panel_shows_the_box_that_it_drew_from_without_any_layer) {
    Learning learning = {0};
    for (uint64_t seed = 1; teach(&learning, "matchboxes", seed) != OUTCOME_WON; seed++)
        learning_close(&learning);
    Fixture *fixture = open_level("matchboxes");
    learning_begin(&learning, &fixture->match);
    Marks empty = game_of(fixture)->marks;
    match_tick(&fixture->match, false);
    Tile move = tictactoe_last_move(game_of(fixture));
    Matchbox box = cabinet_open(learning.memory, &empty);
    fixture->view.layers = 0;
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, text_of("%s>%.*s %d", marks_name(&empty, move).text, box.beads[move],
                                    "*******", box.beads[move])
                                .text);
    assert_contains(screen, text_of("(%d of %d)", box.beads[move], matchbox_total(&box)).text);
    assert_contains(screen, "Last time it lost: -1 each");
    assert_contains(screen, "4>3");
    assert_contains(screen, "won 0 drew 0 lost 1");
    fixture_close(fixture);
    learning_close(&learning);
}

static const char *fresh_path(void) {
    static char path[PATH_MAX];
    setenv("XDG_STATE_HOME", scratch_folder(), 1);
    assert_true(lore_path(catalog_find_game("tictactoe"), path));
    unlink(path);
    return path;
}

TEST(two_copies_teach_one_learner_and_a_later_sitting_knows_it_all) {
    const char *path = fresh_path(), *output;
    Learning one = {true}, other = {true}, later = {true};
    Fixture *slow = fixture_open("tictactoe", MASTER_FIRST, NULL, 1);
    learning_begin(&one, &slow->match);
    for (uint64_t game = 0; game < 3; game++)
        teach(&other, "matchboxes", game);
    match_run(&slow->match, MOST_TILES);
    learning_finish(&one, &slow->match, false);
    learning_begin(&later, &slow->match);
    assert_int_equal(cabinet_count_games(later.memory), 4);
    assert_memory_equal(later.memory, one.memory, offsetof(Cabinet, last.draws[2]));

    run_shell(NULL, "cp '%s' '%s.copy'; gridwit sim tictactoe matchboxes --games 3", path, path);
    assert_int_equal(run_shell(NULL, "cmp '%s' '%s.copy'", path, path), 0);
    assert_int_equal(run_shell(&output, "gridwit forget && cmp '%s.old' '%s.copy'", path, path), 0);
    assert_contains(output, "afresh");
    learning_begin(&later, &slow->match);
    assert_int_equal(cabinet_count_games(later.memory), 0);
    fixture_close(slow);
    learning_close(&one);
    learning_close(&other);
    learning_close(&later);
}

TEST(a_lesson_that_meets_a_lock_is_saved_with_the_next) {
    Learning learning = {true};
    teach(&learning, "matchboxes", 1);
    int lock = open(text_of("%s.lock", fresh_path()).text, O_RDONLY);
    assert_int_equal(flock(lock, LOCK_EX), 0);
    teach(&learning, "matchboxes", 2);
    assert_contains(learning.trouble, "another copy");
    close(lock);
    teach(&learning, "matchboxes", 3);
    assert_string_equal(learning.trouble, "");
    learning_close(&learning);
    teach(&learning, "matchboxes", 4);
    assert_int_equal(cabinet_count_games(learning.memory), 3);
    learning_close(&learning);
}

TEST(a_file_that_is_refused_is_named_and_left_intact) {
    static const struct {
        const char *text, *cause;
    } files[] = {
        {"gridwit lore 2\nend\n", "newer"},
        {"gridwit lore 1\ngames 1 2 3\n", "cut off"},
        {"gridwit scores 1\n", "line 1"},
        {"gridwit lore 1\ngames 1 2 3\nbox .../.../... 4 4 0 0 -4 0 0 0 0\nend\n", "line 3"},
        {"gridwit lore 1\nbox X../.../... 1 0 0 0 0 0 0 0 0\nend\n", "line 2"},
        {"gridwit lore 1\nend\ngames 1 2 3\n", "line 3"},
        {"\xEF\xBB\xBFgridwit lore 1\r\n\r\n games\t0 0 0 \r\nend", NULL},
    };
    for (int index = 0; index < COUNT_OF(files); index++) {
        const char *path = fresh_path(), *after;
        Learning learning = {true};
        run_shell(NULL, "mkdir -p '%s/gridwit'", scratch_folder());
        scratch_file("gridwit/tictactoe-learner", files[index].text);
        teach(&learning, "matchboxes", 1);
        teach(&learning, "matchboxes", 2);
        assert_int_equal(cabinet_count_games(learning.memory), 2);
        assert_contains(learning.trouble, files[index].cause ? files[index].cause : "");
        assert_int_equal(learning.trouble[0] != '\0', files[index].cause != NULL);
        learning_close(&learning);
        run_shell(&after, "cat '%s'", path);
        assert_int_equal(strcmp(after, files[index].text) == 0, files[index].cause != NULL);
    }
}

int main(void) {
    setenv("XDG_STATE_HOME", scratch_folder(), 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_reaches_the_mirror_images_and_an_empty_box_is_refilled),
        cmocka_unit_test(it_loses_less_with_practice_and_learns_once_from_each_game),
        cmocka_unit_test(its_panel_shows_the_box_that_it_drew_from_without_any_layer),
        cmocka_unit_test(two_copies_teach_one_learner_and_a_later_sitting_knows_it_all),
        cmocka_unit_test(a_lesson_that_meets_a_lock_is_saved_with_the_next),
        cmocka_unit_test(a_file_that_is_refused_is_named_and_left_intact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
