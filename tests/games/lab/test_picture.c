// What the lab's screen says, against what its searches and its walker then do.
#include <string.h>

#include "engine/catalog.h"
#include "engine/picture/stage.h"
#include "lab/rules/commands.h"
#include "lab/view/xray.h"
#include "support/harness.h"

static const char *const levels[] = {"trap", "rooms", "maze", "swamp", "pillars", "blank"};

static const LabMind *think(Fixture *fixture) {
    assert_true(match_think(&fixture->match));
    return fixture->match.minds[0].memory;
}

static void send(Fixture *fixture, int action, int value) {
    assert_null(match_command(&fixture->match, (Command){action, .value = value}));
}

// The screen at 80x24 with each run of white space as one space, so that wrapping does not matter.
static const char *words_on(Fixture *fixture) {
    static char words[4000];
    char *to = words;
    for (const char *from = fixture_screen(fixture, true); *from; from++)
        if (!strchr(" \n", *from) || (to > words && to[-1] != ' '))
            *to++ = (char)(*from == '\n' ? ' ' : *from);
    *to = '\0';
    return words;
}

static Tile marked_tile(Fixture *fixture) {
    Canvas canvas = {.medium = MEDIUM_ASCII};
    canvas_reset(&canvas, (Size){80, 18});
    Scene scene = stage_scene(&fixture->match, &fixture->view, fixture->autopilot);
    scene.xray = fixture->xray;
    stage_draw(&scene, &canvas, (Rect){0, 0, 80, 18});
    canvas_free(&canvas);
    return scene.next.is_set ? tile_of(fixture->level.size, scene.next.at) : NO_TILE;
}

static void check_legend(Fixture *fixture, const char *words) {
    const Legend *legend = &fixture->view.kept->legend;
    assert_true(legend->count > 0);
    for (int index = 0; index < legend->count; index++) {
        const Glyph *glyph = legend->entries[index];
        char sample[3] = "", entry[60] = "";
        text_append(sample, sizeof sample, "%s", glyph->ascii);
        text_append(entry, sizeof entry, "%s %s", text_trim(sample), glyph->meaning);
        assert_contains(words, entry);
    }
}

static void check_expansion(Fixture *fixture, const Xray *whole, const char *words) {
    const Pathfinder *finder = &think(fixture)->finder;
    Tile next = whole->steps[pathfinder_expanded_count(finder)].tile;
    assert_int_equal(marked_tile(fixture), next);
    Cost least = pathfinder_inspect(finder, next).f;
    int open = 0, joint = 0;
    for (Tile tile = 0; tile < size_area(fixture->level.size); tile++) {
        Inspection finding = pathfinder_inspect(finder, tile);
        if (finding.kind != INSPECTED_OPEN)
            continue;
        assert_true(finding.f >= least);
        open++;
        joint += finding.f == least;
    }
    char claim[100] = "";
    if (open == 1)
        text_append(claim, sizeof claim, "no other tile is waiting.");
    else if (finder->method == LAB_BFS)
        text_append(claim, sizeof claim, "is the oldest of the %d o tiles waiting.", open);
    else
        text_append(claim, sizeof claim, "%.1f, is the %sleast of the %d o tiles waiting.",
                    cost_in_steps(least), joint > 1 ? "joint " : "", open);
    assert_contains(words, claim);
}

static void check_step(Fixture *fixture, const char *words) {
    const LabMind *mind = think(fixture);
    Command intent = fixture->match.minds[0].intent;
    assert_int_equal(intent.action, LAB_WALK);
    assert_int_equal(marked_tile(fixture), tile_of(fixture->level.size, intent.at));
    bool is_shortest = mind->trials[mind->used].cost == mind->trials[LAB_DIJKSTRA].cost;
    assert_contains(words, is_shortest ? "follows the shortest route" : "follows the route");
    assert_contains(words, is_shortest ? " to go." : "longer than the shortest *");
}

static void check_run(Fixture *fixture) {
    const LabState *state = ((const Lab *)fixture->match.world.self)->state;
    Xray whole = {0};
    fixture->autopilot = true;
    think(fixture);
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    assert_null(lab_xray(&scene, &whole));
    for (int64_t tick = 0; !world_is_over(&fixture->match.world);
         match_run(&fixture->match, ++tick)) {
        const LabMind *mind = think(fixture);
        const char *words = words_on(fixture);
        check_legend(fixture, words);
        if (state->run.ticks == 0)
            assert_int_equal(marked_tile(fixture), whole.steps[0].tile);
        else if (mind->finder.result == SEARCH_STOPPED)
            check_expansion(fixture, &whole, words);
        else
            check_step(fixture, words);
    }
    xray_free(&whole);
    fixture_close(fixture);
}

TEST(every_next_mark_and_reason_comes_true) {
    for (int level = 0; level < COUNT_OF(levels); level++) {
        for (const Brain *brain = catalog_find_game("lab")->brains; brain->name; brain++)
            check_run(fixture_open("lab", levels[level], brain->name, 1));
        Fixture *fixture = fixture_open("lab", levels[level], "astar", 1);
        send(fixture, LAB_SET_HEURISTIC, level % LAB_HEURISTIC_COUNT);
        send(fixture, LAB_SET_WEIGHT, 5 * DECIMAL_ONE / 2);
        check_run(fixture);
    }
}

