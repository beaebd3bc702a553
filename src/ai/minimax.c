#include "ai/minimax.h"

#include <string.h>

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

// Whether what is proved makes a search needless. If so, the bound becomes the score.
static bool settle(Value *value, Window window) {
    if (value_is_proved(*value))
        *value = value_proved(value->least);
    else if (value->least >= window.beta)
        *value = value_of(value->least, value->most, value->least, GUESS_AT_LEAST);
    else if (value->most <= window.alpha)
        *value = value_of(value->least, value->most, value->most, GUESS_AT_MOST);
    else
        return false;
    return true;
}

// A remembered score that was only a bound is of use only if it falls outside the window again.
static bool guess_suffices(Value value, Window window) {
    return value.guess == GUESS_EXACT ||
           (value.guess == GUESS_AT_LEAST && value.score >= window.beta) ||
           (value.guess == GUESS_AT_MOST && value.score <= window.alpha);
}

// Adds what the table knows to `value`, and returns whether that is enough.
static bool recall(const Transposition *entry, int depth, Window window, Value *value) {
    Value recalled = entry->value;
    if (entry->depth < depth || !guess_suffices(recalled, window))
        recalled.guess = GUESS_NONE;
    *value = value_merge(*value, recalled);
    return settle(value, window) || recalled.guess != GUESS_NONE;
}

static void try_first(Choices *choices, Move move) {
    for (int i = 1; i < choices->count; i++)
        if (choices->moves[i] == move) {
            memmove(choices->moves + 1, choices->moves, (size_t)i * sizeof move);
            choices->moves[0] = move;
            return;
        }
}

// Searches a position, unless the judge or the table makes that needless.
static Finding visit(Minimax *search, int depth, Window window, Line *line) {
    line->length = 0;
    Finding known = search->rules->judge(search->game, window);
    if (settle(&known.value, window))
        return known;

    Transposition entry = {.move = NO_MOVE};
    uint64_t key = search->table ? search->rules->key(search->game) : 0;
    if (search->table && transposition_find(search->table, key, &entry) &&
        recall(&entry, depth, window, &known.value))
        return (Finding){known.value, ENDING_RECALLED};

    Choices choices;
    search->rules->list(search->game, depth, &choices);
    if (choices.count == 0)
        return (Finding){known.value, ENDING_HORIZON};
    try_first(&choices, entry.move);

    int64_t spent_before = search->budget->spent;
    Finding found = minimax_search(search, &choices, depth, window, line);
    found.value = value_merge(known.value, found.value);
    if (search->table && found.ending != ENDING_ABANDONED)
        transposition_store(search->table, key, found.value, line->moves[0], depth,
                            search->budget->spent - spent_before);
    return found;
}

// What a move is worth to the player who makes it: the opposite of what it leaves the opponent.
static Finding try_move(Minimax *search, Move move, int depth, Window window, Line *rest) {
    if (minimax_is_spent(search) || !budget_spend(search->budget, 1))
        return (Finding){value_unknown(), ENDING_ABANDONED};
    minimax_descend(search, move, window);
    Finding found = visit(search, depth, (Window){-window.beta, -window.alpha}, rest);
    found.value = value_negate(found.value);
    if (found.ending == ENDING_ABANDONED)
        found.value.guess = GUESS_NONE;
    minimax_ascend(search, move, window, found);
    return found;
}

static void join_line(Line *line, Move first, const Line *rest) {
    int kept = min_int(rest->length, MINIMAX_LINE_LENGTH - 1);
    line->moves[0] = first;
    memcpy(line->moves + 1, rest->moves, (size_t)kept * sizeof first);
    line->length = (int16_t)(kept + 1);
}

static Guess guess_within(Window window, int score) {
    if (score >= window.beta)
        return GUESS_AT_LEAST;
    return score <= window.alpha ? GUESS_AT_MOST : GUESS_EXACT;
}

Finding minimax_search(Minimax *search, const Choices *choices, int depth, Window window,
                       Line *line) {
    int best = -SCORE_INFINITE, least = -SCORE_INFINITE, most = -SCORE_INFINITE;
    int untried = choices->count;
    Window open = window;
    line->length = 0;
    line->moves[0] = NO_MOVE;
    while (untried > 0 && open.alpha < open.beta) {
        Move move = choices->moves[choices->count - untried--];
        Line rest;
        Finding found = try_move(search, move, depth - choices->cost, open, &rest);
        if (found.ending == ENDING_ABANDONED)
            return (Finding){value_of(least, SCORE_INFINITE, best, GUESS_NONE), ENDING_ABANDONED};
        least = max_int(least, found.value.least);
        most = max_int(most, found.value.most);
        if (found.value.score > best) {
            best = found.value.score;
            join_line(line, move, &rest);
        }
        if (search->prunes)
            open.alpha = max_int(open.alpha, best);
    }
    // A move that was never tried might have been the best of all.
    if (untried > 0 || !choices->complete)
        most = SCORE_INFINITE;
    return (Finding){value_of(least, most, best, guess_within(window, best)),
                     untried > 0 ? ENDING_CUTOFF : ENDING_SEARCHED, untried};
}
