#include "engine/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/files.h"
#include "engine/level/setting.h"

#define HEADER "gridwit scores "
// Scores that met a locked folder wait in files of their own, named so after the main one.
#define WAITING ".waiting-"
enum { FORMAT_VERSION = 1 };

static const char *const help_words[] = {"alone", "assisted", NULL};
static const char *const result_words[] = {"played", "won", NULL};

static int compare_records(const void *left, const void *right) {
    const Record *a = left, *b = right;
    int order = strcmp(a->game, b->game);
    order = order ? order : strcmp(a->level, b->level);
    return order ? order : a->assisted - b->assisted;
}

const Record *progress_find(const Progress *progress, const char *game, const char *level,
                            bool assisted) {
    if (progress->count == 0)
        return NULL;
    return bsearch(&(Record){game, level, assisted}, progress->records, (size_t)progress->count,
                   sizeof(Record), compare_records);
}

static void keep_best(Record *best, Record other) {
    best->won |= other.won;
    best->score = best->score > other.score ? best->score : other.score;
}

static void merge(Progress *progress, const Record *records, int count) {
    Progress sorted = {.records = progress->records, .count = progress->count};
    for (int index = 0; index < count; index++) {
        Record record = records[index];
        const Record *known = progress_find(&sorted, record.game, record.level, record.assisted);
        if (known) {
            keep_best(&progress->records[known - sorted.records], record);
            continue;
        }
        record.game = arena_copy_text(&progress->arena, record.game);
        record.level = arena_copy_text(&progress->arena, record.level);
        progress->records =
            arena_grow(&progress->arena, progress->records, progress->count, sizeof record);
        progress->records[progress->count++] = record;
    }
    if (progress->count == sorted.count)
        return;
    qsort(progress->records, (size_t)progress->count, sizeof(Record), compare_records);
    int kept = 1;
    for (int index = 1; index < progress->count; index++) {
        if (compare_records(&progress->records[kept - 1], &progress->records[index]) == 0)
            keep_best(&progress->records[kept - 1], progress->records[index]);
        else
            progress->records[kept++] = progress->records[index];
    }
    progress->count = kept;
}

static bool parse_record(char *line, Record *record) {
    char *fields[4], *rest = NULL;
    for (int index = 0; index < COUNT_OF(fields); index++) {
        fields[index] = strtok_r(index == 0 ? line : NULL, TEXT_SPACES, &rest);
        if (!fields[index] || !rest)
            return false;
    }
    int help = word_find(fields[1], help_words), result = word_find(fields[2], result_words);
    *record = (Record){fields[0], text_trim(rest), help == 1, result == 1};
    return help >= 0 && result >= 0 && text_to_number(fields[3], &record->score) &&
           record->level[0];
}

static bool note_trouble(Progress *progress, const char *trouble) {
    snprintf(progress->trouble, sizeof progress->trouble, "Scores are not being saved: %.120s (%s)",
             trouble, progress->path);
    return false;
}

bool progress_parse(Progress *progress, char *text) {
    Arena scratch = {0};
    Record *records = NULL;
    int count = 0, line_number = 0;
    int64_t version = 0;
    bool sound = true;
    for (char *line; sound && (line = text_next_line(&text));) {
        line_number++;
        line = text_trim(line);
        if (line[0] && version == 0) {
            sound = strncmp(line, HEADER, strlen(HEADER)) == 0 &&
                    text_to_number(line + strlen(HEADER), &version) && version == FORMAT_VERSION;
        } else if (line[0]) {
            records = arena_grow(&scratch, records, count, sizeof *records);
            sound = parse_record(line, &records[count]);
            count += sound;
        }
    }
    merge(progress, records, count);
    arena_free(&scratch);
    if (sound)
        return true;
    char damage[64];
    snprintf(damage, sizeof damage, "the file is damaged at line %d", line_number);
    return note_trouble(progress,
                        version > FORMAT_VERSION ? "the file is from a newer gridwit" : damage);
}

