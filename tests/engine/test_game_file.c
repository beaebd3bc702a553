// The format of a game file: what it holds, and how one that is at fault is refused.
#include <limits.h>
#include <string.h>

#include "engine/saved_game.h"
#include "stealth/level/kind.h"

// It lacks two of its game's settings, as a file from before they existed would.
static const char sample[] = "gridwit game 1\n"
                             "name Round the block\n"
                             "seed 7\n"
                             "level yard\n"
                             "from maps/my yard.map\n"
                             "option goal 9\n"
                             "marks assisted took-back\n"
                             "at 5 +1\n"
                             "layers pt\n"
                             "agent 1\n"
                             "autopilot safe\n"
                             "mind 1 safe 00000000000000ff\n"
                             "\n"
                             "--- level\n"
                             "type snake\n"
                             "name Yard\n"
                             "length 3\n"
                             "goal 9\n"
                             "map\n"
                             "......\n"
                             ".@....\n"
                             "......\n"
                             "......\n"
                             "......\n"
                             "......\n"
                             "\n"
                             "--- history\n"
                             "0 person steers e2s3w2n\n"
                             "8 control autopilot\n"
                             "9 autopilot east\n"
                             "10 check 865c557f\n"
                             "11 end playing 3 7958374a\n";

// Valid until the next call.
static const char *changed(const char *text, const char *old, const char *new) {
    static char result[2][sizeof sample + 8000];
    char *into = result[text == result[0]];
    const char *found = strstr(text, old);
    assert_non_null(found);
    snprintf(into, sizeof result[0], "%.*s%s%s", (int)(found - text), text, new,
             found + strlen(old));
    return into;
}

static void assert_opens_as_the_sample(const char *text) {
    Reopened game;
    assert_string_equal(reopen(&game, text).text, "");
    const GameNotes *notes = &game.file.notes;
    assert_string_equal(notes->name, "Round the block");
    assert_string_equal(game.file.level.id, "yard");
    assert_string_equal(notes->origin.name, "maps/my yard.map");
    assert_int_equal(notes->origin.override_count, 1);
    assert_string_equal(notes->origin.overrides[0].key, "goal");
    assert_string_equal(notes->origin.overrides[0].value, "9");
    assert_true(notes->assisted && notes->took_back && !notes->unscored && notes->has_view);
    assert_int_equal(notes->layers, LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS));
    assert_int_equal(notes->agent, 1);
    assert_string_equal(game.match.autopilot->name, "safe");
    assert_int_equal(game.match.minds[0].random.state, 0xff);
    assert_int_equal(game.match.world.now->tick, 5);
    assert_int_equal(game.timeline.present, 5 + 3);
    assert_int_equal(timeline_last_tick(&game.timeline), 11);
    reopened_close(&game);
}

TEST(a_file_says_all_that_it_was_told) {
    assert_opens_as_the_sample(sample);
    Reopened game;
    reopen(&game, sample);
    char *again = saved_text(&game.match, &game.file.notes);
    assert_memory_equal(again, sample, (size_t)(strstr(sample, "\nmap\n") - sample));
    assert_string_equal(strstr(again, "--- history"), strstr(sample, "--- history"));
    free(again);
    reopened_close(&game);
}

static const char *with_line_ends(const char *before, const char *ending) {
    static char text[3 * sizeof sample];
    snprintf(text, sizeof text, "%s", before);
    for (const char *line = sample; *line; line = text_skip_line(line))
        text_append(text, sizeof text, "%.*s%s", (int)strcspn(line, "\n"), line, ending);
    return text;
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    static const char *const ways[][2] = {
        {"", "\r\n"},  {"", "\r"},     {"\xEF\xBB\xBF", "\r\n"},
        {"", " \t\n"}, {"\n\n", "\n"}, {"# It dies here.\n", "\n"},
    };
    for (int index = 0; index < COUNT_OF(ways); index++) {
        const char *text = with_line_ends(ways[index][0], ways[index][1]);
        assert_true(level_text_is_game_file(text));
        assert_opens_as_the_sample(text);
    }
    assert_opens_as_the_sample(
        changed(sample, "9 autopilot east", "# why?\n\n 9\tAutopilot  EAST"));
    assert_opens_as_the_sample(changed(sample, "seed 7",
                                       "seed\xC2\xA0"
                                       "7"));
}

