#include "ui/play/controls/play_commands.h"

#include <ctype.h>
#include <stdlib.h>

#include "ui/play/result/stakes.h"

void play_set_autopilot(Play *play, bool on) {
    Session *session = &play->session;
    if (session->setup.autopilot == on)
        return;
    session->setup.autopilot = on;
    play_contestant(play)->view.cursor_in_use = play_contestant(play)->view.aiming = false;
    view_follow_autopilot(&play_contestant(play)->view, play_game(play), on);
    if (!play->layers_chosen)
        play_set_layers(play, play_usual_layers(play_game(play), on));
    if (match_forfeiter(&play_contestant(play)->match))
        match_interrupt(&play_contestant(play)->match);
    if (on) {
        session->setup.paused = false;
    } else {
        session->ticker.speed = 0;
        mind_interrupt(&play_contestant(play)->match.minds[0]);
    }
    if (play->round.ended_at) // the wait for the next game starts now
        play->round.ended_at = clock_now();
    ticker_stop(&session->ticker);
    play->needs_time_to_react = true;
}

// Returns whether it was carried out.
static bool give_command(Play *play, Command command) {
    Session *session = &play->session;
    Contestant *contestant = play_contestant(play);
    const Game *game = play_game(play);
    const char *refusal = match_command(&contestant->match, command);
    if (refusal) {
        play_notify(play, INK_RED, "%c%s", toupper((unsigned char)refusal[0]),
                    refusal[0] ? refusal + 1 : "");
        return false;
    }
    const Action *action = game_action(game, command.action);
    contestant->view.hint = false;
    if (action && action->assists)
        stakes_mark_assisted(play);
    if (action && action->lasting) {
        play_remember_lasting(play, command);
        return true;
    }
    play->round.has_acted = true;
    play_set_autopilot(play, false);
    if (game->pace == PACE_TURNS && action && !action->free) {
        session->setup.paused = false;
        match_end_turn(&contestant->match);
    }
    return true;
}

// Any steering key takes the controls and sets off at once, even one for the present direction.
static void take_the_wheel(Play *play) {
    Session *session = &play->session;
    if (session_is_finished(session))
        return;
    play_set_autopilot(play, false);
    play->round.has_acted = true;
    session->setup.paused = false;
    if (play->needs_time_to_react)
        ticker_stop(&session->ticker);
    play->needs_time_to_react = false;
}

void play_give_input(Play *play, Order order) {
    Contestant *contestant = play_contestant(play);
    if (play_game(play)->pace == PACE_REFLEX)
        take_the_wheel(play);
    order.input.held = true;
    while ((order.command.action == NO_ACTION || give_command(play, order.command)) &&
           --order.count > 0 && !session_is_finished(&play->session))
        order.command = view_interpret(&contestant->view, &contestant->match.world, order.input);
}

// The next tile on a straight line, sharing a side with this one, so that a drawn wall has no gap.
static Point step_along(Point at, Point from, Point to) {
    Point whole = point_subtract(to, from), done = point_subtract(at, from);
    bool across = (1 + 2 * abs(done.x)) * abs(whole.y) < (1 + 2 * abs(done.y)) * abs(whole.x);
    return point_add(at, across ? (Point){sign_int(whole.x), 0} : (Point){0, sign_int(whole.y)});
}

static void drag_onto(Play *play, Point tile) {
    Contestant *contestant = play_contestant(play);
    Input input = {PRESS_ENTER, .at = tile, .clicked = true, .dragged = true};
    Command command = view_interpret(&contestant->view, &contestant->match.world, input);
    if (command.action != NO_ACTION)
        give_command(play, command);
}

// A fast mouse crosses many tiles between two reports. One that refuses does not stop the rest.
void play_give_drag(Play *play, Order order) {
    if (!order.from_is_done)
        drag_onto(play, order.from);
    for (Point at = order.from; !point_equal(at, order.to);) {
        at = step_along(at, order.from, order.to);
        drag_onto(play, at);
    }
}
