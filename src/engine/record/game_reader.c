#include "engine/record/game_reader.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "engine/record/claims.h"
#include "engine/record/format.h"
#include "engine/record/history_reader.h"
#include "engine/view.h"

enum { DICE_DIGITS = 16, OPENING_BYTES = 1024 };

typedef struct {
    Scanner scanner;
    GameFile *file;
    // Brains are looked up once the level has told the game.
    const char *autopilot, *brains[MOST_SEATS];
    bool has_stint[MOST_SEATS];
    Claims claims;
} Reader;

static const char *keep_word(Reader *reader) {
    return arena_copy_text(&reader->file->arena, scanner_word(&reader->scanner));
}

static void copy_rest(Reader *reader, char *into, size_t size) {
    const char *text = scanner_rest(&reader->scanner);
    if (!text_is_utf8(text))
        scanner_fail(&reader->scanner, "this is not UTF-8; save the file as UTF-8");
    if (strlen(text) >= size)
        scanner_fail(&reader->scanner, "this is too long; the limit is %zu bytes", size - 1);
    text_printable(into, size, text);
}

static const char *keep_rest(Reader *reader) {
    size_t size = strlen(reader->scanner.unread) + 1;
    char *text = ARENA_ARRAY(&reader->file->arena, char, size);
    copy_rest(reader, text, size);
    return text;
}

static void read_name(Reader *reader) {
    copy_rest(reader, reader->file->notes.name, sizeof reader->file->notes.name);
}

static void read_seed(Reader *reader) {
    reader->file->seed = (uint64_t)scanner_number(&reader->scanner, "the seed", 0, INT64_MAX);
}

static void read_id(Reader *reader) {
    reader->file->source.name = keep_rest(reader);
}

static void read_from(Reader *reader) {
    reader->file->notes.origin.name = keep_rest(reader);
}

static void read_option(Reader *reader) {
    LevelSource *origin = &reader->file->notes.origin;
    if (origin->override_count == MAX_OVERRIDES) {
        scanner_fail(&reader->scanner, "too many options; the limit is %d", MAX_OVERRIDES);
        return;
    }
    Override *option = &origin->overrides[origin->override_count++];
    char *key = (char *)keep_rest(reader), *end = key + strcspn(key, " ");
    *option = (Override){key, end + strspn(end, " ")};
    *end = '\0';
}

static void read_run(Reader *reader) {
    reader->claims.run = reader->scanner.place;
    if (!*reader->scanner.unread)
        scanner_fail(&reader->scanner, "the state of the run is missing");
    copy_rest(reader, reader->file->notes.run.text, sizeof reader->file->notes.run.text);
}

static void read_marks(Reader *reader) {
    static const char *const words[] = {"assisted", "took-back", "unscored", "against-bot", NULL};
    GameNotes *notes = &reader->file->notes;
    bool *const marks[] = {&notes->assisted, &notes->took_back, &notes->unscored,
                           &notes->against_bot};
    while (*reader->scanner.unread)
        *marks[scanner_choice(&reader->scanner, "mark", words)] = true;
}

static void read_moment(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    reader->file->open_tick = scanner_number(scanner, "the tick", 0, JOURNAL_MOST_TICKS);
    reader->claims.moment = scanner->place;
    if (*scanner->unread)
        reader->file->open_commands = scanner_number(scanner, "the commands", 0, INT32_MAX);
}

static void read_layers(Reader *reader) {
    GameNotes *notes = &reader->file->notes;
    notes->has_view = true;
    if (!scanner_take(&reader->scanner, "none") &&
        !layers_read(scanner_word(&reader->scanner), &notes->layers))
        scanner_fail(&reader->scanner, "layers are any of the letters pfvt, or `none`");
}

static void read_agent(Reader *reader) {
    reader->file->notes.agent = (int)scanner_number(&reader->scanner, "the agent", 0, INT16_MAX);
}

static void read_autopilot(Reader *reader) {
    reader->autopilot = keep_rest(reader);
}

