#include "tictactoe/rules/state.h"

void *tictactoe_open(World *world) {
    const Level *level = world->level;
    TictactoeState *state = ARENA_NEW(&world->state, TictactoeState);
    tictactoe_read_marks(level, &state->marks);
    bool chosen = level->values[SETTING_SIDE].given;
    state->side =
        (uint8_t)(chosen ? (Mark)level_number(level, SETTING_SIDE) : marks_turn(&state->marks));
    state->opponent = (uint8_t)level_number(level, SETTING_OPPONENT);
    return state;
}

Tile tictactoe_last_move(const TictactoeState *state) {
    return state->move_count ? state->moves[state->move_count - 1] : NO_TILE;
}

Mark tictactoe_winner(const TictactoeState *state) {
    Tile last = tictactoe_last_move(state);
    return last != NO_TILE && marks_wins_at(&state->marks, last) ? state->marks.tiles[last]
                                                                 : MARK_NONE;
}

Marks tictactoe_marks_after(const TictactoeState *state, int move_count) {
    Marks marks = state->marks;
    for (int move = move_count; move < state->move_count; move++)
        marks_lift(&marks, state->moves[move]);
    return marks;
}

int tictactoe_moves_left(const World *world) {
    const TictactoeState *state = world->self;
    int left = level_number(world->level, SETTING_WITHIN);
    if (left == 0)
        return -1;
    for (int move = 0; move < state->move_count; move++)
        left -= state->marks.tiles[state->moves[move]] == state->side;
    return left;
}

bool tictactoe_draw_will_do(const World *world) {
    return level_number(world->level, SETTING_GOAL) == GOAL_DRAW;
}
