#include "ui/library.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/files.h"
#include "engine/level/level_reader.h"

bool library_folder(char folder[PATH_MAX]) {
    return files_user_path(folder, PATH_MAX, "XDG_DATA_HOME", ".local/share", "maps/");
}

static void append(Library *library, const char *path, const Game *game) {
    library->levels =
        arena_grow(&library->arena, library->levels, library->count, sizeof(UserLevel));
    library->levels[library->count++] = (UserLevel){arena_copy_text(&library->arena, path), game};
}

// Any file that names a game is a level; one that does not is a broken level if it ends in .map.
static void add_file(Library *library, const char *path) {
    Arena scratch = {0};
    const char *cause, *text = text_read_file(path, &scratch, &cause);
    const Game *game = text ? level_read_type(text, NULL, NULL) : NULL;
    arena_free(&scratch);
    const char *ending = strrchr(path, '.');
    if (game || (ending && strcasecmp(ending, ".map") == 0))
        append(library, path, game);
}

static int is_not_hidden_or_backup(const struct dirent *entry) {
    return entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~';
}

static void add_folder(Library *library, const char *folder, bool with_subfolders) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_not_hidden_or_backup, alphasort);
    for (int index = 0; index < count; index++) {
        char path[PATH_MAX] = "";
        text_append(path, sizeof path, "%s%s", folder, entries[index]->d_name);
        free(entries[index]);
        struct stat status;
        if (stat(path, &status) != 0)
            continue;
        if (S_ISREG(status.st_mode)) {
            add_file(library, path);
        } else if (S_ISDIR(status.st_mode) && with_subfolders) {
            text_append(path, sizeof path, "/");
            add_folder(library, path, false);
        }
    }
    if (count >= 0)
        free(entries);
}

void library_open(Library *library) {
    *library = (Library){0};
    char folder[PATH_MAX];
    if (library_folder(folder))
        add_folder(library, folder, true);
}

void library_close(Library *library) {
    arena_free(&library->arena);
}

void library_add(Library *library, const char *path, const Game *game) {
    char folder[PATH_MAX];
    if (library_folder(folder) && strncmp(path, folder, strlen(folder)) == 0 &&
        library_index(library, game, path) < 0)
        append(library, path, game);
}

const char *library_level(const Library *library, const Game *game, int index) {
    const Shelf *shelf = catalog_shelf(game);
    if (index < shelf->level_count)
        return shelf->levels[index].name;
    index -= shelf->level_count;
    for (int own = 0; own < library->count; own++) {
        const UserLevel *level = &library->levels[own];
        if ((!level->game || level->game == game) && index-- == 0)
            return level->path;
    }
    return index == 0 ? "random" : NULL;
}

int library_count(const Library *library, const Game *game) {
    return library_index(library, game, "random") + 1;
}

int library_index(const Library *library, const Game *game, const char *name) {
    const char *offered;
    for (int index = 0; (offered = library_level(library, game, index)); index++)
        if (strcmp(offered, name) == 0)
            return index;
    return -1;
}
