#include "tictactoe/cli/gomocup.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "tictactoe/brains/patterns/shapes.h"
#include "tictactoe/rules/commands.h"
#include "tictactoe/rules/state.h"

#define SUGGEST "SUGGEST "

void gomocup_write_start(Size size, FILE *out) {
    if (size.width == size.height)
        fprintf(out, "START %d\r\n", size.width);
    else
        fprintf(out, "RECTSTART %d,%d\r\n", size.width, size.height);
    fputs("INFO rule 0\r\nINFO timeout_match 0\r\nINFO time_left 2147483647\r\n", out);
}

// Engines replay the marks as moves, so X and O must take turns.
void gomocup_write_board(const Marks *marks, FILE *out) {
    Tile next[2] = {0, 0};
    fputs(marks->count ? "BOARD\r\n" : "BEGIN\r\n", out);
    for (int i = 0; i < marks->count; i++) {
        Mark mark = i % 2 ? MARK_O : MARK_X;
        while (marks->tiles[next[mark]] != mark)
            next[mark]++;
        Point at = point_of(marks->size, next[mark]++);
        fprintf(out, "%d,%d,%d\r\n", at.x, at.y, mark == marks_turn(marks) ? 1 : 2);
    }
    fputs(marks->count ? "DONE\r\n" : "", out);
}

Tile gomocup_read_tile(Size size, const char *text) {
    Point at;
    return text_to_point(text, &at) && size_contains(size, at) ? tile_of(size, at) : NO_TILE;
}

static bool starts_with(const char *line, const char *word) {
    return strncasecmp(line, word, strlen(word)) == 0;
}

ReplyState gomocup_read_reply(const Marks *marks, char *line, Tile *tile,
                              char cause[BOT_CAUSE_BYTES]) {
    line[strcspn(line, "\r")] = '\0';
    line = text_trim(line);
    if (starts_with(line, "ERROR") || starts_with(line, "UNKNOWN")) {
        snprintf(cause, BOT_CAUSE_BYTES, "reported '%.200s'", line);
        return REPLY_WRONG;
    }
    // Besides OK, MESSAGE and DEBUG, engines print banners. A suggestion is taken as the move.
    line += starts_with(line, SUGGEST) ? strlen(SUGGEST) : 0;
    if (!line[0] || !strchr("-0123456789", line[0]))
        return REPLY_UNFINISHED;
    *tile = gomocup_read_tile(marks->size, line);
    if (*tile != NO_TILE && marks->tiles[*tile] == MARK_NONE)
        return REPLY_FINISHED;
    snprintf(cause, BOT_CAUSE_BYTES, "said '%.200s', which is not an empty tile as X,Y", line);
    return REPLY_WRONG;
}

static void ask(Bot *bot, const World *world, FILE *out) {
    const Marks *marks = &((const TictactoeState *)world->self)->marks;
    if (bot->replies == 0)
        gomocup_write_start(marks->size, out);
    else if (marks->count == 0) // rewound to the start, and BEGIN is only for an empty board
        fputs("RESTART\r\n", out);
    // A tenth is kept back for the reply to arrive in.
    fprintf(out, "INFO timeout_turn %" PRId64 "\r\n",
            bot->program->milliseconds - bot->program->milliseconds / 10);
    gomocup_write_board(marks, out);
}

static ReplyState hear(Bot *bot, const World *world, char *line) {
    const Marks *marks = &((const TictactoeState *)world->self)->marks;
    if (marks->k != FIVE) {
        snprintf(bot->cause, sizeof bot->cause, "plays only five in a row, and here k is %d",
                 marks->k);
        return REPLY_WRONG;
    }
    // A reply that was owed before a rewind is thrown away, and may name a tile that is taken now.
    Marks empty;
    marks_clear(&empty, marks->size, FIVE);
    Tile tile;
    ReplyState state = gomocup_read_reply(bot->asked_about == world->revision ? marks : &empty,
                                          line, &tile, bot->cause);
    if (state == REPLY_FINISHED)
        bot->answer = (Command){ACTION_PLACE, point_of(marks->size, tile)};
    return state;
}

static void take_leave(Bot *bot, const World *world, const char *result, FILE *out) {
    (void)bot, (void)world, (void)result;
    fputs("END\r\n", out);
}

const Dialect gomocup_dialect = {"gomocup:", ask, hear, take_leave};
