#include "duel/view/xray.h"

#include "duel/view/glyphs.h"
#include "duel/view/layers.h"
#include "duel/view/panel.h"
#include "duel/view/recording.h"
#include "duel/view/riders.h"
#include "duel/view/why.h"
#include "engine/paint.h"

static const char *const lessons[DUEL_METHOD_COUNT] = {
    [DUEL_BY_NOTHING] = "With one way open or none, there is nothing to weigh.",
    [DUEL_BY_CHANCE] = "Every open way is as likely as any other.",
    [DUEL_BY_WALLS] =
        "It counts the walls and trails round each tile beside it, and looks no further.",
    [DUEL_BY_TERRITORY] =
        "It tries each move with each reply, and floods the floor from both heads at once.",
    [DUEL_BY_PLAYOUTS] = "Moves that have won are tried more often, and so are those seldom tried. "
                         "A draw is half a win.",
    [DUEL_BY_SEARCH] =
        "It assumes the worst reply, and drops a move as soon as one reply refutes it.",
    [DUEL_BY_FILLING] = "Doors and the colours of a chessboard limit a walk. It seeks one that "
                        "keeps that limit high.",
};

// How the position at the end of a line stands, in words that can start or end a sentence.
static void say_position(Scene *scene, const Tag *tags, DuelView *end) {
    static const char *const endings[] = {[OUTCOME_WON] = "{1} wins by a crash",
                                          [OUTCOME_LOST] = "{1} crashes and loses",
                                          [OUTCOME_DRAW] = "both crash"};
    int seat = scene->mind->seat;
    Outcome outcome = duel_field_outcome(&end->field, seat);
    const int *tiles = end->survey.tiles;
    char words[80];
    if (outcome == OUTCOME_PLAYING)
        snprintf(words, sizeof words, "{1} reaches %d tile%s first and {2} %d", tiles[seat],
                 text_plural(tiles[seat]), tiles[1 - seat]);
    else
        snprintf(words, sizeof words, "%s", endings[outcome]);
    pen_say(&scene->why, INK_PLAIN, tags, "%s", words);
    if (end->field.has_snakes)
        pen_wrap(&scene->why, INK_PLAIN, " (lengths %d and %d)",
                 duel_rider(&end->field, seat)->length, duel_rider(&end->field, 1 - seat)->length);
}

static void say_judgement(Scene *scene, const Tag *tags, const DuelMoment *moment, DuelView *end) {
    static const char *const results[] = {
        [MCTS_LOSS] = "a loss", [MCTS_DRAW] = "a draw", [MCTS_WIN] = "a win"};
    Pen *pen = &scene->why;
    int seat = scene->mind->seat, moves = moment->line.moves[seat], score = moment->glimpse.score;
    const char *own = duel_way_words[moment->line.ways[seat][0]],
               *reply = duel_way_words[moment->line.ways[1 - seat][0]];
    switch (moment->thought.method) {
    case DUEL_BY_FILLING:
        pen_say(pen, INK_PLAIN, tags,
                "Depth %d: a walk that starts with these %d move%s can last %d at most.",
                moment->glimpse.depth, moves, text_plural(moves), score);
        return;
    case DUEL_BY_PLAYOUTS:
        pen_say(pen, INK_PLAIN, tags, "Game %d is %s for going %s: after %d move%s, ",
                moment->thought.tries, results[score], own, moves, text_plural(moves));
        break;
    case DUEL_BY_SEARCH:
        pen_say(pen, INK_PLAIN, tags, "Depth %d: this line scores %s; at its end, ",
                moment->glimpse.depth, duel_worth_tag(score).label);
        break;
    default: pen_say(pen, INK_PLAIN, tags, "If {1} goes %s and {2} goes %s, ", own, reply);
    }
    say_position(scene, tags, end);
    pen_print(pen, INK_PLAIN, ".");
}

static void say_step(Scene *scene, const XrayStep *step, const DuelMoment *moment, DuelView *end) {
    Tag tags[] = {duel_tag(scene->mind->seat), duel_tag(1 - scene->mind->seat)};
    int move = step->values[1], steps = step->values[2];
    if (step->kind == DUEL_STEP_MOVE)
        pen_say(&scene->why, INK_PLAIN, tags, "Game %d, move %d: %s.", moment->thought.tries, move,
                move <= moment->glimpse.planned
                    ? "in the tree, where each takes its most promising way"
                    : "past the tree, so both steer by chance");
    else if (step->kind == DUEL_STEP_FLOOD)
        pen_say(&scene->why, INK_PLAIN, tags,
                "To judge these moves it floods the floor from both: here, %d step%s out.", steps,
                text_plural(steps));
    else if (step->kind == DUEL_STEP_JUDGE)
        say_judgement(scene, tags, moment, end);
    else
        duel_write_next(scene, &moment->thought);
}

static void draw_crashes(Board *board, const DuelField *field) {
    for (int seat = 0; seat < MOST_SEATS; seat++)
        if (duel_rider(field, seat)->crashed)
            duel_draw_crash(board, field, seat);
}

void duel_draw_xray(Scene *scene) {
    const XrayStep *step = &scene->xray->steps[scene->xray->shown];
    const DuelMoment *moment =
        &((const DuelRecording *)scene->xray->memory)->moments[step->values[0]];
    const DuelField *field = &((const Duel *)scene->world->self)->field;
    Board *board = &scene->board;
    DuelView *end = duel_imagine(scene, &moment->line, step->values[1], step->values[2]);
    DuelMethod method = moment->thought.method;
    bool is_counted = step->kind != DUEL_STEP_MOVE && moment->thought.tries > 0 &&
                      duel_field_outcome(&end->field, 0) == OUTCOME_PLAYING;
    duel_draw_riders(board, field, false);
    duel_draw_line(board, field, &moment->line, step->values[1]);
    draw_crashes(board, &end->field);
    if (is_counted)
        duel_draw_territory(board, &end->survey);
    if (method == DUEL_BY_FILLING)
        duel_draw_chambers(board, end);

    duel_write_options(&scene->panel, &moment->thought);
    paint_heading(&scene->panel, "How it works");
    pen_wrap(&scene->panel, INK_DIM, "%s\n", lessons[method]);
    if (is_counted && pen_lines_left(&scene->panel) > 3)
        duel_write_shares(&scene->panel, end);
    say_step(scene, step, moment, end);
}
