#include "tictactoe/brains/master/master.h"

#include "ai/deepening.h"
#include "tictactoe/brains/master/best_line.h"
#include "tictactoe/brains/master/five.h"
#include "tictactoe/brains/master/inquiry.h"
#include "tictactoe/brains/search/endgame.h"

enum {
    TINY_TREE = 3,      // empty tiles
    SHORTLIST = 14,     // moves that are searched deeply when nothing can be proved
    DEEPEST_GUESS = 60, // in units of depth
    FIVE_TIMING_NODES = 4000,
    POLISH_NODES = 30000, // the most for each phase that follows once the outcome is known
};

static int64_t spent(const Analysis *analysis) {
    return analysis->search.budget->spent;
}

// Lets the search have one of `parts` equal shares of what remains before `last_node`.
static void share(Analysis *analysis, int64_t last_node, int parts) {
    analysis->search.last_node =
        spent(analysis) + (last_node - spent(analysis)) / max_int(1, parts);
}

static bool is_out_of(const Analysis *analysis, int64_t last_node) {
    return spent(analysis) >= last_node || analysis->search.budget->cancelled;
}

// The position is worth what its best move is.
static void sum_up(Analysis *analysis) {
    Value best = value_proved(-SCORE_INFINITE);
    for (int i = 0; i < analysis->moves.count; i++)
        best = value_max(best, analysis->values[analysis->moves.moves[i]]);
    analysis->value = value_merge(analysis->value, best);
}

static void sort_by_score(Analysis *analysis, Choices *moves) {
    int scores[MOST_TILES];
    for (int i = 0; i < moves->count; i++) {
        Value value = analysis->values[moves->moves[i]];
        scores[moves->moves[i]] = value.guess == GUESS_NONE ? -SCORE_BEST_GUESS : value.score;
    }
    choices_sort(moves, scores, MOST_TILES);
}

// Gives every move a first value, two plies deep.
static void glance(Analysis *analysis) {
    score_sort_by_heat(&analysis->knowledge.position, 0, &analysis->moves, MOST_TILES);
    inquiry_use(analysis, &knowledge_guessing);
    for (int i = 0; i < analysis->moves.count; i++) {
        Choices only = choices_only(analysis->moves.moves[i]);
        Line line;
        minimax_search(&analysis->search, &only, QUIET_MOVE_DEPTH, WHOLE_WINDOW, &line);
        if (line.length &&
            (i == 0 || analysis->values[line.moves[0]].score > analysis->value.score)) {
            analysis->line = line;
            analysis->value.score = analysis->values[line.moves[0]].score;
            analysis->value.guess = GUESS_EXACT;
        }
    }
    analysis->depth = 2;
}

// A tiny tree is searched whole, and so can be shown whole.
static void see_all(Analysis *analysis) {
    Minimax plain = analysis->search;
    plain.prunes = false;
    plain.table = NULL;
    minimax_search(&plain, &analysis->moves, TINY_TREE, WHOLE_WINDOW, &analysis->line);
}

static void prove_outcome(Analysis *analysis) {
    analysis->value = inquiry_prove(analysis, &analysis->moves, analysis->value, UNTIL_OUTCOME);
}

// The most promising moves that do not lose to a run of threats.
static void shortlist(Analysis *analysis, int64_t last_node, Choices *safe) {
    *safe = (Choices){.cost = QUIET_MOVE_DEPTH};
    analysis->phase = PHASE_DEFEND;
    sort_by_score(analysis, &analysis->moves);
    for (int i = 0; i < analysis->moves.count && safe->count < SHORTLIST; i++) {
        Move move = analysis->moves.moves[i];
        share(analysis, last_node, 2 * SHORTLIST);
        if (analysis->values[move].most >= 0 && !inquiry_is_refuted(analysis, move))
            safe->moves[safe->count++] = move;
    }
    analysis->search.last_node = last_node;
    analysis->phase = PHASE_DEEPEN;
}

// Each round tries the best of the last one first, so even a round that is cut short can only
// improve on it.
static bool keep_round(void *context, const DeepeningRound *round) {
    Analysis *analysis = context;
    if (round->found.value.most < 0)
        return false;
    if (round->line.length && analysis->values[round->line.moves[0]].most >= 0) {
        analysis->line = round->line;
        analysis->value.score = round->found.value.score;
    }
    if (round->found.ending != ENDING_ABANDONED)
        analysis->depth = round->depth / QUIET_MOVE_DEPTH;
    sort_by_score(analysis, round->choices);
    return round->choices->count > 1 || analysis->question.thorough;
}

