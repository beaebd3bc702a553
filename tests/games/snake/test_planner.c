// The planner's parts, against slow and obvious versions.
#include <math.h>

#include "snake_fixture.h"

enum { MOST_TILES = 100 };

// The lanes' promise: whatever exits a snake picks, it always has one.
TEST(a_snake_that_wanders_the_lanes_cannot_die) {
    Random random = random_seeded(7, 0);
    for (int game = 0; game < 64; game++) {
        Size size = {4 + game % 4, 4 + game / 4 % 4};
        Fixture *fixture = open_board(size, 1 + game % 3, NULL, game);
        SnakeMind *mind = mind_of(fixture);
        World *world = &fixture->match.world;
        while (!world_is_over(world)) {
            snake_sketch_load(&mind->sketch, world->self);
            Tile head = mind->sketch.route[0];
            int way = random_below(&random, 2);
            const Tile *exits = mind->lanes.roads.exits[head];
            if (!snake_sketch_can_enter(&mind->sketch, exits[way]) ||
                snake_sketch_is_trap(&mind->sketch, &mind->lanes, exits[way]))
                way = !way;
            assert_true(snake_sketch_can_enter(&mind->sketch, exits[way]));
            Direction direction = direction_between_tiles(head, exits[way]);
            assert_null(world_apply(world, (Command){SNAKE_STEER, .value = direction}));
            world_step(world);
        }
        expect_win(fixture);
    }
}

// On a board of side 8, a move's worth fades from 1 to 0.6 by a 32nd of what is left.
static double journey_cost(int moves) {
    return 0.6 * moves + 0.4 * 32 * (1 - pow(31.0 / 32, moves));
}

// Relaxes every road until nothing changes.
static SnakeCost slow_next_meal(const Snake *snake, const SnakeRoads *roads) {
    int arrival[MOST_TILES + 1], head = snake_head(snake);
    double total = 0;
    for (Tile tile = 0; tile <= roads->nowhere; tile++)
        arrival[tile] = tile == head ? 0 : 4 * MOST_TILES;
    for (int round = 0; round < roads->nowhere; round++)
        for (Tile tile = 0; tile < roads->nowhere; tile++)
            for (int way = 0; way < roads->ways; way++) {
                int soonest =
                    max_int(arrival[roads->entries[tile][way]], snake_index_of(snake, tile));
                arrival[tile] = min_int(arrival[tile], soonest + 1);
            }
    for (Tile tile = 0; tile < roads->nowhere; tile++)
        total += snake_index_of(snake, tile) == SNAKE_NOT_ON_BODY ? journey_cost(arrival[tile]) : 0;
    return (SnakeCost)(total * SNAKE_MOVE_COST / (snake->room - snake->state->covered));
}

// The worth of the touch between a segment and a tile beside it, if that is a wall or is newer.
static int touch_worth(const Snake *snake, int index, Point offset) {
    Point at = point_add(point_of(snake->grid.size, snake_segment(snake, index)), offset);
    int steps = abs(offset.x) + abs(offset.y);
    if (!grid_is_open(&snake->grid, at))
        return steps == 1 ? SNAKE_TOUCH_WALL_SIDE : SNAKE_TOUCH_WALL_CORNER;
    if (snake_index_of(snake, tile_of(snake->grid.size, at)) <= index + steps)
        return 0;
    return steps == 1 ? SNAKE_TOUCH_SIDE : SNAKE_TOUCH_CORNER;
}

// Of the body's newest `length` tiles.
static int64_t slow_contact(const Snake *snake, int length) {
    int64_t touch = 0;
    int first = snake->state->covered - length;
    for (int index = first; index < snake->state->covered; index++)
        for (int y = -1; y <= 1; y++)
            for (int x = -1; x <= 1; x++)
                touch += (int64_t)touch_worth(snake, index, (Point){x, y}) * (index - first + 1);
    return touch;
}

TEST(what_is_foreseen_of_a_route_is_true_once_it_is_driven) {
    for (int side = 7; side <= 8; side++) {
        Fixture *fixture = open_board((Size){side, 8}, 3, NULL, 2);
        const Snake *snake = snake_of(fixture);
        SnakeMind *mind = mind_of(fixture);
        for (int length = 5; length < snake->room - 1; length++) {
            grow_to(fixture, length);
            match_think(&fixture->match);
            const SnakeRoads *roads = length % 2 ? &mind->streets : &mind->lanes.roads;
            SnakeCost next_meal =
                snake_travel_time_to_next_meal(&mind->planner.travel, &mind->sketch, roads,
                                               INT32_MAX, &fixture->match.minds[0].budget);
            int64_t touch = slow_contact(snake, length) +
                            snake_contact_gain(&mind->planner.contact, &mind->sketch);
            grow_to(fixture, length + 1);
            SnakeCost expected = slow_next_meal(snake, roads);
            assert_in_range(next_meal, expected - 2, expected + 2);
            assert_int_equal(touch, slow_contact(snake, length));
        }
        expect_win(fixture);
    }
}

TEST(annealing_betters_the_first_route) {
    Fixture *fixture = open_board((Size){12, 12}, 3, NULL, 3);
    const SnakePlanner *planner = &mind_of(fixture)->planner;
    int bettered = 0;
    for (int length = 50; length < 100; length++) {
        grow_to(fixture, length);
        match_think(&fixture->match);
        const SnakeCost *first = planner->history;
        while (*first == ANNEALING_NO_PRICE)
            first++;
        assert_true(planner->best.total <= *first);
        assert_int_equal(planner->best.moves, mind_of(fixture)->sketch.moves);
        bettered += planner->best.total < *first;
    }
    assert_true(bettered >= 15);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_snake_that_wanders_the_lanes_cannot_die),
        cmocka_unit_test(what_is_foreseen_of_a_route_is_true_once_it_is_driven),
        cmocka_unit_test(annealing_betters_the_first_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
