#include "engine/bot/bot.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/wait.h>

#define TIME_TO_START (5 * SECOND)
#define TIME_TO_END (100 * MILLISECOND)
// The keyboard is looked at between slices of the wait.
#define WATCHED_SLICE MILLISECOND
#define UNWATCHED_SLICE (100 * MILLISECOND)

enum { REPLY_BYTES = 1 << 20, REPLY_BYTES_A_TILE = 64 };

static size_t reply_limit(const World *world) {
    return REPLY_BYTES + REPLY_BYTES_A_TILE * (size_t)size_area(world->level->size);
}

static void end_program(Bot *bot, Microseconds grace) {
    child_stop(&bot->child, grace);
    if (bot->question)
        fclose(bot->question);
    free(bot->question_bytes);
    bot->question = NULL;
    bot->question_bytes = NULL;
    bot->asked_about = 0;
    bot->replies = 0;
    bot_notes_clear(&bot->notes);
}

void bot_forfeit(Bot *bot, const char *format, ...) {
    char cause[BOT_CAUSE_BYTES];
    PRINT_ARGUMENTS(cause, format);
    text_printable(bot->cause, sizeof bot->cause, cause);
    end_program(bot, 0);
}

static void forfeit_for_ending(Bot *bot) {
    child_stop(&bot->child, TIME_TO_END);
    int status = bot->child.status;
    if (WIFEXITED(status))
        bot_forfeit(bot, "exited with status %d", WEXITSTATUS(status));
    else
        bot_forfeit(bot, "ended or closed its output: %s", strsignal(WTERMSIG(status)));
}

static void forfeit_for_time(Bot *bot) {
    int64_t milliseconds =
        bot->program->milliseconds + (bot->replies ? 0 : TIME_TO_START / MILLISECOND);
    if (child_has_read_all(&bot->child))
        bot_forfeit(bot, "gave no command within %" PRId64 " ms%s", milliseconds,
                    bot->replies ? "" : "; does it flush its output?");
    else
        bot_forfeit(bot, "did not read its input within %" PRId64 " ms", milliseconds);
}

static void start_program(Bot *bot, const World *world) {
    bot->question = open_memstream(&bot->question_bytes, &bot->question_size);
    if (!bot->question ||
        !child_start(&bot->child, bot->program->command, reply_limit(world), bot->program->log))
        bot_forfeit(bot, "could not be started: %s", strerror(errno));
}

static void send_question(Bot *bot) {
    size_t count = (size_t)ftell(bot->question);
    fflush(bot->question);
    child_send(&bot->child, bot->question_bytes, count);
    rewind(bot->question);
}

static void pose_question(Bot *bot, const World *world) {
    bot_notes_clear(&bot->notes);
    bot->asked_about = world->revision;
    bot->waited = 0;
    bot->reply_bytes = 0;
    bot->has_answered = false;
    bot->program->dialect->ask(bot, world, bot->question);
    send_question(bot);
}

static void hear_line(Bot *bot, const World *world, Microseconds patience) {
    char *line = NULL;
    ChildNews news = child_listen(&bot->child, patience, &line);
    bot->reply_bytes += line ? strlen(line) + 1 : 0;
    if (news == CHILD_ENDED) {
        forfeit_for_ending(bot);
    } else if (news == CHILD_FLOODED || bot->reply_bytes > reply_limit(world)) {
        bot_forfeit(bot, "wrote more than %zu bytes without a command", reply_limit(world));
    } else if (line) {
        ReplyState state = bot->program->dialect->hear(bot, world, line);
        bot->has_answered = state == REPLY_FINISHED;
        if (state == REPLY_WRONG)
            bot_forfeit(bot, "%s", bot->cause);
    }
}

// An answer counts once the question has been read. Time is added up slice by slice, so that none
// is charged for drawing the screen or for being suspended. False if it forfeited or was cancelled.
static bool await_reply(Bot *bot, const World *world, Budget *budget) {
    Microseconds slice = budget->keep_going ? WATCHED_SLICE : UNWATCHED_SLICE;
    Microseconds allowed =
        bot->program->milliseconds * MILLISECOND + (bot->replies ? 0 : TIME_TO_START);
    while (!bot->has_answered || !child_has_read_all(&bot->child)) {
        if (bot->waited >= allowed) {
            forfeit_for_time(bot);
            return false;
        }
        Microseconds began = clock_now(), left = allowed - bot->waited;
        if (bot->has_answered)
            child_feed(&bot->child, MILLISECOND);
        else
            hear_line(bot, world, left < slice ? left : slice);
        Microseconds spent = clock_now() - began;
        bot->waited += spent < 2 * UNWATCHED_SLICE ? spent : 0;
        if (bot->cause[0] || (budget->keep_going && !budget_spend(budget, budget->stride)))
            return false;
    }
    bot->replies++;
    return true;
}

Command bot_ask(Bot *bot, const World *world, Budget *budget) {
    if (!bot->question && !bot->cause[0])
        start_program(bot, world);
    // A reply that is owed for an earlier position is heard out, and thrown away.
    while (!bot->cause[0]) {
        if (!bot->asked_about)
            pose_question(bot, world);
        bool is_current = bot->asked_about == world->revision;
        if (!await_reply(bot, world, budget))
            break;
        bot->asked_about = 0;
        if (is_current)
            return bot->answer;
    }
    return (Command){0};
}

void bot_dismiss(Bot *bot, const World *world, const char *result) {
    bool listens = bot->question && result && !bot->asked_about;
    if (listens) {
        bot->program->dialect->take_leave(bot, world, result, bot->question);
        send_question(bot);
    }
    end_program(bot, listens ? TIME_TO_END : 0);
}

const char *bot_last_errors(const Bot *bot, int lines, char *text, size_t size) {
    char copy[CHILD_ERRORS_BYTES], *rest = memcpy(copy, bot->child.last_errors, sizeof copy);
    const char *found[CHILD_ERRORS_BYTES];
    int count = 0;
    for (char *line; (line = text_next_line(&rest));)
        if (text_trim(line)[0])
            found[count++] = line;
    text[0] = '\0';
    for (int index = max_int(0, count - lines); index < count; index++) {
        char safe[3 * CHILD_ERRORS_BYTES];
        text_append(text, size, "%s%s", text[0] ? "\n" : "",
                    text_printable(safe, sizeof safe, found[index]));
    }
    return text;
}
