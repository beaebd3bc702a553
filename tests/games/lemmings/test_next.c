// The Next line, against what then happens over whole games.
#include <string.h>

#include "engine/catalog.h"
#include "engine/picture/stage.h"
#include "lemmings/brains/mind.h"
#include "lemmings/view/words.h"
#include "scenes.h"

enum { MOST_CLAIMS = 2000, LINE = 400 };

// What a frame said would be seen on a tile at a later tick.
typedef struct {
    Point at;
    int tick, skill, fate; // at least one of the last two is NOBODY
    int facing;            // of a worker that only turns; otherwise 0
} Claim;

static Fixture *watch(const char *level, const char *brain, uint64_t seed) {
    Fixture *fixture = fixture_open("lemmings", level, brain, seed);
    fixture->autopilot = true;
    fixture->view.agent = AGENT_AUTOPILOT;
    fixture->view.layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    return fixture;
}

// The sentence is written on one long line.
static NextMark read_next(Fixture *fixture, char sentence[LINE]) {
    Canvas canvas = {.medium = MEDIUM_ASCII};
    canvas_reset(&canvas, (Size){LINE, 19});
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    scene.why = pen_in(&canvas, (Rect){0, 18, LINE, 1});
    stage_draw(&scene, &canvas, (Rect){0, 0, 80, 18});
    for (int x = 0; x < scene.why.at.x; x++)
        sentence[x] = (char)canvas_cell(&canvas, (Point){x, 18})->character;
    sentence[scene.why.at.x] = '\0';
    canvas_free(&canvas);
    return scene.next;
}

static Claim read_claim(const char *sentence, NextMark mark, int tick) {
    Claim claim = {mark.at, NOBODY, NOBODY, NOBODY};
    const char *soon = strstr(sentence, "] in "), *steps = strstr(sentence, "; ");
    for (int skill = 0; skill <= SKILL_GEM; skill++)
        if (strstr(sentence, text_of(" %s at [", words_deeds[skill]).text))
            claim.skill = skill;
    for (int fate = FATE_HOME; fate < FATE_COUNT; fate++)
        if (strstr(sentence, text_of("@ %s at [", words_ends[fate].one).text))
            claim.fate = fate;
    if (strstr(sentence, " only turns "))
        claim.facing = strstr(sentence, " turns left") ? FACING_LEFT : FACING_RIGHT;
    if (soon)
        claim.tick = tick + (int)strtol(soon + strlen("] in "), NULL, 10);
    else if (steps && !strstr(steps, "some way"))
        claim.tick = tick + (int)strtol(steps + strlen("; "), NULL, 10);
    return claim;
}

static bool has_come_true(const LemmingsState *colony, const Lemming *before, Claim claim) {
    for (int id = 0; id < colony->ledger->released; id++) {
        const Lemming *lemming = &colony->lemmings[id];
        if (claim.fate != NOBODY) {
            if (lemming->fate == claim.fate && lemming->left_at == claim.tick &&
                point_equal(colony_last_tile(colony, lemming), claim.at))
                return true;
            continue;
        }
        if (claim.facing) {
            if (point_equal(lemming->hire.site, claim.at) && lemming->body.facing == claim.facing &&
                lemming->role == ROLE_FREE)
                return true;
            continue;
        }
        int learnt = lemming->body.talents & ~before[id].body.talents;
        bool was_at_it = before[id].role == ROLE_WORKING &&
                         point_equal(before[id].hire.site, claim.at) &&
                         before[id].hire.skill == claim.skill;
        bool works =
            lemming->role == ROLE_WORKING && !was_at_it && lemming->hire.skill == claim.skill;
        // One that is taught on the spot may be hired for another job within the tick.
        bool was_there = point_equal(body_point(before[id].body), claim.at);
        if ((point_equal(lemming->hire.site, claim.at) || (learnt && was_there)) &&
            (works || learnt & lemmings_skills[claim.skill].talent))
            return true;
    }
    return false;
}

// Every word of it is on the real screen, down to the last, and so is each entry of the legend.
static void check_screen(Fixture *fixture, const char *sentence) {
    const char *screen = fixture_screen(fixture, true), *next = strstr(screen, " Next ");
    assert_non_null(next);
    for (const char *letter = sentence; *letter; letter++) {
        next += strspn(next, " \n");
        if (*letter != ' ' && *next++ != *letter)
            fail_msg("cut short: %s\n%s", sentence, screen);
    }
    if (strcmp(fixture->level.tier, "Expeditions") == 0)
        return; // a board that scrolls leaves the legend one line, for as much as fits
    const Legend *legend = &fixture->view.kept->legend;
    for (int index = 0; index < legend->count; index++)
        assert_contains(next, legend->entries[index]->meaning);
}

