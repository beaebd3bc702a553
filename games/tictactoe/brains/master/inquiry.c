#include "tictactoe/brains/master/inquiry.h"

#include "ai/deepening.h"

enum { LONGEST_ATTACK = 20 }; // in the attacker's moves, not counting blocks

// A window with nothing inside it asks yes or no, which prunes the most.
static Window at_least(int target) {
    return (Window){target - 1, target};
}

void inquiry_use(Analysis *analysis, const MinimaxRules *rules) {
    if (analysis->search.rules != rules)
        transposition_forget_guesses(&analysis->table);
    analysis->search.rules = rules;
}

static void use_threats(Analysis *analysis, Mark attacker) {
    if (analysis->knowledge.attacker != attacker)
        transposition_forget_guesses(&analysis->table);
    analysis->knowledge.attacker = attacker;
    inquiry_use(analysis, &knowledge_threats);
}

Value inquiry_reach(Analysis *analysis, const Choices *moves, int target, Line *line) {
    Mark mover = marks_turn(&analysis->knowledge.position.marks);
    analysis->knowledge.attacker = target > 0 ? mover : mark_other(mover);
    inquiry_use(analysis, &knowledge_proving);
    return minimax_search(&analysis->search, moves, 0, at_least(target), line).value;
}

// A win? If not, a draw? Then the length, from the shortest game up, since those cost the least.
static int next_target(Value known) {
    if (known.least > 0)
        return known.most;
    if (known.most < 0)
        return known.least + 1;
    return known.most > 0 ? 1 : 0;
}

Value inquiry_prove(Analysis *analysis, const Choices *moves, Value known, Precision precision) {
    while (!(precision == UNTIL_EXACT ? value_is_proved(known) : value_has_outcome(known)) &&
           !minimax_is_spent(&analysis->search)) {
        Line line;
        Value found = inquiry_reach(analysis, moves, next_target(known), &line);
        found.guess = GUESS_NONE;
        known = value_merge(known, found);
    }
    return known;
}

// More depth is of use only if a run of forcing moves was stopped for the lack of it.
static bool met_horizon(void *context, const DeepeningRound *round) {
    (void)round;
    Knowledge *knowledge = context;
    bool met = knowledge->met_horizon;
    knowledge->met_horizon = false;
    return met;
}

static DeepeningRound deepen_attack(Analysis *analysis, Choices *moves, int target) {
    analysis->knowledge.met_horizon = false;
    return deepening_search(
        &analysis->search, moves,
        (Deepening){1, LONGEST_ATTACK, 1, at_least(target), met_horizon, &analysis->knowledge});
}

void inquiry_attack(Analysis *analysis) {
    Choices moves;
    use_threats(analysis, marks_turn(&analysis->knowledge.position.marks));
    knowledge_threats.list(&analysis->knowledge, 1, &moves);
    if (moves.count == 0)
        return;
    DeepeningRound round = deepen_attack(analysis, &moves, SCORE_SLOWEST_WIN);
    for (int win = 0; round.found.value.least > win;) {
        win = round.found.value.least;
        round.found = minimax_search(&analysis->search, &moves, round.depth + 1, at_least(win + 1),
                                     &round.line);
    }
}

bool inquiry_is_refuted(Analysis *analysis, Move move) {
    Choices only = choices_only(move);
    use_threats(analysis, mark_other(marks_turn(&analysis->knowledge.position.marks)));
    return deepen_attack(analysis, &only, 1 - SCORE_SLOWEST_WIN).found.value.most < 0;
}

Value inquiry_look_up(Analysis *analysis, Move move) {
    Choices only = choices_only(move);
    Line line;
    inquiry_use(analysis, &knowledge_guessing);
    return minimax_search(&analysis->search, &only, 0, WHOLE_WINDOW, &line).value;
}
