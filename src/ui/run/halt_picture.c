#include "ui/run/halt_picture.h"

#include <inttypes.h>

#include "engine/picture/stage.h"
#include "ui/chrome.h"
#include "ui/run/halt_rows.h"
#include "ui/run/run_score.h"

enum { MOST_WIDTH = 88, LEAST_STAGE_ROWS = 8 };
enum { TRACK_STEP = 4, STAGES_AHEAD = 3 };

// The pen, and whether there are rows to spare for blank lines.
typedef struct {
    Pen pen;
    bool has_air;
} Page;

static void end_paragraph(Page *page) {
    page->pen.at = (Point){0, page->pen.at.y + 1 + page->has_air};
}

static Text count_stages(const Run *run, int count) {
    return text_of("%d %s%s", count, run->game->run->stage_name, text_plural(count));
}

static void write_heading(const Halt *halt, Pen bar) {
    const Run *run = halt->run;
    BestRun best = run_score_best(&halt->app->progress, run, false);
    chrome_title(&bar, run->game->title);
    pen_print(&bar, STYLE_BOLD, "%s  ", run->is_daily ? "The day's run" : "Run");
    pen_print(&bar, INK_DIM, "seed %" PRIu64 "%s", run->seed, run->is_assisted ? "  assisted" : "");
    if (best.cleared > 0)
        pen_print_right(&bar, INK_GOLD, "best %s", count_stages(run, best.cleared).text);
}

// The stages behind and ahead, with their numbers underneath.
static void write_track(Page *page, const Run *run) {
    Pen *pen = &page->pen, numbers = *pen;
    int cleared = run_count_cleared(run), room = pen->area.width / TRACK_STEP;
    int last = max_int(cleared + STAGES_AHEAD, min_int(room, 10));
    numbers.at.y++;
    for (int stage = max_int(1, last - room + 1); stage <= last; stage++) {
        bool is_next = stage == cleared + 1, is_lost = is_next && run->phase == RUN_OVER;
        Style ink = stage <= cleared ? INK_GREEN
                    : is_next        ? (is_lost ? INK_RED : INK_GOLD) | STYLE_BOLD
                                     : INK_FAINT;
        pen_column(&numbers, pen->at.x);
        pen_print(&numbers, ink, "%d", stage);
        pen_print(pen, ink, "%s", stage <= cleared ? "●" : is_lost ? "×" : "○");
        pen_print(pen, stage <= cleared ? INK_GREEN : INK_FAINT, stage <= cleared ? "━━━" : "───");
    }
    pen->at.y++;
    end_paragraph(page);
}

static void write_terms(Page *page, const Run *run) {
    const RunRules *rules = run->game->run;
    Pen *pen = &page->pen;
    pen_print(pen, INK_GOLD | STYLE_BOLD, "One %s after another, ever harder, until you lose.\n",
              rules->stage_name);
    pen_wrap(pen, INK_PLAIN,
             "Each is new, and the autopilot has won it first. There is no undo and no second "
             "try. A hint, the autopilot or its plan marks the whole run as assisted. You may "
             "leave, and go on later.");
    end_paragraph(page);
}

static void write_win(Page *page, const Halt *halt) {
    const Run *run = halt->run;
    Pen *pen = &page->pen;
    pen_print(pen, INK_GREEN | STYLE_BOLD, "%s cleared", count_stages(run, run->stage).text);
    pen_print_right(pen, INK_PLAIN, "%+" PRId64 " makes %" PRId64 " points", halt->stage_score,
                    run->score);
    if (page->has_air) {
        pen_print(pen, INK_PLAIN, "\n");
        pen_wrap(pen, INK_DIM, "%s", halt->verdict);
    }
    end_paragraph(page);
}

static void write_best(Pen *pen, const Halt *halt, bool of_the_day) {
    const Run *run = halt->run;
    BestRun best = run_score_best(&halt->app->progress, run, of_the_day);
    const char *kind = run->is_assisted ? "assisted run" : "run";
    const char *when = of_the_day ? " of the day" : "";
    if (best.cleared == 0)
        return;
    if (best.cleared == run_count_cleared(run) && best.points == run->score)
        pen_print(pen, INK_GOLD | STYLE_BOLD, "\nThis is your best %s%s.", kind, when);
    else
        pen_print(pen, INK_DIM, "\nYour best %s%s: %s, %" PRId64 " points.", kind, when,
                  count_stages(run, best.cleared).text, best.points);
}

