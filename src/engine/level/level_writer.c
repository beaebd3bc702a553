#include "engine/level/level_writer.h"

#include <stdarg.h>
#include <string.h>

#include "engine/level/level_grid.h"
#include "engine/level/level_map.h"

// A settings line that is to change.
typedef struct {
    const char *key;
    Place place;       // of its old value; on line 0 if the line is new
    const char *value; // NULL drops the line
} Change;

typedef struct {
    const Level *level;
    Level old; // what the text says
    LevelReader reader;
    Change *changes;
    int change_count;
    const char *line_end; // the text's own
    FILE *out;
    bool line_is_open; // the text's last line may have no end
} Writer;

static void add_change(Writer *writer, const char *key, Place place, const char *value) {
    Arena *arena = &writer->old.arena;
    writer->changes = arena_grow(arena, writer->changes, writer->change_count, sizeof(Change));
    writer->changes[writer->change_count++] =
        (Change){key, place, value ? arena_copy_text(arena, value) : NULL};
}

static void compare_setting(Writer *writer, int index) {
    const Setting *setting = &writer->level->game->settings[index];
    const SettingValue *old = &writer->old.values[index], *now = &writer->level->values[index];
    for (int line = 0;; line++) {
        const char *before = setting_print(setting, old, line, &writer->old.arena);
        const char *after = setting_print(setting, now, line, &writer->old.arena);
        if (!before && !after)
            return;
        Place place = before && old->lines ? old->lines[line].words[0].place : old->place;
        if (!before || !after || strcmp(before, after) != 0)
            add_change(writer, setting->key, before ? place : (Place){0}, after);
    }
}

static void compare_common(Writer *writer, CommonKey key, const char *before, const char *after) {
    if (strcmp(before, after) != 0)
        add_change(writer, level_common_keys[key], writer->reader.common[key].place,
                   after[0] ? after : NULL);
}

static void compare_size(Writer *writer) {
    Size size = writer->level->size, stated = level_stated_size(&writer->reader);
    const SettingValue *common = writer->reader.common;
    if (common[COMMON_SIZE].given && (stated.width != size.width || stated.height != size.height))
        add_change(writer, "size", common[COMMON_SIZE].place,
                   text_of("%dx%d", size.width, size.height).text);
    if (common[COMMON_WIDTH].given && common[COMMON_WIDTH].number != size.width)
        add_change(writer, "width", common[COMMON_WIDTH].place, text_of("%d", size.width).text);
    if (common[COMMON_HEIGHT].given && common[COMMON_HEIGHT].number != size.height)
        add_change(writer, "height", common[COMMON_HEIGHT].place, text_of("%d", size.height).text);
}

static void find_changes(Writer *writer, bool needs_type) {
    const Level *level = writer->level, *old = &writer->old;
    if ((needs_type || !level->text[0]) && !writer->reader.common[COMMON_TYPE].given)
        add_change(writer, "type", (Place){0}, level->game->name);
    compare_common(writer, COMMON_NAME, old->name[0] ? old->name : level_default_name(level),
                   level->name);
    compare_common(writer, COMMON_HINT, old->hint, level->hint);
    compare_common(writer, COMMON_TIER, old->tier, level->tier);
    compare_size(writer);
    for (int index = 0; level->game->settings[index].key; index++)
        compare_setting(writer, index);
}

static void copy(Writer *writer, const char *from, const char *to) {
    fwrite(from, 1, (size_t)(to - from), writer->out);
}

PRINTF_LIKE(2) static void add_line(Writer *writer, const char *format, ...) {
    if (writer->line_is_open)
        fputs(writer->line_end, writer->out);
    writer->line_is_open = false;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(writer->out, format, arguments);
    va_end(arguments);
    fputs(writer->line_end, writer->out);
}

// Returns whether there were any.
static bool add_settings(Writer *writer) {
    bool any = false;
    for (int index = 0; index < writer->change_count; index++) {
        const Change *change = &writer->changes[index];
        if (change->place.line == 0 && change->value) {
            add_line(writer, "%s %s", change->key, change->value);
            any = true;
        }
    }
    return any;
}

