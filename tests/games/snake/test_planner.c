// The planner's parts, against slow and obvious versions.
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
                snake_lanes_trap(&mind->lanes, &mind->sketch, exits[way]))
                way = !way;
            assert_true(snake_sketch_can_enter(&mind->sketch, exits[way]));
            Direction direction =
                direction_between(point_of(size, head), point_of(size, exits[way]));
            assert_null(world_apply(
                world, (Command){SNAKE_STEER, .value = direction, .option = SNAKE_TURN_AT_ONCE}));
            world_step(world);
        }
        expect_win(fixture);
    }
}

// Relaxes every lane until nothing changes.
static SnakeCost slow_next_meal(const Snake *snake, const SnakeRoads *lanes) {
    int arrival[MOST_TILES + 1], head = snake_head(snake), total = 0;
    for (Tile tile = 0; tile <= lanes->nowhere; tile++)
        arrival[tile] = tile == head ? 0 : 4 * MOST_TILES;
    for (int round = 0; round < lanes->nowhere; round++)
        for (Tile tile = 0; tile < lanes->nowhere; tile++)
            for (int way = 0; way < lanes->ways; way++) {
                int soonest =
                    max_int(arrival[lanes->entries[tile][way]], snake_index_of(snake, tile));
                arrival[tile] = min_int(arrival[tile], soonest + 1);
            }
    for (Tile tile = 0; tile < lanes->nowhere; tile++)
        total += snake_index_of(snake, tile) == SNAKE_NOT_ON_BODY ? arrival[tile] : 0;
    return total * SNAKE_MOVE_COST / (snake->room - snake->state->covered);
}

// Of the body's newest `length` tiles.
static int64_t slow_contact(const Snake *snake, const SnakeRoads *streets, int length) {
    int64_t touch = 0;
    int first = snake->state->covered - length;
    for (int index = first; index < snake->state->covered; index++)
        for (int way = 0; way < FOUR_WAYS; way++) {
            Tile side = streets->exits[snake_segment(snake, index)][way];
            if (side == streets->nowhere || snake_index_of(snake, side) > index + 1)
                touch += index - first + 1;
        }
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
            SnakeCost next_meal = snake_forecast_next_meal(&mind->planner.forecast, &mind->sketch,
                                                           INT32_MAX, &fixture->match.mind.budget);
            int64_t touch = slow_contact(snake, &mind->streets, length) +
                            snake_contact_gain(&mind->planner.contact, &mind->sketch);
            grow_to(fixture, length + 1);
            assert_int_equal(next_meal, slow_next_meal(snake, &mind->lanes.roads));
            assert_int_equal(touch, slow_contact(snake, &mind->streets, length));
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
        assert_true(planner->best.total <= planner->first.total);
        assert_int_equal(planner->best.moves, mind_of(fixture)->sketch.moves);
        bettered += planner->best.total < planner->first.total;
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
