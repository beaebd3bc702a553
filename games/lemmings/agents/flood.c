#include "lemmings/agents/flood.h"

enum { POSE_ON_FOOT, POSE_WALL_LEFT, POSE_WALL_RIGHT, POSES };
enum { FLOOD_NODE_EFFORT = 4 }; // a node takes about as long as this many steps

void flood_prepare(Flood *flood, const Cave *cave, int talents, Arena *arena) {
    int nodes = (talents + 1) * POSES * size_area(cave->size);
    *flood = (Flood){.cave = cave, .wanted = ARENA_ARRAY(arena, uint16_t, nodes)};
    bfs_init(&flood->bfs, nodes, arena);
}

int32_t flood_node(const Flood *flood, Body body) {
    Size size = flood->cave->size;
    int wall = body.facing == FACING_LEFT ? POSE_WALL_LEFT : POSE_WALL_RIGHT;
    int layer = body.talents * POSES + (body.clinging ? wall : POSE_ON_FOOT);
    return layer * size_area(size) + tile_of(size, body_point(body));
}

Body flood_body(const Flood *flood, int32_t node) {
    Size size = flood->cave->size;
    int layer = node / size_area(size), pose = layer % POSES;
    Body body = body_at(point_of(size, node % size_area(size)),
                        pose == POSE_WALL_LEFT ? FACING_LEFT : FACING_RIGHT, layer / POSES);
    body.clinging = pose != POSE_ON_FOOT;
    return body;
}

// Whether a lemming survives being here. A floater's whole fall is not checked, since it would
// be checked again from every tile of it: one that ends badly is a dead end of the graph.
static bool is_safe(const Cave *cave, Body body) {
    if (body.clinging || body.talents & TALENT_FLOAT)
        return cave_is_harmless(cave, body.x, body.y);
    for (int y = body.y; y <= body.y + SAFE_FALL && cave_is_harmless(cave, body.x, y); y++)
        if (cave_is_solid(cave, body.x, y + 1))
            return true;
    return false;
}

static int moves_from(const Flood *flood, Body body, int32_t *found) {
    int count = 0, choices = body_stands(flood->cave, body) ? 2 : 1;
    for (int choice = 0; choice < choices; choice++) {
        Body next = march_step(flood->cave, choice ? body_facing(body, -body.facing) : body);
        if (is_safe(flood->cave, next))
            found[count++] = flood_node(flood, next);
    }
    return count;
}

// Whether anyone could fall through this tile: a ledge, or a wall for a climber to let go of, must
// stand beside it or the air above it. Without this a backward flood would fill the sky.
static bool is_under_ledge(const Cave *cave, Body body) {
    int top = body.talents & TALENT_FLOAT ? 0 : body.y - SAFE_FALL;
    for (int y = body.y; y >= top && cave_is_harmless(cave, body.x, y); y--)
        for (int x = body.x - 1; x <= body.x + 1; x += 2)
            if ((body.talents & TALENT_CLIMB && cave_is_solid(cave, x, y)) ||
                cave_is_foothold(cave, x, y))
                return true;
    return false;
}

// The only places from which one tick could lead to this one. Whether it does is left to the rules.
static int list_origins(const Cave *cave, Body body, Body *origins) {
    int count = 0;
    if (body.clinging) {
        origins[count++] = body_moved(body, 0, 1);
        body.clinging = false;
        origins[count++] = body_moved(body, 0, 1);
        return count;
    }
    if (is_under_ledge(cave, body_moved(body, 0, -1)))
        origins[count++] = body_moved(body, 0, -1);
    for (int facing = FACING_LEFT; facing <= FACING_RIGHT; facing += 2) {
        Body turned = body_facing(body, facing);
        for (int down = -1; down <= 1; down++)
            if (cave_is_solid(cave, body.x - facing, body.y + down + 1))
                origins[count++] = body_moved(turned, -facing, down);
        if (body.talents & TALENT_CLIMB) {
            turned.clinging = true;
            origins[count++] = body_moved(turned, -facing, 1);
            origins[count++] = turned;
        }
    }
    return count;
}

static int moves_to(const Flood *flood, Body body, int32_t node, int32_t *found) {
    const Cave *cave = flood->cave;
    Body origins[BFS_MAX_NEIGHBOURS];
    int count = 0, candidates = list_origins(cave, body, origins);
    for (int index = 0; index < candidates; index++) {
        Body origin = origins[index];
        if (origin.clinging && !cave_is_solid(cave, origin.x + origin.facing, origin.y))
            continue;
        if (!is_safe(cave, origin))
            continue;
        Body next = march_step(cave, origin);
        if (next.x == body.x && flood_node(flood, next) == node)
            found[count++] = flood_node(flood, origin);
    }
    return count;
}

static int neighbours(const void *context, int32_t node, int steps, int32_t *found) {
    (void)steps;
    const Flood *flood = context;
    if (flood->budget && !budget_spend(flood->budget, FLOOD_NODE_EFFORT))
        return 0;
    Body body = flood_body(flood, node);
    return flood->backwards ? moves_to(flood, body, node, found) : moves_from(flood, body, found);
}

static bool is_wanted(const void *context, int32_t node) {
    const Flood *flood = context;
    return flood->wanted[node] > 0;
}

void flood_from_job(Flood *flood, Point site, unsigned mixes) {
    bfs_begin(&flood->bfs);
    flood->backwards = true;
    if (!cave_is_foothold(flood->cave, site.x, site.y))
        return;
    for (int talents = 0; talents < TALENT_MIXES; talents++)
        if (mixes >> talents & 1)
            flood_add_lemming(flood, body_at(site, FACING_RIGHT, talents));
}

void flood_from_lemmings(Flood *flood) {
    bfs_begin(&flood->bfs);
    flood->backwards = false;
}

void flood_add_lemming(Flood *flood, Body body) {
    bfs_add_source(&flood->bfs, flood_node(flood, body));
}

void flood_find_wanted(Flood *flood, int count) {
    Graph graph = {neighbours, is_wanted, flood};
    while (count > 0 && bfs_flood_graph(&flood->bfs, &graph) != NO_NODE)
        count--;
}

bool flood_find_body(Flood *flood, Body body) {
    Graph graph = {neighbours, is_wanted, flood};
    int32_t goal = flood_node(flood, body), node;
    flood->wanted[goal]++;
    do
        node = bfs_flood_graph(&flood->bfs, &graph);
    while (node != goal && node != NO_NODE);
    flood->wanted[goal]--;
    return node == goal;
}

void flood_fill(Flood *flood) {
    bfs_flood_graph(&flood->bfs, &(Graph){neighbours, NULL, flood});
}

int flood_steps(const Flood *flood, Body body) {
    return bfs_steps(&flood->bfs, flood_node(flood, body));
}

Route flood_route(const Flood *flood, Body body) {
    Route route = {.end = flood_node(flood, body), .edits = flood->cave->journal->edits};
    for (; route.length < ROUTE_STEPS && flood->bfs.parent[route.end] != NO_NODE; route.length++) {
        route.end = flood->bfs.parent[route.end];
        Body next = flood_body(flood, route.end);
        if (next.clinging ? next.facing == FACING_LEFT : next.x < body.x)
            route.leftward |= UINT64_C(1) << route.length;
        body = next;
    }
    return route;
}

Body flood_follow(const Cave *cave, Body body, Route *route) {
    if (body_stands(cave, body))
        body.facing = route->leftward & 1 ? FACING_LEFT : FACING_RIGHT;
    route->leftward >>= 1;
    route->length--;
    return march_step(cave, body);
}
