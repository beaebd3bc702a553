#include <string.h>

#include "siege.h"

#define CORRIDOR "map\n...............\nS.............E\n...............\n"

static int ticks_to_the_end(Fixture *fixture) {
    match_run(&fixture->match, 10000);
    int ticks = (int)fixture->match.world.now->tick;
    fixture_close(fixture);
    return ticks;
}

TEST(mud_slows_walkers_but_not_flyers) {
    int dry = ticks_to_the_end(open_siege("wave plain 1\nmap\nS.....E\n", "idle"));
    int wet = ticks_to_the_end(open_siege("wave plain 1\nmap\nS~~~~~E\n", "idle"));
    assert_int_equal(dry, 1 + divide_up(6 * COST_STRAIGHT, 600));
    assert_int_equal(wet, 1 + divide_up(16 * COST_STRAIGHT, 600));
    assert_int_equal(ticks_to_the_end(open_siege("wave flying 1\nmap\nS~~#~~E\n.......\n", "idle")),
                     1 + divide_up(6 * COST_STRAIGHT, 500));
}

TEST(a_diagonal_line_seals_any_spawn_and_costs_nothing) {
    Fixture *fixture = open_siege("map\nS...E\n.....\n....S\n", "idle");
    must_build(fixture, 3, 2, TOWER_ARROW);
    int64_t gold = siege_of(fixture)->gold;
    assert_contains(order(fixture, DEFENSE_BUILD, 4, 1, TOWER_ARROW), "seal a spawn");
    assert_int_equal(siege_of(fixture)->gold, gold);
    fixture_close(fixture);
}

TEST(a_goal_that_a_later_wave_needs_stays_open) {
    Fixture *fixture = open_siege("wave plain 1 1\nwave plain 1 2\nmap\n1.S.2\n", "idle");
    assert_contains(order(fixture, DEFENSE_BUILD, 3, 0, TOWER_ARROW), "seal a spawn");
    fixture_close(fixture);
}

TEST(a_wave_passes_a_nearer_goal_for_its_own) {
    Fixture *fixture = open_siege("wave plain 1 2\nmap\nS1....2\n", "idle");
    pass_ticks(fixture, 14);
    assert_int_equal(state_of(fixture)->creeps[0].tile, 3);
    fixture_close(fixture);
}

TEST(no_tower_stands_on_a_creep_or_traps_one) {
    Fixture *fixture = open_siege("wave plain 1\nmap\nS.....E\n.#####.\n.......\n", "idle");
    pass_ticks(fixture, 13);
    assert_contains(order(fixture, DEFENSE_BUILD, 3, 0, TOWER_FLAK), "standing");
    must_build(fixture, 5, 0, TOWER_FLAK);
    assert_contains(order(fixture, DEFENSE_BUILD, 1, 0, TOWER_FLAK), "trap a creep");
    pass_ticks(fixture, 4);
    assert_int_equal(state_of(fixture)->creeps[0].tile, 2);
    fixture_close(fixture);
}

TEST(selling_is_free_before_the_first_wave_and_slow_during_one) {
    Fixture *fixture = open_siege("gold 100\nwave boss 1\n" CORRIDOR, "idle");
    must_build(fixture, 9, 0, TOWER_CANNON);
    assert_null(order(fixture, DEFENSE_SELL, 9, 0, 0));
    assert_int_equal(siege_of(fixture)->gold, 100);
    must_build(fixture, 2, 0, TOWER_CANNON);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    assert_null(order(fixture, DEFENSE_SELL, 2, 0, 0));
    pass_ticks(fixture, SALE_TICKS - 1);
    assert_int_equal(siege_of(fixture)->tower_count, 1);
    assert_int_equal(state_of(fixture)->creeps[0].health, defense_creeps[CREEP_BOSS].health);
    pass_ticks(fixture, 1);
    assert_int_equal(siege_of(fixture)->tower_count, 0);
    assert_int_equal(siege_of(fixture)->gold, 95);
    fixture_close(fixture);
}

