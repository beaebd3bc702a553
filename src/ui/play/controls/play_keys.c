#include "ui/play/controls/play_keys.h"

#include "ui/play/controls/play_pointer.h"
#include "ui/play/replay/playback_keys.h"
#include "ui/play/result/play_result.h"
#include "ui/play/result/stakes.h"
#include "ui/play/rounds/play_start.h"

enum { FAR_TILES = 5, CLICK_TILES = 40, REPEATS_A_DOUBLING = 8, MOST_DOUBLINGS = 6 };
// A key meant for the game that has just ended must not dismiss its result.
#define CARD_DEAF_TIME (500 * MILLISECOND)

static void place_order(Play *play, OrderKind kind) {
    play->order = (Order){kind, .count = 1};
}

static int accelerated(Press press) {
    return 1 << min_int(press.repeats / REPEATS_A_DOUBLING, MOST_DOUBLINGS);
}

static bool runs_by_itself(Play *play) {
    return session_wants_ticks(&play->session);
}

// True if this press is the second. If not, the game waits, and the notice says what is at stake.
static bool is_confirmed(Play *play, Key key, const char *stake, const char *deed) {
    if (key == play->confirmed)
        return true;
    play_ask(
        play, key, QUESTION_PLAIN,
        text_of("%s%sPress %s again to %s.", stake, stake[0] ? " " : "", key_label(key).text, deed)
            .text);
    return false;
}

static bool accepts_cost(Play *play, Key key, Cost cost) {
    return cost == COST_NOTHING || is_confirmed(play, key, stakes_warning(play, cost), "go ahead");
}

static bool take_layer_key(Play *play, Key key) {
    Layers layers = play_contestant(play)->view.layers;
    if (play_layers_after(layers, key) == layers)
        return false;
    play_set_layers(play, play_layers_after(layers, key));
    play->layers_chosen = true;
    return true;
}

// The keys that change only how things are shown, and so also work in the x-ray.
static bool take_view_key(Play *play, Key key) {
    int step = key == ']' ? 1 : -1;
    if (key == '?') {
        play->help = (Help){.held = play_held_medals(play)};
        mode_open(&play->modes, MODE_HELP);
    } else if (key == 'z') {
        for (int index = 0; index < play->session.contestant_count; index++)
            play->session.contestants[index].view.zoomed_out ^= true;
    } else if ((key == '[' || key == ']') && play->agents + play_game(play)->has_agents < 2) {
        play_notify(play, INK_DIM, "There is no other agent to inspect.");
    } else if (key == '[' || key == ']') {
        for (int index = 0; index < play->session.contestant_count; index++)
            view_inspect_next(&play->session.contestants[index].view, play_game(play), play->agents,
                              step);
        if (play_mode(play) == MODE_XRAY)
            place_order(play, ORDER_XRAY);
    } else {
        return take_layer_key(play, key);
    }
    return true;
}

static void order_if_sure(Play *play, OrderKind kind, Press press, const char *deed) {
    if (press.amid_text)
        play->confirmed = 0;
    bool loses_nothing = !play_has_something_to_lose(play) ||
                         (play_is_run(play) && kind != ORDER_LEAVE) ||
                         (kind == ORDER_RESTART && play_restart_keeps_plan(play));
    if (loses_nothing || is_confirmed(play, press.key, "", deed))
        place_order(play, kind);
}

// Leaving saves the game, so play_leaving.c asks what needs asking; but a stray paste never leaves.
static void order_leave(Play *play, Press press) {
    bool says_yes =
        play->confirmed == press.key || (press.key == PRESS_BACKSPACE && play->confirmed);
    if (press.amid_text && play_has_something_to_lose(play))
        order_if_sure(play, ORDER_LEAVE, press, "leave this game");
    else
        play->order = (Order){ORDER_LEAVE, .input = {press.key},
                              .answers = says_yes ? play->question : QUESTION_NONE};
}