static void read_mind(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    int64_t seat = scanner_number(scanner, "the seat", 1, MOST_SEATS) - 1;
    SavedMind *mind = &reader->file->minds[seat];
    if (reader->brains[seat])
        scanner_fail(scanner, "this seat has a mind on line %d; keep one",
                     reader->claims.minds[seat].line);
    reader->claims.minds[seat] = scanner->place;
    reader->brains[seat] = keep_word(reader);
    mind->dice.state = scanner_hex(scanner, "the dice", DICE_DIGITS);
    reader->has_stint[seat] = scanner_take(scanner, "since");
    if (!reader->has_stint[seat])
        return;
    mind->stint.tick = scanner_number(scanner, "the tick", 0, JOURNAL_MOST_TICKS);
    mind->stint.dice.state = scanner_hex(scanner, "the dice", DICE_DIGITS);
}

static void read_forfeit(Reader *reader) {
    reader->file->forfeiter = (int)scanner_number(&reader->scanner, "the seat", 1, MOST_SEATS);
    reader->claims.forfeit = reader->scanner.place;
    reader->file->cause = keep_rest(reader);
}

static const struct {
    const char *key;
    void (*read)(Reader *reader);
    bool repeats, is_required;
} header_lines[] = {
    {"name", read_name},
    {"seed", read_seed, .is_required = true},
    {"level", read_id},
    {"from", read_from},
    {"option", read_option, true},
    {"run", read_run},
    {"marks", read_marks},
    {"at", read_moment},
    {"layers", read_layers},
    {"agent", read_agent},
    {"autopilot", read_autopilot},
    {"mind", read_mind, true},
    {"forfeit", read_forfeit},
};

static int64_t read_format(Scanner *scanner) {
    if (!scanner_next_line(scanner) || !scanner_take(scanner, "gridwit") ||
        !scanner_take(scanner, "game"))
        scanner_fail(scanner, "a game file starts with `" FORMAT_HEADING " %d`", FORMAT_VERSION);
    return scanner->has_failed ? 0 : scanner_number(scanner, "the format", 1, INT32_MAX);
}

static bool read_version(Scanner *scanner) {
    int64_t version = read_format(scanner);
    if (scanner->has_failed)
        return false;
    if (version > FORMAT_VERSION)
        return scanner_fail(scanner, "this is format %d, from a newer gridwit; this one reads %d",
                            (int)version, FORMAT_VERSION);
    return scanner_end_line(scanner);
}

// Each line goes in `lines`, by its key.
static void read_header_line(Reader *reader, int *lines) {
    Scanner *scanner = &reader->scanner;
    int key = 0;
    while (key < COUNT_OF(header_lines) && !scanner_take(scanner, header_lines[key].key))
        key++;
    if (key == COUNT_OF(header_lines)) {
        scanner_fail(scanner, "no line above `" FORMAT_LEVEL_HEADING "` starts with '%.40s'",
                     scanner_word(scanner));
    } else if (lines[key] && !header_lines[key].repeats) {
        scanner_fail(scanner, "%s is already set on line %d; keep one", header_lines[key].key,
                     lines[key]);
    } else {
        lines[key] = scanner->line;
        header_lines[key].read(reader);
        scanner_end_line(scanner);
    }
}

static bool read_header(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    int lines[COUNT_OF(header_lines)] = {0};
    bool has_line;
    while ((has_line = scanner_next_line(scanner)) &&
           strcasecmp(scanner->unread, FORMAT_LEVEL_HEADING) != 0)
        read_header_line(reader, lines);
    if (!has_line)
        return scanner_fail(scanner, "the file is cut off here, before `" FORMAT_LEVEL_HEADING "`");
    for (int key = 0; key < COUNT_OF(header_lines); key++)
        if (header_lines[key].is_required && !lines[key])
            return scanner_fail(scanner, "a `%s` line must come before this",
                                header_lines[key].key);
    return true;
}

// The start of the history's heading, which the scanner then passes; or NULL.
static const char *find_end_of_level(Scanner *scanner) {
    for (const char *line; *(line = scanner->rest);) {
        size_t length = strcspn(line, "\r\n");
        scanner->rest = text_skip_line(line + length);
        scanner->place = (Place){++scanner->line, 1};
        Text copy = text_of("%.*s ", (int)(length < sizeof copy ? length : sizeof copy), line);
        if (strcasecmp(text_trim(text_next_line(&(char *){copy.text})), FORMAT_HISTORY_HEADING) ==
            0)
            return line;
    }
    return NULL;
}

