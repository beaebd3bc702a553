#include "tictactoe/master.h"

#include "tictactoe/best_line.h"
#include "tictactoe/endgame.h"
#include "tictactoe/inquiry.h"

enum {
    TINY_TREE = 3,        // empty tiles
    SHORTLIST = 14,       // moves that are searched deeply when nothing can be proved
    DEEPEST_GUESS = 60,   // in units of depth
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

// The position is worth what its best move is, and no move is worth more than the position.
static void sum_up(Analysis *analysis) {
    int least = -SCORE_INFINITE, most = -SCORE_INFINITE;
    for (int i = 0; i < analysis->moves.count; i++) {
        Value value = analysis->values[analysis->moves.moves[i]];
        least = max_int(least, value.least);
        most = max_int(most, value.most);
    }
    analysis->value = value_merge(analysis->value, value_of(least, most, 0, GUESS_NONE));
}

static void sort_by_score(Analysis *analysis, Choices *moves) {
    int scores[MOST_TILES];
    for (int i = 0; i < moves->count; i++) {
        Value value = analysis->values[moves->moves[i]];
        scores[moves->moves[i]] = value.guess == GUESS_NONE ? -SCORE_BEST_GUESS : value.score;
    }
    score_sort(moves, scores, MOST_TILES);
}

// Gives every move a first value, two plies deep.
static void glance(Analysis *analysis) {
    score_sort_by_heat(&analysis->knowledge.position, 0, &analysis->moves, MOST_TILES);
    inquiry_use(analysis, &knowledge_guessing);
    for (int i = 0; i < analysis->moves.count; i++) {
        Choices only = inquiry_only(analysis->moves.moves[i]);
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

// Iterative deepening. Each round tries the best of the last one first, so even a round that is
// cut short can only improve on it. Returns whether every move turned out to lose.
static bool deepen(Analysis *analysis, Choices *moves) {
    inquiry_use(analysis, &knowledge_guessing);
    int deepest = min_int(DEEPEST_GUESS, QUIET_MOVE_DEPTH * analysis->moves.count);
    moves->complete = true; // so that the result says whether these moves lose
    for (int depth = 2 * QUIET_MOVE_DEPTH; depth <= deepest; depth += QUIET_MOVE_DEPTH) {
        Line line;
        Finding found = minimax_search(&analysis->search, moves, depth, WHOLE_WINDOW, &line);
        if (found.value.most < 0)
            return true;
        if (line.length && analysis->values[line.moves[0]].most >= 0) {
            analysis->line = line;
            analysis->value.score = found.value.score;
        }
        if (found.ending == ENDING_ABANDONED)
            break;
        analysis->depth = depth / QUIET_MOVE_DEPTH;
        if (found.value.least > 0 || moves->count == 1)
            break;
        sort_by_score(analysis, moves);
    }
    return false;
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

static void prove_timing(Analysis *analysis) {
    sort_by_score(analysis, &analysis->moves);
    analysis->value = inquiry_prove(analysis, &analysis->moves, analysis->value, UNTIL_EXACT);
}

// Values the other moves too, for the player to see and for chance to choose among.
static void survey(Analysis *analysis) {
    int64_t last_node = analysis->search.last_node;
    Value ceiling = value_of(-SCORE_INFINITE, analysis->value.most, 0, GUESS_NONE);
    for (Precision precision = UNTIL_OUTCOME; precision <= UNTIL_EXACT; precision++)
        for (int i = 0; i < analysis->moves.count; i++) {
            Choices only = inquiry_only(analysis->moves.moves[i]);
            Value *value = &analysis->values[only.moves[0]];
            *value = value_merge(*value, ceiling);
            share(analysis, last_node, divide_up(analysis->moves.count - i, 4));
            inquiry_prove(analysis, &only, *value, precision);
        }
}

static int count_losing_moves(Analysis *analysis, int64_t last_node) {
    Choices replies;
    knowledge_list_empty(&analysis->knowledge.position, &replies);
    int losing = 0;
    for (int i = 0; i < replies.count && !is_out_of(analysis, last_node); i++) {
        Choices only = inquiry_only(replies.moves[i]);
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

// Runs a phase on a percentage of the nodes that are left.
static void run_phase(Analysis *analysis, Phase phase, void (*work)(Analysis *), int percent) {
    int64_t left = analysis->question.nodes - 1 - spent(analysis);
    int64_t nodes = left < INT64_MAX / 100 ? left * percent / 100 : left;
    if (phase > PHASE_TIMING && nodes > POLISH_NODES)
        nodes = POLISH_NODES;
    analysis->phase = phase;
    analysis->search.last_node = spent(analysis) + nodes;
    work(analysis);
    sum_up(analysis);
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
    if (value_has_outcome(*value)) {
        run_phase(analysis, PHASE_TIMING, prove_timing, endgame ? 60 : 20);
        if (endgame)
            run_phase(analysis, PHASE_SURVEY, survey, 50);
        if (value->least == 0)
            run_phase(analysis, PHASE_TRAPS, count_traps, 80);
        run_phase(analysis, PHASE_LINE, best_line_play_out, 100);
    }
}

void master_think(Analysis *analysis) {
    transposition_forget_all(&analysis->table);
    analysis->search.table = &analysis->table;
    run_phase(analysis, PHASE_GLANCE, analysis->moves.count <= TINY_TREE ? see_all : glance, 100);
    if (analysis->question.yes_or_no)
        answer_yes_or_no(analysis);
    else
        answer_in_full(analysis);
    // A guess never outranks a proof.
    if (analysis->value.least >= 0 &&
        (!analysis->line.length || analysis->values[analysis->line.moves[0]].least < 0))
        analysis->line = (Line){1, {best_line_first_move(analysis)}};
    if (analysis->line.length)
        analysis->best = analysis->line.moves[0];
}
