// Whole games, in which every Next mark and sentence is held against what the snake then does.
#include "drawn_levels.h"
#include "engine/picture/stage.h"
#include "snake/rules/tick.h"
#include "snake/view/xray.h"
#include "snake_fixture.h"

enum { MOST_MOVES = 1500, MOVES_A_SCREEN = 23 };

// The steps from the head to the food, round the body as it lies but for a tail that is leaving.
static int open_way_to_food(const Snake *snake) {
    Arena arena = {0};
    int *steps = ARENA_ARRAY(&arena, int, size_area(snake->grid.size)), count = 0;
    Tile *queue = ARENA_ARRAY(&arena, Tile, size_area(snake->grid.size));
    queue[count++] = snake_head(snake);
    for (int front = 0; front < count; front++) {
        for (Direction way = NORTH; way <= WEST; way++) {
            Tile from = queue[front], to = from + snake->grid.offset[way];
            if (!grid_can_step(&snake->grid, from, way) || steps[to] ||
                (front == 0 && snake_is_reversal(snake->state, way)))
                continue;
            if (snake_index_of(snake, to) < (snake->state->covered == snake->state->length) &&
                to != queue[0]) {
                steps[to] = steps[from] + 1;
                queue[count++] = to;
            }
        }
    }
    int found = steps[snake->state->food];
    arena_free(&arena);
    return found;
}

static void check_detour(const SnakePlanner *planner, const SnakeDecision *decision, Tile food) {
    assert_true(decision->amount > 0);
    assert_int_equal(decision->shorter.moves + decision->amount, planner->best.moves);
    assert_int_equal(decision->shorter.tiles[decision->shorter.moves], food);
    // What the sentence names must repay at least half of the detour, and no less than the other
    // part.
    SnakeCost sooner = planner->shortest.next_meal - planner->best.next_meal;
    SnakeCost tighter = planner->shortest.sprawl - planner->best.sprawl;
    SnakeCost named = decision->reason == SNAKE_REASON_SNUG ? tighter : sooner;
    if (decision->reason != SNAKE_REASON_TAIL) {
        assert_true(2 * named >= (SnakeCost)decision->amount * SNAKE_MOVE_COST);
        assert_true(2 * named >= sooner + tighter);
    }
}

// The way is shorter, never meets the body, and breaks the rule where the mark says.
static void check_barred_way(const Fixture *fixture, const SnakeDecision *decision) {
    const Snake *snake = snake_of(fixture);
    SnakeRoute way = decision->barred;
    assert_true(way.moves < decision->route.moves);
    assert_int_equal(way.tiles[0], snake_head(snake));
    assert_int_equal(way.tiles[way.moves], snake->state->food);
    for (int move = 0; move < way.moves; move++) {
        assert_true(snake_index_of(snake, way.tiles[move + 1]) <= move);
        if (move <= decision->barred_move)
            assert_int_equal(snake_roads_allow(&mind_of(fixture)->lanes.roads, way.tiles[move],
                                               way.tiles[move + 1]),
                             move < decision->barred_move);
    }
}

static void check_reason(const Fixture *fixture, const SnakeDecision *decision) {
    const Snake *snake = snake_of(fixture);
    int open_way = open_way_to_food(snake);
    switch (decision->reason) {
    case SNAKE_REASON_ROUND_BODY:
    case SNAKE_REASON_ROUND_WALL:
    case SNAKE_REASON_STRAIGHT: assert_true(!open_way || decision->amount <= open_way); break;
    case SNAKE_REASON_LANES: check_barred_way(fixture, decision); break;
    case SNAKE_REASON_GREED:
    case SNAKE_REASON_STARVING:
    case SNAKE_REASON_LAST_MEAL:
    case SNAKE_REASON_DOOR_PATH:
    case SNAKE_REASON_SAFE_PATH: assert_int_equal(decision->route.moves, open_way); break;
    case SNAKE_REASON_UNSAFE_MEAL: assert_true(open_way > 0); break;
    case SNAKE_REASON_NO_PATH:
    case SNAKE_REASON_ANY_TILE: assert_int_equal(open_way, 0); break;
    case SNAKE_REASON_TRAPPED:
        for (Direction way = NORTH; way <= WEST; way++)
            assert_true(snake_would_crash(snake, way));
        break;
    case SNAKE_REASON_NEXT_MEAL:
    case SNAKE_REASON_SNUG:
    case SNAKE_REASON_TAIL:
        check_detour(&mind_of(fixture)->planner, decision, snake->state->food);
        break;
    default: break;
    }
}

// Draws with the Next line as small as it ever is, in a race, and returns the mark.
static NextMark check_sentence(Fixture *fixture, Direction way) {
    static const char *const ways[] = {" up ", " right ", " down ", " left "};
    enum { WIDTH = 37, ROWS = 3 };
    Canvas canvas = {MEDIUM_ASCII};
    canvas_reset(&canvas, (Size){WIDTH, 2 * ROWS});
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    scene.why = pen_in(&canvas, (Rect){0, 0, WIDTH, ROWS});
    stage_draw(&scene, &canvas, (Rect){0, ROWS, WIDTH, ROWS});
    char text[WIDTH * ROWS + 1] = "";
    for (Tile cell = 0; cell < WIDTH * ROWS; cell++)
        text[cell] = (char)canvas_cell(&canvas, point_of(canvas.size, cell))->character;
    canvas_free(&canvas);
    assert_contains(text, ways[way]);
    assert_contains(text, "because");
    assert_contains(text, ".");
    return scene.next;
}

