#include "engine/level_reader.h"

#include <stdarg.h>
#include <string.h>
#include <strings.h>

#include "engine/catalog.h"

const char *const level_common_keys[] = {"type", "name", "hint", "size", "width", "height", NULL};

bool level_reader_next_line(LevelReader *reader, Word *line) {
    char *whole = text_next_line(&reader->rest);
    if (!whole)
        return false;
    char *text = text_trim(whole);
    *line = (Word){text, {++reader->line, 1 + (int)(text - whole)}};
    return true;
}

// Splits the next `key value`, `key: value` or `key = value`. False at the map or the end.
static bool next_setting(LevelReader *reader, Word *key, Word *value) {
    do {
        if (!level_reader_next_line(reader, key))
            return false;
    } while (key->text[0] == '\0' || key->text[0] == '#');

    char *key_end = (char *)key->text + strcspn(key->text, TEXT_SPACES ":=");
    const char *text = key_end + strspn(key_end, TEXT_SPACES);
    if (*text == ':' || *text == '=')
        text += 1 + strspn(text + 1, TEXT_SPACES);
    *value = (Word){text, {key->place.line, key->place.column + (int)(text - key->text)}};
    *key_end = '\0';
    reader->has_map = strcasecmp(key->text, "map") == 0;
    return !reader->has_map;
}

const Game *level_read_type(const char *text, Problems *problems) {
    Arena scratch = {0};
    LevelReader reader = {.rest = arena_copy_text(&scratch, text)};
    Word key, value;
    bool found = false;
    while (!found && next_setting(&reader, &key, &value))
        found = strcasecmp(key.text, "type") == 0;

    const Game *game = NULL;
    if (found) // Moving AI maps say `type octile`
        game = catalog_find_game(strcasecmp(value.text, "octile") == 0 ? "lab" : value.text);
    char names[200];
    catalog_name_games(names, sizeof names);
    if (!found)
        problems_error(problems, (Place){1, 1},
                       "no type line; a level starts with `type GAME`, where GAME is one of: %s",
                       names);
    else if (!game)
        problems_error(problems, value.place, "unknown type '%.40s'; use one of: %s", value.text,
                       names);
    arena_free(&scratch);
    return game;
}

static void read_text(LevelReader *reader, const char *key, Word value, char *text) {
    if (!text_is_utf8(value.text))
        problems_error(reader->problems, value.place, "the %s is not UTF-8; save the file as UTF-8",
                       key);
    else if (strlen(value.text) >= LEVEL_TEXT_BYTES)
        problems_error(reader->problems, value.place, "the %s is too long; the limit is %d bytes",
                       key, LEVEL_TEXT_BYTES - 1);
    else
        text_printable(text, LEVEL_TEXT_BYTES, value.text);
}

static bool read_size(LevelReader *reader, Word value, Point *extent) {
    Size size, least = reader->level->game->least_size, most = reader->level->game->most_size;
    if (text_to_size(value.text, &size) && size.width >= least.width &&
        size.height >= least.height && size.width <= most.width && size.height <= most.height) {
        *extent = (Point){size.width, size.height};
        return true;
    }
    problems_error(reader->problems, value.place,
                   "size must be WxH from %dx%d to %dx%d, not '%.40s'", least.width, least.height,
                   most.width, most.height, value.text);
    return false;
}

static void read_common(LevelReader *reader, CommonKey key, Word value) {
    Level *level = reader->level;
    Size least = level->game->least_size, most = level->game->most_size;
    SettingValue *into = &reader->common[key];
    into->place = value.place;
    into->given = true;
    if (key == COMMON_NAME || key == COMMON_HINT)
        read_text(reader, level_common_keys[key], value,
                  key == COMMON_NAME ? level->name : level->hint);
    else if (key == COMMON_SIZE)
        read_size(reader, value, &into->point);
    else if (key == COMMON_WIDTH)
        word_to_number(value, "width", least.width, most.width, &into->number, reader->problems);
    else if (key == COMMON_HEIGHT)
        word_to_number(value, "height", least.height, most.height, &into->number, reader->problems);
}

static void refuse_key(LevelReader *reader, Word key) {
    const Game *game = reader->level->game;
    char names[240] = "name, hint, size, width, height";
    for (const Setting *setting = game->settings; setting->key; setting++)
        text_append(names, sizeof names, ", %s", setting->key);
    bool looks_like_a_row = key.place.line > 0 && strchr(key.text, '.');
    problems_error(reader->problems, key.place, "%s has no setting '%.40s'; %s%s", game->name,
                   key.text, looks_like_a_row ? "tiles go below a `map` line" : "use one of: ",
                   looks_like_a_row ? "" : names);
}

void level_read_setting(LevelReader *reader, Word key, Word value) {
    Level *level = reader->level;
    const Setting *setting = level->game->settings;
    while (setting->key && strcasecmp(setting->key, key.text) != 0)
        setting++;
    int common = word_find(key.text, level_common_keys);
    if (!setting->key && common < 0) {
        refuse_key(reader, key);
        return;
    }

    SettingValue *into =
        common >= 0 ? &reader->common[common] : &level->values[setting - level->game->settings];
    bool is_option = key.place.line == 0;
    bool repeats = common < 0 && setting->kind == SETTING_LIST;
    if (into->from_option && !is_option)
        return;
    into->from_option = is_option;
    if (into->given && !is_option && !repeats)
        problems_error(reader->problems, key.place, "%s is already set on line %d; keep one",
                       key.text, into->place.line);
    else if (common >= 0)
        read_common(reader, (CommonKey)common, value);
    else
        setting_read(setting, value, into, &level->arena, reader->problems);
}

void level_read_settings(LevelReader *reader) {
    Word key = {""}, value = {""};
    while (next_setting(reader, &key, &value))
        level_read_setting(reader, key, value);
    if (!reader->has_map)
        return;
    reader->level->map_place = key.place;
    if (value.text[0])
        problems_error(reader->problems, value.place,
                       "`map` stands alone on its line, with the rows below it");
}

static int stated_length(const SettingValue *single, const SettingValue *size, int from_size) {
    bool single_wins = single->given && (single->from_option || !size->given);
    return single_wins ? single->number : from_size;
}

Size level_stated_size(const LevelReader *reader) {
    const SettingValue *size = &reader->common[COMMON_SIZE];
    return (Size){stated_length(&reader->common[COMMON_WIDTH], size, size->point.x),
                  stated_length(&reader->common[COMMON_HEIGHT], size, size->point.y)};
}

void level_set(Level *level, const char *format, ...) {
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    LevelReader reader = {.level = level, .rest = line};
    // A generator may change its mind, as when it tries again.
    for (int index = 0; level->game->settings[index].key; index++) {
        const char *key = level->game->settings[index].key;
        SettingValue *value = &level->values[index];
        if (!value->from_option && strncmp(line, key, strlen(key)) == 0 && line[strlen(key)] == ' ')
            value->given = false;
    }
    level_read_settings(&reader);
}
