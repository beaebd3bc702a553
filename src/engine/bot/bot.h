// A brain that is another program: it is asked a question, and answers in lines. This keeps the
// time, keeps the screen live meanwhile, and says why a program that misbehaves has forfeited.
#ifndef ENGINE_BOT_BOT_H
#define ENGINE_BOT_BOT_H

#include "core/budget.h"
#include "core/child.h"
#include "engine/bot/bot_notes.h"
#include "engine/world.h"

enum { BOT_USUAL_MILLISECONDS = 1000, BOT_CAUSE_BYTES = 400 };

typedef struct Bot Bot;

typedef enum { REPLY_UNFINISHED, REPLY_FINISHED, REPLY_WRONG } ReplyState;

// A protocol. `exec:` is every game's; a game may speak others.
struct Dialect {
    const char *prefix; // "exec:"
    void (*ask)(Bot *bot, const World *world, FILE *out);
    // Takes one line of the reply. It sets the bot's `answer` to finish, or its `cause` if wrong.
    ReplyState (*hear)(Bot *bot, const World *world, char *line);
    void (*take_leave)(Bot *bot, const World *world, const char *result, FILE *out);
};

// Only the command line makes one of these.
struct Program {
    const Dialect *dialect;
    const char *command;  // for the shell
    int64_t milliseconds; // for a reply
    int log;              // a file for its standard error, or -1
};

struct Bot {
    const Program *program;
    int seat;
    const char *refusal; // of its last command
    int replies;         // that this process has given
    Command answer;
    BotNotes notes;
    char cause[BOT_CAUSE_BYTES]; // empty unless it has forfeited

    Child child;
    FILE *question; // in memory
    char *question_bytes;
    size_t question_size;
    uint64_t asked_about; // the revision of the world that a reply is owed for, or 0
    Microseconds waited;
    size_t reply_bytes;
    bool has_answered; // though it may not have read the question yet
};

// Starts the program if need be. A zeroed command if it forfeits, or if the budget cancels the
// wait, which the next call takes up again.
Command bot_ask(Bot *bot, const World *world, Budget *budget);
// Ends the program, for a cause such as "was refused 100 times running".
PRINTF_LIKE(2) void bot_forfeit(Bot *bot, const char *format, ...);
// Tells the program how the game ended, unless `result` is NULL, and ends it. It may be asked
// again.
void bot_dismiss(Bot *bot, const World *world, const char *result);
// The last lines of its standard error, safe to print, at most so many. Returns `text`.
const char *bot_last_errors(const Bot *bot, int lines, char *text, size_t size);

#endif