TEST(a_tower_takes_three_upgrades) {
    Fixture *fixture = open_siege("gold 1000\n" CORRIDOR, "idle");
    must_build(fixture, 2, 0, TOWER_ARROW);
    for (int step = 0; step < 3; step++)
        assert_null(order(fixture, DEFENSE_UPGRADE, 2, 0, 0));
    assert_contains(order(fixture, DEFENSE_UPGRADE, 2, 0, 0), "highest");
    assert_int_equal(siege_of(fixture)->gold, 1000 - defense_worth(TOWER_ARROW, 3));
    fixture_close(fixture);
}

// Four creeps at x = 4, 3, 2 and 1, of which the one at 2 is the strongest and 3 the nearest.
static int column_shot_when_aiming(Aim aim) {
    Fixture *fixture = open_siege("health 1000\nwave plain 4\n" CORRIDOR, "idle");
    pass_ticks(fixture, 17);
    for (int index = 0; index < 4; index++)
        state_of(fixture)->creeps[index].health -= index != 2;
    must_build(fixture, 3, 0, TOWER_SNIPER);
    assert_null(order(fixture, DEFENSE_AIM, 3, 0, (int)aim));
    pass_ticks(fixture, 1);
    int column = point_of(fixture->level.size, state_of(fixture)->towers[0].target).x;
    fixture_close(fixture);
    return column;
}

TEST(each_aim_picks_its_creep) {
    assert_int_equal(column_shot_when_aiming(AIM_FIRST), 4);
    assert_int_equal(column_shot_when_aiming(AIM_LAST), 1);
    assert_int_equal(column_shot_when_aiming(AIM_STRONGEST), 2);
    assert_int_equal(column_shot_when_aiming(AIM_NEAREST), 3);
}

// How many creeps the first shot hurts, once a wave is strung out beside the tower.
static int victims(const char *wave, TowerKind kind) {
    char text[200];
    snprintf(text, sizeof text, "health 1000\nwave %s\n" CORRIDOR, wave);
    Fixture *fixture = open_siege(text, "idle");
    pass_ticks(fixture, 20);
    must_build(fixture, 1, 0, (int)kind);
    pass_ticks(fixture, 1);
    int hurt = 0;
    for (int index = 0; index < siege_of(fixture)->creep_count; index++) {
        const Creep *creep = &state_of(fixture)->creeps[index];
        hurt += creep->health < creep->full_health;
        assert_int_equal(creep->chill_percent > 0, kind == TOWER_FROST && creep->was_hit);
    }
    fixture_close(fixture);
    return hurt;
}

TEST(each_tower_has_its_job) {
    assert_int_equal(victims("swarm 30", TOWER_ARROW), 1);
    assert_true(victims("swarm 30", TOWER_CANNON) >= 6);
    assert_true(victims("swarm 30", TOWER_FROST) >= 6);
    assert_int_equal(victims("swarm 30", TOWER_FLAK), 0);
    assert_int_equal(victims("flying 9", TOWER_FLAK), 1);
    assert_int_equal(victims("flying 9", TOWER_CANNON), 0);
    assert_int_equal(defense_damage(TOWER_SNIPER, 0, CREEP_ARMOURED),
                     defense_damage(TOWER_SNIPER, 0, CREEP_PLAIN));
    assert_true(2 * defense_damage(TOWER_ARROW, 3, CREEP_ARMOURED) <
                defense_damage(TOWER_ARROW, 3, CREEP_PLAIN));
}

TEST(the_wary_go_round_the_fire) {
    Fixture *fixture = open_siege("wave wary 1\nmap\n.........\nS.......E\n.#######.\n.#######.\n"
                                  ".........\n",
                                  "idle");
    must_build(fixture, 4, 0, TOWER_ARROW);
    const DefenseState *state = state_of(fixture);
    Tile spawn = state->layout.spawns.tiles[0];
    assert_int_equal(flow_field_direction(state->fields[GAIT_WALK][ANY_GOAL], spawn), EAST);
    pass_ticks(fixture, 25);
    assert_int_equal(point_of(fixture->level.size, state->creeps[0].tile).y, 4);
    fixture_close(fixture);
}

