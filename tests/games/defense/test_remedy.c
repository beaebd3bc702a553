// What the card says after a loss, checked by playing a new game with nothing but commands.
#include "defense/brains/remedy.h"
#include "engine/catalog.h"
#include "games/verdict.h"
#include "siege.h"

enum { RICHES = 1000000 };

static void raise_tower(Fixture *fixture, Tower tower) {
    Point at = point_of(fixture->level.size, tower.tile);
    const Tower *old = defense_tower_at(state_of(fixture), at);
    if (old && old->kind != tower.kind)
        assert_null(order(fixture, DEFENSE_SELL, at.x, at.y, 0));
    if (!defense_tower_at(state_of(fixture), at))
        must_build(fixture, at.x, at.y, tower.kind);
    while (defense_tower_at(state_of(fixture), at)->rank < tower.rank)
        assert_null(order(fixture, DEFENSE_UPGRADE, at.x, at.y, 0));
}

// Returns the lives that it took.
static int play_wave_alone(Fixture *fixture) {
    Siege *siege = siege_of(fixture);
    int lives = siege->lives;
    assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
    for (siege->break_ticks = INT32_MAX;
         defense_is_fighting(state_of(fixture)) && siege->lives > 0;)
        world_step(&fixture->match.world);
    return lives - siege->lives;
}

// The earlier waves walk an empty board. Then the loser's towers go up, and the first `count` of
// the remedy's.
static int lives_lost_with(const char *level, Fixture *lost, const Remedy *remedy, int count) {
    Fixture *fixture = fixture_open("defense", level, "idle", 1);
    Siege *siege = siege_of(fixture);
    siege->lives = RICHES;
    while (siege->waves_called < remedy->wave)
        play_wave_alone(fixture);
    siege->gold = RICHES;
    for (int index = 0; index < siege_of(lost)->tower_count; index++)
        raise_tower(fixture, state_of(lost)->towers[index]);
    int64_t before = siege->gold + siege->written_off;
    for (int index = 0; index < count; index++)
        raise_tower(fixture, (Tower){remedy->sites[index], .kind = (uint8_t)remedy->kind,
                                     .rank = (uint8_t)remedy->rank});
    if (count == remedy->count)
        assert_true(before - siege->gold - siege->written_off <= remedy->price);
    int lives = play_wave_alone(fixture);
    fixture_close(fixture);
    return lives;
}

// The brain plays for some waves, and then nobody does.
static Fixture *lose(const char *level, const char *brain, int waves) {
    Fixture *fixture = fixture_open("defense", level, brain, 1);
    while (!match_is_finished(&fixture->match))
        match_tick(&fixture->match, siege_of(fixture)->waves_called <= waves);
    return fixture;
}

TEST(every_remedy_stops_its_wave_and_has_no_tower_to_spare) {
    static const struct {
        const char *brain;
        int waves;
    } players[] = {{"idle", 0}, {"greedy", 2}, {"greedy", MAX_WAVES}, {"architect", 4}};
    const Shelf *shelf = catalog_shelf(catalog_find_game("defense"));
    int losses = 0, remedies = 0;
    for (int index = 0; index < shelf->level_count * COUNT_OF(players); index++) {
        const char *level = shelf->levels[index / COUNT_OF(players)].name;
        int player = index % COUNT_OF(players);
        Fixture *lost = lose(level, players[player].brain, players[player].waves);
        bool is_lost = lost->match.world.now->outcome == OUTCOME_LOST;
        Remedy remedy = is_lost ? defense_find_remedy(&lost->match.world) : (Remedy){0};
        losses += is_lost;
        remedies += remedy.is_found;
        if (remedy.is_found)
            assert_int_equal(lives_lost_with(level, lost, &remedy, remedy.count), 0);
        if (remedy.count > 0)
            assert_true(lives_lost_with(level, lost, &remedy, remedy.count - 1) > 0);
        fixture_close(lost);
    }
    print_message("%d remedies for %d losses\n", remedies, losses);
    assert_true(losses >= 3 * shelf->level_count);
    assert_true(10 * remedies >= 9 * losses);
}

TEST(the_verdict_names_the_flyers_and_the_flak_that_was_missing) {
    Fixture *fixture = open_siege("lives 3\nhealth 300\nwave plain 1\nwave flying 6\n"
                                  "map\nS.........E\n...........\n",
                                  "idle");
    must_build(fixture, 5, 1, TOWER_SNIPER);
    assert_null(order(fixture, DEFENSE_UPGRADE, 5, 1, 0));
    match_run(&fixture->match, INT64_MAX);
    assert_verdict(fixture,
                   "Overrun by wave 2, which cost most: 3 lives, to 3 flying. 2 flak towers "
                   "of rank 1 at the marks (30g) would have stopped wave 2.");
    assert_contains(fixture_screen(fixture, true), "[] missing tower");
    fixture_close(fixture);
}

TEST(towers_that_came_too_late_are_said_to_be_enough) {
    Fixture *fixture = open_siege("lives 1\nwave plain 1\nmap\nS...................E\n"
                                  ".....................\n",
                                  "idle");
    match_run(&fixture->match, 50);
    must_build(fixture, 0, 1, TOWER_SNIPER);
    match_run(&fixture->match, INT64_MAX);
    assert_verdict(fixture, "Your towers (1 sniper) stop wave 1 alone");
    fixture_close(fixture);
}

TEST(the_advice_moves_on_from_a_costly_wave_that_was_answered) {
    Fixture *fixture = open_siege("lives 6\ngold 500\nwave plain 2\nwave plain 3\nwave flying 6\n"
                                  "map\nS.........E\n...........\n",
                                  "idle");
    play_wave_alone(fixture);
    play_wave_alone(fixture);
    for (int x = 2; x < 8; x++)
        raise_tower(fixture,
                    (Tower){tile_of(fixture->level.size, (Point){x, 1}), .kind = TOWER_CANNON});
    play_wave_alone(fixture);
    assert_verdict(fixture, "Overrun by wave 3's flying creeps. Wave 2 cost most: 3 lives, to 3 "
                            "plain. ");
    assert_verdict(fixture, "would have stopped wave 3.");
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_remedy_stops_its_wave_and_has_no_tower_to_spare),
        cmocka_unit_test(the_verdict_names_the_flyers_and_the_flak_that_was_missing),
        cmocka_unit_test(towers_that_came_too_late_are_said_to_be_enough),
        cmocka_unit_test(the_advice_moves_on_from_a_costly_wave_that_was_answered),
    };
    return cmocka_run_group_tests_name("defense remedy", tests, NULL, NULL);
}
