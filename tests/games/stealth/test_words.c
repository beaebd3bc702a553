// Every Next line and x-ray, against what the agent then does, over whole games.
#include "engine/picture/stage.h"
#include "games/stealth/heist.h"
#include "stealth/agents/perception.h"
#include "stealth/rules/tick.h"
#include "stealth/view/guard_words.h"
#include "stealth/view/plan_words.h"
#include "stealth/view/view.h"

static const char *const levels[] = {"cloakroom", "decoy",    "blackjack", "battlements", "kennels",
                                     "cellar",    "barracks", "garrison",  "maze"};
static const char *const brains[] = {"rush", "daredevil", "ghost"};

static Scene scene_of(Fixture *fixture) {
    return stage_scene(&fixture->match, &fixture->view, true);
}

static const StealthMind *scheme_of(const Fixture *fixture) {
    return fixture->match.minds[0].memory;
}

// `check` is given each decision, and plays it.
static void watch_game(const char *level, const char *brain, uint64_t seed,
                       void (*check)(Fixture *)) {
    Fixture *fixture = fixture_open("stealth", level, brain, seed);
    fixture->autopilot = true;
    fixture->view.layers = ALL_LAYERS;
    while (!match_is_finished(&fixture->match) && match_think(&fixture->match))
        check(fixture);
    fixture_close(fixture);
}

static void watch_games(void (*check)(Fixture *)) {
    for (int level = 0; level < COUNT_OF(levels); level++)
        for (int brain = 0; brain < COUNT_OF(brains); brain++)
            watch_game(levels[level], brains[brain], 1, check);
}

static bool says(const Telling *telling, const char *words) {
    return strstr(telling->text, words) != NULL;
}

static int hazards_met, leads_taken;

// With the thief out of the way, the guard who is named must be watching that tile by then.
static void expect_hazard(const StealthState *game, Hazard hazard) {
    Arena arena = {0};
    Size size = game->house.size;
    StealthState *future = stealth_new_copy(game->house.level, &arena);
    stealth_imagine(future, game, (Rect){0, 0, size.width, size.height}, (Random){0});
    future->heist->thief.offstage = true;
    bool watched = false;
    for (int turn = 0; turn <= hazard.turns; turn++, stealth_play(future, command_wait(1)))
        watched |=
            turn >= hazard.turns - 1 &&
            stealth_would_sense(future, &future->guards[hazard.guard], point_of(size, hazard.tile));
    assert_true(watched);
    hazards_met++;
    arena_free(&arena);
}

static void check_thief(Fixture *fixture) {
    const StealthState *game = game_of(fixture);
    const Mind *mind = &fixture->match.minds[0];
    const Plan *plan = &scheme_of(fixture)->plan;
    Telling telling = stealth_tell_plan(mind, game);
    Heist before = *game->heist;
    if (says(&telling, "would spot it") &&
        fixture->match.autopilot == &fixture->level.game->brains[2])
        expect_hazard(game, plan->steps[stealth_step_in_hand(plan, mind->intent)].hazard);
    match_tick(&fixture->match, true);
    const Thief *thief = &game->heist->thief;
    bool moved = !point_equal(before.thief.at, thief->at);
    assert_int_equal(says(&telling, "{1} sneaks"), moved && !thief->running);
    assert_int_equal(says(&telling, "{1} runs"), moved && thief->running);
    assert_int_equal(says(&telling, "{1} throws"), thief->stones < before.thief.stones);
    assert_true(!(moved || says(&telling, "{1} waits")) || point_equal(telling.at, thief->at));
    assert_true(!says(&telling, "{1} knocks") || game->heist->knockouts > before.knockouts);
    assert_true(says(&telling, "because"));
}

TEST(the_thief_does_as_its_line_says_and_for_that_reason) {
    watch_games(check_thief);
    assert_true(hazards_met > 50);
}

static void expect_deed(const StealthState *game, const Telling *telling, const Guard *before,
                        const Guard *guard) {
    bool walked = guard->legs.walked_turn == game->heist->turn;
    bool struck = guard->arms.struck_turn == game->heist->turn;
    assert_int_equal(
        says(telling, "strikes") || says(telling, "shoots") || says(telling, "bites {"), struck);
    if (says(telling, "goes to") || says(telling, "searches") || says(telling, "heads ") ||
        says(telling, "runs for"))
        assert_true(walked && guard->legs.follower.goal == tile_of(game->house.size, telling->at));
    if (says(telling, "on the spot") || says(telling, "stands at") || says(telling, "reloads"))
        assert_true(!walked && point_equal(telling->at, before->at));
    assert_true(!says(telling, "searches") || guard->doing == DOING_SEARCH);
    assert_true(!says(telling, "straight for") || point_equal(telling->at, game->heist->thief.at));
    if (says(telling, "aims ahead") || says(telling, "aims beside")) {
        assert_false(point_equal(telling->at, game->heist->thief.at));
        leads_taken++;
    }
}

// A running thief may think again between his two steps, so his second is the one to check.
static void check_guards(Fixture *fixture) {
    enum { MOST_CHECKED = 12 };
    static Guard before[MOST_CHECKED];
    const StealthState *game = game_of(fixture);
    Scene scene = scene_of(fixture);
    Telling tellings[MOST_CHECKED];
    int count = min_int(game->guard_count, MOST_CHECKED), turn = game->heist->turn;
    for (int index = 0; index < count; index++) {
        tellings[index] = stealth_tell_guard(stealth_foretell(&scene, index));
        before[index] = game->guards[index];
    }
    const StealthState *foretold = stealth_foretell(&scene, 0)->game;
    match_tick(&fixture->match, true);
    for (int index = 0; index < count && game->heist->turn > turn; index++) {
        assert_memory_equal(&foretold->guards[index], &game->guards[index], sizeof(Guard));
        expect_deed(game, &tellings[index], &before[index], &game->guards[index]);
    }
}

