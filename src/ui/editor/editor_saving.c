#include "ui/editor/editor_saving.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "core/files.h"
#include "core/state_file.h"

static void write_text(FILE *out, const void *text) {
    fputs(text, out);
}

void editor_name_copy(char path[PATH_MAX], const char *name) {
    char folder[PATH_MAX] = "";
    int length = (int)strcspn(name, ".");
    library_folder(folder);
    path[0] = '\0';
    text_append(path, PATH_MAX, "%smy-%.*s.map", folder, length, name);
    for (int copy = 2; access(path, F_OK) == 0; copy++) {
        path[0] = '\0';
        text_append(path, PATH_MAX, "%smy-%.*s-%d.map", folder, length, name, copy);
    }
}

// False if saving would lose what the editor has not seen.
static bool target_is_as_left(const Editor *editor) {
    Arena arena = {0};
    const char *cause, *text = text_read_file(editor->target, &arena, &cause);
    bool is_same = access(editor->target, F_OK) != 0 ||
                   (text && strcmp(text, editor->saved ? editor->saved : "") == 0);
    arena_free(&arena);
    return is_same;
}

static void ask_for_path(Editor *editor, int error) {
    char path[PATH_MAX];
    editor_name_copy(path, editor_file_name(editor));
    field_open(&editor->field, path, true);
    editor->save_error = error;
    editor->mode = EDITING_PATH;
}

// Replacing a file needs only its folder's leave, so the file's own is asked for here.
static int write_target(const Editor *editor) {
    if (access(editor->target, W_OK) != 0 && errno == EACCES)
        return EACCES;
    files_make_folders(editor->target);
    return files_write(editor->target, write_text, editor->draft->source.text);
}

static void save_to_target(Editor *editor, bool may_overwrite) {
    const Draft *draft = editor->draft;
    editor->mode =
        may_overwrite || target_is_as_left(editor) ? EDITING_BOARD : EDITING_ASKS_TO_OVERWRITE;
    if (editor->mode == EDITING_ASKS_TO_OVERWRITE)
        return;
    char *text = strdup(draft->source.text);
    int error = text ? write_target(editor) : ENOMEM;
    if (error) {
        free(text);
        ask_for_path(editor, error);
        return;
    }
    free(editor->saved);
    editor->saved = text;
    memcpy(editor->path, editor->target, sizeof editor->path);
    editor->errand = editor->leaves_once_saved ? ERRAND_LEAVE : ERRAND_NONE;
    library_add(&editor->app->library, editor->path, draft->level.game);
    editor_notify(editor, "Saved%s as %s", draft->problems.errors ? ", errors and all," : "",
                  editor->path);
}

void editor_save(Editor *editor) {
    memcpy(editor->target, editor->path, sizeof editor->target);
    save_to_target(editor, false);
}

void editor_take_path(Editor *editor, Press press) {
    Key key = press.kind == PRESSED_KEY ? press.key : 0;
    if (key == PRESS_ENTER && editor->field.text[0]) {
        field_read_path(&editor->field, editor->target);
        save_to_target(editor, false);
    } else if (key == PRESS_ESCAPE) {
        editor->mode = EDITING_BOARD;
    } else {
        field_take(&editor->field, press);
    }
}

void editor_take_answer(Editor *editor, Press press) {
    Key key = press.kind == PRESSED_KEY && !press.amid_text ? press.key : 0;
    bool asks_to_leave = editor->mode == EDITING_ASKS_TO_LEAVE;
    if (key == 'y' && asks_to_leave)
        editor_save(editor);
    else if (key == 'y')
        save_to_target(editor, true);
    else if (key == 'n' && asks_to_leave)
        editor->errand = ERRAND_LEAVE;
    else if (key == 'n')
        ask_for_path(editor, 0);
    else if (key == PRESS_ESCAPE)
        editor->mode = EDITING_BOARD;
}

static bool write_spare(const Editor *editor, const char *beside, char path[PATH_MAX]) {
    int copy = 1;
    do {
        if (snprintf(path, PATH_MAX, "%s.unsaved-%d", beside, copy++) >= PATH_MAX)
            return false;
    } while (access(path, F_OK) == 0);
    files_make_folders(path);
    return files_write(path, write_text, editor->draft->source.text) == 0;
}

void editor_rescue(const Editor *editor) {
    char path[PATH_MAX], elsewhere[PATH_MAX], *farewell = editor->app->farewell;
    bool is_kept = write_spare(editor, editor->path, path) ||
                   (state_file_path(elsewhere, editor_file_name(editor)) &&
                    write_spare(editor, elsewhere, path));
    text_append(farewell, sizeof editor->app->farewell, "%sunsaved work %s %s",
                farewell[0] ? "; " : "", is_kept ? "is in" : "could not be put in", path);
}
