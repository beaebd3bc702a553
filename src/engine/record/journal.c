#include "engine/record/journal.h"

#include <stdlib.h>
#include <string.h>

// An entry's first byte has the author in its lowest bits. Above them is either a count of ticks,
// or the command bit and a bit for each group of numbers that follows the action.
enum { AUTHOR_BITS = 0x03, TICK_SHIFT = 2, MOST_TICKS_A_BYTE = 31 };
enum {
    IS_BY_BOT = 0x04,
    IN_SECOND_SEAT = 0x08,
    HAS_PLACE = 0x10,
    HAS_VALUE = 0x20,
    HAS_OPTION = 0x40,
    IS_COMMAND = 0x80,
};
// A number takes seven bits a byte, lowest first.
enum { DIGIT_BITS = 7, MORE_DIGITS = 0x80 };

void journal_free(Journal *journal) {
    free(journal->bytes);
    free(journal->checks);
    *journal = (Journal){0};
}

static void put_byte(Journal *journal, unsigned byte) {
    journal->bytes = memory_reserve(journal->bytes, &journal->capacity, journal->length + 1, 1);
    journal->bytes[journal->length++] = (unsigned char)byte;
}

Journal journal_copy(const Journal *journal) {
    Journal copy = {journal->start, journal->end};
    for (size_t index = 0; index < journal->length; index++)
        put_byte(&copy, journal->bytes[index]);
    for (size_t index = 0; index < journal->check_count; index++)
        journal_add_check(&copy, journal->checks[index]);
    return copy;
}

static unsigned char *byte_at(const Journal *journal, int64_t offset) {
    return &journal->bytes[offset - journal->start.offset];
}

static void put_number(Journal *journal, int number) {
    unsigned bits = (unsigned)number;
    for (; bits >= MORE_DIGITS; bits >>= DIGIT_BITS)
        put_byte(journal, bits | MORE_DIGITS);
    put_byte(journal, bits);
}

static int take_number(const Journal *journal, Bookmark *bookmark) {
    unsigned bits = 0, byte = MORE_DIGITS;
    for (int shift = 0; byte & MORE_DIGITS; shift += DIGIT_BITS) {
        byte = *byte_at(journal, bookmark->offset++);
        bits |= (byte & (MORE_DIGITS - 1)) << shift;
    }
    return (int)bits;
}

static void add_command(Journal *journal, Event event) {
    Command command = event.command;
    bool has_place = command.at.x || command.at.y;
    put_byte(journal, IS_COMMAND | event.author | (event.by_bot ? IS_BY_BOT : 0U) |
                          (command.seat ? IN_SECOND_SEAT : 0U) | (has_place ? HAS_PLACE : 0U) |
                          (command.value ? HAS_VALUE : 0U) | (command.option ? HAS_OPTION : 0U));
    put_number(journal, command.action - ACTION_WAIT);
    if (has_place) {
        put_number(journal, command.at.x);
        put_number(journal, command.at.y);
    }
    if (command.value)
        put_number(journal, command.value);
    if (command.option)
        put_number(journal, command.option);
    journal->end.offset = journal->start.offset + (int64_t)journal->length;
    journal->end.ticks_used = 0;
}

static Event take_command(const Journal *journal, Bookmark *bookmark) {
    unsigned head = *byte_at(journal, bookmark->offset++);
    Command command = {take_number(journal, bookmark) + ACTION_WAIT,
                       .seat = (head & IN_SECOND_SEAT) != 0};
    if (head & HAS_PLACE) {
        command.at.x = take_number(journal, bookmark);
        command.at.y = take_number(journal, bookmark);
    }
    command.value = head & HAS_VALUE ? take_number(journal, bookmark) : 0;
    command.option = head & HAS_OPTION ? take_number(journal, bookmark) : 0;
    return (Event){command, head & AUTHOR_BITS, head & IS_BY_BOT};
}

static void add_tick(Journal *journal, Author author) {
    Bookmark *end = &journal->end;
    if (end->ticks_used == 0 || end->ticks_used == MOST_TICKS_A_BYTE ||
        (*byte_at(journal, end->offset) & AUTHOR_BITS) != author) {
        end->offset = journal->start.offset + (int64_t)journal->length;
        end->ticks_used = 0;
        put_byte(journal, author);
    }
    *byte_at(journal, end->offset) += 1 << TICK_SHIFT;
    end->ticks_used++;
    end->tick++;
}

void journal_add(Journal *journal, Event event) {
    if (event_is_tick(event))
        add_tick(journal, event.author);
    else
        add_command(journal, event);
    journal->end.position++;
}

void journal_add_check(Journal *journal, StateCheck check) {
    journal->checks = memory_reserve(journal->checks, &journal->check_capacity,
                                     journal->check_count + 1, sizeof check);
    journal->checks[journal->check_count++] = check;
}

bool journal_is_full(const Journal *journal) {
    return journal->length >= JOURNAL_MOST_BYTES ||
           journal->end.tick - journal->start.tick >= JOURNAL_MOST_TICKS;
}

// A bookmark stays on a byte whose ticks it has used up, since more may yet be added to it.
bool journal_read(const Journal *journal, Bookmark *bookmark, Event *event) {
    if (bookmark->position >= journal->end.position)
        return false;
    if (bookmark->ticks_used > 0 &&
        bookmark->ticks_used == *byte_at(journal, bookmark->offset) >> TICK_SHIFT) {
        bookmark->offset++;
        bookmark->ticks_used = 0;
    }
    bookmark->position++;
    unsigned head = *byte_at(journal, bookmark->offset);
    if (head & IS_COMMAND) {
        *event = take_command(journal, bookmark);
        return true;
    }
    bookmark->ticks_used++;
    bookmark->tick++;
    *event = (Event){.author = head & AUTHOR_BITS};
    return true;
}

void journal_drop_after(Journal *journal, Bookmark bookmark) {
    journal->end = bookmark;
    journal->length = (size_t)(bookmark.offset - journal->start.offset) + (bookmark.ticks_used > 0);
    if (bookmark.ticks_used > 0) {
        unsigned char *last = byte_at(journal, bookmark.offset);
        *last = (unsigned char)((*last & AUTHOR_BITS) | bookmark.ticks_used << TICK_SHIFT);
    }
    while (journal->check_count > 0 &&
           journal->checks[journal->check_count - 1].tick > bookmark.tick)
        journal->check_count--;
}

// Checks serve only a file, which cannot do without the start.
void journal_drop_before(Journal *journal, Bookmark bookmark) {
    journal->length -= (size_t)(bookmark.offset - journal->start.offset);
    memmove(journal->bytes, byte_at(journal, bookmark.offset), journal->length);
    journal->start = bookmark;
    journal->check_count = 0;
}
