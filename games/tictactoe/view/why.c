#include "tictactoe/view/why.h"

#include "tictactoe/brains/search/tactics.h"
#include "tictactoe/view/wording.h"

// What a move does on the face of it, or NULL if it is a quiet one.
static const char *purpose_of(Position *position, Tile tile) {
    Mark mover = marks_turn(&position->marks), other = mark_other(mover);
    Tile tiles[2];
    int lanes_against = position_count(position, other, 1);
    bool faced_fork = tactics_forks(position, other, tiles, 1);
    position_play(position, tile);
    if (position_is_won(position))
        return "completing a line";
    if (position_count(position, other, 1) < lanes_against)
        return "blocking a line";
    int threats = tactics_threats(position, mover, tiles, 2);
    if (threats)
        return threats == 2 ? "making two threats" : "making a threat";
    if (faced_fork && !tactics_forks(position, other, tiles, 1))
        return "spoiling a fork";
    return tactics_forks(position, mover, tiles, 1) ? "preparing a fork" : NULL;
}

static bool is_only_hope(const Analysis *analysis, Move move) {
    const Marks *root = &analysis->question.marks;
    for (Tile tile = 0; tile < size_area(root->size); tile++)
        if (tile != move && root->tiles[tile] == MARK_NONE && analysis->values[tile].most >= 0)
            return false;
    return true;
}

static void tell_value(Pen *pen, const Analysis *analysis, Move move) {
    const Marks *root = &analysis->question.marks;
    Value value = analysis->values[move];
    int replies = marks_empty_count(root) - 1, traps = analysis->traps[move];
    const char *limit = value_is_proved(value) ? "" : "at most ";
    if (value.least > 0)
        pen_print(pen, INK_PLAIN, "it wins in %s%d, whatever %c does.", limit,
                  wording_moves_to_end(value.least, root),
                  mark_letter(mark_other(marks_turn(root))));
    else if (value.most < 0)
        pen_print(pen, INK_PLAIN, "all is lost, but this holds out longest.");
    else if (replies > 0 && is_only_hope(analysis, move))
        pen_print(pen, INK_PLAIN, "every other move loses.");
    else if (traps)
        pen_print(pen, INK_PLAIN, "a draw, but %d of %d replies would lose.", traps, replies);
    else if (value.least == 0)
        pen_print(pen, INK_PLAIN, "it is sure of a draw%s.", value.most > 0 ? " at least" : "");
    else
        pen_print(pen, INK_PLAIN, "it looks best %d move%s ahead (%s).", analysis->depth,
                  text_plural(analysis->depth), wording_value(value, root, 12).text);
}

// `verb` joins the player to the move, as in "X picks b2".
static void explain(Scene *scene, const TictactoeMind *thought, const char *verb) {
    Pen *pen = &scene->why;
    Position *position = &((TictactoeView *)scene->view->memory)->position;
    const Marks *marks = &thought->marks;
    pen_print(pen, INK_PLAIN, "%c %s %s", mark_letter(marks_turn(marks)), verb,
              marks_name(marks, thought->choice).text);
    if (!thought->analysis) {
        pen_print(pen, INK_PLAIN, " at random.");
        return;
    }
    position_load(position, marks);
    const char *purpose = purpose_of(position, thought->choice);
    if (purpose)
        pen_print(pen, INK_PLAIN, ", %s", purpose);
    pen_print(pen, INK_PLAIN, position_is_over(position) ? "." : ": ");
    if (position_is_over(position))
        return;
    if (thought->player == PLAYER_EASY)
        pen_print(pen, INK_PLAIN, "it looked only at %s.",
                  thought->analysis->depth > 1 ? "the very next reply" : "its own move");
    else
        tell_value(pen, thought->analysis, thought->choice);
}

// A person is told why the last move was made, and what their own brain would do only if they ask.
void tictactoe_draw_why(Scene *scene, const TictactoeMind *thought) {
    const TictactoeState *state = scene->world->self;
    const View *view = scene->view;
    const TictactoeMind *last = tictactoe_thought_of(scene, AGENT_LAST_MOVE);
    char turn = mark_letter(marks_turn(&state->marks));
    bool is_brains_turn = tictactoe_is_brains_turn(scene);
    bool followed = last && last->choice == tictactoe_last_move(state);
    bool advising = view->hint || (view->layers & scene->world->game->plan_layers);
    if (thought && thought->choice == NO_MOVE && (is_brains_turn || advising))
        pen_print(&scene->why, INK_DIM, "%c is thinking: %s…", turn,
                  wording_phase(thought->analysis ? thought->analysis->phase : PHASE_PLAIN));
    else if (thought && thought == last)
        explain(scene, last, followed ? "played" : "could have played");
    else if (thought && (is_brains_turn || advising))
        explain(scene, thought, is_brains_turn ? "picks" : "could play");
    else if (followed)
        explain(scene, last, "played");
    else
        pen_print(&scene->why, INK_PLAIN, "%c to move. The first to get %d in a row wins.", turn,
                  state->marks.k);
}

void tictactoe_tell_ending(const World *world, const Review *review, char *text, size_t size) {
    const TictactoeState *state = world->self;
    Mark winner = tictactoe_winner(state);
    text[0] = '\0';
    if (review->loser == MARK_NONE) {
        text_append(text, size, "The board is full, and nobody has %d in a row.", state->marks.k);
        return;
    }
    if (winner == MARK_NONE)
        text_append(text, size, "No win in %d.", level_number(world->level, SETTING_WITHIN));
    else
        text_append(text, size, "%c has %d in a row.", mark_letter(winner), state->marks.k);
    char loser = mark_letter(review->loser);
    if (review->blunder == NO_MOVE)
        text_append(text, size, " %c had no way out from the start.", loser);
    else if (review->better == NO_MOVE)
        text_append(text, size, " %c lost it at %s, if not before.", loser,
                    marks_name(&state->marks, review->blunder).text);
    else
        text_append(text, size, " %c lost it at %s; %s was right.", loser,
                    marks_name(&state->marks, review->blunder).text,
                    marks_name(&state->marks, review->better).text);
}
