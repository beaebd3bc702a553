// Every game goes through a file unchanged, and a resumed game ends as if it had never stopped.
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_reader.h"
#include "engine/observation.h"
#include "engine/record/fingerprint.h"
#include "engine/record/lost_plan.h"
#include "engine/saved_game.h"
#include "support/monkey.h"

enum { MONKEY_MOVES = 200, CUTS = 8, AUTOPILOT_TICKS = 160 };

static const GameNotes no_notes;

typedef struct {
    Fixture *fixture;
    Timeline timeline;
    Match *match;
} Original;

static void open_original(Original *game, const char *name, const char *level, uint64_t seed) {
    game->fixture = fixture_open(name, level, NULL, seed);
    game->match = &game->fixture->match;
    timeline_open(&game->timeline, &game->match->world);
    game->match->timeline = &game->timeline;
}

static void close_original(Original *game) {
    timeline_close(&game->timeline);
    fixture_close(game->fixture);
}

static char *observe(const World *world) {
    char *text = NULL;
    size_t bytes = 0;
    FILE *out = open_memstream(&text, &bytes);
    observation_write(world, 0, NULL, NULL, out);
    assert_int_equal(fclose(out), 0);
    return text;
}

// A state may number its level's blocks, of which a game file's level has more.
static bool are_alike(const World *a, const World *b) {
    if (level_count_shipped_blocks(a->game) == 0)
        return arena_equal(&a->state, &b->state);
    char *first = observe(a), *second = observe(b);
    bool is_same = strcmp(first, second) == 0 &&
                   fingerprint_take(a).fingerprint == fingerprint_take(b).fingerprint;
    free(first);
    free(second);
    return is_same;
}

static void expect_alike(const Match *original, const Match *copy, const char *when) {
    const Level *level = original->world.level;
    if (!are_alike(&original->world, &copy->world))
        fail_msg("%s %s differs %s, at tick %d", level->game->name, level->id, when,
                 (int)original->world.now->tick);
}

static void save_and_reopen(const Match *match, Reopened *copy) {
    char *text = saved_text(match, &no_notes);
    Text error = reopen(copy, text);
    if (error.text[0])
        fail_msg("%s %s: %s", match->world.game->name, match->world.level->id, error.text);
    expect_alike(match, &copy->match, "when reopened");
    free(text);
}

static const char *level_at(const Shelf *shelf, int index) {
    return index < shelf->level_count ? shelf->levels[index].name : "random";
}

// No brain is asked, so that every level is quick.
static void play_at_random(Match *match, Random *random) {
    for (int move = 0; move < MONKEY_MOVES && !world_is_over(&match->world); move++) {
        Command command = monkey_command(&match->world, random);
        command.value = command.action == ACTION_WAIT ? 1 : command.value;
        bool holds_back = move < MONKEY_MOVES / 2 && random_percent(random, 70);
        Author author = random_percent(random, 90) ? BY_PLAYER : BY_AUTOPILOT;
        if (!holds_back)
            match_repeat(match, (Event){command, author});
        for (int ticks = random_below(random, 3); ticks > 0; ticks--)
            match_repeat(match, (Event){.author = author == BY_PLAYER ? BY_CLOCK : author});
    }
}

static void check_round_trip(const Game *game, const char *level, uint64_t seed) {
    Original original;
    Reopened copy;
    Random random = random_seeded(seed, 0);
    open_original(&original, game->name, level, seed);
    play_at_random(original.match, &random);
    timeline_seek_position(&original.timeline,
                           random_between(&random, 0, (int)original.timeline.newest));
    match_interrupt(original.match);
    save_and_reopen(original.match, &copy);
    char *first = saved_text(original.match, &no_notes);
    char *second = saved_text(&copy.match, &no_notes);
    assert_string_equal(first, second);
    assert_int_equal(timeline_undo(&original.timeline), timeline_undo(&copy.timeline));
    expect_alike(original.match, &copy.match, "after an undo");
    free(first);
    free(second);
    reopened_close(&copy);
    close_original(&original);
}

TEST(every_level_goes_through_a_file_and_is_written_again_the_same) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        for (int index = 0; index <= shelf->level_count; index++)
            check_round_trip(shelf->game, level_at(shelf, index), (uint64_t)index);
}

// A person's move depends only on its number and the world, so that two copies get the same.
static void move_as_person(Match *match, int move) {
    View view;
    view_open(&view, &match->world);
    Random random = random_seeded((uint64_t)move, 1);
    monkey_move(match, &view, &random, &(Command){0});
    view_close(&view);
}

static void move_as_autopilot(Match *match, int move) {
    (void)move;
    lost_plan_recover(match);
    match_tick(match, true);
}

