// The timeline and the match, on a game small enough to predict: its score records its history.
#include "support/harness.h"

enum { ADD = 1 };

static void *open_counter(World *world) {
    return world;
}

static const char *apply(World *world, Command command) {
    world->now->score += command.value;
    return NULL;
}

static void step(World *world) {
    world->now->score += 1000;
}

static char terrain(const World *world, Point at) {
    return level_tile(world->level, at);
}

static void *open_mind(Mind *mind, const World *world) {
    (void)world;
    return ARENA_NEW(&mind->plans, int);
}

// Adds 10 each tick, and counts its interruptions.
static Command choose(Mind *mind, const World *world) {
    (void)world;
    *(int *)mind->memory += mind->interrupted;
    return budget_spend(&mind->budget, 1) ? (Command){ADD, .value = 10} : (Command){0};
}

static const Brain brain = {"adder", "", choose};
static const Action actions[] = {{ADD, "add"}, {0}};
static const Game counter = {.actions = actions,
                             .open = open_counter,
                             .apply = apply,
                             .step = step,
                             .open_mind = open_mind,
                             .terrain = terrain};
static const Level level = {&counter, .size = {2, 2}, .tiles = "...."};

static Match match;
static Timeline timeline;

static int open_match(void **unused) {
    (void)unused;
    match_open(&match, &level, &brain, 1);
    timeline_open(&timeline, &match.world);
    match.timeline = &timeline;
    return 0;
}

static int close_match(void **unused) {
    (void)unused;
    timeline_close(&timeline);
    match_close(&match);
    return 0;
}

static void tick(int count, bool autopilot) {
    while (count-- > 0)
        assert_true(match_tick(&match, autopilot));
}

TEST(back_and_forward_move_by_ticks_with_their_commands) {
    tick(2, false);
    match_command(&match, (Command){ADD, .value = 1});
    tick(1, false);
    assert_true(timeline_back(&timeline, 1));
    assert_int_equal(match.world.now->score, 2000);
    assert_true(timeline_back(&timeline, 9));
    assert_int_equal(match.world.now->score, 0);
    assert_false(timeline_back(&timeline, 1));
    while (timeline_forward(&timeline)) {
    }
    assert_int_equal(match.world.now->score, 3001);
}

TEST(a_new_action_discards_the_rewound_future) {
    tick(200, true);
    timeline_back(&timeline, 150);
    match_command(&match, (Command){ADD, .value = 1});
    assert_false(timeline_forward(&timeline));
    tick(100, false);
    timeline_back(&timeline, 10);
    assert_int_equal(match.world.now->score, 140 * 1000 + 50 * 10 + 1);
}

TEST(undo_takes_back_an_action_or_a_whole_stint_of_autopilot) {
    assert_false(timeline_undo(&timeline));
    tick(3, false);
    match_command(&match, (Command){ADD, .value = 1});
    tick(2, false);
    tick(100, true);
    tick(4, false);
    assert_true(timeline_undo(&timeline));
    assert_int_equal(match.world.now->score, 5001);
    assert_true(timeline_undo(&timeline));
    assert_int_equal(match.world.now->score, 3000);
    assert_true(timeline_undo(&timeline));
    assert_int_equal(match.world.now->score, 0);
}

static void assert_at_tick(int64_t expected) {
    assert_int_equal(match.world.now->tick, expected);
    assert_int_equal(match.world.now->score, expected * 1010);
}

TEST(a_long_game_rewinds_to_its_start_and_jumps_anywhere_by_short_replays) {
    tick(300001, true);
    assert_true(timeline_back(&timeline, 400000));
    assert_at_tick(0);
    Random random = random_seeded(1, 0);
    for (int jump = 0; jump < 200; jump++) {
        int target = random_between(&random, 0, 300001);
        uint64_t changes = match.world.revision;
        timeline_seek(&timeline, target);
        assert_at_tick(target);
        assert_in_range(match.world.revision - changes, 0, 2 * 300001 / 50);
    }
    timeline_seek(&timeline, INT64_MAX);
    assert_at_tick(300001);
}

TEST(an_endless_game_keeps_its_first_part_and_its_recent_past_in_bounded_memory) {
    enum { TICKS = 3000000 };
    size_t keyframe_bytes = timeline.keyframes.arena.bytes;
    tick(TICKS, true);
    assert_false(timeline_is_whole(&timeline));
    assert_int_equal(timeline.keyframes.arena.bytes, keyframe_bytes);
    assert_in_range(timeline.journal.length, 1, JOURNAL_MOST_BYTES + 4);
    Chronicle first_part = timeline_chronicle(&timeline);
    assert_int_equal(first_part.journal.start.position, 0);
    assert_int_equal(first_part.journal.end.tick, JOURNAL_MOST_BYTES / 4);
    assert_int_equal(first_part.ending.score, first_part.ending.tick * 1010);

    timeline_seek(&timeline, 0);
    assert_in_range(match.world.now->tick, 1, TICKS - 300000);
    assert_at_tick(timeline.oldest_tick);
    timeline_seek(&timeline, INT64_MAX);
    assert_at_tick(TICKS);
}

TEST(preferences_cannot_be_taken_back) {
    match_command(&match, (Command){ADD, .value = 7});
    timeline_begin_here(&timeline);
    assert_false(timeline_undo(&timeline));
    assert_false(timeline_back(&timeline, 1));
    tick(3, false);
    assert_true(timeline_seek(&timeline, 0));
    assert_int_equal(match.world.now->score, 7);
}

static bool refuse(void *context) {
    (void)context;
    return false;
}

TEST(a_plan_is_void_after_anything_but_being_followed) {
    const int *interruptions = match.minds[0].memory;
    tick(5, true);
    assert_int_equal(*interruptions, 1);
    match_think(&match);
    tick(1, false);
    tick(1, true);
    assert_int_equal(*interruptions, 2);
    match_command(&match, (Command){ADD, .value = 1});
    tick(1, true);
    assert_int_equal(*interruptions, 3);

    match.keep_going = refuse;
    assert_false(match_tick(&match, true));
    assert_int_equal(match.world.now->tick, 8);
    match.keep_going = NULL;
    tick(1, true);
    assert_int_equal(*interruptions, 3); // a cancelled search never happened
}

TEST(an_autopilot_gets_time_to_recover_from_a_persons_stall) {
    match.world.now->stalled = true;
    assert_true(match_is_finished(&match));
    tick(1, false);
    match_run(&match, INT64_MAX);
    assert_int_equal(match.world.now->tick, 1 + 4 * 4);
}

#define match_test(test) cmocka_unit_test_setup_teardown(test, open_match, close_match)

int main(void) {
    const struct CMUnitTest tests[] = {
        match_test(back_and_forward_move_by_ticks_with_their_commands),
        match_test(a_new_action_discards_the_rewound_future),
        match_test(undo_takes_back_an_action_or_a_whole_stint_of_autopilot),
        match_test(a_long_game_rewinds_to_its_start_and_jumps_anywhere_by_short_replays),
        match_test(an_endless_game_keeps_its_first_part_and_its_recent_past_in_bounded_memory),
        match_test(preferences_cannot_be_taken_back),
        match_test(a_plan_is_void_after_anything_but_being_followed),
        match_test(an_autopilot_gets_time_to_recover_from_a_persons_stall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