static void write_loss(Page *page, const Halt *halt) {
    const Run *run = halt->run;
    Pen *pen = &page->pen;
    pen_print(pen, INK_RED | STYLE_BOLD, "The run ends at %s %d.\n", run->game->run->stage_name,
              run->stage);
    pen_wrap(pen, INK_DIM, "%s", halt->verdict);
    end_paragraph(page);
    pen_print(pen, STYLE_BOLD, "%s cleared, for %" PRId64 " points.",
              count_stages(run, run_count_cleared(run)).text, run->score);
    write_best(pen, halt, false);
    if (run->is_daily)
        write_best(pen, halt, true);
    end_paragraph(page);
}

static void write_amount(Pen *pen, const char *name, const char *amount, Style style) {
    if (text_width(name) + 1 + text_width(amount) > pen_columns_left(pen))
        pen_print(pen, INK_PLAIN, "\n");
    pen_print(pen, INK_DIM, "%s ", name);
    pen_print(pen, style | STYLE_BOLD, "%s", amount);
    pen->at.x += 2;
}

// What has just been bought stands out.
static void write_kit(Page *page, const Halt *halt) {
    const Run *run = halt->run;
    const RunRules *rules = run->game->run;
    Pen *pen = &page->pen;
    if (rules->wares)
        write_amount(pen, rules->currency, text_of("%d", run->kit.purse).text, INK_GOLD);
    for (const Belonging *kept = rules->belongings; kept && kept->name; kept++) {
        int amount = run->kit.amounts[kept->setting];
        if (!run->is_chosen[kept->setting] && (amount > 0 || kept->first > 0))
            write_amount(pen, kept->name, text_of("%d", amount).text,
                         amount > halt->kit_on_arrival.amounts[kept->setting] ? INK_GREEN
                                                                              : INK_PLAIN);
    }
    for (int index = 0; run->game->settings[index].key; index++)
        if (run->is_chosen[index])
            write_amount(pen, run->game->settings[index].key, run_print_choice(run, index).text,
                         INK_SKY);
    if (pen->at.x > 0)
        end_paragraph(page);
}

static void write_page(Page *page, const Halt *halt) {
    const Run *run = halt->run;
    write_track(page, run);
    if (run->phase == RUN_IN_STAGE)
        write_terms(page, run);
    else if (run->phase == RUN_BETWEEN)
        write_win(page, halt);
    else
        write_loss(page, halt);
    if (run->phase != RUN_OVER)
        write_kit(page, halt);
    halt_write_rows(&page->pen, halt, page->has_air);
    end_paragraph(page);
}

static void write_keys(const Halt *halt, Pen bar) {
    bool is_over = halt->run->phase == RUN_OVER;
    Pen way_out = chrome_split(&bar, is_over || halt->run->phase == RUN_IN_STAGE ? 7 : 16);
    pen_key(&way_out, 'q', halt->run->phase == RUN_BETWEEN ? "save and leave" : "leave");
    pen_key(&bar, PRESS_ENTER, halt->row < halt->ware_count ? "buy" : is_over ? "again" : "go on");
    if (halt->ware_count == 0)
        return;
    if (halt->row < halt->ware_count)
        pen_key(&bar, HALT_GO_ON, "go on");
    pen_key(&bar, 'u', "put back");
    pen_key(&bar, PRESS_ARROW, "choose");
}

// As an open question it has no Next mark, and as if watched no cursor.
static void draw_stage(Halt *halt, Canvas *canvas, Rect area) {
    Scene scene = stage_scene(halt->on_show, &halt->view, halt->run->game->has_cursor);
    scene.quiz = &(Quiz){0};
    stage_draw(&scene, canvas, area);
}

void halt_draw(void *self, Canvas *canvas) {
    Halt *halt = self;
    Rect screen = {0, 0, canvas->size.width, canvas->size.height};
    write_heading(halt, chrome_bar(canvas, screen, 0));
    write_keys(halt, chrome_bar(canvas, screen, -1));

    Rect frame = chrome_centred(canvas, (Size){MOST_WIDTH, screen.height - 2});
    Page page = {pen_in(canvas, (Rect){frame.x + 1, frame.y, frame.width - 2, frame.height}), true};
    Page trial = {pen_trial(&page.pen), true};
    write_page(&trial, halt);
    int spare = frame.height + 1 - trial.pen.at.y; // the last blank line is not needed
    page.has_air = spare >= 0;
    // The stage takes the spare rows, if they are enough; otherwise the page is centred.
    bool shows_stage = spare > LEAST_STAGE_ROWS;
    page.pen.at.y = shows_stage ? 1 : max_int(0, spare) / 2;
    write_page(&page, halt);
    int top = frame.y + page.pen.at.y;
    if (shows_stage && halt->on_show)
        draw_stage(halt, canvas, (Rect){0, top, screen.width, screen.height - 1 - top});
}
