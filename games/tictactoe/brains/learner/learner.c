#include "tictactoe/brains/learner/learner.h"

#include "tictactoe/brains/learner/notebook.h"
#include "tictactoe/rules/state.h"

const Cabinet *learner_cabinet(const Mind *mind) {
    return mind && mind->learning ? mind->learning->memory : NULL;
}

// A puzzle ends by a rule of its own, which says nothing of how good the moves are in a game.
static bool recall(const World *world, int seat, void *lesson) {
    const TictactoeState *state = world->self;
    if (!cabinet_suits(&state->marks) || tictactoe_moves_left(world) >= 0)
        return false;
    Episode *episode = lesson;
    Mark side = seat == 0 ? state->side : mark_other(state->side), winner = tictactoe_winner(state);
    episode->result = winner == side        ? RESULT_WON
                      : winner == MARK_NONE ? RESULT_DRAWN
                                            : RESULT_LOST;
    for (int move = 0; move < state->move_count; move++) {
        Marks before = tictactoe_marks_after(state, move);
        if (marks_turn(&before) == side && marks_empty_count(&before) > 1)
            episode->draws[episode->draw_count++] =
                (Draw){cabinet_label(&before), state->moves[move]};
    }
    return episode->draw_count > 0;
}

static void learn(void *memory, const void *lesson) {
    cabinet_learn(memory, lesson);
}

const Lore learner_lore = {sizeof(Cabinet), sizeof(Episode), recall,
                           learn,           notebook_print,  notebook_read_line};