// Returns whether every move turned out to lose.
static bool deepen(Analysis *analysis, Choices *moves) {
    inquiry_use(analysis, &knowledge_guessing);
    int deepest = min_int(DEEPEST_GUESS, QUIET_MOVE_DEPTH * analysis->moves.count);
    Deepening plan = {2 * QUIET_MOVE_DEPTH, deepest,    QUIET_MOVE_DEPTH,
                      WHOLE_WINDOW,         keep_round, analysis};
    moves->complete = true; // so that the result says whether these moves lose
    return deepening_search(&analysis->search, moves, plan).found.value.most < 0;
}

static void guess(Analysis *analysis) {
    int64_t last_node = analysis->search.last_node;
    Choices safe;
    do {
        shortlist(analysis, last_node, &safe);
        if (safe.count)
            analysis->line = (Line){1, {safe.moves[0]}};
    } while (safe.count && deepen(analysis, &safe));
}

// Even a proof that is not finished may show that the move that looked best loses.
static void prove_beyond_guess(Analysis *analysis) {
    prove_outcome(analysis);
    if (analysis->line.length && analysis->values[analysis->line.moves[0]].most < 0)
        guess(analysis);
}

static void prove_timing(Analysis *analysis) {
    sort_by_score(analysis, &analysis->moves);
    analysis->value = inquiry_prove(analysis, &analysis->moves, analysis->value, UNTIL_EXACT);
}

// Values the other moves too, for the player to see and for chance to choose among.
static void survey(Analysis *analysis) {
    int64_t last_node = analysis->search.last_node;
    Value ceiling = value_of(-SCORE_INFINITE, analysis->value.most, 0, GUESS_NONE);
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; i < analysis->moves.count; i++) {
            Choices only = choices_only(analysis->moves.moves[i]);
            Value *value = &analysis->values[only.moves[0]];
            *value = value_merge(*value, ceiling);
            share(analysis, last_node, divide_up(analysis->moves.count - i, 4));
            inquiry_prove(analysis, &only, *value, pass == 0 ? UNTIL_OUTCOME : UNTIL_EXACT);
        }
}

static int count_losing_moves(Analysis *analysis, int64_t last_node) {
    Choices replies;
    knowledge_list_empty(&analysis->knowledge.position, &replies);
    int losing = 0;
    for (int i = 0; i < replies.count && !is_out_of(analysis, last_node); i++) {
        Choices only = choices_only(replies.moves[i]);
        Line line;
        share(analysis, last_node, replies.count - i);
        losing += inquiry_is_refuted(analysis, replies.moves[i]) ||
                  inquiry_reach(analysis, &only, 0, &line).most < 0;
    }
    return losing;
}

// Counts the ways in which the opponent can go wrong after each drawing move.
static void count_traps(Analysis *analysis) {
    int64_t last_node = analysis->search.last_node;
    int drawing = 0;
    for (int i = 0; i < analysis->moves.count; i++)
        drawing += analysis->values[analysis->moves.moves[i]].least == 0;
    for (int i = 0; i < analysis->moves.count && !is_out_of(analysis, last_node); i++) {
        Move move = analysis->moves.moves[i];
        if (analysis->values[move].least != 0)
            continue;
        share(analysis, last_node, drawing--);
        minimax_descend(&analysis->search, move, WHOLE_WINDOW);
        analysis->traps[move] = (int16_t)count_losing_moves(analysis, analysis->search.last_node);
        minimax_ascend(&analysis->search, move, WHOLE_WINDOW, (Finding){analysis->values[move]});
    }
}

// Runs a phase on a percentage of the nodes that are left, or on `most` if that is fewer.
static void run_capped_phase(Analysis *analysis, Phase phase, void (*work)(Analysis *), int percent,
                             int64_t most) {
    int64_t left = analysis->question.nodes - 1 - spent(analysis);
    int64_t nodes = left < INT64_MAX / 100 ? left * percent / 100 : left;
    analysis->phase = phase;
    analysis->search.last_node = spent(analysis) + (nodes < most ? nodes : most);
    work(analysis);
    sum_up(analysis);
}

static void run_phase(Analysis *analysis, Phase phase, void (*work)(Analysis *), int percent) {
    bool is_polish = phase == PHASE_SURVEY || phase == PHASE_TRAPS || phase == PHASE_LINE;
    run_capped_phase(analysis, phase, work, percent, is_polish ? POLISH_NODES : INT64_MAX);
}

