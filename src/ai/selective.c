#include "ai/selective.h"

#include <stdlib.h>

// Depths and appeals, tuned by playing one setting against another.
enum {
    LEAST_COST = 24,    // of any move that is not the only one
    LIKELY_COST = 128,  // the most for a move that is tried first, or has beaten alpha
    OVERDRAFT = 208,    // by which a move may cost more than the depth that is left
    OVERTIME = 320,     // past the horizon, in which a threat is still met
    KILLER_APPEAL = 96, // for a move that refuted a position nearby
    TABLE_GRAIN = SELECTIVE_BIT / 2,
};
enum { LAST_HOPE = 14 };    // the moves to try, however unlikely, while all seem to lose
enum { CERTAIN = 1 << 20 }; // as odds

// How far a guess must be outside the window to be trusted: so much, and more for each bit of
// depth.
typedef struct {
    int least, slope;
} Margin;
static const Margin futility = {12, 22}, razor = {55, 50};

static Finding value_position(Selective *selective, int depth, Window window, Line *line);

// 2 to the power of minus so many bits, and back. A straight line joins each power to the next.
static int odds_of(int bits) {
    int whole = min_int(bits / SELECTIVE_BIT, 20);
    return (CERTAIN - bits % SELECTIVE_BIT * (CERTAIN / 2 / SELECTIVE_BIT)) >> whole;
}

// The highest bit that is set gives the whole bits, and what lies below it the fraction.
static int bits_of(int odds) {
    int whole = __builtin_clz(CERTAIN) - __builtin_clz((unsigned)odds);
    return (whole - 1) * SELECTIVE_BIT + (odds >> whole) / (CERTAIN / SELECTIVE_BIT);
}

// The appeal that a move would need to be as likely as all of these together.
static int total_appeal(const Candidates *candidates) {
    const Choices *choices = &candidates->choices;
    int highest = INT32_MIN, odds = 0;
    for (int i = 0; i < choices->count; i++)
        highest = max_int(highest, candidates->appeals[choices->moves[i]]);
    for (int i = 0; i < choices->count; i++)
        odds += odds_of(highest - candidates->appeals[choices->moves[i]]);
    return highest + bits_of(odds);
}

// Brings the likeliest of the untried moves forward. Most searches end before a sort would pay.
static Move take_next(Candidates *candidates, int tried) {
    Move *moves = candidates->choices.moves;
    int best = tried, highest = INT32_MIN;
    for (int i = tried; i < candidates->choices.count; i++) {
        int appeal = moves[i] == candidates->favourite ? INT32_MAX : candidates->appeals[moves[i]];
        best = appeal > highest ? i : best;
        highest = max_int(highest, appeal);
    }
    Move move = moves[best];
    moves[best] = moves[tried];
    return moves[tried] = move;
}

static Finding value_move(Selective *selective, Move move, int depth, Window window, Line *rest) {
    Minimax *search = selective->search;
    if (minimax_is_spent(search) || !budget_spend(search->budget, 1))
        return (Finding){value_unknown(), ENDING_ABANDONED};
    minimax_descend(search, move, window);
    Finding found = finding_negate(value_position(selective, depth, window_negate(window), rest));
    minimax_ascend(search, move, window, found);
    return found;
}

// A move after the first is expected to be worse, which is cheap to confirm.
static Finding scout_move(Selective *selective, Move move, int depth, int cost, Window window,
                          Line *rest) {
    Window null = {window.alpha, window.alpha + 1};
    Finding found = value_move(selective, move, depth - cost, null, rest);
    if (found.value.score > window.alpha && cost > LIKELY_COST && found.value.least <= 0)
        found = value_move(selective, move, depth - LIKELY_COST, null, rest);
    if (found.value.score > window.alpha && found.value.score < window.beta)
        found = value_move(selective, move, depth - min_int(cost, LIKELY_COST), window, rest);
    return found;
}

// Where every move seems to lose, a complete list is searched to its end, for that is a proof.
static bool can_stop(const Choices *choices, int tried, Value best) {
    return best.score >= -SCORE_BEST_GUESS || (!choices->complete && tried >= LAST_HOPE);
}

