#include "tictactoe/view/draw.h"

#include <string.h>

#include "engine/picture/paint.h"
#include "tictactoe/view/beads.h"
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

// A puzzle is there to be tried again, so its answer is told only on request.
static Review review_of(const Scene *scene) {
    const TictactoeState *state = scene->world->self;
    TictactoeView *memory = scene->view->memory;
    if (!marks_equal(&memory->reviewed.marks, &state->marks) ||
        memcmp(memory->reviewed.moves, state->moves, sizeof state->moves) != 0) {
        memory->review = review_game(scene->world);
        memory->reviewed = *state;
    }
    Review review = memory->review;
    review.is_withheld = review.better != NO_MOVE && review.loser == state->side &&
                         tictactoe_is_puzzle(scene->world->level) && !tictactoe_is_frank(scene);
    return review;
}

static void draw_ending(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    Board *board = &scene->board;
    Review review = review_of(scene);
    if (tictactoe_winner(state) != MARK_NONE)
        pieces_draw_line(board, &state->marks,
                         marks_longest_run(&state->marks, tictactoe_last_move(state)), GLYPH_WON);
    if (review.blunder != NO_MOVE)
        tiles_flag(board, review.blunder, GLYPH_BLUNDER, "?");
    if (review.better != NO_MOVE && !review.is_withheld)
        tiles_flag(board, review.better, GLYPH_BETTER, "!");
    tictactoe_tell_ending(scene->world, &review, scene->verdict, sizeof scene->verdict);
    pen_wrap(&scene->why, INK_PLAIN, "%s", scene->verdict);
    list_moves(&scene->panel, state, &review);
}

// Unless the thoughts layer wants the panel, it is the learner's, with the box that it last opened.
static void draw_learners_panel(Scene *scene) {
    const TictactoeMind *thought = scene->rival ? scene->rival->memory : NULL;
    bool has_drawn = thought && thought->manner == MANNER_BEADS && thought->choice != NO_MOVE;
    beads_portrait.draw_panel(scene, has_drawn ? thought : NULL);
    scene->panel.at.y = scene->panel.area.height; // nothing else is to go there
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
    tictactoe_draw_why(scene, thought);
    if (view_shows(scene->view, LAYER_VIEW))
        tictactoe_draw_threats(scene, &memory->position, marks);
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
    if (tictactoe_has_panel(scene->world) && !view_shows(scene->view, LAYER_THOUGHTS))
        draw_learners_panel(scene);
    draw_game(scene);
    tictactoe_draw_keys(scene);
}
