#include "ai/cycle_cover.h"

#include "ai/union_find.h"

enum { MOST_TILES_TO_FORCE = 1500 }; // that the search for a small change may reach

// A search for a path that goes by gaps and links in turn.
typedef struct {
    const CycleCover *cover;
    bool starts_by_link;
    Tile goal;     // or NO_TILE, for any that is short of a link
    int first_way; // so that equal paths get equal chances
} Alternation;

void cover_init(CycleCover *cover, const Grid *grid, Budget *budget, Arena *arena) {
    int area = size_area(grid->size);
    *cover = (CycleCover){.grid = grid, .budget = budget};
    cover->links = ARENA_ARRAY(arena, uint8_t, area);
    cover->usable = ARENA_ARRAY(arena, uint8_t, area);
    cover->path = ARENA_ARRAY(arena, Tile, area + 1);
    bfs_init(&cover->search, area, arena);
}

void cover_set_usable(CycleCover *cover, Tile tile, Direction way, bool usable) {
    if (cover_is_usable(cover, tile, way) == usable)
        return;
    cover->usable[tile] ^= (uint8_t)(1U << way);
    cover->usable[tile + cover->grid->offset[way]] ^= (uint8_t)(1U << direction_opposite(way));
}

void cover_exchange(CycleCover *cover, CoverChange change, const Tile *path, int count) {
    for (int index = 1; index < count; index++) {
        Direction way = NORTH;
        while (path[index - 1] + cover->grid->offset[way] != path[index])
            way++;
        cover->links[path[index - 1]] ^= (uint8_t)(1U << way);
        cover->links[path[index]] ^= (uint8_t)(1U << direction_opposite(way));
    }
    if (cover->watch)
        cover->watch(cover->watcher, change, path, count);
}

static bool is_short(const CycleCover *cover, Tile tile) {
    Directions links = cover->links[tile];
    return cover->usable[tile] && !(links & (links - 1));
}

static int alternate(const void *context, Tile tile, int steps, Tile *found) {
    const Alternation *search = context;
    const CycleCover *cover = search->cover;
    bool by_link = (steps % 2 == 0) == search->starts_by_link;
    int count = 0;
    for (int turn = 0; turn < FOUR_WAYS; turn++) {
        Direction way = (Direction)((search->first_way + turn) % FOUR_WAYS);
        if (cover_is_usable(cover, tile, way) && cover_has_link(cover, tile, way) == by_link)
            found[count++] = tile + cover->grid->offset[way];
    }
    return count;
}

static bool is_goal(const Alternation *search, Tile tile) {
    if (search->goal != NO_TILE)
        return tile == search->goal;
    return search->cover->search.steps[tile] % 2 && is_short(search->cover, tile);
}

static bool ends_search(const void *context, Tile tile) {
    const Alternation *search = context;
    return is_goal(search, tile) || !budget_spend(search->cover->budget, 1) ||
           (search->goal != NO_TILE && search->cover->search.reached > MOST_TILES_TO_FORCE);
}

// Writes the shortest such path, and returns how many tiles it has; 0 if there is none.
static int find_path(CycleCover *cover, Tile start, Alternation search, Tile *path) {
    search.first_way = random_below(&cover->dice, FOUR_WAYS);
    bfs_begin(&cover->search);
    bfs_add_source(&cover->search, start);
    Tile end = bfs_flood_graph(&cover->search, &(Graph){alternate, ends_search, &search});
    return end != NO_TILE && is_goal(&search, end) ? bfs_route(&cover->search, end, path) : 0;
}

// True if the tile ends with both its links.
static bool augment(CycleCover *cover, Tile tile) {
    while (is_short(cover, tile)) {
        int count = find_path(cover, tile, (Alternation){cover, false, NO_TILE}, cover->path);
        if (!count)
            return false;
        cover_exchange(cover, COVER_AUGMENT, cover->path, count);
    }
    return true;
}

bool cover_force_link(CycleCover *cover, Tile tile, Direction way) {
    if (!cover_is_usable(cover, tile, way))
        return false;
    if (cover_has_link(cover, tile, way))
        return true;
    cover->path[0] = tile;
    int count = find_path(cover, tile + cover->grid->offset[way], (Alternation){cover, true, tile},
                          cover->path + 1);
    if (count)
        cover_exchange(cover, COVER_FORCE, cover->path, count + 1);
    return count > 0;
}

