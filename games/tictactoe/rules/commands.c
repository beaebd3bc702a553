#include "tictactoe/rules/commands.h"

#include "tictactoe/rules/state.h"

static const char *place(World *world, Point at) {
    TictactoeState *state = world->self;
    Tile tile = tile_of(state->marks.size, at);
    if (world_is_over(world))
        return "The game is over.";
    if (state->placed)
        return "One mark a turn.";
    if (state->marks.tiles[tile] != MARK_NONE)
        return "That tile is taken.";
    marks_place(&state->marks, tile);
    state->moves[state->move_count++] = (int16_t)tile;
    state->placed = true;
    return NULL;
}

const char *tictactoe_apply(World *world, Command command) {
    TictactoeState *state = world->self;
    if (command.action == ACTION_PLACE)
        return place(world, command.at);
    if (command.action == ACTION_SIDE && level_number(world->level, SETTING_WITHIN))
        return "A puzzle is set for one side.";
    if (command.action == ACTION_SIDE)
        state->side = (uint8_t)command.value;
    else
        state->opponent = (uint8_t)command.value;
    return NULL;
}
