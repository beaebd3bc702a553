#include "ui/play/card.h"

#include "ui/play/card_text.h"

enum { PLACES_ACROSS = 5, PLACES_DOWN = 5, MARGINS = 4, BANNER_ROWS = 3, TALL_STAGE = 26 };

typedef struct {
    int width;
    CardManner manner;
    int handicap; // how much more of the board a better form may hide
} Form;

// Wide and whole if it can be; otherwise narrow enough for the panel's place or the side of a
// board, or low enough to go under one.
static const Form forms[] = {
    {56, CARD_AIRY, 0},    {44, CARD_AIRY, 30},    {34, CARD_AIRY, 70},    {54, CARD_PLAIN, 80},
    {42, CARD_PLAIN, 100}, {78, CARD_SPREAD, 120}, {60, CARD_SPREAD, 160}, {28, CARD_AIRY, 140},
    {28, CARD_PLAIN, 180}, {40, CARD_TERSE, 900},  {28, CARD_TERSE, 950},  {22, CARD_TERSE, 1000},
};

typedef struct {
    Rect card;
    const Form *form;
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
    if (match_outcome(match) == OUTCOME_DRAW && play_has_earned_next(play))
        ending.ink = INK_GREEN; // the best that the level allows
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
static void find_place(const Canvas *canvas, Rect stage, Size size, const Form *form, Spot *best) {
    for (int down = 0; down < PLACES_DOWN; down++) {
        for (int across = 0; across < PLACES_ACROSS; across++) {
            Rect card = {stage.x + (stage.width - size.width) * across / (PLACES_ACROSS - 1),
                         stage.y + (stage.height - size.height) * down / (PLACES_DOWN - 1),
                         size.width, size.height};
            int off_centre = abs(across - PLACES_ACROSS / 2) + abs(down - PLACES_DOWN / 2);
            int cost = form->handicap + count_hidden(canvas, card) + 20 * off_centre;
            if (cost < best->cost)
                *best = (Spot){card, form, cost};
        }
    }
}

static void write_card(Pen *pen, const Play *play, const Scene *scene, CardManner manner) {
    Ending ending = ending_of(play);
    Rect top = {pen->area.x, pen->area.y, pen->area.width, BANNER_ROWS};
    bool is_roomy = manner == CARD_AIRY && pen->canvas->size.height > TALL_STAGE;
    if (is_roomy && figure_draw_portrait(pen->canvas, top, ending.banner, ending.ink))
        pen->at.y += BANNER_ROWS + 1;
    card_write(pen, play, scene, manner);
}

// It has no form if none fits.
static Spot choose_spot(const Play *play, const Scene *scene, Rect stage) {
    Canvas *canvas = scene->board.canvas;
    Spot best = {.cost = INT_MAX};
    for (const Form *form = forms; form < forms + COUNT_OF(forms); form++) {
        Pen trial = pen_trial(&(Pen){canvas, {0, 0, form->width - MARGINS, stage.height}});
        write_card(&trial, play, scene, form->manner);
        Size size = {form->width, trial.at.y + 3};
        if (size.width <= stage.width && size.height <= stage.height && form->handicap < best.cost)
            find_place(canvas, stage, size, form, &best);
    }
    return best;
}

void card_draw(const Play *play, const Scene *scene, Rect stage) {
    Canvas *canvas = scene->board.canvas;
    Spot spot = choose_spot(play, scene, stage);
    Rect between_bars = {0, 1, canvas->size.width, canvas->size.height - 2};
    Rect card = spot.form ? spot.card : between_bars;

    Ending ending = ending_of(play);
    canvas_box(canvas, card, ending.ink | ON(GREY(3)));
    Pen title = pen_in(canvas, (Rect){card.x + 2, card.y, card.width - MARGINS, 1});
    pen_print(&title, ending.ink | STYLE_BOLD | STYLE_REVERSE, " %s ", ending.title);
    Pen pen = pen_in(canvas, (Rect){card.x + 2, card.y + 1, card.width - MARGINS, card.height - 2});
    write_card(&pen, play, scene, spot.form ? spot.form->manner : CARD_SPREAD);
}
