#include "tictactoe/view/draw.h"

#include <string.h>

#include "engine/picture/paint.h"
#include "tictactoe/view/layers.h"
#include "tictactoe/view/pieces.h"
#include "tictactoe/view/status.h"
#include "tictactoe/view/tiles.h"
#include "tictactoe/view/why.h"
#include "tictactoe/view/xray.h"

// As many of the last moves as fit, side by side.
static void list_moves(Pen *pen, const TictactoeState *state, const Review *review) {
    enum { COLUMNS = 13, FOOT_ROWS = 3 };
    paint_heading(pen, "The game, move by move");
    int across = max_int(2, pen->area.width / COLUMNS) & ~1;
    int room = max_int(0, pen_lines_left(pen) - FOOT_ROWS) * across;
    int first = (max_int(0, state->move_count - room) + 1) & ~1;
    for (int move = first; move < state->move_count; move++) {
        Tile tile = state->moves[move];
        Mark mark = state->marks.tiles[tile];
        pen_column(pen, (move - first) % across * COLUMNS);
        pen_print(pen, INK_FAINT, "%3d ", move + 1);
        pen_print(pen, glyph_ink_of(mark), "%c %s", mark_letter(mark),
                  marks_name(&state->marks, tile).text);
        if (tile == review->blunder)
            pen_print(pen, tictactoe_glyphs[GLYPH_BLUNDER].style, " ?");
        if ((move - first + 1) % across == 0 || move + 1 == state->move_count)
            pen_print(pen, INK_PLAIN, "\n");
    }
    pen_print(pen, INK_DIM, "\nPress ] for the search\nbehind the last move.");
}

static void draw_ending(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    TictactoeView *memory = scene->view->memory;
    Board *board = &scene->board;
    if (!marks_equal(&memory->reviewed.marks, &state->marks) ||
        memcmp(memory->reviewed.moves, state->moves, sizeof state->moves) != 0) {
        memory->review = review_game(scene->world);
        memory->reviewed = *state;
    }
    if (tictactoe_winner(state) != MARK_NONE)
        pieces_draw_line(board, &state->marks,
                         marks_longest_run(&state->marks, tictactoe_last_move(state)), GLYPH_WON);
    if (memory->review.blunder != NO_MOVE)
        tiles_flag(board, memory->review.blunder, GLYPH_BLUNDER, "?");
    if (memory->review.better != NO_MOVE)
        tiles_flag(board, memory->review.better, GLYPH_BETTER, "!");
    tictactoe_tell_ending(scene->world, &memory->review, scene->verdict, sizeof scene->verdict);
    pen_wrap(&scene->why, INK_PLAIN, "%s", scene->verdict);
    list_moves(&scene->panel, state, &memory->review);
}

static void draw_game(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    TictactoeView *memory = scene->view->memory;
    const TictactoeMind *thought = tictactoe_thought_of(scene, tictactoe_inspected(scene));
    bool looking_back = thought && scene->view->agent == AGENT_LAST_MOVE;
    const Marks *marks = looking_back ? &thought->marks : &state->marks;
    pieces_draw(&scene->board, marks);
    if (world_is_over(scene->world) && !looking_back) {
        draw_ending(scene);
        return;
    }
    if (!looking_back && state->move_count)
        tiles_flag(&scene->board, tictactoe_last_move(state), GLYPH_LAST, "◄");
    if (view_shows(scene->view, LAYER_VIEW))
        tictactoe_draw_threats(scene, &memory->position, marks);
    tictactoe_draw_why(scene, thought);
    if (thought)
        tictactoe_draw_thought(scene, thought);
    else
        scene->empty[LAYER_PATHS] = scene->empty[LAYER_FIELD] = scene->empty[LAYER_THOUGHTS] =
            "no brain has thought about this move";
}

void tictactoe_draw(Scene *scene) {
    scene->agents = AGENT_COUNT;
    tictactoe_draw_status(scene);
    if (scene->xray) {
        tictactoe_draw_xray(scene);
        return;
    }
    draw_game(scene);
    tictactoe_draw_keys(scene);
}
