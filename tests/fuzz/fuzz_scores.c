// Any bytes as a score file. Whatever is read from them must survive being saved and read again.
#include <string.h>

#include "engine/progress.h"
#include "fuzz/fuzzer.h"

static char *print(const Progress *progress) {
    char *text;
    size_t length;
    FILE *out = open_memstream(&text, &length);
    progress_print(out, progress);
    fclose(out);
    return text;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress first = {0}, second = {0};
    progress_parse(&first, memcpy(ARENA_ARRAY(&first.arena, char, size + 1), data, size));
    char *saved = print(&first);
    bool sound = progress_parse(&second, arena_copy_text(&second.arena, saved));
    char *saved_again = print(&second);
    if (!sound || strcmp(saved, saved_again) != 0)
        abort();
    free(saved);
    free(saved_again);
    progress_close(&first);
    progress_close(&second);
    return 0;
}
