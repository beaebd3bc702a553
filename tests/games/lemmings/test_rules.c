#include "scenes.h"

static Fate fate_of_first(Fixture *fixture) {
    pass_ticks(fixture, 80);
    Fate fate = lemming_in(fixture, 0)->fate;
    fixture_close(fixture);
    return fate;
}

static Fate fate_in(const char *level) {
    return fate_of_first(open_idle(level));
}

TEST(a_step_of_one_is_climbed_and_of_two_turns_back) {
    assert_int_equal(fate_in(LEVEL("count 1", "#.....\n#.....\n#S.%.E\n######")), FATE_HOME);
    assert_int_equal(fate_in(LEVEL("count 1", "#.....\n#..%..\n#S.%.E\n######")), FATE_ALIVE);
}

#define SHAFT "##..#\n##..#\n##..#\n##..#\n"

TEST(five_tiles_is_the_longest_safe_fall) {
    assert_int_equal(fate_in(LEVEL("count 1", "#S..#\n" SHAFT "##.E#\n#####")), FATE_HOME);
    assert_int_equal(fate_in(LEVEL("count 1", "#S..#\n" SHAFT "##..#\n##.E#\n#####")), FATE_SPLAT);
}

TEST(water_traps_and_the_edge_kill) {
    assert_int_equal(fate_in(LEVEL("count 1", "ES...\n###~#\n#####")), FATE_DROWNED);
    assert_int_equal(fate_in(LEVEL("count 1", "ES.^.\n#####\n#####")), FATE_TRAPPED);
    assert_int_equal(fate_in(LEVEL("count 1", "ES...\n#####\n#####")), FATE_LOST);
}

static Fate fate_with_job(const char *level, Skill skill, int x, int y) {
    Fixture *fixture = open_idle(level);
    post(fixture, skill, x, y, FACING_RIGHT);
    return fate_of_first(fixture);
}

TEST(a_stair_bridges_four_tiles) {
    const char *gap = LEVEL("count 1\nbuild 1", "#........\n#........\n#........\n#........\n"
                                                "#S......E\n###~~~~##");
    assert_int_equal(fate_with_job(gap, SKILL_BUILD, 2, 4), FATE_HOME);
    assert_int_equal(fate_with_job(gap, SKILL_BUILD, 1, 4), FATE_DROWNED);
}

TEST(steel_stops_every_kind_of_digging) {
    const char *vault = LEVEL("count 1\nsave 1\nbash 1\nmine 1\ndig 1\nbomb 1",
                              "#S.%#E\n#%%%#.\n######\n#....#\n######");
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        Fixture *fixture = open_idle(vault);
        if (!match_command(&fixture->match, lemmings_post(skill, (Point){2, 0}, FACING_RIGHT))) {
            pass_ticks(fixture, 30);
            const Cave *cave = &colony_in(fixture)->cave;
            assert_true(cave->journal->edits > 0);
            for (Tile tile = 0; tile < size_area(cave->size); tile++)
                assert_int_equal(cave->cells[tile] == GROUND_STEEL,
                                 fixture->level.tiles[tile] == '#');
        }
        fixture_close(fixture);
    }
}

TEST(a_blocker_turns_others_until_it_is_undermined) {
    Fixture *fixture =
        open_idle(LEVEL("count 3\nrate 3\nblock 1\nmine 1", "#S.......E\n#%%%%%%%%%\n##########"));
    post(fixture, SKILL_BLOCK, 5, 0, FACING_RIGHT);
    pass_ticks(fixture, 60);
    assert_true(lemming_is_blocker(lemming_in(fixture, 0)));
    assert_int_equal(ledger_in(fixture)->saved, 0);
    assert_true(fixture->match.world.now->stalled);
    post(fixture, SKILL_MINE, 4, 0, FACING_RIGHT);
    assert_false(fixture->match.world.now->stalled);
    assert_string_equal(play_out(fixture), "won");
}

TEST(a_job_on_a_lemming_goes_to_it_at_once) {
    Fixture *fixture = open_idle(LEVEL("count 2\nrate 1\ndig 1", "#S.....E\n#%%%%%%%\n########"));
    pass_ticks(fixture, 4);
    post(fixture, SKILL_DIG, lemming_in(fixture, 1)->body.x, 0, FACING_RIGHT);
    assert_int_equal(lemming_in(fixture, 1)->role, ROLE_WORKING);
    assert_int_equal(lemming_in(fixture, 0)->role, ROLE_FREE);
    fixture_close(fixture);
}

TEST(a_falling_lemming_can_still_be_given_a_parachute) {
    Fixture *fixture = open_idle(LEVEL("count 1\nfloat 1", "##S.#\n" SHAFT SHAFT "##.E#\n#####"));
    pass_ticks(fixture, 8);
    post(fixture, SKILL_FLOAT, 2, 7, FACING_RIGHT);
    assert_string_equal(play_out(fixture), "won");
}

TEST(a_whole_plan_can_be_laid_out_before_the_first_tick) {
    Fixture *fixture = open_idle("halfway");
    post(fixture, SKILL_BASH, 14, 12, FACING_LEFT);
    post(fixture, SKILL_DIG, 14, 8, FACING_RIGHT);
    post(fixture, SKILL_BASH, 8, 7, FACING_RIGHT);
    post(fixture, SKILL_DIG, 8, 3, FACING_RIGHT);
    assert_string_equal(play_out(fixture), "won");
}