TEST(the_first_wave_waits_and_an_early_call_pays) {
    Fixture *fixture = open_siege("gold 0\nwave plain 2\nwave plain 1\n" CORRIDOR, "idle");
    assert_true(fixture->match.world.now->waiting);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    assert_false(fixture->match.world.now->waiting);
    assert_contains(order(fixture, DEFENSE_CALL, 0, 0, 0), "still coming");
    pass_ticks(fixture, 5 + USUAL_DELAY_SECONDS * TICKS_PER_SECOND - 150);
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    assert_int_equal(siege_of(fixture)->gold, 5);
    fixture_close(fixture);
}

TEST(endless_play_goes_on_from_a_win_until_a_loss) {
    Fixture *fixture = open_siege("lives 3\nwave plain 1\n" CORRIDOR, "idle");
    match_run(&fixture->match, 10000);
    assert_string_equal(match_result(&fixture->match), "won");
    assert_contains(order(fixture, DEFENSE_ENDLESS, 0, 0, false), "over");
    assert_null(order(fixture, DEFENSE_ENDLESS, 0, 0, true));
    match_run(&fixture->match, 10000);
    assert_string_equal(match_result(&fixture->match), "lost");
    assert_int_equal(siege_of(fixture)->waves_called, 3);
    assert_contains(order(fixture, DEFENSE_ENDLESS, 0, 0, true), "over");
    fixture_close(fixture);
}

TEST(fields_are_not_rebuilt_by_ticks) {
    Fixture *fixture = open_siege(CORRIDOR, "idle");
    must_build(fixture, 3, 1, TOWER_ARROW);
    int version = state_of(fixture)->map_version;
    pass_ticks(fixture, 400);
    assert_int_equal(state_of(fixture)->map_version, version);
    fixture_close(fixture);
}

static bool is_walkable(Fixture *fixture, Point at) {
    return level_tile(&fixture->level, at) != '#' && !defense_tower_at(state_of(fixture), at);
}

// Judged against the towers before the tick, and without the game's own grid of moves.
static void check_a_tick(Fixture *fixture) {
    DefenseState *state = state_of(fixture);
    Creep before[128];
    bool open[12][12];
    int count = state->siege->creep_count;
    memcpy(before, state->creeps, (size_t)count * sizeof(Creep));
    for (Tile tile = 0; tile < size_area(fixture->level.size); tile++) {
        Point at = point_of(fixture->level.size, tile);
        open[at.x][at.y] = is_walkable(fixture, at);
    }
    pass_ticks(fixture, 1);
    for (int old = 0, now = 0; old < count && now < state->siege->creep_count; old++) {
        if (before[old].id != state->creeps[now].id)
            continue;
        Point from = point_of(fixture->level.size, before[old].tile);
        Point to = point_of(fixture->level.size, state->creeps[now++].tile);
        assert_true(point_chebyshev(from, to) <= 1);
        if (defense_gait(&before[old]) != GAIT_FLY)
            assert_true(open[to.x][to.y] && open[from.x][to.y] && open[to.x][from.y]);
    }
}

// Often beside a creep, where a tower is likeliest to trap one.
static Point pick_tile(Fixture *fixture, Random *random) {
    Size size = fixture->level.size;
    int creeps = siege_of(fixture)->creep_count;
    if (creeps == 0 || random_percent(random, 40))
        return point_of(size, random_below(random, size_area(size)));
    Point at = point_of(size, state_of(fixture)->creeps[random_below(random, creeps)].tile);
    return point_step(at, (Direction)random_below(random, FOUR_WAYS));
}

