#include "engine/record/history_reader.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "engine/record/format.h"

// The first limit means that a damaged tick is found before much of it has been played.
enum { MOST_TICKS_UNCHECKED = 10000, MOST_COMMANDS = JOURNAL_MOST_BYTES / 2, CHECK_DIGITS = 8 };

void history_open(HistoryReader *reader, const Level *level, const char *text, int line,
                  Problems *problems) {
    *reader = (HistoryReader){{text, line, problems, .place = {line, 1}}, level};
}

static bool move_on(HistoryReader *reader, int64_t tick) {
    if (tick < reader->entry.tick)
        return scanner_fail(&reader->scanner, "tick %" PRId64 " cannot follow tick %" PRId64, tick,
                            reader->entry.tick);
    if (tick > reader->checked_tick + MOST_TICKS_UNCHECKED || tick > JOURNAL_MOST_TICKS)
        return scanner_fail(&reader->scanner,
                            "tick %" PRId64 " is too far on; a game has at most %d ticks, with a "
                            "check in every %d",
                            tick, JOURNAL_MOST_TICKS, MOST_TICKS_UNCHECKED);
    reader->entry.tick = tick;
    return !reader->scanner.has_failed;
}

static bool read_command(HistoryReader *reader, const char *text) {
    const Action *actions = reader->level->game->actions;
    Command command, *into = &reader->entry.event.command;
    char trouble[2 * COMMAND_TEXT_BYTES + 32];
    if (!command_parse(actions, text, &command, trouble, sizeof trouble))
        return scanner_fail(&reader->scanner, "%s", trouble);
    if (++reader->commands > MOST_COMMANDS)
        return scanner_fail(&reader->scanner, "too many commands; the limit is %d", MOST_COMMANDS);
    command.seat = into->seat;
    *into = command;
    return true;
}

static bool read_step(HistoryReader *reader) {
    const StepLetter *step = format_steps;
    while (step->letter && step->letter != tolower((unsigned char)*reader->steps))
        step++;
    if (!step->letter)
        return scanner_fail(&reader->scanner,
                            "steps are the letters n, e, s and w, with ticks between, as in e3nw");
    reader->steps = reader->steps[1] ? reader->steps + 1 : NULL;
    return read_command(reader, step->command);
}

static bool read_next_step(HistoryReader *reader) {
    int64_t gap = 1;
    if (isdigit((unsigned char)*reader->steps)) {
        char *end;
        gap = strtoll(reader->steps, &end, 10);
        reader->steps = end;
    }
    return move_on(reader, gap > JOURNAL_MOST_TICKS ? gap : reader->entry.tick + gap) &&
           read_step(reader);
}

static bool read_deed(HistoryReader *reader) {
    Scanner *scanner = &reader->scanner;
    const AuthorWord *row = format_authors;
    while (row->word && !scanner_take(scanner, row->word))
        row++;
    if (!row->word)
        return scanner_fail(scanner,
                            "after a tick comes person, autopilot, opponent, bot, control, check "
                            "or end, not '%.40s'",
                            scanner_word(scanner));
    if (row->seat > 0 && !reader->level->game->seating)
        return scanner_fail(scanner, "%s has no second player", reader->level->game->name);
    reader->entry.event = (Event){{.seat = row->seat}, row->author, row->by_bot};
    if (!scanner_take(scanner, FORMAT_STEERS))
        return read_command(reader, scanner_rest(scanner));
    reader->steps = scanner_word(scanner);
    return read_step(reader);
}

static void read_fingerprint(HistoryReader *reader) {
    Entry *entry = &reader->entry;
    entry->check.fingerprint = (uint32_t)scanner_hex(&reader->scanner, "a check", CHECK_DIGITS);
    entry->check.tick = reader->checked_tick = entry->tick;
}

static bool read_line(HistoryReader *reader) {
    Scanner *scanner = &reader->scanner;
    Entry *entry = &reader->entry;
    if (!move_on(reader, scanner_number(scanner, "a tick", 0, JOURNAL_MOST_TICKS)))
        return false;
    *entry = (Entry){ENTRY_COMMAND, entry->tick};
    if (scanner_take(scanner, "check")) {
        entry->kind = ENTRY_CHECK;
        read_fingerprint(reader);
    } else if (scanner_take(scanner, "control")) {
        entry->kind = ENTRY_CONTROL;
        entry->event.author =
            scanner_choice(scanner, "controller", format_controllers) ? BY_AUTOPILOT : BY_CLOCK;
    } else if (entry->tick == 0 && scanner_take(scanner, "begin")) {
        entry->kind = ENTRY_BEGIN;
    } else if (scanner_take(scanner, "end")) {
        entry->kind = ENTRY_END;
        entry->check.outcome = (Outcome)scanner_choice(scanner, "outcome", format_outcomes);
        entry->check.score = scanner_number(scanner, "the score", INT64_MIN, INT64_MAX);
        read_fingerprint(reader);
    } else {
        read_deed(reader);
    }
    return scanner_end_line(scanner);
}

bool history_read(HistoryReader *reader) {
    Scanner *scanner = &reader->scanner;
    if (reader->steps)
        return read_next_step(reader);
    bool has_line = scanner_next_line(scanner), has_ended = reader->entry.kind == ENTRY_END;
    if (has_line && has_ended)
        return scanner_fail(scanner, "nothing may follow the `end` line");
    if (!has_line && !has_ended)
        return scanner_fail(scanner, "the file is cut off here: it has no `end` line");
    return has_line && read_line(reader);
}
