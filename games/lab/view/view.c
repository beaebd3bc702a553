#include "lab/view/view.h"

#include "ai/smoothing.h"

void lab_open_view(const World *world, View *view) {
    const Lab *lab = world->self;
    view->memory = ARENA_NEW(&view->arena, LabView);
    // Near enough to the start to have it in view, and in the way, so that the first wall matters.
    Point start = point_of(lab->grid.size, lab->state->start);
    view->cursor = smoothing_follow(start, point_of(lab->grid.size, lab->state->goal), 4);
}

Point lab_focus(const Scene *scene) {
    const Lab *lab = scene->world->self;
    return point_of(lab->grid.size, lab->state->walker);
}
