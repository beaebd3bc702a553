#include "stealth/level/generate.h"

#include <string.h>

#include "core/rect.h"
#include "engine/level/level_reader.h"
#include "stealth/level/format.h"

enum { ROOM_WIDTH = 8, ROOM_HEIGHT = 9, MOST_ACROSS = 256 / ROOM_WIDTH + 1, MOST_GUARDS = 200 };

typedef struct {
    Level *level;
    Random *random;
    const Blueprint *blueprint;
    Size rooms;
    int wall_x[MOST_ACROSS + 1], wall_y[MOST_ACROSS + 1]; // the lines between rooms
    bool joined[MOST_ACROSS * MOST_ACROSS];
    int guards;
} Mason;

static void divide(Mason *mason, int length, int rooms, int *walls) {
    for (int index = 0; index <= rooms; index++) {
        walls[index] = index * (length - 1) / rooms;
        if (index > 0 && index < rooms && length > 7 * rooms + 1)
            walls[index] += random_between(mason->random, -1, 1);
    }
}

static Rect floor_of(const Mason *mason, Point room) {
    int x = mason->wall_x[room.x] + 1, y = mason->wall_y[room.y] + 1;
    return (Rect){x, y, mason->wall_x[room.x + 1] - x, mason->wall_y[room.y + 1] - y};
}

static void join(Mason *mason, Point room, Direction way) {
    Rect inside = floor_of(mason, room);
    Point at = rect_random_point(rect_grow(inside, -1), mason->random);
    while (rect_contains(inside, at))
        at = point_step(at, way);
    level_put(mason->level, at, random_percent(mason->random, 55) ? DOOR : '.');
}

