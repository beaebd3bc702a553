// Par: that it is the default brain's real result, and that its medal outlasts the game.
#include <stdlib.h>

#include "engine/catalog.h"
#include "support/harness.h"
#include "ui/play/result/par_queue.h"

static Progress progress;
static const Lull all_day = {NEVER};

static int open_scores(void **unused) {
    (void)unused;
    setenv("XDG_STATE_HOME", scratch_folder(), 1);
    progress_open(&progress);
    return 0;
}

static int close_scores(void **unused) {
    (void)unused;
    progress_close(&progress);
    return 0;
}

// Says no ever more rarely, so that any search gets through in the end.
static bool interrupt(void *context) {
    int *calls = context;
    ++*calls;
    return (*calls & (*calls - 1)) != 0;
}

static void check_par(const Game *game, const char *level) {
    Fixture *fixture = fixture_open(game->name, level, NULL, 5);
    match_run(&fixture->match, INT64_MAX);
    Feat real = feat_of(&fixture->match.world);
    ParQueue queue = {0};
    assert_non_null(par_queue_add(&queue, &fixture->match));
    fixture_close(fixture);

    Reckoning reckoning = {.par_state = PAR_WORKING};
    int calls = 0;
    while (!par_queue_work(&queue, (Lull){NEVER, {interrupt, &calls}}, &progress, &reckoning)) {
    }
    assert_int_equal(reckoning.par_state, PAR_KNOWN);
    assert_true(feat_matches(real, reckoning.par) && feat_matches(reckoning.par, real));
    assert_int_equal(reckoning.earned, 0);
    assert_null(queue.newest);
}

TEST(par_is_what_the_autopilot_gets_however_often_it_is_interrupted) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        if (shelf->game->goals && shelf->game != catalog_find_game("duel")) // its master is slow
            check_par(shelf->game, shelf->levels[0].name);
    check_par(catalog_find_game("duel"), "closet");
    check_par(catalog_find_game("stealth"), "random");
}

static void claim(ParQueue *queue, const char *key, int points_over_par) {
    Fixture *fixture = fixture_open("stealth", "gallery", NULL, 5);
    match_run(&fixture->match, INT64_MAX);
    Feat feat = feat_of(&fixture->match.world);
    feat.score += points_over_par;
    par_queue_add(queue, &fixture->match);
    par_queue_claim(queue, (Record){"stealth", key, .won = true, feat.score}, feat);
    fixture_close(fixture);
}

static bool has_medal(const char *key) {
    const Record *best = progress_best(&progress, (Record){"stealth", key});
    return best && record_has_medal(best, "par");
}

TEST(claims_are_judged_after_their_games_are_gone) {
    ParQueue queue = {0};
    claim(&queue, "level", 0);
    claim(&queue, "short", -1);
    claim(&queue, "over", 1);
    Reckoning next_game = {0};
    while (par_queue_has_claims(&queue))
        assert_true(par_queue_work(&queue, all_day, &progress, &next_game));
    assert_true(has_medal("level") && has_medal("over"));
    assert_false(has_medal("short"));
    assert_int_equal(next_game.par_state, PAR_NONE);
    assert_int_equal(next_game.earned, 0);
}

TEST(a_par_that_nobody_waits_for_is_dropped) {
    Fixture *fixture = fixture_open("snake", "open", NULL, 5);
    ParQueue queue = {0};
    par_queue_add(&queue, &fixture->match);
    assert_false(par_queue_has_claims(&queue));
    assert_false(par_queue_work(&queue, all_day, &progress, &(Reckoning){0}));
    assert_null(queue.newest);
    fixture_close(fixture);
}

TEST(a_par_that_takes_too_long_is_given_up_with_its_medal) {
    ParQueue queue = {.most_seconds = 1e-9};
    claim(&queue, "huge", 1);
    Reckoning reckoning = {.par_state = PAR_WORKING};
    assert_true(par_queue_work(&queue, all_day, &progress, &reckoning));
    assert_int_equal(reckoning.par_state, PAR_TOO_LONG);
    assert_false(has_medal("huge"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(par_is_what_the_autopilot_gets_however_often_it_is_interrupted),
        cmocka_unit_test(claims_are_judged_after_their_games_are_gone),
        cmocka_unit_test(a_par_that_nobody_waits_for_is_dropped),
        cmocka_unit_test(a_par_that_takes_too_long_is_given_up_with_its_medal),
    };
    return cmocka_run_group_tests(tests, open_scores, close_scores);
}
