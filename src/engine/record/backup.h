// A recording never costs the file that was in its place, which is renamed PATH.~N~, as by
// `cp --backup=numbered`.
#ifndef ENGINE_RECORD_BACKUP_H
#define ENGINE_RECORD_BACKUP_H

#include "core/files.h"

typedef struct {
    int error;  // 0 or an errno
    int number; // the N, or 0 if there was nothing to keep
} Backup;

// Leaves the path free. Through a link, it is the link's target that is renamed.
Backup backup_make(const char *path);
// Writes whole or not at all. A file with the very same bytes needs no backup.
Backup backup_and_write(const char *path, FileWriter *writer, const void *context);

#endif
