#include "tictactoe/cli/forget.h"

#include <errno.h>
#include <string.h>

#include "cli/options.h"
#include "core/state_file.h"
#include "engine/catalog.h"
#include "engine/lore.h"

// The file is set aside, not removed, since it may hold hundreds of games.
int forget_lore(const Options *options) {
    char path[PATH_MAX], aside[PATH_MAX + sizeof ".old"], safe[sizeof aside];
    if (options->word_count)
        return usage_error("forget takes no arguments");
    if (!lore_path(catalog_find_game("tictactoe"), path))
        return usage_error("the learner has no folder: " STATE_FILE_ADVICE);
    snprintf(aside, sizeof aside, "%s.old", path);
    if (rename(path, aside) == 0)
        printf("The learner starts afresh. What it knew is in %s\n",
               text_printable(safe, sizeof safe, aside));
    else if (errno == ENOENT)
        puts("The learner has nothing to forget.");
    else
        return usage_error("cannot move %s: %s", path, strerror(errno));
    return EXIT_SUCCESS;
}
