#include "tictactoe/view.h"

#include <string.h>

#include "tictactoe/panel.h"
#include "tictactoe/reasons.h"
#include "tictactoe/tactics.h"
#include "tictactoe/tiles.h"
#include "tictactoe/wording.h"
#include "tictactoe/xray.h"

enum { LINE_SHOWN = 9 };

static const Thought *thought_about(const Mind *mind, const Marks *marks) {
    const Thought *thought = mind ? mind->memory : NULL;
    if (!thought || (thought->choice == NO_MOVE && !mind->thinking))
        return NULL;
    return marks_equal(&thought->marks, marks) ? thought : NULL;
}

const Thought *tictactoe_thought_of(const Scene *scene, int agent) {
    const TicTacToe *game = scene->world->self;
    if (agent == AGENT_LAST_MOVE && game->move_count == 0)
        return NULL;
    Marks marks = tictactoe_marks_after(game, game->move_count - (agent == AGENT_LAST_MOVE));
    bool is_rivals = marks_turn(&marks) != game->side && game->opponent != PLAYER_HUMAN;
    return thought_about(is_rivals ? scene->rival : scene->mind, &marks);
}

int tictactoe_inspected(const Scene *scene) {
    return scene->view->agent == AGENT_LAST_MOVE || world_is_over(scene->world) ? AGENT_LAST_MOVE
                                                                                : AGENT_TO_MOVE;
}

static void draw_status(Scene *scene) {
    const TicTacToe *game = scene->world->self;
    Pen *pen = &scene->status;
    Tally tally = scene->view->tally;
    Mark side = game->side;
    int moves_left = tictactoe_moves_left(scene->world);
    bool has_person = game->opponent == PLAYER_HUMAN;
    pen_print(pen, glyph_ink_of(side) | STYLE_BOLD, "%c", mark_letter(side));
    pen_print(pen, INK_PLAIN, " %s %d", scene->autopilot ? scene->mind->brain->name : "you",
              tally.won);
    pen_print(pen, glyph_ink_of(mark_other(side)) | STYLE_BOLD, "  %c",
              mark_letter(mark_other(side)));
    pen_print(pen, INK_PLAIN, " %s %d",
              has_person ? "human" : tictactoe_brains[game->opponent].name, tally.lost);
    if (moves_left < 0)
        pen_print(pen, INK_DIM, "  drawn %d  %d in a row", tally.drawn, game->marks.k);
    else
        pen_print(pen, INK_GOLD, "  %d move%s left", moves_left, text_plural(moves_left));
}

static void draw_keys(Scene *scene) {
    const TicTacToe *game = scene->world->self;
    Tile cursor = tile_of(game->marks.size, scene->view->cursor);
    Pen *pen = &scene->keys;
    if (!scene->autopilot && !world_is_over(scene->world) && game->marks.tiles[cursor] == MARK_NONE)
        pen_key(pen, PRESS_ENTER, "%c on %s", mark_letter(marks_turn(&game->marks)),
                marks_name(&game->marks, cursor).text);
    if (view_shows(scene->view, LAYER_THOUGHTS)) {
        pen_key(pen, 'e', "down");
        pen_key(pen, PRESS_BACKSPACE, "up");
        pen_key(pen, '>', "sibling");
    }
    pen_key(pen, 'm', "opponent");
    if (tictactoe_moves_left(scene->world) < 0)
        pen_key(pen, 'g', "swap sides");
}

// Forks go first, so that a threat on the same tile covers them.
static void draw_threats(Scene *scene, Position *position, const Marks *marks) {
    static const char *const words[2][2][2] = {{{"x forks", "x^"}, {"o forks", "o^"}},
                                               {{"x wins", "x!"}, {"o wins", "o!"}}};
    int total = 0;
    position_load(position, marks);
    for (int winning = 0; winning < 2 && !position_is_over(position); winning++)
        for (int turn = 1; turn >= 0; turn--) {
            Mark mark = (Mark)((marks->count + turn) % 2);
            Tile tiles[MOST_TILES];
            int count =
                (winning ? tactics_threats : tactics_forks)(position, mark, tiles, MOST_TILES);
            for (int i = 0; i < count; i++)
                tiles_label(&scene->board, tiles[i], ROW_ABOVE, winning ? GLYPH_THREAT : GLYPH_FORK,
                            glyph_ink_of(mark) | (winning ? STYLE_BOLD : 0),
                            words[winning][mark][0], words[winning][mark][1]);
            total += count;
        }
    if (total == 0)
        scene->empty[LAYER_VIEW] = "no threats or forks";
}

