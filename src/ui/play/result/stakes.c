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
    return play_is_scored(play) && !play->round.assisted;
}

// Until the first move, starting again undoes any mark.
static bool has_stake(const Play *play) {
    return stakes_are_open(play) && play_has_begun(play);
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

// A game that is over has no medal left to lose by going back into it, unless it is lost and the
// plan would be on show there.
static Cost cost_of_going_back(const Play *play) {
    const Contestant *contestant = &play->session.contestants[0];
    if (session_is_finished(&play->session))
        return stakes_shows_plan(play) && match_outcome(&contestant->match) != OUTCOME_WON
                   ? COST_MEDALS
                   : COST_NOTHING;
    return play->round.took_back || !play_game(play)->goals || play_is_between_people(play)
               ? COST_NOTHING
               : COST_PAR;
}

Cost stakes_cost_of_key(const Play *play, Key key) {
    if (key == 'i' ? !stakes_are_open(play)
                   : !has_stake(play)) // one who asks for a hint is playing
        return COST_NOTHING;
    if (key == 'u' || key == ',')
        return play_is_run(play) ? COST_NOTHING : cost_of_going_back(play); // a run refuses it
    return !session_is_finished(&play->session) && key_shows_plan(play, key) ? COST_MEDALS
                                                                             : COST_NOTHING;
}

Cost stakes_cost_of_action(const Play *play, const Action *action) {
    bool counts = action && action->assists && !session_is_finished(&play->session);
    return counts && has_stake(play) ? COST_MEDALS : COST_NOTHING;
}

const char *stakes_warning(Cost cost) {
    return cost == COST_PAR ? "Going back costs the par medal, and nothing else."
                            : "That makes this game assisted: no medals.";
}

void stakes_mark_assisted(Play *play) {
    play->screen.changed |= !play->round.assisted;
    play->round.assisted = true;
}

void stakes_notice_plan(Play *play) {
    if (stakes_shows_plan(play) && !session_is_finished(&play->session) && !play_is_replay(play))
        stakes_mark_assisted(play);
}

void stakes_mark_taken_back(Play *play) {
    play->round.took_back |= play_has_begun(play);
}
