#include "tictactoe/brains.h"

#include <string.h>

enum {
    EASY_ALERT_PERCENT = 50, // how often it looks at the reply
    // The most empty tiles with which each method is run to the end, for comparison.
    MINIMAX_YARDSTICK = 9,
    ALPHABETA_YARDSTICK = 12,
};

void *tictactoe_open_mind(Mind *mind, const World *world) {
    const Brain *brain = mind->brain;
    Arena *arena = &mind->plans;
    (void)world;
    Thought *thought = ARENA_NEW(arena, Thought);
    thought->player = (Player)(brain - tictactoe_brains);
    thought->choice = NO_MOVE;
    return thought;
}

Seating tictactoe_seating(const World *world) {
    const TicTacToe *game = world->self;
    // A turn lasts until its tick has passed.
    Mark turn = game->placed ? mark_other(marks_turn(&game->marks)) : marks_turn(&game->marks);
    return (Seating){
        {turn == game->side, turn != game->side},
        {NULL, game->opponent == PLAYER_HUMAN ? NULL : &tictactoe_brains[game->opponent]}};
}

// The dice depend only on the seed and the move number, so thinking twice changes nothing.
static Random dice_of(const Mind *mind, const Marks *marks) {
    return random_seeded(mind->random.state, (uint64_t)marks->count);
}

static Question question_of(Method method, const Marks *marks, uint64_t luck) {
    bool is_master = method == METHOD_MASTER;
    return (Question){
        .marks = *marks,
        .method = method,
        .nodes = is_master ? MASTER_NODES : PLAIN_NODES,
        .depth = is_master ? 0 : analysis_affordable_depth(marks_empty_count(marks), PLAIN_NODES),
        .luck = luck,
    };
}

// Sized for the level's first position, since a rewind may go back that far.
static Analysis *open_analysis(Mind *mind, const TicTacToe *game, Method method, bool keep_tree) {
    Marks first = tictactoe_marks_after(game, 0);
    Question largest = question_of(method, &first, 0);
    return analysis_open(&largest, keep_tree, &mind->scratch);
}

static void compare_methods(Mind *mind, const TicTacToe *game) {
    Thought *thought = mind->memory;
    const Analysis *own = thought->analysis;
    int empty = marks_empty_count(&game->marks);
    if (!mind->budget.keep_going || empty > ALPHABETA_YARDSTICK)
        return;
    if (!thought->yardstick)
        thought->yardstick = open_analysis(mind, game, METHOD_MASTER, false);
    for (Method method = empty > MINIMAX_YARDSTICK; method < METHOD_COUNT; method++) {
        const Analysis *counted = own;
        if (method != own->question.method || !value_is_proved(own->value)) {
            Question question = question_of(method, &game->marks, own->question.luck);
            question.depth = empty;
            analysis_run(thought->yardstick, &question, &mind->budget);
            counted = thought->yardstick;
        }
        if (value_is_proved(counted->value))
            thought->nodes_by[method] = counted->nodes;
    }
}

static const Analysis *analyse(Mind *mind, const TicTacToe *game, const Question *question) {
    Thought *thought = mind->memory;
    if (!thought->analysis)
        thought->analysis = open_analysis(mind, game, question->method, true);
    analysis_run(thought->analysis, question, &mind->budget);
    return thought->analysis;
}

static Move search(Mind *mind, const TicTacToe *game, Method method, Random *dice) {
    Question question = question_of(method, &game->marks, random_next(dice) | 1);
    Move best = analyse(mind, game, &question)->best;
    compare_methods(mind, game);
    return best;
}

static bool touches_a_mark(const Marks *marks, Tile tile) {
    for (Direction direction = NORTH; direction <= NORTH_WEST; direction++) {
        Point at = point_step(point_of(marks->size, tile), direction);
        if (size_contains(marks->size, at) && marks->tiles[tile_of(marks->size, at)] != MARK_NONE)
            return true;
    }
    return false;
}

// Takes a win that it sees and avoids a loss that it sees; otherwise plays next to any mark.
static Move play_easily(Mind *mind, const TicTacToe *game, Random *dice) {
    Question question = question_of(METHOD_MINIMAX, &game->marks, random_next(dice) | 1);
    question.depth = random_percent(dice, EASY_ALERT_PERCENT) ? 2 : 1;
    const Analysis *analysis = analyse(mind, game, &question);
    Choices shuffled = analysis->moves;
    int ranks[MOST_TILES];
    for (int i = 0; i < shuffled.count; i++) {
        Move move = shuffled.moves[i];
        Value value = analysis->values[move];
        ranks[move] = value.least > 0  ? 2
                      : value.most < 0 ? -1
                                       : touches_a_mark(&game->marks, move);
    }
    score_sort(&shuffled, ranks, 1);
    return shuffled.moves[0];
}

static Move play_randomly(const Marks *marks, Random *dice) {
    Move tile = 0;
    for (int skip = random_below(dice, marks_empty_count(marks));
         marks->tiles[tile] != MARK_NONE || skip-- > 0;)
        tile++;
    return tile;
}

static Move pick(Mind *mind, const TicTacToe *game, Player player) {
    Random dice = dice_of(mind, &game->marks);
    switch (player) {
    case PLAYER_RANDOM: return play_randomly(&game->marks, &dice);
    case PLAYER_EASY: return play_easily(mind, game, &dice);
    case PLAYER_MINIMAX: return search(mind, game, METHOD_MINIMAX, &dice);
    case PLAYER_ALPHABETA: return search(mind, game, METHOD_ALPHABETA, &dice);
    default: return search(mind, game, METHOD_MASTER, &dice);
    }
}

static Command choose(Mind *mind, const World *world) {
    const TicTacToe *game = world->self;
    Thought *thought = mind->memory;
    if (world_is_over(world) || game->placed)
        return (Command){0};
    // The same position would get the same answer, as after a change of opponent.
    if (thought->choice == NO_MOVE || !marks_equal(&thought->marks, &game->marks)) {
        thought->marks = game->marks;
        thought->choice = NO_MOVE;
        memset(thought->nodes_by, 0, sizeof thought->nodes_by);
        Move choice = pick(mind, game, thought->player);
        if (mind->budget.cancelled)
            return (Command){0};
        thought->choice = choice;
    }
    return (Command){ACTION_PLACE, point_of(game->marks.size, thought->choice)};
}

const Brain tictactoe_brains[] = {
    {"random", "Picks any empty tile.", choose},
    {"easy", "Takes a win, but notices only half of your threats.", choose},
    {"minimax", "Tries every move and every reply, as deep as it can afford.", choose},
    {"alphabeta", "Minimax that skips the moves which cannot change its choice.", choose},
    {"master", "Proves what it can, hunts forced wins, and sets traps.", choose},
    {0},
};
