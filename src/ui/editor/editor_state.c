#include "ui/editor/editor_state.h"

#include <string.h>
#include <strings.h>

#include "core/files.h"

static const char *const common_keys[] = {"name", "hint", "tier"};
enum { MOST_OFFERS = LEVEL_MAX_SETTINGS + COUNT_OF(common_keys) };

static bool is_line_of(const char *line, const char *key) {
    line += strspn(line, TEXT_SPACES);
    return strncasecmp(line, key, strlen(key)) == 0 && strchr(TEXT_SPACES ":=", line[strlen(key)]);
}

static bool has_line(const Draft *draft, const char *key) {
    char text[64];
    for (int line = draft_count_lines(draft); line > 0; line--)
        if (is_line_of(draft_line(draft, line, text, sizeof text), key))
            return true;
    return false;
}

// The keys that could be added: those that the file lacks, and those that may repeat.
static int list_offers(const Draft *draft, EditorRow *offers) {
    const Setting *settings = draft->level.game->settings;
    int count = 0;
    for (int index = 0; index < COUNT_OF(common_keys); index++)
        if (!has_line(draft, common_keys[index]))
            offers[count++] = (EditorRow){.key = common_keys[index]};
    for (const Setting *setting = settings; setting->key; setting++)
        if (setting->kind == SETTING_LIST ||
            (setting->kind != SETTING_BLOCK && !draft->level.values[setting - settings].given))
            offers[count++] = (EditorRow){0, setting, setting->key};
    return count;
}

int editor_count_rows(const Editor *editor) {
    EditorRow offers[MOST_OFFERS];
    return draft_count_lines(editor->draft) + list_offers(editor->draft, offers);
}

EditorRow editor_row(const Editor *editor, int index) {
    const Draft *draft = editor->draft;
    int lines = draft_count_lines(draft);
    EditorRow offers[MOST_OFFERS] = {0};
    if (index >= lines) {
        list_offers(draft, offers);
        return offers[index - lines];
    }
    char text[64];
    draft_line(draft, index + 1, text, sizeof text);
    for (const Setting *setting = draft->level.game->settings; setting->key; setting++)
        if (is_line_of(text, setting->key))
            return (EditorRow){index + 1, setting, setting->key};
    return (EditorRow){index + 1};
}

const char *editor_file_name(const Editor *editor) {
    return files_base_name(editor->path);
}

bool editor_has_unsaved_work(const Editor *editor) {
    return strcmp(editor->draft->source.text, editor->saved ? editor->saved : editor->blank) != 0;
}

void editor_notify(Editor *editor, const char *format, ...) {
    PRINT_ARGUMENTS(editor->notice, format);
}

// A change may define a walker or remove one. The brushes for tiles keep their chosen letters.
static void list_brushes_again(Editor *editor) {
    Brush brushes[MOST_BRUSHES];
    editor->brush_count = brushes_list(&editor->draft->level, brushes);
    editor->brush = min_int(editor->brush, editor->brush_count - 1);
    for (int index = 0; index < editor->brush_count; index++)
        if (!brushes[index].tile)
            editor->brushes[index] = brushes[index];
}

void editor_note_change(Editor *editor, bool was_made) {
    Size size = editor->draft->level.size;
    editor->cursor = (Point){min_int(editor->cursor.x, size.width - 1),
                             min_int(editor->cursor.y, size.height - 1)};
    editor->row = clamp_int(editor->row, 0, editor_count_rows(editor) - 1);
    list_brushes_again(editor);
    editor->tryout_is_stale |= was_made;
    editor->screen.changed = true;
    if (!was_made)
        editor_notify(editor,
                      "That would leave a file that cannot be read, so nothing was changed.");
}
