#include <string.h>

#include "engine/catalog.h"
#include "engine/level_source.h"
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
        {"type chess\n", "test.map:1:6: unknown type 'chess'; use one of: snake, lemmings,"},
        {"type snake\n  lives 3\n" MAP, "test.map:2:3: snake has no setting 'lives'; use one of:"},
        {"type snake\nlength three\n" MAP, "test.map:2:8: length must be a whole number from 1"},
        {"type snake\nlength 2 # short\n" MAP, "comments go on lines of their own"},
        {"type snake\nlength 2\nlength 3\n" MAP, "test.map:3:1: length is already set on line 2"},
        {"type snake\nwidth 7\n" MAP, "test.map:2:7: the map is 6x4; make the width agree"},
        {"type snake\nsize 3x9\n", "test.map:2:6: size must be WxH from 4x4 to 256x256"},
        {"type snake\nname caf\xE9\n" MAP, "test.map:2:6: the name is not UTF-8"},
        {"type snake\n######\n#@...#\n", "no map; put a line with `map` above the rows"},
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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(each_fault_is_named_at_its_place),
        cmocka_unit_test(all_faults_are_reported_in_the_order_of_the_file),
        cmocka_unit_test(a_list_line_splits_at_spaces_and_commas_but_keeps_points_whole),
        cmocka_unit_test(options_outrank_the_file_and_size_replaces_only_the_default_level),
        cmocka_unit_test(every_game_makes_empty_and_random_boards_of_any_size_that_it_allows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
