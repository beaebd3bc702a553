// The shipped levels. medals.txt has a line for each, with a plan that earns both of its medals.
#include <string.h>

#include "engine/catalog.h"
#include "lemmings/rules/goals.h"
#include "scenes.h"

static const Shelf *shelf(void) {
    return catalog_shelf(catalog_find_game("lemmings"));
}

static bool has_earned(const Fixture *fixture, int medal) {
    return lemmings_goals.medals[medal].is_earned(&fixture->match.world);
}

static void assert_score_adds_up(const World *world) {
    ScoreSheet sheet = {0};
    lemmings_goals.explain(world, &sheet);
    int64_t total = 0;
    for (int index = 0; index < sheet.count; index++)
        total += sheet.parts[index].points;
    assert_true(sheet.count > 0);
    assert_int_equal(total, world->now->score);
}

TEST(no_level_wins_itself_under_any_rule_or_rate) {
    assert_true(shelf()->level_count >= 40);
    for (int index = 0; index < shelf()->level_count; index++) {
        for (int variant = 0; variant < 2 * DISPATCH_RULES; variant++) {
            Fixture *fixture = open_idle(shelf()->levels[index].name);
            order(fixture, (Command){LEMMINGS_DISPATCH, .value = variant / 2});
            if (variant % 2)
                match_command(&fixture->match, (Command){LEMMINGS_RATE, .value = 1});
            match_run(&fixture->match, 5000);
            assert_score_adds_up(&fixture->match.world);
            assert_string_not_equal(play_out(fixture), "won");
        }
    }
}

TEST(the_solver_wins_every_level) {
    for (int index = 0; index < shelf()->level_count; index++) {
        Fixture *fixture = fixture_open("lemmings", shelf()->levels[index].name, "solver", 1);
        assert_in_range(strlen(fixture->level.hint), 1, 78);
        assert_true(fixture->level.tier[0]);
        assert_string_equal(play_out(fixture), "won");
    }
}

static void give_plan(Fixture *fixture, char *plan) {
    for (char *text = strtok(plan, ";\n"); text; text = strtok(NULL, ";\n")) {
        Command command;
        char trouble[200];
        assert_true(
            command_parse(fixture->level.game->actions, text, &command, trouble, sizeof trouble));
        order(fixture, command);
    }
}

TEST(both_medals_can_be_earned_on_every_level) {
    FILE *plans = fopen("tests/games/lemmings/medals.txt", "r");
    assert_non_null(plans);
    for (int index = 0; index < shelf()->level_count; index++) {
        char line[1000];
        assert_non_null(fgets(line, sizeof line, plans));
        Fixture *fixture = open_idle(shelf()->levels[index].name);
        assert_string_equal(strtok(line, ":"), shelf()->levels[index].name);
        give_plan(fixture, strtok(NULL, ""));
        match_run(&fixture->match, 5000);
        assert_true(has_earned(fixture, 0) && has_earned(fixture, 1));
        assert_score_adds_up(&fixture->match.world);
        assert_string_equal(play_out(fixture), "won");
    }
    fclose(plans);
}

#define WALK(settings) LEVEL("count 3\nsave 1\nrate 1\nbomb 1\n" settings, "#S....E#\n########")

// A bit for each medal, after a walk of 8 ticks that one lemming does not finish.
static int medals_with_one_lost(const char *level) {
    Fixture *fixture = open_idle(level);
    post(fixture, SKILL_BOMB, 2, 0, FACING_RIGHT);
    match_run(&fixture->match, 100);
    int medals = has_earned(fixture, 0) + 2 * has_earned(fixture, 1);
    assert_string_equal(play_out(fixture), "won");
    return medals;
}

TEST(a_life_or_a_tick_too_many_costs_a_medal) {
    assert_int_equal(medals_with_one_lost(WALK("toll 1\nswift 8")), 3);
    assert_int_equal(medals_with_one_lost(WALK("toll 0\nswift 8")), 2);
    assert_int_equal(medals_with_one_lost(WALK("toll 1\nswift 7")), 1);
}

TEST(a_redrawn_level_has_a_scoring_edition_of_its_own) {
    Fixture *redrawn = open_idle("quarry"), *unchanged = open_idle("jewels");
    assert_int_equal(redrawn->level.game->scoring_edition(&redrawn->level), 3);
    assert_int_equal(unchanged->level.game->scoring_edition(&unchanged->level), 2);
    fixture_close(redrawn);
    fixture_close(unchanged);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_level_wins_itself_under_any_rule_or_rate),
        cmocka_unit_test(the_solver_wins_every_level),
        cmocka_unit_test(both_medals_can_be_earned_on_every_level),
        cmocka_unit_test(a_life_or_a_tick_too_many_costs_a_medal),
        cmocka_unit_test(a_redrawn_level_has_a_scoring_edition_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
