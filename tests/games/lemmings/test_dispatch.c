#include "scenes.h"

static int worker_at(Fixture *fixture, int x, int y) {
    return colony_job_at(colony_in(fixture), (Point){x, y})->worker;
}

// Lemming 0 is right above the job but has to go round; lemming 1 is on the job's own floor.
static const char *const two_floors = LEVEL("count 2\nrate 1\ndig 2", "#S..........#E\n"
                                                                      "#%%%%%%%%%%.##\n"
                                                                      "#......S....##\n"
                                                                      "#%%%%%%%%%%%##");

TEST(straight_is_fooled_by_a_floor_and_flood_is_not) {
    for (int rule = DISPATCH_STRAIGHT; rule < DISPATCH_RULES; rule++) {
        Fixture *fixture = open_idle(two_floors);
        order(fixture, (Command){LEMMINGS_DISPATCH, .value = rule});
        pass_ticks(fixture, 2);
        post(fixture, SKILL_DIG, 2, 2, FACING_RIGHT);
        pass_ticks(fixture, 1);
        assert_int_equal(worker_at(fixture, 2, 2), rule == DISPATCH_STRAIGHT ? 0 : 1);
        pass_ticks(fixture, 30);
        assert_int_equal(ledger_in(fixture)->walked, rule == DISPATCH_STRAIGHT ? 20 : 5);
        fixture_close(fixture);
    }
}

TEST(only_a_climber_is_sent_up_a_wall) {
    Fixture *fixture = open_idle(
        LEVEL("count 2\nrate 3\nclimb 1\ndig 1", "#.......#E\n#.....%%##\n#S....%%##\n##########"));
    post(fixture, SKILL_DIG, 7, 0, FACING_RIGHT);
    pass_ticks(fixture, 4);
    assert_int_equal(worker_at(fixture, 7, 0), NOBODY);
    post(fixture, SKILL_CLIMB, 1, 2, FACING_RIGHT);
    pass_ticks(fixture, 1);
    assert_int_equal(worker_at(fixture, 7, 0), 1);
    fixture_close(fixture);
}

TEST(an_urgent_job_takes_the_worker_of_a_lesser_one) {
    Fixture *fixture = open_idle(
        LEVEL("count 1\nbuild 2", "#....S........#E\n################\n################"));
    post(fixture, SKILL_BUILD, 13, 0, FACING_RIGHT);
    post(fixture, SKILL_BUILD, 1, 0, FACING_RIGHT);
    pass_ticks(fixture, 3);
    assert_int_equal(worker_at(fixture, 13, 0), 0);
    order(fixture, (Command){LEMMINGS_URGE, {1, 0}});
    pass_ticks(fixture, 1);
    assert_int_equal(worker_at(fixture, 1, 0), 0);
    assert_int_equal(worker_at(fixture, 13, 0), NOBODY);
    pass_ticks(fixture, 25);
    assert_int_equal(ledger_in(fixture)->job_count, 0);
    fixture_close(fixture);
}

TEST(optimal_does_not_leave_a_far_job_for_a_stream_of_near_ones) {
    Fixture *fixture = open_idle(LEVEL("count 1\nbuild 99\ndispatch optimal",
                                       "#S............#E\n################\n################"));
    post(fixture, SKILL_BUILD, 13, 0, FACING_RIGHT);
    for (int tick = 0; tick < DISPATCH_PATIENCE_TICKS + 20; tick++) {
        int x = lemming_in(fixture, 0)->body.x == 2 ? 3 : 2;
        match_command(&fixture->match, lemmings_post(SKILL_BUILD, (Point){x, 0}, FACING_RIGHT));
        pass_ticks(fixture, 1);
        if (tick == DISPATCH_PATIENCE_TICKS / 2)
            assert_int_equal(worker_at(fixture, 13, 0), NOBODY);
    }
    assert_null(colony_job_at(colony_in(fixture), (Point){13, 0}));
    fixture_close(fixture);
}

// The least ticks from a body to a site, by trying both ways at every step in the real rules.
static int walk_by_hand(const Cave *cave, Body start, Point site) {
    enum { MOST = 18 * 14 * 4 };
    Body queue[MOST] = {start};
    int steps[MOST] = {0}, count = 1;
    bool seen[14][18][3] = {{{false}}};
    for (int next = 0; next < count; next++) {
        Body body = queue[next];
        bool stands = body_stands(cave, body);
        if (stands && point_equal(body_point(body), site))
            return steps[next];
        for (int turn = 0; turn <= stands; turn++) {
            Body after = march_step(cave, turn ? body_facing(body, -body.facing) : body);
            int pose = after.clinging ? 1 + (after.facing > 0) : 0;
            if (march_is_doomed(cave, after) || seen[after.y][after.x][pose])
                continue;
            seen[after.y][after.x][pose] = true;
            steps[count] = steps[next] + 1;
            queue[count++] = after;
        }
    }
    return BFS_UNREACHED;
}

enum { MOST_PAIRED = 5, PAIR_BONUS = 10000 };

// The best of all pairings: as many pairs as possible, and then as few steps.
static int best_pairing(int steps[][MOST_PAIRED], int workers, int jobs, unsigned taken) {
    if (workers == 0)
        return 0;
    int best = best_pairing(steps + 1, workers - 1, jobs, taken);
    for (int job = 0; job < jobs; job++)
        if (!(taken >> job & 1) && steps[0][job] != BFS_UNREACHED)
            best = max_int(best, PAIR_BONUS - steps[0][job] +
                                     best_pairing(steps + 1, workers - 1, jobs, taken | 1U << job));
    return best;
}

