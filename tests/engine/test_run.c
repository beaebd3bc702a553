// Runs: their stages, what carries over, the shop, and their line in a game file.
#include "engine/catalog.h"
#include "engine/run/run_line.h"
#include "engine/run/run_stage.h"
#include "support/harness.h"

static Arena arena;
static Problems problems;

static int free_arena(void **unused) {
    (void)unused;
    arena_free(&arena);
    return 0;
}

static Run begin(const char *game, const char *key, const char *value) {
    Run run;
    LevelSource source = {catalog_find_game(game), .overrides = {{key, value}}, key != NULL};
    assert_true(run_begin(&run, &source, 7, &problems));
    return run;
}

// Says no ever more rarely, so that any search gets through in the end.
static bool interrupt(void *context) {
    int *calls = context;
    ++*calls;
    return (*calls & (*calls - 1)) != 0;
}

static LevelSource make_stage(const Run *run, int stage, Patience patience) {
    StageMaker *maker = ARENA_NEW(&arena, StageMaker);
    *maker = (StageMaker){*run, stage};
    while (!stage_maker_work(maker, patience)) {
    }
    assert_int_equal(maker->state, STAGE_READY);
    LevelSource source = stage_maker_source(maker, &run->kit, &arena);
    stage_maker_close(maker);
    return source;
}

static Fixture *open_stage(const Run *run, const char *brain) {
    const char *text = make_stage(run, run->stage, (Patience){0}).text;
    return fixture_open(run->game->name, text, brain, run->seed);
}

TEST(a_stage_depends_on_the_seed_and_not_on_how_its_making_was_interrupted) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        if (!shelf->game->run)
            continue;
        Run run = run_fresh(shelf->game, 7), other = run_fresh(shelf->game, 8);
        int calls = 0;
        const char *text = make_stage(&run, 1, (Patience){0}).text;
        assert_string_equal(text, make_stage(&run, 1, (Patience){interrupt, &calls}).text);
        assert_true(calls > 8);
        assert_string_not_equal(text, make_stage(&other, 1, (Patience){0}).text);
    }
}

TEST(a_stage_is_won_with_the_least_kit) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        if (!shelf->game->run)
            continue;
        Run run = run_fresh(shelf->game, 3);
        run.stage = 4;
        for (const Belonging *kept = run.game->run->belongings; kept && kept->name; kept++)
            run.kit.amounts[kept->setting] = kept->least;
        Fixture *fixture = open_stage(&run, NULL);
        match_run(&fixture->match, INT64_MAX);
        assert_int_equal(match_outcome(&fixture->match), OUTCOME_WON);
        fixture_close(fixture);
    }
}

TEST(what_is_carried_and_bought_reaches_the_next_stage_and_changes_nothing_else) {
    Run run = begin("stealth", NULL, NULL);
    Fixture *fixture = open_stage(&run, NULL);
    match_run(&fixture->match, INT64_MAX);
    run_end_stage(&run, &fixture->match.world);
    run_end_stage(&run, &fixture->match.world);
    assert_int_equal(run.score, fixture->match.world.now->score);
    assert_int_equal(run_count_cleared(&run), 1);
    assert_true(run.kit.purse > 0);
    fixture_close(fixture);
    run_enter_next_stage(&run);

    Run thrifty = run;
    const Ware *ware = run.game->run->wares;
    run.kit.amounts[ware->setting] = run.game->settings[ware->setting].least;
    run.kit.purse = ware->price - 1;
    assert_string_equal(run_refuse_ware(&run, ware), "too dear");
    run.kit.purse++;
    assert_null(run_refuse_ware(&run, ware));
    run_buy(&run, ware);
    assert_int_equal(run.kit.purse, 0);
    Fixture *rich = open_stage(&run, NULL), *poor = open_stage(&thrifty, NULL);
    assert_int_equal(level_number(&rich->level, ware->setting),
                     run.game->settings[ware->setting].least + ware->amount);
    assert_string_equal(rich->level.tiles, poor->level.tiles);
    assert_string_equal(rich->level.name, "House 2");
    fixture_close(rich);
    fixture_close(poor);

    run.kit.purse = ware->price;
    run.kit.amounts[ware->setting] = run.game->settings[ware->setting].most;
    assert_string_equal(run_refuse_ware(&run, ware), "you can carry no more");
}

