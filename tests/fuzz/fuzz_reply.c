// Any bytes as a bot's reply. What it shows must be safe and on the board, and must draw.
#include <string.h>

#include "engine/bot/bot_protocol.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"
#include "engine/picture/stage.h"
#include "fuzz/fuzzer.h"

static void check_text(const char *text) {
    for (; text && *text; text++)
        if ((unsigned char)*text < ' ' || *text == '\x7F')
            abort();
}

static void check_notes(const BotNotes *notes, Size board) {
    for (int kind = 0; kind < NOTE_KINDS; kind++) {
        for (int index = 0; index < notes->counts[kind]; index++) {
            const Note *note = &notes->of_kind[kind][index];
            check_text(note->text);
            for (int place = 0; place < note->count; place++)
                if (note->tiles[place] < 0 || note->tiles[place] >= size_area(board))
                    abort();
        }
    }
}

static void draw(const Match *match) {
    View view;
    view_open(&view, &match->world);
    view_follow_autopilot(&view, match->world.game, true);
    view.layers = ALL_LAYERS;
    Canvas canvas = {MEDIUM_PAINTED};
    canvas_reset(&canvas, (Size){80, 24});
    Scene scene = stage_scene(match, &view, true);
    scene.why = pen_in(&canvas, (Rect){0, 22, 80, 2});
    stage_draw(&scene, &canvas, (Rect){0, 0, 80, 22});
    canvas_free(&canvas);
    view_close(&view);
}

static void hear(Match *match, char *rest) {
    Mind *mind = &match->minds[0];
    ReplyState state = REPLY_UNFINISHED;
    for (char *line = strtok_r(rest, "\n", &rest); line && state == REPLY_UNFINISHED;
         line = strtok_r(NULL, "\n", &rest))
        state = bot_protocol.hear(mind->bot, &match->world, line);
    check_notes(&mind->bot->notes, match->world.level->size);
    check_text(mind->bot->cause);
    mind->decided = true;
    mind->intent = state == REPLY_FINISHED ? mind->bot->answer : (Command){0};
    draw(match);
    if (state == REPLY_FINISHED)
        world_apply(&match->world, mind->intent);
}

// The first byte chooses the game.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const Program program = {&bot_protocol, "exit", BOT_USUAL_MILLISECONDS, -1};
    static const Brain bot = {"bot", "", .program = &program};
    Level level;
    Problems problems;
    if (size == 0 ||
        !level_load(&level, &(LevelSource){catalog[data[0] % catalog_count].game}, 1, &problems))
        return 0;
    Arena arena = {0};
    Match match;
    match_open(&match, &level, &bot, 1);
    hear(&match, memcpy(ARENA_ARRAY(&arena, char, size), data + 1, size - 1));
    match_close(&match);
    level_free(&level);
    arena_free(&arena);
    return 0;
}
