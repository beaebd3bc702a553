#include "cli/recording.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/options.h"
#include "core/files.h"
#include "engine/record/backup.h"
#include "engine/record/game_reader.h"
#include "engine/record/game_writer.h"

static bool refuse(const char *path, const char *cause) {
    usage_error("cannot record to %s: %s", path, cause);
    return false;
}

bool recording_prepare_file(const char *path) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (!exists && (errno != ENOENT || !path[0]))
        return refuse(path, strerror(errno));
    if (exists && !S_ISREG(status.st_mode))
        return refuse(path, "name a plain file; only sim takes a folder");
    if (exists && status.st_size > 0 && !game_file_is_at(path))
        return refuse(path, "something else than a game is there; name another file");
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return access(dirname(copy), W_OK) == 0 || refuse(path, strerror(errno));
}

bool recording_prepare_folder(const char *folder) {
    char start[PATH_MAX];
    snprintf(start, sizeof start, "%s/", folder);
    if (!folder[0])
        return refuse("''", "name a folder");
    files_make_folders(start);
    if (access(start, W_OK) != 0)
        return refuse(folder, strerror(errno));
    files_clear_drafts(start);
    return true;
}

// Short, and safe in any shell and on any file system.
static Text plain_word(const char *text) {
    Text word = text_of("%.*s", min_int(40, (int)strcspn(text, ".")), text);
    for (char *at = word.text; *at; at++)
        if (*at < '-' || *at > 'z' || (*at != '-' && !isalnum((unsigned char)*at)))
            *at = '_';
    return word;
}

void recording_name(char path[PATH_MAX], const char *folder, const Match *match, int64_t number) {
    const Level *level = match->world.level;
    path[0] = '\0';
    text_append(path, PATH_MAX, "%s%s%s-%s-%s-%" PRIu64 "%s" GAME_FILE_SUFFIX, folder,
                folder[strlen(folder) - 1] == '/' ? "" : "/", level->game->name,
                plain_word(level_default_name(level)).text,
                match->autopilot->program ? "bot" : match->autopilot->name, match->seed,
                number ? text_of("-%" PRId64, number).text : "");
}

Recorded recording_save(const Match *match, const LevelSource *origin, const char *path) {
    GameNotes notes = {.origin = *origin, .assisted = true, .opens_at_start = true};
    Backup backup = backup_and_write(path, game_write_file, &(GameToWrite){match, &notes});
    return (Recorded){backup.error, !timeline_is_whole(match->timeline), backup.number > 0};
}

bool recording_report(Recorded recorded, const char *folder) {
    if (recorded.error)
        return refuse(folder, strerror(recorded.error));
    if (recorded.is_cut_short)
        usage_error("a game was too long for a file, which holds only its first part");
    static bool has_told;
    if (recorded.has_backup && !has_told)
        usage_error("%s held other files of the same names; each is kept as NAME.~N~", folder);
    has_told |= recorded.has_backup;
    return true;
}