static void draw_best_line(Board *board, const Thought *thought) {
    const Analysis *analysis = thought->analysis;
    bool has_line = analysis && analysis->line.length &&
                    (thought->choice == NO_MOVE || thought->choice == analysis->line.moves[0]);
    Line line = has_line ? analysis->line
                         : (Line){(int16_t)(thought->choice != NO_MOVE), {thought->choice}};
    for (int i = 0; i < min_int(line.length, LINE_SHOWN); i++) {
        char label[] = {(char)('1' + i), (thought->marks.count + i) % 2 ? 'o' : 'x', '\0'};
        tiles_label(board, line.moves[i], ROW_BELOW, GLYPH_LINE, INK_GOLD | (i ? 0 : STYLE_BOLD),
                    label, label);
    }
}

// The moves that lead to where the walk stands, and the values of those that leave there.
static void draw_stop(Scene *scene, const Analysis *analysis, const Stop *stop) {
    const Marks *root = &analysis->question.marks;
    const Branches *branches = &stop->branches;
    for (int ply = 0; ply < branches->ply; ply++)
        tiles_draw_tried(&scene->board, stop->path[ply], (Mark)((root->count + ply) % 2));
    if (!view_shows(scene->view, LAYER_FIELD) && branches->ply == 0)
        return;
    for (int i = 0; i < branches->count; i++)
        tiles_draw_value(&scene->board, branches->nodes[i]->move, walk_value(analysis, branches, i),
                         root);
}

static void draw_thought(Scene *scene, const Thought *thought) {
    Desk *desk = scene->view->memory;
    const View *view = scene->view;
    Stop stop = {0};
    if (!marks_equal(&desk->walked, &thought->marks) || !view_shows(view, LAYER_THOUGHTS)) {
        bool follows_cursor = !scene->autopilot &&
                              !(tictactoe_seating(scene->world).moves[1] &&
                                tictactoe_seating(scene->world).brains[1]) &&
                              tictactoe_inspected(scene) == AGENT_TO_MOVE;
        Tile from = follows_cursor ? tile_of(thought->marks.size, view->cursor) : NO_MOVE;
        walk_start(&desk->walk, (Move)from);
        desk->walked = thought->marks;
    }
    if (thought->analysis) {
        walk_follow(&desk->walk, thought->analysis, &stop);
        draw_stop(scene, thought->analysis, &stop);
        tictactoe_draw_panel(&scene->panel, thought, &stop);
    } else {
        scene->empty[LAYER_FIELD] = scene->empty[LAYER_THOUGHTS] = "this brain does not look ahead";
    }
    if (view_shows(view, LAYER_PATHS) && stop.branches.ply == 0)
        draw_best_line(&scene->board, thought);
    if (view->hint && thought->choice != NO_MOVE)
        tiles_label(&scene->board, thought->choice, ROW_ABOVE, GLYPH_HINT,
                    tictactoe_glyphs[GLYPH_HINT].style, "<here>", "<>");
}

static void draw_ending(Scene *scene) {
    const TicTacToe *game = scene->world->self;
    Desk *desk = scene->view->memory;
    Board *board = &scene->board;
    if (!marks_equal(&desk->reviewed.marks, &game->marks) ||
        memcmp(desk->reviewed.moves, game->moves, sizeof game->moves) != 0) {
        desk->review = review_game(scene->world);
        desk->reviewed = *game;
    }
    if (tictactoe_winner(game) != MARK_NONE) {
        Run run = marks_longest_run(&game->marks, tictactoe_last_move(game));
        for (Point at = run.first; run.length-- > 0; at = point_step(at, run.direction))
            tiles_highlight(board, tile_of(board->size, at), tictactoe_winner(game));
    }
    if (desk->review.blunder != NO_MOVE)
        tiles_flag(board, desk->review.blunder, GLYPH_BLUNDER, "?");
    if (desk->review.better != NO_MOVE)
        tiles_flag(board, desk->review.better, GLYPH_BETTER, "!");
    tictactoe_tell_ending(scene->world, &desk->review, scene->verdict, sizeof scene->verdict);
    pen_print(&scene->why, INK_PLAIN, "%s", scene->verdict);
}