static void check_screen(Fixture *fixture) {
    const char *screen = fixture_screen(fixture, false);
    assert_null(strstr(screen, "…"));
    const Legend *legend = &fixture->view.kept->legend;
    for (int index = 0; index < legend->count; index++)
        assert_contains(screen, legend->entries[index]->meaning);
}

static void check_xray(Fixture *fixture) {
    enum { MOST_STEPS_SEEN = 12 };
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    if (!snake_xray(&scene, &xray)) {
        fixture->xray = &xray;
        for (int seen = 0; seen <= MOST_STEPS_SEEN; seen++) {
            xray.shown = (xray.count - 1) * seen / MOST_STEPS_SEEN;
            check_screen(fixture);
        }
        fixture->xray = NULL;
    } else {
        assert_int_equal(decision_of(fixture).reason, SNAKE_REASON_TRAPPED);
    }
    xray_free(&xray);
}

// The brain takes over a snake of this length from `safe`. Returns the set of reasons it gave.
static unsigned watch_game(const char *level, int brain, int length) {
    Fixture *fixture = fixture_open("snake", level, "safe", 3);
    grow_to(fixture, length);
    hand_to(fixture, brain);
    Match *match = &fixture->match;
    const Snake *snake = snake_of(fixture);
    fixture->autopilot = true;
    fixture->view.layers = ALL_LAYERS;
    unsigned reasons = 0;
    int meal_due = -1;
    for (int move = 0; move < MOST_MOVES && !match_is_finished(match); move++) {
        match_think(match);
        SnakeDecision decision = decision_of(fixture);
        if (!(reasons >> decision.reason & 1))
            check_xray(fixture);
        reasons |= 1U << decision.reason;
        check_reason(fixture, &decision);
        NextMark mark = check_sentence(fixture, decision.way);
        if (move % MOVES_A_SCREEN == 0)
            check_screen(fixture);
        if (decision.reason == SNAKE_REASON_STRAIGHT || decision.reason == SNAKE_REASON_CYCLE ||
            decision.reason == SNAKE_REASON_PART_CYCLE ||
            decision.reason == SNAKE_REASON_ROUND_BODY ||
            decision.reason == SNAKE_REASON_ROUND_WALL)
            meal_due = move + decision.amount - 1;

        match_tick(match, true);
        assert_int_equal(outcome_of(fixture) == OUTCOME_LOST,
                         decision.reason == SNAKE_REASON_TRAPPED);
        assert_int_equal(snake->state->heading, decision.way);
        if (outcome_of(fixture) != OUTCOME_LOST)
            assert_int_equal(tile_of(fixture->level.size, mark.at), snake_head(snake));
        if (move <= meal_due)
            assert_int_equal(snake->state->hunger == 0, move == meal_due);
    }
    fixture_close(fixture);
    return reasons;
}

TEST(every_next_line_is_whole_and_comes_true) {
    static const char *const levels[] = {"small", "odd",         "open",    "rooms",
                                         "maze",  CENTRE_PILLAR, TWO_ROOMS, UNEVEN};
    static const SnakeReason usual[] = {
        SNAKE_REASON_STRAIGHT,    SNAKE_REASON_LANES,       SNAKE_REASON_NEXT_MEAL,
        SNAKE_REASON_SNUG,        SNAKE_REASON_GREED,       SNAKE_REASON_SAFE_PATH,
        SNAKE_REASON_UNSAFE_MEAL, SNAKE_REASON_TRAPPED,     SNAKE_REASON_CYCLE,
        SNAKE_REASON_SHORTCUT,    SNAKE_REASON_NO_SHORTCUT, SNAKE_REASON_NO_PATH,
        SNAKE_REASON_REJOIN,      SNAKE_REASON_DOOR_PATH,   SNAKE_REASON_PART_CYCLE,
        SNAKE_REASON_WAIT,        SNAKE_REASON_ROUND_BODY,  SNAKE_REASON_ROUND_WALL};
    unsigned reasons = 0;
    for (int level = 0; level < COUNT_OF(levels); level++)
        for (int brain = 0; brain < SNAKE_BRAIN_COUNT; brain++)
            reasons |= watch_game(levels[level], brain, 0) | watch_game(levels[level], brain, 30);
    for (int index = 0; index < COUNT_OF(usual); index++)
        assert_true(reasons >> usual[index] & 1);
}

TEST(a_barred_move_is_marked_and_the_price_adds_up) {
    Fixture *fixture = fixture_open("snake", "small", "planner", 9928);
    match_run(&fixture->match, 181);
    match_think(&fixture->match);
    fixture->autopilot = true;
    fixture->view.layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    const char *screen = fixture_screen(fixture, true);
    assert_contains(screen, "the food * goes down at x");
    assert_contains(screen, "x   |");
    double sum = 0;
    static const char *const rows[] = {"this meal", "next meal", "gaps left"};
    for (int row = 0; row < COUNT_OF(rows); row++)
        sum += strtod(strstr(screen, rows[row]) + strlen(rows[row]), NULL);
    assert_float_equal(sum, strtod(strstr(screen, "total") + strlen("total"), NULL), 0.01);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_next_line_is_whole_and_comes_true),
        cmocka_unit_test(a_barred_move_is_marked_and_the_price_adds_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
