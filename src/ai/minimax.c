#include "ai/minimax.h"

static Finding value_position(Minimax *search, int depth, Window window, Line *line);

// What a move is worth to the player who makes it: the opposite of what it leaves the opponent.
static Finding value_move(Minimax *search, Move move, int depth, Window window, Line *rest) {
    if (minimax_is_spent(search) || !budget_spend(search->budget, 1))
        return minimax_abandon(value_unknown());
    minimax_descend(search, move, window);
    Finding found = value_position(search, depth, (Window){-window.beta, -window.alpha}, rest);
    found.value = value_negate(found.value);
    if (found.ending == ENDING_ABANDONED)
        found.value.guess = GUESS_NONE;
    minimax_ascend(search, move, window, found);
    return found;
}

Finding minimax_search(Minimax *search, const Choices *choices, int depth, Window window,
                       Line *line) {
    Value best = value_proved(-SCORE_INFINITE);
    Window open = window;
    Line rest;
    line->length = 0;
    line->moves[0] = NO_MOVE;
    for (int i = 0; i < choices->count; i++) {
        Finding found = value_move(search, choices->moves[i], depth - choices->cost, open, &rest);
        if (found.ending == ENDING_ABANDONED)
            return minimax_abandon(best);
        if (found.value.score > best.score)
            line_join(line, choices->moves[i], &rest);
        best = value_max(best, found.value);
        if (search->prunes)
            open.alpha = max_int(open.alpha, best.score);
        if (open.alpha >= open.beta)
            return minimax_sum_up(best, window, choices, i + 1);
    }
    return minimax_sum_up(best, window, choices, choices->count);
}

// A position is worth its best move, unless the judge or the table can say without a search.
static Finding value_position(Minimax *search, int depth, Window window, Line *line) {
    line->length = 0;
    Finding known = search->rules->judge(search->game, window);
    if (value_settle(&known.value, window))
        return known;

    Transposition entry = {.move = NO_MOVE};
    uint64_t key = search->table ? search->rules->key(search->game) : 0;
    if (search->table && transposition_find(search->table, key, &entry) &&
        transposition_answers(&entry, depth, window, &known.value))
        return (Finding){known.value, ENDING_RECALLED};

    Choices choices;
    search->rules->list(search->game, depth, &choices);
    if (choices.count == 0)
        return (Finding){known.value, ENDING_HORIZON};
    choices_promote(&choices, entry.move); // what was best before is likeliest to cut the rest off

    int64_t spent_before = search->budget->spent;
    Finding found = minimax_search(search, &choices, depth, window, line);
    found.value = value_merge(known.value, found.value);
    if (search->table && found.ending != ENDING_ABANDONED)
        transposition_store(search->table, key, found.value, line->moves[0], depth,
                            search->budget->spent - spent_before);
    return found;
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
