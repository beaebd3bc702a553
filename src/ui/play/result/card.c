#include "ui/play/result/card.h"

#include "ui/play/result/card_place.h"
#include "ui/play/result/card_text.h"

enum { MARGINS = 4, BANNER_ROWS = 3, TALL_STAGE = 26 };

typedef struct {
    int width;
    CardManner manner;
    int handicap; // how much more of the board a better form may hide
} Form;

// Wide and whole if it can be; otherwise narrow enough for the panel's place or the side of a
// board, or low enough to go under one.
static const Form forms[] = {
    {60, CARD_SPREAD, 120}, {78, CARD_SPREAD, 100}, {52, CARD_AIRY, 0},     {42, CARD_AIRY, 30},
    {32, CARD_AIRY, 60},    {42, CARD_PLAIN, 300},  {32, CARD_PLAIN, 340},  {27, CARD_AIRY, 320},
    {27, CARD_PLAIN, 450},  {40, CARD_TERSE, 1500}, {27, CARD_TERSE, 1550},
};
enum { LOW_FORM = 0 };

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

static Ending ending_of(const Play *play) {
    const Match *match = play_match(play);
    Ending ending = endings[match_outcome(match)];
    if (match_forfeiter(match))
        return (Ending){"FORFEIT", ending.ink};
    if (match_outcome(match) == OUTCOME_DRAW && play_has_earned_next(play))
        ending.ink = INK_GREEN; // the best that the level allows
    bool names_winner = play_is_between_people(play) && ending.winner;
    return names_winner ? (Ending){ending.winner, INK_GOLD} : ending;
}

static void write_card(Pen *pen, const Play *play, const Scene *scene, CardManner manner) {
    Ending ending = ending_of(play);
    Rect top = {pen->area.x, pen->area.y, pen->area.width, BANNER_ROWS};
    bool is_roomy = manner == CARD_AIRY && pen->canvas->size.height > TALL_STAGE;
    if (is_roomy && figure_draw_portrait(pen->canvas, top, ending.banner, ending.ink))
        pen->at.y += BANNER_ROWS + 1;
    card_write(pen, play, scene, manner);
}

// The rows of the Next line and the tools have nothing more to say, so the card may take them too.
static Rect find_room(const Scene *scene, Rect stage) {
    Rect why = scene->why.area;
    stage.height = max_int(stage.height, why.y + why.height + scene->tools.area.height - stage.y);
    return stage;
}

// A panel that the game itself holds open tells what the ending has changed.
static Rect find_kept_panel(const Scene *scene) {
    const Game *game = scene->world->game;
    bool is_games_own = game->has_panel && game->has_panel(scene->world) &&
                        !view_shows(scene->view, LAYER_THOUGHTS);
    return is_games_own ? scene->panel.area : (Rect){0};
}

// A card that fits nowhere takes all there is between the bars.
static CardSeat choose_seat(const Play *play, const Scene *scene, Rect room) {
    Canvas *canvas = scene->board.canvas;
    CardSeat had = play->round.reckoning.seat;
    CardSeat best = {canvas->size, {0, 1, canvas->size.width, canvas->size.height - 2}, LOW_FORM};
    bool is_same_screen =
        had.screen.width == canvas->size.width && had.screen.height == canvas->size.height;
    Arena arena = {0};
    Outlook outlook = outlook_survey(&scene->board, room, find_kept_panel(scene), &arena);
    for (int index = 0, least = INT_MAX; index < COUNT_OF(forms); index++) {
        const Form *form = &forms[index];
        Pen trial = pen_trial(&(Pen){canvas, {0, 0, form->width - MARGINS, room.height}});
        write_card(&trial, play, scene, form->manner);
        Size size = {form->width, trial.at.y + 3};
        if (size.width > room.width || size.height > room.height)
            continue;
        Point corner = {had.card.x, had.card.y};
        Placing placing =
            outlook_place(&outlook, size, is_same_screen && index == had.form ? &corner : NULL);
        if (placing.cost + form->handicap < least) {
            least = placing.cost + form->handicap;
            best = (CardSeat){canvas->size, placing.card, index};
        }
    }
    arena_free(&arena);
    return best;
}

void card_draw(Play *play, const Scene *scene, Rect stage) {
    Canvas *canvas = scene->board.canvas;
    Rect room = find_room(scene, stage);
    CardSeat seat = choose_seat(play, scene, room);
    Rect card = seat.card;
    play->round.reckoning.seat = seat;

    Rect below = {0, stage.y + stage.height, canvas->size.width, room.height - stage.height};
    if (card.y + card.height > scene->why.area.y) // a line half covered reads worse than none
        canvas_fill(canvas, below, ' ', INK_PLAIN);

    Ending ending = ending_of(play);
    canvas_box(canvas, card, ending.ink | ON(GREY(3)));
    Pen title = pen_in(canvas, (Rect){card.x + 2, card.y, card.width - MARGINS, 1});
    pen_print(&title, ending.ink | STYLE_BOLD | STYLE_REVERSE, " %s ", ending.title);
    Pen pen = pen_in(canvas, (Rect){card.x + 2, card.y + 1, card.width - MARGINS, card.height - 2});
    write_card(&pen, play, scene, forms[seat.form].manner);
}