static void take_game_input(Play *play, Input input, int count) {
    Contestant *contestant = play_contestant(play);
    const Game *game = play_game(play);
    if (play_is_race(play))
        return;
    bool steers = game->pace == PACE_REFLEX && (input.key == PRESS_ARROW || input.clicked);
    if (game->pace == PACE_REFLEX)
        count = 1;
    for (; count > 0; count--, input.held = true) {
        Command command = view_interpret(&contestant->view, &contestant->match.world, input);
        const Action *action = game_action(game, command.action);
        if (action && !action->free && match_is_rivals_turn(&contestant->match)) {
            play_notify(play, INK_GOLD, "It is not your turn yet%s.",
                        play->session.setup.paused ? ": Space goes on" : "");
            return;
        }
        if (!accepts_cost(play, input.key, stakes_cost_of_action(play, action)))
            return;
        if (input.clicked && play->pointer.draws && action && !action->drags) {
            play->pointer.withheld = command;
            return;
        }
        if (command.action != NO_ACTION || steers) {
            play->order = (Order){ORDER_INPUT, count, input, command};
            return;
        }
    }
}

static void take_click(Play *play, Press press) {
    Input input = {press.key, .clicked = true};
    if (!board_tile_at(&play->board, press.cell, &input.at))
        return;
    play_pointer_press(play, press, input.at);
    // With no cursor to move, a click means "go there", and is repeated like a held key.
    bool walks = !view_has_cursor(&play_contestant(play)->view, play_game(play));
    if (press.key == PRESS_ENTER || game_binding(play_game(play), press.key))
        take_game_input(play, input, walks ? CLICK_TILES : 1);
}

// In a game of turns, `.` with no history to replay is the game's own key for waiting.
static void take_forward_key(Play *play, Press press) {
    const Timeline *timeline = &play_contestant(play)->timeline;
    bool waits = game_binding(play_game(play), '.') && !play->session.setup.autopilot &&
                 !play_is_replay(play) && timeline->present == timeline->newest;
    if (waits) {
        take_game_input(play, (Input){'.', .held = press.repeats > 0}, 1);
        return;
    }
    play->session.setup.paused = true;
    if (play->order.kind == ORDER_HINT || play->order.kind == ORDER_XRAY)
        return;
    int waiting = play->order.kind == ORDER_FORWARD && press.repeats < REPEATS_A_DOUBLING
                      ? play->order.count
                      : 0;
    play->order = (Order){ORDER_FORWARD, waiting + accelerated(press)};
}

static void open_save_prompt(Play *play, bool of_level) {
    if (play_is_race(play))
        return;
    if (of_level)
        save_prompt_open_for_level(&play->save, &play->session.level);
    else
        save_prompt_open_for_moment(&play->save, &play_contestant(play)->match.world);
    mode_open(&play->modes, MODE_SAVE);
}

static void take_escape(Play *play, Press press) {
    View *view = &play_contestant(play)->view;
    if (view->aiming)
        view->aiming = false;
    else if (play_mode(play) == MODE_RESULT)
        mode_close(&play->modes, MODE_RESULT);
    else if (!play->confirmed || play->confirmed == PRESS_ESCAPE) // or it only says no
        order_leave(play, press);
}

static void take_key(Play *play, Press press) {
    Session *session = &play->session;
    switch (press.key) {
    case ' ': session->setup.paused ^= true; break;
    case '+':
    case '=': ticker_change_speed(&session->ticker, 1); break;
    case '-':
    case '_': ticker_change_speed(&session->ticker, -1); break;
    case ',': play->order = (Order){ORDER_BACK, accelerated(press)}; break;
    case '.': take_forward_key(play, press); break;
    case PRESS_TAB: place_order(play, ORDER_AUTOPILOT); break;
    case 'b': place_order(play, ORDER_NEXT_BRAIN); break;
    case 'i': place_order(play, ORDER_HINT); break;
    case 'u': place_order(play, ORDER_UNDO); break;
    case 'x':
        session->setup.paused |= runs_by_itself(play) && !play_is_race(play);
        place_order(play, ORDER_XRAY);
        break;
    case 'r': order_if_sure(play, ORDER_RESTART, press, "start again"); break;
    case 'R': order_if_sure(play, ORDER_CLEAN_START, press, "start afresh"); break;
    case 'n': order_if_sure(play, ORDER_NEXT_LEVEL, press, "go to the next level"); break;
    case 'c': open_save_prompt(play, play_game(play)->save != NULL); break;
    case 'C': open_save_prompt(play, false); break;
    case 'q': order_leave(play, press); break;
    case PRESS_ESCAPE: take_escape(play, press); break;
    default:
        if (press.key == PRESS_ENTER && play_is_race(play)) {
            place_order(play, ORDER_FIRST_DIFFERENCE);
        } else if (press.key == PRESS_ENTER && (play_mode(play) == MODE_RESULT ||
                                                (play_is_run(play) && play->round.ended_at))) {
            place_order(play, ORDER_GO_ON);
        } else {
            Input input = {press.key, press.direction, .left_hand = press_is_left_handed(press),
                           .held = press.repeats > 0};
            take_game_input(play, input, press.far ? FAR_TILES : 1);
        }
    }
}

