#include "tictactoe/rules/goals.h"

#include "tictactoe/rules/forced_win.h"
#include "tictactoe/rules/state.h"
#include "tictactoe/rules/tactics.h"

enum { SHORT_WIN = 3 }; // the longest that a player is expected to see

static bool allows_short_win(ForcedWin *search, Tile move) {
    position_play(search->position, move);
    bool allows = forced_win_exists(search, SHORT_WIN);
    position_undo(search->position, move);
    return allows;
}

// A move errs if it passes up the quickest of the short wins, or allows one that another prevents.
static bool is_error(ForcedWin *search, Tile move) {
    int length = forced_win_length(search, SHORT_WIN);
    if (length > 0)
        return !forced_win_starts_at(search, move, length);
    if (!allows_short_win(search, move))
        return false;
    for (Tile tile = 0; tile < size_area(search->position->marks.size); tile++)
        if (position_is_empty(search->position, tile) && !allows_short_win(search, tile))
            return true;
    return false;
}

static Position *open_first_position(const TictactoeState *state, Arena *arena) {
    Position *position = ARENA_NEW(arena, Position);
    Marks first = tictactoe_marks_after(state, 0);
    position_load(position, &first);
    return position;
}

static bool is_sharp(const World *world) {
    const TictactoeState *state = world->self;
    Arena arena = {0};
    Budget budget = {0};
    budget_begin(&budget, BUDGET_UNLIMITED, INT32_MAX);
    ForcedWin search = {open_first_position(state, &arena), &budget};
    bool has_erred = false;
    for (int move = 0; move < state->move_count && !has_erred; move++) {
        Tile tile = state->moves[move];
        has_erred = state->marks.tiles[tile] == state->side && is_error(&search, tile);
        position_play(search.position, tile);
    }
    arena_free(&arena);
    return !has_erred;
}

static bool is_bold(const World *world) {
    const TictactoeState *state = world->self;
    Arena arena = {0};
    Position *position = open_first_position(state, &arena);
    int made[2] = {0};
    for (int move = 0; move < state->move_count; move++) {
        Mark mover = marks_turn(&position->marks);
        Tile threats[MOST_TILES];
        int before = tactics_threats(position, mover, threats, MOST_TILES);
        position_play(position, state->moves[move]);
        made[mover] += position_is_won(position)
                           ? 1
                           : tactics_threats(position, mover, threats, MOST_TILES) - before;
    }
    arena_free(&arena);
    return made[state->side] > made[mark_other(state->side)];
}

static void explain(const World *world, ScoreSheet *sheet) {
    const TictactoeState *state = world->self;
    int empty = marks_empty_count(&state->marks);
    *sheet = (ScoreSheet){0};
    if (world->now->outcome == OUTCOME_DRAW)
        sheet->parts[sheet->count++] = (ScorePart){"a draw", POINTS_FOR_A_DRAW};
    if (world->now->outcome != OUTCOME_WON)
        return;
    sheet->parts[sheet->count++] = (ScorePart){"a win", POINTS_FOR_A_WIN};
    ScorePart *speed = &sheet->parts[sheet->count++];
    speed->points = empty;
    text_append(speed->what, sizeof speed->what, "%d tile%s left empty", empty, text_plural(empty));
}

static bool is_cleared(const World *world) {
    Outcome outcome = world->now->outcome;
    return outcome == OUTCOME_WON || (outcome == OUTCOME_DRAW && tictactoe_draw_will_do(world));
}

const Goals tictactoe_goals = {
    .medals = {{"sharp", "miss no win in 3, and allow none", is_sharp},
               {"bold", "make more threats than your rival", is_bold}},
    .explain = explain,
    .is_cleared = is_cleared,
};