TEST(cancelling_refunds_and_steers_nobody) {
    const char *level =
        LEVEL("count 1\ndig 1", "#....S.......#E\n#..%%%%%%%%%%##\n#..%%%%%%%%%%##\n"
                                "#%%%%%%%%%%%%##");
    for (int wait = 1; wait <= 7; wait++) { // lured backwards, and at last over a one-way drop
        Fixture *lured = open_idle(level), *alone = open_idle(level);
        pass_ticks(lured, 3);
        post(lured, SKILL_DIG, 1, 2, FACING_RIGHT);
        pass_ticks(lured, wait);
        pass_ticks(alone, 3 + wait);
        assert_int_equal(lemming_in(lured, 0)->body.facing, FACING_LEFT);
        order(lured, (Command){LEMMINGS_CANCEL, {1, 2}});
        assert_int_equal(ledger_in(lured)->stock[SKILL_DIG], 1);
        assert_memory_equal(&lemming_in(lured, 0)->body, &lemming_in(alone, 0)->body, sizeof(Body));
        fixture_close(lured);
        fixture_close(alone);
    }
}

TEST(the_hatch_speeds_up_and_the_player_may_give_up) {
    Fixture *fixture = open_idle(LEVEL("count 9\nrate 2", "#S...#E\n#######\n#######"));
    assert_non_null(match_command(&fixture->match, (Command){LEMMINGS_RATE, .value = 3}));
    order(fixture, (Command){LEMMINGS_RATE, .value = 1});
    assert_non_null(match_command(&fixture->match, (Command){LEMMINGS_RATE, .value = 1}));
    pass_ticks(fixture, 5);
    assert_int_equal(ledger_in(fixture)->released, 5);
    order(fixture, (Command){LEMMINGS_GIVE_UP});
    assert_string_equal(play_out(fixture), "lost");
}

TEST(a_win_needs_every_gem) {
    assert_string_equal(play_out(open_idle(LEVEL("count 1", "#$.S.E.$#\n#########\n#########"))),
                        "won");
    assert_string_equal(play_out(open_idle(LEVEL("count 1", "#$#S.E..#\n#########\n#########"))),
                        "lost");
}

static Command random_command(Random *random, const LemmingsState *colony) {
    static const int rarer[] = {LEMMINGS_CANCEL, LEMMINGS_URGE, LEMMINGS_DISPATCH};
    Command command = {random_percent(random, 65) ? LEMMINGS_POST
                                                  : rarer[random_below(random, COUNT_OF(rarer))]};
    command.at = body_point(colony->lemmings[random_below(random, colony->ledger->count)].body);
    command.at.x += random_between(random, -2, 2);
    command.value =
        random_below(random, command.action == LEMMINGS_POST ? SKILL_COUNT : DISPATCH_RULES);
    command.option = random_percent(random, 50) ? POST_WEST : POST_EAST;
    if (command.action != LEMMINGS_POST && colony->ledger->job_count > 0)
        command.at = colony->jobs[random_below(random, colony->ledger->job_count)].at;
    return command;
}

// Once all is settled, no job may be left that a marcher could have taken, and nothing changes.
static void assert_nothing_starves(LemmingsState *colony) {
    Flood *flood = colony_flood(colony);
    for (int id = 0; id < colony->ledger->count; id++) {
        Body body = colony->lemmings[id].body;
        if (colony->lemmings[id].role != ROLE_FREE)
            continue;
        flood_from_lemmings(flood);
        flood_add_lemming(flood, body);
        flood_fill(flood);
        for (const Job *job = colony->jobs; job < colony->jobs + colony->ledger->job_count; job++)
            if (talents_suit(body.talents, job->skill) &&
                cave_is_foothold(&colony->cave, job->at.x, job->at.y))
                assert_int_equal(flood_steps(flood, body_at(job->at, FACING_RIGHT, body.talents)),
                                 BFS_UNREACHED);
    }
    Ledger before = *colony->ledger;
    for (int tick = 0; tick < 60; tick++)
        colony_step(colony);
    assert_int_equal(colony->ledger->saved + colony->ledger->dead, before.saved + before.dead);
    assert_int_equal(colony->ledger->journal.edits, before.journal.edits);
}

TEST(random_play_loses_no_lemming_and_buries_none) {
    for (uint64_t seed = 0; seed < 600; seed++) {
        Random random = random_seeded(seed, 0);
        char text[1000];
        Fixture *fixture = open_idle(write_rubble(&random, 5, text));
        LemmingsState *colony = colony_in(fixture);
        for (int tick = 0; tick < 60 || !colony->ledger->settled; tick++) {
            assert_true(tick < 3000);
            if (tick < 60)
                colony_apply(colony, random_command(&random, colony));
            assert_sound(fixture);
            colony_step(colony);
            assert_sound(fixture);
        }
        assert_nothing_starves(colony);
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_of_one_is_climbed_and_of_two_turns_back),
        cmocka_unit_test(five_tiles_is_the_longest_safe_fall),
        cmocka_unit_test(water_traps_and_the_edge_kill),
        cmocka_unit_test(a_stair_bridges_four_tiles),
        cmocka_unit_test(steel_stops_every_kind_of_digging),
        cmocka_unit_test(a_blocker_turns_others_until_it_is_undermined),
        cmocka_unit_test(a_job_on_a_lemming_goes_to_it_at_once),
        cmocka_unit_test(a_falling_lemming_can_still_be_given_a_parachute),
        cmocka_unit_test(a_whole_plan_can_be_laid_out_before_the_first_tick),
        cmocka_unit_test(cancelling_refunds_and_steers_nobody),
        cmocka_unit_test(the_hatch_speeds_up_and_the_player_may_give_up),
        cmocka_unit_test(a_win_needs_every_gem),
        cmocka_unit_test(random_play_loses_no_lemming_and_buries_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
