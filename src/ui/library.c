#include "ui/library.h"

#include <dirent.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "core/files.h"
#include "engine/level/level_reader.h"
#include "engine/level/level_source.h"

bool library_folder(char folder[PATH_MAX]) {
    return files_user_path(folder, PATH_MAX, "XDG_DATA_HOME", ".local/share", "maps/");
}

const Setting *library_main_choice(const Game *game) {
    for (const Setting *setting = game->settings; setting->key; setting++)
        if (setting->in_launcher)
            return setting;
    return NULL;
}

// Whatever is wrong with the level is said when it is loaded.
Listing library_describe(const Game *game, const char *source, const char *text, Arena *arena) {
    Level level = {game};
    const Setting *choice = game ? library_main_choice(game) : NULL;
    const SettingValue *value = &level.values[choice ? choice - game->settings : 0];
    if (game)
        level_read_settings(&(LevelReader){&level, .rest = arena_copy_text(&level.arena, text)});
    if (!level.name[0])
        text_printable(level.name, sizeof level.name, files_base_name(source));
    Listing listing = {arena_copy_text(arena, source), game, arena_copy_text(arena, level.name),
                       arena_copy_text(arena, level.tier)};
    if (choice)
        listing.main_choice = value->given ? value->number : choice->fallback;
    level_free(&level);
    return listing;
}

// Any file that names a game is a level; one that does not is a broken level if it ends in .map.
static void add_file(Library *library, const char *path) {
    Arena scratch = {0}, *arena = &library->arena;
    const char *cause, *text = text_read_file(path, &scratch, &cause);
    const Game *game = text ? level_read_type(text, NULL, NULL) : NULL;
    const char *ending = strrchr(path, '.');
    if (game || (ending && strcasecmp(ending, ".map") == 0)) {
        library->levels = arena_grow(arena, library->levels, library->count, sizeof(Listing));
        library->levels[library->count++] = library_describe(game, path, text, arena);
    }
    arena_free(&scratch);
}

static int is_not_hidden_or_backup(const struct dirent *entry) {
    return entry->d_name[0] != '.' && entry->d_name[strlen(entry->d_name) - 1] != '~';
}

static void add_folder(Library *library, const char *folder, bool with_subfolders) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_not_hidden_or_backup, NULL);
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

static int compare_listings(const void *left, const void *right) {
    const Listing *a = left, *b = right;
    int order = strcmp(a->tier, b->tier);
    return order ? order : strcmp(a->source, b->source);
}

void library_open(Library *library) {
    *library = (Library){0};
    char folder[PATH_MAX];
    if (library_folder(folder))
        add_folder(library, folder, true);
    if (library->count > 0)
        qsort(library->levels, (size_t)library->count, sizeof(Listing), compare_listings);
}

void library_close(Library *library) {
    arena_free(&library->arena);
}

void library_add(Library *library, const char *path, const Game *game) {
    char folder[PATH_MAX];
    if (library_folder(folder) && strncmp(path, folder, strlen(folder)) == 0 &&
        library_index(library, game, path) < 0)
        add_file(library, path);
}

const char *library_level(const Library *library, const Game *game, int index) {
    const Shelf *shelf = catalog_shelf(game);
    if (index < shelf->level_count)
        return shelf->levels[index].name;
    index -= shelf->level_count;
    for (int own = 0; own < library->count; own++)
        if (listing_is_for(&library->levels[own], game) && index-- == 0)
            return library->levels[own].source;
    return index == 0 ? RANDOM_LEVEL : NULL;
}

int library_index(const Library *library, const Game *game, const char *name) {
    const Shelf *shelf = catalog_shelf(game);
    int index = 0;
    for (; index < shelf->level_count; index++)
        if (strcmp(shelf->levels[index].name, name) == 0)
            return index;
    for (int own = 0; own < library->count; own++) {
        const Listing *level = &library->levels[own];
        if (listing_is_for(level, game) && strcmp(level->source, name) == 0)
            return index;
        index += listing_is_for(level, game);
    }
    return strcmp(name, RANDOM_LEVEL) == 0 ? index : -1;
}
