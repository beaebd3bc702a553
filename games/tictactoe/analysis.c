#include "tictactoe/analysis.h"

#include <string.h>

#include "core/random.h"
#include "tictactoe/master.h"

const char *const analysis_method_names[] = {"minimax", "alphabeta", "master", NULL};

enum {
    NODES_BETWEEN_CHECKS = 16,
    MOST_REMEMBERED = 1 << 20, // 24 MB
    SMALL_BOARD = 9,           // with so few empty tiles, the whole tree is always worth trying
};

// Each empty tile may stay so or take either mark, which bounds the positions that can follow.
static int positions_within(const Question *question, int64_t most) {
    int64_t positions = 1;
    for (int i = marks_empty_count(&question->marks); i > 0 && positions < most; i--)
        positions *= 3;
    return (int)(positions < most ? positions : most);
}

static Analysis *open_with_table(int table_size, Arena *arena) {
    Analysis *analysis = ARENA_NEW(arena, Analysis);
    analysis->table_size = table_size;
    transposition_init(&analysis->table, table_size, arena);
    return analysis;
}

Analysis *analysis_open(const Question *question, bool keep_tree, Arena *arena) {
    bool is_master = question->method == METHOD_MASTER;
    int64_t inner_nodes = question->nodes / 3; // the rest are leaves, which are not remembered
    int64_t remembered = inner_nodes < MOST_REMEMBERED ? inner_nodes : MOST_REMEMBERED;
    Analysis *analysis =
        open_with_table(is_master ? positions_within(question, remembered) : 0, arena);
    if (keep_tree)
        game_tree_init(&analysis->tree,
                       is_master ? MOST_TILES + positions_within(question, question->nodes)
                                 : (int)question->nodes,
                       arena);
    return analysis;
}

Analysis *analysis_open_twin(const Analysis *analysis, Arena *arena) {
    return open_with_table(analysis->table_size, arena);
}

int analysis_affordable_depth(int moves, int64_t nodes) {
    if (moves <= SMALL_BOARD)
        return moves;
    int depth = 1;
    for (int64_t level = moves, total = 1 + moves; depth < moves; depth++) {
        level *= moves - depth;
        total += level;
        if (total > nodes)
            break;
    }
    return depth;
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
        analysis->watch(analysis->watcher, step);
}

static void shuffle(Choices *choices, uint64_t luck) {
    Random random = random_seeded(luck, 0);
    int ranks[MOST_TILES];
    for (int i = 0; i < choices->count; i++)
        ranks[choices->moves[i]] = random_below(&random, INT32_MAX);
    score_sort(choices, ranks, MOST_TILES);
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

// False if the nodes ran out.
static bool search_plainly(Analysis *analysis, int depth) {
    Line line;
    Finding found = minimax_search(&analysis->search, &analysis->moves, depth, WHOLE_WINDOW, &line);
    analysis->value = value_merge(analysis->value, found.value);
    bool finished = found.ending != ENDING_ABANDONED;
    if (finished || found.value.least > 0) {
        analysis->line = line;
        analysis->best = line.moves[0];
        analysis->depth = depth;
    }
    return finished;
}

static void think_plainly(Analysis *analysis) {
    int moves = analysis->moves.count, depth = analysis->question.depth;
    if (depth || moves <= SMALL_BOARD) {
        search_plainly(analysis, depth ? depth : moves);
        return;
    }
    for (depth = 1; depth <= moves && !value_has_outcome(analysis->value); depth++)
        if (!search_plainly(analysis, depth))
            return;
}

// With no nodes to speak of, the hottest tile at least wins if it can and blocks if it must.
static void fall_back(Analysis *analysis) {
    score_sort_by_heat(&analysis->knowledge.position, 0, &analysis->moves, MOST_TILES);
    analysis->best = analysis->moves.moves[0];
    analysis->line = (Line){1, {analysis->best}};
}

void analysis_run(Analysis *analysis, const Question *question, Budget *budget) {
    begin(analysis, question, budget);
    if (position_is_over(&analysis->knowledge.position)) {
        analysis->value = knowledge_plain.judge(&analysis->knowledge, WHOLE_WINDOW).value;
        return;
    }
    if (question->method == METHOD_MASTER)
        master_think(analysis);
    else
        think_plainly(analysis);
    if (analysis->best == NO_MOVE)
        fall_back(analysis);
}
