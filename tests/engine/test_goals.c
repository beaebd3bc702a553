// What every game's medals, score sheet and run must do.
#include <string.h>

#include "engine/catalog.h"
#include "engine/medals.h"
#include "engine/run_rules.h"
#include "support/harness.h"

enum { LAST_TICK = 20000 };

static void check_ending(const Game *game, const char *level, const Brain *brain) {
    Fixture *fixture = fixture_open(game->name, level, brain->name, 2);
    const World *world = &fixture->match.world;
    match_run(&fixture->match, LAST_TICK);
    if (world_is_over(world))
        expect_sheet_adds_up(world);
    assert_true(feat_of(world).is_cleared || medals_earned(world) == 0);
    fixture_close(fixture);
}

// Strong brains are slow, so only the weakest meets every level.
TEST(a_score_sheet_adds_up_to_the_score_however_a_game_ends) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        for (const Brain *brain = game->brains; game->goals && brain->name; brain++)
            check_ending(game, shelf->levels[0].name, brain);
        for (int index = 1; game->goals && index < shelf->level_count; index++)
            check_ending(game, shelf->levels[index].name, game->brains);
    }
}

static void expect_goals_fit(const Game *game) {
    assert_int_equal(game->goals->effort != NULL, game->goals->effort_unit != NULL);
    for (int index = 0; index < MEDAL_COUNT; index++) {
        const Medal *medal = medal_of(game, index);
        assert_int_equal(strspn(medal->name, "abcdefghijklmnopqrstuvwxyz"), strlen(medal->name));
        for (int earlier = 0; earlier < index; earlier++)
            assert_string_not_equal(medal_of(game, earlier)->name, medal->name);
        assert_in_range(text_width(medal->rule), 1, 34);
    }
}

TEST(every_game_but_a_sandbox_has_goals_whose_words_fit) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        assert_int_equal(game->goals == NULL, game->sandbox);
        if (game->goals)
            expect_goals_fit(game);
        for (const Ware *ware = game->run ? game->run->wares : NULL; ware && ware->name; ware++) {
            assert_in_range(text_width(ware->help), 1, 56);
            assert_int_equal(game->settings[ware->setting].kind, SETTING_NUMBER);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_but_a_sandbox_has_goals_whose_words_fit),
        cmocka_unit_test(a_score_sheet_adds_up_to_the_score_however_a_game_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
