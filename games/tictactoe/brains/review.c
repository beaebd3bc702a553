#include "tictactoe/brains/review.h"

#include "tictactoe/brains/solver.h"

enum { REVIEW_NODES = 40000 };

typedef struct {
    const TictactoeState *state;
    Analysis *analysis;
    Question question;
} Reviewer;

// Whether, after so many moves of the game, the player to move is proved to reach a score.
static bool could_reach(Reviewer *reviewer, int move_count, int target) {
    Budget budget = {0};
    reviewer->question.marks = tictactoe_marks_after(reviewer->state, move_count);
    reviewer->question.target = target;
    solver_run(reviewer->analysis, &reviewer->question, &budget);
    reviewer->question.nodes -= reviewer->analysis->nodes / 2;
    return reviewer->analysis->value.least >= target;
}

// The least score that would have satisfied the loser: a draw, or in a puzzle a win in time.
static int goal_of(const World *world, Mark loser) {
    const TictactoeState *state = world->self;
    int moves = level_number(world->level, SETTING_WITHIN);
    if (moves == 0 || loser != state->side)
        return 0;
    int first_count = state->marks.count - state->move_count;
    return score_win_at(min_int(first_count + 2 * moves, size_area(state->marks.size)));
}

// Goes back through the loser's moves for as long as each left no way out.
Review review_game(const World *world) {
    const TictactoeState *state = world->self;
    Mark winner = tictactoe_winner(state);
    Review review = {winner == MARK_NONE ? state->side : mark_other(winner), NO_MOVE, NO_MOVE};
    if (world->now->outcome == OUTCOME_DRAW)
        return (Review){MARK_NONE, NO_MOVE, NO_MOVE};

    Arena arena = {0};
    Reviewer reviewer = {state, .question = {tictactoe_marks_after(state, 0), METHOD_MASTER,
                                             REVIEW_NODES, .yes_or_no = true}};
    reviewer.analysis = solver_open(&reviewer.question, false, &arena);
    int goal = goal_of(world, review.loser), blunder = -1, move = state->move_count - 1;
    if (move >= 0 && state->marks.tiles[state->moves[move]] != review.loser)
        move--;
    for (; move >= 0 && (blunder < 0 || could_reach(&reviewer, move + 1, 1 - goal)); move -= 2)
        blunder = move;

    if (blunder >= 0) {
        if (could_reach(&reviewer, blunder, goal))
            review.better = reviewer.analysis->best;
        if (move >= 0 || reviewer.analysis->value.most >= goal)
            review.blunder = state->moves[blunder];
    }
    arena_free(&arena);
    return review;
}
