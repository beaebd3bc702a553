#include "cli/verified_game.h"

#include <inttypes.h>
#include <limits.h>

#include "engine/record/format.h"
#include "engine/record/game_reader.h"
#include "engine/record/game_replay.h"

bool verified_game_is_in(const LevelSource *source) {
    if (source->text)
        return level_text_is_game_file(source->text);
    return level_source_is_file(source) && game_file_is_at(source->name);
}

bool verified_game_read(GameFile *file, const LevelSource *source, Problems *problems) {
    return source->text ? game_parse(file, source->text, problems)
                        : game_read(file, source->name, problems);
}

bool verified_game_open(VerifiedGame *game, const LevelSource *source, Problems *problems) {
    GameFile *file = &game->file;
    if (!verified_game_read(file, source, problems))
        return false;
    match_open(&game->match, &file->level, file->autopilot, file->seed);
    bool holds = game_replay(file, &game->match, problems);
    if (!holds)
        verified_game_close(game);
    return holds;
}

void verified_game_close(VerifiedGame *game) {
    match_close(&game->match);
    game_file_free(&game->file);
}

// As `sim` has it; only a person's game can be still in play.
static const char *name_result(const GameFile *file) {
    if (file->ending.outcome != OUTCOME_PLAYING)
        return format_outcomes[file->ending.outcome];
    if (file->forfeiter)
        return file->forfeiter == 1 ? "forfeit" : "won";
    return file->ends_on_autopilot ? "timeout" : "playing";
}

void verified_game_print(const VerifiedGame *game, const char *path) {
    const GameFile *file = &game->file;
    char safe[PATH_MAX];
    printf("%s: a valid %s game on %s, seed %" PRIu64 ": %s after %" PRId64
           " tick%s, score %" PRId64 "%s\n",
           text_printable(safe, sizeof safe, path), file->level.game->name, file->level.id,
           file->seed, name_result(file), file->ending.tick, text_plural(file->ending.tick),
           file->ending.score, file->notes.assisted ? " (assisted)" : "");
    if (file->forfeiter)
        printf("  %s %s\n", file->forfeiter == 1 ? "The bot" : "Its opponent", file->cause);
}

void verified_game_write_json(const VerifiedGame *game, Json *json) {
    const GameFile *file = &game->file;
    const Game *rules = file->level.game;
    json_text(json, "game", rules->name);
    json_text(json, "level", file->level.id);
    json_text(json, "name", file->notes.name[0] ? file->notes.name : file->level.name);
    json_integer(json, "seed", (int64_t)file->seed);
    json_bool(json, "assisted", file->notes.assisted);
    json_text(json, "result", name_result(file));
    if (file->forfeiter)
        json_text(json, file->forfeiter == 1 ? "cause" : "opponent_cause", file->cause);
    json_integer(json, "ticks", file->ending.tick);
    json_integer(json, "score", file->ending.score);
    if (rules->report)
        rules->report(&game->match.world, json);
}
