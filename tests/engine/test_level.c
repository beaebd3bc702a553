#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/level/level_writer.h"
#include "support/harness.h"

#define MAP "map\n######\n#@...#\n#....#\n######\n"

static const SettingValue *value_of(const Level *level, const char *key) {
    const Setting *setting = level->game->settings;
    while (strcmp(setting->key, key) != 0)
        setting++;
    return &level->values[setting - level->game->settings];
}

TEST(a_file_as_people_save_it_reads_like_a_clean_one) {
    static const char *const forms[] = {
        "type snake\nname Two Words\nlength 2\n" MAP,
        "\xEF\xBB\xBFtype snake\r\nname Two Words\r\nlength "
        "2\r\nmap\r\n######\r\n#@...#\r\n#....#\r\n######\r\n",
        "\xEF\xBB\xBF\xEF\xBB\xBFtype snake\nname Two Words\nlength 2\n" MAP,
        "type snake\rname Two Words\rlength 2\rmap\r######\r#@...#\r#....#\r######\r",
        "\n# note\n\nLENGTH: 2\nName = Two "
        "Words\nTYPE\tSnake\nMap:\n\n######\n#@...#\n#....#\n######\n\n \n",
        "  type snake \n\tname Two Words\t\nlength=+2\nmap \n  ###### \n  #@   #\n  # .. #\t\n  "
        "######",
        "type\xC2\xA0snake\nname Two\xC2\xA0Words\xC2\xA0\nlength 02\nwidth 6\nheight 4\nsize "
        "6x4\n" MAP,
    };
    for (int index = 0; index < COUNT_OF(forms); index++) {
        Level level;
        Problems problems;
        assert_true(level_load(&level, &(LevelSource){NULL, "f", forms[index]}, 1, &problems));
        assert_string_equal(level.game->name, "snake");
        assert_string_equal(level.name, "Two Words");
        assert_int_equal(level.size.width, 6);
        assert_string_equal(level.tiles, "#######@...##....#######");
        assert_int_equal(value_of(&level, "length")->number, 2);
        level_free(&level);
    }
}

