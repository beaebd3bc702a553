#include "tictactoe/view/why.h"

#include "engine/picture/next.h"
#include "tictactoe/view/pieces.h"
#include "tictactoe/view/reason.h"
#include "tictactoe/view/wording.h"

static void name_ends(const Marks *marks, Run run, char *text, size_t size) {
    Point last = run.first;
    while (--run.length > 0)
        last = point_step(last, run.direction);
    text_append(text, size, " %s-%s", marks_name(marks, tile_of(marks->size, run.first)).text,
                marks_name(marks, tile_of(marks->size, last)).text);
}

// Shows the lines that the move is about, and ends a sentence that has named it. Where there is
// only one row, a colon takes the place of "because".
static void give_reason(Scene *scene, const TictactoeMind *thought, const Marks *shown) {
    Pen *pen = &scene->why;
    Reason reason = reason_for(thought, &((TictactoeView *)scene->view->memory)->position,
                               tictactoe_is_frank(scene));
    int glyph = reason.owner == MARK_X ? GLYPH_X_LINE : GLYPH_O_LINE;
    for (int i = 0; i < reason.line_count; i++)
        pieces_draw_line(&scene->board, shown, reason.lines[i], glyph);
    Tag line = tag_of(&tictactoe_glyphs[glyph]);
    char deed[sizeof reason.deed + 24] = "";
    text_append(deed, sizeof deed, "%s%s", reason.deed[0] ? " " : "", reason.deed);
    int spare = pen_columns_left(pen) - text_width(deed) - text_width(reason.joint) -
                text_width(reason.grounds) - text_width(reason.line_count ? " * ." : ".");
    if (reason.line_count == 1 && spare >= text_width(" a10-a14"))
        name_ends(shown, reason.lines[0], deed, sizeof deed);
    if (reason.line_count)
        text_append(deed, sizeof deed, " {1}");
    bool fits = pen_lines_left(pen) > 1 || spare >= 0;
    pen_say(pen, INK_PLAIN, &line, "%s%s%s.", deed, fits ? reason.joint : ": ", reason.grounds);
}

void tictactoe_announce(Scene *scene, const TictactoeMind *thought) {
    const Marks *marks = &thought->marks;
    pieces_draw_next(scene, thought->choice, marks_turn(marks));
    next_say(scene, NULL, "{} on %s", marks_name(marks, thought->choice).text);
    give_reason(scene, thought, marks);
}

static void tell_progress(Scene *scene, const TictactoeMind *thought) {
    const Analysis *analysis = thought->analysis;
    const Marks *marks = &thought->marks;
    if (!analysis)
        return;
    Text seen = wording_count(analysis->nodes);
    if (analysis->line.length == 0) {
        next_say(scene, NULL, "%c is thinking, %s: %s positions.", mark_letter(marks_turn(marks)),
                 wording_phase(analysis->phase), seen.text);
        return;
    }
    pieces_draw_next(scene, analysis->line.moves[0], marks_turn(marks));
    next_say(scene, NULL, "{} on %s? It is thinking, %s: %s positions.",
             marks_name(marks, analysis->line.moves[0]).text, wording_phase(analysis->phase),
             seen.text);
}

static void look_back(Scene *scene, const TictactoeMind *last, const char *verb,
                      const Marks *shown) {
    pen_print(&scene->why, INK_PLAIN, "%c%s%s", mark_letter(marks_turn(&last->marks)), verb,
              marks_name(&last->marks, last->choice).text);
    give_reason(scene, last, shown);
}

static void tell_task(Pen *pen, const World *world) {
    const TictactoeState *state = world->self;
    int moves_left = tictactoe_moves_left(world);
    pen_print(pen, INK_PLAIN, "%c to move. ", mark_letter(marks_turn(&state->marks)));
    if (moves_left > 0)
        pen_print(pen, INK_PLAIN, "%c must get %d in a row within %d move%s.",
                  mark_letter(state->side), state->marks.k, moves_left, text_plural(moves_left));
    else
        pen_print(pen, INK_PLAIN, "The first to get %d in a row wins.%s", state->marks.k,
                  tictactoe_draw_will_do(world) ? " A draw will do." : "");
}

// A person is told why the last move was made, and what their own brain would do only if they ask.
void tictactoe_draw_why(Scene *scene, const TictactoeMind *thought) {
    const TictactoeState *state = scene->world->self;
    const TictactoeMind *last = tictactoe_thought_of(scene, AGENT_LAST_MOVE);
    bool followed = last && last->choice == tictactoe_last_move(state);
    bool on_show = thought && (tictactoe_is_brains_turn(scene) || tictactoe_is_frank(scene));
    if (on_show && thought->choice == NO_MOVE) {
        tell_progress(scene, thought);
    } else if (thought && thought == last && last->choice != NO_MOVE) {
        pieces_draw_imagined(&scene->board, last->choice, marks_turn(&last->marks));
        pen_print(&scene->why, INK_GOLD, "Before: ");
        look_back(scene, last, followed ? "'s " : "'s choice, ", &last->marks);
    } else if (on_show) {
        tictactoe_announce(scene, thought);
    } else if (followed) {
        look_back(scene, last, "'s ", &state->marks);
    } else {
        tell_task(&scene->why, scene->world);
    }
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
    else if (review->is_withheld)
        text_append(text, size, " %c lost it at %s; press f for the right move.", loser,
                    marks_name(&state->marks, review->blunder).text);
    else if (review->better == NO_MOVE)
        text_append(text, size, " %c lost it at %s, if not before.", loser,
                    marks_name(&state->marks, review->blunder).text);
    else
        text_append(text, size, " %c lost it at %s; %s was right.", loser,
                    marks_name(&state->marks, review->blunder).text,
                    marks_name(&state->marks, review->better).text);
}
