#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/files.h"
#include "support/harness.h"

TEST(arenas_filled_alike_copy_save_and_compare) {
    Arena a = {0}, b = {0};
    int *first = ARENA_ARRAY(&a, int, 3), *other_first = ARENA_ARRAY(&b, int, 3);
    char *second = ARENA_ARRAY(&a, char, 5), *other_second = ARENA_ARRAY(&b, char, 5);
    first[2] = 7;
    second[4] = 'x';
    assert_false(arena_equal(&a, &b));
    arena_copy(&b, &a);
    assert_int_equal(other_first[2], 7);
    assert_int_equal(other_second[4], 'x');

    unsigned char buffer[3 * sizeof(int) + 5];
    assert_int_equal(a.bytes, sizeof buffer);
    arena_save(&a, buffer);
    first[2] = 8;
    assert_false(arena_equal(&a, &b));
    arena_restore(&a, buffer);
    assert_true(arena_equal(&a, &b));
    arena_free(&a);
    arena_free(&b);
}

TEST(a_growing_array_keeps_its_items_in_linear_memory) {
    Arena arena = {0};
    int *items = NULL;
    for (int count = 0; count < 1000; count++) {
        items = arena_grow(&arena, items, count, sizeof *items);
        items[count] = count;
    }
    for (int index = 0; index < 1000; index++)
        assert_int_equal(items[index], index);
    assert_true(arena.bytes < sizeof *items * 4 * 1000);
    arena_free(&arena);
}

TEST(dice_match_splitmix64_and_are_even) {
    assert_true(random_next(&(Random){0}) == 0xE220A8397B1DCDAFU);
    Random random = random_seeded(1, 0);
    int counts[6] = {0};
    for (int roll = 0; roll < 60000; roll++)
        counts[random_below(&random, 6)]++;
    for (int face = 0; face < 6; face++)
        assert_in_range(counts[face], 9600, 10400);
    assert_true(random_seeded(1, 0).state != random_seeded(1, 1).state);
}

static bool stop_at_third_look(void *looks) {
    return ++*(int *)looks < 3;
}

TEST(a_budget_allows_exactly_its_limit_and_stays_cancelled) {
    Budget budget = {0};
    budget_begin(&budget, 1000, 64);
    int allowed = 0;
    while (budget_spend(&budget, 1))
        allowed++;
    assert_int_equal(allowed, 1000);
    assert_false(budget.cancelled);

    int looks = 0;
    budget = (Budget){stop_at_third_look, &looks};
    budget_begin(&budget, BUDGET_UNLIMITED, 10);
    while (budget_spend(&budget, 1)) {
    }
    assert_int_equal(budget.spent, 21);
    budget_begin(&budget, BUDGET_UNLIMITED, 10);
    assert_false(budget_spend(&budget, 1));
    assert_int_equal(looks, 3);
}

TEST(numbers_points_and_sizes_are_read_whole_or_not_at_all) {
    int64_t number;
    Point point;
    Size size;
    assert_true(text_to_number("010", &number) && number == 10);
    assert_true(text_to_point("3 , -4", &point) && point.x == 3 && point.y == -4);
    assert_true(text_to_size("30 × 20", &size) && size.width == 30 && size.height == 20);
    static const char *const bad[] = {"",
                                      "x",
                                      "1.5",
                                      "3,",
                                      ",3",
                                      "1,2,3",
                                      "99999999999999999999",
                                      "4294967297,1",
                                      "4294967297x1",
                                      "3x"};
    for (int index = 0; index < COUNT_OF(bad); index++) {
        assert_false(text_to_number(bad[index], &number));
        assert_false(text_to_point(bad[index], &point));
        assert_false(text_to_size(bad[index], &size));
    }
}

TEST(printable_text_has_no_controls_and_is_cut_at_a_character) {
    char safe[32];
    assert_string_equal(text_printable(safe, sizeof safe, "a\033[2J\tb\x7f\xc2\x9b\xff"),
                        "a?[2J b???");
    assert_string_equal(text_printable(safe, 6, "迷路"), "迷");
    assert_int_equal(text_width("迷路 e\xcc\x81"), 6);
}

TEST(json_escapes_whatever_a_name_holds) {
    char text[200];
    FILE *out = fmemopen(text, sizeof text, "w");
    Json json = json_begin_line(out);
    json_text(&json, "name", "\"\\é😀\033");
    json_begin_array(&json, "list");
    json_point(&json, NULL, (Point){1, 2});
    json_text(&json, NULL, NULL);
    json_point(&json, NULL, (Point){0, -120});
    json_integer(&json, NULL, INT64_MIN);
    json_letters(&json, NULL, "#.#.", 3);
    json_end_array(&json);
    json_end_line(&json);
    fclose(out);
    assert_string_equal(text,
                        "{\"name\":\"\\\"\\\\\\u00e9\\ud83d\\ude00\\ufffd\",\"list\":[[1,2],null,"
                        "[0,-120],-9223372036854775808,\"#.#\"]}\n");
}

static void write_text(FILE *out, const void *text) {
    fputs(text, out);
}

TEST(a_replaced_file_keeps_its_link_and_mode) {
    char path[300], link[310];
    snprintf(path, sizeof path, "%s", scratch_file("kept", "old"));
    snprintf(link, sizeof link, "%s.link", path);
    assert_int_equal(chmod(path, 0600) | symlink(path, link), 0);
    const char *output;
    assert_int_equal(files_write(link, write_text, "new"), 0);
    run_shell(&output, "cat %s; ls %s", path, scratch_folder());
    assert_string_equal(output, "newkept\nkept.link\n");
    struct stat status;
    assert_true(stat(path, &status) == 0 && (status.st_mode & 0777) == 0600);
    assert_int_equal(files_write(scratch_folder(), write_text, "new"), EISDIR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arenas_filled_alike_copy_save_and_compare),
        cmocka_unit_test(a_growing_array_keeps_its_items_in_linear_memory),
        cmocka_unit_test(dice_match_splitmix64_and_are_even),
        cmocka_unit_test(a_budget_allows_exactly_its_limit_and_stays_cancelled),
        cmocka_unit_test(numbers_points_and_sizes_are_read_whole_or_not_at_all),
        cmocka_unit_test(printable_text_has_no_controls_and_is_cut_at_a_character),
        cmocka_unit_test(json_escapes_whatever_a_name_holds),
        cmocka_unit_test(a_replaced_file_keeps_its_link_and_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