TEST(guards_do_as_their_lines_say) {
    watch_games(check_guards);
    for (uint64_t seed = 2; seed <= 6; seed++)
        watch_game("kennels", "rush", seed, check_guards);
    assert_true(leads_taken > 0);
}

// Whether a line or a word of the panel was cut short.
static void expect_whole(Fixture *fixture) {
    const char *screen = fixture_screen(fixture, false);
    if (strstr(screen, "…"))
        fail_msg("cut short: %.400s", strstr(screen, "…") - 200);
}

// A taller board takes one of the legend's two rows.
static void expect_whole_legend(Fixture *fixture) {
    enum { TALLEST_BOARD = 18 };
    Canvas canvas = {MEDIUM_ASCII};
    canvas_reset(&canvas, (Size){80, 24});
    fixture_draw(fixture, &canvas);
    const char *legend = strstr(fixture_screen(fixture, true), "Next ");
    Size level = fixture->level.size;
    for (Tile tile = 0; tile < 80 * level.height && level.height <= TALLEST_BOARD; tile++) {
        const Glyph *glyph = canvas.cells[80 + tile].glyph;
        if (glyph && !glyph->obvious && tile % 80 < 2 * level.width)
            assert_contains(legend, glyph->meaning);
    }
    canvas_free(&canvas);
}

static void check_screen(Fixture *fixture) {
    int agents = game_of(fixture)->guard_count;
    fixture->view.agent = AGENT_AUTOPILOT;
    expect_whole(fixture);
    fixture->view.agent = (int)(fixture->match.world.now->tick % agents);
    expect_whole(fixture);
    expect_whole_legend(fixture);
    match_tick(&fixture->match, true);
}

TEST(nothing_is_cut_short_at_80x24) {
    watch_games(check_screen);
}

static void look_through_xray(Fixture *fixture, int agent, Xray *xray) {
    fixture->view.agent = agent;
    Scene scene = scene_of(fixture);
    assert_null(fixture->level.game->xray(&scene, xray));
    fixture->xray = xray;
    for (xray->shown = xray->count - 1; xray->shown >= 0; xray->shown -= 1 + xray->count / 8)
        expect_whole(fixture);
    xray->shown = 0;
}

static void close_xray(Fixture *fixture, Xray *xray) {
    fixture->xray = NULL;
    xray_free(xray);
}

// The search that is shown must be the one that made the plan.
static void check_xrays(Fixture *fixture) {
    const StealthMind *scheme = scheme_of(fixture);
    const Plan *plan = &scheme->plan;
    const SpaceTimeSearch *search = &scheme->foresight->search;
    int tick = (int)fixture->match.world.now->tick;
    for (int index = 0;
         plan->purpose != PURPOSE_RAID && index < plan->count && plan->steps[index].expected;
         index++)
        assert_int_equal(
            bfs_steps(
                &search->flood,
                space_time_node(search, index ? plan->steps[index - 1].at : plan->start, index)),
            index);
    if (plan->purpose == PURPOSE_ESCAPE)
        for (int index = 0; index < scheme->trials->flight_count; index++)
            assert_true(scheme->trials->flights[index].worth <=
                        scheme->trials->flights[scheme->trials->best].worth);
    for (int pass = 0; pass < 2 && tick % 7 == 0; pass++) {
        Xray xray = {0};
        look_through_xray(fixture,
                          pass ? tick / 7 % game_of(fixture)->guard_count : AGENT_AUTOPILOT, &xray);
        close_xray(fixture, &xray);
    }
    match_tick(&fixture->match, true);
}

TEST(every_agent_has_an_xray_of_its_real_decision) {
    watch_games(check_xrays);
}

// Returns how many there were.
static int check_archers_products(uint64_t seed) {
    Fixture *fixture = fixture_open("stealth", "battlements", "rush", seed);
    fixture->autopilot = true;
    fixture->view.layers = ALL_LAYERS;
    int products = 0;
    for (; !match_is_finished(&fixture->match) && match_think(&fixture->match);
         match_tick(&fixture->match, true)) {
        const char *row = strstr(fixture_screen(fixture, true), " starts");
        if (!row)
            continue;
        long score = strtol(row + strlen(" starts"), NULL, 10);
        char *rest = NULL;
        for (const char *end = strchr(row, '\n');
             (row = strstr(end, " x")) && row < strchr(end + 1, '\n');
             end = strchr(end + 1, '\n')) {
            if (row[3] != '.')
                break;
            score = score * (long)(strtod(row + 2, &rest) * 1000 + 0.5) / 1000;
            assert_int_equal(strtol(rest, NULL, 10), score);
            products++;
        }
    }
    fixture_close(fixture);
    return products;
}

TEST(the_archers_arithmetic_adds_up_on_the_screen) {
    int products = 0;
    for (uint64_t seed = 1; seed <= 5; seed++)
        products += check_archers_products(seed);
    assert_true(products > 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_thief_does_as_its_line_says_and_for_that_reason),
        cmocka_unit_test(guards_do_as_their_lines_say),
        cmocka_unit_test(nothing_is_cut_short_at_80x24),
        cmocka_unit_test(every_agent_has_an_xray_of_its_real_decision),
        cmocka_unit_test(the_archers_arithmetic_adds_up_on_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
