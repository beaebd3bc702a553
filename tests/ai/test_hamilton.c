#include "ai/hamilton.h"
#include "terrain.h"

// Tries every path from `tile`, which is not yet visited, through the tiles that are left.
static bool can_close(const Grid *grid, bool *visited, Tile start, Tile tile, int left) {
    bool closes = false;
    visited[tile] = true;
    for (Direction way = NORTH; way <= WEST && !closes; way++) {
        Tile next = tile + grid->offset[way];
        if (grid_can_step(grid, tile, way))
            closes = left == 1 ? next == start
                               : !visited[next] && can_close(grid, visited, start, next, left - 1);
    }
    visited[tile] = false;
    return closes;
}

// Returns how many tiles are in rings.
static int check_links(const CycleCover *cover) {
    const Grid *grid = cover->grid;
    int covered = 0;
    for (Tile tile = 0; tile < size_area(grid->size); tile++) {
        int links = 0;
        for (Direction way = NORTH; way <= WEST; way++) {
            if (!cover_has_link(cover, tile, way))
                continue;
            links++;
            assert_true(grid_can_step(grid, tile, way));
            assert_true(cover_has_link(cover, tile + grid->offset[way], direction_opposite(way)));
        }
        assert_true(links == 0 || links == 2);
        covered += links / 2;
    }
    return covered;
}

static int walk_round(const CycleCover *cover, Tile start) {
    int size = 0;
    for (Tile before = NO_TILE, tile = start; size == 0 || tile != start; size++) {
        Tile next = cover_next(cover, before, tile);
        before = tile;
        tile = next;
    }
    return size;
}

// Returns the room.
static int scatter(Grid *grid, Size size, int walls, Random *random, Arena *arena) {
    int room = 0;
    grid_init(grid, size, arena);
    for (Tile tile = 0; tile < size_area(size); tile++) {
        grid->weight[tile] = tile && random_percent(random, walls) ? GRID_BLOCKED : GRID_FLOOR;
        room += grid->weight[tile];
    }
    grid_refresh(grid);
    return room;
}

static HamiltonRing find_ring(CycleCover *cover, const Grid *grid, int seed, Arena *arena) {
    Budget *budget = ARENA_NEW(arena, Budget);
    Point origin = {seed % 2, seed / 2 % 2};
    budget_begin(budget, BUDGET_UNLIMITED, 1 << 20);
    cover_init(cover, grid, budget, arena);
    cover->dice = random_seeded((uint64_t)seed, 0);
    cover_match(cover, origin);
    int covered = check_links(cover);
    HamiltonRing ring = hamilton_merge(cover, origin);
    assert_int_equal(check_links(cover), covered);
    assert_int_equal(ring.size, covered ? walk_round(cover, ring.tile) : 0);
    return ring;
}

TEST(it_finds_a_cycle_where_trying_every_path_does) {
    Random random = random_seeded(1, 0);
    int with_cycle = 0;
    for (int board = 0; board < 1500; board++) {
        Arena arena = {0};
        Grid grid;
        CycleCover cover;
        bool visited[30] = {false};
        int room = scatter(&grid, (Size){4 + board % 3, 5}, 9, &random, &arena);
        bool has_cycle = can_close(&grid, visited, 0, 0, room);
        assert_int_equal(find_ring(&cover, &grid, board, &arena).size == room, has_cycle);
        with_cycle += has_cycle;
        arena_free(&arena);
    }
    assert_true(with_cycle > 200);
}

// Quarter turns alone leave twice as many tiles in other rings.
TEST(shaking_gathers_more_of_a_littered_board) {
    Random random = random_seeded(2, 0);
    int covered = 0, in_ring = 0, room = 0;
    for (int board = 0; board < 20; board++) {
        Arena arena = {0};
        Grid grid;
        CycleCover cover;
        room += scatter(&grid, (Size){40, 40}, 8, &random, &arena);
        in_ring += find_ring(&cover, &grid, board, &arena).size;
        covered += check_links(&cover);
        arena_free(&arena);
    }
    assert_true(100 * covered > 95 * room);
    assert_true(1000 * in_ring > 994 * covered);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_finds_a_cycle_where_trying_every_path_does),
        cmocka_unit_test(shaking_gathers_more_of_a_littered_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
