#include "ui/play/result/stakes.h"

static const View *view_of(const Play *play) {
    return &play->session.contestants[0].view;
}

static bool view_shows_plan(const View *view, const Game *game) {
    return view->hint || view->agent == AGENT_AUTOPILOT || view->layers & game->plan_layers;
}

bool stakes_shows_plan(const Play *play) {
    return session_shows_autopilot(&play->session) ||
           view_shows_plan(view_of(play), play_game(play));
}

bool stakes_are_open(const Play *play) {
    return play_is_scored(play) && !play->round.assisted && !play_is_between_people(play);
}

// Until the first move, starting again undoes the mark; but not in a run or a puzzle.
static bool mark_would_last(const Play *play) {
    return play_has_begun(play) || play_is_run(play) || play_is_puzzle(play);
}

// A puzzle that has been lost is still to be solved.
bool stakes_plan_would_help(const Play *play) {
    return !session_is_finished(&play->session) || (play_is_puzzle(play) && !play_is_run(play) &&
                                                    !feat_of(&play_match(play)->world).is_cleared);
}

static bool key_shows_plan(const Play *play, Key key) {
    const Game *game = play_game(play);
    View after = *view_of(play);
    after.layers = play_layers_after(after.layers, key);
    if (key == '[' || key == ']')
        view_inspect_next(&after, game, max_int(1, play->agents), key == ']' ? 1 : -1);
    return key == PRESS_TAB || key == 'i' || view_shows_plan(&after, game) ||
           (key == 'x' && view_inspects_autopilot(&after, game));
}

// A game that is over has no medal left to lose by going back into it, unless the plan would be on
// show there, and it is lost or a puzzle.
static Cost cost_of_going_back(const Play *play) {
    if (play_is_run(play) || !play_has_begun(play)) // a run refuses it
        return COST_NOTHING;
    if (!session_is_finished(&play->session))
        return play->round.took_back || !play_game(play)->goals ? COST_NOTHING : COST_PAR;
    bool is_done_with = match_outcome(play_match(play)) == OUTCOME_WON && !play_is_puzzle(play);
    return stakes_shows_plan(play) && !is_done_with ? COST_MEDALS : COST_NOTHING;
}

static bool key_assists(const Play *play, Key key) {
    return stakes_are_open(play) && stakes_plan_would_help(play) && key_shows_plan(play, key);
}

// One who asks for a hint is playing, and not watching; and some keys have no button to warn on.
static bool asks_first(const Play *play, Key key) {
    return key == 'i' || key == 'o' || key == '[' || key == ']' || mark_would_last(play);
}

Cost stakes_cost_of_key(const Play *play, Key key) {
    if (key == 'u' || key == ',')
        return stakes_are_open(play) ? cost_of_going_back(play) : COST_NOTHING;
    return key_assists(play, key) && asks_first(play, key) ? COST_MEDALS : COST_NOTHING;
}

bool stakes_key_assists_at_once(const Play *play, Key key) {
    return !stakes_shows_plan(play) && key_assists(play, key) && !asks_first(play, key);
}

// What assists here is a preference, which a restart would not undo.
Cost stakes_cost_of_action(const Play *play, const Action *action) {
    if (!action || session_is_finished(&play->session))
        return COST_NOTHING;
    if (action->is_final && (play_is_run(play) || play_has_begun(play)))
        return COST_GAME;
    return action->assists && stakes_are_open(play) ? COST_MEDALS : COST_NOTHING;
}

const char *stakes_warning(const Play *play, Cost cost) {
    if (cost == COST_PAR)
        return "Going back costs the par medal, and nothing else.";
    if (cost == COST_GAME)
        return play_is_run(play) ? "That can end the run." : "That ends this game.";
    return play_is_run(play)      ? "That makes the whole run assisted."
           : play_is_puzzle(play) ? "This puzzle will stay assisted: no medals."
                                  : "That makes this game assisted: no medals.";
}

void stakes_mark_assisted(Play *play) {
    play->screen.changed |= !play->round.assisted;
    play->round.assisted = true;
}

void stakes_notice_plan(Play *play) {
    if (stakes_shows_plan(play) && stakes_plan_would_help(play) && !play_is_replay(play))
        stakes_mark_assisted(play);
}

void stakes_mark_taken_back(Play *play) {
    play->round.took_back |= play_has_begun(play);
}
