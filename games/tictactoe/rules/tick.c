#include "tictactoe/rules/tick.h"

#include "tictactoe/rules/state.h"

void tictactoe_step(World *world) {
    TictactoeState *state = world->self;
    Mark winner = tictactoe_winner(state);
    int empty = marks_empty_count(&state->marks), moves_left = tictactoe_moves_left(world);
    state->placed = false;
    if (winner == state->side) {
        world->now->outcome = OUTCOME_WON;
        world->now->score = POINTS_FOR_A_WIN + empty;
    } else if (winner != MARK_NONE || moves_left == 0 || (moves_left > 0 && empty == 0)) {
        world->now->outcome = OUTCOME_LOST;
    } else if (empty == 0) {
        world->now->outcome = OUTCOME_DRAW;
        world->now->score = POINTS_FOR_A_DRAW;
    }
}

Seating tictactoe_seating(const World *world) {
    const TictactoeState *state = world->self;
    // A turn lasts until its tick has passed.
    Mark turn = marks_turn_after(&state->marks, state->placed);
    return (Seating){
        {turn == state->side, turn != state->side},
        {NULL, state->opponent == PLAYER_HUMAN ? NULL : &world->game->brains[state->opponent]}};
}
