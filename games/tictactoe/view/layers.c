#include "tictactoe/view/layers.h"

#include "tictactoe/rules/tactics.h"
#include "tictactoe/view/panel.h"
#include "tictactoe/view/pieces.h"
#include "tictactoe/view/tiles.h"

enum { LINE_SHOWN = 5 };

// Forks go first, so that a threat on the same tile covers them. In a puzzle they are the answer.
void tictactoe_draw_threats(Scene *scene, Position *position, const Marks *marks) {
    static const char *const words[2][2][2] = {{{"x^ forks", "x^"}, {"o^ forks", "o^"}},
                                               {{"x! wins", "x!"}, {"o! wins", "o!"}}};
    int total = 0;
    position_load(position, marks);
    bool hides_forks = tictactoe_moves_left(scene->world) >= 0 && !tictactoe_is_frank(scene);
    for (int winning = hides_forks; winning < 2 && !position_is_over(position); winning++)
        for (int turn = 1; turn >= 0; turn--) {
            Mark mark = marks_turn_after(marks, turn);
            Tile tiles[MOST_TILES];
            int count =
                (winning ? tactics_threats : tactics_forks)(position, mark, tiles, MOST_TILES);
            for (int i = 0; i < count; i++)
                if (!scene->next.is_set || tiles[i] != tile_of(marks->size, scene->next.at))
                    tiles_label(&scene->board, tiles[i], ROW_MIDDLE,
                                winning ? GLYPH_THREAT : GLYPH_FORK,
                                glyph_ink_of(mark) | (winning ? STYLE_BOLD : 0),
                                words[winning][mark][0], words[winning][mark][1]);
            total += count;
        }
    if (total == 0)
        scene->empty[LAYER_VIEW] = "no threats";
}

// Its first move is the Next mark. The legend explains the second, and the rest follow from that.
static void draw_best_line(Board *board, const Analysis *analysis) {
    const Marks *root = &analysis->question.marks;
    int glyph = marks_turn_after(root, 1) == MARK_X ? GLYPH_X_FORESEEN : GLYPH_O_FORESEEN;
    for (int i = 1; i < min_int(analysis->line.length, LINE_SHOWN); i++) {
        Mark mark = marks_turn_after(root, i);
        tiles_label(board, analysis->line.moves[i], ROW_BELOW, glyph, glyph_ink_of(mark), NULL,
                    text_of("%d%s", i + 1, tictactoe_side_names[mark]).text);
    }
}

// The moves that lead to where the walk stands, and the values of those that leave there.
static void draw_stop(Scene *scene, const Analysis *analysis, const Stop *stop) {
    const Marks *root = &analysis->question.marks;
    const Branches *branches = &stop->branches;
    for (int ply = 0; ply < branches->ply; ply++)
        pieces_draw_imagined(&scene->board, stop->path[ply], marks_turn_after(root, ply));
    if (!view_shows(scene->view, LAYER_FIELD) && branches->ply == 0)
        return;
    int telling = walk_telling_count(analysis, branches);
    for (int i = 0; i < branches->count; i++)
        if (i < telling || i == stop->selected)
            tiles_draw_value(&scene->board, branches->nodes[i]->move,
                             walk_value(analysis, branches, i), root);
}

static void draw_portrait(Scene *scene, const TictactoeMind *thought) {
    const Portrait *portrait = tictactoe_portrait_of(thought);
    scene->empty[LAYER_PATHS] = "no plan";
    if (thought->choice == NO_MOVE)
        return;
    portrait->draw_panel(scene, thought);
    if (!portrait->draw_field)
        scene->empty[LAYER_FIELD] = "no values";
    else if (view_shows(scene->view, LAYER_FIELD) || view_shows(scene->view, LAYER_THOUGHTS))
        portrait->draw_field(&scene->board, thought);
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
    if (tictactoe_portrait_of(thought)) {
        draw_portrait(scene, thought);
        return;
    }
    walk_follow(&memory->walk, thought->analysis, &stop);
    draw_stop(scene, thought->analysis, &stop);
    panel_draw(scene, thought, &stop);
    if (view_shows(view, LAYER_PATHS) && stop.branches.ply == 0)
        draw_best_line(&scene->board, thought->analysis);
}
