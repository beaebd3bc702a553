#include "engine/record/backup.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ROOM_FOR_A_SUFFIX = 32 };

static void find_target(const char *path, char target[PATH_MAX]) {
    if (!realpath(path, target))
        snprintf(target, PATH_MAX, "%s", path);
}

// So that two writers neither take one number nor pass each other between two renames. Closing the
// result lets go.
static int lock_folder_of(const char *path) {
    char folder[PATH_MAX];
    int lock = open(files_folder(path, folder), O_RDONLY | O_CLOEXEC);
    if (lock >= 0)
        flock(lock, LOCK_EX);
    return lock;
}

static void unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

static Backup move_aside(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return (Backup){0};
    char kept[PATH_MAX + ROOM_FOR_A_SUFFIX];
    int number = 0;
    do
        snprintf(kept, sizeof kept, "%s.~%d~", path, ++number);
    while (lstat(kept, &status) == 0);
    return rename(path, kept) == 0 ? (Backup){.number = number} : (Backup){errno};
}

Backup backup_make(const char *path) {
    char target[PATH_MAX];
    find_target(path, target);
    int lock = lock_folder_of(target);
    Backup backup = move_aside(target);
    unlock(lock);
    return backup;
}

static bool have_same_bytes(const char *one, const char *other) {
    FILE *files[] = {fopen(one, "rb"), fopen(other, "rb")};
    bool is_same = files[0] && files[1];
    for (int byte = 0; is_same && byte != EOF;)
        is_same = (byte = getc(files[0])) == getc(files[1]);
    for (int index = 0; index < 2; index++)
        if (files[index])
            fclose(files[index]);
    return is_same;
}

// The draft is named as files_clear_drafts expects.
Backup backup_and_write(const char *path, FileWriter *writer, const void *context) {
    char target[PATH_MAX], draft[PATH_MAX + ROOM_FOR_A_SUFFIX];
    find_target(path, target);
    struct stat status;
    if (stat(target, &status) == 0 && !S_ISREG(status.st_mode))
        return (Backup){S_ISDIR(status.st_mode) ? EISDIR : EPERM};
    snprintf(draft, sizeof draft, "%s.draft.%ld~", target, (long)getpid());
    Backup backup = {files_replace(draft, writer, context)};
    if (backup.error)
        return backup;
    int lock = lock_folder_of(target);
    if (!have_same_bytes(draft, target)) {
        backup = move_aside(target);
        if (!backup.error && rename(draft, target) != 0)
            backup.error = errno;
    }
    unlink(draft);
    unlock(lock);
    return backup;
}
