// Writing users' files so that nothing is lost, and finding where they belong.
#ifndef CORE_FILES_H
#define CORE_FILES_H

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#include "core/arena.h"

// `gridwit/NAME` under the folder in an XDG variable, or else under its default below $HOME.
// False if there is neither.
bool files_user_path(char *path, size_t size, const char *variable, const char *below_home,
                     const char *name);
// What follows the last slash, or all of a path that has none.
const char *files_base_name(const char *path);
// A path for the folder that holds the file. Returns `folder`.
const char *files_folder(const char *path, char folder[PATH_MAX]);
// Makes the folders that lead to a file. A failure shows when the file is opened.
void files_make_folders(const char *path);

typedef struct {
    char **paths;
    int count;
} FileList;

// The files whose paths begin with `start`, in its last folder.
FileList files_starting_with(const char *start, Arena *arena);

typedef void FileWriter(FILE *out, const void *context);

// Writes the file whole or not at all, even if the disk is full or the process is killed. Returns
// 0 or an errno. A link stays a link, even one that leads nowhere yet.
int files_write(const char *path, FileWriter *writer, const void *context);
// The same, without reading through the folder for the drafts of earlier writers.
int files_replace(const char *path, FileWriter *writer, const void *context);
// Among the files whose paths begin with `start`, removes the drafts of writers that were killed.
void files_clear_drafts(const char *start);

#endif
