#include "ui/play/controls/xray_player.h"

#include "engine/picture/paint.h"
#include "engine/picture/stage.h"
#include "engine/scene.h"

enum { FAR_STEPS = 50, STEPS_A_TICK_AT_TOP_SPEED = 200, STEPS_FOR_A_BRISK_START = 300 };
#define STEP_TIME (100 * MILLISECOND)

const char *xray_player_open(XrayPlayer *player, const Scene *scene, Screen *screen) {
    xray_player_close(player);
    player->xray.budget = (Budget){screen ? screen_keep_going : NULL, screen};
    const char *refusal = stage_record_xray(scene, &player->xray);
    if (player->xray.budget.cancelled)
        refusal = "";
    if (refusal || player->xray.count == 0) {
        xray_player_close(player);
        return refusal ? refusal : "There is no search to replay yet.";
    }
    player->ticker = (Ticker){.normal = STEP_TIME, .due = NEVER};
    for (int steps = player->xray.count; steps > STEPS_FOR_A_BRISK_START; steps /= 3)
        ticker_change_speed(&player->ticker, 1);
    return NULL;
}

void xray_player_close(XrayPlayer *player) {
    xray_free(&player->xray);
    *player = (XrayPlayer){0};
}

static void move_by(Xray *xray, int steps) {
    xray->shown = clamp_int(xray->shown + steps, 0, xray->count - 1);
}

static bool is_at_end(const Xray *xray) {
    return xray->shown == xray->count - 1;
}

static void take_step_key(Xray *xray, Press press, int steps) {
    bool is_arrow = press.key == PRESS_ARROW;
    if (press.kind == PRESSED_SCROLL)
        move_by(xray, press.lines);
    else if (press.key == PRESS_ENTER)
        xray_run_to_landmark(xray);
    else if (press.key == '>' || (is_arrow && press.direction == SOUTH))
        xray_step_over(xray);
    else if (press.key == '<' || (is_arrow && press.direction == NORTH))
        xray->shown = 0;
    else if (press.key == '.' || (is_arrow && press.direction == EAST))
        move_by(xray, press.far ? FAR_STEPS * steps : steps);
    else if (press.key == ',' || is_arrow)
        move_by(xray, press.far ? -FAR_STEPS * steps : -steps);
}

bool xray_player_take(XrayPlayer *player, Press press, int steps) {
    if (press.key == 'x' || press.key == 'q' || press.key == PRESS_ESCAPE) {
        xray_player_close(player);
        return false;
    }
    if (press.key == '+' || press.key == '=' || press.key == '-') {
        ticker_change_speed(&player->ticker, press.key == '-' ? -1 : 1);
    } else if (press.key == ' ') {
        player->playing ^= true;
        if (is_at_end(&player->xray))
            player->xray.shown = 0;
    } else {
        player->playing = false;
        take_step_key(&player->xray, press, steps);
    }
    return true;
}

Microseconds xray_player_run(XrayPlayer *player, bool *changed) {
    Ticker *ticker = &player->ticker;
    ticker_start(ticker, 0);
    Microseconds now = clock_now();
    for (int step = 0; player->playing && now >= ticker->due && step < STEPS_A_TICK_AT_TOP_SPEED;
         step++) {
        move_by(&player->xray, 1);
        ticker_advance(ticker, now);
        player->playing = !is_at_end(&player->xray);
        *changed = true;
    }
    if (!player->playing)
        ticker_stop(ticker);
    return ticker->due > now + MILLISECOND ? ticker->due : now + MILLISECOND;
}

void xray_player_write_status(const XrayPlayer *player, Pen *pen) {
    const Xray *xray = &player->xray;
    pen_print(pen, INK_PURPLE | STYLE_BOLD | STYLE_REVERSE, " X-RAY ");
    pen_print(pen, INK_PLAIN | STYLE_BOLD, " %s  ", xray->title);
    paint_bar(pen, xray->shown + 1, xray->count, 10, INK_PURPLE);
    pen_print(pen, INK_PLAIN, " step %d of %d%s", xray->shown + 1, xray->count,
              xray->cut ? "+" : "");
    pen_print(pen, INK_DIM, "  %s", ticker_speed_name(&player->ticker));
}

void xray_player_write_keys(const XrayPlayer *player, Pen *pen) {
    pen_key(pen, PRESS_ESCAPE, "close");
    pen_key(pen, ' ', "%s", player->playing ? "stop" : "play");
    pen_key(pen, ',', "back");
    pen_key(pen, '.', "step");
    const char *landmark = player->xray.landmark_name;
    pen_key(pen, '>', "over");
    pen_key(pen, PRESS_ENTER, "next %s", landmark ? landmark : "highlight");
    pen_key(pen, '<', "start");
    pen_key(pen, '+', "faster");
}
