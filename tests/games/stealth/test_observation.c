// What a player can see, and that the ghost goes by nothing else.
#include "core/hash.h"
#include "engine/catalog.h"
#include "games/stealth/heist.h"
#include "stealth/brains/mind.h"
#include "stealth/rules/fog.h"
#include "stealth/rules/tick.h"

enum { SAMPLE_TICKS = 7, LAST_TICK = 64, TURNS_AHEAD = 12, SWEEP_TURNS = 24 };

TEST(commands_are_words_and_the_observation_follows_them) {
    static const char *const commands[] = {"east", "throw 4,0", "run", "south", "knockout 2,1"};
    static Observation seen;
    Fixture *fixture = open_heist("type stealth\nguard watchman 2,1 east\nmap\n@$..*$\n...#.E\n");
    observe(fixture, &seen);
    assert_contains(seen.text, "\"loot\":[[1,0],[5,0]]");
    assert_contains(seen.text, "\"map\":[\".$..*$\",");
    for (int index = 0; index < COUNT_OF(commands); index++) {
        char trouble[200];
        Command command;
        assert_true(command_parse(fixture->level.game->actions, commands[index], &command, trouble,
                                  sizeof trouble));
        assert_null(match_command(&fixture->match, command));
        game_of(fixture)->heist->thief.acted = false; // the guard is given no turn
    }
    observe(fixture, &seen);
    assert_contains(seen.text, "\"thief\":[1,1],\"health\":4,\"stones\":2");
    assert_contains(seen.text, "\"running\":true");
    assert_contains(seen.text, "\"taken\":1,\"loot\":[[5,0]]");
    assert_contains(seen.text, "\"doing\":\"down\"");
    assert_contains(seen.text, "\"map\":[\".....$\",");
    fixture_close(fixture);
}

TEST(a_guards_panel_gives_his_stride_and_his_place_in_the_sweep) {
    Fixture *fixture =
        open_heist("type stealth\nsize 20x12\nguard watchman 9,9 18,9\nguard sentry 18,5\n");
    const Guard *guards = game_of(fixture)->guards;
    fixture->view.layers = LAYER_BIT(LAYER_THOUGHTS);
    for (int turn = 1; turn <= SWEEP_TURNS; turn++) {
        char words[40];
        play(fixture, ".");
        fixture->view.agent = 0;
        snprintf(words, sizeof words, "stride %d", guards[0].legs.stride);
        assert_contains(fixture_screen(fixture, true), words);
        fixture->view.agent = 1;
        snprintf(words, sizeof words, "sweep at turn %d",
                 (guards[1].steering.phase + turn) % SWEEP_TURNS);
        assert_contains(fixture_screen(fixture, true), words);
    }
    fixture_close(fixture);
}

// Takes over every word of the donor's that leaves the observation as it was. Returns how many.
static int graft_hidden(Fixture *twin, void *own, const void *donor, size_t bytes) {
    static Observation before, after;
    int grafts = 0;
    observe(twin, &before);
    for (size_t offset = 0; offset < bytes; offset += sizeof(int32_t)) {
        char *word = (char *)own + offset, kept[sizeof(int32_t)];
        memcpy(kept, word, sizeof kept);
        memcpy(word, (const char *)donor + offset, sizeof kept);
        if (memcmp(kept, word, sizeof kept) == 0)
            continue;
        observe(twin, &after);
        if (strcmp(before.text, after.text) == 0)
            grafts++;
        else
            memcpy(word, kept, sizeof kept);
    }
    return grafts;
}

// A fresh ghost's plan, and the guards' fingerprint on each turn that it foresees.
static const StealthMind *plan_afresh(Fixture *fixture, Mind *mind) {
    const World *world = &fixture->match.world;
    mind_open(mind, game_find_brain(world->game, "ghost"), 0, world, 1);
    mind_decide(mind, world);
    return mind->memory;
}

// A flight is judged with the thief on stage, which brings in blows, arrows and shouts.
static uint64_t imagine_standing_still(Foresight *foresight, const Fixture *fixture) {
    const StealthState *game = stealth_known_world(&fixture->match.world).self;
    uint64_t hash = 0;
    stealth_rewind_foresight(foresight, game, (Random){1});
    const StealthState *future = foresight->future;
    for (int turn = 0; turn < TURNS_AHEAD; turn++) {
        stealth_play(foresight->future, command_wait(1));
        hash = hash_fold(hash, (int)stealth_fingerprint(future, foresight->centre));
        hash = hash_fold(hash, future->heist->thief.health);
    }
    return hash;
}

