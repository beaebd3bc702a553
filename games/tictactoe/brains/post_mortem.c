#include "tictactoe/brains/post_mortem.h"

#include "tictactoe/rules/state.h"

void tictactoe_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    (void)mind;
    const TictactoeState *state = world->self;
    found->progress = world->now->score * MOST_TILES + state->move_count;
    snprintf(found->account, sizeof found->account, "no line of %d in a game of %d move%s",
             state->marks.k, state->move_count, text_plural(state->move_count));
    if (state->move_count > 0) {
        found->place = "the last was";
        found->at = point_of(state->marks.size, tictactoe_last_move(state));
    }
}
