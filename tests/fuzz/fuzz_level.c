// Any bytes as a level file. Whatever parses is then played, drawn, rewound, edited and saved.
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_grid.h"
#include "engine/level/level_map.h"
#include "engine/level/level_source.h"
#include "engine/level/level_writer.h"
#include "engine/picture/stage.h"
#include "fuzz/fuzzer.h"
#include "support/monkey.h"

enum { MONKEY_MOVES = 40, AUTOPILOT_TICKS = 20, LOOKS_ALLOWED = 12, LARGEST_PLAYED = 64 * 64 };

// Cancels long searches, which keeps the fuzzer quick and also tries the way out of each.
static bool keep_going(void *looks) {
    return ++*(int *)looks < LOOKS_ALLOWED;
}

static void audit(const World *world) {
    const char *broken = world->game->audit(world);
    if (broken) {
        fprintf(stderr, "broken invariant: %s\n", broken);
        abort();
    }
}

static void draw(const Match *match, View *view) {
    Canvas canvas = {0};
    canvas_reset(&canvas, (Size){80, 24});
    Xray xray = {0};
    Scene scene = stage_scene(match, view, true);
    if (view->zoomed_out && !match->world.game->xray(&scene, &xray) && xray.count > 0) {
        xray.shown = xray.count / 2;
        scene.xray = &xray;
    }
    scene.why = scene.status = scene.tools = scene.keys = pen_in(&canvas, (Rect){0, 23, 80, 1});
    stage_draw(&scene, &canvas, (Rect){0, 0, 80, 20});
    xray_free(&xray);
    canvas_free(&canvas);
}

static void play(const Level *level, Random *random) {
    const Game *game = level->game;
    const Brain *brain = &game->brains[random_below(random, game_brain_count(game))];
    Match match;
    Timeline timeline;
    View view;
    int looks = 0;
    match_open(&match, level, brain, random_next(random));
    timeline_open(&timeline, &match.world);
    view_open(&view, &match.world);
    match.timeline = &timeline;
    match.keep_going = keep_going;
    match.context = &looks;
    view.layers = ALL_LAYERS;

    match_run(&match, AUTOPILOT_TICKS);
    draw(&match, &view);
    for (int move = 0; move < MONKEY_MOVES; move++) {
        monkey_move(&match, &view, random, &(Command){0});
        audit(&match.world);
    }
    timeline_back(&timeline, 3);
    match_interrupt(&match);
    looks = 0;
    view.zoomed_out = match_think(&match);
    draw(&match, &view);

    view_close(&view);
    timeline_close(&timeline);
    match_close(&match);
}

static char *written(const Level *level) {
    char *text = NULL;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    level_write(level, false, out);
    fclose(out);
    return text;
}

// An untouched map is written back byte for byte, and an edited one reads back as it was edited.
static void rewrite(Level *level, Random *random) {
    char *text = written(level);
    if (level->row_places && strcmp(text, level->text) != 0)
        abort();
    free(text);
    Tile tile = random_below(random, size_area(level->size));
    level->tiles[tile] = level->tiles[random_below(random, size_area(level->size))];
    text = written(level);
    Level again = {level->game};
    LevelReader reader = {&again, .rest = text};
    level_find_grid(&reader);
    level_read_settings(&reader);
    if (reader.has_map ? !level_read_map(&reader) || again.size.width != level->size.width ||
                             strcmp(again.tiles, level->tiles) != 0
                       : level->row_places != NULL)
        abort();
    level_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    char *text = memcpy(ARENA_ARRAY(&arena, char, size + 1), data, size);
    Level level;
    Problems problems;
    // A file that has no type is opened as if the command had named some game.
    const Game *game = level_read_type(text, catalog[size % (size_t)catalog_count].game, NULL);
    if (level_load(&level, &(LevelSource){game, "fuzz.map", text}, 1, &problems)) {
        Random random = random_seeded(size, 0);
        // Large boards are slow under the sanitizers, so only one in several is played.
        if (size_area(level.size) <= LARGEST_PLAYED || size % 16 == 0)
            play(&level, &random);
        rewrite(&level, &random);
        level_free(&level);
    }
    arena_free(&arena);
    return 0;
}