static void take_save_key(Play *play, Press press) {
    SaveAnswer answer = save_prompt_take(&play->save, press);
    if (answer == SAVE_CANCELLED)
        mode_close(&play->modes, MODE_SAVE);
    else if (answer == SAVE_NAMED)
        place_order(play, ORDER_SAVE);
}

// After a suspension or a shrunken window, the player is not at the keys.
static void take_resumption(Play *play) {
    play->session.setup.paused |= !play->session.setup.autopilot && runs_by_itself(play) &&
                                  play_game(play)->pace != PACE_TURNS;
}

static void take_stray_paste(Play *play) {
    mode_close(&play->modes, MODE_CONFIRM);
    play_notify(play, INK_DIM, "Pasted text is ignored here.");
}

static bool is_deaf(const Play *play, Press press) {
    bool is_game_key = press.key == PRESS_ARROW || press.key == PRESS_ENTER || press.key == ' ' ||
                       press.key == '.' || press.key == 'r' || press.key == 'n';
    return is_game_key && play_mode(play) == MODE_RESULT && !play->session.setup.paused &&
           clock_now() - play->round.ended_at < CARD_DEAF_TIME;
}

// In the x-ray, most keys are its own, and cost nothing.
static bool is_affordable(Play *play, Key key) {
    bool is_the_xrays = play_mode(play) == MODE_XRAY &&
                        (key == ',' || key == 'u' || key == 'x' || key == 'i' || key == PRESS_TAB);
    return is_the_xrays || accepts_cost(play, key, stakes_cost_of_key(play, key));
}

static bool drops_this_game(const Play *play, Press press) {
    return press.kind == PRESSED_KEY && press.key == PRESS_BACKSPACE && play->confirmed &&
           play->question == QUESTION_REPLACE;
}

// With no help or prompt over the board.
static void take_at_the_board(Play *play, Press press) {
    if (press.kind == PRESSED_KEY &&
        (!is_affordable(play, press.key) || take_view_key(play, press.key)))
        return;
    if (play_mode(play) == MODE_XRAY) {
        if (!xray_player_take(&play->xray, press, accelerated(press)))
            mode_close(&play->modes, MODE_XRAY);
        return;
    }
    if (play_is_replay(play) && playback_take(play, press))
        return;
    if (drops_this_game(play, press))
        order_leave(play, press);
    else if (press.kind == PRESSED_BUTTON)
        take_click(play, press);
    else if (press.kind == PRESSED_KEY)
        take_key(play, press);
}

static void take_press(Play *play, Press press) {
    play->confirmed = play_mode(play) == MODE_CONFIRM ? play->to_confirm : 0;
    mode_close(&play->modes, MODE_CONFIRM);
    Mode mode = play_mode(play);
    play->notice.text[0] = '\0';
    play->round.pressed_a_key |= mode != MODE_HELP && press.key != '?';

    if (mode == MODE_SAVE)
        take_save_key(play, press);
    else if (mode != MODE_HELP)
        take_at_the_board(play, press);
    else if (!help_take(&play->help, press))
        mode_close(&play->modes, MODE_HELP);
}

Leftover play_take(void *self, Press press) {
    Play *play = self;
    OrderKind waiting = play->order.kind;
    if (press.kind == PRESSED_RESUME)
        take_resumption(play);
    else if (press_is_motion(press) && play_is_replay(play))
        playback_take(play, press);
    else if (press_is_motion(press))
        play_pointer_move(play, press);
    else if (press.kind == PRESSED_PASTE && play_mode(play) != MODE_SAVE)
        take_stray_paste(play);
    else if (!is_deaf(play, press))
        take_press(play, press);
    stakes_notice_plan(play); // a frame may be drawn before the screen next works
    if (play_order_cancels_search(play->order.kind))
        return LEFT_URGENT;
    return play->order.kind != waiting ? LEFT_WAITING : LEFT_NOTHING;
}