TEST(each_fault_is_named_at_its_place) {
    static const char *const cases[][2] = {
        {"", "test.map:1:1: no type line"},
        {"type chess\n", "test.map:1:6: unknown type 'chess'; use one of: snake, duel,"},
        {"type snake\n  lives 3\n" MAP, "test.map:2:3: snake has no setting 'lives'; use one of:"},
        {"type snake\nlength three\n" MAP, "test.map:2:8: length must be a whole number from 1"},
        {"type snake\nlength 2 # short\n" MAP, "comments go on lines of their own"},
        {"type snake\nlength 2\nlength 3\n" MAP, "test.map:3:1: length is already set on line 2"},
        {"type snake\nwidth 7\n" MAP, "test.map:2:7: the map is 6x4; make the width agree"},
        {"type snake\nsize 3x9\n", "test.map:2:6: size must be WxH from 4x4 to 256x256"},
        {"type snake\nname caf\xE9\n" MAP, "test.map:2:6: the name is not UTF-8"},
        {"type snake\n######\n#@...#\n", "test.map:2:1: rows of tiles, but no `map` line"},
        {"type snake\nsize 6x4\n######\n#@...#\n#.##.#\n######\n",
         "test.map:3:1: rows of tiles, but no `map` line"},
        {"type snake\n####\n#  #\n####\nsize 6x4\n",
         "test.map:2:1: rows of tiles, but no `map` line"},
        {"type snake\n", "no map; put a line with `map` above the rows"},
        {"type lemmings\nmap\n  S\n       E\n##########\n",
         "test.map:3:4: this row has 3 tiles but the map is 10 wide; write floor as '.', since "
         "editors strip the spaces"},
        {"type lab\nmap\n ##\n##\n ##\n##\n", "test.map:3:1: warning: the rows' uneven indents"},
        {"type snake\nmap\n#####\n#@...#\n#....#\n######\n", "test.map:3:6: this row has 5 tiles"},
        {"type snake\nmap\n######\n#@...#\n\n#....#\n######\n",
         "test.map:5:1: a blank line inside"},
        {"type snake\nmap\n######\n #@é..#\n#....#\n######\n", "test.map:4:4: unknown tile 'é'"},
        {"type snake\nmap\n######\n#@\t..#\n#....#\n######\n", "test.map:4:3: a tab in the map"},
        {"type snake\nmap\n", "test.map:2:1: the map is 0x0; it must be from 4x4"},
        {"type snake\n\033[2J 1\n" MAP, "no setting '?[2J'"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        assert_contains(level_messages(cases[index][0]), cases[index][1]);
}

TEST(all_faults_are_reported_in_the_order_of_the_file) {
    const char *messages =
        level_messages("type snake\nspeed 1\nlength 0\nmap\n....\n.?..\n....\n...\n");
    static const char *const places[] = {":2:1: ", ":3:8: ", ":4:1: ", ":6:2: ", ":8:4: "};
    for (int index = 0; index < COUNT_OF(places); index++) {
        assert_contains(messages, places[index]);
        messages = strstr(messages, places[index]);
    }
}

TEST(a_list_line_splits_at_spaces_and_commas_but_keeps_points_whole) {
    Setting setting = {"guard", SETTING_LIST, .most = 1};
    SettingValue value = {0};
    Arena arena = {0};
    Problems problems = {0};
    setting_read(&setting, (Word){"dog a,b, 3, 4, 5 ,6  east", {2, 7}}, &value, &arena, &problems);
    static const char *const words[] = {"dog", "a", "b", "3,4", "5,6", "east"};
    assert_int_equal(value.lines[0].count, COUNT_OF(words));
    for (int index = 0; index < COUNT_OF(words); index++)
        assert_string_equal(value.lines[0].words[index].text, words[index]);
    assert_int_equal(value.lines[0].words[5].place.column, 28);
    setting_read(&setting, (Word){"rat c", {3, 7}}, &value, &arena, &problems);
    assert_contains(problems.list[0].message, "the limit is 1");
    arena_free(&arena);
}

TEST(options_outrank_the_file_and_size_replaces_only_the_default_level) {
    const Game *snake = catalog_find_game("snake");
    Level level;
    Problems problems;
    LevelSource source = {snake, "f", "type snake\nlength 2\n" MAP, {{"length", "4"}}, 1};
    assert_true(level_load(&level, &source, 1, &problems));
    assert_int_equal(value_of(&level, "length")->number, 4);
    level_free(&level);

    source.overrides[0] = (Override){"size", "9x5"};
    assert_false(level_load(&level, &source, 1, &problems));
    assert_contains(problems.list[0].message, "has a map");
    source.name = source.text = NULL;
    assert_true(level_load(&level, &source, 1, &problems));
    assert_string_equal(level.id, "9x5");
    assert_int_equal(level_count(&level, '#'), 0);
    level_free(&level);
}

static void expect_playable(LevelSource source, uint64_t seed) {
    Level level;
    Problems problems;
    if (!level_load(&level, &source, seed, &problems)) {
        // A generator may need more room than the rules do, if it says how much.
        assert_true(level_source_is_random(&source));
        assert_contains(problems.list[0].message, "at least");
        return;
    }
    World world;
    world_open(&world, &level, seed);
    world_step(&world);
    assert_null(level.game->audit(&world));
    world_close(&world);
    level_free(&level);
}

TEST(every_game_makes_empty_and_random_boards_of_any_size_that_it_allows) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        Size least = shelf->game->least_size, most = shelf->game->most_size;
        const Size sizes[] = {
            least, {least.width, most.height}, {most.width, least.height}, {19, 17}};
        for (int index = 0; index < COUNT_OF(sizes); index++) {
            char size[32];
            snprintf(size, sizeof size, "%dx%d", sizes[index].width, sizes[index].height);
            expect_playable((LevelSource){shelf->game, NULL, NULL, {{"size", size}}, 1}, 1);
            expect_playable((LevelSource){shelf->game, "random", NULL, {{"size", size}}, 1}, 1);
        }
    }
}

static void load(Level *level, const char *game, const char *text) {
    Problems problems;
    if (!level_load(level, &(LevelSource){catalog_find_game(game), "f", text}, 1, &problems))
        fail_msg("%s: %s", text, problems.list[0].message);
}

