// Medals and par's comparison, and what every game's goals must keep to.
#include "engine/catalog.h"
#include "engine/medals.h"
#include "support/harness.h"

TEST(a_win_outranks_score_which_outranks_effort) {
    Feat par = {true, 100, 40};
    assert_true(feat_matches(par, par));
    assert_true(feat_matches((Feat){true, 101, 900}, par));
    assert_true(feat_matches((Feat){true, 100, 39}, par));
    assert_false(feat_matches((Feat){true, 100, 41}, par));
    assert_false(feat_matches((Feat){true, 99, 0}, par));
    assert_false(feat_matches((Feat){false, 500, 0}, par));
    assert_true(feat_matches((Feat){true, 1, 900}, (Feat){false, 100, 0}));
}

TEST(the_sheet_adds_up_and_only_a_cleared_level_has_medals) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        const char *brains[] = {game->brains[0].name, NULL};
        for (int index = 0; game->goals && index < COUNT_OF(brains); index++) {
            Fixture *fixture = fixture_open(game->name, shelf->levels[0].name, brains[index], 1);
            const World *world = &fixture->match.world;
            assert_int_equal(medals_earned(world), 0);
            match_run(&fixture->match, 100000);
            expect_sheet_adds_up(world);
            assert_true(feat_of(world).is_cleared || medals_earned(world) == 0);
            assert_false(medals_earned(world) & MEDAL_BIT(MEDAL_PAR));
            fixture_close(fixture);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_outranks_score_which_outranks_effort),
        cmocka_unit_test(the_sheet_adds_up_and_only_a_cleared_level_has_medals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