// A ring cannot cross a bridge, such as a lone door or a step into a dead end, for it could not get
// back. In the plane, a step is a bridge if the same stretch of wall touches it on both sides.
static void rule_out_bridges(CycleCover *cover) {
    Size size = cover->grid->size, corners = {size.width + 1, size.height + 1};
    Arena scratch = {0};
    int32_t *walls = ARENA_ARRAY(&scratch, int32_t, size_area(corners));
    for (int corner = 0; corner < size_area(corners); corner++)
        walls[corner] = corner;
    // The ends of each side of a tile, from its top left corner.
    const int ends[FOUR_WAYS + 1] = {0, 1, corners.width + 1, corners.width, 0};
    for (int pass = 0; pass < 2; pass++)
        for (Tile tile = 0; tile < size_area(size); tile++) {
            int corner = tile + tile / size.width;
            for (Direction way = NORTH; way <= WEST; way++) {
                int one = corner + ends[way], other = corner + ends[way + 1];
                if (pass == 0 && !cover_is_usable(cover, tile, way))
                    union_find_join(walls, one, other);
                if (pass == 1 && union_find_root(walls, one) == union_find_root(walls, other))
                    cover_set_usable(cover, tile, way, false);
            }
        }
    arena_free(&scratch);
}

static void lay_blocks(CycleCover *cover, Point origin) {
    Size size = cover->grid->size;
    for (int y = origin.y; y + 1 < size.height; y += 2)
        for (int x = origin.x; x + 1 < size.width; x += 2) {
            Tile first = tile_of(size, (Point){x, y}), last = first + size.width + 1;
            if (cover_is_usable(cover, first, EAST) && cover_is_usable(cover, last, WEST))
                cover_exchange(cover, COVER_BLOCK,
                               (Tile[]){first, last - 1, last, first + 1, first}, 5);
        }
}

static int colour_of(const CycleCover *cover, Tile tile) {
    Point at = point_of(cover->grid->size, tile);
    return (at.x + at.y) % 2;
}

// Paths need be sought from one colour only, and from the scarcer they seldom fail.
static void augment_all(CycleCover *cover) {
    int area = size_area(cover->grid->size), counts[2] = {0};
    for (Tile tile = 0; tile < area; tile++)
        counts[colour_of(cover, tile)] += cover->usable[tile] != 0;
    for (Tile tile = 0; tile < area; tile++)
        if (is_short(cover, tile) && colour_of(cover, tile) == (counts[1] < counts[0]))
            augment(cover, tile);
}

// Returns the tile that it was linked to, or NO_TILE.
static Tile leave_out(CycleCover *cover, Tile tile) {
    Tile linked = cover->links[tile] ? cover_next(cover, NO_TILE, tile) : NO_TILE;
    cover_exchange(cover, COVER_LEAVE_OUT, (Tile[]){tile, linked}, linked == NO_TILE ? 1 : 2);
    for (Direction way = NORTH; way <= WEST; way++)
        cover_set_usable(cover, tile, way, false);
    return linked;
}

// A tile that is left out frees its partner, which may then be matched with another that is short.
static void leave_out_the_rest(CycleCover *cover) {
    int area = size_area(cover->grid->size), count = 0;
    Arena scratch = {0};
    Tile *queue = ARENA_ARRAY(&scratch, Tile, 2 * area);
    for (Tile tile = 0; tile < area; tile++)
        if (is_short(cover, tile))
            queue[count++] = tile;
    random_shuffle(&cover->dice, queue, count);
    for (int front = 0; front < count; front++) {
        Tile freed = is_short(cover, queue[front]) ? leave_out(cover, queue[front]) : NO_TILE;
        if (freed != NO_TILE && !augment(cover, freed))
            queue[count++] = freed;
    }
    arena_free(&scratch);
}

void cover_match(CycleCover *cover, Point origin) {
    const Grid *grid = cover->grid;
    for (Tile tile = 0; tile < size_area(grid->size); tile++) {
        cover->links[tile] = 0;
        cover->usable[tile] =
            grid->weight[tile] == GRID_BLOCKED ? 0 : (uint8_t)grid_moves(grid, tile, FOUR_WAYS);
    }
    budget_spend(cover->budget, size_area(grid->size));
    rule_out_bridges(cover);
    lay_blocks(cover, origin);
    augment_all(cover);
    leave_out_the_rest(cover);
}