static void expect_rows(const char *game, const char *text, const char *rows) {
    Level level;
    load(&level, game, text);
    char found[200] = "";
    for (int y = 0; y < level.size.height; y++)
        text_append(found, sizeof found, "%s%.*s", y ? "|" : "", level.size.width,
                    &level.tiles[tile_of(level.size, (Point){0, y})]);
    assert_string_equal(found, rows);
    level_free(&level);
}

// Each drawing is tried with every margin, and with a stray space after each of its rows.
TEST(rows_of_one_width_are_read_as_typed) {
    static const char *const cases[][2] = {
        {"     |     |#S E#|##~##|", ".....|.....|#S.E#|##~##"},
        {"  S  | E   |#####|     |", "..S..|.E...|#####|....."},
        {" S..#|#..E | #..#|#..# |", ".S..#|#..E.|.#..#|#..#."},
        {"S   #|     |#   E|", "S...#|.....|#...E"},
    };
    for (int index = 0; index < COUNT_OF(cases); index++)
        for (int margins = 0; margins < 9; margins++)
            for (int stray = -1; stray < 4; stray++) {
                char text[200] = "map\n";
                const char *row = cases[index][0];
                for (int y = 0; *row; y++, row += 6)
                    text_append(text, sizeof text, "%*s%.5s%*s\n", margins / 3, "", row,
                                margins % 3 + (y == stray), "");
                expect_rows("lab", text, cases[index][1]);
            }
}

TEST(stray_spaces_round_rows_change_nothing) {
    expect_rows("lab", "map\n     \n #S E#\n#####\n", ".....|#S.E#|#####");
    expect_rows("lab", "map\n  S  \n #####\n E   \n", "..S..|#####|.E...");
    expect_rows("lab", "map\n ###\n#.# \n###\n", "###|#.#|###");
    expect_rows("lab", "map\n\t###\n#.# \n", "###|#.#");
    expect_rows("lab", "map\n \n\n  ###\n  #.#\n  \n", "###|#.#");
}

TEST(a_tab_outside_the_rows_loses_no_row_of_spaces) {
    expect_rows("lab", "map\n\t   \n\t S \n\t###\n", "...|.S.|###");
    expect_rows("lab", "map\n   \t\n S \n###\n", "...|.S.|###");
    expect_rows("lab", "map\n\tS  \n\t # \t\n\t  G\n", "S..|.#.|..G");
    assert_contains(level_messages("type lab\nmap\n\t   \n S \n###\n"),
                    "test.map:3:1: warning: this line of spaces is skipped");
}

TEST(comments_that_are_spelt_with_tile_letters_stay_comments) {
    expect_rows("lab", "# GO WEST\n# TO E\nsize 2x1\n", "..");
    expect_rows("lab", "size 2x1\n# ...\n# ...\n", "..");
    assert_contains(level_messages("type lab\nsize 3x3\n###\n# S\n# G\n"), "no `map` line");
}

TEST(a_file_of_a_named_game_may_be_a_bare_grid) {
    expect_rows("lab", "####\n#S #\n####\n", "####|#S.#|####");
    expect_rows("lab", "# My maze\n\n    \n S  \n####\n", "....|.S..|####");
    expect_rows("snake", "####\r\n#@.#\r\n#..#\r\n####", "####|#@.#|#..#|####");
    expect_rows("tictactoe", "XO.\n...\n...\n", "XO.|...|...");
    expect_rows("lab", "height 1\nmap\n.T.\n", ".T.");
    expect_rows("lab", "#########\n# Notes #\n#########\nsize 2x1\n# TODO\n", "..");
    assert_contains(level_messages("####\n#S.#\n"), "open it with `gridwit GAME FILE`");
}

TEST(an_unknown_tile_is_reported_once) {
    assert_string_equal(
        level_messages("type lab\nmap\n.x.é\nxxéx\n"),
        "test.map:3:2: unknown tile 'x', here and 3 more times; use one of: . #@OT S GE W ~\n"
        "test.map:3:4: unknown tile 'é', here and 1 more time; use one of: . #@OT S GE W ~\n");
}

