// A random house: rooms in a grid, joined by a tree of openings and a few more to make loops.
// Nothing here asks whether a thief could get through; it only keeps every floor tile connected.
#include "core/rect.h"
#include "stealth/level.h"

enum { ROOM_WIDTH = 8, ROOM_HEIGHT = 9, MOST_ACROSS = 256 / ROOM_WIDTH + 1, MOST_GUARDS = 200 };

typedef struct {
    Level *level;
    Random *random;
    Size rooms;
    int wall_x[MOST_ACROSS + 1], wall_y[MOST_ACROSS + 1]; // the lines between rooms
    bool joined[MOST_ACROSS * MOST_ACROSS];
    int guards;
} Builder;

static void divide(Builder *builder, int length, int rooms, int *walls) {
    for (int index = 0; index <= rooms; index++) {
        walls[index] = index * (length - 1) / rooms;
        if (index > 0 && index < rooms && length > 7 * rooms + 1)
            walls[index] += random_between(builder->random, -1, 1);
    }
}

static Rect floor_of(const Builder *builder, Point room) {
    int x = builder->wall_x[room.x] + 1, y = builder->wall_y[room.y] + 1;
    return (Rect){x, y, builder->wall_x[room.x + 1] - x, builder->wall_y[room.y + 1] - y};
}

static void join(Builder *builder, Point room, Direction way) {
    Rect inside = floor_of(builder, room);
    Point at = rect_random_point(rect_grow(inside, -1), builder->random);
    while (rect_contains(inside, at))
        at = point_step(at, way);
    level_put(builder->level, at, random_percent(builder->random, 55) ? DOOR : '.');
}

// A depth-first walk joins every room, and it also opens some of the walls that it only passes.
static void join_from(Builder *builder, Point room, Direction back) {
    int32_t ways[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(builder->random, ways, FOUR_WAYS);
    builder->joined[tile_of(builder->rooms, room)] = true;
    for (int index = 0; index < FOUR_WAYS; index++) {
        Point next = point_step(room, ways[index]);
        if (!size_contains(builder->rooms, next) || ways[index] == back)
            continue;
        bool fresh = !builder->joined[tile_of(builder->rooms, next)];
        if (fresh || random_percent(builder->random, 35))
            join(builder, room, ways[index]);
        if (fresh)
            join_from(builder, next, direction_opposite(ways[index]));
    }
}

static bool is_clear(const Level *level, Rect area) {
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (level_tile(level, (Point){x, y}) != '.')
                return false;
    return true;
}

// Furniture has floor on every side, so it can cut nothing off.
static void add_furniture(Builder *builder, Rect inside, char tile) {
    for (int tries = 0; tries < 6; tries++) {
        Point at = rect_random_point(inside, builder->random);
        Rect piece = {at.x, at.y, 1, 1};
        *(random_percent(builder->random, 50) ? &piece.width : &piece.height) = 2;
        if (is_clear(builder->level, rect_grow(piece, 1))) {
            level_fill(builder->level, piece, tile);
            return;
        }
    }
}

static Point bare_floor_in(Builder *builder, Rect inside) {
    Point at;
    do
        at = rect_random_point(inside, builder->random);
    while (level_tile(builder->level, at) != '.');
    return at;
}

static Point corner_of(Rect area, int corner) {
    return (Point){area.x + (corner == 1 || corner == 2) * (area.width - 1),
                   area.y + (corner >= 2) * (area.height - 1)};
}

static void furnish_room(Builder *builder, Point room) {
    Rect inside = floor_of(builder, room);
    add_furniture(builder, inside, WALL);
    add_furniture(builder, inside, LOW_COVER);
    if (random_percent(builder->random, 50))
        level_put(builder->level, bare_floor_in(builder, inside), LAMP);
    if (random_percent(builder->random, 70))
        level_put(builder->level, corner_of(inside, random_below(builder->random, 4)), HIDEOUT);
}

static void add_guard(Builder *builder, GuardKind kind, Rect first, Rect second) {
    Point from = bare_floor_in(builder, first), to = bare_floor_in(builder, second);
    for (int tries = 0; tries < 8 && point_manhattan(from, to) < 6; tries++)
        to = bare_floor_in(builder, second);
    if (builder->guards++ >= MOST_GUARDS)
        return;
    if (kind == SENTRY)
        level_set(builder->level, "guard sentry %d,%d", from.x, from.y);
    else
        level_set(builder->level, "guard %s %d,%d %d,%d", stealth_kind_names[kind], from.x, from.y,
                  to.x, to.y);
}

// Men may walk on into the next room. Animals, who open no doors, keep to one.
static void guard_room(Builder *builder, Point room, Point home) {
    static const GuardKind kinds[] = {WATCHMAN, WATCHMAN, WATCHMAN, WATCHMAN,
                                      ARCHER,   ARCHER,   SENTRY,   DOG};
    GuardKind kind = kinds[random_below(builder->random, COUNT_OF(kinds))];
    Point next = point_step(room, random_below(builder->random, FOUR_WAYS));
    if (!size_contains(builder->rooms, next) || point_equal(next, home) || kind == DOG)
        next = room;
    add_guard(builder, kind, floor_of(builder, room), floor_of(builder, next));
}

static void populate(Builder *builder, Point home) {
    int32_t order[MOST_ACROSS * MOST_ACROSS] = {0};
    int count = size_area(builder->rooms);
    for (int index = 0; index < count; index++)
        order[index] = index;
    random_shuffle(builder->random, order, count);
    for (int index = 0; index < count; index++)
        if (order[index] != tile_of(builder->rooms, home))
            guard_room(builder, point_of(builder->rooms, order[index]), home);
    Rect nest = floor_of(builder, point_of(builder->rooms, order[0]));
    for (int rats = random_percent(builder->random, 30) ? 2 : 0; rats > 0; rats--)
        add_guard(builder, RAT, nest, nest);
}

// The thief starts in one corner room and must visit two others on his way to the fourth.
static Point place_goals(Builder *builder) {
    static const char goals[] = {START, LOOT, LOOT, EXIT};
    Rect rooms = {0, 0, builder->rooms.width, builder->rooms.height};
    int first = random_below(builder->random, 4);
    int turn = first % 2 ? -1 : 1;
    for (int index = 0; index < COUNT_OF(goals); index++) {
        Rect inside = floor_of(builder, corner_of(rooms, wrap_int(first + turn * index, 4)));
        level_put(builder->level, bare_floor_in(builder, inside), goals[index]);
    }
    return corner_of(rooms, first);
}

void stealth_generate(Level *level, Random *random) {
    Size size = level->size.width ? level->size : (Size){26, 19};
    level_blank(level, size, WALL);
    if (size.width < LEAST_RANDOM_WIDTH || size.height < LEAST_RANDOM_HEIGHT)
        return;
    Builder builder = {
        level,
        random,
        {max_int((size.width - 1) / ROOM_WIDTH, 3), max_int((size.height - 1) / ROOM_HEIGHT, 2)}};
    divide(&builder, size.width, builder.rooms.width, builder.wall_x);
    divide(&builder, size.height, builder.rooms.height, builder.wall_y);
    for (int room = 0; room < size_area(builder.rooms); room++)
        level_fill(level, floor_of(&builder, point_of(builder.rooms, room)), '.');
    join_from(&builder, (Point){0, 0}, NO_DIRECTION);
    for (int room = 0; room < size_area(builder.rooms); room++)
        furnish_room(&builder, point_of(builder.rooms, room));
    populate(&builder, place_goals(&builder));
}