TEST(the_xray_marks_its_next_step_unless_the_panel_is_off) {
    for (const Brain *brain = catalog_find_game("lab")->brains; brain->name; brain++) {
        Fixture *fixture = fixture_open("lab", "rooms", brain->name, 1);
        Xray xray = {0};
        think(fixture);
        Scene scene = stage_scene(&fixture->match, &fixture->view, true);
        assert_null(lab_xray(&scene, &xray));
        fixture->xray = &xray;
        for (; xray.shown + 1 < xray.count; xray.shown++) {
            assert_int_equal(marked_tile(fixture), xray.steps[xray.shown + 1].tile);
            const char *words = words_on(fixture);
            assert_true(strstr(words, " waiting tiles.") ||
                        strstr(words, "no other tile is waiting."));
            check_legend(fixture, words);
        }
        xray.shown = 1;
        fixture->view.layers &= ~LAYER_BIT(LAYER_THOUGHTS);
        assert_int_equal(marked_tile(fixture), NO_TILE);
        xray_free(&xray);
        fixture_close(fixture);
    }
}

TEST(the_legend_is_whole_beside_the_tools) {
    for (int level = 0; level < COUNT_OF(levels); level++) {
        for (int weight = 1; weight <= 5; weight++) {
            Fixture *fixture = fixture_open("lab", levels[level], "astar", 1);
            send(fixture, LAB_SET_WEIGHT, weight * DECIMAL_ONE);
            think(fixture);
            check_legend(fixture, words_on(fixture));
            fixture_close(fixture);
        }
    }
}

TEST(a_weight_that_adds_work_is_said_to) {
    Fixture *fixture = fixture_open("lab", "maze", "astar", 1);
    int plain = think(fixture)->trials[LAB_ASTAR].expanded;
    send(fixture, LAB_SET_WEIGHT, 5 * DECIMAL_ONE);
    int weighted = think(fixture)->trials[LAB_ASTAR].expanded;
    char claim[100] = "";
    text_append(claim, sizeof claim, "%d tiles: %d more than plain A*.", weighted,
                weighted - plain);
    assert_contains(words_on(fixture), claim);
    fixture_close(fixture);
}

static OversightKind check_oversight(const LabMind *mind) {
    const Oversight *oversight = &mind->oversight;
    const Pathfinder *finder = &mind->finder;
    Cost best = mind->trials[LAB_DIJKSTRA].cost;
    assert_int_equal(oversight->kind == OVERSIGHT_NONE, mind->trials[LAB_ASTAR].cost == best);
    if (oversight->kind == OVERSIGHT_NONE)
        return OVERSIGHT_NONE;
    assert_int_equal(cost_of_route(finder->grid, oversight->shortest, oversight->shortest_count),
                     best);
    int place = 0;
    while (place < oversight->shortest_count && oversight->shortest[place] != oversight->tile)
        place++;
    assert_in_range(place, 1, oversight->shortest_count - 1);
    Cost before = cost_of_route(finder->grid, oversight->shortest, place + 1);
    Inspection finding = pathfinder_inspect(finder, oversight->tile);
    if (oversight->kind == OVERSIGHT_LEFT_OPEN)
        assert_true(finding.kind == INSPECTED_OPEN && finding.h > best - before);
    else
        assert_true(finding.kind == INSPECTED_CLOSED && finding.g > before);
    return oversight->kind;
}

TEST(the_tile_that_is_blamed_for_a_long_route_is_to_blame) {
    int counts[OVERSIGHT_BLIND + 1] = {0};
    for (int seed = 0; seed < 200; seed++) {
        Fixture *fixture = fixture_open("lab", "random", "astar", (uint64_t)seed);
        send(fixture, LAB_SET_HEURISTIC, seed % LAB_HEURISTIC_COUNT);
        send(fixture, LAB_SET_WEIGHT, DECIMAL_ONE + seed % 23 * DECIMAL_ONE / 10);
        OversightKind kind = check_oversight(think(fixture));
        if (kind != OVERSIGHT_NONE)
            assert_contains(words_on(fixture),
                            kind == OVERSIGHT_LEFT_OPEN ? "The truth is" : "a tile twice.");
        counts[kind]++;
        fixture_close(fixture);
    }
    assert_true(counts[OVERSIGHT_NONE] && counts[OVERSIGHT_LEFT_OPEN] &&
                counts[OVERSIGHT_CLOSED_EARLY]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_next_mark_and_reason_comes_true),
        cmocka_unit_test(the_xray_marks_its_next_step_unless_the_panel_is_off),
        cmocka_unit_test(the_legend_is_whole_beside_the_tools),
        cmocka_unit_test(a_weight_that_adds_work_is_said_to),
        cmocka_unit_test(the_tile_that_is_blamed_for_a_long_route_is_to_blame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
