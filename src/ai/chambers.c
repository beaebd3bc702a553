#include "ai/chambers.h"

// The part of a chamber that is under one tile of the search. Arrays are by colour of square.
typedef struct {
    int16_t low;
    int16_t tiles[2];
    int16_t beyond[2]; // the longest walk through a door of that colour
} Part;

void chambers_init(Chambers *chambers, const Grid *grid, Arena *arena) {
    *chambers = (Chambers){grid};
    chambers->numbers = ARENA_ARRAY(arena, int32_t, size_area(grid->size));
    chambers->visited = ARENA_ARRAY(arena, Tile, size_area(grid->size) + 1);
}

// A walk in from a door of this colour ends on the same colour or the other, and may go on beyond.
static int walk_through(const Part *chamber, int colour) {
    int same = chamber->tiles[colour], other = chamber->tiles[!colour];
    int to_same = 2 * min_int(same, other), to_other = 2 * min_int(same + 1, other) - 1;
    return max_int(to_same + chamber->beyond[colour], to_other + chamber->beyond[!colour]);
}

static void join(Part *part, const Part *child) {
    part->low = (int16_t)min_int(part->low, child->low);
    for (int colour = 0; colour < 2; colour++) {
        part->tiles[colour] = (int16_t)(part->tiles[colour] + child->tiles[colour]);
        part->beyond[colour] = (int16_t)max_int(part->beyond[colour], child->beyond[colour]);
    }
}

static void visit(Chambers *chambers, Tile tile, int colour, Part *part) {
    int number = chambers->numbers[tile] = ++chambers->count;
    chambers->visited[number] = tile;
    *part = (Part){(int16_t)number};
    part->tiles[colour] = 1;
    for (Directions ways = grid_moves(chambers->grid, tile, FOUR_WAYS); ways;) {
        Tile next = tile + chambers->grid->offset[directions_take(&ways)];
        if (chambers->numbers[next]) {
            part->low = (int16_t)min_int(part->low, chambers->numbers[next]);
        } else if (tile_set_has(chambers->region, next)) {
            Part child;
            int first = chambers->count + 1;
            visit(chambers, next, !colour, &child);
            if (child.low < number) {
                join(part, &child);
                continue;
            }
            part->beyond[colour] =
                (int16_t)max_int(part->beyond[colour], walk_through(&child, colour));
            if (chambers->watch)
                chambers->watch(chambers->watcher, (Chamber){tile, chambers->visited + first,
                                                             chambers->count + 1 - first});
        }
    }
}

int chambers_longest_walk(Chambers *chambers, const TileSet *region, Tile start) {
    Part whole;
    chambers->region = region;
    chambers->count = 0;
    visit(chambers, start, 0, &whole);
    for (int number = 1; number <= chambers->count; number++)
        chambers->numbers[chambers->visited[number]] = 0;
    return whole.beyond[0];
}