TEST(a_fault_is_told_by_its_line) {
    static const char *const cases[][3] = {
        {"game 1", "game 2", "game:1:14: this is format 2, from a newer gridwit"},
        {"game 1", "scores 1", "game:1:1: a game file starts with `gridwit game 1`"},
        {"seed 7", "seed seven", "game:3:6: the seed must be a whole number"},
        {"seed 7\n", "", "game:13:1: a `seed` line must come before this"},
        {"agent 1", "seed 8", "game:10:1: seed is already set on line 3"},
        {"agent 1", "colour red", "game:10:1: no line above `--- level` starts with 'colour'"},
        {"agent 1", "agent 1 2", "game:10:9: '2' does not belong"},
        {"took-back", "cheated", "game:7:16: unknown mark 'cheated'"},
        {"layers pt", "layers px", "game:9:8: layers are any of"},
        {"at 5", "at 12", "game:8:4: the game ends before that, at tick 11"},
        {"agent 1", "run junk", "game:10:1: snake has no runs"},
        {"agent 1", "run", "game:10:1: the state of the run is missing"},
        {"agent 1", "forfeit 2 x", "game:10:9: snake has no second player"},
        {"agent 1", "forfeit 1 x", "game:10:9: only a bot can forfeit"},
        {"mind 1 safe 00000000000000ff", "forfeit 1", "game:12:9: the cause of the forfeit is"},
        {"mind 1", "mind 2", "game:12:6: snake has no second player"},
        {"agent 1", "mind 1 bfs 0000000000000001", "game:12:6: this seat has a mind on line 10"},
        {"00ff", "00ff since 12 0000000000000001", "game:12:6: the game ends before that"},
        {"00ff", "ff", "game:12:13: the dice must be 16 hexadecimal digits"},
        {"the block",
         "the bl\xF6"
         "ck",
         "game:2:6: this is not UTF-8"},
        {"length 3", "length 0", "game:17:8: length must be"},
        {"length 3", "wings 2", "game:17:1: snake has no setting 'wings'"},
        {".@....", ".@..?.", "game:21:5: unknown tile '?'"},
        {"e2s3w2n", "e2s3x", "game:28:17: steps are the letters"},
        {"e2s3w2n", "e2s3", "game:28:17: steps are the letters"},
        {"e2s3w2n", "e99999999999999999999999s", "game:28:17: tick 9223372036854775807 is too far"},
        {"9 autopilot", "7 autopilot", "game:30:1: tick 7 cannot follow tick 8"},
        {"9 autopilot", "9 wizard", "game:30:3: after a tick comes person"},
        {"9 autopilot", "9 opponent", "game:30:3: snake has no second player"},
        {"autopilot east", "autopilot jump", "game:30:13: 'jump' is not a command"},
        {"11 end", "10011 end", "game:32:1: tick 10011 is too far on"},
        {"11 end", "99999999999 end", "game:32:1: a tick must be a whole number from 0 to"},
        {"11 end", "500 end", "the game is over at tick"},
        {"end playing", "end won", "game:32:14: at tick 11 this should say `playing 3`"},
        {"playing 3", "playing 999", "at tick 11 this should say `playing 3`"},
        {"e2s3w2n", "e2s2w2n", "game:31:10: the state check fails at tick 10; the game last"},
        {"seed 7", "seed 8", "game:31:10: the state check fails at tick 10"},
        {"11 end", "10 person south\n11 end",
         "tick 11; the game last agreed with the file at tick 10"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        Reopened game;
        assert_contains(reopen(&game, changed(sample, cases[index][0], cases[index][1])).text,
                        cases[index][2]);
    }
}

TEST(a_file_cut_off_anywhere_is_refused) {
    char text[2 * sizeof sample];
    Reopened game;
    for (int length = 0; length < (int)strlen(sample) - 1; length++) {
        snprintf(text, sizeof text, "%.*s", length, sample);
        assert_contains(reopen(&game, text).text, "game:");
    }
    snprintf(text, sizeof text, "%.*s", (int)(strstr(sample, "11 end") - sample), sample);
    assert_contains(reopen(&game, text).text, "game:31:10: the file is cut off here");
    snprintf(text, sizeof text, "%s%s", sample, sample);
    assert_contains(reopen(&game, text).text, "game:33:1: nothing may follow");
}

TEST(a_damaged_file_is_refused_or_else_holds_a_sound_game) {
    Random random = random_seeded(1, 0);
    int refused = 0;
    for (int trial = 0; trial < 3000; trial++) {
        char text[sizeof sample];
        memcpy(text, sample, sizeof text);
        int at = random_below(&random, sizeof text - 1);
        text[at] = (char)random_between(&random, 1, UCHAR_MAX);
        Reopened game;
        Text error = reopen(&game, text);
        refused += error.text[0] != '\0';
        assert_null(strpbrk(error.text, "\033\n\r"));
        if (error.text[0])
            continue;
        timeline_seek(&game.timeline, INT64_MAX);
        assert_null(game.file.level.game->audit(&game.match.world));
        assert_int_equal(game.match.world.now->score, 3);
        reopened_close(&game);
    }
    assert_in_range(refused, 2000, 3000);
}

TEST(no_text_of_a_users_can_add_a_line_or_reach_the_terminal) {
    Reopened game, again;
    assert_string_equal(reopen(&game, changed(sample, "the block", "\033[2J")).text, "");
    assert_string_equal(game.file.notes.name, "Round ?[2J");
    GameNotes notes = {"a\nseed 9", .origin.name = "b\r--- level"};
    char *text = saved_text(&game.match, &notes);
    assert_string_equal(reopen(&again, text).text, "");
    assert_string_equal(again.file.notes.name, "a?seed 9");
    assert_string_equal(again.file.notes.origin.name, "b?--- level");
    free(text);
    reopened_close(&again);
    reopened_close(&game);
}

TEST(a_brain_that_is_gone_or_is_a_program_gives_way_to_the_default) {
    Reopened game;
    const char *text = changed(sample, "autopilot safe", "autopilot exec:touch started");
    assert_string_equal(reopen(&game, changed(text, "1 safe", "1 exec:true")).text, "");
    assert_string_equal(game.match.autopilot->name, "planner");
    reopened_close(&game);
}

static char *save_fresh(const char *game, const char *level) {
    Fixture *fixture = fixture_open(game, level, NULL, 1);
    Timeline timeline;
    timeline_open(&timeline, &fixture->match.world);
    fixture->match.timeline = &timeline;
    char *text = saved_text(&fixture->match, &(GameNotes){0});
    timeline_close(&timeline);
    fixture_close(fixture);
    return text;
}

TEST(defaults_and_the_kinds_that_a_level_builds_on_are_spelt_out) {
    char *text = save_fresh("stealth", "type stealth\nkind lout\n  like dog\nend\nguard lout 5,0\n"
                                       "map\n@$E.....\n");
    assert_contains(text, "\nstones 3\ndifficulty normal\n");
    assert_contains(strstr(text, "\nkind dog\n"), "\nkind lout\n  like dog\nend\n");
    assert_null(strstr(text, "kind archer"));
    free(text);
    text = save_fresh("defense", "random");
    assert_contains(text, "\nwave ");
    assert_contains(text, "\ntowers ");
    free(text);
    text = save_fresh("lab", "type lab\nmap\n#..\n...\n");
    assert_contains(text, "\nstart 1,0\ngoal 0,1\n");
    free(text);
    text = save_fresh("tictactoe", "type tictactoe\nmap\nX..\n...\n...\n");
    assert_contains(text, "\nk 3\nside o\n");
    free(text);
}

TEST(a_level_with_all_the_kinds_that_it_may_have_still_has_room_for_the_shipped_ones) {
    char level[4000] = "type stealth\n";
    for (int kind = 0; kind < MAX_KINDS; kind++)
        text_append(level, sizeof level, "kind k%d\n  like %s\nend\n", kind,
                    kind % 2 ? "dog" : "captain");
    text_append(level, sizeof level, "guard k63 5,0\nmap\n@$E.....\n");
    char *text = save_fresh("stealth", level);
    Reopened game;
    assert_string_equal(reopen(&game, text).text, "");
    reopened_close(&game);
    free(text);
}

TEST(a_whole_game_of_snake_on_30x30_is_under_200_kb) {
    Fixture *fixture = fixture_open("snake", "type snake\nsize 30x30\n", "cycle", 1);
    Timeline timeline;
    timeline_open(&timeline, &fixture->match.world);
    fixture->match.timeline = &timeline;
    match_run(&fixture->match, INT64_MAX);
    assert_int_equal(fixture->match.world.now->score, 900);
    char *text = saved_text(&fixture->match, &(GameNotes){0});
    assert_in_range(strlen(text), 1, 200000);
    Reopened game;
    assert_string_equal(reopen(&game, text).text, "");
    assert_int_equal(game.match.world.now->outcome, OUTCOME_WON);
    reopened_close(&game);
    free(text);
    timeline_close(&timeline);
    fixture_close(fixture);
}

TEST(a_header_must_fit_the_game_below_it) {
    static const char *const cases[][3] = {
        {"stealth", "run junk\nat", "a word of the run"},
        {"duel", "forfeit 2 gave up\nat", "only a bot can forfeit"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++) {
        char *text = save_fresh(cases[index][0], NULL);
        Reopened game;
        Text lines = text_of("\n%s", cases[index][1]);
        assert_contains(reopen(&game, changed(text, "\nat", lines.text)).text, cases[index][2]);
        free(text);
    }
    Reopened game;
    const char *forfeited = changed(sample, "mind 1 safe 00000000000000ff", "forfeit 1 was slow");
    assert_contains(reopen(&game, changed(forfeited, "end playing", "end lost")).text,
                    "nobody can forfeit a game that was played out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_says_all_that_it_was_told),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_fault_is_told_by_its_line),
        cmocka_unit_test(a_file_cut_off_anywhere_is_refused),
        cmocka_unit_test(a_damaged_file_is_refused_or_else_holds_a_sound_game),
        cmocka_unit_test(no_text_of_a_users_can_add_a_line_or_reach_the_terminal),
        cmocka_unit_test(a_brain_that_is_gone_or_is_a_program_gives_way_to_the_default),
        cmocka_unit_test(defaults_and_the_kinds_that_a_level_builds_on_are_spelt_out),
        cmocka_unit_test(
            a_level_with_all_the_kinds_that_it_may_have_still_has_room_for_the_shipped_ones),
        cmocka_unit_test(a_whole_game_of_snake_on_30x30_is_under_200_kb),
        cmocka_unit_test(a_header_must_fit_the_game_below_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
