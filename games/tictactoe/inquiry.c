#include "tictactoe/inquiry.h"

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

// Searches deeper and deeper, until something is proved or the forcing moves run out.
static Value deepen_attack(Analysis *analysis, const Choices *moves, int *depth, int target) {
    for (;; ++*depth) {
        Line line;
        analysis->knowledge.met_horizon = false;
        Value found =
            minimax_search(&analysis->search, moves, *depth, at_least(target), &line).value;
        if (found.least > 0 || found.most < 0 || !analysis->knowledge.met_horizon ||
            minimax_is_spent(&analysis->search) || *depth == LONGEST_ATTACK)
            return found;
    }
}

void inquiry_attack(Analysis *analysis) {
    Choices moves;
    int depth = 1;
    use_threats(analysis, marks_turn(&analysis->knowledge.position.marks));
    knowledge_threats.list(&analysis->knowledge, depth, &moves);
    if (moves.count == 0)
        return;
    Value found = deepen_attack(analysis, &moves, &depth, SCORE_SLOWEST_WIN);
    for (int win = 0; found.least > win;) {
        Line line;
        win = found.least;
        found =
            minimax_search(&analysis->search, &moves, depth + 1, at_least(win + 1), &line).value;
    }
}

bool inquiry_is_refuted(Analysis *analysis, Move move) {
    Choices only = inquiry_only(move);
    int depth = 1;
    use_threats(analysis, mark_other(marks_turn(&analysis->knowledge.position.marks)));
    return deepen_attack(analysis, &only, &depth, 1 - SCORE_SLOWEST_WIN).most < 0;
}

Value inquiry_look_up(Analysis *analysis, Move move) {
    Choices only = inquiry_only(move);
    Line line;
    inquiry_use(analysis, &knowledge_guessing);
    return minimax_search(&analysis->search, &only, 0, WHOLE_WINDOW, &line).value;
}
