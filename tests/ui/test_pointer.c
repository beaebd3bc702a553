// The mouse on the play screen, with no terminal: a game that notes the tiles it is told to mark.
#include <string.h>

#include "engine/catalog.h"
#include "support/harness.h"
#include "ui/play/controls/play_keys.h"
#include "ui/play/controls/play_orders.h"
#include "ui/play/picture/play_picture.h"
#include "ui/play/rounds/play_start.h"

static App app = {APP_GAME};
static Play play;
static Canvas canvas;
static Game marking;
static Action actions[] = {{1, "mark", .arguments = {{ARGUMENT_POINT}}, .free = true}, {0}};
static char marked[400];

static Command mark_on_click(const World *world, View *view, Input input) {
    (void)world, (void)view;
    return (Command){input.clicked ? actions[0].id : NO_ACTION, input.at};
}

static const char *note_mark(World *world, Command command) {
    (void)world;
    text_append(marked, sizeof marked, "%d,%d ", command.at.x, command.at.y);
    return command.at.x == 3 ? "not there" : NULL;
}

static void draw(void) {
    canvas_reset(&canvas, (Size){80, 24});
    play_draw(&play, &canvas);
    play.screen.changed = false;
}

static void open_board(const char *size, bool drags) {
    static char text[40];
    snprintf(text, sizeof text, "type lab\nsize %s\n", size);
    marking = *catalog_find_game("lab");
    marking.actions = actions;
    marking.interpret = mark_on_click;
    marking.apply = note_mark;
    actions[0].drags = drags;
    marked[0] = '\0';
    play = (Play){&app};
    assert_true(play_start(&play, &(Setup){{.name = "board", .text = text}}));
    play.session.level.game = play_contestant(&play)->match.world.game = &marking;
    draw();
}

static int close_board(void **unused) {
    (void)unused;
    session_close(&play.session);
    canvas_free(&canvas);
    canvas = (Canvas){0};
    return 0;
}

// The tile need not be on the board.
static Point cell_at(int x, int y) {
    const Board *board = &play.board;
    return point_add(board->origin,
                     (Point){(x - board->visible.x) * board_tile_cells(board).width,
                             (y - board->visible.y) * board_tile_cells(board).height});
}

static void mouse(PressKind kind, Point cell) {
    play_take(&play, (Press){kind, kind == PRESSED_BUTTON ? PRESS_ENTER : 0, .cell = cell});
    Order order = play.order;
    play.order = (Order){0};
    play_carry_out(&play, order);
}

TEST(a_fast_drag_marks_each_tile_once_with_no_gap_and_goes_on_past_a_refusal) {
    open_board("12x6", true);
    mouse(PRESSED_BUTTON, cell_at(1, 1));
    mouse(PRESSED_DRAG, point_add(cell_at(1, 1), (Point){1, 0}));
    mouse(PRESSED_DRAG, cell_at(4, 1));
    mouse(PRESSED_DRAG, cell_at(6, 3));
    mouse(PRESSED_RELEASE, cell_at(6, 3));
    mouse(PRESSED_DRAG, cell_at(9, 3));
    assert_string_equal(marked, "1,1 2,1 3,1 4,1 4,2 5,2 5,3 6,3 ");
}

TEST(a_drag_over_the_edge_reaches_it_and_comes_back_in_where_it_crosses) {
    open_board("12x6", true);
    mouse(PRESSED_BUTTON, cell_at(5, 2));
    mouse(PRESSED_DRAG, cell_at(5, -1));
    mouse(PRESSED_DRAG, cell_at(8, -1));
    mouse(PRESSED_DRAG, cell_at(8, 1));
    assert_string_equal(marked, "5,2 5,1 5,0 8,0 8,1 ");
}

TEST(dragging_only_points_where_the_action_does_not_drag) {
    open_board("12x6", false);
    mouse(PRESSED_BUTTON, cell_at(1, 1));
    mouse(PRESSED_DRAG, cell_at(5, 1));
    assert_string_equal(marked, "1,1 ");
    assert_int_equal(play_contestant(&play)->view.cursor.x, 5);
}

TEST(hovering_asks_for_a_frame_only_on_another_tile) {
    open_board("12x6", true);
    mouse(PRESSED_HOVER, cell_at(7, 4));
    assert_true(point_equal(play_contestant(&play)->view.cursor, (Point){7, 4}));
    assert_true(play.screen.changed);
    draw();
    mouse(PRESSED_HOVER, point_add(cell_at(7, 4), (Point){1, 0}));
    mouse(PRESSED_HOVER, cell_at(7, -1));
    assert_false(play.screen.changed);
    assert_string_equal(marked, "");
}

TEST(a_large_board_never_slides_under_a_hovering_mouse) {
    open_board("90x50", true);
    Point camera = play_contestant(&play)->view.kept->camera;
    for (int x = 0; x < 80; x++) {
        mouse(PRESSED_HOVER, (Point){x, 1 + x % 18});
        draw();
        assert_true(point_equal(play_contestant(&play)->view.kept->camera, camera));
    }
}

TEST(a_click_near_the_edge_scrolls_when_the_button_is_let_go) {
    open_board("90x50", true);
    Rect before = play.board.visible;
    Point edge = cell_at(before.x + before.width - 2, before.y + before.height / 2);
    mouse(PRESSED_BUTTON, edge);
    draw();
    assert_int_equal(play.board.visible.x, before.x);
    mouse(PRESSED_RELEASE, edge);
    draw();
    assert_true(play.board.visible.x > before.x);
}

int main(void) {
    text_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_fast_drag_marks_each_tile_once_with_no_gap_and_goes_on_past_a_refusal, close_board),
        cmocka_unit_test_teardown(
            a_drag_over_the_edge_reaches_it_and_comes_back_in_where_it_crosses, close_board),
        cmocka_unit_test_teardown(dragging_only_points_where_the_action_does_not_drag, close_board),
        cmocka_unit_test_teardown(hovering_asks_for_a_frame_only_on_another_tile, close_board),
        cmocka_unit_test_teardown(a_large_board_never_slides_under_a_hovering_mouse, close_board),
        cmocka_unit_test_teardown(a_click_near_the_edge_scrolls_when_the_button_is_let_go,
                                  close_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
