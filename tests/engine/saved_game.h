// A match with its history, written to text and read back.
#ifndef TESTS_SAVED_GAME_H
#define TESTS_SAVED_GAME_H

#include <stdlib.h>

#include "engine/record/game_reader.h"
#include "engine/record/game_replay.h"
#include "engine/record/game_writer.h"
#include "support/harness.h"

typedef struct {
    GameFile file;
    Match match;
    Timeline timeline;
} Reopened;

// The caller frees it.
static inline char *saved_text(const Match *match, const GameNotes *notes) {
    char *text = NULL;
    size_t bytes = 0;
    FILE *out = open_memstream(&text, &bytes);
    game_write(match, notes, out);
    assert_int_equal(fclose(out), 0);
    return text;
}

static inline void reopened_close(Reopened *game) {
    timeline_close(&game->timeline);
    match_close(&game->match);
    game_file_free(&game->file);
}

// "" if it opens, and must then be closed; otherwise the error, as of a file called "game".
static inline Text reopen(Reopened *game, const char *text) {
    Text error = {""};
    Problems problems;
    if (game_parse(&game->file, text, &problems)) {
        match_open(&game->match, &game->file.level, game->file.autopilot, game->file.seed);
        timeline_open(&game->timeline, &game->match.world);
        game->match.timeline = &game->timeline;
        if (game_replay(&game->file, &game->match, &problems))
            return error;
        reopened_close(game);
    }
    problems_summarise(&problems, "game", error.text, sizeof error.text);
    assert_string_not_equal(error.text, "");
    return error;
}

#endif
