#include "core/state_file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "core/files.h"

bool state_file_path(char path[PATH_MAX], const char *name) {
    return files_user_path(path, PATH_MAX, "XDG_STATE_HOME", ".local/state", name);
}

Text state_file_read(const char *path, StateParser *parse, void *context) {
    if (access(path, F_OK) != 0 && errno == ENOENT)
        return (Text){""};
    Arena scratch = {0};
    const char *cause;
    char *text = text_read_file(path, &scratch, &cause);
    Text refusal = text ? parse(context, text) : text_of("%s", cause);
    arena_free(&scratch);
    return refusal;
}

int64_t state_file_format(const char *line, const char *heading) {
    int64_t format;
    size_t length = strlen(heading);
    return strncmp(line, heading, length) == 0 && text_to_number(line + length, &format) ? format
                                                                                         : 0;
}

Text state_file_too_new(void) {
    return text_of("the file is from a newer gridwit");
}

Text state_file_damaged_at(int line) {
    return text_of("the file is damaged at line %d", line);
}
