#include "engine/record/history_writer.h"

#include <inttypes.h>
#include <string.h>

#include "engine/record/format.h"

enum { FEWEST_STEPS = 4, STEPS_BYTES = 72, ROOM_FOR_A_STEP = 10 };

typedef struct {
    const Action *actions;
    const Journal *journal;
    Bookmark here;
    size_t checks_written;
    Author clock; // of the ticks so far
    FILE *out;
} Writer;

static const char *name_author(Event event) {
    const AuthorWord *row = format_authors;
    while (row[1].word && (row->author != event.author || row->seat != event.command.seat ||
                           row->by_bot != event.by_bot))
        row++;
    return row->word;
}

// '\0' unless the command is a step.
static char letter_for(const Writer *writer, Command command) {
    CommandText words = command_print(writer->actions, command);
    const StepLetter *step = format_steps;
    while (step->letter && strcmp(step->command, words.text) != 0)
        step++;
    return step->letter;
}

static const StateCheck *next_check(const Writer *writer) {
    const Journal *journal = writer->journal;
    return writer->checks_written < journal->check_count ? &journal->checks[writer->checks_written]
                                                         : NULL;
}

static bool needs_line(const Writer *writer, Event tick, Bookmark after) {
    return tick.author != writer->clock ||
           (next_check(writer) && next_check(writer)->tick == after.tick);
}

// The step just read and those that follow it, on one line. False if they are too few for that.
static bool write_steps(Writer *writer, Event first) {
    char letters[STEPS_BYTES] = {letter_for(writer, first.command)};
    Bookmark ahead = writer->here, last = ahead;
    int count = letters[0] != '\0';
    for (Event event; count > 0 && strlen(letters) + ROOM_FOR_A_STEP < sizeof letters &&
                      journal_read(writer->journal, &ahead, &event);) {
        if (event_is_tick(event) && !needs_line(writer, event, ahead))
            continue;
        char letter = letter_for(writer, event.command);
        if (!letter || name_author(event) != name_author(first))
            break;
        if (ahead.tick - last.tick != 1)
            text_append(letters, sizeof letters, "%" PRId64, ahead.tick - last.tick);
        text_append(letters, sizeof letters, "%c", letter);
        last = ahead;
        count++;
    }
    if (count < FEWEST_STEPS)
        return false;
    fprintf(writer->out, "%" PRId64 " %s " FORMAT_STEERS " %s\n", writer->here.tick,
            name_author(first), letters);
    writer->here = last;
    return true;
}

static void write_tick(Writer *writer, Author author) {
    int64_t tick = writer->here.tick;
    if (author != writer->clock)
        fprintf(writer->out, "%" PRId64 " control %s\n", tick - 1,
                format_controllers[author == BY_AUTOPILOT]);
    writer->clock = author;
    const StateCheck *check = next_check(writer);
    if (check && check->tick == tick) {
        fprintf(writer->out, "%" PRId64 " check %08" PRIx32 "\n", tick, check->fingerprint);
        writer->checks_written++;
    }
}

void history_write(const Timeline *timeline, FILE *out) {
    Chronicle chronicle = timeline_chronicle(timeline);
    Writer writer = {timeline->world->game->actions, &chronicle.journal, .out = out};
    for (Event event; journal_read(writer.journal, &writer.here, &event);) {
        bool is_preference = writer.here.position <= timeline->preferences;
        if (event_is_tick(event))
            write_tick(&writer, event.author);
        else if (is_preference || !write_steps(&writer, event))
            fprintf(out, "%" PRId64 " %s %s\n", writer.here.tick, name_author(event),
                    command_print(writer.actions, event.command).text);
        if (writer.here.position == timeline->preferences)
            fputs("0 begin\n", out);
    }
    StateCheck ending = chronicle.ending;
    fprintf(out, "%" PRId64 " end %s %" PRId64 " %08" PRIx32 "\n", writer.here.tick,
            format_outcomes[ending.outcome], ending.score, ending.fingerprint);
}
