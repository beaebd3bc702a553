#include "ui/editor/editor_settings.h"

#include <string.h>

#include "engine/level/level_reader.h"

static void set_row(Editor *editor, EditorRow row, const char *text) {
    editor->draft->is_amending = false;
    editor->round = 0;
    bool was_made = draft_set_line(editor->draft, row.line, text);
    if (was_made && !row.line && text[0])
        editor->row = draft_count_lines(editor->draft) - 1;
    editor_note_change(editor, was_made);
}

// The next number or choice, either way.
static void nudge(Editor *editor, EditorRow row, int step) {
    const Setting *setting = row.setting;
    if (!setting || (setting->kind != SETTING_NUMBER && setting->kind != SETTING_CHOICE))
        return;
    int value =
        level_number(&editor->draft->level, (int)(setting - editor->draft->level.game->settings)) +
        step;
    const char *const *choices = setting->choices;
    Text line =
        setting->kind == SETTING_CHOICE
            ? text_of("%s %s", setting->key, choices[wrap_int(value, word_count_choices(choices))])
            : text_of("%s %d", setting->key, clamp_int(value, setting->least, setting->most));
    set_row(editor, row, line.text);
}

static void start_typing(Editor *editor, EditorRow row) {
    char text[FIELD_BYTES + 1] = "";
    if (row.line)
        draft_line(editor->draft, row.line, text, sizeof text);
    else
        text_append(text, sizeof text, "%s ", row.key);
    if (strlen(text) >= FIELD_BYTES) {
        editor_notify(editor, "That line is too long to edit here.");
        return;
    }
    field_open(&editor->field, text, false);
    editor->mode = EDITING_LINE;
}

bool editor_take_settings_key(Editor *editor, Press press) {
    int count = editor_count_rows(editor), clicked = press.key - CLICK_FIRST_ROW;
    EditorRow row = editor_row(editor, editor->row);
    Point step = press.key == PRESS_ARROW ? direction_offset(press.direction) : (Point){0, 0};
    if (clicked >= 0 && clicked < count && clicked != editor->row)
        editor->row = clicked;
    else if (press.key == PRESS_ENTER || clicked == editor->row)
        start_typing(editor, row);
    else if (press.key == PRESS_BACKSPACE)
        set_row(editor, row, "");
    else if (step.y)
        editor->row = wrap_int(editor->row + step.y, count);
    else if (step.x)
        nudge(editor, row, press.far ? 10 * step.x : step.x);
    else
        return false;
    return true;
}

static void finish_size(Editor *editor) {
    const Game *game = editor->draft->level.game;
    Size size;
    if (!text_to_size(text_trim(editor->field.text), &size) || !level_size_is_allowed(game, size)) {
        editor_notify(editor, "The size must be WxH %s.", level_size_rule(game).text);
        return;
    }
    editor->draft->is_amending = editor->is_anchored = false;
    editor_note_change(editor, draft_resize(editor->draft, size));
}

void editor_take_typing(Editor *editor, Press press) {
    bool is_size = editor->mode == EDITING_SIZE;
    bool ends =
        press.kind == PRESSED_KEY && (press.key == PRESS_ENTER || press.key == PRESS_ESCAPE);
    if (!ends) {
        field_take(&editor->field, press);
        return;
    }
    editor->mode = is_size ? EDITING_BOARD : EDITING_SETTINGS;
    if (press.key == PRESS_ENTER && is_size)
        finish_size(editor);
    else if (press.key == PRESS_ENTER)
        set_row(editor, editor_row(editor, editor->row), editor->field.text);
}