static void expect_same_choice(Fixture *first, Fixture *second) {
    Mind minds[2];
    const StealthMind *one = plan_afresh(first, &minds[0]), *other = plan_afresh(second, &minds[1]);
    assert_true(command_equal(minds[0].intent, minds[1].intent));
    assert_int_equal(one->plan.count, other->plan.count);
    for (int index = 0; index < one->plan.count; index++)
        assert_true(
            command_equal(one->plan.steps[index].command, other->plan.steps[index].command));
    assert_memory_equal(one->foresight->fingerprints, other->foresight->fingerprints,
                        sizeof one->foresight->fingerprints);
    assert_int_equal(imagine_standing_still(one->foresight, first),
                     imagine_standing_still(other->foresight, second));
    mind_close(&minds[0]);
    mind_close(&minds[1]);
}

// The twin looks the same as the real game, but all else in it comes from a game on another seed.
// No field is named here, so one that is added later is tested too.
static int compare_with_twin(Fixture *real, Fixture *twin, Fixture *donor) {
    StealthState *game = game_of(twin);
    world_copy(&twin->match.world, &real->match.world);
    twin->match.world.now->random = donor->match.world.now->random;
    int grafts = graft_hidden(twin, game->heist, game_of(donor)->heist, sizeof(Heist));
    grafts += graft_hidden(twin, game->guards, game_of(donor)->guards,
                           (size_t)game->guard_count * sizeof(Guard));
    memcpy(game->trodden, game_of(donor)->trodden, stealth_trodden_bytes(game));
    stealth_mend_caches(game);
    expect_same_choice(real, twin);
    return grafts;
}

// The daredevil stirs the guards up, so that this covers chases and searches as well as patrols.
TEST(the_ghosts_choice_depends_on_nothing_outside_the_observation) {
    const Shelf *shelf = catalog_shelf(catalog_find_game("stealth"));
    int grafts = 0, while_hostile = 0;
    for (int level = 0; level < shelf->level_count; level++) {
        const char *name = shelf->levels[level].name;
        Fixture *real = fixture_open("stealth", name, "daredevil", 3), *twin = open_heist(name);
        Fixture *donor = fixture_open("stealth", name, "rush", 4);
        // Where a slip loses, every fresh plan is a long search.
        int last_tick = stealth_is_unforgiving(game_of(real)) ? SAMPLE_TICKS : LAST_TICK;
        for (int tick = SAMPLE_TICKS; tick <= last_tick; tick += SAMPLE_TICKS) {
            match_run(&real->match, tick);
            match_run(&donor->match, tick);
            if (match_is_finished(&real->match))
                break;
            grafts += compare_with_twin(real, twin, donor);
            while_hostile += guard_mood(game_of(real)->guards) == HOSTILE;
        }
        fixture_close(real);
        fixture_close(twin);
        fixture_close(donor);
    }
    assert_true(grafts > 1000 && while_hostile > 10);
}

// Blows, arrows, shouts and jams in a doorway are too rare in those games. Here the thief is kept
// alive amid all of them, and the donor is the same brawl two turns earlier.
TEST(nor_does_it_in_a_brawl) {
    static const char level[] =
        "type stealth\nguard archer a west\nguard watchman b west\nguard sentry c north\nguard "
        "watchman d e\nguard watchman e d\nguard rat 2,0\nguard dog 0,0\n"
        "map\n......a.#####\n.@..b...+.d.e\n.%.c...E#####\n";
    Fixture *real = open_heist(level), *twin = open_heist(level), *donor = open_heist(level);
    for (int turn = 0; turn < 50; turn++) {
        game_of(real)->heist->thief.health = game_of(donor)->heist->thief.health = 6;
        play(real, ".");
        play(donor, turn < 2 ? "" : ".");
        assert_true(compare_with_twin(real, twin, donor) > 0);
    }
    fixture_close(real);
    fixture_close(twin);
    fixture_close(donor);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_are_words_and_the_observation_follows_them),
        cmocka_unit_test(a_guards_panel_gives_his_stride_and_his_place_in_the_sweep),
        cmocka_unit_test(the_ghosts_choice_depends_on_nothing_outside_the_observation),
        cmocka_unit_test(nor_does_it_in_a_brawl),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
