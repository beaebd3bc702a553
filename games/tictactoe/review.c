#include "tictactoe/review.h"

enum { REVIEW_NODES = 40000 };

typedef struct {
    const TicTacToe *game;
    Analysis *analysis;
    Question question;
} Reviewer;

// Whether, after so many moves of the game, the player to move is proved to reach a score.
static bool could_reach(Reviewer *reviewer, int move_count, int target) {
    Budget budget = {0};
    reviewer->question.marks = tictactoe_marks_after(reviewer->game, move_count);
    reviewer->question.target = target;
    analysis_run(reviewer->analysis, &reviewer->question, &budget);
    reviewer->question.nodes -= reviewer->analysis->nodes / 2;
    return reviewer->analysis->value.least >= target;
}

// The least score that would have satisfied the loser: a draw, or in a puzzle a win in time.
static int goal_of(const World *world, Mark loser) {
    const TicTacToe *game = world->self;
    int moves = level_number(world->level, SETTING_WITHIN);
    if (moves == 0 || loser != game->side)
        return 0;
    int first_count = game->marks.count - game->move_count;
    return score_win_at(min_int(first_count + 2 * moves, size_area(game->marks.size)));
}

// Goes back through the loser's moves for as long as each left no way out.
Review review_game(const World *world) {
    const TicTacToe *game = world->self;
    Mark winner = tictactoe_winner(game);
    Review review = {winner == MARK_NONE ? game->side : mark_other(winner), NO_MOVE, NO_MOVE};
    if (world->now->outcome == OUTCOME_DRAW)
        return (Review){MARK_NONE, NO_MOVE, NO_MOVE};

    Arena arena = {0};
    Reviewer reviewer = {game, .question = {tictactoe_marks_after(game, 0), METHOD_MASTER,
                                            REVIEW_NODES, .yes_or_no = true}};
    reviewer.analysis = analysis_open(&reviewer.question, false, &arena);
    int goal = goal_of(world, review.loser), blunder = -1, move = game->move_count - 1;
    if (move >= 0 && game->marks.tiles[game->moves[move]] != review.loser)
        move--;
    for (; move >= 0 && (blunder < 0 || could_reach(&reviewer, move + 1, 1 - goal)); move -= 2)
        blunder = move;

    if (blunder >= 0) {
        if (could_reach(&reviewer, blunder, goal))
            review.better = reviewer.analysis->best;
        if (move >= 0 || reviewer.analysis->value.most >= goal)
            review.blunder = game->moves[blunder];
    }
    arena_free(&arena);
    return review;
}
