// A replay's pictures are true to the recorded game, in every game.
#include <string.h>

#include "engine/catalog.h"
#include "engine/picture/next.h"
#include "engine/record/game_reader.h"
#include "engine/record/game_writer.h"
#include "support/harness.h"
#include "ui/play/studio.h"

enum { TICKS = 40 };

static Problems problems;
static Studio studio;

static void record(GameFile *file, const Game *game, const Brain *brain) {
    Session session = {0};
    Setup setup = {.source = {game}, .seed = 3, .brains = {brain}, .autopilot = true};
    assert_true(session_start(&session, &setup, &problems));
    match_run(&session.contestants[0].match, TICKS);
    const char *path = scratch_file("recorded.game", "");
    assert_int_equal(game_save(&session.contestants[0].match, &(GameNotes){0}, path), 0);
    session_close(&session);
    assert_true(game_read(file, path, &problems));
}

static Match *open_replay(const GameFile *file, const Brain *brain) {
    Setup setup = {
        .brains = {brain},
        .opening = {.file = file, .has_tick = true, .layers = ALL_LAYERS, .has_layers = true}};
    assert_true(studio_open(&studio, &setup, (Size){160, 48}, MEDIUM_PAINTED, &problems));
    studio_go_to(&studio, 0);
    return &play_contestant(&studio.play)->match;
}

static bool step(void) {
    int64_t tick = session_tick_count(&studio.play.session);
    return studio_go_to(&studio, tick + 1) > tick;
}

TEST(a_brain_stays_in_step_with_its_own_game) {
    for (int index = 0; index < catalog_count; index++) {
        const Game *game = catalog[index].game;
        GameFile file;
        record(&file, game, &game->brains[game->default_brain]);
        const Match *match = open_replay(&file, NULL);
        while (!playback_is_at_end(match)) {
            if (!playback_brain_agrees(&studio.play.session.playback, match))
                fail_msg("%s is out of step at tick %d", game->name, (int)match->world.now->tick);
            assert_true(step());
        }
        assert_int_equal(match->world.now->tick, file.ending.tick);
        studio_close(&studio);
        game_file_free(&file);
    }
}

static bool find_place(const Match *match, Point *at) {
    ComingMove coming = playback_coming_move(match);
    const World *world = &match->world;
    *at = coming.event.command.at;
    return coming.ticks == 0 && !event_is_tick(coming.event) &&
           (action_has_place(game_action(world->game, coming.event.command.action)) ||
            (world->game->locate && world->game->locate(world, coming.event.command, at)));
}

static void check_mark_is_only_at(Point at) {
    const Canvas *canvas = studio_draw(&studio, PHASES);
    int cells = 0;
    for (Point cell = {0, 0}; cell.y < canvas->size.height; cell.y++) {
        for (cell.x = 0; cell.x < canvas->size.width; cell.x++) {
            Point tile;
            if (canvas_cell(canvas, cell)->glyph != &next_glyph ||
                !board_tile_at(&studio.play.board, cell, &tile))
                continue;
            cells++;
            Point below = tile; // a row of cells may be shared by two rows of tiles
            board_tile_at(&studio.play.board, point_step(cell, SOUTH), &below);
            if (!point_equal(tile, at) && !point_equal(below, at))
                fail_msg("%s marks %d,%d, not %d,%d", play_game(&studio.play)->name, tile.x, tile.y,
                         at.x, at.y);
        }
    }
    assert_true(cells > 0);
}

TEST(another_brain_never_moves_the_mark_from_the_recorded_move) {
    int disputes = 0;
    for (int index = 0; index < catalog_count; index++) {
        const Game *game = catalog[index].game;
        GameFile file;
        record(&file, game, game->brains);
        const Match *match = open_replay(&file, &game->brains[game->default_brain]);
        for (int tick = 0; tick < TICKS / 4 && !playback_is_at_end(match); tick++, step()) {
            Point at;
            if (!find_place(match, &at) ||
                playback_brain_agrees(&studio.play.session.playback, match))
                continue;
            check_mark_is_only_at(at);
            disputes++;
        }
        studio_close(&studio);
        game_file_free(&file);
    }
    assert_true(disputes > 0);
}

int main(void) {
    text_start();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_brain_stays_in_step_with_its_own_game),
        cmocka_unit_test(another_brain_never_moves_the_mark_from_the_recorded_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
