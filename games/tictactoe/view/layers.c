#include "tictactoe/view/layers.h"

#include "tictactoe/brains/search/tactics.h"
#include "tictactoe/view/panel.h"
#include "tictactoe/view/tiles.h"

enum { LINE_SHOWN = 9 };

// Forks go first, so that a threat on the same tile covers them.
void tictactoe_draw_threats(Scene *scene, Position *position, const Marks *marks) {
    static const char *const words[2][2][2] = {{{"x forks", "x^"}, {"o forks", "o^"}},
                                               {{"x wins", "x!"}, {"o wins", "o!"}}};
    int total = 0;
    position_load(position, marks);
    for (int winning = 0; winning < 2 && !position_is_over(position); winning++)
        for (int turn = 1; turn >= 0; turn--) {
            Mark mark = marks_turn_after(marks, turn);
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

static void draw_best_line(Board *board, const TictactoeMind *thought) {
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
        tiles_draw_tried(&scene->board, stop->path[ply], marks_turn_after(root, ply));
    if (!view_shows(scene->view, LAYER_FIELD) && branches->ply == 0)
        return;
    for (int i = 0; i < branches->count; i++)
        tiles_draw_value(&scene->board, branches->nodes[i]->move, walk_value(analysis, branches, i),
                         root);
}

void tictactoe_draw_thought(Scene *scene, const TictactoeMind *thought) {
    TictactoeView *memory = scene->view->memory;
    const View *view = scene->view;
    Stop stop = {0};
    if (!marks_equal(&memory->walked, &thought->marks) || !view_shows(view, LAYER_THOUGHTS)) {
        bool follows_cursor =
            !tictactoe_is_brains_turn(scene) && tictactoe_inspected(scene) == AGENT_TO_MOVE;
        Tile from = follows_cursor ? tile_of(thought->marks.size, view->cursor) : NO_MOVE;
        walk_start(&memory->walk, (Move)from);
        memory->walked = thought->marks;
    }
    if (thought->analysis) {
        walk_follow(&memory->walk, thought->analysis, &stop);
        draw_stop(scene, thought->analysis, &stop);
        panel_draw(&scene->panel, thought, &stop);
    } else {
        scene->empty[LAYER_FIELD] = scene->empty[LAYER_THOUGHTS] = "this brain does not look ahead";
    }
    if (view_shows(view, LAYER_PATHS) && stop.branches.ply == 0)
        draw_best_line(&scene->board, thought);
    if (view->hint && thought->choice != NO_MOVE)
        tiles_label(&scene->board, thought->choice, ROW_ABOVE, GLYPH_HINT,
                    tictactoe_glyphs[GLYPH_HINT].style, "<here>", "<>");
}
