#include "engine/picture/callout.h"
#include "engine/picture/camera.h"
#include "engine/picture/effect.h"
#include "engine/picture/figure.h"
#include "engine/picture/legend.h"
#include "engine/picture/next.h"
#include "engine/picture/route.h"
#include "support/harness.h"

enum { TEAL = RGB(0, 1, 1) };

static const Sprite dart = {{"*... ....\n"
                             "***w ***w\n"
                             ".... *...\n"
                             ".... ....\n"},
                            SPRITE_TURNS};
static const Glyph wall = {L"██", "##", INK_STONE, DEPTH_WALL, "wall", .solid = true};
static const Glyph glyphs[] = {
    {L"@ ", "@ ", INK_RED, DEPTH_AGENT, "agent", .sprite = &dart},
    {L"░░", "..", INK_SKY | ON(TEAL), DEPTH_TINT, "cone"},
    {L"──", "--", INK_SKY, DEPTH_ROUTE, "route"},
    {L"Hi", "Hi", INK_DIM, DEPTH_LABEL, "speech"},
    {0},
};
static const Glyph *const agent = &glyphs[0], *const cone = &glyphs[1], *const route = &glyphs[2],
                          *const speech = &glyphs[3];

static Canvas canvas;

static Pen blank_page(Medium medium, int width, int height) {
    canvas.medium = medium;
    canvas_reset(&canvas, (Size){width, height});
    return pen_in(&canvas, (Rect){0, 0, width, height});
}

// With the largest tiles that fit; if none do, it scrolls or zooms out.
static Board blank_board(Medium medium, Size size, Size room, const Point *focus) {
    Scale scale = camera_enlarge(size, room, 8, medium);
    Board board = {&canvas, size, blank_page(medium, room.width, room.height).area,
                   .scale = focus ? scale : camera_shrink(size, scale, room), .phase = PHASES};
    camera_aim(&board, focus, &(Point){0, 0});
    board_begin(&board);
    return board;
}

static const char *page(void) {
    static char text[1000];
    FILE *out = fmemopen(text, sizeof text, "w");
    canvas_print(&canvas, out);
    fclose(out);
    return text;
}

static const char *finished(Board *board) {
    board_finish(board);
    return page();
}

// The colour of a pixel of the painted canvas.
static Colour pixel(int x, int y) {
    const Cell *cell = canvas_cell(&canvas, (Point){x, y / 2});
    return y % 2 && cell->character == L'▄' ? style_ink(cell->style) : style_paper(cell->style);
}

static const char *write_awkward_text(Medium medium) {
    Pen pen = blank_page(medium, 8, 4);
    pen_print(&pen, INK_PLAIN, "a迷路迷路\n");
    pen_print(&pen, INK_PLAIN, "e\xcc\x81 → \033\n- ");
    pen_wrap(&pen, INK_PLAIN, "one two three");
    return page();
}

TEST(text_is_cut_or_wrapped_by_columns_not_bytes) {
    assert_string_equal(write_awkward_text(MEDIUM_UNICODE),
                        "a迷路迷…\ne\xcc\x81 → �\n- one\n  two t…\n");
    assert_string_equal(write_awkward_text(MEDIUM_ASCII), "a??????~\ne > ?\n- one\n  two t~\n");
}

TEST(writing_over_half_a_wide_character_blanks_the_other_half) {
    Pen pen = blank_page(MEDIUM_UNICODE, 6, 1);
    pen_print(&pen, INK_PLAIN, "迷路迷");
    pen.at.x = 1;
    pen_print(&pen, INK_PLAIN, "ab");
    assert_string_equal(page(), " ab 迷\n");
}

static const char *draw_agent_in_cone(Medium medium) {
    Board board = blank_board(medium, (Size){3, 1}, (Size){6, 1}, NULL);
    board_put(&board, (Point){0, 0}, agent);
    route_link(&board, (Point){0, 0}, (Point){1, 0}, route, INK_SKY);
    for (Point at = board_first(&board); board_shows(&board, at); at = board_next(&board, at))
        board_put(&board, at, cone);
    return finished(&board);
}

