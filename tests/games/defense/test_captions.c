// Whole games, in which each Next line and mark is held against what is then done.
#include <string.h>

#include "defense/brains/mind.h"
#include "engine/catalog.h"
#include "engine/picture/stage.h"
#include "siege.h"

enum { WIDTH = 80, FIRST_TEXT_ROW = 18, TICKS_A_LOOK = 25 };

typedef struct {
    char text[2 * WIDTH + 1];
    Point at;
} Caption;

// With single spaces between its words.
static void read_two_rows(const Cell *cells, char *text) {
    int length = 0;
    for (int index = 0; index < 2 * WIDTH; index++)
        if (cells[index].character != ' ' || (length > 0 && text[length - 1] != ' '))
            text[length++] = (char)cells[index].character;
    text[length] = '\0';
    text_trim(text);
}

// What does not fit under the board goes to the panel's foot.
static void expect_whole_legend(Fixture *fixture, const Board *board) {
    const char *screen = fixture_screen(fixture, true);
    for (int index = 0; index < board->shown_count; index++) {
        const Glyph *glyph = board->shown[index];
        char sample[3];
        snprintf(sample, sizeof sample, "%s", glyph->ascii);
        Text tight = text_of("%s %s", text_trim(sample), glyph->meaning);
        if (!glyph->obvious && !strstr(screen, tight.text))
            assert_contains(screen, text_of("%s %s", glyph->ascii, glyph->meaning).text);
    }
}

// Once on the board and at most once in the panel.
static void expect_one_mark_each(const Canvas *canvas) {
    int brackets = 0;
    for (int index = 0; index < WIDTH * FIRST_TEXT_ROW; index++)
        brackets += canvas->cells[index].character == '[';
    assert_in_range(brackets, 1, 2);
}

static Caption read_caption(Fixture *fixture) {
    Canvas canvas = {MEDIUM_ASCII};
    canvas_reset(&canvas, (Size){WIDTH, 24});
    Scene scene = stage_scene(&fixture->match, &fixture->view, true);
    scene.why = pen_in(&canvas, (Rect){1, FIRST_TEXT_ROW, WIDTH - 2, 2});
    stage_draw(&scene, &canvas, (Rect){0, 0, WIDTH, FIRST_TEXT_ROW});
    Caption caption = {.at = scene.next.at};
    read_two_rows(canvas_cell(&canvas, (Point){0, FIRST_TEXT_ROW}), caption.text);
    expect_one_mark_each(&canvas);
    canvas_free(&canvas);
    expect_whole_legend(fixture, &scene.board);
    assert_true(scene.next.is_set);
    assert_true(board_shows(&scene.board, scene.next.at));
    assert_contains(caption.text, ", because ");
    if (caption.text[strlen(caption.text) - 1] != '.')
        fail_msg("cut short: %s", caption.text);
    return caption;
}

static void expect_words_for(const Caption *caption, const DefenseState *state, Command command) {
    const Tower *tower = defense_tower_at(state, command.at);
    char words[80] = "";
    if (command.action == DEFENSE_CALL)
        text_append(words, sizeof words, "call wave %d ", state->siege->waves_called + 1);
    else if (command.action == DEFENSE_UPGRADE)
        text_append(words, sizeof words, "upgrade the %s tower [^]",
                    defense_tower_names[tower->kind]);
    else if (command.action == DEFENSE_SELL)
        text_append(words, sizeof words,
                    strstr(caption->text, "swap") ? "swap the arrow tower [+]"
                                                  : "sell the tower [$]");
    else
        text_append(words, sizeof words, "%s tower at [+]", defense_tower_names[command.value]);
    assert_contains(caption->text, words);
    Point spawn = point_of(state->layout.size, state->layout.spawns.tiles[0]);
    assert_true(point_equal(caption->at, command.action == DEFENSE_CALL ? spawn : command.at));
}

static int number_after(const char *text, const char *words) {
    return (int)strtol(strstr(text, words) + strlen(words), NULL, 10);
}

// The wave that a gun is bought against is one that it can hit.
static void expect_fair_reason(const Caption *caption, const DefenseState *state, Offer offer) {
    const char *named = strstr(strstr(caption->text, "because"), "wave ");
    if (!named)
        return;
    Wave wave = defense_wave(&state->layout, number_after(named, "wave ") - 1);
    assert_contains(named, defense_wave_name(&wave));
    int damage = 0;
    for (int index = 0; index < wave.group_count; index++)
        damage += defense_damage(offer.kind, 0, wave.groups[index].kind);
    assert_true(damage > 0);
}

// What is said of the waves can be checked against the figures in the panel.
static void expect_true_margins(const Caption *caption, const Threats *threats) {
    const char *named = strstr(strstr(caption->text, "because"), "wave ");
    const char *weak = strstr(caption->text, "weak wave ");
    int least = INT32_MAX, first = threats->waves[0].wave + 1;
    for (int index = 0; index < threats->count; index++)
        least = min_int(least, threats->waves[index].cover_percent);
    assert_true(!strstr(caption->text, "beaten already") || least >= 100);
    if (!named)
        return;
    int cover = threats->waves[number_after(named, "wave ") - first].cover_percent;
    assert_int_equal(strstr(caption->text, "towers deal only") != NULL, cover < 100);
    assert_int_equal(weak != NULL, cover >= 100 && least < 100);
    if (weak)
        assert_int_equal(threats->waves[number_after(weak, "wave ") - first].cover_percent, least);
    if (strstr(caption->text, "least margin"))
        assert_int_equal(number_after(named, ", at "), least);
}

