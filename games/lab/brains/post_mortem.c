#include "lab/brains/post_mortem.h"

#include "ai/bfs.h"
#include "lab/rules/state.h"

// Of all that the start is joined to, the tile that is nearest to the goal.
static Point find_nearest(const Lab *lab, Point goal) {
    Arena arena = {0};
    Bfs flood;
    bfs_init(&flood, size_area(lab->grid.size), &arena);
    bfs_begin(&flood);
    bfs_add_source(&flood, lab->state->start);
    bfs_flood_grid(&flood, &lab->grid, FOUR_WAYS, NO_TILE);
    Point nearest = point_of(lab->grid.size, lab->state->start);
    for (Tile tile = 0; tile < size_area(lab->grid.size); tile++) {
        Point at = point_of(lab->grid.size, tile);
        if (bfs_steps(&flood, tile) >= 0 &&
            point_manhattan(at, goal) < point_manhattan(nearest, goal))
            nearest = at;
    }
    arena_free(&arena);
    return nearest;
}

void lab_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    (void)mind;
    const Lab *lab = world->self;
    Point goal = point_of(lab->grid.size, lab->state->goal), nearest = find_nearest(lab, goal);
    bool is_cut_off = !point_equal(nearest, goal);
    int steps = lab->state->run.steps;
    found->progress = steps;
    snprintf(found->account, sizeof found->account, "the walker took %d step%s%s", steps,
             text_plural(steps), is_cut_off ? ", and no route leads to the goal" : "");
    found->place = is_cut_off ? "the nearest that one comes is" : "it stopped";
    found->at = is_cut_off ? nearest : point_of(lab->grid.size, lab->state->walker);
}
