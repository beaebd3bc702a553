#include "duel/view/xray.h"

#include "duel/view/glyphs.h"
#include "duel/view/layers.h"
#include "duel/view/panel.h"
#include "duel/view/recording.h"
#include "duel/view/riders.h"
#include "duel/view/why.h"
#include "engine/picture/paint.h"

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

// How the position at the end of a line stands.
static Text describe_position(const DuelView *end, int seat) {
    static const char *const endings[] = {[OUTCOME_WON] = "{1} wins by a crash",
                                          [OUTCOME_LOST] = "{1} crashes and loses",
                                          [OUTCOME_DRAW] = "both crash"};
    Outcome outcome = duel_field_outcome(&end->field, seat);
    const int *tiles = end->survey.tiles;
    Text words = outcome != OUTCOME_PLAYING
                     ? text_of("%s", endings[outcome])
                     : text_of("{1} reaches %d tile%s first and {2} reaches %d", tiles[seat],
                               text_plural(tiles[seat]), tiles[1 - seat]);
    return !end->field.has_snakes ? words
                                  : text_of("%s (lengths %d and %d)", words.text,
                                            duel_rider(&end->field, seat)->length,
                                            duel_rider(&end->field, 1 - seat)->length);
}

static Text describe_judgement(const DuelMoment *moment, const DuelView *end, int seat) {
    static const char *const results[] = {
        [MCTS_LOSS] = "a loss", [MCTS_DRAW] = "a draw", [MCTS_WIN] = "a win"};
    DuelGlimpse glimpse = moment->glimpse;
    int moves = moment->line.moves[seat];
    const char *own = duel_way_words[moment->line.ways[seat][0]],
               *reply = duel_way_words[moment->line.ways[1 - seat][0]];
    Text position = describe_position(end, seat);
    switch (moment->thought.method) {
    case DUEL_BY_FILLING:
        return text_of("Depth %d: a walk that starts with these %d move%s can last %d at most",
                       glimpse.depth, moves, text_plural(moves), glimpse.score);
    case DUEL_BY_PLAYOUTS:
        return text_of("Game %d is %s for going %s: after %d move%s, %s", moment->thought.tries,
                       results[glimpse.score], own, moves, text_plural(moves), position.text);
    case DUEL_BY_SEARCH:
        return text_of("Depth %d: this line scores %s%s; at its end, %s", glimpse.depth,
                       glimpse.guess == GUESS_AT_MOST    ? "at most "
                       : glimpse.guess == GUESS_AT_LEAST ? "at least "
                                                         : "",
                       duel_worth_tag(glimpse.score).label, position.text);
    default: return text_of("If {1} goes %s and {2} goes %s, %s", own, reply, position.text);
    }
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
        pen_say(&scene->why, INK_PLAIN, tags, "%s.",
                describe_judgement(moment, end, scene->mind->seat).text);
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
        duel_write_shares(&scene->panel, "Nearest tiles by then", end);
    say_step(scene, step, moment, end);
}