// Returns how many claims were checked.
static int check_game(Fixture *fixture) {
    static Claim claims[MOST_CLAIMS];
    static Lemming before[MAX_LEMMINGS];
    const LemmingsState *colony = colony_in(fixture);
    int count = 0, checked = 0;
    while (!match_is_finished(&fixture->match) && count < MOST_CLAIMS) {
        char sentence[LINE + 1];
        match_think(&fixture->match);
        NextMark mark = read_next(fixture, sentence);
        if (!mark.is_set || !strstr(sentence, ", because "))
            fail_msg("%s, tick %d: %s", fixture->level.name, colony->ledger->tick, sentence);
        check_screen(fixture, sentence);
        claims[count++] = read_claim(sentence, mark, colony->ledger->tick);
        memcpy(before, colony->lemmings, (size_t)colony->ledger->count * sizeof *before);
        match_tick(&fixture->match, true);
        for (int index = 0; index < count; index++) {
            checked += claims[index].tick == colony->ledger->tick;
            if (claims[index].tick == colony->ledger->tick &&
                !has_come_true(colony, before, claims[index]))
                fail_msg("%s: what was said at tick %d is false", fixture->level.name, index);
        }
    }
    fixture_close(fixture);
    return checked;
}

TEST(what_the_next_line_says_comes_true_on_that_tile_at_that_tick) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("lemmings"));
    for (int index = 0; index < shelf->level_count; index++) {
        assert_true(check_game(watch(shelf->levels[index].name, "solver", 1)) > 20);
        check_game(watch(shelf->levels[index].name, "idle", 1));
    }
    check_game(watch(LEVEL("count 2", "#S.#.#\n#..#E#\n######\n"), "solver", 1)); // it is stumped
    assert_true(check_game(watch(PUZZLE("33-floaters"), "solver", 1)) > 20);
    assert_true(check_game(watch(PUZZLE("stop-by-bomb"), "solver", 1)) > 5);
    assert_true(check_game(watch(PUZZLE("turned-builder"), "solver", 1)) > 5);
    for (uint64_t seed = 1; seed <= 5; seed++)
        assert_true(check_game(watch("random", "solver", seed)) > 20);
}

// Plays the plan as a person would, leaving one step out.
static Fixture *play_without(const char *level, const LemmingsPlan *plan, int left_out) {
    Fixture *fixture = open_idle(level);
    LemmingsState *colony = colony_in(fixture);
    for (int step = 0; step < plan->count || !colony->ledger->settled; colony_step(colony))
        for (; step < plan->count && plan->steps[step].tick == colony->ledger->tick; step++)
            if (step != left_out)
                colony_apply(colony, plan->steps[step].command);
    return fixture;
}

static int count_fate(Fixture *fixture, int fate) {
    int count = 0;
    for (int id = 0; id < ledger_in(fixture)->count; id++)
        count +=
            lemming_in(fixture, id)->fate == fate && !lemming_is_blocker(lemming_in(fixture, id));
    return count;
}

TEST(each_reason_is_what_the_rules_make_of_the_plan_without_that_job) {
    static const char *const levels[] = {"dig",   "build",   "block",  "float",   "bomb",
                                         "scout", "landing", "cellar", "halfway", "jewels"};
    int kinds[LOSS_UNKNOWN + 1] = {0}, chains = 0;
    for (int index = 0; index < COUNT_OF(levels); index++) {
        Fixture *whole = watch(levels[index], "solver", 1);
        match_run(&whole->match, 5000);
        const LemmingsMind *solver = whole->match.minds[0].memory;
        const Errand *errands = solver->briefing.errands;
        for (const Errand *errand = errands; errand < errands + solver->briefing.count; errand++) {
            Fixture *without = play_without(levels[index], &solver->plan, errand->step);
            Loss loss = errand->loss;
            kinds[loss.kind]++;
            chains += loss.unreached > 0;
            assert_int_not_equal(colony_outcome(colony_in(without)), OUTCOME_WON);
            if (loss.kind == LOSS_LIVES)
                assert_int_equal(count_fate(without, loss.end) - count_fate(whole, loss.end),
                                 loss.count);
            for (int id = 0; loss.unreached && id < ledger_in(without)->count; id++)
                assert_false(lemming_in(without, id)->hire.mixes &&
                             point_equal(lemming_in(without, id)->hire.site,
                                         errands[loss.unreached - 1].job.at) &&
                             lemming_in(without, id)->hire.skill ==
                                 errands[loss.unreached - 1].job.skill);
            fixture_close(without);
        }
        fixture_close(whole);
    }
    assert_true(kinds[LOSS_LIVES] > 5 && chains > 2 && kinds[LOSS_UNKNOWN] == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_next_line_says_comes_true_on_that_tile_at_that_tick),
        cmocka_unit_test(each_reason_is_what_the_rules_make_of_the_plan_without_that_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
