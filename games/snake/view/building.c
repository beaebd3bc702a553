#include "snake/view/building.h"

#include <string.h>

#include "ai/union_find.h"
#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "snake/level/circuit.h"
#include "snake/view/glyphs.h"
#include "snake/view/panel.h"

typedef struct {
    SnakeBuilding *building;
    SnakeCircuit circuit;
} Rerun;

static void add_change(SnakeBuilding *building, SnakeChange change) {
    change.path = memcpy(ARENA_ARRAY(building->arena, Tile, change.count), change.path,
                         (size_t)change.count * sizeof *change.path);
    building->changes =
        arena_grow(building->arena, building->changes, building->count, sizeof change);
    building->changes[building->count++] = change;
}

static void hear_change(void *context, CoverChange change, const Tile *path, int count) {
    static const SnakeChangeKind kinds[] = {
        [COVER_BLOCK] = SNAKE_CHANGE_BLOCK,         [COVER_AUGMENT] = SNAKE_CHANGE_AUGMENT,
        [COVER_LEAVE_OUT] = SNAKE_CHANGE_LEAVE_OUT, [COVER_FORCE] = SNAKE_CHANGE_FORCE,
        [COVER_MERGE] = SNAKE_CHANGE_MERGE,
    };
    Rerun *rerun = context;
    bool made = count > 1 && cover_has_link(&rerun->circuit.cover, path[0],
                                            direction_between_tiles(path[0], path[1]));
    add_change(rerun->building, (SnakeChange){kinds[change], path, count, made});
}

static void record_circuit(SnakeBuilding *building, int attempt) {
    Rerun rerun = {building};
    snake_circuit_init(&rerun.circuit, building->grid, building->arena);
    rerun.circuit.cover.watch = hear_change;
    rerun.circuit.cover.watcher = &rerun;
    snake_circuit_attempt(&rerun.circuit, attempt);
}

// Labels each ring of the lanes with its first tile, and records it if it was laid as a block.
static void record_rings(SnakeBuilding *building, const SnakeLanes *lanes, Tile *rings) {
    Tile *path = ARENA_ARRAY(building->arena, Tile, lanes->roads.nowhere + 1);
    for (Tile tile = 0; tile < lanes->roads.nowhere; tile++)
        rings[tile] = NO_TILE;
    for (Tile root = 0; root < lanes->roads.nowhere; root++) {
        int count = 0;
        for (Tile tile = root; lanes->next[tile] != NO_TILE && rings[tile] == NO_TILE;
             tile = lanes->next[tile]) {
            rings[tile] = root;
            path[count++] = tile;
        }
        path[count] = root;
        if (count && lanes->attempt == SNAKE_LAID_IN_BLOCKS)
            add_change(building, (SnakeChange){SNAKE_CHANGE_BLOCK, path, count + 1, true});
    }
}

// The junctions that the brain has flipped, along the rows first, as it does.
static void record_flips(SnakeBuilding *building, const SnakeCycle *cycle, Tile *rings) {
    const SnakeLanes *lanes = cycle->lanes;
    for (int pass = 0; pass < 2; pass++)
        for (Tile tile = 0; tile < lanes->roads.nowhere; tile++) {
            Tile ahead = lanes->next[tile], partner = lanes->partner[tile];
            if (partner < tile || cycle->next[tile] == ahead || (abs(ahead - tile) == 1) != pass)
                continue;
            SnakeChangeKind kind =
                union_find_join(rings, tile, partner) ? SNAKE_CHANGE_MERGE : SNAKE_CHANGE_REFIT;
            Tile square[] = {tile, ahead, partner, lanes->next[partner], tile};
            add_change(building, (SnakeChange){kind, square, COUNT_OF(square), false});
        }
}

void snake_building_record(SnakeBuilding *building, const SnakeMind *mind, Arena *arena) {
    int area = mind->streets.nowhere;
    *building = (SnakeBuilding){arena, &mind->snake->grid, .shown = ARENA_NEW(arena, SnakeLinks)};
    building->shown->links = arena_alloc(arena, (size_t)area, sizeof *building->shown->links);
    building->shown->is_left_out = ARENA_ARRAY(arena, bool, area);
    if (mind->lanes.attempt != SNAKE_LAID_IN_BLOCKS)
        record_circuit(building, mind->lanes.attempt);
    Tile *rings = ARENA_ARRAY(arena, Tile, area);
    record_rings(building, &mind->lanes, rings);
    record_flips(building, mind->cycle, rings);
}

