// What every game must do, on every shipped level and on "random". GAME=name in the
// environment keeps the slow checks to one game.
#include <stdlib.h>
#include <string.h>

#include "engine/catalog.h"
#include "engine/picture/stage.h"
#include "support/harness.h"
#include "support/monkey.h"

enum { TICKS = 70, LONG_GAME = 1500, RAW_COMMANDS = 300, MONKEY_MOVES = 150, LAST_TICK = 1000000 };

enum { GENTLE_LEVELS = 3 };

typedef void Check(const Game *game, const char *level, const Brain *brain);

// The default brain can take a second over a level, so it takes the first, and the others share
// the rest.
static void for_every_level(Check *check) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        if (getenv("GAME") && catalog_find_game(getenv("GAME")) != game)
            continue;
        for (const Brain *brain = game->brains; brain->name; brain++)
            check(game, shelf->levels[0].name, brain);
        for (int index = 1; index <= shelf->level_count; index++) {
            int brain = index % (game_brain_count(game) - 1);
            check(game, index < shelf->level_count ? shelf->levels[index].name : "random",
                  &game->brains[brain + (brain >= game->default_brain)]);
        }
    }
}

static void expect(bool holds, const Fixture *fixture, const char *claim) {
    if (!holds)
        fail_msg("%s %s, %s, tick %d: %s", fixture->level.game->name, fixture->level.id,
                 fixture->match.autopilot->name, (int)fixture->match.world.now->tick, claim);
}

static void expect_sound(const Fixture *fixture) {
    const char *broken = fixture->level.game->audit(&fixture->match.world);
    expect(!broken, fixture, broken);
}

static bool same_state(const World *a, const World *b) {
    return arena_equal(&a->state, &b->state);
}

static void expect_round_trip(const Fixture *fixture, Command command) {
    const Action *actions = fixture->level.game->actions;
    if (command.action == NO_ACTION || command_check(actions, fixture->level.size, command))
        return;
    CommandText words = command_print(actions, command);
    char trouble[300] = "";
    Command parsed;
    expect(command_parse(actions, words.text, &parsed, trouble, sizeof trouble), fixture, trouble);
    snprintf(trouble, sizeof trouble, "'%s' does not say all that the command holds", words.text);
    expect(command_equal(command, parsed), fixture, trouble);
}

static bool cancel_in_time(void *checks_left) {
    return --*(int *)checks_left >= 0;
}

static void open_xray_and_close_it(Fixture *fixture) {
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    fixture->level.game->xray(&scene, &xray);
    xray_free(&xray);
}

// Every search is cancelled, a few times over and ever later, before it is allowed to finish.
static void tick_pestered(Fixture *fixture, Random *random, bool look) {
    Match *match = &fixture->match;
    int checks_left = 0;
    match->keep_going = cancel_in_time;
    match->context = &checks_left;
    for (int patience = 1;; patience = patience < 100 ? patience * 8 : INT32_MAX) {
        checks_left = patience == INT32_MAX ? patience : random_below(random, patience);
        if (!match_think(match))
            continue;
        if (look) {
            fixture_screen(fixture, false);
            open_xray_and_close_it(fixture);
        }
        if (match_tick(match, true))
            return;
    }
}

// One twin plays in peace. The other is drawn with every layer on, x-rayed and pestered.
static void compare_twins(const Game *game, const char *level, const Brain *brain, int ticks) {
    Fixture *calm = fixture_open(game->name, level, brain->name, 1);
    Fixture *watched = fixture_open(game->name, level, brain->name, 1);
    watched->view.layers = ALL_LAYERS;
    watched->autopilot = true;
    view_follow_autopilot(&watched->view, game, true);
    Random random = random_seeded(1, 0);
    for (int tick = 0; tick < ticks && !match_is_finished(&calm->match); tick++) {
        match_think(&calm->match);
        for (const Mind *mind = calm->match.minds; mind < calm->match.minds + MOST_SEATS; mind++)
            expect_round_trip(calm, mind->intent);
        match_tick(&calm->match, true);
        expect(!calm->match.minds[0].refusal, calm, calm->match.minds[0].refusal);
        tick_pestered(watched, &random, tick % (ticks / 8 + 1) == 0);
        expect(same_state(&watched->match.world, &calm->match.world), watched,
               "drawing, an x-ray or a cancelled search changed the game");
    }
    expect_sound(watched);
    fixture_close(watched);
    fixture_close(calm);
}

// Where two brains think in every round, a few rounds take long enough.
static void check_twins(const Game *game, const char *level, const Brain *brain) {
    bool is_first = strcmp(level, catalog_shelf(game)->levels[0].name) == 0;
    compare_twins(game, level, brain, is_first ? LONG_GAME : game->seating ? 4 : TICKS);
}

