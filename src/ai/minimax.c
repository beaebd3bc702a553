#include "ai/minimax.h"

// The algorithm is these three, which call each other in a ring: the best of some moves, the value
// of a move, and the value of the position that it leaves. All that follows them is bookkeeping.
static Finding value_move(Minimax *search, Move move, int depth, Window window, Line *rest);
static Finding value_position(Minimax *search, int depth, Window window, Line *line);

// A position's entry in the transposition table.
typedef struct {
    uint64_t key;
    Move best;
    int64_t spent_before;
} Memo;

static bool recall(const Minimax *search, int depth, Window window, Memo *memo, Value *value);
static void remember(const Minimax *search, int depth, const Memo *memo, Finding found, Move best);

Finding minimax_search(Minimax *search, const Choices *choices, int depth, Window window,
                       Line *line) {
    Value best = value_proved(-SCORE_INFINITE);
    int alpha = window.alpha, beta = window.beta;
    Line rest;
    line->length = 0;
    line->moves[0] = NO_MOVE;
    for (int index = 0; index < choices->count; index++) {
        Move move = choices->moves[index];
        Finding found =
            value_move(search, move, depth - choices->cost, (Window){alpha, beta}, &rest);
        if (found.ending == ENDING_ABANDONED)
            return minimax_abandon(best);

        if (found.value.score > best.score)
            line_join(line, move, &rest);
        best = value_max(best, found.value);
        if (search->prunes)
            alpha = max_int(alpha, best.score);
        if (alpha >= beta) // the opponent will not allow this position
            return minimax_sum_up(best, window, choices, index + 1);
    }
    return minimax_sum_up(best, window, choices, choices->count);
}

// The opposite of what it leaves the opponent, whose window is ours turned over.
static Finding value_move(Minimax *search, Move move, int depth, Window window, Line *rest) {
    if (minimax_is_spent(search) || !budget_spend(search->budget, 1))
        return minimax_abandon(value_unknown());
    minimax_descend(search, move, window);
    Finding found = finding_negate(value_position(search, depth, window_negate(window), rest));
    minimax_ascend(search, move, window, found);
    return found;
}

// That of its best move, unless the judge or the table can say without a search.
static Finding value_position(Minimax *search, int depth, Window window, Line *line) {
    line->length = 0;
    Finding known = search->rules->judge(search->game, window);
    if (value_settle(&known.value, window))
        return known;
    Memo memo;
    if (recall(search, depth, window, &memo, &known.value))
        return (Finding){known.value, ENDING_RECALLED};

    Choices choices;
    search->rules->list(search->game, depth, &choices);
    if (choices.count == 0)
        return (Finding){known.value, ENDING_HORIZON};
    choices_promote(&choices, memo.best); // what was best before is likeliest to cut the rest off
    memo.spent_before = search->budget->spent;

    Finding found = minimax_search(search, &choices, depth, window, line);
    found.value = value_merge(known.value, found.value);
    remember(search, depth, &memo, found, line->moves[0]);
    return found;
}

static bool recall(const Minimax *search, int depth, Window window, Memo *memo, Value *value) {
    Transposition entry = {.move = NO_MOVE};
    uint64_t key = search->table ? search->rules->key(search->game) : 0;
    bool is_known = search->table && transposition_find(search->table, key, &entry);
    *memo = (Memo){key, entry.move};
    return is_known && transposition_answers(&entry, depth, window, value);
}

static void remember(const Minimax *search, int depth, const Memo *memo, Finding found, Move best) {
    if (search->table && found.ending != ENDING_ABANDONED)
        transposition_store(search->table, memo->key, found.value, best, depth,
                            search->budget->spent - memo->spent_before);
}

// A move that was never tried might have been the best of all, so it leaves no upper bound.
Finding minimax_sum_up(Value best, Window window, const Choices *choices, int tried) {
    int pruned = choices->count - tried;
    int most = pruned == 0 && choices->complete ? best.most : SCORE_INFINITE;
    return (Finding){value_of(best.least, most, best.score, window_guess(window, best.score)),
                     pruned ? ENDING_CUTOFF : ENDING_SEARCHED, pruned};
}

Finding minimax_abandon(Value best) {
    return (Finding){value_of(best.least, SCORE_INFINITE, best.score, GUESS_NONE),
                     ENDING_ABANDONED};
}

bool minimax_is_spent(const Minimax *search) {
    return search->budget->spent >= search->last_node || budget_exhausted(search->budget);
}

void minimax_descend(Minimax *search, Move move, Window window) {
    search->rules->play(search->game, move);
    search->ply++;
    if (search->watch)
        search->watch(search->watcher, &(MinimaxStep){true, search->ply, move, window});
}

void minimax_ascend(Minimax *search, Move move, Window window, Finding finding) {
    if (search->watch)
        search->watch(search->watcher, &(MinimaxStep){false, search->ply, move, window, finding});
    search->ply--;
    search->rules->undo(search->game, move);
}
