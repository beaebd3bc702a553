// Waves that mix kinds and set their delay.
#include <string.h>

#include "defense/brains/mind.h"
#include "siege.h"

#define ROAD "map\nS............................1\n.............................2\n"

static int count_creeps(Fixture *fixture, CreepKind kind, int destination) {
    int count = 0;
    for (int index = 0; index < siege_of(fixture)->creep_count; index++) {
        Creep creep = state_of(fixture)->creeps[index];
        count += creep.kind == kind && creep.destination == destination;
    }
    return count;
}

TEST(the_groups_of_a_wave_enter_side_by_side_each_for_its_own_goal) {
    Fixture *fixture =
        open_siege("wave plain 3 1 and boss 2 2 AND flying 1\nwave fast 1\n" ROAD, "idle");
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    pass_ticks(fixture, 1);
    assert_int_equal(siege_of(fixture)->creep_count, 3);
    assert_int_equal(state_of(fixture)->creeps[1].health, defense_creeps[CREEP_BOSS].health);
    pass_ticks(fixture, 20);
    assert_int_equal(count_creeps(fixture, CREEP_PLAIN, 1), 3);
    assert_false(defense_can_call(state_of(fixture)));
    pass_ticks(fixture, 10);
    assert_int_equal(count_creeps(fixture, CREEP_BOSS, 2), 2);
    assert_int_equal(count_creeps(fixture, CREEP_FLYING, ANY_GOAL), 1);
    assert_true(defense_can_call(state_of(fixture)));
    fixture_close(fixture);
}

TEST(a_wave_comes_its_delay_after_the_one_before_has_entered) {
    static const int ticks[] = {50, 1, 360, 6000};
    Fixture *fixture = open_siege("wave fast 1\nwave fast 1 delay 5\nwave fast 1 delay 0\n"
                                  "wave fast 1\nwave fast 1 E delay 600\nmap\nS.E\n",
                                  "idle");
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    pass_ticks(fixture, 1);
    for (int wave = 1; wave <= COUNT_OF(ticks); wave++) {
        pass_ticks(fixture, ticks[wave - 1] - 1);
        assert_int_equal(siege_of(fixture)->waves_called, wave);
        assert_false(fixture->match.world.now->stalled);
        pass_ticks(fixture, 1);
        assert_int_equal(siege_of(fixture)->waves_called, wave + 1);
    }
    fixture_close(fixture);
}

TEST(a_faulty_wave_is_told_what_to_write) {
    static const char *const faults[][2] = {
        {"fast 2 boss 1", "2:13: join the kinds of a wave with `and`"},
        {"fast 2 and", "2:13: a wave is KIND COUNT"},
        {"fast 2 and boss", "2:13: a wave is KIND COUNT"},
        {"delay 5", "2:6: a wave is KIND COUNT"},
        {"fast 2 and troll 1", "troll"},
        {"fast 2 and boss 1 7", "2:24: the map has no goal 7"},
        {"fast 2 delay", "2:13: `delay SECONDS` ends the line"},
        {"fast 2 delay 5 and boss 1", "2:13: `delay SECONDS` ends the line"},
        {"fast 2 delay 601", "2:19: a wave's delay in seconds"},
        {"fast 9000 and swarm 1001", "10001 creeps; the limit is 10000"},
        {"fast 1 and fast 1 and fast 1 and fast 1 and fast 1 and fast 1 and fast 1 and fast 1 and "
         "fast 1",
         "at most 8 groups"},
        {"fast 2 delay 5", "the first wave waits to be called"},
    };
    for (int index = 0; index < COUNT_OF(faults); index++) {
        char text[300] = "";
        text_append(text, sizeof text, "type defense\nwave %s\n" ROAD, faults[index][0]);
        assert_contains(level_messages(text), faults[index][1]);
    }
}

TEST(a_mixed_wave_is_seen_whole_by_players_and_bots) {
    const char *text = "type defense\nwave fast 1\nwave wary 3 and boss 1 2 delay 9\nmap\nS..2\n";
    Fixture *fixture = fixture_open("defense", text, "idle", 1);
    fixture->view.layers = LAYER_BIT(LAYER_THOUGHTS);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    const char *screen = fixture_screen(fixture, true), *output;
    assert_contains(screen, "3 wary+1 boss");
    assert_contains(screen, "boss to goal 2");
    assert_contains(screen, "9s after wave 1");
    fixture_close(fixture);
    assert_int_equal(run_shell(&output, "gridwit sim defense %s --brain idle --trace | head -2",
                               scratch_file("mixed.map", text)),
                     0);
    assert_contains(output, "{\"kind\":\"wary\",\"count\":3,\"goal\":\"any\",\"delay\":90,"
                            "\"with\":[{\"kind\":\"boss\",\"count\":1,\"goal\":\"2\"}]}");
}

static Threat first_threat(const char *text) {
    Fixture *fixture = open_siege(text, "greedy");
    must_build(fixture, 9, 1, TOWER_CANNON);
    assert_true(match_think(&fixture->match));
    Threat threat = ((DefenseMind *)fixture->match.minds[0].memory)->purchases.threats.waves[0];
    fixture_close(fixture);
    return threat;
}

TEST(a_mixed_wave_is_as_dangerous_as_its_groups_together) {
    int alone = first_threat("wave plain 6\n" ROAD).cover_percent;
    assert_int_equal(first_threat("wave plain 6 and plain 6\n" ROAD).cover_percent, alone / 2);
    int fast = first_threat("wave fast 6\n" ROAD).cover_percent;
    assert_true(first_threat("wave plain 6 and fast 6\n" ROAD).cover_percent <
                min_int(alone, fast));
    Threat with_flyer = first_threat("wave plain 6 and flying 1\n" ROAD);
    assert_int_equal(with_flyer.cover_percent, 0);
    assert_int_equal(with_flyer.group, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_groups_of_a_wave_enter_side_by_side_each_for_its_own_goal),
        cmocka_unit_test(a_wave_comes_its_delay_after_the_one_before_has_entered),
        cmocka_unit_test(a_faulty_wave_is_told_what_to_write),
        cmocka_unit_test(a_mixed_wave_is_seen_whole_by_players_and_bots),
        cmocka_unit_test(a_mixed_wave_is_as_dangerous_as_its_groups_together),
    };
    return cmocka_run_group_tests_name("defense waves", tests, NULL, NULL);
}