// One game is never stopped. The other is saved and reopened every few moves.
static void check_resuming(Original *steady, void (*make_move)(Match *, int), int moves) {
    Reopened copies[2];
    int current = 0;
    save_and_reopen(steady->match, &copies[current]);
    for (int move = 0; move < moves && !world_is_over(&steady->match->world); move++) {
        make_move(steady->match, move);
        make_move(&copies[current].match, move);
        expect_alike(steady->match, &copies[current].match, "after resuming");
        if (move > CUTS && move % (moves / CUTS + 1) != 0)
            continue;
        save_and_reopen(&copies[current].match, &copies[!current]);
        reopened_close(&copies[current]);
        current = !current;
    }
    reopened_close(&copies[current]);
}

TEST(a_persons_game_resumes_exactly) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        for (uint64_t seed = 1; seed <= 3; seed++) {
            Original steady;
            open_original(&steady, shelf->game->name, NULL, seed);
            check_resuming(&steady, move_as_person, MONKEY_MOVES);
            close_original(&steady);
        }
    }
}

TEST(every_autopilot_resumes_exactly) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        for (const Brain *brain = shelf->game->brains; brain->name; brain++) {
            Original steady;
            open_original(&steady, shelf->game->name, NULL, 5);
            match_set_brain(steady.match, brain);
            check_resuming(&steady, move_as_autopilot, shelf->game->seating ? 6 : AUTOPILOT_TICKS);
            close_original(&steady);
        }
    }
}

// The autopilot hands over and takes back the controls, and gives advice on the reopened game
// before it goes on, as the screen has it do.
static void check_handing_over(const char *name, const char *level, const char *brain, int cut) {
    enum { HANDS_OVER = 40, TAKES_BACK = 42, TICKS_AFTER = 200 };
    Original steady;
    Reopened copy;
    open_original(&steady, name, level, 3);
    match_set_brain(steady.match, game_find_brain(steady.match->world.game, brain));
    for (int tick = 0; tick < cut + TICKS_AFTER; tick++) {
        bool is_on = tick < HANDS_OVER || tick >= TAKES_BACK;
        if (tick == cut) {
            save_and_reopen(steady.match, &copy);
            match_think(&copy.match);
        }
        match_tick(steady.match, is_on);
        if (tick < cut)
            continue;
        if (is_on)
            lost_plan_recover(&copy.match);
        match_tick(&copy.match, is_on);
        expect_alike(steady.match, &copy.match, text_of("after a stop at %d", cut).text);
    }
    reopened_close(&copy);
    close_original(&steady);
}

TEST(a_plan_comes_back_after_advice_and_after_a_persons_turn_at_the_controls) {
    static const int cuts[] = {30, 41, 200};
    for (int index = 0; index < COUNT_OF(cuts); index++) {
        check_handing_over("defense", "marsh", "architect", cuts[index]);
        check_handing_over("snake", "rooms", "shortcut", cuts[index]);
        check_handing_over("stealth", "gallery", "ghost", cuts[index]);
    }
}

// The weakest brain stands in for the person, and the opponent's dice decide the game.
TEST(every_opponent_resumes_exactly) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        for (const Brain *brain = game->brains; game->seating && brain->name; brain++) {
            Original steady;
            Command choice;
            open_original(&steady, game->name, NULL, 9);
            assert_true(command_parse(game->actions, text_of(GAME_OPPONENT " %s", brain->name).text,
                                      &choice, NULL, 0));
            match_command(steady.match, choice);
            timeline_begin_here(&steady.timeline);
            match_set_brain(steady.match, game->brains);
            check_resuming(&steady, move_as_autopilot, 24);
            close_original(&steady);
        }
    }
}

// Most commands that change the state must soon change the check, or it would guard nothing.
TEST(the_check_tells_apart_games_that_went_different_ways) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        assert_true(shelf->game->fingerprint || shelf->game->has_axes); // a board is all terrain
        if (shelf->game->sandbox)
            continue;
        Fixture *played = fixture_open(shelf->game->name, NULL, NULL, 1);
        match_run(&played->match, 30);
        World idle;
        world_open(&idle, &played->level, 1);
        while (idle.now->tick < played->match.world.now->tick && !world_is_over(&idle))
            world_step(&idle);
        *idle.now = *played->match.world.now;
        if (!arena_equal(&idle.state, &played->match.world.state) &&
            fingerprint_take(&idle).fingerprint ==
                fingerprint_take(&played->match.world).fingerprint)
            fail_msg("%s: the check does not notice the autopilot's moves", shelf->game->name);
        world_close(&idle);
        fixture_close(played);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_goes_through_a_file_and_is_written_again_the_same),
        cmocka_unit_test(a_persons_game_resumes_exactly),
        cmocka_unit_test(every_autopilot_resumes_exactly),
        cmocka_unit_test(a_plan_comes_back_after_advice_and_after_a_persons_turn_at_the_controls),
        cmocka_unit_test(every_opponent_resumes_exactly),
        cmocka_unit_test(the_check_tells_apart_games_that_went_different_ways),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