TEST(depth_decides_what_shows_and_a_tint_hides_nothing) {
    assert_string_equal(draw_agent_in_cone(MEDIUM_UNICODE), "@─╴░░░\n");
    assert_string_equal(draw_agent_in_cone(MEDIUM_ASCII), "@--...\n");
    assert_string_equal(draw_agent_in_cone(MEDIUM_PAINTED), "@─╴\n");
    for (int x = 0; x < 6; x++)
        assert_int_equal(pixel(x, 0), TEAL);
}

static const char *draw_walls_zoomed_out(Medium medium) {
    Board board = blank_board(medium, (Size){4, 4}, (Size){4, 2}, NULL);
    static const Point walls[] = {{0, 0}, {1, 1}, {2, 0}, {2, 1}, {3, 3}};
    for (int index = 0; index < COUNT_OF(walls); index++)
        board_put(&board, walls[index], &wall);
    board_put(&board, (Point){3, 2}, agent);
    return finished(&board);
}

TEST(zoomed_out_walls_become_half_blocks_and_agents_stay) {
    assert_string_equal(draw_walls_zoomed_out(MEDIUM_UNICODE), "▀▄█\n   @\n");
    assert_string_equal(draw_walls_zoomed_out(MEDIUM_CONSOLE), "\",█\n   @\n");
}

TEST(the_focus_is_always_in_view_and_a_click_finds_its_tile) {
    Random random = random_seeded(1, 0);
    for (int trial = 0; trial < 2000; trial++) {
        Size size, room;
        size.width = random_between(&random, 1, trial % 3 ? 300 : 15);
        size.height = random_between(&random, 1, trial % 3 ? 300 : 10);
        room.width = random_between(&random, 8, 60);
        room.height = random_between(&random, 4, 20);
        Point focus = point_of(size, random_below(&random, size_area(size))), clicked;
        Board board = blank_board(MEDIUM_PAINTED, size, room, trial % 2 ? NULL : &focus);
        assert_true(board_shows(&board, focus));
        assert_true(trial % 2 == 0 || board_is_whole(&board));
        Point cell = board_middle_of(&board, focus);
        assert_true(rect_contains(board.area, cell));
        assert_true(board_tile_at(&board, cell, &clicked));
        assert_true(point_equal(board_middle_of(&board, clicked), cell));
    }
}

TEST(routes_join_up_round_corners_and_along_diagonals) {
    Board board = blank_board(MEDIUM_UNICODE, (Size){4, 3}, (Size){8, 3}, NULL);
    route_draw(&board, (Tile[]){0, 1, 5, 10, 11}, 5, route);
    assert_string_equal(finished(&board), "╶─╮\n"
                                          "  ╰╮\n"
                                          "   ╰──╴\n");
}

TEST(a_figure_faces_its_way_and_walks_over_in_steps) {
    Arena kept = {0};
    Trails *trails = trails_new(&kept);
    const struct {
        int tick, phase, tile, nose;
    } moments[] = {{0, PHASES, 1, 4},
                   {1, PHASES / 4, 0, 3},
                   {1, PHASES / 2, 0, 2},
                   {1, PHASES, 0, 0},
                   {9, 1, 1, 4}}; // after a jump in time it is simply there
    for (int index = 0; index < COUNT_OF(moments); index++) {
        Board board = blank_board(MEDIUM_PAINTED, (Size){2, 1}, (Size){8, 2}, NULL);
        board.trails = trails;
        board.tick = moments[index].tick;
        board.phase = moments[index].phase;
        assert_true(figure_draw(&board, (Point){moments[index].tile, 0},
                                &(Figure){tag_of(agent), WEST, 1}));
        board_finish(&board);
        assert_int_equal(pixel(moments[index].nose, 1), RGB(5, 5, 5));
        assert_int_equal(pixel(moments[index].nose + 1, 1), colour_painted(INK_RED));
    }
    arena_free(&kept);
}