static Point vacant_foothold(const LemmingsState *colony, Random *random, Skill skill) {
    for (;;) {
        Job job = {point_of(colony->cave.size, random_below(random, size_area(colony->cave.size))),
                   .skill = (uint8_t)skill};
        if (cave_is_foothold(&colony->cave, job.at.x, job.at.y) && !colony_job_at(colony, job.at) &&
            !colony_lemming_for(colony, &job))
            return job.at;
    }
}

// Scatters lemmings of every talent and some jobs, and measures the way between each pair.
static void scatter(LemmingsState *colony, Random *random, int workers, int jobs,
                    int steps[][MOST_PAIRED]) {
    colony->ledger->released = workers;
    for (int id = 0; id < workers; id++) {
        Point at = vacant_foothold(colony, random, SKILL_BUILD);
        colony->lemmings[id] =
            (Lemming){body_at(at, FACING_RIGHT, random_below(random, TALENT_MIXES)), ROLE_FREE};
    }
    for (int job = 0; job < jobs; job++) {
        Skill skill = random_percent(random, 30) ? SKILL_FLOAT : SKILL_BUILD;
        Point at = vacant_foothold(colony, random, skill);
        assert_null(colony_apply(colony, lemmings_post(skill, at, FACING_RIGHT)));
        for (int id = 0; id < workers; id++) {
            Body body = colony->lemmings[id].body;
            steps[id][job] = talents_suit(body.talents, skill)
                                 ? walk_by_hand(&colony->cave, body, at)
                                 : BFS_UNREACHED;
        }
    }
}

static void check_dispatch(uint64_t seed, DispatchRule rule) {
    Random random = random_seeded(seed, 0);
    char text[1000];
    Fixture *fixture = open_idle(write_rubble(&random, 0, text));
    LemmingsState *colony = colony_in(fixture);
    int workers = random_between(&random, 1, MOST_PAIRED), steps[MOST_PAIRED][MOST_PAIRED];
    int jobs = rule == DISPATCH_OPTIMAL ? random_between(&random, 1, MOST_PAIRED) : 1, worth = 0;
    scatter(colony, &random, workers, jobs, steps);
    colony->ledger->rule = (uint8_t)rule;
    dispatch_jobs(colony);
    for (int job = 0; job < jobs; job++) {
        int id = colony->jobs[job].worker;
        if (id == NOBODY)
            continue;
        assert_int_equal(colony->lemmings[id].hire.steps, steps[id][job]);
        worth += PAIR_BONUS - steps[id][job];
    }
    assert_int_equal(worth, best_pairing(steps, workers, jobs, 0));
    fixture_close(fixture);
}

TEST(flood_finds_the_nearest_that_can_really_get_there) {
    for (uint64_t seed = 0; seed < 500; seed++)
        check_dispatch(seed, DISPATCH_FLOOD);
}

TEST(optimal_matches_brute_force) {
    for (uint64_t seed = 0; seed < 500; seed++)
        check_dispatch(seed, DISPATCH_OPTIMAL);
}

TEST(in_quarries_each_rule_walks_less_than_the_one_before) {
    for (int quarry = 0; quarry < 2; quarry++) {
        int before = INT16_MAX;
        for (int rule = 0; rule < DISPATCH_RULES; rule++) {
            Fixture *fixture =
                fixture_open("lemmings", quarry ? "deep-quarry" : "quarry", "solver", 1);
            order(fixture, (Command){LEMMINGS_DISPATCH, .value = rule});
            match_run(&fixture->match, 5000);
            assert_true(100 * ledger_in(fixture)->walked < 95 * before);
            before = ledger_in(fixture)->walked;
            assert_int_equal(fixture->match.world.now->score,
                             TIME_PAR + WALKING_PAR - ledger_in(fixture)->tick - before);
            assert_string_equal(play_out(fixture), "won");
        }
    }
}

// Score files keep the higher of two scores, and may hold one of under 10,000 for time alone.
TEST(a_slow_win_with_gems_still_beats_any_score_for_time_alone) {
    Fixture *fixture = open_idle(LEVEL("count 1\nwhistle 999", "#S.$.#E\n#######"));
    Ledger *ledger = ledger_in(fixture);
    match_run(&fixture->match, 1100);
    assert_int_equal(ledger->gems_left, 0);
    ledger->saved = 1;
    ledger->walked = 5000;
    assert_int_equal(colony_outcome(colony_in(fixture)), OUTCOME_WON);
    assert_true(colony_score(colony_in(fixture)) > TIME_PAR);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slow_win_with_gems_still_beats_any_score_for_time_alone),
        cmocka_unit_test(straight_is_fooled_by_a_floor_and_flood_is_not),
        cmocka_unit_test(only_a_climber_is_sent_up_a_wall),
        cmocka_unit_test(an_urgent_job_takes_the_worker_of_a_lesser_one),
        cmocka_unit_test(optimal_does_not_leave_a_far_job_for_a_stream_of_near_ones),
        cmocka_unit_test(flood_finds_the_nearest_that_can_really_get_there),
        cmocka_unit_test(optimal_matches_brute_force),
        cmocka_unit_test(in_quarries_each_rule_walks_less_than_the_one_before),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
