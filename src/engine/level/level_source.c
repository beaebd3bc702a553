#include "engine/level/level_source.h"

#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "engine/catalog.h"
#include "engine/level/level_grid.h"
#include "engine/level/level_map.h"

enum { GENERATOR_STREAM = 1 };

static const Place command_line = {0, 0};
static const ShippedLevel random_level = {RANDOM_LEVEL, ""};

bool level_source_is_random(const LevelSource *source) {
    return source->game && source->name && !source->text &&
           strcasecmp(source->name, RANDOM_LEVEL) == 0;
}

bool level_source_is_file(const LevelSource *source) {
    return source->name && !level_source_is_random(source) &&
           !(source->game && catalog_find_level(source->game, source->name));
}

const char *level_source_name(const LevelSource *source) {
    return source->name ? source->name : "the first level";
}

bool level_text_is_game_file(const char *text) {
    text = text_find_column(text, 1);
    while (*(text += strspn(text, TEXT_SPACES "\r\n")) == '#')
        text = text_skip_line(text);
    return strncasecmp(text, "gridwit", strlen("gridwit")) == 0;
}

static bool has_override(const LevelSource *source, CommonKey key) {
    for (int index = 0; index < source->override_count; index++)
        if (strcasecmp(source->overrides[index].key, level_common_keys[key]) == 0)
            return true;
    return false;
}

static bool asks_for_empty_board(const LevelSource *source) {
    return has_override(source, COMMON_SIZE) ||
           (has_override(source, COMMON_WIDTH) && has_override(source, COMMON_HEIGHT));
}

static char *read_file(Level *level, const LevelSource *source, Problems *problems) {
    const char *cause;
    char *text = text_read_file(source->name, &level->arena, &cause);
    if (text)
        return text;
    problems->unreadable = true;
    if (source->game && !strpbrk(source->name, "/.") && access(source->name, F_OK) != 0) {
        problems_error(problems, command_line, "%s has no level '%.20s'; use a file, or one of: %s",
                       source->game->name, source->name, catalog_name_levels(source->game).text);
    } else {
        problems_error(problems, command_line, "cannot read %.300s: %s", source->name, cause);
    }
    return NULL;
}

// Sets the level's id and returns its text, which is empty for one that is made and not read.
static char *find_text(Level *level, const LevelSource *source, Problems *problems) {
    const ShippedLevel *shipped;
    text_printable(level->id, sizeof level->id, source->name ? source->name : "");
    if (source->text)
        return arena_copy_text(&level->arena, source->text);
    if (level_source_is_random(source))
        shipped = &random_level;
    else if (!source->name && asks_for_empty_board(source))
        return arena_copy_text(&level->arena, "");
    else if (!source->name)
        shipped = catalog_shelf(source->game)->levels;
    else if (source->game && catalog_find_level(source->game, source->name))
        shipped = catalog_find_level(source->game, source->name);
    else
        return read_file(level, source, problems);
    snprintf(level->id, sizeof level->id, "%s", shipped->name);
    return arena_copy_text(&level->arena, shipped->text);
}

static bool choose_game(Level *level, const LevelSource *source, const char *text,
                        Problems *problems) {
    if (level_text_is_game_file(text)) {
        problems_error(problems, (Place){1, 1},
                       "this is a game file, not a level; it is for `gridwit FILE`, `render` and "
                       "`check`, alone and with no settings");
        return false;
    }
    bool is_made = !source->name ? asks_for_empty_board(source) : level_source_is_random(source);
    level->game = is_made ? source->game : level_read_type(text, source->game, problems);
    if (level->game && source->game && level->game != source->game) {
        problems_error(problems, (Place){1, 1}, "this is a %s level, not one for %s",
                       level->game->name, source->game->name);
        return false;
    }
    return level->game != NULL;
}

// A width and a height that are each allowed may be too much together.
static bool check_area(LevelReader *reader, Size size) {
    const Game *game = reader->level->game;
    if (size_area(size) == 0 || level_size_is_allowed(game, size))
        return true;
    problems_error(reader->problems, reader->common[COMMON_WIDTH].place,
                   "the board is %dx%d; it must be %s", size.width, size.height,
                   level_size_rule(game).text);
    return false;
}

