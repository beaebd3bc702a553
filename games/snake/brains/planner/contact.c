#include "snake/brains/planner/contact.h"

static Tile floor_at(const SnakeRoads *streets, Point at) {
    if (!size_contains(streets->size, at))
        return streets->nowhere;
    Tile tile = tile_of(streets->size, at);
    return streets->exits[tile][0] == streets->nowhere ? streets->nowhere : tile;
}

void snake_contact_init(SnakeContact *contact, const SnakeRoads *streets, Arena *arena) {
    static const Point diagonals[FOUR_WAYS] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    contact->around = ARENA_ARRAY(arena, SnakeSurroundings, streets->nowhere);
    contact->of_real_body = ARENA_ARRAY(arena, int64_t, streets->nowhere + 1);
    for (Tile tile = 0; tile < streets->nowhere; tile++) {
        SnakeSurroundings *around = &contact->around[tile];
        Point at = point_of(streets->size, tile);
        for (int way = 0; way < FOUR_WAYS; way++) {
            around->sides[way] = streets->exits[tile][way];
            around->corners[way] = floor_at(streets, point_add(at, diagonals[way]));
            around->walls += SNAKE_TOUCH_WALL_SIDE * (around->sides[way] == streets->nowhere) +
                             SNAKE_TOUCH_WALL_CORNER * (around->corners[way] == streets->nowhere);
        }
    }
}

// Whether a tile is under the body and opens after this move. Walls never open.
static bool outlasts(const SnakeSketch *sketch, Tile tile, int move) {
    return (sketch->opens[tile] > move) & (sketch->opens[tile] <= sketch->length);
}

// The next tile of the body is no touch, and nor is the one after it at a bend.
void snake_contact_prepare(SnakeContact *contact, const SnakeSketch *sketch, Budget *budget) {
    int lasting = 0; // touches that are still there after this many moves
    contact->of_real_body[sketch->length] = 0;
    for (int moves = sketch->length - 1; moves >= 0 && budget_spend(budget, 1); moves--) {
        int index = moves - (sketch->length - sketch->covered);
        if (index >= 0) {
            const SnakeSurroundings *around = &contact->around[sketch->trail[index]];
            lasting += around->walls;
            for (int way = 0; way < FOUR_WAYS; way++)
                lasting += SNAKE_TOUCH_SIDE * outlasts(sketch, around->sides[way], moves + 2) +
                           SNAKE_TOUCH_CORNER * outlasts(sketch, around->corners[way], moves + 3);
        }
        contact->of_real_body[moves] = contact->of_real_body[moves + 1] + lasting;
    }
}

// For how many more moves the imagined body stays on these tiles, counting only those that it
// leaves in fewer than `limit`.
static inline int stays_on(const SnakeSketch *sketch, const Tile tiles[FOUR_WAYS], int limit) {
    int total = 0;
    for (int way = 0; way < FOUR_WAYS; way++) {
        int stays = max_int(sketch->opens[tiles[way]] - sketch->moves, 0);
        total += stays < limit ? stays : 0;
    }
    return total;
}

int64_t snake_contact_gain(const SnakeContact *contact, const SnakeSketch *sketch) {
    int moves = sketch->moves, length = sketch->length;
    int64_t touch = contact->of_real_body[min_int(moves, length)];
    for (int move = max_int(1, moves - length + 1); move <= moves; move++) {
        const SnakeSurroundings *around = &contact->around[sketch->route[move]];
        int stays = move + length - moves;
        touch += around->walls * stays +
                 SNAKE_TOUCH_SIDE * stays_on(sketch, around->sides, stays - 1) +
                 SNAKE_TOUCH_CORNER * stays_on(sketch, around->corners, stays - 2);
    }
    return touch - contact->of_real_body[0];
}
