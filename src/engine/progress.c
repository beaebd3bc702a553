#include "engine/progress.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/files.h"
#include "core/state_file.h"

#define HEADER "gridwit scores "
// Scores that met a locked folder wait in files of their own, named so after the main one.
#define WAITING ".waiting-"
// A release that knows only format 1 saves nothing beside a newer file. So format 2 has a name of
// its own, and the file without this ending is read at every start, but never written.
#define NAME_ENDING "-2"
enum { FORMAT_VERSION = 2 };

const Record *progress_seek(const Progress *progress, Record which) {
    int low = 0, high = progress->count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (record_compare(&progress->records[middle], &which) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low < progress->count ? &progress->records[low] : NULL;
}

const Record *progress_best(const Progress *progress, Record which) {
    const Record *found = progress_seek(progress, which);
    return found && record_compare(found, &which) == 0 ? found : NULL;
}

static void append(Progress *progress, const Record *record) {
    Arena *arena = &progress->arena;
    Record copy = *record;
    copy.game = arena_copy_text(arena, record->game);
    copy.level = arena_copy_text(arena, record->level);
    copy.medals = NULL;
    record_absorb(&copy, record, arena);
    progress->records = arena_grow(arena, progress->records, progress->count, sizeof copy);
    progress->records[progress->count++] = copy;
}

static void sort_and_fold(Progress *progress) {
    Record *records = progress->records;
    qsort(records, (size_t)progress->count, sizeof *records, record_compare);
    int kept = 1;
    for (int index = 1; index < progress->count; index++) {
        if (record_compare(&records[kept - 1], &records[index]) == 0)
            record_absorb(&records[kept - 1], &records[index], &progress->arena);
        else
            records[kept++] = records[index];
    }
    progress->count = kept;
}

bool progress_merge(Progress *progress, const Record *records, int count) {
    Progress sorted = {.records = progress->records, .count = progress->count};
    bool improved = false;
    for (int index = 0; index < count; index++) {
        const Record *known = progress_best(&sorted, records[index]);
        if (known)
            improved |= record_absorb(&progress->records[known - sorted.records], &records[index],
                                      &progress->arena);
        else
            append(progress, &records[index]);
    }
    if (progress->count == sorted.count)
        return improved;
    sort_and_fold(progress);
    return true;
}

static bool note_trouble(Progress *progress, const char *trouble) {
    snprintf(progress->trouble, sizeof progress->trouble, "Scores are not being saved: %.120s (%s)",
             trouble, progress->path);
    return false;
}

// Merges every record that can be read. The fault is empty if that is all of them.
static Text merge_text(void *progress, char *text) {
    Arena scratch = {0};
    Record *records = NULL;
    int count = 0, damaged_line = 0;
    int64_t format = 0;
    char *line;
    for (int number = 1; (line = text_next_line(&text)); number++) {
        line = text_trim(line);
        if (line[0] && format == 0) {
            format = state_file_format(line, HEADER);
            if (format >= 1 && format <= FORMAT_VERSION)
                continue;
            damaged_line = number;
            break;
        }
        if (!line[0])
            continue;
        records = arena_grow(&scratch, records, count, sizeof *records);
        if (record_parse(&records[count], line, (int)format))
            count++;
        else if (!damaged_line)
            damaged_line = number;
    }
    progress_merge(progress, records, count);
    arena_free(&scratch);
    if (format > FORMAT_VERSION)
        return state_file_too_new();
    return damaged_line ? state_file_damaged_at(damaged_line) : (Text){""};
}

bool progress_parse(Progress *progress, char *text) {
    Text fault = merge_text(progress, text);
    return !fault.text[0] || note_trouble(progress, fault.text);
}

void progress_print(FILE *out, const void *progress) {
    const Progress *self = progress;
    fprintf(out, HEADER "%d\n", FORMAT_VERSION);
    for (int index = 0; index < self->count; index++)
        record_print(out, &self->records[index]);
}

static Text merge_file(Progress *progress, const char *path) {
    return state_file_read(path, merge_text, progress);
}

// False if there is a file that must be left as it is.
static bool read_file(Progress *progress) {
    Text fault = merge_file(progress, progress->path);
    return !fault.text[0] || note_trouble(progress, fault.text);
}

static void read_format_1_file(Progress *progress) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%.*s", (int)(strlen(progress->path) - strlen(NAME_ENDING)),
             progress->path);
    Text fault = merge_file(progress, path);
    if (fault.text[0] && !progress->trouble[0])
        text_append(progress->trouble, sizeof progress->trouble,
                    "Some older scores cannot be read: %s (%s)", fault.text, path);
}

// Returns the files that were read whole.
static FileList read_waiting_files(Progress *progress, Arena *arena) {
    char start[PATH_MAX + sizeof WAITING];
    snprintf(start, sizeof start, "%s" WAITING, progress->path);
    FileList found = files_starting_with(start, arena), read = {found.paths};
    for (int index = 0; index < found.count; index++) {
        char *path = found.paths[index];
        bool is_draft = path[strlen(path) - 1] == '~';
        if (!is_draft && !merge_file(progress, path).text[0])
            read.paths[read.count++] = path;
    }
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
    progress->trouble[0] = '\0';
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
    int lock = open(files_folder(progress->path, folder), O_RDONLY);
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
    read_format_1_file(progress);
    arena_free(&scratch);
}

void progress_open(Progress *progress) {
    *progress = (Progress){0};
    if (state_file_path(progress->path, "scores" NAME_ENDING)) {
        load(progress);
    } else {
        progress->path[0] = '\0';
        snprintf(progress->trouble, sizeof progress->trouble,
                 "Scores are not being saved: " STATE_FILE_ADVICE);
    }
}

void progress_close(Progress *progress) {
    if (progress->unsaved && progress->path[0])
        save(progress);
    arena_free(&progress->arena);
}

bool progress_record(Progress *progress, Record record) {
    const Record *best = progress_best(progress, record);
    bool is_best = !best || record_beats(&record, best);
    progress->unsaved |= progress_merge(progress, &record, 1);
    if (progress->unsaved && progress->path[0])
        save(progress);
    return is_best;
}