static void reach_target(Analysis *analysis) {
    sort_by_score(analysis, &analysis->moves);
    inquiry_reach(analysis, &analysis->moves, analysis->question.target, &analysis->line);
}

static void answer_yes_or_no(Analysis *analysis) {
    int target = analysis->question.target;
    if (target > 0 && !value_has_outcome(analysis->value))
        run_phase(analysis, PHASE_ATTACK, inquiry_attack, 70);
    if (analysis->value.least < target && analysis->value.most >= target)
        run_phase(analysis, PHASE_PROVE, reach_target,
                  analysis->moves.count <= ENDGAME_TILES ? 100 : 20);
    analysis->line = (Line){1, {best_line_first_move(analysis)}};
}

// With a long enough k, even a large board is a draw at sight.
static bool is_hopeless(const Position *position) {
    return endgame_lanes_are_too_weak(position, marks_turn(&position->marks), MOST_TILES);
}

static void answer_in_full(Analysis *analysis) {
    const Value *value = &analysis->value;
    bool endgame = analysis->moves.count <= ENDGAME_TILES;
    if (!value_has_outcome(*value))
        run_phase(analysis, PHASE_ATTACK, inquiry_attack, 20);
    if (!value_has_outcome(*value) && (endgame || is_hopeless(&analysis->knowledge.position)))
        run_phase(analysis, PHASE_PROVE, prove_outcome, 75);
    if (!value_has_outcome(*value))
        run_phase(analysis, PHASE_DEEPEN, guess, 97);
    if (!value_has_outcome(*value) && analysis->question.thorough)
        run_phase(analysis, PHASE_PROVE, prove_beyond_guess, 100);
    if (value_has_outcome(*value)) {
        run_phase(analysis, PHASE_TIMING, prove_timing, endgame ? 60 : 20);
        if (endgame)
            run_phase(analysis, PHASE_SURVEY, survey, 50);
        if (value->least == 0)
            run_phase(analysis, PHASE_TRAPS, count_traps, 80);
        run_phase(analysis, PHASE_LINE, best_line_play_out, 100);
    }
}

static void answer_for_five(Analysis *analysis) {
    const Value *value = &analysis->value;
    run_phase(analysis, PHASE_GLANCE, five_glance, 50);
    if (!value_has_outcome(*value))
        run_phase(analysis, PHASE_ATTACK, five_attack, 5);
    if (!value_has_outcome(*value))
        run_phase(analysis, PHASE_DEEPEN, five_deepen, 95);
    if (!value_has_outcome(*value) && value->score > SCORE_BEST_GUESS)
        run_phase(analysis, PHASE_ATTACK, five_hasten, 50);
    if (!value_has_outcome(*value) && value->score > SCORE_BEST_GUESS)
        run_phase(analysis, PHASE_ATTACK, five_confirm, 100);
    if (!value_has_outcome(*value) && analysis->question.thorough)
        run_phase(analysis, PHASE_PROVE, prove_beyond_guess, 100);
    if (!value_has_winner(*value))
        return;
    // On an open board the length of any but a short win is beyond proof, so little is spent on it.
    if (value->least > 0)
        run_capped_phase(analysis, PHASE_TIMING, five_hasten, 50,
                         spent(analysis) + FIVE_TIMING_NODES);
    int found = value->least;
    run_capped_phase(analysis, PHASE_TIMING, prove_timing, 50, FIVE_TIMING_NODES);
    run_phase(analysis, PHASE_LINE,
              value->least > max_int(found, 0) ? best_line_play_out : five_play_out, 100);
}

static void answer_by_lanes(Analysis *analysis) {
    run_phase(analysis, PHASE_GLANCE, analysis->moves.count <= TINY_TREE ? see_all : glance, 100);
    if (analysis->question.yes_or_no)
        answer_yes_or_no(analysis);
    else
        answer_in_full(analysis);
}

void master_think(Analysis *analysis) {
    transposition_forget_all(&analysis->table);
    analysis->search.table = &analysis->table;
    if (five_suits(&analysis->question.marks) && !analysis->question.yes_or_no &&
        !is_hopeless(&analysis->knowledge.position))
        answer_for_five(analysis);
    else
        answer_by_lanes(analysis);
    // A guess never outranks a proof.
    if (analysis->value.least >= 0 &&
        (!analysis->line.length || analysis->values[analysis->line.moves[0]].least < 0))
        analysis->line = (Line){1, {best_line_first_move(analysis)}};
}
