#include "ui/launcher/bookmark.h"

#include <string.h>

#include "core/files.h"
#include "core/state_file.h"

#define FILE_NAME "launcher"
#define CHOSEN_GAME "game"

static void follow_line(Launcher *launcher, char *line) {
    char *rest = line + strcspn(line, TEXT_SPACES);
    if (!rest[0])
        return;
    *rest = '\0';
    rest = text_trim(rest + 1);
    bool names_game = strcmp(line, CHOSEN_GAME) == 0;
    const Game *game = catalog_find_game(names_game ? rest : line);
    if (!game)
        return;
    int index = (int)(catalog_shelf(game) - catalog);
    Picks *picks = &launcher->picks[index];
    if (names_game)
        launcher->game = index;
    else if (level_list_find(&picks->list, rest) >= 0)
        picks->entry = level_list_find(&picks->list, rest);
}

void bookmark_follow(Launcher *launcher) {
    char path[PATH_MAX];
    Arena scratch = {0};
    const char *cause;
    char *text = state_file_path(path, FILE_NAME) ? text_read_file(path, &scratch, &cause) : NULL;
    for (char *line; text && (line = text_next_line(&text));)
        follow_line(launcher, text_trim(line));
    arena_free(&scratch);
}

static void write_bookmark(FILE *out, const void *context) {
    const Launcher *launcher = context;
    fprintf(out, CHOSEN_GAME " %s\n", launcher_game(launcher)->name);
    for (const Picks *picks = launcher->picks; picks < launcher->picks + catalog_count; picks++)
        if (picks->entry != level_list_opening(&picks->list) &&
            picks->list.entries[picks->entry].kind != ENTRY_SAVED)
            fprintf(out, "%s %s\n", picks->list.game->name, picks->list.entries[picks->entry].id);
}

void bookmark_place(const Launcher *launcher) {
    char path[PATH_MAX];
    if (!state_file_path(path, FILE_NAME))
        return;
    files_make_folders(path);
    files_write(path, write_bookmark, launcher);
}