// A depth-first walk joins every room, and it also opens some of the walls that it only passes.
static void join_from(Mason *mason, Point room, Direction back) {
    int32_t ways[] = {NORTH, EAST, SOUTH, WEST};
    random_shuffle(mason->random, ways, FOUR_WAYS);
    mason->joined[tile_of(mason->rooms, room)] = true;
    for (int index = 0; index < FOUR_WAYS; index++) {
        Point next = point_step(room, ways[index]);
        if (!size_contains(mason->rooms, next) || ways[index] == back)
            continue;
        bool fresh = !mason->joined[tile_of(mason->rooms, next)];
        if (fresh || random_percent(mason->random, 35))
            join(mason, room, ways[index]);
        if (fresh)
            join_from(mason, next, direction_opposite(ways[index]));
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
static void add_furniture(Mason *mason, Rect inside, char tile) {
    for (int tries = 0; tries < 6; tries++) {
        Point at = rect_random_point(inside, mason->random);
        Rect piece = {at.x, at.y, 1, 1};
        *(random_percent(mason->random, 50) ? &piece.width : &piece.height) = 2;
        if (is_clear(mason->level, rect_grow(piece, 1))) {
            level_fill(mason->level, piece, tile);
            return;
        }
    }
}

static Point bare_floor_in(Mason *mason, Rect inside) {
    Point at;
    do
        at = rect_random_point(inside, mason->random);
    while (level_tile(mason->level, at) != '.');
    return at;
}

static Point corner_of(Rect area, int corner) {
    return (Point){area.x + (corner == 1 || corner == 2) * (area.width - 1),
                   area.y + (corner >= 2) * (area.height - 1)};
}

static void furnish_room(Mason *mason, Point room) {
    Rect inside = floor_of(mason, room);
    add_furniture(mason, inside, WALL);
    add_furniture(mason, inside, LOW_COVER);
    if (random_percent(mason->random, mason->blueprint->lamp_percent))
        level_put(mason->level, bare_floor_in(mason, inside), LAMP);
    if (random_percent(mason->random, mason->blueprint->hideout_percent))
        level_put(mason->level, corner_of(inside, random_below(mason->random, 4)), HIDEOUT);
}

static void add_guard(Mason *mason, const char *kind, Rect first, Rect second) {
    Point from = bare_floor_in(mason, first), to = bare_floor_in(mason, second);
    for (int tries = 0; tries < 8 && point_manhattan(from, to) < 6; tries++)
        to = bare_floor_in(mason, second);
    if (mason->guards++ >= MOST_GUARDS)
        return;
    if (strcmp(kind, "sentry") == 0)
        level_set(mason->level, "guard sentry %d,%d", from.x, from.y);
    else
        level_set(mason->level, "guard %s %d,%d %d,%d", kind, from.x, from.y, to.x, to.y);
}

// Men may walk on into the next room. Animals, who open no doors, keep to one.
static void guard_room(Mason *mason, Point room, Point home) {
    const Blueprint *blueprint = mason->blueprint;
    const char *kind = blueprint->kinds[random_below(mason->random, blueprint->kind_count)];
    Point next = point_step(room, random_below(mason->random, FOUR_WAYS));
    if (!size_contains(mason->rooms, next) || point_equal(next, home) || strcmp(kind, "dog") == 0)
        next = room;
    add_guard(mason, kind, floor_of(mason, room), floor_of(mason, next));
}

static Rect any_room_but(Mason *mason, Point home) {
    int count = size_area(mason->rooms);
    int room = (tile_of(mason->rooms, home) + random_between(mason->random, 1, count - 1)) % count;
    return floor_of(mason, point_of(mason->rooms, room));
}

static void put_away_from(Mason *mason, Point home, char tile) {
    level_put(mason->level, bare_floor_in(mason, any_room_but(mason, home)), tile);
}

static void add_captain(Mason *mason, Point home) {
    put_away_from(mason, home, BELL);
    put_away_from(mason, home, RACK);
    Rect quarters = any_room_but(mason, home);
    add_guard(mason, "captain", quarters, quarters);
}

// No room has a second guard until each has one.
static void populate(Mason *mason, Point home) {
    int32_t order[MOST_ACROSS * MOST_ACROSS] = {0};
    int count = size_area(mason->rooms);
    for (int index = 0; index < count; index++)
        order[index] = index;
    random_shuffle(mason->random, order, count);
    int wanted = mason->blueprint->guards ? mason->blueprint->guards : count - 1;
    for (int index = 0; mason->guards < wanted; index = (index + 1) % count)
        if (order[index] != tile_of(mason->rooms, home))
            guard_room(mason, point_of(mason->rooms, order[index]), home);
    Rect nest = floor_of(mason, point_of(mason->rooms, order[0]));
    int rats = random_percent(mason->random, mason->blueprint->rat_percent) ? 2 : 0;
    for (; rats > 0; rats--)
        add_guard(mason, "rat", nest, nest);
    if (mason->blueprint->has_captain)
        add_captain(mason, home);
}

// The thief starts in one corner room and must visit two others on his way to the fourth.
static Point place_goals(Mason *mason) {
    static const char goals[] = {START, LOOT, LOOT, EXIT};
    Rect rooms = {0, 0, mason->rooms.width, mason->rooms.height};
    int first = random_below(mason->random, 4);
    int turn = first % 2 ? -1 : 1;
    for (int index = 0; index < COUNT_OF(goals); index++) {
        Rect inside = floor_of(mason, corner_of(rooms, wrap_int(first + turn * index, 4)));
        level_put(mason->level, bare_floor_in(mason, inside), goals[index]);
    }
    for (int piece = 0; piece < mason->blueprint->extra_loot; piece++)
        put_away_from(mason, corner_of(rooms, first), LOOT);
    return corner_of(rooms, first);
}

void stealth_generate_from(Level *level, Random *random, const Blueprint *blueprint) {
    Size size = blueprint->size;
    level_blank(level, size, WALL);
    if (size.width < LEAST_RANDOM_WIDTH || size.height < LEAST_RANDOM_HEIGHT)
        return;
    Mason mason = {
        level,
        random,
        blueprint,
        {max_int((size.width - 1) / ROOM_WIDTH, 3), max_int((size.height - 1) / ROOM_HEIGHT, 2)}};
    divide(&mason, size.width, mason.rooms.width, mason.wall_x);
    divide(&mason, size.height, mason.rooms.height, mason.wall_y);
    for (int room = 0; room < size_area(mason.rooms); room++)
        level_fill(level, floor_of(&mason, point_of(mason.rooms, room)), '.');
    join_from(&mason, (Point){0, 0}, NO_DIRECTION);
    for (int room = 0; room < size_area(mason.rooms); room++)
        furnish_room(&mason, point_of(mason.rooms, room));
    populate(&mason, place_goals(&mason));
}

void stealth_generate(Level *level, Random *random) {
    static const char *const kinds[] = {"watchman", "watchman", "watchman", "watchman",
                                        "archer",   "archer",   "sentry",   "dog"};
    Size size = level->size.width ? level->size : (Size){26, 19};
    stealth_generate_from(level, random,
                          &(Blueprint){size, kinds, COUNT_OF(kinds), .lamp_percent = 50,
                                       .hideout_percent = 70, .rat_percent = 30});
}