TEST(a_loss_ends_the_run) {
    Run run = begin("defense", NULL, NULL);
    Fixture *fixture = open_stage(&run, "idle");
    match_run(&fixture->match, INT64_MAX);
    run_end_stage(&run, &fixture->match.world);
    assert_int_equal(run.phase, RUN_OVER);
    assert_int_equal(run_count_cleared(&run), 0);
    fixture_close(fixture);
}

TEST(a_setting_holds_for_every_stage_and_has_its_own_best) {
    Run run = begin("stealth", "stones", "7");
    for (int stage = 1; stage <= 2; stage++)
        assert_contains(make_stage(&run, stage, (Patience){0}).text, "\nstones 7\n");
    assert_string_equal(run_score_key(&run, false).text, "run --stones 7");
    run.seed = 20270104;
    assert_string_equal(run_score_key(&run, true).text, "run 2027-01-04 --stones 7");
}

TEST(settings_that_cannot_be_won_are_found_out) {
    Run run = begin("defense", "gold", "0");
    assert_true(run_choose(&run, (Word){"lives"}, (Word){"1"}, &problems));
    StageMaker *maker = ARENA_NEW(&arena, StageMaker);
    *maker = (StageMaker){run, 1};
    assert_true(stage_maker_work(maker, (Patience){0}));
    assert_int_equal(maker->state, STAGE_IMPOSSIBLE);
    stage_maker_close(maker);
}

static const char *refusal_of(const char *game, const char *key, const char *value) {
    Run run;
    LevelSource source = {catalog_find_game(game), .overrides = {{key, value}}, 1};
    assert_false(run_begin(&run, &source, 1, &problems));
    return problems.list[0].message;
}

TEST(what_suits_no_run_is_refused_by_name) {
    assert_contains(refusal_of("snake", "goal", "3"), "snake has no runs");
    assert_contains(refusal_of("stealth", "size", "30x20"), "takes no 'size'");
    assert_contains(refusal_of("stealth", "guard", "dog 3,4"), "takes no 'guard'");
    assert_contains(refusal_of("stealth", "stones", "many"), "stones");
}

TEST(a_run_is_read_back_from_its_line) {
    Run run = begin("stealth", "stones", "7"), read;
    run.seed = INT64_MAX;
    run.is_daily = run.is_assisted = true;
    run.phase = RUN_BETWEEN;
    run.stage = 12;
    run.score = -5;
    run.kit.purse = 340;
    run.kit.amounts[run.game->run->belongings->setting] = 2;
    Text line = run_line_print(&run);
    assert_true(run_line_parse(&read, run.game, line.text, (Place){4, 1}, &problems));
    assert_string_equal(run_line_print(&read).text, line.text);
    assert_memory_equal(&read.kit, &run.kit, sizeof run.kit);
    assert_true(read.is_daily && read.is_assisted && read.phase == RUN_BETWEEN);
    assert_true(read.seed == run.seed && read.stage == 12 && read.score == -5);
    assert_string_equal(run_score_key(&read, false).text, "run --stones 7");
}

TEST(a_damaged_line_is_refused_with_its_place) {
    static const char *const lines[] = {"stage 0",      "stage",      "purse -1", "phase soon",
                                        "has health 0", "has gold 3", "set size", "cheat"};
    for (int index = 0; index < COUNT_OF(lines); index++) {
        Run run;
        problems = (Problems){0};
        assert_false(run_line_parse(&run, catalog_find_game("stealth"), lines[index], (Place){4, 1},
                                    &problems));
        assert_int_equal(problems.list[0].place.line, 4);
        assert_false(run_line_parse(&run, run.game, lines[index], (Place){0}, NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stage_depends_on_the_seed_and_not_on_how_its_making_was_interrupted),
        cmocka_unit_test(a_stage_is_won_with_the_least_kit),
        cmocka_unit_test(
            what_is_carried_and_bought_reaches_the_next_stage_and_changes_nothing_else),
        cmocka_unit_test(a_loss_ends_the_run),
        cmocka_unit_test(a_setting_holds_for_every_stage_and_has_its_own_best),
        cmocka_unit_test(settings_that_cannot_be_won_are_found_out),
        cmocka_unit_test(what_suits_no_run_is_refused_by_name),
        cmocka_unit_test(a_run_is_read_back_from_its_line),
        cmocka_unit_test(a_damaged_line_is_refused_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