static void add_rows(Writer *writer) {
    Size size = writer->level->size;
    for (int y = 0; y < size.height; y++)
        add_line(writer, "%.*s", size.width, &writer->level->tiles[tile_of(size, (Point){0, y})]);
}

// These write a line as far as their change, and return the rest of it.

static const char *rewrite_row(Writer *writer, const char *line, int y) {
    const char *at = text_find_column(line, writer->old.row_places[y].column);
    copy(writer, line, at);
    Size size = writer->old.size;
    for (Tile tile = y * size.width; tile < (y + 1) * size.width; tile++) {
        const char *next = text_find_column(at, 2);
        if (writer->level->tiles[tile] == writer->old.tiles[tile])
            copy(writer, at, next);
        else
            putc(writer->level->tiles[tile], writer->out);
        at = next;
    }
    return at;
}

static const char *rewrite_setting(Writer *writer, const char *line, const Change *change) {
    const char *value = text_find_column(line, change->place.column);
    const char *end = line + strcspn(line, "\r\n");
    while (end > value && strchr(TEXT_SPACES, end[-1]))
        end--;
    copy(writer, line, value);
    fprintf(writer->out, "%s%s", end == value ? " " : "", change->value);
    return end;
}

// Returns what is still to be copied, or NULL if the line is dropped.
static const char *rewrite_line(Writer *writer, const char *line, int number) {
    const Level *old = &writer->old;
    if (writer->reader.has_map && number == old->map_place.line && add_settings(writer) &&
        writer->reader.grid_line)
        add_line(writer, "map");
    int y = old->row_places ? number - old->row_places[0].line : -1;
    if (y >= 0 && y < old->size.height) {
        Size size = writer->level->size;
        if (size.width == old->size.width && size.height == old->size.height)
            return rewrite_row(writer, line, y);
        if (y == 0)
            add_rows(writer);
        return NULL;
    }
    for (int index = 0; index < writer->change_count; index++) {
        const Change *change = &writer->changes[index];
        if (change->place.line == number)
            return change->value ? rewrite_setting(writer, line, change) : NULL;
    }
    return line;
}

static void rewrite_text(Writer *writer) {
    const char *line = text_find_column(writer->level->text, 1);
    copy(writer, writer->level->text, line); // a byte-order mark stays first
    for (int number = 1; *line; number++) {
        const char *end = line + strcspn(line, "\r\n");
        const char *next = text_skip_line(end);
        const char *rest = rewrite_line(writer, line, number);
        if (rest)
            copy(writer, rest, next);
        writer->line_is_open = rest && end == next;
        line = next;
    }
}

// Whether a `size` line still says all that there is to say.
static bool is_empty_board(const Writer *writer) {
    const Level *level = writer->level;
    return size_area(level_stated_size(&writer->reader)) > 0 && !level->game->furnish &&
           level_count(level, '.') == size_area(level->size);
}

void level_write(const Level *level, bool needs_type, FILE *out) {
    Writer writer = {level, {level->game}, .line_end = text_line_ending(level->text), .out = out};
    writer.reader =
        (LevelReader){&writer.old, .rest = arena_copy_text(&writer.old.arena, level->text)};
    level_find_grid(&writer.reader);
    level_read_settings(&writer.reader);
    if (writer.reader.has_map)
        level_read_map(&writer.reader);

    find_changes(&writer, needs_type);
    rewrite_text(&writer);
    if (!writer.reader.has_map)
        add_settings(&writer);
    if (!writer.reader.has_map && !is_empty_board(&writer)) {
        add_line(&writer, "map");
        add_rows(&writer);
    }
    level_free(&writer.old);
}

char *level_write_text(const Level *level, Arena *arena) {
    char *written = NULL;
    size_t bytes = 0;
    FILE *out = open_memstream(&written, &bytes);
    if (out)
        level_write(level, false, out);
    char *text = out && fclose(out) == 0 ? arena_copy_text(arena, written) : NULL;
    free(written);
    return text;
}