void progress_print(FILE *out, const void *progress) {
    const Progress *self = progress;
    fprintf(out, HEADER "%d\n", FORMAT_VERSION);
    for (int index = 0; index < self->count; index++) {
        const Record *record = &self->records[index];
        fprintf(out, "%s %s %s %" PRId64 " %s\n", record->game, help_words[record->assisted],
                result_words[record->won], record->score, record->level);
    }
}

// False if there is a file that must be left as it is.
static bool read_file(Progress *progress) {
    if (access(progress->path, F_OK) != 0 && errno == ENOENT)
        return true;
    Arena scratch = {0};
    const char *cause;
    char *text = text_read_file(progress->path, &scratch, &cause);
    bool sound = text ? progress_parse(progress, text) : note_trouble(progress, cause);
    arena_free(&scratch);
    return sound;
}

// Returns the files that were read whole.
static FileList read_waiting_files(Progress *progress, Arena *arena) {
    char start[PATH_MAX + sizeof WAITING];
    snprintf(start, sizeof start, "%s" WAITING, progress->path);
    FileList found = files_starting_with(start, arena), read = {found.paths};
    for (int index = 0; index < found.count; index++) {
        char *path = found.paths[index];
        const char *cause;
        bool is_draft = path[strlen(path) - 1] == '~';
        char *text = is_draft ? NULL : text_read_file(path, arena, &cause);
        if (text && progress_parse(progress, text))
            read.paths[read.count++] = path;
    }
    progress->trouble[0] = '\0';
    return read;
}

static bool write_file(Progress *progress, const char *path) {
    int error = files_write(path, progress_print, progress);
    progress->unsaved = error != 0;
    return !error || note_trouble(progress, strerror(error));
}

// No name is used twice, so whoever has merged one of these may remove it.
static void write_waiting_file(Progress *progress) {
    char path[PATH_MAX + 64];
    snprintf(path, sizeof path, "%s" WAITING "%ld-%" PRId64, progress->path, (long)getpid(),
             clock_now());
    write_file(progress, path);
}

static void merge_and_write(Progress *progress) {
    Arena scratch = {0};
    FileList merged = read_waiting_files(progress, &scratch);
    if (read_file(progress) && write_file(progress, progress->path))
        for (int index = 0; index < merged.count; index++)
            unlink(merged.paths[index]);
    arena_free(&scratch);
}

// The folder is locked, and not the file, because saving replaces the file. Whoever holds the lock
// may never let go, so it is not waited for.
static void save(Progress *progress) {
    char folder[PATH_MAX];
    files_make_folders(progress->path);
    int lock = open(dirname(memcpy(folder, progress->path, sizeof folder)), O_RDONLY);
    if (lock < 0) {
        note_trouble(progress, "their folder cannot be made");
        return;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        write_waiting_file(progress);
    else
        merge_and_write(progress);
    close(lock);
}

// What waits is read first, since another copy may be moving it into the main file.
static void load(Progress *progress) {
    Arena scratch = {0};
    files_clear_drafts(progress->path);
    read_waiting_files(progress, &scratch);
    read_file(progress);
    arena_free(&scratch);
}

void progress_open(Progress *progress) {
    *progress = (Progress){0};
    if (files_user_path(progress->path, sizeof progress->path, "XDG_STATE_HOME", ".local/state",
                        "scores")) {
        load(progress);
    } else {
        progress->path[0] = '\0';
        snprintf(progress->trouble, sizeof progress->trouble,
                 "Scores are not being saved: set HOME or XDG_STATE_HOME");
    }
}

void progress_close(Progress *progress) {
    if (progress->unsaved && progress->path[0])
        save(progress);
    arena_free(&progress->arena);
}

void progress_record(Progress *progress, Record record) {
    const Record *best = progress_find(progress, record.game, record.level, record.assisted);
    if (!best || record.score > best->score || record.won > best->won) {
        merge(progress, &record, 1);
        progress->unsaved = true;
    }
    if (progress->unsaved && progress->path[0])
        save(progress);
}
