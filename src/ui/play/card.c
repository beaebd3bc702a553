#include "ui/play/card.h"

#include <inttypes.h>

enum { PLACES_ACROSS = 5, PLACES_DOWN = 5, MARGINS = 4, BANNER_ROWS = 3, TALL_STAGE = 26 };

enum { ERROR_LINES = 1, ERROR_BYTES = 160 }; // the panel has more

// Wide if it can be; otherwise narrow enough for the panel's place or the side of a board.
static const int widths[] = {40, 28, 20};

typedef struct {
    Rect card;
    int cost;
} Spot;

static const Sprite won = {{"*...*..**..*..*\n"
                            "*...*.*..*.**.*\n"
                            "*.*.*.*..*.*.**\n"
                            "*.*.*.*..*.*..*\n"
                            ".*.*...**..*..*\n"}};
static const Sprite lost = {{"*....**...***.***\n"
                             "*...*..*.*.....*.\n"
                             "*...*..*..**...*.\n"
                             "*...*..*....*..*.\n"
                             "***..**..***...*.\n"}};
static const Sprite drawn = {{"***..***...**..*...*\n"
                              "*..*.*..*.*..*.*...*\n"
                              "*..*.***..****.*.*.*\n"
                              "*..*.*.*..*..*.*.*.*\n"
                              "***..*..*.*..*..*.*.\n"}};

typedef struct {
    const char *title;
    Style ink;
    const Sprite *banner;
    const char *winner; // the title between two people, where one's loss is the other's win
} Ending;

static const Ending endings[] = {
    [OUTCOME_PLAYING] = {"STUCK", INK_ORANGE},
    [OUTCOME_WON] = {"WON", INK_GREEN, &won, "PLAYER 1 WINS"},
    [OUTCOME_LOST] = {"LOST", INK_RED, &lost, "PLAYER 2 WINS"},
    [OUTCOME_DRAW] = {"DRAW", INK_SKY, &drawn},
};

static const Match *match_of(const Play *play) {
    return &play->session.contestants[0].match;
}

static Ending ending_of(const Play *play) {
    const Match *match = match_of(play);
    Ending ending = endings[match_outcome(match)];
    if (match_forfeiter(match))
        return (Ending){"FORFEIT", ending.ink};
    bool names_winner = play_is_between_people(play) && ending.winner;
    return names_winner ? (Ending){ending.winner, INK_GOLD} : ending;
}

static int count_hidden(const Canvas *canvas, Rect card) {
    static const int worth[DEPTH_NEXT + 1] = {
        [DEPTH_ROUTE] = 10, [DEPTH_THING] = 20, [DEPTH_EFFECT] = 60,
        [DEPTH_AGENT] = 40, [DEPTH_LABEL] = 40, [DEPTH_NEXT] = 60};
    int hidden = 0;
    for (int y = card.y; y < card.y + card.height; y++) {
        for (int x = card.x; x < card.x + card.width; x++) {
            const Cell *cell = canvas_cell(canvas, (Point){x, y});
            if (cell && cell->glyph)
                hidden += worth[cell->glyph->depth];
            else if (cell && cell->character != ' ')
                hidden += 2;
        }
    }
    return hidden;
}

// Improves on `best` if a card of this size can hide less somewhere.
static void find_place(const Canvas *canvas, Rect stage, Size size, int handicap, Spot *best) {
    for (int down = 0; down < PLACES_DOWN; down++) {
        for (int across = 0; across < PLACES_ACROSS; across++) {
            Rect card = {stage.x + (stage.width - size.width) * across / (PLACES_ACROSS - 1),
                         stage.y + (stage.height - size.height) * down / (PLACES_DOWN - 1),
                         size.width, size.height};
            int off_centre = abs(across - PLACES_ACROSS / 2) + abs(down - PLACES_DOWN / 2);
            int cost = handicap + count_hidden(canvas, card) + 20 * off_centre;
            if (cost < best->cost)
                *best = (Spot){card, cost};
        }
    }
}

