#include "engine/bot/bot_protocol.h"

#include <string.h>
#include <strings.h>

#include "engine/observation.h"

static void ask(Bot *bot, const World *world, FILE *out) {
    observation_write(world, bot->seat, bot->refusal, NULL, out);
}

static ReplyState hear(Bot *bot, const World *world, char *line) {
    static const char show[] = "show ";
    line = text_trim(line);
    if (!line[0])
        return REPLY_UNFINISHED;
    if (strncasecmp(line, show, strlen(show)) == 0) {
        char quoted[60];
        text_printable(quoted, sizeof quoted, line);
        const char *form = bot_notes_read(&bot->notes, line + strlen(show), world->level->size);
        if (form)
            snprintf(bot->cause, sizeof bot->cause, "wrote a wrong line: '%s' should be: %s",
                     quoted, form);
        return form ? REPLY_WRONG : REPLY_UNFINISHED;
    }
    char trouble[BOT_CAUSE_BYTES - 40];
    if (command_parse(world->game->actions, line, &bot->answer, trouble, sizeof trouble))
        return REPLY_FINISHED;
    snprintf(bot->cause, sizeof bot->cause, "wrote a wrong line: %s", trouble);
    return REPLY_WRONG;
}

static void take_leave(Bot *bot, const World *world, const char *result, FILE *out) {
    observation_write(world, bot->seat, bot->refusal, result, out);
}

const Dialect bot_protocol = {"exec:", ask, hear, take_leave};
