#include "ui/play/saving/saves.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/files.h"
#include "core/hash.h"
#include "core/state_file.h"
#include "engine/catalog.h"
#include "engine/record/game_reader.h"
#include "engine/run/run_line.h"

enum { MOST_LISTED = 24 }; // since each is read whole

typedef struct {
    const char *path;
    struct timespec changed;
} DatedFile;

// The lock is a file of its own, because each write puts a new file in the game's place.
int save_slot_claim(SaveSlot *slot, const char *path) {
    char lock_path[PATH_MAX + 8];
    const char *name = files_base_name(path);
    snprintf(lock_path, sizeof lock_path, "%.*s.%.*s.lock", (int)(name - path), path,
             (int)strcspn(name, "."), name);
    int lock = open(lock_path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0)
        return errno;
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        int error = errno;
        close(lock);
        return error;
    }
    slot->lock = lock;
    snprintf(slot->path, sizeof slot->path, "%s", path);
    return 0;
}

void save_slot_release(SaveSlot *slot) {
    if (slot->path[0])
        close(slot->lock);
    *slot = (SaveSlot){0};
}

int save_slot_claim_new(SaveSlot *slot, const Game *game) {
    char path[PATH_MAX];
    for (int number = 1;; number++) {
        if (!state_file_path(path,
                             text_of("saved/%s-%d" GAME_FILE_SUFFIX, game->name, number).text))
            return ENOENT;
        files_make_folders(path);
        int error = save_slot_claim(slot, path);
        if (error == EWOULDBLOCK)
            continue;
        if (error || access(path, F_OK) != 0)
            return error;
        save_slot_release(slot);
    }
}

static bool is_being_played(const char *path) {
    SaveSlot slot = {0};
    int error = save_slot_claim(&slot, path);
    save_slot_release(&slot);
    return error == EWOULDBLOCK;
}

// NULL unless the file is named as a saved game is.
static const Game *game_of(const char *path) {
    const char *name = files_base_name(path), *suffix = strchr(name, '.');
    if (!suffix || strcmp(suffix, GAME_FILE_SUFFIX) != 0)
        return NULL;
    return catalog_find_game(text_of("%.*s", (int)strcspn(name, "-"), name).text);
}

static int compare_newest_first(const void *left, const void *right) {
    struct timespec a = ((const DatedFile *)left)->changed, b = ((const DatedFile *)right)->changed;
    if (a.tv_sec != b.tv_sec)
        return a.tv_sec < b.tv_sec ? 1 : -1;
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

// A file tells the score only at its end.
static Text describe_moment(const GameFile *file) {
    bool is_rewound = file->open_tick < file->ending.tick;
    return text_of("%.48s, tick %" PRId64 "%s %" PRId64, file->level.name, file->open_tick,
                   is_rewound ? " of" : ", score",
                   is_rewound ? file->ending.tick : file->ending.score);
}

static void describe(Save *save, const GameFile *file) {
    Run run;
    Problems problems = {0};
    const char *origin = file->notes.origin.name;
    save->is_run = file->notes.run.text[0] &&
                   run_line_parse(&run, save->game, file->notes.run.text, (Place){0}, &problems);
    Text summary = save->is_run ? text_of("a run, %s %d", save->game->run->stage_name, run.stage)
                                : describe_moment(file);
    text_printable(save->summary, sizeof save->summary, summary.text);
    snprintf(save->level, sizeof save->level, "%s", origin && !save->is_run ? origin : "");
}

static Save read_save(const char *path) {
    Save save = {game_of(path), .summary = "a damaged file", .is_damaged = true};
    GameFile file;
    Problems problems;
    snprintf(save.path, sizeof save.path, "%s", path);
    if (!game_read(&file, path, &problems)) {
        if (game_file_is_newer(path))
            snprintf(save.summary, sizeof save.summary, "saved by a newer gridwit");
        return save;
    }
    save.game = file.level.game;
    save.is_damaged = false;
    describe(&save, &file);
    game_file_free(&file);
    return save;
}

static void add_save(SaveList *list, Save save) {
    int place = list->count++;
    for (; place > 0 && list->saves[place - 1].is_damaged && !save.is_damaged; place--)
        list->saves[place] = list->saves[place - 1];
    list->saves[place] = save;
}

static SaveList list_starting_with(const char *start, Arena *arena) {
    char path[PATH_MAX];
    if (!state_file_path(path, text_of("saved/%s", start).text))
        return (SaveList){0};
    FileList found = files_starting_with(path, arena);
    DatedFile *files = ARENA_ARRAY(arena, DatedFile, found.count);
    int count = 0;
    for (int index = 0; index < found.count; index++) {
        const char *name = found.paths[index];
        struct stat status;
        if (game_of(name) && stat(name, &status) == 0 && S_ISREG(status.st_mode) &&
            !is_being_played(name))
            files[count++] = (DatedFile){name, status.st_mtim};
    }
    qsort(files, (size_t)count, sizeof *files, compare_newest_first);
    count = min_int(count, MOST_LISTED);
    SaveList list = {ARENA_ARRAY(arena, Save, count)};
    for (int index = 0; index < count; index++)
        add_save(&list, read_save(files[index].path));
    return list;
}

SaveList saves_list(Arena *arena) {
    return list_starting_with("", arena);
}

bool saves_find_rival(const Game *game, bool is_run, Save *found) {
    Arena scratch = {0};
    SaveList list = list_starting_with(text_of("%s-", game->name).text, &scratch);
    int index = 0;
    while (index < list.count &&
           (list.saves[index].is_damaged || list.saves[index].is_run != is_run))
        index++;
    if (index < list.count)
        *found = list.saves[index];
    arena_free(&scratch);
    return index < list.count;
}

void saves_set_aside(const Save *save) {
    SaveSlot slot = {0};
    char path[PATH_MAX];
    if (!state_file_path(path,
                         text_of("saved/replaced/%s" GAME_FILE_SUFFIX, save->game->name).text) ||
        save_slot_claim(&slot, save->path) != 0)
        return;
    files_make_folders(path);
    rename(save->path, path);
    save_slot_release(&slot);
}

// A level may be a path with any settings, so its name is only hinted at, and a hash does the rest.
bool saves_best_path(const Record *record, char path[PATH_MAX]) {
    uint64_t hash = hash_text(hash_fold(0, record_scoring(record)), record->level);
    int hint = min_int(32, (int)strspn(record->level, "abcdefghijklmnopqrstuvwxyz0123456789-"));
    return state_file_path(path,
                           text_of("best/%s-%.*s-%s%016" PRIx64 GAME_FILE_SUFFIX, record->game,
                                   hint, record->level, record->assisted ? "assisted-" : "", hash)
                               .text);
}

bool saves_find_best(const Record *record, char path[PATH_MAX]) {
    return saves_best_path(record, path) && access(path, R_OK) == 0;
}
