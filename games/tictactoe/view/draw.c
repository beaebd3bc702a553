#include "tictactoe/view/draw.h"

#include <string.h>

#include "tictactoe/view/layers.h"
#include "tictactoe/view/status.h"
#include "tictactoe/view/tiles.h"
#include "tictactoe/view/why.h"
#include "tictactoe/view/xray.h"

static void draw_ending(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    TictactoeView *memory = scene->view->memory;
    Board *board = &scene->board;
    if (!marks_equal(&memory->reviewed.marks, &state->marks) ||
        memcmp(memory->reviewed.moves, state->moves, sizeof state->moves) != 0) {
        memory->review = review_game(scene->world);
        memory->reviewed = *state;
    }
    if (tictactoe_winner(state) != MARK_NONE) {
        Run run = marks_longest_run(&state->marks, tictactoe_last_move(state));
        for (Point at = run.first; run.length-- > 0; at = point_step(at, run.direction))
            tiles_highlight(board, tile_of(board->size, at), tictactoe_winner(state));
    }
    if (memory->review.blunder != NO_MOVE)
        tiles_flag(board, memory->review.blunder, GLYPH_BLUNDER, "?");
    if (memory->review.better != NO_MOVE)
        tiles_flag(board, memory->review.better, GLYPH_BETTER, "!");
    tictactoe_tell_ending(scene->world, &memory->review, scene->verdict, sizeof scene->verdict);
    pen_print(&scene->why, INK_PLAIN, "%s", scene->verdict);
}
static void draw_game(Scene *scene) {
    const TictactoeState *state = scene->world->self;
    TictactoeView *memory = scene->view->memory;
    const TictactoeMind *thought = tictactoe_thought_of(scene, tictactoe_inspected(scene));
    bool looking_back = thought && scene->view->agent == AGENT_LAST_MOVE;
    bool shows_ending = world_is_over(scene->world) && !looking_back;
    const Marks *marks = looking_back ? &thought->marks : &state->marks;
    tiles_draw_board(&scene->board, marks);
    if (!looking_back && !shows_ending && state->move_count)
        tiles_flag(&scene->board, tictactoe_last_move(state), GLYPH_LAST, "◄");
    if (view_shows(scene->view, LAYER_VIEW))
        tictactoe_draw_threats(scene, &memory->position, marks);
    if (thought && !shows_ending)
        tictactoe_draw_thought(scene, thought);
    else
        scene->empty[LAYER_PATHS] = scene->empty[LAYER_FIELD] = scene->empty[LAYER_THOUGHTS] =
            shows_ending ? "the game is over" : "no brain has thought about this move";
    if (looking_back)
        pen_print(&scene->why, INK_GOLD, "Before: ");
    if (shows_ending)
        draw_ending(scene);
    else
        tictactoe_draw_why(scene, thought);
    tictactoe_draw_keys(scene);
}

// In ASCII "≤ draw" would read "< draw", which says something else. The space becomes its "=".
static void spell_out_bounds(Canvas *canvas, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x + 1 < area.x + area.width; x++) {
            Cell *sign = canvas_cell(canvas, (Point){x, y});
            Cell *next = canvas_cell(canvas, (Point){x + 1, y});
            if (sign && next && canvas->medium == MEDIUM_ASCII &&
                (sign->character == '<' || sign->character == '>') && next->character == ' ' &&
                next->style == sign->style && !(sign->style & STYLE_BOLD))
                *next = cell_of('=', sign->style);
        }
}

void tictactoe_draw(Scene *scene) {
    scene->agents = AGENT_COUNT;
    tictactoe_draw_status(scene);
    if (scene->xray)
        tictactoe_draw_xray(scene);
    else
        draw_game(scene);
    spell_out_bounds(scene->board.canvas, scene->board.area);
    spell_out_bounds(scene->panel.canvas, scene->panel.area);
    spell_out_bounds(scene->why.canvas, scene->why.area);
}
