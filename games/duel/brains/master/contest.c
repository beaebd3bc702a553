#include "duel/brains/master/contest.h"

#include <string.h>

#include "ai/deepening.h"
#include "duel/brains/master/appraisal.h"

enum { MOST_ROUNDS = 40, MOST_PLIES = 2 * MOST_ROUNDS };

typedef struct {
    DuelMind *mind;
    Minimax search;
    int ply, horizon, draw_price;
    Direction own[MOST_ROUNDS];
    DuelPosition before[MOST_ROUNDS];
    uint64_t keys[MOST_PLIES + 1]; // of the moves so far: the table is there to order moves
    DuelOption options[FOUR_WAYS]; // in the present deepening
} Contest;

static int seat_to_move(const Contest *contest) {
    return contest->ply % 2 ? 1 - contest->mind->seat : contest->mind->seat;
}

static Finding judge(void *game, Window window) {
    Contest *contest = game;
    DuelMind *mind = contest->mind;
    Outcome outcome = duel_field_outcome(&mind->field, mind->seat);
    bool is_over = outcome != OUTCOME_PLAYING;
    if (!is_over && contest->ply < contest->horizon)
        return (Finding){value_unknown()};
    int worth = is_over ? duel_final_worth(mind, outcome, contest->draw_price)
                        : duel_appraise(mind, window, contest->draw_price);
    Guess guess = is_over ? GUESS_EXACT : window_guess(window, worth);
    duel_mind_show(mind, (DuelGlimpse){worth, .depth = contest->horizon / 2, .guess = guess});
    if (is_over)
        return (Finding){value_proved(worth), ENDING_FIRST_OWN};
    return (Finding){value_of(-SCORE_INFINITE, SCORE_INFINITE, worth, GUESS_EXACT)};
}

static void list(void *game, int depth, Choices *choices) {
    const Contest *contest = game;
    const DuelMind *mind = contest->mind;
    int seat = seat_to_move(contest);
    choices->count = 0;
    choices->cost = 1;
    choices->complete = true;
    if (depth == 0)
        return;
    for (Directions ways = duel_mind_ways(mind, seat); ways;)
        choices->moves[choices->count++] = (Move)directions_take(&ways);
    choices_sort(choices, mind->history[duel_rider(&mind->field, seat)->head][seat], FOUR_WAYS);
}

static void play(void *game, Move move) {
    Contest *contest = game;
    int ply = contest->ply++, round = ply / 2;
    contest->keys[ply + 1] = random_next(&(Random){contest->keys[ply] + (uint64_t)move});
    if (ply % 2 == 0) {
        contest->own[round] = move;
        return;
    }
    contest->before[round] = *contest->mind->field.position;
    duel_mind_play(contest->mind, contest->own[round], move);
}

static void undo(void *game, Move move) {
    (void)move;
    Contest *contest = game;
    if (--contest->ply % 2)
        duel_field_retreat(&contest->mind->field, &contest->before[contest->ply / 2]);
}

static uint64_t key(void *game) {
    const Contest *contest = game;
    return contest->keys[contest->ply];
}

static const MinimaxRules rules = {judge, list, play, undo, key};

// A move that was good from a tile is tried first from there in other lines.
static void learn(void *watcher, const MinimaxStep *step) {
    Contest *contest = watcher;
    if (step->down || step->finding.ending == ENDING_ABANDONED)
        return;
    int score = step->finding.value.score, round = (step->ply - 1) / 2;
    if (step->ply == 1)
        contest->options[step->move] = (DuelOption){true, true, score <= step->window.alpha, score};
    if (score <= step->window.alpha)
        return;
    int seat = 1 - seat_to_move(contest);
    Tile from = contest->before[round].riders[seat].head;
    contest->mind->history[from][seat][step->move]++;
}

static void adopt(Contest *contest, const DeepeningRound *round) {
    DuelMind *mind = contest->mind;
    DuelThought *thought = &mind->thought;
    thought->way = round->line.moves[0];
    thought->depth = round->depth / 2;
    thought->expected = (DuelLine){0};
    for (int ply = 0; ply < round->line.length / 2 * 2; ply++)
        duel_line_add(&thought->expected, ply % 2 ? 1 - mind->seat : mind->seat,
                      round->line.moves[ply]);
    for (Direction way = NORTH; way <= WEST; way++) {
        contest->options[way].is_open = thought->options[way].is_open;
        thought->options[way] = contest->options[way];
    }
}

// A deepening that was cut short counts only if it found a better move than the one in hand.
static bool go_on(void *context, const DeepeningRound *round) {
    Contest *contest = context;
    Direction best = round->line.length ? round->line.moves[0] : NO_DIRECTION;
    if (round->found.ending != ENDING_ABANDONED ||
        (best != NO_DIRECTION && best != contest->mind->thought.way))
        adopt(contest, round);
    choices_promote(round->choices, (Move)best);
    memset(contest->options, 0, sizeof contest->options);
    contest->horizon += 2;
    contest->search.last_node = contest->mind->effort;
    return !value_is_proved(round->found.value);
}

void duel_contest(DuelMind *mind) {
    Contest contest = {mind, .horizon = 2, .draw_price = duel_draw_price(&mind->survey)};
    mind->thought.method = DUEL_BY_SEARCH;
    transposition_forget_all(&mind->table);
    memset(mind->history, 0, (size_t)size_area(mind->field.grid->size) * sizeof *mind->history);
    Choices choices;
    list(&contest, contest.horizon, &choices);
    choices_promote(&choices, choices.moves[random_below(mind->dice, choices.count)]);
    // The first deepening is finished whatever it costs, so that there is always an answer.
    mind->budget->limit = BUDGET_UNLIMITED;
    contest.search = (Minimax){&rules,
                               &contest,
                               .prunes = true,
                               .table = &mind->table,
                               .budget = mind->budget,
                               .last_node = BUDGET_UNLIMITED,
                               .watch = learn,
                               .watcher = &contest};
    deepening_search(&contest.search, &choices,
                     (Deepening){2, MOST_PLIES, 2, WHOLE_WINDOW, go_on, &contest});
    mind->budget->limit = mind->effort - 1; // so that `check` can tell whether it ran out
}
