#include "snake/brains/post_mortem.h"

#include "snake/rules/state.h"

void snake_post_mortem(const World *world, const Mind *mind, PostMortem *found) {
    (void)mind;
    const Snake *snake = world->self;
    bool starved = world->now->stalled && snake->state->food != NO_TILE;
    snprintf(found->account, sizeof found->account, "the snake grew to %d of %d",
             snake->state->length, snake->goal);
    found->place = starved ? "it never got to the food" : "its head ended";
    found->at = point_of(snake->grid.size, starved ? snake->state->food : snake_head(snake));
}
