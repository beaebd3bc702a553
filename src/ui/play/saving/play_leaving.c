#include "ui/play/saving/play_leaving.h"

#include <string.h>

#include "ui/play/saving/saving.h"

static void ask(Play *play, Order order, Question question, Text text) {
    play_ask(play, order.input.key, question, text.text);
}

static void save_and_leave(Play *play, Order order, const Save *rival) {
    int error = saving_finish(play);
    if (error && order.answers != QUESTION_LEAVE_UNSAVED) {
        ask(play, order, QUESTION_LEAVE_UNSAVED,
            text_of("The game could not be saved: %s. Press %s again to leave all the same.",
                    strerror(error), key_label(order.input.key).text));
        return;
    }
    if (!error && rival)
        saves_set_aside(rival);
    play->screen.closed = true;
}

// A game that was itself continued has a place already.
void play_leave(Play *play, Order order) {
    KeyLabel key = key_label(order.input.key);
    if (order.input.key == PRESS_BACKSPACE)
        saving_abandon(play);
    Save rival;
    bool has_rival = saving_is_wanted(play) && !play->session.setup.opening.resumes &&
                     saves_find_rival(play_game(play), play_is_run(play), &rival);
    bool is_lost = play_has_something_to_lose(play) && play->session.setup.is_unscored;
    if (is_lost && order.answers == QUESTION_NONE)
        ask(play, order, QUESTION_PLAIN, text_of("Press %s again to leave this game.", key.text));
    else if (has_rival && order.answers != QUESTION_REPLACE &&
             order.answers != QUESTION_LEAVE_UNSAVED)
        ask(play, order, QUESTION_REPLACE,
            text_of("One game is kept, and you have another saved: %s. Press %s again to keep this "
                    "one instead.",
                    rival.summary, key.text));
    else
        save_and_leave(play, order, has_rival ? &rival : NULL);
}
