#include "core/files.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

bool files_user_path(char *path, size_t size, const char *variable, const char *below_home,
                     const char *name) {
    const char *base = getenv(variable), *home = getenv("HOME");
    int length = -1;
    if (base && base[0] == '/') // the XDG specification says to ignore a relative path
        length = snprintf(path, size, "%s/gridwit/%s", base, name);
    else if (home && home[0])
        length = snprintf(path, size, "%s/%s/gridwit/%s", home, below_home, name);
    return length > 0 && (size_t)length < size;
}

void files_make_folders(const char *path) {
    char folder[PATH_MAX];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        mkdir(folder, S_IRWXU);
    }
}

const char *files_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

// With its last slash.
static int folder_length(const char *path) {
    return (int)(files_base_name(path) - path);
}

const char *files_folder(const char *path, char folder[PATH_MAX]) {
    snprintf(folder, PATH_MAX, "%.*s.", folder_length(path), path);
    return folder;
}

FileList files_starting_with(const char *start, Arena *arena) {
    FileList list = {0};
    char path[PATH_MAX];
    int length = folder_length(start);
    DIR *folder = opendir(files_folder(start, path));
    if (!folder)
        return list;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        snprintf(path, sizeof path, "%.*s%s", length, start, entry->d_name);
        if (strncmp(path, start, strlen(start)) != 0)
            continue;
        list.paths = (char **)arena_grow(arena, (void *)list.paths, list.count, sizeof *list.paths);
        list.paths[list.count++] = arena_copy_text(arena, path);
    }
    closedir(folder);
    return list;
}

// A draft's name ends in ".PID~".
static bool is_abandoned_draft(const char *path) {
    const char *dot = strrchr(path, '.');
    char *end;
    long writer = dot ? strtol(dot + 1, &end, 10) : 0;
    return writer > 0 && writer <= INT_MAX && strcmp(end, "~") == 0 && strstr(path, ".draft.") &&
           kill((pid_t)writer, 0) != 0 && errno == ESRCH;
}

void files_clear_drafts(const char *start) {
    Arena scratch = {0};
    FileList found = files_starting_with(start, &scratch);
    for (int index = 0; index < found.count; index++)
        if (is_abandoned_draft(found.paths[index]))
            unlink(found.paths[index]);
    arena_free(&scratch);
}

// Unlike realpath, this also finds a target that does not exist. Returns 0 or an errno.
static int follow_links(const char *path, char target[PATH_MAX]) {
    int kept = 0;
    char link[PATH_MAX];
    for (int count = 0; count < MOST_LINKS; count++) {
        if (snprintf(target + kept, (size_t)(PATH_MAX - kept), "%s", path) >= PATH_MAX - kept)
            return ENAMETOOLONG;
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return 0;
        link[length] = '\0';
        path = link;
        kept = link[0] == '/' ? 0 : folder_length(target);
    }
    return ELOOP;
}

static int write_new(const char *path, FileWriter *writer, const void *context) {
    FILE *out = fopen(path, "wx");
    if (!out)
        return errno;
    writer(out, context);
    int error = fflush(out) != 0 || ferror(out) || fsync(fileno(out)) != 0 ? errno : 0;
    if (fclose(out) != 0 && !error)
        error = errno;
    if (error)
        unlink(path);
    return error;
}

int files_write(const char *path, FileWriter *writer, const void *context) {
    char target[PATH_MAX], drafts[PATH_MAX + 32];
    if (follow_links(path, target) == 0) {
        snprintf(drafts, sizeof drafts, "%s.draft.", target);
        files_clear_drafts(drafts);
    }
    return files_replace(path, writer, context);
}

int files_replace(const char *path, FileWriter *writer, const void *context) {
    char target[PATH_MAX], draft[PATH_MAX + 32];
    int error = follow_links(path, target);
    if (error)
        return error;
    struct stat old;
    bool exists = stat(target, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : EPERM;
    snprintf(draft, sizeof draft, "%s.draft.%ld~", target, (long)getpid());
    unlink(draft);
    error = write_new(draft, writer, context);
    if (!error && exists)
        chmod(draft, old.st_mode);
    if (!error && rename(draft, target) != 0) {
        error = errno;
        unlink(draft);
    }
    return error;
}