static bool is_made(const SnakeChange *change, int step) {
    return change->kind == SNAKE_CHANGE_BLOCK || (step % 2 == 0) == change->makes_first;
}

// A sign of -1 takes the change back.
static void apply(SnakeLinks *shown, const SnakeChange *change, int sign) {
    for (int step = 0; step + 1 < change->count; step++) {
        Tile from = change->path[step], to = change->path[step + 1];
        uint8_t *links = &shown->links[from][direction_between_tiles(from, to)];
        *links = (uint8_t)(*links + (is_made(change, step) ? sign : -sign));
        shown->links[to][direction_between_tiles(to, from)] = *links;
    }
    if (change->kind == SNAKE_CHANGE_LEAVE_OUT)
        shown->is_left_out[change->path[0]] = sign > 0;
    shown->tally[change->kind] += sign;
    shown->applied += sign;
}

void snake_building_seek(const SnakeBuilding *building, int index) {
    SnakeLinks *shown = building->shown;
    while (shown->applied <= index)
        apply(shown, &building->changes[shown->applied], 1);
    while (shown->applied > index + 1)
        apply(shown, &building->changes[shown->applied - 1], -1);
}

static void draw_links(Board *board, const SnakeBuilding *building) {
    const Glyph *link = &snake_glyphs[SNAKE_GLYPH_LINK];
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        const uint8_t *links = building->shown->links[tile];
        int count = links[NORTH] + links[EAST] + links[SOUTH] + links[WEST];
        for (Direction way = EAST; way <= SOUTH; way++)
            if (links[way])
                route_link(board, at, point_step(at, way), link, link->style);
        if (building->shown->is_left_out[tile])
            board_put(board, at, &snake_glyphs[SNAKE_GLYPH_LEFT_OUT]);
        else if (!count && building->grid->weight[tile] != GRID_BLOCKED)
            board_put(board, at, &snake_glyphs[SNAKE_GLYPH_UNLINKED]);
    }
}

static void draw_change(Board *board, const SnakeChange *change) {
    const Glyph *glyph = &snake_glyphs[SNAKE_GLYPH_CHANGED];
    for (int step = 0; step + 1 < change->count && change->kind != SNAKE_CHANGE_BLOCK; step++)
        if (is_made(change, step))
            route_link(board, point_of(board->size, change->path[step]),
                       point_of(board->size, change->path[step + 1]), glyph, glyph->style);
}

void snake_draw_building(Scene *scene, const SnakeBuilding *building, int index) {
    static const struct {
        const char *tally, *sentence;
    } words[SNAKE_CHANGE_COUNT] = {
        [SNAKE_CHANGE_BLOCK] = {"small rings laid",
                                "Every tile needs two links. Small rings, most of 2x2 tiles, are "
                                "laid wherever they fit."},
        [SNAKE_CHANGE_AUGMENT] = {"paths matched",
                                  "Matching: gaps and links change places along a path from {1} to "
                                  "another tile that was short of a link."},
        [SNAKE_CHANGE_LEAVE_OUT] = {"tiles left out",
                                    "No path gives {1} two links, so it is left out."},
        [SNAKE_CHANGE_FORCE] = {"links forced",
                                "A link is forced at {1} to shake the rings or bend one by a tile "
                                "left out. Others shift to make room."},
        [SNAKE_CHANGE_MERGE] = {"rings merged",
                                "Merging: two rings ran side by side at {1} and a quarter turn of "
                                "that pair of links makes them one."},
        [SNAKE_CHANGE_REFIT] = {"turns for the body",
                                "The pair of links at {1} is turned, to fit the loop to the body."},
    };
    const SnakeChange *change = &building->changes[index];
    Tag tag = tag_of(&snake_glyphs[SNAKE_GLYPH_HERE]);
    snake_building_seek(building, index);
    draw_links(&scene->board, building);
    draw_change(&scene->board, change);
    if (change->kind != SNAKE_CHANGE_BLOCK)
        board_put_tag(&scene->board, point_of(scene->board.size, change->path[0]), &tag);
    pen_say(&scene->why, INK_PLAIN, &tag, "%s", words[change->kind].sentence);
    paint_heading(&scene->panel, "Building the loop");
    for (int kind = 0; kind < SNAKE_CHANGE_COUNT; kind++)
        if (building->shown->tally[kind])
            snake_write_count(&scene->panel, words[kind].tally, building->shown->tally[kind]);
}
