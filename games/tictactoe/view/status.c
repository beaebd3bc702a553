#include "tictactoe/view/status.h"

#include "tictactoe/rules/state.h"
#include "tictactoe/view/glyphs.h"

void tictactoe_draw_status(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    Pen *pen = &scene->status;
    Tally tally = scene->view->tally;
    Mark side = state->side;
    int moves_left = tictactoe_moves_left(scene->world);
    pen_print(pen, glyph_ink_of(side) | STYLE_BOLD, "%c", mark_letter(side));
    pen_print(pen, INK_PLAIN, " %s %d", scene->autopilot ? scene->names[0] : "you", tally.won);
    pen_print(pen, glyph_ink_of(mark_other(side)) | STYLE_BOLD, "  %c",
              mark_letter(mark_other(side)));
    pen_print(pen, INK_PLAIN, " %s %d",
              scene->names[1] ? scene->names[1] : tictactoe_player_names[state->opponent],
              tally.lost);
    if (moves_left < 0)
        pen_print(pen, INK_DIM, "  drawn %d", tally.drawn);
    else
        pen_print(pen, INK_GOLD, "  %d move%s left", moves_left, text_plural(moves_left));
    pen_print(pen, INK_DIM, "  %d in a row", state->marks.k);
}

void tictactoe_draw_keys(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    Tile cursor = tile_of(state->marks.size, scene->view->cursor);
    Pen *pen = &scene->keys;
    bool is_persons_turn = marks_turn(&state->marks) == state->side ||
                           (state->opponent == PLAYER_HUMAN && !scene->names[1]);
    bool may_mark = !scene->autopilot && !world_is_over(scene->world) && is_persons_turn;
    if (may_mark && state->marks.tiles[cursor] != MARK_NONE)
        pen_key(pen, PRESS_ENTER, "marks a free tile");
    else if (may_mark)
        pen_key(pen, PRESS_ENTER, "%c on %s", mark_letter(marks_turn(&state->marks)),
                marks_name(&state->marks, cursor).text);
    if (view_shows(scene->view, LAYER_THOUGHTS)) {
        pen_key(pen, 'e', "down");
        pen_key(pen, PRESS_BACKSPACE, "up");
        pen_key(pen, '>', "sibling");
    }
    pen_key(pen, 'm', "opponent");
    if (tictactoe_moves_left(scene->world) < 0)
        pen_key(pen, 'g', "swap sides");
}
