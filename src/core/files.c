#include "core/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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

int files_write(const char *path, bool may_replace, FileWriter *writer, const void *context) {
    if (!may_replace)
        return write_new(path, writer, context);

    char target[PATH_MAX], draft[PATH_MAX + 32];
    struct stat old;
    bool exists = realpath(path, target) && stat(target, &old) == 0; // a link keeps its place
    if (!exists)
        snprintf(target, sizeof target, "%s", path);
    else if (!S_ISREG(old.st_mode))
        return S_ISDIR(old.st_mode) ? EISDIR : EPERM;
    snprintf(draft, sizeof draft, "%s.%ld~", target, (long)getpid());
    unlink(draft);
    int error = write_new(draft, writer, context);
    if (!error && exists)
        chmod(draft, old.st_mode);
    if (!error && rename(draft, target) != 0) {
        error = errno;
        unlink(draft);
    }
    return error;
}
