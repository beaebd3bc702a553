#include "tictactoe/view/view.h"

#include "tictactoe/brains/learner/cabinet.h"
#include "tictactoe/rules/tick.h"
#include "tictactoe/view/beads.h"
#include "tictactoe/view/checklist.h"
#include "tictactoe/view/die.h"

void tictactoe_open_view(const World *world, View *view) {
    TictactoeView *memory = view->memory = ARENA_NEW(&view->arena, TictactoeView);
    walk_start(&memory->walk, NO_MOVE);
    view->cursor = (Point){(world->level->size.width - 1) / 2, (world->level->size.height - 1) / 2};
}

Point tictactoe_focus(const Scene *scene) {
    Tile last = tictactoe_last_move(scene->world->self);
    return last == NO_TILE ? scene->view->cursor : point_of(scene->world->level->size, last);
}

static const TictactoeMind *thought_about(const Mind *mind, const Marks *marks) {
    const TictactoeMind *thought = mind ? mind->memory : NULL;
    if (!thought || (thought->choice == NO_MOVE && !mind->thinking))
        return NULL;
    return marks_equal(&thought->marks, marks) ? thought : NULL;
}

const TictactoeMind *tictactoe_thought_of(const Scene *scene, int agent) {
    const TictactoeState *state = scene->world->self;
    if (agent == AGENT_LAST_MOVE && state->move_count == 0)
        return NULL;
    Marks marks = tictactoe_marks_after(state, state->move_count - (agent == AGENT_LAST_MOVE));
    bool is_rivals = marks_turn(&marks) != state->side && state->opponent != PLAYER_HUMAN;
    return thought_about(is_rivals ? scene->rival : scene->mind, &marks);
}

int tictactoe_inspected(const Scene *scene) {
    return scene->view->agent == AGENT_LAST_MOVE || world_is_over(scene->world) ? AGENT_LAST_MOVE
                                                                                : AGENT_TO_MOVE;
}

bool tictactoe_is_brains_turn(const Scene *scene) {
    Seating seating = tictactoe_seating(scene->world);
    return scene->autopilot || (seating.moves[1] && seating.brains[1]);
}

bool tictactoe_is_frank(const Scene *scene) {
    return scene->autopilot || scene->view->hint || scene->xray ||
           scene->view->layers & scene->world->game->plan_layers;
}

const Portrait *tictactoe_portrait_of(const TictactoeMind *thought) {
    static const Portrait *const portraits[MANNER_COUNT] = {[MANNER_DIE] = &die_portrait,
                                                            [MANNER_HABITS] = &checklist_portrait,
                                                            [MANNER_BEADS] = &beads_portrait};
    return portraits[thought->manner];
}

bool tictactoe_has_panel(const World *world) {
    const TictactoeState *state = world->self;
    return state->opponent == PLAYER_LEARNER && cabinet_suits(&state->marks);
}
