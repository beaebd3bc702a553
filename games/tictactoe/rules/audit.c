#include "tictactoe/rules/audit.h"

#include "tictactoe/rules/state.h"

const char *tictactoe_audit(const World *world) {
    const TictactoeState *state = world->self;
    int counts[MARK_NONE + 1] = {0};
    bool has_line = false;
    for (Tile tile = 0; tile < size_area(state->marks.size); tile++) {
        counts[state->marks.tiles[tile]]++;
        has_line |= marks_wins_at(&state->marks, tile);
    }
    if (counts[MARK_O] != state->marks.count / 2 ||
        counts[MARK_NONE] != marks_empty_count(&state->marks))
        return "the players have not taken turns";
    if (has_line != (tictactoe_winner(state) != MARK_NONE))
        return "play went on after a win";
    if ((has_line || counts[MARK_NONE] == 0) && !state->placed && !world_is_over(world))
        return "the game should be over";
    return NULL;
}
