// gridwit edit: the level editor, on a file that may be new.
#include "cli/edit.h"

#include <errno.h>
#include <sys/stat.h>

#include "cli/choice.h"
#include "cli/play.h"

// An empty board as large as the game's first level, unless a size is given.
static const char *make_new_text(const Options *options, const Game *game, Arena *arena) {
    Level first;
    if (!choice_load_level(&first, &(LevelSource){game}, 1))
        return NULL;
    const LevelSource *given = &options->source;
    Text start = text_of("type %s\nsize %dx%d\n", game->name, first.size.width, first.size.height);
    level_free(&first);
    if (given->override_count > 0)
        start = text_of("type %s\nsize %s\n", game->name,
                        given->overrides[given->override_count - 1].value);
    return arena_copy_text(arena, start.text);
}

static bool is_missing_or_empty(const char *path) {
    struct stat file;
    return stat(path, &file) == 0 ? S_ISREG(file.st_mode) && file.st_size == 0 : errno == ENOENT;
}

static const char *find_text(const Options *options, const Game *game, bool is_new, Arena *arena) {
    const char *path = options->words[0], *cause = NULL;
    if (is_new && !game) {
        usage_error("%s holds no level yet; to make one, give --type GAME and perhaps --size WxH",
                    path);
        return NULL;
    }
    if (!is_new && options->source.override_count > 0) {
        usage_error("%s exists, and --size is for a new file; r resizes it in the editor", path);
        return NULL;
    }
    const char *text =
        is_new ? make_new_text(options, game, arena) : text_read_file(path, arena, &cause);
    if (!text && !is_new)
        usage_error("cannot read %s: %s", path, cause);
    return text;
}

int run_edit(const Options *options) {
    if (options->word_count != 1)
        return usage_error("edit takes one FILE; a new one also needs --type GAME");
    for (int index = 0; index < options->source.override_count; index++)
        if (word_find(options->source.overrides[index].key, (const char *const[]){"size", NULL}) <
            0)
            return usage_error("--%s does not apply to edit; Tab opens the settings there",
                               options->source.overrides[index].key);
    const char *path = options->words[0];
    const Game *game = options->type ? choice_find_game(options->type) : NULL;
    if (options->type && !game)
        return EXIT_USAGE;

    Arena arena = {0};
    App app = {APP_EDITOR, .draft = ARENA_NEW(&arena, Draft)};
    app.draft_is_new = is_missing_or_empty(path);
    const char *text = find_text(options, game, app.draft_is_new, &arena);
    int status = EXIT_USAGE;
    if (text && draft_open(app.draft, game, path, text)) {
        status = open_screen(app, &(Setup){0}, options);
        draft_close(app.draft);
    } else if (text) {
        problems_print(&app.draft->problems, path, stderr);
    }
    arena_free(&arena);
    return status;
}