// In a narrow card, what would share a line gets one of its own.
static void make_room(Pen *pen, int columns) {
    if (pen->at.x > 0 && pen_columns_left(pen) < columns)
        pen_print(pen, INK_PLAIN, "\n");
}

static void write_score(Pen *pen, const Play *play, int64_t score) {
    const Round *round = &play->round;
    pen_print(pen, INK_DIM, "score ");
    pen_print(pen, STYLE_BOLD, "%" PRId64 "  ", score);
    if (play->app->mode == APP_DEMO)
        return;
    make_room(pen, 11);
    if (round->reckoning.had_best && score > round->reckoning.best.score)
        pen_print(pen, INK_GOLD, "new best  ");
    else if (round->reckoning.had_best)
        pen_print(pen, INK_DIM, "best %" PRId64 "  ", round->reckoning.best.score);
    if (round->assisted) {
        make_room(pen, 10);
        pen_print(pen, INK_DIM, "(assisted)");
    }
}

static void write_forfeit(Pen *pen, const Mind *forfeiter) {
    char errors[ERROR_BYTES];
    pen_wrap(pen, INK_PLAIN, "%s %s\n", forfeiter->brain->name, forfeiter->bot->cause);
    if (bot_last_errors(forfeiter->bot, ERROR_LINES, errors, sizeof errors)[0])
        pen_wrap(pen, INK_ORANGE, "%s\n", errors);
}

static void write_card(Pen *pen, const Play *play, const Scene *scene) {
    const Moment *now = scene->world->now;
    const char *verdict = scene->verdict;
    if (now->outcome == OUTCOME_PLAYING && !verdict[0])
        verdict = "The autopilot is getting nowhere.";
    const Match *match = match_of(play);
    Ending ending = ending_of(play);
    Rect top = {pen->area.x, pen->area.y, pen->area.width, BANNER_ROWS};
    bool is_roomy = pen->canvas->size.height > TALL_STAGE;
    if (is_roomy && figure_draw_portrait(pen->canvas, top, ending.banner, ending.ink))
        pen->at.y += BANNER_ROWS + 1;
    if (match_forfeiter(match))
        write_forfeit(pen, match_forfeiter(match));
    else
        pen_wrap(pen, INK_PLAIN, "%s\n", verdict);
    pen->at.y += is_roomy;
    write_score(pen, play, now->score);
    pen_print(pen, INK_PLAIN, "\n");
    if (play_moves_on_by_itself(play) && !play->session.setup.paused) {
        pen_wrap(pen, INK_DIM, "Next game in a moment.");
        pen->at.x += 2;
        make_room(pen, 10);
        pen_key(pen, ' ', "stay");
        return;
    }
    pen_key(pen, PRESS_ENTER, "%s",
            play_is_between_people(play) ? "play again"
            : play_has_earned_next(play) ? "next level"
                                         : "try again");
    make_room(pen, 16);
    pen_key(pen, 'u', "undo");
    pen_key(pen, PRESS_ESCAPE, "look");
}

void card_draw(const Play *play, const Scene *scene, Rect stage) {
    Canvas *canvas = scene->board.canvas;
    Spot best = {.cost = INT_MAX};
    for (int index = 0; index < COUNT_OF(widths); index++) {
        Pen trial = pen_trial(&(Pen){canvas, {0, 0, widths[index] - MARGINS, stage.height - 2}});
        write_card(&trial, play, scene);
        if (index == 0 || pen_lines_left(&trial) > 0)
            find_place(canvas, stage, (Size){widths[index], trial.at.y + 3}, 60 * index, &best);
    }
    Rect card = best.card;

    Ending ending = ending_of(play);
    canvas_box(canvas, card, ending.ink | ON(GREY(3)));
    Pen title = pen_in(canvas, (Rect){card.x + 2, card.y, card.width - MARGINS, 1});
    pen_print(&title, ending.ink | STYLE_BOLD | STYLE_REVERSE, " %s ", ending.title);
    Pen pen = pen_in(canvas, (Rect){card.x + 2, card.y + 1, card.width - MARGINS, card.height - 2});
    write_card(&pen, play, scene);
}
