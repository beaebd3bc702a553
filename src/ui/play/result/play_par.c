#include "ui/play/result/play_par.h"

#include "ui/busy.h"
#include "ui/chrome.h"

#define UNNOTICED_TIME (200 * MILLISECOND)

// Once a game has ended, only an order needs the screen's own work.
static bool is_unwanted(void *context) {
    Play *play = context;
    return screen_keep_going(&play->screen) && play->order.kind == ORDER_NONE &&
           (play->round.ended_at || !play->screen.owes_work);
}

Microseconds play_work_out_par(Play *play, Microseconds due) {
    Screen *screen = &play->screen;
    if (!play->pars.newest)
        return due;
    if (screen->changed || screen->owes_answer) // the frame goes first
        return due < screen->next_frame ? due : screen->next_frame;
    Lull lull = {due, {is_unwanted, play}};
    bool is_done = par_queue_work(&play->pars, lull, &play->app->progress, &play->round.reckoning);
    screen->changed |= is_done;
    return is_done || (play->pars.newest && due == NEVER) ? 0 : due;
}

typedef struct {
    Play *play;
    Screen screen;
} Wait;

static void draw_wait(void *self, Canvas *canvas) {
    (void)self;
    Rect box = chrome_centred(canvas, (Size){48, 6});
    canvas_box(canvas, box, INK_GOLD | ON(GREY(3)));
    Pen pen = pen_in(canvas, (Rect){box.x + 2, box.y + 1, box.width - 4, box.height - 2});
    pen_print(&pen, STYLE_BOLD, "Working out par %s\n", busy_sign());
    pen_print(&pen, INK_PLAIN, "Your score is kept. A medal hangs on this.\n\n");
    pen_key(&pen, 'q', "do without it");
}

static Leftover take_wait(void *self, Press press) {
    Wait *wait = self;
    wait->screen.closed |=
        press.kind == PRESSED_KEY && (press.key == 'q' || press.key == PRESS_ESCAPE);
    return wait->screen.closed ? LEFT_URGENT : LEFT_NOTHING;
}

static bool settle(Play *play, Lull lull) {
    while (par_queue_has_claims(&play->pars))
        if (!par_queue_work(&play->pars, lull, &play->app->progress, &play->round.reckoning))
            return false;
    return true;
}

static Microseconds work_wait(void *self) {
    Wait *wait = self;
    if (!wait->screen.closed &&
        settle(wait->play, (Lull){NEVER, {screen_keep_going, &wait->screen}}))
        wait->screen.closed = true;
    return 0;
}

void play_settle_par(Play *play) {
    Wait wait = {play, {&wait, draw_wait, take_wait, work_wait}};
    if (!settle(play, (Lull){clock_now() + UNNOTICED_TIME}))
        screen_run(&wait.screen, play->app->terminal);
}
