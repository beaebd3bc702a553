#include "ui/play/result/finale.h"

#include <math.h>
#include <string.h>

#include "engine/picture/figure.h"
#include "ui/chrome.h"
#include "ui/standing.h"

#define FIREWORKS_TIME (3 * SECOND)
#define BURST_TIME (900 * MILLISECOND)
#define FRAME_TIME (60 * MILLISECOND)

enum { BURSTS = 9, SPARKS = 14, MOST_OFFERS = 5, PAGE_WIDTH = 56, EMBLEM_ROWS = 6 };
enum { MARKS_COLUMNS = MEDAL_COUNT + 1 };

typedef struct {
    FinaleChoice choice;
    Text deed;
} Offer;

typedef struct {
    App *app;
    Screen screen;
    const Shelf *shelf;
    int won, medals;
    const ShippedLevel *unfinished;
    Offer offers[MOST_OFFERS];
    int offer_count, row;
    FinaleChoice choice;
    Microseconds began;
} Finale;

bool finale_is_due(const Play *play) {
    const Shelf *shelf = catalog_shelf(play_game(play));
    const char *last = shelf->levels[shelf->level_count - 1].name;
    const Round *round = &play->round;
    return round->reckoning.offers_medals && round->reckoning.feat.is_cleared && !round->assisted &&
           !round->reckoning.is_eased && strcmp(play->session.level.id, last) == 0;
}

static Medals medals_at(const Finale *finale, int level) {
    const Game *game = finale->shelf->game;
    Record which = {game->name, finale->shelf->levels[level].name};
    return standing_of(&finale->app->progress, game, which).medals;
}

static void draw_burst(Canvas *canvas, int burst, double age) {
    static const Style inks[] = {INK_GOLD, INK_SKY, INK_PINK, INK_GREEN, INK_ORANGE};
    Random random = random_seeded((uint64_t)burst, 0);
    int across = random_below(&random, canvas->size.width / 4);
    Point centre = {burst % 2 ? canvas->size.width - 1 - across : across,
                    2 + random_below(&random, canvas->size.height * 2 / 3)};
    double radius = sqrt(age) * canvas->size.height / 5;
    wchar_t look = age < 0.4 ? L'*' : age < 0.75 ? L'+' : L'·';
    for (int spark = 0; spark < SPARKS; spark++) {
        double angle = 2 * M_PI * spark / SPARKS;
        Point at = {centre.x + (int)lround(2 * radius * cos(angle)),
                    centre.y + (int)lround(radius * sin(angle) + age * age)};
        canvas_put(canvas, at, cell_of(look, inks[burst % COUNT_OF(inks)] | STYLE_BOLD));
    }
}

static void draw_fireworks(Canvas *canvas, Microseconds time) {
    for (int burst = 0; burst < BURSTS; burst++) {
        Microseconds age = time - (FIREWORKS_TIME - BURST_TIME) * burst / (BURSTS - 1);
        if (age >= 0 && age < BURST_TIME)
            draw_burst(canvas, burst, (double)age / BURST_TIME);
    }
}

static void write_centred(Pen *pen, Style style, const char *text) {
    pen_column(pen, (pen->area.width - text_width(text)) / 2);
    pen_print(pen, style, "%s\n", text);
}

static void write_marks(Pen *pen, const Finale *finale) {
    int count = finale->shelf->level_count;
    int across = divide_up(count, divide_up(count, pen->area.width / MARKS_COLUMNS));
    int left = (pen->area.width + 1 - across * MARKS_COLUMNS) / 2;
    Rect block = {pen->area.x + left - 1, pen->area.y + pen->at.y, across * MARKS_COLUMNS + 1,
                  divide_up(count, across)};
    canvas_fill(pen->canvas, block, ' ', INK_PLAIN); // the fireworks go behind
    for (int level = 0; level < count; level++) {
        pen_column(pen, left + level % across * MARKS_COLUMNS);
        medals_write_marks(pen, medals_at(finale, level));
        if (level % across == across - 1 || level == count - 1)
            pen_print(pen, INK_PLAIN, "\n");
    }
}

static void write_offers(Pen *pen, const Finale *finale) {
    int longest = 0;
    for (int row = 0; row < finale->offer_count; row++)
        longest = max_int(longest, text_width(finale->offers[row].deed.text));
    for (int row = 0; row < finale->offer_count; row++) {
        const Offer *offer = &finale->offers[row];
        pen_column(pen, (pen->area.width - longest - 5) / 2);
        pen->key = (Key)offer->choice;
        pen_print(pen, INK_GOLD | STYLE_BOLD, "%s ", row == finale->row ? "▸" : " ");
        pen_print(pen, STYLE_BOLD, "%c  ", offer->choice);
        pen_print(pen, row == finale->row ? INK_GOLD : INK_PLAIN, "%s\n", offer->deed.text);
    }
    pen->key = 0;
}

