// Medals, the score's parts, and what a run is made of.
#include "engine/catalog.h"
#include "engine/level/level_reader.h"
#include "engine/run_rules.h"
#include "games/stealth/heist.h"
#include "stealth/level/validate.h"

// On seed 1 the ghost misses a medal on these levels. Each line shows that both can be had.
static const struct {
    const char *level, *moves;
} witnesses[] = {
    {"decoy", "meeemeemeemeneeeeeeemem.wswseeseeeememwwwmwm.(throw 13,1)wwwwwwsmwmsnw(throw 1"
              "6,4)sse..ws(throw 8,13)msm(throw 17,11)mwmssseseemsmss"},
    {"blackjack", "memnneewemsmseememememememeememssssswwwwmwmwmwmwmwwmns.nmwmwwssssmsmseememeeee"
                  "memseeeeee"},
    {"maze", "wwwmwmwssmemeememsseenmnmeeeennwe.nnmnmnememnnmnmnwwmwmwmwwmwwmwmwmwmwwemsmsme"
             "meeemsmse"},
    {"ballroom", "nesww.snew.snn.sne.es.snswnenseeemememeeemn......sweewn......msmememeemeeememe"
                 "sms..sewmsmwmwwwmwmwmwmwmwmwnm......msmwwwwwsswen..msmsmemememememememememn..."
                 "...smemeemememememssms"},
    {"corners", "smemssswmsmswsessssnnnnennnnnmnmnememememememeeeeeememsememeeeeeswnwmwmwswwss."
                "msm(throw 21,6)sesessmssmswnneeeee"},
    {"carousel", "emesmsmememeeeemeememeeememe.enn....wesseemeemessssssmsmsssmwwwm.wwmwmwwmwwmww"
                 "wmwmwwwwss...wennwwwwwnnmnmnmnememeemesseeeee.enmnmsseeee.e.mem.n.nnn..ww.ww.w"
                 "w.w.ww...wwws.swmwmwwmwnmnnnneeeeeeememeeeeemeeeemeeeemeemssssmsmsmsmssmswwwww"
                 "mssee"},
};

static void play_for_medals(Fixture *fixture) {
    for (int index = 0; index < COUNT_OF(witnesses); index++)
        if (strcmp(witnesses[index].level, fixture->level.id) == 0)
            play(fixture, witnesses[index].moves);
    match_run(&fixture->match, INT64_MAX);
}

TEST(both_medals_can_be_won_at_once_on_every_level) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("stealth"));
    const Medal *medals = shelf->game->goals->medals;
    for (int level = 0; level < shelf->level_count; level++) {
        Fixture *fixture = open_heist(shelf->levels[level].name);
        const World *world = &fixture->match.world;
        play_for_medals(fixture);
        if (world->now->outcome != OUTCOME_WON || !medals[0].is_earned(world) ||
            !medals[1].is_earned(world))
            fail_msg("%s", shelf->levels[level].name);
        assert_true(fixture->level.tier[0]);
        expect_sheet_adds_up(world);
        fixture_close(fixture);
    }
}

TEST(a_glimpse_and_a_knockout_each_cost_a_medal_and_points) {
    static const char level[] = "type stealth\nguard watchman a east\nmap\n@$a...\n###..E\n";
    Fixture *fixture = open_heist(level);
    const World *world = &fixture->match.world;
    const Medal *medals = world->game->goals->medals;
    play(fixture, "e");
    expect_sheet_adds_up(world);
    play(fixture, "(knockout 2,0)eeees");
    assert_true(medals[0].is_earned(world) && !medals[1].is_earned(world));
    assert_int_equal(world->now->score, 100 + 200 + 4 * 25 + (300 - 6) + 300);
    fixture_close(fixture);

    fixture = open_heist("type stealth\nguard watchman a south\nmap\n#a#\n#.#\n@.E\n");
    world = &fixture->match.world;
    play(fixture, "ee");
    assert_true(!medals[0].is_earned(world) && medals[1].is_earned(world));
    expect_sheet_adds_up(world);
    fixture_close(fixture);
}

TEST(what_is_left_carries_over_and_unseen_loot_pays_more) {
    Fixture *fixture = open_heist("type stealth\nhealth 3\nsmoke 2\ndarts 1\nshoes 5\nmap\n@$$E\n");
    Kit kit = {.purse = 7};
    play(fixture, "(throw 2,0)(smoke 0,0)meee");
    fixture->level.game->run->carry(&fixture->match.world, &kit);
    assert_int_equal(kit.purse, 7 + 2 * 15);
    const int expected[] = {3, 2, 1, 1, 2};
    const Belonging *belongings = fixture->level.game->run->belongings;
    for (int index = 0; index < COUNT_OF(expected); index++)
        assert_int_equal(kit.amounts[belongings[index].setting], expected[index]);
    assert_null(belongings[COUNT_OF(expected)].name);
    game_of(fixture)->heist->seen_ticks = 1;
    fixture->level.game->run->carry(&fixture->match.world, &kit);
    assert_int_equal(kit.purse, 7 + 2 * 15 + 2 * 10);
    fixture_close(fixture);
}

TEST(every_house_of_a_run_is_sound_and_better_guarded_than_the_last) {
    enum { LAST_STAGE = 60, MOST_GUARDS = 40 };
    int area = 0;
    for (int stage = 1; stage <= LAST_STAGE; stage++) {
        Fixture *fixture = open_heist("type stealth\nmap\n@.E\n");
        Level *level = &fixture->level;
        Problems problems = {0};
        level->game->run->generate(level, &(Random){(uint64_t)stage}, stage);
        stealth_validate(level, &problems);
        assert_int_equal(problems.errors + problems.warnings, 0);
        assert_true(level->values[STEALTH_GUARDS].line_count >= min_int(stage + 2, MOST_GUARDS));
        assert_true(size_area(level->size) >= area);
        area = size_area(level->size);
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_medals_can_be_won_at_once_on_every_level),
        cmocka_unit_test(a_glimpse_and_a_knockout_each_cost_a_medal_and_points),
        cmocka_unit_test(what_is_left_carries_over_and_unseen_loot_pays_more),
        cmocka_unit_test(every_house_of_a_run_is_sound_and_better_guarded_than_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