TEST(a_callout_covers_no_actor_and_lets_nothing_show_through) {
    Board board = blank_board(MEDIUM_ASCII, (Size){5, 1}, (Size){10, 1}, NULL);
    board_put(&board, (Point){1, 0}, agent);
    board_put(&board, (Point){3, 0}, cone);
    Tag words = tag_labelled(speech, INK_DIM, "Oi you");
    assert_true(callout_draw(&board, (Point){1, 0}, &words));
    assert_false(callout_draw(&board, (Point){0, 0}, &words));
    assert_string_equal(finished(&board), "  @ Oi you\n");
}

TEST(the_next_line_repeats_the_mark_and_the_tags_of_the_board) {
    Scene scene = {.board = blank_board(MEDIUM_ASCII, (Size){9, 1}, (Size){18, 3}, NULL)};
    scene.why = pen_in(&canvas, (Rect){0, 2, 18, 1});
    Tag guard = tag_labelled(agent, INK_RED, "2→");
    board_put_tag(&scene.board, (Point){1, 0}, &guard);
    next_mark(&scene, (Point){2, 0}, "?", NULL);
    next_say(&scene, &guard, "{1} %s {}.", "tries");
    next_draw(&scene);
    assert_string_equal(finished(&scene.board), "\n  2>[?]\nNext 2> tries [?].\n");
}

TEST(an_effect_lasts_for_its_ticks) {
    const Effect effects[] = {{speech, EFFECT_FLASH, 2}};
    Happenings happenings = {.tick = 5};
    happenings_note(&happenings, (Happening){0, {1, 0}});
    for (; happenings.tick < 8; happenings.tick++) {
        Board board = blank_board(MEDIUM_ASCII, (Size){2, 1}, (Size){4, 1}, NULL);
        effects_draw(&board, effects, &happenings);
        assert_string_equal(finished(&board), happenings.tick < 7 ? "  Hi\n" : "\n");
    }
}

static const char *legend_after(Legend *legend, const Glyph *first, const Glyph *second) {
    Board board = blank_board(MEDIUM_ASCII, (Size){2, 1}, (Size){4, 1}, NULL);
    board_put(&board, (Point){0, 0}, first);
    board_put(&board, (Point){1, 0}, second);
    board_finish(&board);
    legend_update(legend, &board, glyphs, 0);
    Pen pen = blank_page(MEDIUM_ASCII, 28, 1);
    legend_write_lines(legend, &board, &pen, 0);
    return page();
}

TEST(the_legend_holds_still_until_it_needs_the_room) {
    Legend legend = {0};
    assert_string_equal(legend_after(&legend, route, cone), ".. cone  -- route\n");
    assert_string_equal(legend_after(&legend, route, agent), ".. cone  -- route  @ agent\n");
    assert_string_equal(legend_after(&legend, speech, agent), ".. cone  @ agent  Hi speech\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_cut_or_wrapped_by_columns_not_bytes),
        cmocka_unit_test(writing_over_half_a_wide_character_blanks_the_other_half),
        cmocka_unit_test(depth_decides_what_shows_and_a_tint_hides_nothing),
        cmocka_unit_test(zoomed_out_walls_become_half_blocks_and_agents_stay),
        cmocka_unit_test(the_focus_is_always_in_view_and_a_click_finds_its_tile),
        cmocka_unit_test(routes_join_up_round_corners_and_along_diagonals),
        cmocka_unit_test(a_figure_faces_its_way_and_walks_over_in_steps),
        cmocka_unit_test(a_callout_covers_no_actor_and_lets_nothing_show_through),
        cmocka_unit_test(the_next_line_repeats_the_mark_and_the_tags_of_the_board),
        cmocka_unit_test(an_effect_lasts_for_its_ticks),
        cmocka_unit_test(the_legend_holds_still_until_it_needs_the_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
