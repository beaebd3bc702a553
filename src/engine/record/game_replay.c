#include "engine/record/game_replay.h"

#include <inttypes.h>

#include "engine/record/fingerprint.h"
#include "engine/record/format.h"
#include "engine/record/history_reader.h"

typedef struct {
    HistoryReader reader;
    Match *match;
    Event tick;          // as whoever has the controls gives it
    int64_t agreed_tick; // of the last check that held
} Replay;

static bool pass_ticks(Replay *replay) {
    const World *world = &replay->match->world;
    while (world->now->tick < replay->reader.entry.tick) {
        if (world_is_over(world))
            return scanner_fail(&replay->reader.scanner,
                                "the game is over at tick %" PRId64 ", but the file goes on; it "
                                "last agreed at tick %" PRId64,
                                world->now->tick, replay->agreed_tick);
        match_repeat(replay->match, replay->tick);
    }
    return true;
}

static bool repeat_command(Replay *replay) {
    const Entry *entry = &replay->reader.entry;
    const char *refusal = match_repeat(replay->match, entry->event);
    return !refusal ||
           scanner_fail(&replay->reader.scanner, "this command is refused at tick %" PRId64 ": %s",
                        entry->tick, refusal);
}

static bool verify(Replay *replay) {
    const Entry *entry = &replay->reader.entry;
    StateCheck found = fingerprint_take(&replay->match->world), claimed = entry->check;
    if (found.fingerprint != claimed.fingerprint)
        return scanner_fail(&replay->reader.scanner,
                            "the state check fails at tick %" PRId64
                            "; the game last agreed with the file at tick %" PRId64,
                            entry->tick, replay->agreed_tick);
    replay->agreed_tick = entry->tick;
    if (entry->kind == ENTRY_END &&
        (found.outcome != claimed.outcome || found.score != claimed.score))
        return scanner_fail(&replay->reader.scanner,
                            "at tick %" PRId64 " this should say `%s %" PRId64 "`", entry->tick,
                            format_outcomes[found.outcome], found.score);
    return true;
}

static bool follow_entry(Replay *replay) {
    const Entry *entry = &replay->reader.entry;
    switch (entry->kind) {
    case ENTRY_COMMAND: return repeat_command(replay);
    case ENTRY_CONTROL: replay->tick = entry->event; return true;
    case ENTRY_BEGIN:
        if (replay->match->timeline)
            timeline_begin_here(replay->match->timeline);
        return true;
    default: return verify(replay);
    }
}

// The position at which a tick has passed and so many commands after it, or as many as there are.
static int64_t find_moment(const Journal *journal, int64_t tick, int64_t commands) {
    Bookmark here = journal->start;
    Event event;
    while (here.tick < tick && journal_read(journal, &here, &event)) {
    }
    int64_t position = here.position;
    for (; commands > 0 && journal_read(journal, &here, &event) && !event_is_tick(event);
         commands--)
        position++;
    return position;
}

static void restore_minds(const GameFile *file, Match *match) {
    match_interrupt(match);
    match->lost_mind = match->timeline ? file->minds[0].brain : NULL;
    match->lost_plan = file->minds[0].stint;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const SavedMind *saved = &file->minds[seat];
        if (saved->brain && (seat > 0 || saved->brain == match->autopilot))
            mind_give_dice(match_seat(match, seat, saved->brain), saved->dice);
    }
}

bool game_replay(const GameFile *file, Match *match, Problems *problems) {
    Replay replay = {.match = match};
    problems_clear(problems);
    history_open(&replay.reader, &file->level, file->history, file->history_line, problems);
    while (history_read(&replay.reader) && pass_ticks(&replay) && follow_entry(&replay)) {
    }
    if (replay.reader.scanner.has_failed)
        return false;
    Timeline *timeline = match->timeline;
    if (timeline)
        timeline_seek_position(
            timeline, find_moment(&timeline->journal, file->open_tick, file->open_commands));
    restore_minds(file, match);
    return true;
}
