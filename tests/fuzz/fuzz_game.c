// Any bytes as a game file. One that parses is replayed as far as it holds, and what was replayed
// must then make a file that holds to its end.
#include <string.h>

#include "engine/record/game_reader.h"
#include "engine/record/game_replay.h"
#include "engine/record/game_writer.h"
#include "fuzz/fuzzer.h"

enum { LARGEST_PLAYED = 64 * 64, LONGEST_PLAYED = 600 };

static void insist(bool holds, const Problems *problems) {
    if (!holds) {
        problems_print(problems, "written", stderr);
        abort();
    }
}

// The caller frees it.
static char *replay_and_write(const GameFile *file, Problems *problems) {
    Match match;
    Timeline timeline;
    match_open(&match, &file->level, file->autopilot, file->seed);
    timeline_open(&timeline, &match.world);
    match.timeline = &timeline;
    game_replay(file, &match, problems);
    timeline_undo(&timeline);
    insist(!match.world.game->audit(&match.world), problems);

    char *text = NULL;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    game_write(&match, &file->notes, out);
    fclose(out);
    timeline_close(&timeline);
    match_close(&match);
    return text;
}

static void round_trip(const GameFile *file, Problems *problems) {
    GameFile again;
    char *text = replay_and_write(file, problems);
    insist(game_parse(&again, text, problems), problems);
    free(replay_and_write(&again, problems));
    insist(problems->errors == 0, problems);
    game_file_free(&again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    const char *text = memcpy(ARENA_ARRAY(&arena, char, size + 1), data, size);
    GameFile file;
    Problems problems;
    if (game_parse(&file, text, &problems)) {
        if (size_area(file.level.size) <= LARGEST_PLAYED && file.ending.tick <= LONGEST_PLAYED)
            round_trip(&file, &problems);
        game_file_free(&file);
    } else {
        insist(problems.errors > 0, &problems);
    }
    arena_free(&arena);
    return 0;
}
