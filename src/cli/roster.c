#include "cli/roster.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "core/files.h"
#include "engine/bot/bot_protocol.h"
#include "engine/catalog.h"

enum { SHORT_NAME_BYTES = 17 };

bool roster_open(Roster *roster, const Options *options) {
    *roster = (Roster){options->move_time, -1};
    if (!options->bot_log)
        return true;
    roster->log =
        open(options->bot_log, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC | O_NOCTTY, 0666);
    if (roster->log < 0)
        usage_error("cannot write %s: %s", options->bot_log, strerror(errno));
    else if (isatty(roster->log))
        usage_error("--bot-log takes a file, since a bot's raw text could upset a terminal");
    else
        return true;
    return false;
}

void roster_close(Roster *roster) {
    if (roster->log >= 0)
        close(roster->log);
    arena_free(&roster->arena);
}

static bool is_in_dialect(const char *name, const Dialect *dialect) {
    return dialect && strncmp(name, dialect->prefix, strlen(dialect->prefix)) == 0;
}

// NULL unless the name is a bot's, for some game.
static const Dialect *dialect_of(const char *name) {
    for (int index = 0; index < catalog_count; index++)
        if (is_in_dialect(name, catalog[index].game->dialect))
            return catalog[index].game->dialect;
    return is_in_dialect(name, &bot_protocol) ? &bot_protocol : NULL;
}

// Its summary keeps the whole name when that is shortened.
static const Brain *make_bot(Roster *roster, const Dialect *dialect, const char *name) {
    const char *command = name + strlen(dialect->prefix);
    for (int index = 0; index < roster->bot_count; index++)
        if (roster->bots[index]->program->command == command)
            return roster->bots[index];
    Program *program = ARENA_NEW(&roster->arena, Program);
    *program = (Program){dialect, command, roster->milliseconds, roster->log};
    size_t size = 3 * strlen(name) + 1;
    const char *safe = text_printable(ARENA_ARRAY(&roster->arena, char, size), size, name);
    Brain *bot = ARENA_NEW(&roster->arena, Brain);
    *bot = (Brain){safe, safe, .program = program};
    roster->bots = arena_grow(&roster->arena, roster->bots, roster->bot_count, sizeof(Brain *));
    return roster->bots[roster->bot_count++] = bot;
}

static bool can_play(const Game *game, const Brain *bot) {
    const Program *program = bot->program;
    if (program->dialect != &bot_protocol && program->dialect != game->dialect)
        usage_error("%s takes no %s bot; use %sCOMMAND", game->name, program->dialect->prefix,
                    bot_protocol.prefix);
    else if (!program->command[strspn(program->command, TEXT_SPACES)])
        usage_error("%s needs a command, with quotes round the whole: '%spython3 bot.py'",
                    program->dialect->prefix, program->dialect->prefix);
    else
        return true;
    return false;
}

const Brain *roster_find(Roster *roster, const Game *game, const char *name) {
    if (dialect_of(name)) {
        const Brain *bot = make_bot(roster, dialect_of(name), name);
        return can_play(game, bot) ? bot : NULL;
    }
    const Brain *brain = game_find_brain(game, name);
    if (!brain) {
        usage_error("%s has no brain '%s'; use one of: %s, or '%sCOMMAND' for a bot", game->name,
                    name, game_name_brains(game).text, bot_protocol.prefix);
    }
    return brain;
}

void roster_invite(Roster *roster, LevelSource *source) {
    for (int index = 0; index < source->override_count; index++) {
        Override *option = &source->overrides[index];
        if (strcmp(option->key, GAME_OPPONENT) == 0 && dialect_of(option->value))
            option->guest = make_bot(roster, dialect_of(option->value), option->value);
    }
}

bool roster_admits(const Game *game, const LevelSource *source) {
    const Brain *guest = level_source_guest(source);
    if (guest && !game->seating)
        usage_error("%s is a game for one, so it has no --opponent; use --brain", game->name);
    return !guest || (game->seating && can_play(game, guest));
}

// Of the last word that looks like a file, or else of the first, what follows any folder.
static void find_short_name(const char *command, char name[SHORT_NAME_BYTES]) {
    static const char separators[] = TEXT_SPACES "'\";&|<>";
    name[0] = '\0';
    for (size_t length; *(command += strspn(command, separators)); command += length) {
        char word[PATH_MAX];
        length = strcspn(command, separators);
        snprintf(word, sizeof word, "%.*s", (int)length, command);
        const char *file = files_base_name(word);
        bool is_file = strchr(word, '.') && isalpha((unsigned char)file[0]);
        if (!name[0] || is_file)
            text_printable(name, SHORT_NAME_BYTES, file);
    }
}

void roster_shorten_names(Roster *roster) {
    for (int index = 0; index < roster->bot_count; index++) {
        char name[2 * SHORT_NAME_BYTES];
        find_short_name(roster->bots[index]->program->command, name);
        for (int earlier = 0; earlier < index; earlier++)
            if (strcmp(roster->bots[earlier]->name, name) == 0)
                text_append(name, sizeof name, " (%d)", index + 1);
        roster->bots[index]->name = arena_copy_text(&roster->arena, name[0] ? name : "bot");
    }
}
