// Kinds of guard that a level defines: reading them, refusing them, and playing any that is read.
#include "engine/catalog.h"
#include "engine/level/level_writer.h"
#include "engine/picture/stage.h"
#include "games/stealth/heist.h"
#include "stealth/view/breakpoint.h"

#define HALL                                                                                       \
    "map\n################\n#@...*..B..R...#\n#..%.......a...#\n#.....##.......#\n#E..$....b..*.." \
    "#\n################\n"
#define COWARD                                                                                     \
    "kind coward\n  like watchman\n  sight 6 4\n  tree\n    sequence flee\n      if foe-seen\n   " \
    "   do run-away\n    do patrol\nend\n"

enum { TEXT_BYTES = 1 << 16 };
static char text[TEXT_BYTES];

static const char *level_with(const char *body) {
    snprintf(text, sizeof text, "type stealth\nkind x\n%send\nguard x a b\n%s", body, HALL);
    return text;
}

TEST(each_mistake_has_its_place_and_the_nearest_right_word) {
    static const char *const cases[][2] = {
        {" like wachman\n", ":3:7: unknown earlier kind 'wachman'; the nearest is 'watchman'"},
        {" like x\n", ":3:7: unknown earlier kind 'x'"},
        {" tree\n  do run away\n", ":4:6: write 'run-away' as one word"},
        {" machine\n  state on\n   when noise->done\n   do wait\n",
         ":5:9: put a space on each side"},
        {" like dog\n sihgt 6 4\n", ":4:2: unknown word 'sihgt'; the nearest is 'sight'"},
        {" tree\n  do runaway\n", ":4:6: unknown action 'runaway'; the nearest is 'run-away'"},
        {" tree\n  if hurt\n", ":4:6: unknown condition 'hurt'; the nearest is 'badly-hurt'"},
        {" tree\n  sequnce\n   do wait\n",
         ":4:3: unknown word 'sequnce'; the nearest is 'sequence'"},
        {" tree\n  patrol\n", ":4:3: 'patrol' is an action; write `do patrol`"},
        {" tree\n  if health<5\n", ":4:6: write a comparison as three words"},
        {" tree\n  if noise\n   do wait\n", ":5:4: nothing goes under `if`; line this up with it"},
        {" tree\n    do wait\n  do wait\n", ":5:3: this indent matches no line above"},
        {" tree\n do wait\n", ":3:2: `tree` needs a node indented under it"},
        {" tree\n  do wait # rest\n", ":4:11: comments go on lines of their own"},
        {" not\n  do wait\n  do wait\n", ":3:2: `not` takes one node"},
        {" do wait\n like dog\n", ":4:2: `like` must be the first line"},
        {" health 3\n", ":2:6: x has no mind"},
        {" like dog\n sight 6\n", ":4:9: his sight in the dark is missing"},
        {" like dog\n sight 4 6\n",
         ":4:10: his sight in the dark must be a whole number from 0 to 4"},
        {" like dog\n say hurt A very long cry of pain\n", ":4:11: what he says is too long"},
        {" machine\n  state on\n   when noise -> of\n   do wait\n  state off\n   do wait\n",
         ":5:18: unknown state 'of'; the nearest is 'off'"},
        {" machine\n  do wait\n", ":4:3: `do` cannot go here"},
        {" tree\n  weight 3\n", ":4:3: `weight` cannot go here; it is a line of an option"},
        {" utility\n  option a\n   consider health 5 5 gate\n   do wait\n",
         ":5:22: FROM and TO must differ"},
        {" planner\n  action a\n   do wait\n", ":3:2: `planner` needs at least one `goal`"},
        {" tree\n  borrow watchman petrol\n",
         ":4:19: unknown node 'petrol'; the nearest is 'patrol'"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_contains(level_messages(level_with(cases[index][0])), cases[index][1]);
    assert_contains(level_messages("type stealth\nkind x\n like dog\n" HALL),
                    ":2:6: 'x' has no `end`");
    assert_contains(level_messages("type stealth\n" COWARD "guard cowerd a\n" HALL),
                    "the nearest is 'coward'");
}

TEST(a_mind_may_have_256_nodes_and_no_more) {
    char body[4000] = " tree\n";
    for (int node = 2; node < BEHAVIOUR_MAX_NODES; node++)
        text_append(body, sizeof body, "  if noise\n");
    text_append(body, sizeof body, "  do turn\n");
    Fixture *fixture = open_heist(level_with(body));
    Direction facing = game_of(fixture)->guards->facing;
    play(fixture, ".");
    assert_int_equal(game_of(fixture)->guards->facing, steering_turn(facing, 2));
    fixture->view.layers = ALL_LAYERS;
    assert_contains(fixture_screen(fixture, true), "+ turn");
    fixture_close(fixture);
    text_append(body, sizeof body, "  do turn\n");
    assert_contains(level_messages(level_with(body)), ":259:3: too many nodes; the limit is 256");
}

static void expect_same_game(const char *first, const char *second) {
    Fixture *one = fixture_open("stealth", first, "daredevil", 2);
    Fixture *other = fixture_open("stealth", second, "daredevil", 2);
    match_run(&one->match, 60);
    match_run(&other->match, 60);
    assert_true(game_of(one)->heist->seen_ticks > 0);
    assert_memory_equal(game_of(one)->heist, game_of(other)->heist, sizeof(Heist));
    fixture_close(one);
    fixture_close(other);
}

TEST(the_printed_kinds_paste_cleanly_and_change_nothing) {
    const Game *game = catalog_find_game("stealth");
    const char *printed, *const *offered = game->settings[STEALTH_GUARDS].walkers;
    text[0] = '\0';
    for (const ShippedLevel *block = catalog_shelf(game)->blocks; block->name; block++) {
        assert_string_equal(*offered++, block->name);
        assert_int_equal(run_shell(&printed, "gridwit print stealth %s", block->name), 0);
        text_append(text, sizeof text, "%s", printed);
    }
    text_append(text, sizeof text, "%s", catalog_find_level(game, "palace")->text);
    assert_string_equal(level_messages(text), "");
    expect_same_game("palace", text);
}

TEST(tabs_and_any_line_end_read_alike_and_are_saved_as_they_were) {
    static const char untidy[] =
        "type stealth\r\n  KIND: coward \r\n\tLike watchman\r\n\tsight: 6  4\r\n\r\n# "
        "why\r\n\ttree\r\n"
        "\t\tsequence flee\t\r\n\t\t\tif foe-seen\r\n\t\t\tdo run-away\r\n\t\tdo patrol\r\n "
        "End\r\nguard coward 6,1 west\r\n" HALL;
    expect_same_game("type stealth\n" COWARD "guard coward 6,1 west\n" HALL, untidy);
    Fixture *fixture = open_heist(untidy);
    level_put(&fixture->level, (Point){14, 4}, WALL);
    const char *saved = level_write_text(&fixture->level, &fixture->level.arena);
    assert_memory_equal(saved, untidy, (size_t)(strstr(untidy, "map") - untidy));
    assert_contains(saved, "*.##\n");
    fixture_close(fixture);
    assert_string_equal(level_messages("type stealth\nsize 9x9\n" COWARD), "");
}

TEST(a_coward_flees_where_a_watchman_chases_and_sim_counts_it) {
    const char *output;
    run_shell(&output, "gridwit sim %s --brain rush --seed 1 --json",
              scratch_file("a.map", "type stealth\n" COWARD "guard coward 6,1 west\n" HALL));
    assert_contains(output, "\"chase\":0,\"attack\":0,\"flee\":");
    assert_null(strstr(output, "\"flee\":0"));
    run_shell(&output, "gridwit sim %s --brain rush --seed 1 --json",
              scratch_file("b.map", "type stealth\nguard watchman 6,1 west\n" HALL));
    assert_contains(output, "\"flee\":0");
}

TEST(a_machine_in_a_tree_runs_a_pattern_and_then_hands_back) {
    Fixture *fixture = open_heist("type stealth\nkind x\n sight 0 0\n sequence\n  machine\n   "
                                  "state out\n    when finished -> rest\n"
                                  "    pattern east southeast\n   state rest\n    when after 2 -> "
                                  "done\n    tree\n     do wait 9\n"
                                  "  pattern west\nend\nguard x a\n" HALL);
    static const Point track[] = {{12, 2}, {13, 3}, {13, 3}, {13, 3}, {12, 3}, {13, 3}};
    for (int turn = 0; turn < COUNT_OF(track); turn++) {
        play(fixture, ".");
        assert_true(point_equal(game_of(fixture)->guards->at, track[turn]));
    }
    fixture->view.layers = ALL_LAYERS;
    assert_contains(fixture_screen(fixture, true), ">[out ]");
    fixture_close(fixture);
}

TEST(each_hound_of_the_maze_has_a_target_of_its_own_on_the_board) {
    Fixture *fixture = open_heist("maze");
    const Guard *hounds = game_of(fixture)->guards;
    play(fixture, "..........");
    spirit_to(fixture, 10, 11);
    game_of(fixture)->heist->thief.heading = EAST;
    play(fixture, ".");
    Point leader = hounds[0].at;
    assert_true(point_equal(hounds[0].steering.aim, (Point){10, 11}));
    assert_true(point_equal(hounds[1].steering.aim, (Point){14, 11}));
    assert_true(
        point_equal(hounds[2].steering.aim, (Point){24 - leader.x, min_int(22 - leader.y, 16)}));
    assert_true(point_equal(hounds[3].steering.aim, (Point){10, 11}) ||
                point_equal(hounds[3].steering.aim, (Point){1, 15}));
    fixture->view.layers = LAYER_BIT(LAYER_PATHS);
    for (char label[] = "x1"; label[1] <= '4'; label[1]++)
        assert_non_null(strstr(fixture_screen(fixture, true), label));
    fixture_close(fixture);
}

TEST(play_stops_as_the_chosen_node_begins_to_run) {
    Fixture *fixture = open_heist("type stealth\n" COWARD "guard coward 4,1 west\n" HALL);
    const World *world = &fixture->match.world;
    fixture_input(fixture, (Input){'y'});
    assert_contains(fixture_screen(fixture, true), "stops at flee");
    play(fixture, ".");
    assert_null(stealth_halts(world, &fixture->view));
    wait_for(fixture, game_of(fixture)->guards, DOING_FLEE, 6);
    assert_contains(stealth_halts(world, &fixture->view), "coward 1 ran \"flee\"");
    assert_contains(fixture_screen(fixture, true), "|patrol|flee");
    assert_null(stealth_halts(world, &fixture->view));
    fixture_close(fixture);
}

// Minds made of the whole vocabulary at random, all of them well formed.

#define WRITE(depth, format, ...)                                                                  \
    text_append(text, sizeof text, "%*s" format "\n", depth, "", __VA_ARGS__)

static const char *any_term(const Glossary *glossary, int count, Random *random) {
    return glossary->terms[random_below(random, count)].name;
}

static const char *any_condition(Random *random) {
    return any_term(&stealth_measures, MEASURE_COUNT, random);
}

static void write_node(Random *random, int depth);

static void write_chooser(Random *random, int depth, NodeWord method) {
    int count = random_between(random, 2, 3);
    WRITE(depth, "%s", stealth_nodes.terms[method].name);
    if (method == NODE_PLANNER)
        WRITE(depth + 1, "goal g\n%*swants armed %s", depth + 2, "", any_condition(random));
    for (int choice = 0; choice < count; choice++) {
        if (method == NODE_UTILITY)
            WRITE(depth + 1, "option c%d\n%*sconsider %s 9 0 sigmoid 3", choice, depth + 2, "",
                  any_condition(random));
        else if (method == NODE_MACHINE)
            WRITE(depth + 1, "state c%d\n%*swhen %s -> c%d", choice, depth + 2, "",
                  choice ? any_condition(random) : "after 3", (choice + 1) % count);
        else
            WRITE(depth + 1, "action c%d\n%*sgives armed %s", choice, depth + 2, "",
                  any_condition(random));
        write_node(random, depth + 2);
    }
}

static void write_node(Random *random, int depth) {
    static const char *const composites[] = {"selector", "sequence", "parallel",
                                             "parallel fail-on-all"};
    static const char *const decorators[] = {"not", "repeat 2", "cooldown 3"};
    static const NodeWord methods[] = {NODE_UTILITY, NODE_MACHINE, NODE_PLANNER};
    int roll = random_below(random, depth > 3 ? 8 : depth > 1 ? 16 : 6) + (depth > 1 ? 0 : 10);
    Target target = (Target)random_below(random, TARGET_COUNT);
    if (roll < 5) {
        WRITE(depth, "do %s", any_term(&stealth_deeds, DEED_STEER, random));
    } else if (roll == 5) {
        WRITE(depth, "if %s%s", random_percent(random, 50) ? "not " : "", any_condition(random));
    } else if (roll < 8) {
        WRITE(depth, "steer %s%s err 20%s", stealth_targets.terms[target].name,
              stealth_targets.terms[target].form ? " 3" : "",
              roll == 6 && target != TARGET_AWAY && target != TARGET_FLOCK ? " onward" : "");
    } else if (roll == 8) {
        WRITE(depth, "%s", "pattern west wait northeast");
    } else if (roll == 9) {
        WRITE(depth, "%s", decorators[random_below(random, COUNT_OF(decorators))]);
        write_node(random, depth + 1);
    } else if (roll < 14) {
        WRITE(depth, "%s", composites[roll - 10]);
        for (int count = random_between(random, 1, 4); count > 0; count--)
            write_node(random, depth + 1);
    } else {
        write_chooser(random, depth, methods[random_below(random, COUNT_OF(methods))]);
    }
}

static void write_level(Random *random) {
    static const char *const natures[] = {"man", "man", "man", "animal", "vermin", "animal vermin"};
    snprintf(text, sizeof text, "type stealth\nstones 9\ndifficulty %s\n",
             random_percent(random, 50) ? "easy" : "hard");
    for (int kind = 0; kind < 2; kind++) {
        int sight = random_below(random, MOST_SIGHT + 1);
        WRITE(0,
              "kind k%d\n like sentry\n is %s\n sight %d %d\n cone 1000\n near %d\n scent %d\n "
              "pace %d %d",
              kind, natures[random_below(random, COUNT_OF(natures))], sight, sight / 2,
              random_below(random, 6), random_below(random, 2) * 20, random_below(random, 31),
              random_below(random, 31));
        write_node(random, 1);
        WRITE(0, "end\nguard k%d a b\nguard k%d 6,1", kind, kind);
    }
    WRITE(0, "%s", "guard captain b\n" HALL);
}

static void look_at_guard(Fixture *fixture, int guard) {
    Xray xray = {0};
    fixture->view.agent = guard;
    assert_null(strstr(fixture_screen(fixture, true), "(null)"));
    Scene scene = stage_scene(&fixture->match, &fixture->view, false);
    assert_null(fixture->level.game->xray(&scene, &xray));
    fixture->xray = &xray;
    for (xray.shown = 0; xray.shown < xray.count; xray.shown += 1 + xray.count / 12)
        assert_null(strstr(fixture_screen(fixture, true), "(null)"));
    fixture->xray = NULL;
    xray_free(&xray);
}

TEST(any_mind_that_is_read_plays_by_the_rules_and_can_be_shown) {
    const char *asked = getenv("MINDS");
    for (uint64_t seed = 0; seed < (asked ? strtoul(asked, NULL, 10) : 40); seed++) {
        Random random = random_seeded(seed, 0);
        write_level(&random);
        Fixture *fixture = open_heist(text);
        StealthState *game = game_of(fixture);
        fixture->view.layers = ALL_LAYERS;
        for (int turn = 0; turn < 60 && !match_is_finished(&fixture->match); turn++) {
            Point before = game->guards->at;
            game->heist->thief.health = 6;
            if (turn % 6 == 0)
                look_at_guard(fixture, random_below(&random, game->guard_count));
            match_command(
                &fixture->match,
                random_percent(&random, 30)
                    ? (Command){ACT_THROW, {random_below(&random, 16), random_below(&random, 6)}}
                    : (Command){ACT_STEP, .value = random_below(&random, 2)
                                                       ? EAST
                                                       : random_below(&random, 4)});
            match_tick(&fixture->match, false);
            const char *fault = stealth_audit(&fixture->match.world);
            if (fault || game->heist->thief.health < 1 ||
                point_chebyshev(before, game->guards->at) > 8)
                fail_msg("seed %d, turn %d: %s", (int)seed, turn, fault ? fault : "he acted twice");
        }
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mistake_has_its_place_and_the_nearest_right_word),
        cmocka_unit_test(a_mind_may_have_256_nodes_and_no_more),
        cmocka_unit_test(the_printed_kinds_paste_cleanly_and_change_nothing),
        cmocka_unit_test(tabs_and_any_line_end_read_alike_and_are_saved_as_they_were),
        cmocka_unit_test(a_coward_flees_where_a_watchman_chases_and_sim_counts_it),
        cmocka_unit_test(a_machine_in_a_tree_runs_a_pattern_and_then_hands_back),
        cmocka_unit_test(each_hound_of_the_maze_has_a_target_of_its_own_on_the_board),
        cmocka_unit_test(play_stops_as_the_chosen_node_begins_to_run),
        cmocka_unit_test(any_mind_that_is_read_plays_by_the_rules_and_can_be_shown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
