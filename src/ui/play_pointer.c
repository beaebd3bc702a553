#include "ui/play_pointer.h"

static bool can_be_dragged_on(const Game *game) {
    for (const Action *action = game->actions; action->id != NO_ACTION; action++)
        if (action->drags)
            return true;
    return false;
}

// While an autopilot's board scrolls after the action, a nudged mouse must not take the camera.
static bool cursor_follows_mouse(Play *play) {
    const View *view = &play_contestant(play)->view;
    const Board *board = &play->board;
    bool scrolls =
        board->visible.width < board->size.width || board->visible.height < board->size.height;
    return view_has_cursor(view, play_game(play)) &&
           (!play->session.setup.autopilot || view->cursor_in_use || !scrolls);
}

void play_pointer_press(Play *play, Point tile, bool is_left) {
    play->pointer = (Pointer){true, tile, is_left && can_be_dragged_on(play_game(play))};
}

void play_pointer_move(Play *play, Press motion) {
    Pointer *pointer = &play->pointer, before = *pointer;
    pointer->draws &= motion.kind == PRESSED_DRAG;
    pointer->on_board = play_mode(play) == MODE_GAME && !play_is_race(play) &&
                        board_tile_at(&play->board, motion.cell, &pointer->tile) &&
                        size_contains(play->session.level.size, pointer->tile);
    bool has_moved = !before.on_board || !point_equal(before.tile, pointer->tile);
    if (!pointer->on_board || !has_moved || !cursor_follows_mouse(play))
        return;
    View *view = &play_contestant(play)->view;
    view->cursor = pointer->tile;
    view->cursor_in_use = play->screen.changed = true;
    if (pointer->draws)
        play->order = (Order){ORDER_DRAG, .from = before.on_board ? before.tile : pointer->tile,
                              .to = pointer->tile};
}
