#include "engine/level/level_reader.h"

#include <string.h>
#include <strings.h>

#include "engine/catalog.h"
#include "engine/level/block.h"

const char *const level_common_keys[] = {"type", "name",  "hint",   "tier",
                                         "size", "width", "height", NULL};

static Size most_sides(const Game *game) {
    return game->longest_side ? (Size){game->longest_side, game->longest_side} : game->most_size;
}

int level_most_height(const Game *game) {
    return most_sides(game).height;
}

int level_count_shipped_blocks(const Game *game) {
    int count = 0;
    while (catalog_shelf(game)->blocks[count].name)
        count++;
    return count;
}

bool level_size_is_allowed(const Game *game, Size size) {
    Size least = game->least_size, most = most_sides(game);
    return size.width >= least.width && size.height >= least.height && size.width <= most.width &&
           size.height <= most.height && size_area(size) <= size_area(game->most_size);
}

Text level_size_rule(const Game *game) {
    Text rule = text_of("from %dx%d to %dx%d", game->least_size.width, game->least_size.height,
                        game->most_size.width, game->most_size.height);
    if (game->longest_side)
        text_append(rule.text, sizeof rule.text, " or that area, with sides up to %d",
                    game->longest_side);
    return rule;
}

// The next line above the rows, trimmed.
static bool next_line(LevelReader *reader, Word *line) {
    reader->has_map = reader->line + 1 == reader->grid_line;
    char *whole = reader->has_map ? NULL : text_next_line(&reader->rest);
    if (!whole)
        return false;
    char *text = text_trim(whole);
    *line = (Word){text, {++reader->line, 1 + (int)(text - whole)}};
    return true;
}

// Splits the next `key value`, `key: value` or `key = value`. False at the map or the end.
static bool next_setting(LevelReader *reader, Word *key, Word *value) {
    do {
        if (!next_line(reader, key))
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

static bool is_foreign_type(const Game *game, const char *type) {
    return game->foreign_type && strcasecmp(type, game->foreign_type) == 0;
}

static const Game *find_type(const char *type) {
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++)
        if (is_foreign_type(shelf->game, type))
            return shelf->game;
    return catalog_find_game(type);
}

const Game *level_read_type(const char *text, const Game *assumed, Problems *problems) {
    Arena scratch = {0};
    LevelReader reader = {.rest = arena_copy_text(&scratch, text)};
    Word key, value;
    bool found = false;
    while (!found && next_setting(&reader, &key, &value))
        found = strcasecmp(key.text, "type") == 0;

    const Game *game = found ? find_type(value.text) : assumed;
    if (!game && !found)
        problems_error(problems, (Place){1, 1},
                       "no type line; start the file with `type GAME`, or open it with `gridwit "
                       "GAME FILE`, where GAME is one of: %s",
                       catalog_name_games().text);
    else if (!game)
        problems_error(problems, value.place, "unknown type '%.40s'; use one of: %s", value.text,
                       catalog_name_games().text);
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

static void read_size(LevelReader *reader, Word value, Point *extent) {
    const Game *game = reader->level->game;
    Size size;
    if (text_to_size(value.text, &size) && level_size_is_allowed(game, size))
        *extent = (Point){size.width, size.height};
    else
        problems_error(reader->problems, value.place, "size must be WxH %s, not '%.40s'",
                       level_size_rule(game).text, value.text);
}

static void read_common(LevelReader *reader, CommonKey key, Word value) {
    Level *level = reader->level;
    Size least = level->game->least_size, most = most_sides(level->game);
    char *texts[COMMON_COUNT] = {
        [COMMON_NAME] = level->name, [COMMON_HINT] = level->hint, [COMMON_TIER] = level->tier};
    SettingValue *into = &reader->common[key];
    into->place = value.place;
    into->given = true;
    if (key == COMMON_TYPE)
        level->is_foreign = is_foreign_type(level->game, value.text);
    else if (texts[key])
        read_text(reader, level_common_keys[key], value, texts[key]);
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

static void read_block(LevelReader *reader, const Setting *setting, Word name, SettingValue *into) {
    Arena *arena = &reader->level->arena;
    Block block = block_read(name, &reader->rest, &reader->line, arena, reader->problems);
    const Level *level = reader->level;
    int most = setting->most + (level->is_spelt_out ? level_count_shipped_blocks(level->game) : 0);
    if (block.lines[0].count != 1) {
        problems_error(reader->problems, name.place, "write `%s NAME`, with a name of one word",
                       setting->key);
    } else if (into->block_count >= most) {
        problems_error(reader->problems, name.place, "too many %s blocks; the limit is %d",
                       setting->key, most);
    } else {
        into->blocks = arena_grow(arena, into->blocks, into->block_count, sizeof(Block));
        into->blocks[into->block_count++] = block;
        into->given = true;
    }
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
    into->from_option = is_option && setting->kind != SETTING_BLOCK;
    if (common < 0 && setting->kind == SETTING_BLOCK && !is_option)
        read_block(reader, setting, value, into);
    else if (into->given && !is_option && !repeats)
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
    reader->level->map_place = reader->grid_line ? (Place){reader->grid_line, 1} : key.place;
    if (!reader->grid_line && value.text[0])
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
    PRINT_ARGUMENTS(line, format);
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
