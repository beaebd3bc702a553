#include "duel/brains/mcts.h"

#include "duel/brains/filling.h"

// Riders who steer by chance soon wall themselves in, which says nothing of the position. So a
// playout is short, and is won by whoever then reaches more tiles first.
enum { PLAYOUT_ROUNDS = 6, MOST_PLAYOUTS = 3000, NODES_A_ROUND = 3 };

enum { VISITS_TO_EXPECT = 8 }; // below which a node's favourite is only noise

typedef struct {
    DuelMind *mind;
    int planned; // rounds, in the present playout
} Playout;

static void restart(void *game) {
    Playout *playout = game;
    duel_field_retreat(&playout->mind->field, &playout->mind->root);
    playout->planned = 0;
}

static unsigned list_moves(void *game, int player) {
    const DuelMind *mind = ((Playout *)game)->mind;
    bool is_over = duel_field_outcome(&mind->field, 0) != OUTCOME_PLAYING;
    return is_over ? 0 : duel_mind_ways(mind, player ? 1 - mind->seat : mind->seat);
}

static void play(void *game, const int moves[2]) {
    Playout *playout = game;
    duel_mind_play(playout->mind, moves[0], moves[1]);
    playout->planned++;
}

static Direction draw_way(const DuelMind *mind, int seat, Random *random) {
    Directions ways = duel_mind_ways(mind, seat);
    for (int skip = random_below(random, __builtin_popcount(ways)); skip > 0; skip--)
        directions_take(&ways);
    return directions_take(&ways);
}

static int play_out(void *game, Random *random) {
    DuelMind *mind = ((Playout *)game)->mind;
    for (int round = 0;; round++) {
        Outcome outcome = duel_field_outcome(&mind->field, mind->seat);
        if (outcome != OUTCOME_PLAYING)
            return outcome == OUTCOME_WON    ? MCTS_WIN
                   : outcome == OUTCOME_LOST ? MCTS_LOSS
                                             : MCTS_DRAW;
        if (round == PLAYOUT_ROUNDS)
            break;
        Direction own = draw_way(mind, mind->seat, random);
        duel_mind_play(mind, own, draw_way(mind, 1 - mind->seat, random));
    }
    duel_mind_survey(mind);
    int lead = duel_lead(&mind->survey, &mind->field, mind->seat);
    return lead > 0 ? MCTS_WIN : lead < 0 ? MCTS_LOSS : MCTS_DRAW;
}

static const MctsRules rules = {restart, list_moves, play, play_out};

static void note_counts(DuelMind *mind) {
    for (Direction way = NORTH; way <= WEST; way++) {
        MctsCount count = mind->tree.nodes->counts[0][way];
        if (count.visits)
            mind->thought.options[way] =
                (DuelOption){true, true, .score = mcts_percent(count), .visits = count.visits};
    }
}

static void note_favourites(DuelMind *mind) {
    const MctsNode *node = mind->tree.nodes;
    mind->thought.way = mcts_favourite(node, 0);
    while (node && node->visits >= VISITS_TO_EXPECT) {
        int moves[2] = {mcts_favourite(node, 0), mcts_favourite(node, 1)};
        duel_line_add(&mind->thought.expected, mind->seat, moves[0]);
        duel_line_add(&mind->thought.expected, 1 - mind->seat, moves[1]);
        node = mcts_child(&mind->tree, node, moves);
    }
}

// Once the two are apart, nearly every playout ends alike, and all that counts is not wasting room.
static void think(DuelMind *mind) {
    duel_mind_survey(mind);
    if (mind->survey.are_apart) {
        duel_fill(mind);
        return;
    }
    Playout playout = {mind};
    mind->thought.method = DUEL_BY_PLAYOUTS;
    mcts_begin(&mind->tree, &rules, &playout);
    do {
        int result = mcts_iterate(&mind->tree, mind->dice);
        note_counts(mind);
        duel_mind_show(mind, (DuelGlimpse){result, playout.planned});
    } while (
        mind->thought.tries < MOST_PLAYOUTS &&
        budget_spend(mind->budget, (int64_t)NODES_A_ROUND * (playout.planned + PLAYOUT_ROUNDS)));
    note_favourites(mind);
}

Command duel_choose_mcts(Mind *mind, const World *world) {
    return duel_decide(mind, world, think);
}
