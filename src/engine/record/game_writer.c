#include "engine/record/game_writer.h"

#include <inttypes.h>
#include <limits.h>

#include "core/files.h"
#include "engine/level/level_speller.h"
#include "engine/record/format.h"
#include "engine/record/history_writer.h"
#include "engine/view.h"

// A user's text cannot break out of its line.
static void write_text(const char *key, const char *text, FILE *out) {
    char safe[PATH_MAX];
    const char *value = text_trim(text_printable(safe, sizeof safe, text ? text : ""));
    if (value[0])
        fprintf(out, "%s %s\n", key, value);
}

static void write_origin(const LevelSource *origin, FILE *out) {
    write_text("from", origin->name, out);
    for (int index = 0; index < origin->override_count; index++) {
        Override option = origin->overrides[index];
        if (!option.guest)
            write_text(text_of("option %s", option.key).text, option.value, out);
    }
}

static void write_view(const GameNotes *notes, FILE *out) {
    fputs(notes->layers ? "layers " : "layers none", out);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        if (notes->layers & LAYER_BIT(layer))
            putc(layer_names[layer][0], out);
    fprintf(out, "\nagent %d\n", notes->agent);
}

static void write_moment(const Timeline *timeline, const GameNotes *notes, FILE *out) {
    Journal journal = timeline_chronicle(timeline).journal;
    int64_t position = notes->opens_at_start ? timeline->preferences : timeline->present;
    int64_t commands = 0;
    Bookmark here = {0};
    for (Event event; here.position < position && journal_read(&journal, &here, &event);)
        commands = event_is_tick(event) ? 0 : commands + 1;
    fprintf(out, "at %" PRId64 "%s\n", here.tick,
            commands ? text_of(" +%" PRId64, commands).text : "");
}

static void write_mind(const Match *match, const Mind *mind, FILE *out) {
    fprintf(out, "mind %d %s %016" PRIx64, mind->seat + 1, mind->brain->name,
            mind->random_before.state);
    bool has_plan =
        mind->plans.bytes > 0 && !mind->interrupted && mind->stint.tick < match->world.now->tick;
    Stint stint = has_plan ? mind->stint : match->lost_plan;
    if (mind->seat == 0 && stint.brain == mind->brain)
        fprintf(out, " since %" PRId64 " %016" PRIx64, stint.tick, stint.dice.state);
    putc('\n', out);
}

static void write_seats(const Match *match, FILE *out) {
    if (!match->autopilot->program)
        write_text("autopilot", match->autopilot->name, out);
    if (!timeline_is_whole(match->timeline))
        return;
    for (const Mind *mind = match->minds; mind < match->minds + MOST_SEATS; mind++)
        if (mind->brain && !mind->bot)
            write_mind(match, mind, out);
    const Mind *forfeiter = match_forfeiter(match);
    if (forfeiter && match->timeline->present == match->timeline->newest)
        write_text(text_of("forfeit %d", forfeiter->seat + 1).text, forfeiter->bot->cause, out);
}

void game_write(const Match *match, const GameNotes *notes, FILE *out) {
    const Level *level = match->world.level;
    fprintf(out, FORMAT_HEADING " %d\n", FORMAT_VERSION);
    write_text("name", notes->name, out);
    fprintf(out, "seed %" PRIu64 "\n", match->seed);
    write_text("level", level->id, out);
    write_origin(&notes->origin, out);
    write_text("run", notes->run.text, out);
    bool is_unscored = notes->unscored || match->guest;
    write_text("marks",
               text_of("%s%s%s%s", notes->assisted ? " assisted" : "",
                       notes->took_back ? " took-back" : "", is_unscored ? " unscored" : "",
                       match->guest ? " against-bot" : "")
                   .text,
               out);
    write_moment(match->timeline, notes, out);
    if (notes->has_view)
        write_view(notes, out);
    write_seats(match, out);
    fputs("\n" FORMAT_LEVEL_HEADING "\n", out);
    level_spell_out(level, out);
    fputs("\n" FORMAT_HISTORY_HEADING "\n", out);
    history_write(match->timeline, out);
}

void game_write_file(FILE *out, const void *game_to_write) {
    const GameToWrite *game = game_to_write;
    game_write(game->match, game->notes, out);
}

int game_save(const Match *match, const GameNotes *notes, const char *path) {
    return files_write(path, game_write_file, &(GameToWrite){match, notes});
}