// What was last saved for, which holds for as long as the towers and the waves in sight do.
typedef struct {
    Caption caption;
    struct Outlook outlook;
    int kept;
} Promise;

static void check_choice(Fixture *fixture, Promise *promise) {
    const DefenseState *state = state_of(fixture);
    const Mind *mind = &fixture->match.minds[0];
    const DefenseMind *builder = mind->memory;
    Caption caption = read_caption(fixture);
    expect_fair_reason(&caption, state, builder->wanted);
    expect_true_margins(&caption, &builder->purchases.threats);
    bool waits = strstr(caption.text, "Next save up") || strstr(caption.text, "Next let the") ||
                 strstr(caption.text, "Next wait") || strstr(caption.text, "Next nothing");
    assert_int_equal(waits, mind->intent.action == NO_ACTION);
    if (strstr(caption.text, "Next save up")) {
        assert_true(state->siege->gold < builder->wanted.price);
        *promise = (Promise){caption, builder->outlook, promise->kept};
    } else if (!waits) {
        expect_words_for(&caption, state, mind->intent);
        bool is_due = promise->caption.text[0] && mind->intent.action != DEFENSE_CALL &&
                      builder->wanted_place == 0 && builder->motive != MOTIVE_CLEARING &&
                      builder->motive != MOTIVE_SALVAGING &&
                      memcmp(&promise->outlook, &builder->outlook, sizeof promise->outlook) == 0;
        if (is_due)
            expect_words_for(&promise->caption, state, mind->intent);
        *promise = (Promise){.kept = promise->kept + is_due};
    }
}

// A meddler builds anywhere now and then, so that the architect has to plan again and to sell.
static void watch_game(const char *level, const char *brain, bool meddles) {
    Fixture *fixture = fixture_open("defense", level, brain, 7);
    Match *match = &fixture->match;
    Random random = random_seeded(7, 0);
    Promise promise = {0};
    fixture->autopilot = true;
    fixture->view.agent = AGENT_AUTOPILOT;
    fixture->view.layers = LAYER_BIT(LAYER_PATHS) | LAYER_BIT(LAYER_THOUGHTS);
    while (!match_is_finished(match)) {
        assert_true(match_think(match));
        if (match->minds[0].intent.action != NO_ACTION ||
            match->world.now->tick % TICKS_A_LOOK == 0)
            check_choice(fixture, &promise);
        Command command = mind_commit(&match->minds[0]);
        assert_null(world_apply(&match->world, command));
        if (command.action != NO_ACTION)
            continue;
        world_step(&match->world);
        Point at =
            point_of(fixture->level.size, random_below(&random, size_area(fixture->level.size)));
        if (meddles && match->world.now->tick % 20 == 0)
            order(fixture, DEFENSE_BUILD, at.x, at.y, TOWER_ARROW);
    }
    assert_true(promise.kept > 0);
    fixture_close(fixture);
}

TEST(a_builder_does_what_its_next_line_says) {
    const Shelf *shelf = catalog;
    while (strcmp(shelf->game->name, "defense") != 0)
        shelf++;
    for (int index = 0; index < shelf->level_count; index++) {
        watch_game(shelf->levels[index].name, "greedy", false);
        watch_game(shelf->levels[index].name, "architect", false);
    }
    watch_game("field", "architect", true);
    watch_game("type defense\nsize 90x5\n", "architect", false);
    watch_game(
        "type defense\nsize 20x12\nwave plain 8 and flying 4\nwave fast 9 and boss 1 delay 5\n"
        "wave armoured 6 and swarm 20 and wary 5 delay 0\n",
        "architect", false);
}

TEST(a_creep_steps_where_its_mark_is) {
    Fixture *fixture = open_siege("lives 99\nwave wary 1\nwave flying 1\nwave fast "
                                  "1\nmap\nS..#....\n.~~#.#..\n.....#.E\n........\n",
                                  "idle");
    const DefenseState *state = state_of(fixture);
    int steps = 0;
    fixture->autopilot = true;
    must_build(fixture, 4, 0, TOWER_FLAK);
    for (int wave = 0; wave < 3; wave++) {
        fixture->view.agent = AGENT_AUTOPILOT;
        assert_contains(read_caption(fixture).text, "nothing is built");
        assert_null(order(fixture, DEFENSE_CALL, 0, 0, 0));
        pass_ticks(fixture, 1);
        for (fixture->view.agent = 1; state->siege->creep_count > 0;) {
            Tile marked = tile_of(state->layout.size, read_caption(fixture).at),
                 from = state->creeps[0].tile;
            pass_ticks(fixture, 1);
            if (state->siege->creep_count > 0 && state->creeps[0].tile != from) {
                assert_int_equal(state->creeps[0].tile, marked);
                steps++;
            }
        }
    }
    assert_true(steps > 12);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_builder_does_what_its_next_line_says),
        cmocka_unit_test(a_creep_steps_where_its_mark_is),
    };
    return cmocka_run_group_tests_name("defense captions", tests, NULL, NULL);
}
