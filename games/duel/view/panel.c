#include "duel/view/panel.h"

#include "duel/brains/master/appraisal.h"
#include "duel/view/glyphs.h"
#include "duel/view/riders.h"
#include "engine/picture/paint.h"

enum { TABLE_COLUMNS = 26, SHARES_ROWS = 5, MOST_BAR = 30 };

static const struct {
    const char *heading, *unit;
} methods[DUEL_METHOD_COUNT] = {
    [DUEL_BY_NOTHING] = {"No choice", ""},
    [DUEL_BY_CHANCE] = {"A throw of the dice", ""},
    [DUEL_BY_WALLS] = {"Following walls", "walls touched"},
    [DUEL_BY_TERRITORY] = {"One move ahead", "tiles kept, at worst"},
    [DUEL_BY_PLAYOUTS] = {"Random games", "games  scored"},
    [DUEL_BY_SEARCH] = {"Searching ahead", "score after best reply"},
    [DUEL_BY_FILLING] = {"Filling its room", "moves it can last"},
};

Tag duel_worth_tag(int score) {
    const Glyph *glyph = &duel_glyphs[DUEL_GLYPH_LINE_1];
    if (abs(score) > DUEL_MOST_GUESS)
        return tag_labelled(glyph, INK_PLAIN, "%s in %d", score > 0 ? "wins" : "loses",
                            DUEL_WIN_WORTH - abs(score));
    return tag_labelled(glyph, INK_PLAIN, "%+.1f", (double)score / DUEL_TILE_WORTH);
}

static void write_right(Pen *pen, Style style, const char *text) {
    pen_column(pen, TABLE_COLUMNS - text_width(text));
    pen_print(pen, style, "%s", text);
}

static void write_games(Pen *pen, Style style, int visits, int percent, int most) {
    char text[TABLE_COLUMNS];
    snprintf(text, sizeof text, "%d %6d%%", visits, percent);
    write_right(pen, style, text);
    int width = min_int(pen_columns_left(pen) - 2, MOST_BAR);
    if (width > 3) {
        pen_print(pen, style, " ");
        paint_bar(pen, visits, most, width, style_ink(style));
    }
}

static void write_score(Pen *pen, Style style, const DuelThought *thought,
                        const DuelOption *option) {
    char text[3 * TAG_COLUMNS];
    if (!option->is_scored)
        snprintf(text, sizeof text, "%s",
                 methods[thought->method].unit[0] ? "not weighed" : "open");
    else if (thought->method == DUEL_BY_WALLS && option->score < 0)
        snprintf(text, sizeof text, "dead end");
    else if (thought->method == DUEL_BY_SEARCH)
        snprintf(text, sizeof text, "%s%s",
                 option->is_bound && option->score >= -DUEL_MOST_GUESS ? "at most " : "",
                 duel_worth_tag(option->score).label);
    else
        snprintf(text, sizeof text, "%s%d", option->is_bound ? "at most " : "", option->score);
    write_right(pen, style, text);
}

static void write_option(Pen *pen, const DuelThought *thought, Direction way) {
    const DuelOption *option = &thought->options[way];
    Style style = way == thought->way ? INK_NEXT | STYLE_BOLD : INK_PLAIN;
    pen_print(pen, style, "%s%s", way == thought->way ? "►" : " ", duel_way_words[way]);
    if (option->visits)
        write_games(pen, style, option->visits, option->score, thought->tries);
    else
        write_score(pen, style, thought, option);
    pen_print(pen, style, "\n");
}

static void write_heading(Pen *pen, const DuelThought *thought) {
    paint_heading(pen, "%s", methods[thought->method].heading);
    if (methods[thought->method].unit[0]) {
        write_right(pen, INK_DIM, methods[thought->method].unit);
        pen_print(pen, INK_DIM, "\n");
    }
}

void duel_write_options(Pen *pen, const DuelThought *thought) {
    write_heading(pen, thought);
    for (Direction way = NORTH; way <= WEST; way++)
        if (thought->options[way].is_open)
            write_option(pen, thought, way);
}

// The positions after one of its moves and each reply, scored for the brain itself.
static void write_replies(Pen *pen, const DuelMind *mind, const MctsNode *node, Direction own) {
    const MctsNode *children[FOUR_WAYS];
    Directions replies = 0;
    for (Direction reply = NORTH; reply <= WEST; reply++) {
        children[reply] = mcts_child(&mind->tree, node, (int[]){own, reply});
        replies |= (Directions)(children[reply] != NULL) << reply;
    }
    Tag other = duel_tag(1 - mind->seat);
    while (replies) {
        Direction reply = directions_take(&replies);
        MctsCount games = children[reply]->arrivals;
        pen_print(pen, INK_PLAIN, " ");
        paint_branch(pen, 1, replies ? 2 : 0, false);
        pen_say(pen, INK_DIM, &other, "{1} %s", duel_way_words[reply]);
        write_games(pen, INK_DIM, games.visits, mcts_percent(games), mind->thought.tries);
        pen_print(pen, INK_DIM, "\n");
    }
}

// The replies to every move, if there is room, and otherwise to the one that it makes.
static void write_tree(Pen *pen, const DuelMind *mind) {
    const DuelThought *thought = &mind->thought;
    write_heading(pen, thought);
    bool has_room = pen_lines_left(pen) >= FOUR_WAYS * FOUR_WAYS + SHARES_ROWS;
    for (Direction way = NORTH; way <= WEST; way++) {
        if (!thought->options[way].is_open)
            continue;
        write_option(pen, thought, way);
        if (has_room || way == thought->way)
            write_replies(pen, mind, mind->tree.nodes, way);
    }
    pen_print(pen, INK_DIM, "%d positions in its tree\n", mind->tree.count);
}

static void write_expected(Pen *pen, const DuelLine *line) {
    if (line->moves[0] + line->moves[1] > 0)
        paint_heading(pen, "Expected moves");
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        Tag tag = duel_tag(seat);
        if (!line->moves[seat])
            continue;
        pen_tag(pen, &tag);
        for (int move = 0; move < line->moves[seat] && pen_columns_left(pen) > 2; move++)
            pen_print(pen, style_ink(tag.style), " %s", paint_arrow_text(line->ways[seat][move]));
        pen_print(pen, INK_PLAIN, "\n");
    }
}

void duel_write_shares(Pen *pen, const char *heading, DuelView *view) {
    const int *tiles = view->survey.tiles;
    paint_heading(pen, "%s", heading);
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        Tag tag = duel_tag(seat);
        pen_say(pen, INK_PLAIN, &tag, "{1} %4d ", tiles[seat]);
        paint_bar(pen, tiles[seat], max_int(1, tiles[0] + tiles[1]),
                  min_int(pen_columns_left(pen) - 1, MOST_BAR), style_ink(tag.style));
        pen_print(pen, INK_PLAIN, "\n");
    }
}

void duel_write_panel(Scene *scene, const DuelMind *mind) {
    Pen *pen = &scene->panel;
    if (mind && mind->thought.method == DUEL_BY_PLAYOUTS) {
        write_tree(pen, mind);
    } else if (mind) {
        const DuelThought *thought = &mind->thought;
        duel_write_options(pen, thought);
        if (thought->depth > 1)
            pen_print(pen, INK_DIM, "%d moves deep\n%d position%s judged\n", thought->depth,
                      thought->tries, text_plural(thought->tries));
    }
    duel_write_shares(pen, "Nearest tiles now", duel_view_now(scene));
    if (mind && pen_lines_left(pen) > 3)
        write_expected(pen, &mind->thought.expected);
}