static void write_page(Pen *pen, const Finale *finale) {
    const Game *game = finale->shelf->game;
    int count = finale->shelf->level_count;
    Rect top = {pen->area.x, pen->area.y + pen->at.y, pen->area.width, EMBLEM_ROWS};
    if (pen->area.height >= 22 &&
        figure_draw_portrait(pen->canvas, top, game->emblem->sprite, game->emblem->style))
        pen->at.y += EMBLEM_ROWS + 1;
    write_centred(pen, INK_GOLD | STYLE_BOLD,
                  finale->medals == count * MEDAL_COUNT ? "Every level, and every medal!"
                  : finale->won == count                ? "You have won every level!"
                                                        : "You have won the last level!");
    write_centred(pen, INK_PLAIN,
                  text_of("%d of %d levels, %d of %d medals", finale->won, count, finale->medals,
                          count * MEDAL_COUNT)
                      .text);
    pen->at.y++;
    write_marks(pen, finale);
    pen->at.y++;
    write_offers(pen, finale);
}

static void draw(void *self, Canvas *canvas) {
    const Finale *finale = self;
    Rect screen = {0, 0, canvas->size.width, canvas->size.height};
    draw_fireworks(canvas, clock_now() - finale->began);
    Pen heading = chrome_bar(canvas, screen, 0), keys = chrome_bar(canvas, screen, -1);
    chrome_title(&heading, finale->shelf->game->title);
    pen_print(&heading, STYLE_BOLD, "Finale");
    Pen way_out = chrome_split(&keys, 7);
    pen_key(&way_out, FINALE_LEAVE, "leave");
    pen_key(&keys, PRESS_ENTER, "go");
    pen_key(&keys, PRESS_ARROW, "choose");

    Pen pen = pen_in(canvas, chrome_centred(canvas, (Size){PAGE_WIDTH, screen.height - 2}));
    Pen trial = pen_trial(&pen);
    write_page(&trial, finale);
    pen.at.y = max_int(0, pen.area.height - trial.at.y) / 2;
    write_page(&pen, finale);
}

static Leftover take(void *self, Press press) {
    Finale *finale = self;
    Key key = press.kind == PRESSED_KEY ? press.key : 0;
    if (key == PRESS_ARROW && (press.direction == NORTH || press.direction == SOUTH))
        finale->row =
            wrap_int(finale->row + (press.direction == SOUTH ? 1 : -1), finale->offer_count);
    finale->screen.closed |= key == FINALE_LEAVE || key == PRESS_ESCAPE;
    for (int row = 0; row < finale->offer_count; row++) {
        if (key == (Key)finale->offers[row].choice || (key == PRESS_ENTER && row == finale->row)) {
            finale->choice = finale->offers[row].choice;
            finale->screen.closed = true;
        }
    }
    return LEFT_NOTHING;
}

static Microseconds work(void *self) {
    Finale *finale = self;
    Microseconds now = clock_now();
    finale->screen.changed = true;
    return now < finale->began + FIREWORKS_TIME ? now + FRAME_TIME : NEVER;
}

static void offer(Finale *finale, FinaleChoice choice, Text deed) {
    finale->offers[finale->offer_count++] = (Offer){choice, deed};
}

static Text name_medals_left(const Game *game, const ShippedLevel *level) {
    Arena arena = {0};
    Text deed = text_of("Medals left to win, from %s",
                        library_describe(game, level->name, level->text, &arena).name);
    arena_free(&arena);
    return deed;
}

static void count_up(Finale *finale) {
    for (int level = 0; level < finale->shelf->level_count; level++) {
        const char *name = finale->shelf->levels[level].name;
        Medals medals = medals_at(finale, level);
        finale->won += standing_is_won(&finale->app->progress, finale->shelf->game, name);
        finale->medals += medals_count(medals);
        if (!finale->unfinished && medals != ALL_MEDALS)
            finale->unfinished = &finale->shelf->levels[level];
    }
}

FinaleChoice finale_run(App *app, const Game *game, const char **unfinished) {
    Finale finale = {app,
                     {&finale, draw, take, work},
                     catalog_shelf(game),
                     .choice = FINALE_LEAVE,
                     .began = clock_now()};
    count_up(&finale);
    if (game->run)
        offer(&finale, FINALE_RUN, text_of("A run: ever harder, until you lose"));
    offer(&finale, FINALE_DAILY, text_of("The day's game, the same for everyone"));
    if (finale.unfinished)
        offer(&finale, FINALE_MEDALS, name_medals_left(game, finale.unfinished));
    offer(&finale, FINALE_RANDOM, text_of("A new level, made at random"));
    offer(&finale, FINALE_EDITOR, text_of("Make a level of your own, from this one"));
    screen_run(&finale.screen, app->terminal);
    *unfinished = finale.unfinished ? finale.unfinished->name : NULL;
    return finale.choice;
}