static bool make_empty_board(LevelReader *reader) {
    Level *level = reader->level;
    const SettingValue *common = reader->common;
    Size size = level_stated_size(reader);
    bool asked =
        common[COMMON_SIZE].given || (common[COMMON_WIDTH].given && common[COMMON_HEIGHT].given);
    if (!asked)
        problems_error(reader->problems, (Place){max_int(1, reader->line), 1},
                       "no map; put a line with `map` above the rows, or ask for an empty board "
                       "with `size WxH`");
    if (size_area(size) == 0 || !check_area(reader, size))
        return false;
    level->map_place = common[common[COMMON_SIZE].given ? COMMON_SIZE : COMMON_WIDTH].place;
    level_blank(level, size, '.');
    if (level->game->furnish)
        level->game->furnish(level);
    if (!level->id[0])
        snprintf(level->id, sizeof level->id, "%dx%d", size.width, size.height);
    return true;
}

static bool generate(LevelReader *reader, uint64_t seed) {
    Level *level = reader->level;
    level->size = level_stated_size(reader);
    if ((level->size.width == 0) != (level->size.height == 0))
        problems_error(reader->problems, command_line, "give both --width and --height, or --size");
    if (!check_area(reader, level->size) || reader->problems->errors > 0)
        return false;
    Random random = random_seeded(seed, GENERATOR_STREAM);
    level->game->generate(level, &random);
    return true;
}

static bool make_tiles(LevelReader *reader, const LevelSource *source, uint64_t seed) {
    if (level_source_is_random(source))
        return generate(reader, seed);
    if (!reader->has_map)
        return make_empty_board(reader);
    if (!has_override(source, COMMON_SIZE))
        return level_read_map(reader);
    problems_error(reader->problems, command_line,
                   "--size asks for an empty board, but %s has a map; leave out one of them",
                   reader->level->id);
    return false;
}

// False unless the tiles were read as they stand.
static bool read_level(Level *level, const LevelSource *source, uint64_t seed, Problems *problems) {
    LevelReader reader = {level, problems, .rest = find_text(level, source, problems)};
    if (!reader.rest || !choose_game(level, source, reader.rest, problems))
        return false;
    level->text = arena_copy_text(&level->arena, reader.rest);
    if (!level_find_grid(&reader))
        return false;
    for (int index = 0; level->game->settings[index].key; index++)
        level->values[index].number = level->game->settings[index].fallback;
    for (int index = 0; index < source->override_count; index++) {
        Override option = source->overrides[index];
        if (!option.guest)
            level_read_setting(&reader, (Word){option.key, command_line},
                               (Word){option.value, command_line});
    }
    level_read_settings(&reader);
    int errors = problems->errors;
    bool has_tiles = make_tiles(&reader, source, seed), is_whole = problems->errors == errors;
    if (has_tiles)
        level->game->validate(level, problems);
    return has_tiles && is_whole;
}

static bool load(Level *level, const LevelSource *source, uint64_t seed, bool is_draft,
                 Problems *problems) {
    *level = (Level){.is_spelt_out = source->text && source->is_spelt_out};
    problems_clear(problems);
    if (!read_level(level, source, seed, problems) || (problems->errors > 0 && !is_draft)) {
        level_free(level);
        return false;
    }
    if (!level->name[0])
        text_printable(level->name, sizeof level->name, level_default_name(level));
    return true;
}

bool level_load(Level *level, const LevelSource *source, uint64_t seed, Problems *problems) {
    return load(level, source, seed, false, problems);
}

bool level_load_draft(Level *level, const LevelSource *source, Problems *problems) {
    return load(level, source, 0, true, problems);
}

const Brain *level_source_guest(const LevelSource *source) {
    for (int index = 0; index < source->override_count; index++)
        if (source->overrides[index].guest)
            return source->overrides[index].guest;
    return NULL;
}
