#include "engine/camera.h"
#include "engine/magnify.h"
#include "engine/paint.h"
#include "support/harness.h"

static const Glyph wall = {L"██", "##", INK_STONE, DEPTH_WALL, "wall", .solid = true};
static const Glyph cone = {L"░░", "..", INK_GOLD, DEPTH_TINT, "cone"};
static const Glyph route = {L"→ ", "> ", INK_SKY, DEPTH_ROUTE, "route"};
static const Glyph agent = {L"@ ", "@ ", INK_PLAIN, DEPTH_AGENT, "agent"};

static Canvas canvas;

static Pen blank_page(int width, int height) {
    canvas_reset(&canvas, (Size){width, height});
    return pen_in(&canvas, (Rect){0, 0, width, height});
}

static Board blank_board(Size size, Size room, bool zoomed_out, Point focus) {
    Scale scale =
        zoomed_out ? camera_scale_to_fit(size, (Size){2, 1}, room) : (Scale){{2, 1}, {1, 1}};
    Board board = {&canvas, size, blank_page(room.width, room.height).area, .scale = scale};
    camera_aim(&board, focus, &(Point){0, 0});
    return board;
}

static const char *rendered(bool ascii) {
    static char text[1000];
    FILE *out = fmemopen(text, sizeof text, "w");
    canvas_print(&canvas, ascii, out);
    fclose(out);
    return text;
}

TEST(text_is_cut_or_wrapped_by_columns_not_bytes) {
    Pen pen = blank_page(8, 4);
    pen_print(&pen, INK_PLAIN, "a迷路迷路\n");
    pen_print(&pen, INK_PLAIN, "e\xcc\x81 → \033\n- ");
    pen_wrap(&pen, INK_PLAIN, "one two three");
    assert_string_equal(rendered(false), "a迷路迷…\ne\xcc\x81 → �\n- one\n  two t…\n");
    assert_string_equal(rendered(true), "a??????~\ne > ?\n- one\n  two t~\n");
}

TEST(writing_over_half_a_wide_character_blanks_the_other_half) {
    Pen pen = blank_page(6, 1);
    pen_print(&pen, INK_PLAIN, "迷路迷");
    pen.at.x = 1;
    pen_print(&pen, INK_PLAIN, "ab");
    assert_string_equal(rendered(false), " ab 迷\n");
}

TEST(depth_decides_what_shows_whatever_the_order) {
    Board board = blank_board((Size){3, 1}, (Size){6, 1}, false, (Point){0, 0});
    board_put(&board, (Point){0, 0}, &agent);
    paint_route(&board, (Tile[]){0, 1, 2}, 3, &route);
    for (Point at = board_first(&board); board_shows(&board, at); at = board_next(&board, at))
        board_put(&board, at, &cone);
    assert_string_equal(rendered(false), "@░→░░░\n");
    paint_arrow(&board, (Point){2, 0}, SOUTH_WEST, &route);
    board_put(&board, (Point){2, 0}, &cone);
    assert_string_equal(rendered(false), "@░→░⇙░\n");
    assert_string_equal(rendered(true), "@.>./,\n");
}

TEST(zoomed_out_walls_become_half_blocks_and_agents_stay) {
    Board board = blank_board((Size){4, 4}, (Size){4, 2}, true, (Point){0, 0});
    static const Point walls[] = {{0, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 3}};
    for (int index = 0; index < COUNT_OF(walls); index++)
        board_put(&board, walls[index], &wall);
    board_put(&board, (Point){3, 2}, &agent);
    assert_string_equal(rendered(false), "▀▄█\n   @\n");
}

TEST(the_focus_is_always_in_view_and_a_click_finds_its_tile) {
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 2000; trial++) {
        Size size, room;
        size.width = random_between(&random, 1, 300);
        size.height = random_between(&random, 1, 300);
        room.width = random_between(&random, 8, 60);
        room.height = random_between(&random, 4, 20);
        Point focus = point_of(size, random_below(&random, size_area(size))), clicked;
        Board board = blank_board(size, room, trial % 2, focus);
        assert_true(board_shows(&board, focus));
        assert_true(trial % 2 == 0 ||
                    board.visible.width * board.visible.height == size_area(size));
        Point cell = board_cell_of(&board, focus);
        assert_true(rect_contains(board.area, cell));
        assert_true(board_tile_at(&board, cell, &clicked));
        assert_true(point_equal(board_cell_of(&board, clicked), cell));
    }
}

TEST(magnifying_fills_shades_joins_lines_and_keeps_words_whole) {
    Canvas drawing = {0};
    canvas_reset(&drawing, (Size){6, 2});
    Pen pen = pen_in(&drawing, (Rect){0, 0, 6, 2});
    pen_print(&pen, INK_PLAIN, "██┏━► \no→┗━╸");
    blank_page(12, 4);
    magnify(&drawing, &canvas, (Point){0, 0});
    assert_string_equal(rendered(false), "████\n"
                                         "████ ┏━━━►\n"
                                         "     ┃\n"
                                         " o→  ┗━━━╸\n");
    canvas_reset(&drawing, (Size){6, 1});
    Board board = {
        &drawing, {3, 1}, {0, 0, 6, 1}, .visible = {0, 0, 3, 1}, .scale = {{2, 1}, {1, 1}}};
    board_sketch(&board, (Point){0, 0}, (Point){0, 0}, &agent, INK_PLAIN, "a rat");
    blank_page(12, 2);
    magnify(&drawing, &canvas, (Point){0, 0});
    assert_string_equal(rendered(false), "\n  a rat\n");
    canvas_free(&drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_or_wrapped_by_columns_not_bytes),
        cmocka_unit_test(writing_over_half_a_wide_character_blanks_the_other_half),
        cmocka_unit_test(depth_decides_what_shows_whatever_the_order),
        cmocka_unit_test(zoomed_out_walls_become_half_blocks_and_agents_stay),
        cmocka_unit_test(the_focus_is_always_in_view_and_a_click_finds_its_tile),
        cmocka_unit_test(magnifying_fills_shades_joins_lines_and_keeps_words_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