TEST(a_game_depends_on_its_seed_and_not_on_being_watched_or_interrupted) {
    for_every_level(check_twins);
}

static Random dice_seen;

static Command choose_by_peeking(Mind *mind, const World *world) {
    dice_seen = world->now->random;
    return mind_do_nothing(mind, world);
}

TEST(a_brain_that_peeks_finds_the_same_dice_on_every_seed) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        for (uint64_t seed = 1; seed <= 2; seed++) {
            Fixture *fixture = fixture_open(shelf->game->name, shelf->levels[0].name, NULL, seed);
            Mind *mind = &fixture->match.minds[0];
            Random dice = dice_seen = fixture->match.world.now->random;
            mind->brain = &(Brain){.choose = choose_by_peeking};
            assert_true(dice.state != 0 && mind_decide(mind, &fixture->match.world));
            assert_int_equal(dice_seen.state, 0);
            assert_int_equal(fixture->match.world.now->random.state, dice.state);
            fixture_close(fixture);
        }
    }
}

// Any action with any arguments, now and then out of range, whether or not a key could make it.
static void check_raw_commands(const Game *game, const char *level, const Brain *brain) {
    Fixture *fixture = fixture_open(game->name, level, brain->name, 7);
    World *world = &fixture->match.world, copy;
    world_open(&copy, &fixture->level, 0);
    Random random = random_seeded(7, 0);
    for (int move = 0; move < RAW_COMMANDS; move++) {
        Command command = monkey_command(world, &random);
        expect_round_trip(fixture, command);
        arena_copy(&copy.state, &world->state);
        if (world_apply(world, command))
            expect(same_state(&copy, world), fixture, "a refused command changed the state");
        expect_sound(fixture);
        if (random_percent(&random, 40))
            world_step(world);
        expect_sound(fixture);
    }
    fixture_screen(fixture, false);
    world_close(&copy);
    fixture_close(fixture);
}

TEST(raw_commands_survive_printing_and_break_nothing) {
    for_every_level(check_raw_commands);
}

// The observation's map is a level's own: every tile is one that the game's files may hold.
static void check_terrain(const Game *game, const char *level, const Brain *brain) {
    Fixture *fixture = fixture_open(game->name, level, brain->name, 7);
    char symbols[100] = ".";
    for (const TileKind *kind = game->tiles; kind->symbols; kind++)
        text_append(symbols, sizeof symbols, "%s", kind->symbols);
    expect(!strpbrk(symbols, "\"\\"), fixture, "a tile's letter would need an escape in JSON");
    for (Tile tile = 0; tile < size_area(fixture->level.size); tile++) {
        char symbol = game->terrain(&fixture->match.world, point_of(fixture->level.size, tile));
        expect(symbol && strchr(symbols, symbol), fixture, "the terrain has an unknown tile");
    }
    fixture_close(fixture);
}

TEST(terrain_is_written_in_the_games_own_tiles) {
    for_every_level(check_terrain);
}

static bool is_in_table(const Glyph *glyph, const Glyph *table) {
    for (; table->unicode; table++)
        if (table == glyph)
            return true;
    return false;
}

// Characters that some terminals draw two columns wide, as emoji.
static bool may_be_emoji(wchar_t character) {
    bool is_symbol =
        character >= 0x2600 && character != L'☼' && character != L'✓' && character != L'✗';
    return is_symbol || (character > '~' && wcschr(L"©®‼⁉™ℹ↔↕↖↗↘↙↩↪▪▫▶◀◻◼◽◾", character));
}

static void expect_clean_cell(const Fixture *fixture, const Cell *cell, Medium medium) {
    const char *name = fixture->level.game->name;
    wchar_t character = cell->character;
    expect(wcwidth(character) == 1, fixture, "a character is not one column wide");
    expect(medium != MEDIUM_ASCII || character <= '~', fixture, "the ASCII picture is not 7-bit");
    expect(medium != MEDIUM_CONSOLE || !wcschr(L"▀▄▌▐▓", character), fixture,
           "the Linux console is sent a block that its fonts lack");
    if (may_be_emoji(character) || wcschr(L"⇖⇗⇘⇙", character))
        fail_msg("%s: U+%04X may be an emoji, or missing from fonts", name, (unsigned)character);
    if (!cell->glyph && character != '?' && medium_character(MEDIUM_ASCII, character, 0) == '?')
        fail_msg("%s: U+%04X has no ASCII stand-in", name, (unsigned)character);
    expect(!cell->glyph || cell->glyph->depth == DEPTH_NEXT ||
               is_in_table(cell->glyph, fixture->level.game->glyphs) ||
               is_in_table(cell->glyph, xray_glyphs),
           fixture, "a glyph is not in the legend");
}

