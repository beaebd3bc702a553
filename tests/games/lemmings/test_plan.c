#include "lemmings/rules/orders.h"
#include "scenes.h"

enum { MOST_KEPT = 512 };

#define HALL                                                                                       \
    LEVEL("count 3\nrate 4\ndig 2\nbash 1", "#S........%%.E\n#%%%%%%%%%%%%#\n##############")

// Gives the kept plan to a fresh copy of the level.
static Fixture *restart(Fixture *played, const char *level) {
    Command commands[MOST_KEPT];
    int count = lemmings_keep_plan(&played->match.world, commands, MOST_KEPT);
    Fixture *fixture = open_idle(level);
    for (int index = 0; index < count; index++)
        match_command(&fixture->match, commands[index]);
    return fixture;
}

static void assert_same_cave(Fixture *a, Fixture *b) {
    assert_memory_equal(colony_in(a)->cave.cells, colony_in(b)->cave.cells,
                        (size_t)size_area(a->level.size));
    assert_int_equal(ledger_in(a)->saved, ledger_in(b)->saved);
    assert_int_equal(ledger_in(a)->dead, ledger_in(b)->dead);
    for (int id = 0; id < ledger_in(a)->released; id++)
        assert_memory_equal(&lemming_in(a, id)->body, &lemming_in(b, id)->body, sizeof(Body));
}

static Command any_order(Fixture *fixture, Random *random) {
    const Lemming *lemming = lemming_in(fixture, random_below(random, ledger_in(fixture)->count));
    Point at = colony_last_tile(colony_in(fixture), lemming);
    at.x = clamp_int(at.x + random_between(random, -1, 1), 0, fixture->level.size.width - 1);
    if (random_percent(random, 15))
        return (Command){LEMMINGS_URGE, at};
    return lemmings_post((Skill)random_below(random, SKILL_COUNT), at,
                         random_percent(random, 50) ? FACING_LEFT : FACING_RIGHT);
}

TEST(a_kept_plan_plays_out_just_as_it_did) {
    enum { TICKS = 60 };
    int kept = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        char text[1000];
        Random random = random_seeded(seed, 0);
        Fixture *played = open_idle(write_rubble(&random, 0, text));
        for (int tick = 0; tick < TICKS; tick++) {
            if (random_percent(&random, 30))
                match_command(&played->match, any_order(played, &random));
            pass_ticks(played, 1);
        }
        Fixture *again = restart(played, text);
        kept += ledger_in(again)->held_count;
        pass_ticks(again, TICKS);
        assert_same_cave(played, again);
        fixture_close(played);
        fixture_close(again);
    }
    assert_true(kept > 200);
}

TEST(one_job_of_a_kept_plan_can_be_changed) {
    Fixture *played = open_idle(HALL);
    post(played, SKILL_DIG, 3, 0, FACING_RIGHT);
    order(played, (Command){LEMMINGS_CANCEL, {3, 0}});
    pass_ticks(played, 20);
    post(played, SKILL_DIG, 5, 0, FACING_RIGHT);
    pass_ticks(played, 20);
    post(played, SKILL_BASH, 9, 0, FACING_RIGHT);
    Fixture *again = restart(played, HALL);
    assert_int_equal(ledger_in(again)->stock[SKILL_DIG], 1);
    again->view.cursor = (Point){5, 0};
    assert_contains(fixture_screen(again, true), "held until tick 20");
    order(again, (Command){LEMMINGS_CANCEL, {5, 0}});
    assert_int_equal(ledger_in(again)->stock[SKILL_DIG], 2);
    pass_ticks(again, 39);
    assert_int_equal(ledger_in(again)->journal.edits, 0);
    assert_string_equal(play_out(again), "won");
    fixture_close(played);
}

TEST(the_rate_is_kept_until_it_is_set_by_hand) {
    Fixture *played = open_idle(HALL);
    pass_ticks(played, 2);
    order(played, (Command){LEMMINGS_RATE, .value = 3});
    order(played, (Command){LEMMINGS_RATE, .value = 2});
    Fixture *kept = restart(played, HALL), *changed = restart(played, HALL);
    assert_int_equal(ledger_in(kept)->held_count, 1);
    order(changed, (Command){LEMMINGS_RATE, .value = 3});
    pass_ticks(kept, 2);
    pass_ticks(changed, 2);
    assert_int_equal(ledger_in(kept)->rate, 2);
    assert_int_equal(ledger_in(changed)->rate, 3);
    fixture_close(played);
    fixture_close(kept);
    fixture_close(changed);
}

TEST(jobs_are_numbered_as_they_will_start_and_keep_their_numbers) {
    Fixture *fixture = open_idle(LEVEL("count 1\nbash 2", "#S...%......%.E\n###############"));
    fixture->view.layers = 0;
    post(fixture, SKILL_BASH, 11, 0, FACING_RIGHT);
    post(fixture, SKILL_BASH, 4, 0, FACING_RIGHT);
    assert_contains(fixture_screen(fixture, true), "bash> 2");
    pass_ticks(fixture, 5);
    assert_int_equal(ledger_in(fixture)->job_count, 1);
    assert_contains(fixture_screen(fixture, true), "1 bash");
    assert_contains(fixture_screen(fixture, true), "bash> 2");
    fixture_close(fixture);
}

TEST(jobs_on_one_tile_share_a_label_with_their_ticks) {
    Fixture *fixture = open_idle("landing");
    post(fixture, SKILL_FLOAT, 14, 3, FACING_RIGHT);
    post(fixture, SKILL_BLOCK, 13, 3, FACING_RIGHT);
    order(fixture, (Command){LEMMINGS_AT, .value = 25});
    post(fixture, SKILL_BOMB, 13, 3, FACING_RIGHT);
    fixture->view.cursor = (Point){13, 3};
    assert_contains(fixture_screen(fixture, true), " bomb t25 ");
    assert_contains(fixture_screen(fixture, true), "cancel block");
    assert_null(fixture_input(fixture, (Input){PRESS_BACKSPACE}));
    assert_contains(fixture_screen(fixture, true), "bomb t25 ");
    assert_contains(fixture_screen(fixture, true), "cancel bomb");
    fixture_close(fixture);
}

TEST(a_hint_finds_the_held_job_that_is_wrong) {
    Fixture *fixture = fixture_open("lemmings", "build", "solver", 1);
    order(fixture, (Command){LEMMINGS_AT, .value = 30});
    post(fixture, SKILL_BUILD, 6, 7, FACING_LEFT);
    fixture->view.hint = true;
    match_think(&fixture->match);
    assert_contains(fixture_screen(fixture, true), "cancel your build job");
    assert_string_equal(play_out(fixture), "won");
}

TEST(the_first_level_waits_and_enter_wins_it) {
    Fixture *fixture = open_idle("dig");
    assert_true(fixture->match.world.now->waiting);
    assert_null(fixture_input(fixture, (Input){PRESS_ENTER}));
    assert_false(fixture->match.world.now->waiting);
    assert_string_equal(play_out(fixture), "won");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_kept_plan_plays_out_just_as_it_did),
        cmocka_unit_test(one_job_of_a_kept_plan_can_be_changed),
        cmocka_unit_test(the_rate_is_kept_until_it_is_set_by_hand),
        cmocka_unit_test(jobs_are_numbered_as_they_will_start_and_keep_their_numbers),
        cmocka_unit_test(jobs_on_one_tile_share_a_label_with_their_ticks),
        cmocka_unit_test(a_hint_finds_the_held_job_that_is_wrong),
        cmocka_unit_test(the_first_level_waits_and_enter_wins_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
