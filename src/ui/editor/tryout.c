#include "ui/editor/tryout.h"

#include <inttypes.h>

#include "engine/picture/stage.h"

#define SLICE_TIME (MILLISECOND / 2)
#define REPORT_TIME (250 * MILLISECOND)

void tryout_stop(Tryout *tryout) {
    if (tryout->is_started)
        rehearsal_close(&tryout->rehearsal);
    *tryout = (Tryout){0};
}

void tryout_start(Tryout *tryout, const LevelSource *source, Screen *screen) {
    tryout_stop(tryout);
    Problems problems;
    tryout->is_started = rehearsal_open(&tryout->rehearsal, source, 1, &problems);
    tryout->rehearsal.match.keep_going = screen_keep_going;
    tryout->rehearsal.match.context = screen;
}

Microseconds tryout_run(Tryout *tryout, Screen *screen) {
    Match *match = &tryout->rehearsal.match;
    if (!tryout->is_started || tryout->is_done)
        return NEVER;
    for (Microseconds end = clock_now() + SLICE_TIME; !tryout->is_done && clock_now() < end;) {
        if (!match_tick(match, true))
            return 0;
        tryout->is_done = match_is_finished(match) || match->world.now->tick >= TRYOUT_MOST_TICKS;
    }
    if (tryout->is_done)
        stage_find_verdict(match, tryout->verdict, sizeof tryout->verdict);
    if (tryout->is_done || clock_now() >= tryout->next_report) {
        tryout->next_report = clock_now() + REPORT_TIME;
        screen->changed = true;
    }
    return tryout->is_done ? NEVER : 0;
}

void tryout_write(const Tryout *tryout, Pen *pen) {
    const Match *match = &tryout->rehearsal.match;
    if (!tryout->is_started)
        return;
    const char *brain = match->autopilot->name;
    int64_t tick = match->world.now->tick;
    Outcome outcome = match_outcome(match);
    if (!tryout->is_done)
        pen_print(pen, INK_DIM, "Autopilot %s is trying it: tick %" PRId64, brain, tick);
    else if (outcome == OUTCOME_PLAYING)
        pen_print(pen, INK_ORANGE, "Autopilot %s is %s after %" PRId64 " ticks.", brain,
                  match_is_finished(match) ? "stuck" : "still playing", tick);
    else
        pen_print(pen, outcome == OUTCOME_WON ? INK_GREEN : INK_ORANGE,
                  "Autopilot %s: %s after %" PRId64 " tick%s. ", brain, match_result(match), tick,
                  text_plural(tick));
    pen_say(pen, INK_DIM, NULL, "%s", tryout->verdict);
}
