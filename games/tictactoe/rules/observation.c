#include "tictactoe/rules/observation.h"

#include "tictactoe/rules/state.h"

char tictactoe_terrain(const World *world, Point at) {
    const TictactoeState *state = world->self;
    return mark_letter(state->marks.tiles[tile_of(state->marks.size, at)]);
}

void tictactoe_observe(const World *world, int seat, Json *json) {
    const TictactoeState *state = world->self;
    if (state->move_count)
        json_text(json, "move", marks_name(&state->marks, tictactoe_last_move(state)).text);
    else
        json_null(json, "move");
    json_integer(json, "k", state->marks.k);
    json_text(json, "you", tictactoe_side_names[seat == 0 ? state->side : mark_other(state->side)]);
    json_text(json, "turn", tictactoe_side_names[marks_turn(&state->marks)]);
    if (tictactoe_moves_left(world) >= 0)
        json_integer(json, "moves_left", tictactoe_moves_left(world));
}

void tictactoe_report(const World *world, Json *json) {
    const TictactoeState *state = world->self;
    json_text(json, "side", tictactoe_side_names[state->side]);
}
