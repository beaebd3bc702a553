#include "ui/play/play_state.h"

#define TURN_TIME (150 * MILLISECOND)
#define NOTICE_TIME (4 * SECOND)

void play_notify(Play *play, Style style, const char *format, ...) {
    PRINT_ARGUMENTS(play->notice.text, format);
    play->notice.style = style;
    play->notice.until = clock_now() + NOTICE_TIME;
    play->screen.changed = true;
}

void play_ask(Play *play, Key yes, Question question, const char *text) {
    play->to_confirm = yes;
    play->question = question;
    mode_open(&play->modes, MODE_CONFIRM);
    play->session.setup.paused |= session_wants_ticks(&play->session);
    play_notify(play, INK_GOLD | STYLE_BOLD, "%s", text);
}

void play_set_layers(Play *play, Layers layers) {
    for (int index = 0; index < play->session.contestant_count; index++)
        play->session.contestants[index].view.layers = layers;
}

Layers play_layers_after(Layers layers, Key key) {
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (key == layer_names[layer][0])
            return layers ^ LAYER_BIT(layer);
    return key != 'o' ? layers : layers == ALL_LAYERS ? 0 : ALL_LAYERS;
}

// A person's turn is shown briskly, since they are waiting to take the next.
Microseconds play_movement_time(const Play *play, Microseconds interval) {
    return play_game(play)->pace == PACE_TURNS && interval > TURN_TIME ? TURN_TIME : interval;
}

bool play_order_cancels_search(OrderKind kind) {
    return kind != ORDER_NONE && kind != ORDER_FORWARD && kind != ORDER_HINT && kind != ORDER_XRAY;
}

void play_remember_lasting(Play *play, Command command) {
    Command *slot = play->lasting;
    while (slot + 1 < play->lasting + MAX_LASTING && slot->action && slot->action != command.action)
        slot++;
    *slot = command;
}
