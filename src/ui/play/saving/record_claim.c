#include "ui/play/saving/record_claim.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#include "core/files.h"
#include "core/hash.h"
#include "core/state_file.h"

// The same however its folder is spelt.
static off_t number_of(const char *path) {
    char folder[PATH_MAX];
    struct stat status;
    uint64_t inode = stat(files_folder(path, folder), &status) == 0 ? (uint64_t)status.st_ino : 0;
    return (off_t)(hash_text(inode, files_base_name(path)) % INT32_MAX);
}

// A claim is a lock on one byte of a file of ours, so nothing is left in the user's folder.
static bool is_held_by_another(const char *path) {
    static int locks = -1;
    char locks_path[PATH_MAX];
    if (locks < 0 && state_file_path(locks_path, "recording.lock")) {
        files_make_folders(locks_path);
        locks = open(locks_path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    }
    struct flock byte = {.l_type = F_WRLCK, .l_start = number_of(path), .l_len = 1};
    return fcntl(locks, F_SETLK, &byte) != 0 && (errno == EAGAIN || errno == EACCES);
}

void record_claim(const char *wanted, char claimed[PATH_MAX]) {
    snprintf(claimed, PATH_MAX, "%s", wanted);
    for (int copy = 2; is_held_by_another(claimed); copy++)
        snprintf(claimed, PATH_MAX, "%.*s.%d", PATH_MAX - 16, wanted, copy);
}
