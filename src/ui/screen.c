#include "ui/screen.h"

#include "engine/picture/pen.h"

static const Size least_size = {60, 18};

#define FRAME_TIME (25 * MILLISECOND)
#define LOOK_TIME (MILLISECOND / 4)
#define AUTO_REPEAT_TIME (90 * MILLISECOND)
// A search shorter than this is not shown half done, which would only flicker.
#define NOTICEABLE_TIME (80 * MILLISECOND)

static bool is_too_small(void) {
    Size size = terminal_size();
    return size.width < least_size.width || size.height < least_size.height;
}

static void draw(Screen *screen) {
    Size size = terminal_size();
    Microseconds began = clock_now();
    canvas_reset(&screen->canvas, size);
    if (is_too_small()) {
        Pen pen = pen_in(&screen->canvas, (Rect){0, 0, size.width, size.height});
        pen_wrap(&pen, INK_PLAIN,
                 "Needs %dx%d. Paused: the window is %dx%d. Press q twice to leave.",
                 least_size.width, least_size.height, size.width, size.height);
    } else {
        screen->draw(screen->self, &screen->canvas);
    }
    terminal_show(screen->terminal, &screen->canvas);
    screen->changed = screen->owes_answer = false;
    // Slow frames come less often, so that drawing never takes most of the time.
    Microseconds pause = 4 * (clock_now() - began);
    screen->next_frame = began + (pause > FRAME_TIME ? pause : FRAME_TIME);
}

void screen_announce(Screen *screen, const char *words) {
    Size size = screen->canvas.size;
    if (size.height == 0) // nothing has been drawn yet
        return;
    Pen pen = pen_in(&screen->canvas, (Rect){0, size.height - 1, size.width, 1});
    pen_print(&pen, INK_GOLD, " %-*s", size.width - 1, words);
    terminal_show(screen->terminal, &screen->canvas);
    screen->changed = true;
}

static void count_repeats(Screen *screen, Press *press) {
    const Press *last = &screen->last_press;
    Microseconds now = clock_now();
    if (press->kind == PRESSED_KEY && last->kind == PRESSED_KEY && press->key == last->key &&
        press->direction == last->direction && now - screen->last_press_time < AUTO_REPEAT_TIME)
        press->repeats = last->repeats + 1;
    screen->last_press = *press;
    screen->last_press_time = now;
}

static Leftover deliver(Screen *screen, Press press) {
    screen->owes_work = true;
    if (press_is_motion(press)) // drawn only if `take` says that it has changed something
        return is_too_small() ? LEFT_NOTHING : screen->take(screen->self, press);
    screen->owes_answer = true;
    count_repeats(screen, &press);
    if (is_too_small()) // to the game, as if it had been suspended
        press = (Press){PRESSED_RESUME};
    if (press.kind == PRESSED_RESIZE)
        return LEFT_NOTHING;
    const Cell *clicked = canvas_cell(&screen->canvas, press.cell);
    if (press.kind == PRESSED_BUTTON && press.key == PRESS_ENTER && clicked && clicked->key)
        press = (Press){PRESSED_KEY, clicked->key, .cell = press.cell};
    return screen->take(screen->self, press);
}

bool screen_keep_going(void *screen) {
    Screen *self = screen;
    Microseconds now = clock_now();
    if (self->cancelling || now < self->next_look)
        return !self->cancelling;
    Leftover left = LEFT_NOTHING;
    for (Press press; !left && (press = terminal_read(self->terminal, 0)).kind != PRESSED_NOTHING;)
        left = deliver(self, press);
    self->cancelling = left == LEFT_URGENT || terminal_is_ending(self->terminal);
    if (self->cancelling)
        return false;
    if (self->owes_answer || (now - self->work_began > NOTICEABLE_TIME && now >= self->next_frame))
        draw(self);
    // Later keys may depend on what is waiting, so a short search gets to finish first.
    self->next_look = clock_now() + (left == LEFT_WAITING ? NOTICEABLE_TIME : LOOK_TIME);
    return true;
}

// Draws if it is time, and returns the next press, or nothing once `due`.
static Press draw_and_wait(Screen *screen, Microseconds due) {
    bool frame_is_due = clock_now() >= screen->next_frame;
    if (screen->owes_answer && !frame_is_due) {
        // Keys that are already waiting go first, so that a held key builds no backlog.
        Press press = terminal_read(screen->terminal, 0);
        if (press.kind != PRESSED_NOTHING)
            return press;
    }
    if (screen->owes_answer || (screen->changed && frame_is_due))
        draw(screen);
    if (screen->changed && screen->next_frame < due)
        due = screen->next_frame;
    return terminal_read(screen->terminal, due);
}

void screen_run(Screen *screen, Terminal *terminal) {
    screen->terminal = terminal;
    screen->canvas.medium = terminal_medium(terminal);
    screen->owes_answer = true;
    for (bool asked_to_leave = false; !terminal_is_ending(terminal);) {
        screen->owes_work = screen->cancelling = false;
        screen->work_began = clock_now();
        screen->next_look = screen->work_began + 2 * LOOK_TIME;
        Microseconds due = is_too_small() ? NEVER : screen->work(screen->self);
        if (screen->closed)
            break;
        if (screen->owes_work)
            continue;
        Press press = draw_and_wait(screen, due);
        bool asks_to_leave = is_too_small() && press.key == 'q' && !press.amid_text;
        if (asks_to_leave && asked_to_leave)
            break;
        if (press.kind != PRESSED_NOTHING && !press_is_motion(press))
            asked_to_leave = asks_to_leave;
        if (press.kind != PRESSED_NOTHING)
            deliver(screen, press);
    }
    canvas_free(&screen->canvas);
}
