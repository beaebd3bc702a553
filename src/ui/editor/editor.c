#include "ui/editor/editor.h"

#include <string.h>

#include "engine/level/level_writer.h"
#include "ui/editor/editor_drawing.h"
#include "ui/editor/editor_picture.h"
#include "ui/editor/editor_saving.h"
#include "ui/editor/editor_settings.h"
#include "ui/play/play.h"

static void take_escape(Editor *editor) {
    editor->mode = EDITING_BOARD;
    editor->round = 0;
    editor->is_anchored = editor->pen_is_down = false;
}

static void travel(Editor *editor, int step) {
    editor->round = 0;
    editor->is_anchored = false;
    if (draft_travel(editor->draft, step))
        editor_note_change(editor, true);
    else
        editor_notify(editor, "There is nothing to %s.", step < 0 ? "undo" : "redo");
}

static void take_common_key(Editor *editor, Key key) {
    Size size = editor->draft->level.size;
    editor->leaves_once_saved = key == 'q';
    switch (key) {
    case PRESS_TAB:
        editor->mode = editor->mode == EDITING_BOARD ? EDITING_SETTINGS : EDITING_BOARD;
        break;
    case PRESS_ESCAPE: take_escape(editor); break;
    case 'u': travel(editor, -1); break;
    case 'y': travel(editor, 1); break;
    case 'p': editor->errand = ERRAND_PLAY; break;
    case 'v': editor->errand = ERRAND_WATCH; break;
    case 'c': editor_save(editor); break;
    case 'z': editor->zoomed_out ^= true; break;
    case '?': editor->mode = EDITING_HELP; break;
    case 'r':
        field_open(&editor->field, text_of("%dx%d", size.width, size.height).text, true);
        editor->mode = EDITING_SIZE;
        break;
    case 'q':
        editor->mode = editor_has_unsaved_work(editor) ? EDITING_ASKS_TO_LEAVE : EDITING_BOARD;
        editor->errand = editor->mode == EDITING_BOARD ? ERRAND_LEAVE : ERRAND_NONE;
        break;
    default: break;
    }
}

static void take_key(Editor *editor, Press press) {
    bool is_taken = editor->mode == EDITING_BOARD ? editor_take_drawing_key(editor, press)
                                                  : editor_take_settings_key(editor, press);
    if (!is_taken)
        take_common_key(editor, press.key);
}

// The tryout has a level of its own, so the draft may change in the middle of its search.
static Leftover take(void *self, Press press) {
    Editor *editor = self;
    EditorMode mode = editor->mode;
    if (press.kind == PRESSED_KEY) {
        editor->notice[0] = '\0';
        editor->is_rubbing = false;
    }
    if (mode == EDITING_LINE || mode == EDITING_SIZE)
        editor_take_typing(editor, press);
    else if (mode == EDITING_PATH)
        editor_take_path(editor, press);
    else if (mode == EDITING_ASKS_TO_LEAVE || mode == EDITING_ASKS_TO_OVERWRITE)
        editor_take_answer(editor, press);
    else if (mode == EDITING_HELP)
        editor->mode = press.kind == PRESSED_KEY ? EDITING_BOARD : mode;
    else if (press.kind == PRESSED_KEY)
        take_key(editor, press);
    else if (press.kind == PRESSED_BUTTON || press_is_motion(press))
        editor_take_mouse(editor, press);
    return editor->tryout_is_stale || editor->errand != ERRAND_NONE ? LEFT_URGENT : LEFT_NOTHING;
}

static void play(Editor *editor, bool watches) {
    Setup setup = {editor->draft->source, 1, true, .autopilot = watches, .is_unscored = true};
    Problems problems;
    if (!play_run(editor->app, &setup, &problems))
        editor_notify(editor, "It cannot be played until its errors are mended.");
}

static Microseconds work(void *self) {
    Editor *editor = self;
    Errand errand = editor->errand;
    editor->errand = ERRAND_NONE;
    if (errand == ERRAND_PLAY || errand == ERRAND_WATCH)
        play(editor, errand == ERRAND_WATCH);
    editor->screen.closed = errand == ERRAND_LEAVE;
    if (!editor->tryout_is_stale)
        return editor->screen.closed ? NEVER : tryout_run(&editor->tryout, &editor->screen);
    // The change is drawn first, since setting up a large level takes a moment.
    if (editor->tryout.is_started || editor->screen.changed) {
        tryout_stop(&editor->tryout);
        return 0;
    }
    editor->tryout_is_stale = false;
    tryout_start(&editor->tryout, &editor->draft->source, &editor->screen);
    return 0;
}

void editor_run(App *app, Draft *draft, bool is_new) {
    Arena arena = {0};
    Editor *editor = ARENA_NEW(&arena, Editor);
    *editor = (Editor){app,
                       {editor, editor_draw, take, work},
                       draft,
                       .blank = arena_copy_text(&arena, draft->source.text),
                       .tryout_is_stale = true,
                       .cursor = {draft->level.size.width / 2, draft->level.size.height / 2}};
    snprintf(editor->path, sizeof editor->path, "%s", draft->source.name);
    editor->saved = is_new ? NULL : strdup(draft->source.text);
    editor->brush_count = brushes_list(&draft->level, editor->brushes);
    screen_run(&editor->screen, app->terminal);
    if (!editor->screen.closed && editor_has_unsaved_work(editor))
        editor_rescue(editor);
    tryout_stop(&editor->tryout);
    free(editor->saved);
    arena_free(&arena);
}

bool editor_run_on_level(App *app, const Setup *setup, char path[PATH_MAX], char *trouble,
                         size_t size) {
    const LevelSource *source = &setup->source;
    bool is_copy = level_source_is_random(source) || catalog_find_level(source->game, source->name);
    Arena arena = {0};
    Draft *draft = ARENA_NEW(&arena, Draft);
    const char *text = NULL, *cause = "it cannot be made";
    Level level;
    snprintf(path, PATH_MAX, "%s", source->name);
    if (!is_copy) {
        text = text_read_file(path, &arena, &cause);
    } else if (level_load(&level, source, setup->seed, &draft->problems)) {
        editor_name_copy(path, source->name);
        text_append(level.name, sizeof level.name, " (copy)"); // to tell the two apart in the list
        text = level_write_text(&level, &arena);
        level_free(&level);
    }
    bool opens = text && draft_open(draft, source->game, path, text);
    if (opens) {
        editor_run(app, draft, is_copy);
        draft_close(draft);
    } else if (text) {
        problems_summarise(&draft->problems, path, trouble, size);
    } else {
        snprintf(trouble, size, "Cannot read the level: %s", cause);
    }
    arena_free(&arena);
    return opens;
}
