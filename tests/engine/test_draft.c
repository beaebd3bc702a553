// A draft keeps all that was not edited, whatever is done to it.
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/brush.h"
#include "support/harness.h"

static Draft draft;

#define TEXT                                                                                       \
    "# mine\r\nTYPE: snake\r\n\r\nlength = 2\r\nmap\r\n  ####\r\n  #@ #\r\n  #..#\r\n  ####"

TEST(an_edit_changes_only_what_it_touches) {
    Brush brushes[MOST_BRUSHES];
    assert_true(draft_open(&draft, NULL, "a.map", TEXT));
    brushes_list(&draft.level, brushes);
    assert_true(brush_paint(&brushes[0], &draft, SHAPE_POINT, (Point){2, 2}, (Point){2, 2}));
    draft.is_amending = false;
    assert_true(draft_set_line(&draft, 0, "goal 3"));
    assert_string_equal(draft.source.text,
                        "# mine\r\nTYPE: snake\r\n\r\nlength = 2\r\ngoal 3\r\nmap\r\n"
                        "  ####\r\n  #@ #\r\n  #.##\r\n  ####");
    assert_true(draft_travel(&draft, -1) && draft_travel(&draft, -1));
    assert_string_equal(draft.source.text, TEXT);
    assert_false(draft_travel(&draft, -1));
    draft_close(&draft);
}

TEST(an_error_stays_in_the_draft_and_is_found_on_its_tile) {
    assert_true(draft_open(&draft, NULL, "a.map", "type snake\nmap\n@...\n....\n..@.\n....\n"));
    Point at;
    assert_int_equal(draft.problems.errors, 1);
    assert_true(draft_tile_of(&draft, &draft.problems.list[0], &at));
    assert_true(point_equal(at, (Point){2, 2}));
    assert_false(draft_set_line(&draft, 1, "type nothing"));
    assert_int_equal(draft.problems.errors, 1);
    assert_true(brush_paint(NULL, &draft, SHAPE_POINT, at, at));
    assert_int_equal(draft.problems.errors, 0);
    draft_close(&draft);
}

#define HOUSE "map\n@.a.$\n....E\n"

TEST(erasing_takes_a_place_from_a_round_or_its_walker_from_the_level) {
    assert_true(draft_open(&draft, NULL, "a.map", "type stealth\nguard dog a 1,1 3,1\n" HOUSE));
    assert_false(brush_lift(&draft, (Point){0, 1}));
    assert_true(brush_lift(&draft, (Point){1, 1}));
    assert_string_equal(draft.source.text, "type stealth\nguard dog a 3,1\n" HOUSE);
    assert_true(brush_lift(&draft, (Point){2, 0}));
    assert_string_equal(draft.source.text, "type stealth\n" HOUSE);
    draft_close(&draft);
}

TEST(a_moving_ai_map_is_painted_in_its_own_letters) {
    Brush brushes[MOST_BRUSHES];
    assert_true(draft_open(&draft, NULL, "a.map", "type octile\nheight 1\nwidth 3\nmap\n...\n"));
    brushes_list(&draft.level, brushes);
    assert_true(brush_paint(&brushes[0], &draft, SHAPE_POINT, (Point){2, 0}, (Point){2, 0}));
    assert_contains(draft.source.text, "map\n..@\n");
    draft_close(&draft);
}

static void edit_at_random(Random *random) {
    Brush brushes[MOST_BRUSHES];
    int count = brushes_list(&draft.level, brushes);
    Size size = draft.level.size;
    const Brush *brush = &brushes[random_below(random, count)];
    Point from = point_of(size, random_below(random, size_area(size)));
    Point to = point_of(size, random_below(random, size_area(size)));
    Shape shape = (Shape)random_below(random, SHAPE_COUNT);
    if (random_percent(random, 10)) {
        assert_true(draft_resize(
            &draft, (Size){min_int(size.width + 1, 20), min_int(size.height + 1, 20)}));
    } else if (brush->setting) {
        assert_true(brush_place(brush, &draft, to, &(int){0}));
    } else {
        assert_true(brush_paint(brush, &draft, shape, from, to));
        assert_int_equal(level_tile(&draft.level, to), brush->tile->symbols[0]);
    }
}

TEST(any_edits_of_any_level_can_be_undone_to_the_byte) {
    Random random = random_seeded(1, 0);
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        for (const ShippedLevel *level = shelf->levels; level < shelf->levels + shelf->level_count;
             level++) {
            assert_true(draft_open(&draft, NULL, "a.map", level->text));
            for (int edit = 0; edit < 20; edit++) {
                draft.is_amending = false;
                edit_at_random(&random);
            }
            while (draft_travel(&draft, -1)) {
            }
            assert_string_equal(draft.source.text, level->text);
            draft_close(&draft);
        }
    }
}

int main(void) {
    text_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_edit_changes_only_what_it_touches),
        cmocka_unit_test(an_error_stays_in_the_draft_and_is_found_on_its_tile),
        cmocka_unit_test(erasing_takes_a_place_from_a_round_or_its_walker_from_the_level),
        cmocka_unit_test(a_moving_ai_map_is_painted_in_its_own_letters),
        cmocka_unit_test(any_edits_of_any_level_can_be_undone_to_the_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
