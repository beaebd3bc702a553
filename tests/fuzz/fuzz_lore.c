// Any bytes as a learner's file. What is accepted must survive being saved and read again, and the
// brain must make only legal moves from it, and be able to show it and to learn more.
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/lore.h"
#include "engine/picture/stage.h"
#include "fuzz/fuzzer.h"

static char *print(const Lore *lore, const void *memory) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    lore_print(out, lore, memory);
    fclose(out);
    return text;
}

static void check_round_trip(const Lore *lore, const void *memory, Arena *arena) {
    void *copy = arena_alloc(arena, 1, lore->memory_bytes);
    char *saved = print(lore, memory);
    Text refusal = lore_parse(lore, copy, arena_copy_text(arena, saved));
    char *saved_again = print(lore, copy);
    if (refusal.text[0] || strcmp(saved, saved_again) != 0)
        abort();
    free(saved);
    free(saved_again);
}

static void play_and_show(Match *match) {
    View view;
    Canvas canvas = {0};
    view_open(&view, &match->world);
    view.layers = ALL_LAYERS;
    match_think(match);
    canvas_reset(&canvas, (Size){80, 24});
    Scene scene = stage_scene(match, &view, true);
    stage_draw(&scene, &canvas, (Rect){0, 0, 80, 24});
    canvas_free(&canvas);
    view_close(&view);
    while (match_advance(match, INT64_MAX))
        if (match->minds[0].refusal || match->minds[1].refusal)
            abort();
}

static void try_on(const Game *game, const uint8_t *data, size_t size) {
    const Brain *brain = lore_learner(game);
    Level level;
    Problems problems;
    Match match;
    Learning learning = {0};
    if (!brain || !level_load(&level, &(LevelSource){game}, 0, &problems))
        return;
    match_open(&match, &level, brain, size);
    match.guest = brain;
    learning_begin(&learning, &match);
    char *text = memcpy(ARENA_ARRAY(&learning.arena, char, size + 1), data, size);
    if (!lore_parse(brain->lore, learning.memory, text).text[0]) {
        play_and_show(&match);
        learning_finish(&learning, &match, true);
        check_round_trip(brain->lore, learning.memory, &learning.arena);
    }
    match_close(&match);
    learning_close(&learning);
    level_free(&level);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        try_on(shelf->game, data, size);
    return 0;
}