Finding selective_search(Selective *selective, Candidates *candidates, int depth, Window window,
                         Line *line) {
    const Choices *choices = &candidates->choices;
    int total = total_appeal(candidates), tried = 0;
    Value best = value_proved(-SCORE_INFINITE);
    Window open = window;
    Line rest;
    line->length = 0;
    for (; tried < choices->count && open.alpha < open.beta; tried++) {
        Move move = take_next(candidates, tried);
        int cost = choices->count == 1 ? 0 : LEAST_COST + total - candidates->appeals[move];
        if (cost > depth + OVERDRAFT && can_stop(choices, tried, best))
            break;
        Finding found =
            tried ? scout_move(selective, move, depth, cost, open, &rest)
                  : value_move(selective, move, depth - min_int(cost, LIKELY_COST), open, &rest);
        if (found.ending == ENDING_ABANDONED)
            return minimax_abandon(best);
        if (found.value.score > best.score)
            line_join(line, move, &rest);
        best = value_max(best, found.value);
        open.alpha = max_int(open.alpha, best.score);
    }
    Finding found = minimax_sum_up(best, window, choices, tried);
    if (found.ending == ENDING_CUTOFF && best.score < window.beta)
        found.ending = ENDING_UNLIKELY;
    return found;
}

static Finding search_moves(Selective *selective, Value known, Move favourite, int depth,
                            Window window, Line *line) {
    Minimax *search = selective->search;
    Move *killer = &selective->killers[search->ply % SELECTIVE_PLIES];
    Candidates candidates;
    candidates.favourite = favourite;
    candidates.appeals[*killer] = 0; // in case it is not listed
    selective->rules->list(search->game, &candidates.choices, candidates.appeals);
    candidates.appeals[*killer] += KILLER_APPEAL;
    Finding found = selective_search(selective, &candidates, depth, window, line);
    if (found.value.guess == GUESS_AT_LEAST && candidates.choices.count > 1)
        *killer = line->moves[0];
    found.value = value_merge(known, found.value);
    return found;
}

static bool is_null(Window window) {
    return window.beta - window.alpha == 1;
}

// A guess says nothing of how soon a game is won, and the best line is always searched.
static bool is_clear(int lead, Margin margin, int depth, Window window) {
    return is_null(window) && abs(window.alpha) < SCORE_BEST_GUESS &&
           lead >= margin.least + max_int(0, depth) * margin.slope / SELECTIVE_BIT;
}

// Whether forcing moves alone win, and soon enough. If so, that becomes what is known.
static bool strikes(Selective *selective, Finding *known, int least_win, Line *line) {
    Finding struck = selective->rules->strike(selective->search, line);
    if (struck.value.least < least_win) {
        line->length = 0;
        return false;
    }
    *known = (Finding){value_merge(known->value, struck.value), struck.ending};
    return true;
}

// A position within the horizon, which the table may know.
static Finding look_deeper(Selective *selective, Finding known, int depth, Window window,
                           Line *line) {
    Minimax *search = selective->search;
    Transposition entry = {.move = NO_MOVE};
    uint64_t key = search->rules->key(search->game);
    bool was_seen = transposition_find(search->table, key, &entry);
    Value recalled = known.value;
    if (was_seen && is_null(window) &&
        transposition_answers(&entry, depth / TABLE_GRAIN, window, &recalled))
        return (Finding){recalled, ENDING_RECALLED};

    int64_t spent_before = search->budget->spent;
    if ((!was_seen || entry.value.least > 0) &&
        strikes(selective, &known, max_int(1, window.alpha + 1), line))
        return known;
    if (is_clear(window.alpha - known.value.score, razor, depth, window))
        return (Finding){known.value, ENDING_FUTILE};

    Finding found = search_moves(selective, known.value, entry.move, depth, window, line);
    if (found.ending != ENDING_ABANDONED)
        transposition_store(search->table, key, found.value,
                            found.value.guess == GUESS_AT_MOST ? entry.move : line->moves[0],
                            depth / TABLE_GRAIN, search->budget->spent - spent_before);
    return found;
}

static Finding value_position(Selective *selective, int depth, Window window, Line *line) {
    Minimax *search = selective->search;
    line->length = 0;
    Finding known = search->rules->judge(search->game, window);
    if (value_settle(&known.value, window))
        return known;
    Pressure pressure = selective->rules->pressure(search->game);
    if (pressure == PRESSURE_FORCED)
        return search_moves(selective, known.value, NO_MOVE, depth, window, line);

    int lead = known.value.score - window.beta;
    bool is_let_off = selective->wants_proof && search->ply % 2 && pressure == PRESSURE_NONE;
    if (is_let_off || depth <= (pressure == PRESSURE_NONE ? 0 : -OVERTIME))
        return lead < 0 && strikes(selective, &known, 1, line)
                   ? known
                   : (Finding){known.value, ENDING_HORIZON};
    if (pressure == PRESSURE_NONE && is_clear(lead, futility, depth, window))
        return (Finding){known.value, ENDING_FUTILE};
    return look_deeper(selective, known, depth, window, line);
}