static void expect_written(Level *level, bool needs_type, const char *expected) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    level_write(level, needs_type, out);
    fclose(out);
    assert_string_equal(text, expected);
    free(text);
}

TEST(every_level_is_written_back_as_it_was_or_as_it_was_made) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        Level level, again;
        for (int index = 0; index < shelf->level_count; index++) {
            load(&level, shelf->game->name, shelf->levels[index].text);
            if (level.row_places)
                expect_written(&level, true, shelf->levels[index].text);
            level_free(&level);
        }
        Problems problems;
        assert_true(level_load(&level, &(LevelSource){shelf->game, "random"}, 1, &problems));
        char text[8000] = "";
        FILE *out = fmemopen(text, sizeof text, "w");
        level_write(&level, false, out);
        fclose(out);
        load(&again, shelf->game->name, text);
        assert_string_equal(again.tiles, level.tiles);
        for (int index = 0; shelf->game->settings[index].key; index++) {
            assert_int_equal(again.values[index].number, level.values[index].number);
            assert_int_equal(again.values[index].line_count, level.values[index].line_count);
        }
        level_free(&again);
        level_free(&level);
    }
}

#define MARK "\xEF\xBB\xBF"
#define SPACE "\xC2\xA0"

TEST(a_rewrite_keeps_every_byte_that_was_not_changed) {
    Level level;
    load(&level, "snake",
         MARK "LENGTH =" SPACE "2 \r\n# note\r\nname A\r\n\r\nMap:\r\n  #### \r\n"
              "  #@" SPACE "#\r\n  #  #\r\n  ####");
    level.values[value_of(&level, "length") - level.values].number = 1;
    level_put(&level, (Point){3, 1}, '.');
    level_put(&level, (Point){2, 2}, '#');
    strcpy(level.hint, "Go");
    expect_written(&level, true,
                   MARK "LENGTH =" SPACE "1 \r\n# note\r\nname A\r\n\r\ntype snake\r\nhint Go\r\n"
                        "Map:\r\n  #### \r\n  #@" SPACE ".\r\n  # ##\r\n  ####");
    level_free(&level);
}

TEST(a_rewrite_follows_a_new_size_and_changed_lists) {
    Level level;
    load(&level, "lab", "width 2\nweight 2\nmap\n..\n.#\n\n");
    level_blank(&level, (Size){3, 1}, '~');
    level.values[value_of(&level, "weight") - level.values].given = false;
    expect_written(&level, false, "width 3\nmap\n~~~\n\n");
    level_free(&level);

    load(&level, "defense",
         "wave  fast,5\n# boss\nwave fast 6\nwave fast 7\nmap\nS...E\n.....\n.....\n.....\n");
    SettingValue *waves = &level.values[value_of(&level, "wave") - level.values];
    waves->lines[1] = waves->lines[--waves->line_count];
    expect_written(&level, false,
                   "wave  fast,5\n# boss\nwave fast 7\nmap\nS...E\n.....\n.....\n.....\n");
    level_free(&level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(each_fault_is_named_at_its_place),
        cmocka_unit_test(all_faults_are_reported_in_the_order_of_the_file),
        cmocka_unit_test(a_list_line_splits_at_spaces_and_commas_but_keeps_points_whole),
        cmocka_unit_test(options_outrank_the_file_and_size_replaces_only_the_default_level),
        cmocka_unit_test(every_game_makes_empty_and_random_boards_of_any_size_that_it_allows),
        cmocka_unit_test(rows_of_one_width_are_read_as_typed),
        cmocka_unit_test(stray_spaces_round_rows_change_nothing),
        cmocka_unit_test(a_tab_outside_the_rows_loses_no_row_of_spaces),
        cmocka_unit_test(comments_that_are_spelt_with_tile_letters_stay_comments),
        cmocka_unit_test(a_file_of_a_named_game_may_be_a_bare_grid),
        cmocka_unit_test(an_unknown_tile_is_reported_once),
        cmocka_unit_test(every_level_is_written_back_as_it_was_or_as_it_was_made),
        cmocka_unit_test(a_rewrite_keeps_every_byte_that_was_not_changed),
        cmocka_unit_test(a_rewrite_follows_a_new_size_and_changed_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
