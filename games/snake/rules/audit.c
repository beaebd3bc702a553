#include "snake/rules/audit.h"

#include "snake/rules/state.h"

const char *snake_audit(const World *world) {
    const Snake *snake = world->self;
    const SnakeState *state = snake->state;
    Size size = snake->grid.size;
    if (state->covered < 1 || state->covered > state->length || state->length > snake->goal)
        return "the length is out of range";
    for (int index = 0; index < state->covered; index++) {
        Tile tile = snake_segment(snake, index);
        if (snake->grid.weight[tile] == GRID_BLOCKED)
            return "the body is in a wall";
        if (snake_index_of(snake, tile) != index)
            return "the body crosses itself";
        Tile behind = index ? snake_segment(snake, index - 1) : tile;
        if (point_manhattan(point_of(size, tile), point_of(size, behind)) > 1)
            return "the body is broken";
    }
    if (state->food == NO_TILE ? state->covered < snake->room : !snake_is_free(snake, state->food))
        return "the food is not on a free tile";
    return NULL;
}
