#include "tictactoe/brains/solver.h"

#include <string.h>

#include "core/random.h"
#include "tictactoe/brains/master/five.h"
#include "tictactoe/brains/master/master.h"
#include "tictactoe/brains/minimax.h"
#include "tictactoe/brains/patterns/weights.h"

const char *const solver_method_names[] = {"minimax", "alphabeta", "master", NULL};

enum {
    NODES_BETWEEN_CHECKS = 16,
    MOST_REMEMBERED = 1 << 20, // 24 MB
};

// Each empty tile may stay so or take either mark, which bounds the positions that can follow.
static int positions_within(const Question *question, int64_t most) {
    int64_t positions = 1;
    for (int i = marks_empty_count(&question->marks); i > 0 && positions < most; i--)
        positions *= 3;
    return (int)(positions < most ? positions : most);
}

Analysis *solver_open(const Question *largest, bool keep_tree, Arena *arena) {
    bool is_master = largest->method == METHOD_MASTER;
    int64_t inner_nodes = largest->nodes / 3; // the rest are leaves, which are not remembered
    int64_t remembered = inner_nodes < MOST_REMEMBERED ? inner_nodes : MOST_REMEMBERED;
    Analysis *analysis = ARENA_NEW(arena, Analysis);
    analysis->largest = *largest;
    transposition_init(&analysis->table, is_master ? positions_within(largest, remembered) : 0,
                       arena);
    if (is_master && !largest->yes_or_no && five_suits(&largest->marks)) {
        analysis->patterns = ARENA_NEW(arena, Patterns);
        combinations_tabulate(&analysis->patterns->tables, &weights_fitted);
    }
    if (keep_tree)
        game_tree_init(&analysis->tree,
                       is_master ? MOST_TILES + positions_within(largest, largest->nodes)
                                 : (int)largest->nodes,
                       arena);
    return analysis;
}

static void note_step(void *watcher, const MinimaxStep *step) {
    Analysis *analysis = watcher;
    MinimaxStep noted = *step;
    // A search that asks only yes or no has no opinion on how good a move is.
    if (analysis->phase != PHASE_PLAIN && analysis->phase != PHASE_GLANCE &&
        analysis->phase != PHASE_DEEPEN)
        noted.finding.value.guess = GUESS_NONE;
    if (!noted.down && noted.ply == 1)
        analysis->values[noted.move] =
            value_merge(analysis->values[noted.move], noted.finding.value);
    analysis->nodes = 1 + analysis->search.budget->spent;
    if (analysis->tree.nodes)
        game_tree_record(&analysis->tree, &noted);
    if (analysis->watch)
        analysis->watch(analysis->watcher, &noted);
}

static void shuffle(Choices *choices, uint64_t luck) {
    Random random = random_seeded(luck, 0);
    int ranks[MOST_TILES];
    for (int i = 0; i < choices->count; i++)
        ranks[choices->moves[i]] = random_below(&random, INT32_MAX);
    choices_sort(choices, ranks, MOST_TILES);
}

static void begin(Analysis *analysis, const Question *question, Budget *budget) {
    analysis->question = *question;
    analysis->value = value_unknown();
    for (Tile tile = 0; tile < MOST_TILES; tile++)
        analysis->values[tile] = value_unknown();
    memset(analysis->traps, 0, sizeof analysis->traps);
    analysis->best = NO_MOVE;
    analysis->line.length = 0;
    analysis->depth = 0;
    analysis->nodes = 1;
    analysis->phase = PHASE_PLAIN;
    if (analysis->tree.nodes)
        game_tree_clear(&analysis->tree);

    position_load(&analysis->knowledge.position, &question->marks);
    knowledge_list_empty(&analysis->knowledge.position, &analysis->moves);
    if (question->luck)
        shuffle(&analysis->moves, question->luck);
    budget_begin(budget, BUDGET_UNLIMITED, NODES_BETWEEN_CHECKS);
    analysis->search = (Minimax){
        .rules = &knowledge_plain,
        .game = &analysis->knowledge,
        .prunes = question->method != METHOD_MINIMAX,
        .budget = budget,
        .last_node = question->nodes - 1,
        .watch = note_step,
        .watcher = analysis,
    };
}

void solver_run(Analysis *analysis, const Question *question, Budget *budget) {
    begin(analysis, question, budget);
    if (position_is_over(&analysis->knowledge.position)) {
        analysis->value = knowledge_plain.judge(&analysis->knowledge, WHOLE_WINDOW).value;
        return;
    }
    if (question->method == METHOD_MASTER)
        master_think(analysis);
    else
        plain_think(analysis);
    // With no nodes to speak of, the hottest tile at least wins if it can and blocks if it must.
    if (analysis->line.length == 0) {
        score_sort_by_heat(&analysis->knowledge.position, 0, &analysis->moves, MOST_TILES);
        analysis->line = (Line){1, {analysis->moves.moves[0]}};
    }
    analysis->best = analysis->line.moves[0];
    analysis->nodes = 1 + budget->spent;
}