static void expect_clean_picture(Fixture *fixture, Size size) {
    for (Medium medium = MEDIUM_UNICODE; medium <= MEDIUM_ASCII; medium++) {
        Canvas canvas = {medium};
        canvas_reset(&canvas, size);
        // The launcher and a race give a game fewer pens, or none.
        Scene bare = stage_scene(&fixture->match, &fixture->view, fixture->autopilot);
        stage_draw(&bare, &canvas, (Rect){0, 0, size.width / 2, size.height / 2});
        canvas_reset(&canvas, size);
        fixture_draw(fixture, &canvas);
        for (const Cell *cell = canvas.cells; cell < canvas.cells + size_area(size); cell++)
            if (cell->character != ' ')
                expect_clean_cell(fixture, cell, medium);
        canvas_free(&canvas);
    }
}

static void expect_clean_xray(Fixture *fixture) {
    const Game *game = fixture->level.game;
    Xray xray = {0};
    Scene scene = stage_scene(&fixture->match, &fixture->view, fixture->autopilot);
    if (!game->xray(&scene, &xray)) {
        fixture->xray = &xray;
        for (int part = 0; part <= 3 && xray.count > 0; part++) {
            xray.shown = (xray.count - 1) * part / 3;
            expect_clean_picture(fixture, (Size){80, 24});
        }
        fixture->xray = NULL;
    }
    xray_free(&xray);
}

static void look_every_way(Fixture *fixture, Random *random, World *before) {
    static const Size sizes[] = {{80, 24}, {60, 18}, {200, 60}};
    fixture->view.layers = (Layers)random_below(random, ALL_LAYERS + 1) | LAYER_BIT(LAYER_THOUGHTS);
    fixture->view.zoomed_out = random_percent(random, 30);
    fixture->view.agent =
        random_between(random, fixture->level.game->has_agents ? AGENT_AUTOPILOT : 0, 11);
    fixture->autopilot = random_percent(random, 50);
    arena_copy(&before->state, &fixture->match.world.state);
    expect_clean_picture(fixture, sizes[random_below(random, COUNT_OF(sizes))]);
    if (view_inspects_autopilot(&fixture->view, fixture->level.game))
        match_think(&fixture->match);
    expect_clean_xray(fixture);
    expect(same_state(before, &fixture->match.world), fixture, "looking changed the state");
}

static void check_monkey(const Game *game, const char *level, const Brain *brain) {
    Fixture *fixture = fixture_open(game->name, level, brain->name, 11);
    Match *match = &fixture->match;
    Timeline timeline;
    timeline_open(&timeline, &match->world);
    match->timeline = &timeline;
    World copy;
    world_open(&copy, &fixture->level, 0);
    Random random = random_seeded(11, 0);

    for (int move = 0; move < MONKEY_MOVES && !world_is_over(&match->world); move++) {
        if (move % 50 == 0)
            look_every_way(fixture, &random, &copy);
        arena_copy(&copy.state, &match->world.state);
        Command command = {0};
        const char *refusal = monkey_move(match, &fixture->view, &random, &command);
        expect_round_trip(fixture, command);
        if (refusal)
            expect(same_state(&copy, &match->world), fixture,
                   "a refused command changed the state");
        expect_sound(fixture);
    }
    look_every_way(fixture, &random, &copy);

    if (timeline_back(&timeline, random_between(&random, 1, MONKEY_MOVES / 2))) {
        match_interrupt(match);
        expect_sound(fixture);
        expect_clean_picture(fixture, (Size){80, 24});
        while (timeline_forward(&timeline)) {
        }
        expect(same_state(&copy, &match->world), fixture, "rewind and replay gave another state");
    }
    world_close(&copy);
    timeline_close(&timeline);
    fixture_close(fixture);
}

TEST(random_commands_break_nothing_and_rewind_exactly) {
    for_every_level(check_monkey);
}

static bool does_worse_on(const Game *game, const char *level) {
    Fixture *best = fixture_open(game->name, level, NULL, 3);
    Fixture *worst = fixture_open(game->name, level, game->brains[0].name, 3);
    match_run(&best->match, LAST_TICK);
    match_run(&worst->match, LAST_TICK);
    const Moment *end = best->match.world.now;
    expect(end->outcome == OUTCOME_WON || (game->seating && end->outcome == OUTCOME_DRAW), best,
           "the autopilot did not win");
    expect(match_is_finished(&worst->match), worst, "a run did not end by itself");
    expect_clean_picture(best, (Size){80, 24});
    bool is_worse = worst->match.world.now->score < end->score;
    fixture_close(best);
    fixture_close(worst);
    return is_worse;
}

