// Writing users' files so that nothing is lost, and finding where they belong.
#ifndef CORE_FILES_H
#define CORE_FILES_H

#include <stdbool.h>
#include <stdio.h>

// `gridwit/NAME` under the folder in an XDG variable, or else under its default below $HOME.
// False if there is neither.
bool files_user_path(char *path, size_t size, const char *variable, const char *below_home,
                     const char *name);
// Makes the folders that lead to a file. A failure shows when the file is opened.
void files_make_folders(const char *path);

typedef void FileWriter(FILE *out, const void *context);

// Writes the file whole or not at all, even if the disk is full or the process is killed. Returns
// 0 or an errno, which is EEXIST if the file exists and may not be replaced.
int files_write(const char *path, bool may_replace, FileWriter *writer, const void *context);

#endif
