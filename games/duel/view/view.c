#include "duel/view/view.h"

#include "duel/rules/state.h"

const char *const duel_way_words[FOUR_WAYS] = {"up", "right", "down", "left"};

void duel_open_view(const World *world, View *view) {
    const DuelField *field = &((const Duel *)world->self)->field;
    DuelView *self = view->memory = ARENA_NEW(&view->arena, DuelView);
    duel_field_init(&self->field, field->grid, field->has_snakes, &view->arena);
    duel_survey_init(&self->survey, field->grid, &view->arena);
}

DuelView *duel_imagine(const Scene *scene, const DuelLine *line, int moves, int steps) {
    DuelView *view = scene->view->memory;
    const DuelField *present = &((const Duel *)scene->world->self)->field;
    view->field.grid = view->survey.chambers.grid = present->grid;
    duel_field_copy(&view->field, present);
    int mover = line->moves[1] > line->moves[0];
    for (int move = 0; move < min_int(moves, line->moves[mover]); move++)
        if (line->moves[1 - mover])
            duel_field_advance(&view->field,
                               (Direction[]){line->ways[0][move], line->ways[1][move]});
        else
            duel_field_ride_alone(&view->field, mover, line->ways[mover][move]);
    duel_survey(&view->survey, &view->field, steps);
    return view;
}

DuelView *duel_view_after(const Scene *scene, const DuelLine *line) {
    return duel_imagine(scene, line, DUEL_LONGEST_LINE, DUEL_WHOLE_SURVEY);
}

DuelView *duel_view_now(const Scene *scene) {
    return duel_view_after(scene, &(DuelLine){0});
}

int duel_room_of(DuelView *view, int seat) {
    return chambers_longest_walk(&view->survey.chambers, &view->survey.owned[seat],
                                 duel_rider(&view->field, seat)->head);
}
