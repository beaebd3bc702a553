#include "ui/play/saving/save_prompt.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "core/files.h"
#include "engine/record/game_file.h"
#include "ui/library.h"

void save_prompt_open_for_level(SavePrompt *prompt, const Level *level) {
    *prompt = (SavePrompt){.of_level = true};
    bool is_file = strpbrk(level->id, "/.");
    char folder[PATH_MAX];
    prompt->for_launcher = !is_file && library_folder(folder);
    char name[FIELD_BYTES];
    snprintf(name, sizeof name, is_file ? "%s" : "my-%s.map", level->id);
    field_open(&prompt->name, name, true);
}

void save_prompt_open_for_moment(SavePrompt *prompt, const World *world) {
    *prompt = (SavePrompt){0};
    Text name = text_of("%s-%" PRId64 GAME_FILE_SUFFIX, world->game->name, world->now->tick);
    field_open(&prompt->name, name.text, true);
}

static void find_path(SavePrompt *prompt) {
    if (!prompt->for_launcher || !library_folder(prompt->path)) {
        field_read_path(&prompt->name, prompt->path);
        return;
    }
    files_make_folders(prompt->path);
    text_append(prompt->path, sizeof prompt->path, "%s", files_base_name(prompt->name.text));
}

static SaveAnswer name_it(SavePrompt *prompt, bool may_replace) {
    find_path(prompt);
    if (!prompt->of_level && !strchr(files_base_name(prompt->path), '.'))
        text_append(prompt->path, sizeof prompt->path, GAME_FILE_SUFFIX);
    prompt->may_replace = may_replace;
    return SAVE_NAMED;
}

SaveAnswer save_prompt_take(SavePrompt *prompt, Press press) {
    bool was_asking = prompt->error == EEXIST;
    if (was_asking && press.kind == PRESSED_PASTE)
        return SAVE_NOT_YET;
    prompt->error = 0;
    if (was_asking)
        return press.key == 'y' && !press.amid_text ? name_it(prompt, true) : SAVE_NOT_YET;
    if (press.kind != PRESSED_KEY && press.kind != PRESSED_PASTE)
        return SAVE_NOT_YET;
    if (press.key == PRESS_ENTER && prompt->name.text[0])
        return name_it(prompt, false);
    if (press.key == PRESS_ESCAPE)
        return SAVE_CANCELLED;
    if (press.key == PRESS_TAB)
        prompt->for_launcher ^= prompt->of_level;
    else
        field_take(&prompt->name, press);
    prompt->for_launcher &= press.character != '/'; // a path says where it goes
    return SAVE_NOT_YET;
}

// The end of a name that is too long to show whole.
static const char *tail(const char *name, int columns) {
    while (text_width(name) > max_int(0, columns))
        text_next(&name);
    return name;
}

void save_prompt_write(const SavePrompt *prompt, Pen *question, Pen *keys) {
    if (prompt->error == EEXIST) {
        pen_print(question, INK_RED | STYLE_BOLD, "%s exists. Overwrite it?",
                  tail(prompt->path, pen_columns_left(question) - 22));
        pen_key(keys, 'y', "overwrite");
        pen_key(keys, 'n', "choose another name");
        return;
    }
    if (prompt->error)
        pen_print(question, INK_RED, "%s. ", strerror(prompt->error));
    pen_print(question, INK_GOLD, "Save %s as: ",
              !prompt->of_level      ? "this moment"
              : prompt->for_launcher ? "to the launcher"
                                     : "here");
    field_write(&prompt->name, question);
    pen_key(keys, PRESS_ENTER, "save");
    if (prompt->of_level)
        pen_key(keys, PRESS_TAB, "%s",
                prompt->for_launcher ? "save in the current folder instead"
                                     : "save to the launcher instead");
    pen_key(keys, PRESS_ESCAPE, "cancel");
}