// The very first may be so gentle that any brain takes it.
TEST(the_autopilot_takes_the_first_levels_and_the_weakest_brain_soon_does_worse) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        int level = 0;
        while (!does_worse_on(shelf->game, shelf->levels[level].name) && !shelf->game->sandbox)
            if (++level == GENTLE_LEVELS)
                fail_msg("%s: the weakest brain does as well as the best", shelf->game->name);
    }
}

TEST(no_key_is_bound_twice) {
    static const char common[] = "hjklwdsaHJKLWDSAbi ,u+-=_pfvtox[]zrn?qc";
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        for (const Binding *binding = shelf->game->bindings; binding->key; binding++) {
            assert_ptr_equal(game_binding(shelf->game, binding->key), binding);
            assert_true(binding->key > '~' || !strchr(common, binding->key));
            assert_false(binding->key >= '1' && binding->key < '1' + game_tool_count(shelf->game));
            assert_true(binding->key != PRESS_TAB && binding->key != PRESS_ESCAPE);
        }
    }
}

static bool look_alike_without_colour(const Glyph *a, const Glyph *b) {
    return (strcmp(a->ascii, b->ascii) == 0 || wcscmp(a->unicode, b->unicode) == 0) &&
           ((a->style ^ b->style) & ~(INK_MASK | PAPER_MASK)) == 0;
}

// Every row is as long as the first, and has its gaps between frames in the same places.
static void assert_sprite_is_regular(const Sprite *sprite) {
    for (int index = 0; sprite && index < SPRITE_SIZES && sprite->pictures[index]; index++) {
        const char *rows = sprite->pictures[index];
        size_t row = strcspn(rows, "\n") + 1, frame = strcspn(rows, " \n") + 1;
        assert_true(strlen(rows) % row == 0 && row % frame == 0);
        assert_true(sprite->manner != SPRITE_TURNS || strlen(rows) / row == frame - 1);
        for (size_t at = 0; rows[at]; at++)
            assert_non_null(strchr((at + 1) % row == 0     ? "\n"
                                   : (at + 1) % frame == 0 ? " "
                                                           : ".*+-wWaAkKrRoOyYlLgGcCbBvVpPsSeEtT",
                                   rows[at]));
    }
}

TEST(tables_fit_the_screen) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        const Game *game = shelf->game;
        assert_in_range(text_width(game->goal), 1, 78);
        assert_in_range(text_width(game->pitch), 1, 110);
        assert_in_range(text_width(game->topics), 1, 22);
        assert_non_null(game->emblem);
        for (const Glyph *glyph = game->glyphs; glyph->unicode; glyph++) {
            assert_int_equal(wcswidth(glyph->unicode, 3), 2);
            assert_int_equal(strlen(glyph->ascii), 2);
            assert_non_null(glyph->meaning);
            assert_int_not_equal(style_ink(glyph->style), INK_NEXT);
            assert_sprite_is_regular(glyph->sprite);
            for (const Glyph *other = game->glyphs; other < glyph; other++)
                if (look_alike_without_colour(glyph, other) &&
                    strcmp(glyph->meaning, other->meaning) != 0)
                    fail_msg("%s: only colour tells '%s' from '%s'", game->name, glyph->meaning,
                             other->meaning);
        }
        for (int index = 0; index < shelf->level_count; index++) {
            assert_string_equal(level_messages(shelf->levels[index].text), "");
            Fixture *fixture = fixture_open(game->name, shelf->levels[index].name, NULL, 1);
            expect(text_width(fixture->level.hint) <= 78, fixture, "the hint is too long to show");
            expect(index > 0 ||
                       (fixture->level.size.width <= 26 && fixture->level.size.height <= 19),
                   fixture, "the first level does not fit beside the panel");
            fixture_close(fixture);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_fit_the_screen),
        cmocka_unit_test(no_key_is_bound_twice),
        cmocka_unit_test(a_game_depends_on_its_seed_and_not_on_being_watched_or_interrupted),
        cmocka_unit_test(a_brain_that_peeks_finds_the_same_dice_on_every_seed),
        cmocka_unit_test(raw_commands_survive_printing_and_break_nothing),
        cmocka_unit_test(terrain_is_written_in_the_games_own_tiles),
        cmocka_unit_test(random_commands_break_nothing_and_rewind_exactly),
        cmocka_unit_test(
            the_autopilot_takes_the_first_levels_and_the_weakest_brain_soon_does_worse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
