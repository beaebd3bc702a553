#include "ui/play/controls/play_pointer.h"

static bool can_be_dragged_on(const Game *game) {
    for (const Action *action = game->actions; action->id != NO_ACTION; action++)
        if (action->drags)
            return true;
    return false;
}

static bool find_tile(const Play *play, Point cell, Point *tile) {
    return board_tile_at(&play->board, cell, tile) &&
           size_contains(play->session.level.size, *tile);
}

// The first tile on the way between two cells. A stroke may begin or end beyond the board's edge.
static bool find_first_tile(const Play *play, Point from, Point to, Point *tile) {
    Point whole = point_subtract(to, from);
    int steps = max_int(1, point_chebyshev(from, to));
    for (int step = 0; step <= steps; step++)
        if (find_tile(play,
                      point_add(from, (Point){whole.x * step / steps, whole.y * step / steps}),
                      tile))
            return true;
    return false;
}

static void order_stroke(Play *play, Pointer before, Point cell) {
    Order order = {ORDER_DRAG, .from = before.tile, .from_is_done = before.on_board};
    if (!find_first_tile(play, cell, before.cell, &order.to))
        return;
    if (before.on_board ? !point_equal(order.from, order.to)
                        : find_first_tile(play, before.cell, cell, &order.from))
        play->order = order;
}

void play_pointer_press(Play *play, Press button, Point tile) {
    bool draws = button.key == PRESS_ENTER && can_be_dragged_on(play_game(play));
    play->pointer = (Pointer){true, button.cell, tile, draws};
}

void play_pointer_move(Play *play, Press motion) {
    Pointer *pointer = &play->pointer, before = *pointer;
    if (play_mode(play) != MODE_GAME || play_is_race(play)) {
        *pointer = (Pointer){0};
        return;
    }
    pointer->cell = motion.cell;
    pointer->on_board = find_tile(play, motion.cell, &pointer->tile);
    pointer->draws &= motion.kind == PRESSED_DRAG;
    if (pointer->draws)
        order_stroke(play, before, motion.cell);
    bool has_moved = !before.on_board || !point_equal(before.tile, pointer->tile);
    if (motion.kind == PRESSED_RELEASE && !has_moved && before.withheld.action != NO_ACTION)
        play->order = (Order){ORDER_INPUT, 1, .command = before.withheld};
    if (has_moved || !pointer->draws)
        pointer->withheld = (Command){0};
    View *view = &play_contestant(play)->view;
    if (pointer->on_board && has_moved && view_has_cursor(view, play_game(play)) &&
        (!play->session.setup.autopilot || view->cursor_in_use || board_is_whole(&play->board))) {
        view->cursor = pointer->tile;
        view->cursor_in_use = view->pointing = play->screen.changed = true;
    }
    // A click near the edge is how the mouse scrolls a large board, once the stroke is over.
    if (motion.kind == PRESSED_RELEASE && !board_is_whole(&play->board)) {
        play_contestant(play)->view.pointing = false;
        play->screen.changed = true;
    }
}