// A person is told why the last move was made, and what their own brain would do only if they ask.
static void draw_why(Scene *scene, const Thought *thought, Position *position) {
    const TicTacToe *game = scene->world->self;
    const View *view = scene->view;
    const Thought *last = tictactoe_thought_of(scene, AGENT_LAST_MOVE);
    char turn = mark_letter(marks_turn(&game->marks));
    bool is_brains_turn = scene->autopilot || (tictactoe_seating(scene->world).moves[1] &&
                                               tictactoe_seating(scene->world).brains[1]);
    bool followed = last && last->choice == tictactoe_last_move(game);
    bool advising = view->hint || (view->layers & tictactoe_game.plan_layers);
    if (thought && thought->choice == NO_MOVE && (is_brains_turn || advising))
        pen_print(&scene->why, INK_DIM, "%c is thinking: %s…", turn,
                  wording_phase(thought->analysis ? thought->analysis->phase : PHASE_PLAIN));
    else if (thought && thought == last)
        tictactoe_explain(&scene->why, last, followed ? "played" : "could have played", position);
    else if (thought && (is_brains_turn || advising))
        tictactoe_explain(&scene->why, thought, is_brains_turn ? "picks" : "could play", position);
    else if (followed)
        tictactoe_explain(&scene->why, last, "played", position);
    else
        pen_print(&scene->why, INK_PLAIN, "%c to move. The first to get %d in a row wins.", turn,
                  game->marks.k);
}

static void draw_game(Scene *scene) {
    const TicTacToe *game = scene->world->self;
    Desk *desk = scene->view->memory;
    const Thought *thought = tictactoe_thought_of(scene, tictactoe_inspected(scene));
    bool looking_back = thought && scene->view->agent == AGENT_LAST_MOVE;
    bool shows_ending = world_is_over(scene->world) && !looking_back;
    const Marks *marks = looking_back ? &thought->marks : &game->marks;
    tiles_draw_board(&scene->board, marks);
    if (!looking_back && !shows_ending && game->move_count)
        tiles_flag(&scene->board, tictactoe_last_move(game), GLYPH_LAST, "◄");
    if (view_shows(scene->view, LAYER_VIEW))
        draw_threats(scene, &desk->position, marks);
    if (thought && !shows_ending)
        draw_thought(scene, thought);
    else
        scene->empty[LAYER_PATHS] = scene->empty[LAYER_FIELD] = scene->empty[LAYER_THOUGHTS] =
            shows_ending ? "the game is over" : "no brain has thought about this move";
    if (looking_back)
        pen_print(&scene->why, INK_GOLD, "Before: ");
    if (shows_ending)
        draw_ending(scene);
    else
        draw_why(scene, thought, &desk->position);
    draw_keys(scene);
}

// In ASCII "≤ draw" would read "< draw", which says something else. The space becomes its "=".
static void spell_out_bounds(Canvas *canvas, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x + 1 < area.x + area.width; x++) {
            Cell *sign = canvas_cell(canvas, (Point){x, y});
            Cell *next = canvas_cell(canvas, (Point){x + 1, y});
            if (sign && next && (sign->unicode == L'≤' || sign->unicode == L'≥') &&
                next->ascii == ' ')
                *next = (Cell){' ', .ascii = '=', .style = sign->style};
        }
}

void tictactoe_draw(Scene *scene) {
    scene->agents = AGENT_COUNT;
    draw_status(scene);
    if (scene->xray)
        tictactoe_draw_xray(scene);
    else
        draw_game(scene);
    spell_out_bounds(scene->board.canvas, scene->board.area);
    spell_out_bounds(scene->panel.canvas, scene->panel.area);
    spell_out_bounds(scene->why.canvas, scene->why.area);
}
