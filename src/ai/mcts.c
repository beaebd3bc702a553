#include "ai/mcts.h"

#include <math.h>

static const double exploration = 0.7;

void mcts_init(Mcts *search, int capacity, Arena *arena) {
    *search = (Mcts){.nodes = ARENA_ARRAY(arena, MctsNode, capacity), .capacity = capacity};
}

void mcts_begin(Mcts *search, const MctsRules *rules, void *game) {
    search->nodes[0] = (MctsNode){0};
    search->count = 1;
    search->rules = rules;
    search->game = game;
}

// To the next power of two, which is as good here, and the same on every machine.
static double rough_log(int32_t number) {
    return M_LN2 * (32 - __builtin_clz((unsigned)number));
}

// Starting at a random move keeps the two players from trying theirs in step.
static int select_move(const Mcts *search, const MctsNode *node, int player, Random *random) {
    unsigned moves = search->rules->moves(search->game, player);
    int best = -1, start = random_below(random, MCTS_MOST_MOVES);
    double highest = -1;
    for (int turn = 0; turn < MCTS_MOST_MOVES; turn++) {
        int move = (start + turn) % MCTS_MOST_MOVES;
        MctsCount count = node->counts[player][move];
        if (!(moves >> move & 1))
            continue;
        if (count.visits == 0)
            return move;
        double rate = (double)count.points / MCTS_WIN / count.visits;
        double doubt = exploration * sqrt(rough_log(node->visits) / count.visits);
        if (rate + doubt > highest) {
            highest = rate + doubt;
            best = move;
        }
    }
    return best;
}

static void count_result(MctsCount *count, int points) {
    count->visits++;
    count->points += points;
}

static int descend(Mcts *search, MctsNode *node, Random *random) {
    int moves[2];
    for (int player = 0; player < 2; player++)
        if ((moves[player] = select_move(search, node, player, random)) < 0)
            return search->rules->play_out(search->game, random);
    search->rules->play(search->game, moves);

    int32_t *child = &node->children[moves[0]][moves[1]];
    int result = *child ? descend(search, &search->nodes[*child], random)
                        : search->rules->play_out(search->game, random);
    if (!*child && search->count < search->capacity)
        search->nodes[ *child = search->count++] = (MctsNode){0};

    if (*child)
        count_result(&search->nodes[*child].arrivals, result);
    node->visits++;
    count_result(&node->counts[0][moves[0]], result);
    count_result(&node->counts[1][moves[1]], MCTS_WIN - result);
    return result;
}

int mcts_iterate(Mcts *search, Random *random) {
    search->rules->restart(search->game);
    return descend(search, search->nodes, random);
}

int mcts_favourite(const MctsNode *node, int player) {
    const MctsCount *counts = node->counts[player];
    int best = 0;
    for (int move = 1; move < MCTS_MOST_MOVES; move++)
        if (counts[move].visits > counts[best].visits)
            best = move;
    return counts[best].visits ? best : -1;
}

const MctsNode *mcts_child(const Mcts *search, const MctsNode *node, const int moves[2]) {
    int32_t child = node->children[moves[0]][moves[1]];
    return child ? &search->nodes[child] : NULL;
}