TEST(random_building_and_selling_strands_nobody_and_loses_no_gold) {
    int cuts = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        Fixture *fixture = open_siege(
            "gold 9000\nlives 999\nhealth 3000\nwave plain 20 1\nwave wary 20 2\nwave flying 9\n"
            "wave swarm 30\nmap\nS...~......1\n..#.~.......\n....~.#.....\n.#..........\n"
            "........~~..\n..#.........\n............\nS...#......2\n",
            "idle");
        Random random = random_seeded(seed, 0);
        for (int turn = 0; turn < 1500 && !world_is_over(&fixture->match.world); turn++) {
            Command command = {random_percent(&random, 60) ? DEFENSE_BUILD : DEFENSE_SELL};
            command.at = pick_tile(fixture, &random);
            command.value = random_percent(&random, 90) ? 0 : random_between(&random, -2, 5);
            if (command.value < 0)
                command = (Command){DEFENSE_UPGRADE, command.at};
            int64_t gold = siege_of(fixture)->gold;
            const char *refusal = match_command(&fixture->match, command);
            if (refusal)
                assert_int_equal(siege_of(fixture)->gold, gold);
            cuts += refusal && strstr(refusal, "trap");
            check_a_tick(fixture);
        }
        fixture_close(fixture);
    }
    assert_true(cuts > 0);
}

TEST(bad_levels_are_refused_with_every_place) {
    const char *messages = level_messages("type defense\nwave troll 3\nwave fast 0\nwave fast 2 7\n"
                                          "wave fast\ntowers bow\nmap\nS#E\n#..\n");
    assert_contains(messages, "2:6:");
    assert_contains(messages, "3:11:");
    assert_contains(messages, "4:13: the map has no goal 7");
    assert_contains(messages, "5:6: a wave is KIND COUNT");
    assert_contains(messages, "6:8:");
    assert_contains(messages, "8:1: rock cuts this spawn off");
    assert_contains(level_messages("type defense\nmap\n...\n"), "no spawn");
    assert_contains(level_messages("type defense\nmap\nS..\n"), "no goal");
    assert_contains(level_messages("type defense\nmap\nS.E#2\n"), "unreachable");
}

TEST(the_observation_names_three_waves_to_come_and_what_is_for_sale) {
    const char *output;
    const char *path =
        scratch_file("seen.map", "type defense\ntowers flak\nwave plain 1\nwave fast 2 E\nwave "
                                 "wary 3\nwave swarm 4\nwave boss 1\n" CORRIDOR);
    assert_int_equal(
        run_shell(&output,
                  "gridwit sim defense %s --brain idle --seed 1 --trace | grep -m 1 '\"wave\":1,'",
                  path),
        0);
    assert_contains(output, "\"next\":[{\"kind\":\"fast\",\"count\":2,\"goal\":\"E\",");
    assert_contains(output, "swarm");
    assert_null(strstr(output, "boss"));
    assert_contains(output, "\"prices\":{\"flak\":15}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_observation_names_three_waves_to_come_and_what_is_for_sale),
        cmocka_unit_test(mud_slows_walkers_but_not_flyers),
        cmocka_unit_test(a_diagonal_line_seals_any_spawn_and_costs_nothing),
        cmocka_unit_test(a_goal_that_a_later_wave_needs_stays_open),
        cmocka_unit_test(a_wave_passes_a_nearer_goal_for_its_own),
        cmocka_unit_test(no_tower_stands_on_a_creep_or_traps_one),
        cmocka_unit_test(selling_is_free_before_the_first_wave_and_slow_during_one),
        cmocka_unit_test(a_tower_takes_three_upgrades),
        cmocka_unit_test(each_aim_picks_its_creep),
        cmocka_unit_test(each_tower_has_its_job),
        cmocka_unit_test(the_wary_go_round_the_fire),
        cmocka_unit_test(the_first_wave_waits_and_an_early_call_pays),
        cmocka_unit_test(endless_play_goes_on_from_a_win_until_a_loss),
        cmocka_unit_test(fields_are_not_rebuilt_by_ticks),
        cmocka_unit_test(random_building_and_selling_strands_nobody_and_loses_no_gold),
        cmocka_unit_test(bad_levels_are_refused_with_every_place),
    };
    return cmocka_run_group_tests_name("defense rules", tests, NULL, NULL);
}