// Blank lines stand in for the header, so that the level's faults are told by the file's lines.
static bool read_level(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    GameFile *file = reader->file;
    size_t lines_above = (size_t)scanner->line;
    const char *start = scanner->rest, *end = find_end_of_level(scanner);
    if (!end)
        return scanner_fail(scanner,
                            "the file is cut off here, before `" FORMAT_HISTORY_HEADING "`");
    size_t length = (size_t)(end - start);
    if (length > TEXT_FILE_LIMIT)
        return scanner_fail(scanner, "the level is larger than the limit of 4 MiB");
    char *text = ARENA_ARRAY(&file->arena, char, lines_above + length + 1);
    memcpy((char *)memset(text, '\n', lines_above) + lines_above, start, length);
    file->source.text = text;
    if (!level_load(&file->level, &file->source, file->seed, scanner->problems))
        return false;
    problems_clear(scanner->problems); // warnings were for whoever made the level
    file->source.game = file->notes.origin.game = file->level.game;
    return true;
}

// Brains come and go between releases, and no replay needs one.
static void find_brains(Reader *reader) {
    GameFile *file = reader->file;
    const Game *game = file->level.game;
    file->autopilot = reader->autopilot ? game_find_brain(game, reader->autopilot) : NULL;
    file->autopilot = file->autopilot ? file->autopilot : &game->brains[game->default_brain];
    for (int seat = 0; seat < (game->seating ? MOST_SEATS : 1); seat++) {
        SavedMind *mind = &file->minds[seat];
        mind->brain = reader->brains[seat] ? game_find_brain(game, reader->brains[seat]) : NULL;
        mind->stint.brain = reader->has_stint[seat] ? mind->brain : NULL;
    }
}

static bool read_history(Reader *reader) {
    GameFile *file = reader->file;
    Problems *problems = reader->scanner.problems;
    file->history = reader->scanner.rest;
    file->history_line = reader->scanner.line;
    HistoryReader history;
    history_open(&history, &file->level, file->history, file->history_line, problems);
    while (history_read(&history))
        if (history.entry.kind == ENTRY_CONTROL)
            file->ends_on_autopilot = history.entry.event.author == BY_AUTOPILOT;
    file->ending = history.entry.check;
    if (!history.scanner.has_failed)
        claims_check(&reader->claims, file, problems);
    return problems->errors == 0;
}

// The text is already the file's own.
static bool parse(GameFile *file, const char *text, Problems *problems) {
    Reader reader = {{text, .problems = problems, .place = {1, 1}}, file};
    file->source = (LevelSource){.name = "saved", .is_spelt_out = true};
    problems_clear(problems);
    if (read_version(&reader.scanner) && read_header(&reader) && read_level(&reader) &&
        read_history(&reader)) {
        find_brains(&reader);
        return true;
    }
    game_file_free(file);
    return false;
}

bool game_parse(GameFile *file, const char *text, Problems *problems) {
    *file = (GameFile){0};
    return parse(file, arena_copy_text(&file->arena, text), problems);
}

bool game_read(GameFile *file, const char *path, Problems *problems) {
    *file = (GameFile){0};
    const char *cause, *text = text_read_file_within(path, GAME_FILE_LIMIT, &file->arena, &cause);
    if (text)
        return parse(file, text, problems);
    problems_clear(problems);
    problems->unreadable = true;
    problems_error(problems, (Place){0}, "cannot read %.300s: %s", path, cause);
    game_file_free(file);
    return false;
}

// Empty unless it is a plain file, since looking into a pipe would use it up.
static void read_opening(const char *path, char opening[OPENING_BYTES]) {
    struct stat status;
    FILE *in = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    opening[in ? fread(opening, 1, OPENING_BYTES - 1, in) : 0] = '\0';
    if (in)
        fclose(in);
}

bool game_file_is_at(const char *path) {
    char opening[OPENING_BYTES];
    read_opening(path, opening);
    return level_text_is_game_file(opening);
}

bool game_file_is_newer(const char *path) {
    char opening[OPENING_BYTES];
    read_opening(path, opening);
    return read_format(&(Scanner){opening}) > FORMAT_VERSION;
}
