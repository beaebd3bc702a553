#include "ui/play/replay/playback_keys.h"

#include "core/rect.h"
#include "ui/play/replay/playback_picture.h"

enum { SHORT_JUMPS = 50, LONG_JUMPS = 10 }; // that cover the whole game

static void jump_to(Play *play, int64_t tick) {
    play->order = (Order){ORDER_JUMP, .tick = tick < 0 ? 0 : tick};
}

static void take_arrow(Play *play, Press press, int64_t last) {
    Point way = direction_offset(press.direction);
    int64_t stride = 1 + last / (press.far ? LONG_JUMPS : SHORT_JUMPS);
    if (way.y != 0)
        jump_to(play, way.y < 0 ? 0 : last);
    else
        jump_to(play, session_tick_count(&play->session) + way.x * stride);
}

// A drag that began on the track may stray from it.
static void take_mouse(Play *play, Press press) {
    if (press.kind == PRESSED_BUTTON)
        play->pointer.scrubs = press.key == PRESS_ENTER && rect_contains(play->track, press.cell);
    else if (press.kind != PRESSED_DRAG)
        play->pointer.scrubs = false;
    if (play->pointer.scrubs)
        jump_to(play, playback_tick_at(play, press.cell.x));
}

static bool take_key(Play *play, Press press) {
    const Match *match = &play_contestant(play)->match;
    int64_t last = timeline_last_tick(match->timeline);
    Key key = press.key;
    if (key == PRESS_ARROW) {
        take_arrow(play, press, last);
    } else if (key >= '0' && key <= '9') {
        jump_to(play, last * (key - '0') / LONG_JUMPS);
    } else if (key == 'r' || key == 'R' || (key == ' ' && playback_is_at_end(match))) {
        jump_to(play, 0);
        play->session.setup.paused = false;
    } else if (key == PRESS_TAB) {
        play->order = (Order){ORDER_TAKE_OVER};
    } else if (key == 'n' || key == PRESS_ENTER || key == PRESS_BACKSPACE ||
               (key != '.' && game_binding(play_game(play), key))) {
        play_notify(play, INK_DIM, "This is a replay. Tab takes over from here.");
    } else {
        return false;
    }
    return true;
}

bool playback_take(Play *play, Press press) {
    if (press.kind == PRESSED_KEY)
        return take_key(play, press);
    take_mouse(play, press);
    return true;
}
