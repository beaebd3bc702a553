#include "ui/play_state.h"

#include <stdarg.h>

#define NOTICE_TIME (4 * SECOND)

void play_notify(Play *play, Style style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(play->notice.text, sizeof play->notice.text, format, arguments);
    va_end(arguments);
    play->notice.style = style;
    play->notice.until = clock_now() + NOTICE_TIME;
    play->screen.changed = true;
}

void play_set_layers(Play *play, Layers layers) {
    for (int index = 0; index < play->session.contestant_count; index++)
        play->session.contestants[index].view.layers = layers;
}

bool play_order_cancels_search(OrderKind kind) {
    return kind != ORDER_NONE && kind != ORDER_FORWARD && kind != ORDER_HINT && kind != ORDER_XRAY;
}
