#include "ui/score_key.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "engine/catalog.h"
#include "engine/level/level_reader.h"

// NULL for a key that every game has, such as `size`.
static const Setting *find_setting(const Game *game, const char *key) {
    for (const Setting *setting = game->settings; setting->key; setting++)
        if (strcasecmp(setting->key, key) == 0)
            return setting;
    return NULL;
}

static bool is_only_a_label(const char *key) {
    int common = word_find(key, level_common_keys);
    return common == COMMON_TYPE || common == COMMON_NAME || common == COMMON_HINT ||
           common == COMMON_TIER;
}

static LevelSource without(const LevelSource *source, const char *key) {
    LevelSource rest = *source;
    rest.override_count = 0;
    for (int index = 0; index < source->override_count; index++)
        if (strcasecmp(source->overrides[index].key, key) != 0)
            rest.overrides[rest.override_count++] = source->overrides[index];
    return rest;
}

// A generated level is slow to make, and a pipe can be read only once.
static bool is_worth_loading(const LevelSource *source) {
    struct stat status;
    return source->text || (level_source_is_file(source)
                                ? stat(source->name, &status) == 0 && S_ISREG(status.st_mode)
                                : !level_source_is_random(source));
}

// The setting as the level is played with it, on one line. NULL if the level does not load.
static const char *print_in_force(const LevelSource *source, const Setting *setting, Arena *arena) {
    Level level;
    if (!level_load(&level, source, 0, ARENA_NEW(arena, Problems)))
        return NULL;
    if (level.game->spell_out)
        level.game->spell_out(&level);
    SettingValue value = level.values[setting - level.game->settings];
    value.given |= setting_has_default(setting);
    char *whole = ARENA_ARRAY(arena, char, PATH_MAX);
    const char *line;
    for (int index = 0; (line = setting_print(setting, &value, index, arena)); index++)
        text_append(whole, PATH_MAX, "%s;", line);
    level_free(&level);
    return whole;
}

static bool is_needless(const LevelSource *source, Override option) {
    const Setting *setting = find_setting(source->game, option.key);
    if (!setting || option.guest)
        return is_only_a_label(option.key);
    if (setting->is_neutral)
        return true;
    if (!is_worth_loading(source))
        return level_source_is_random(source) && setting->in_launcher &&
               word_find(option.value, setting->choices) == setting->fallback;
    Arena arena = {0};
    LevelSource rest = without(source, option.key);
    const char *chosen = print_in_force(source, setting, &arena);
    const char *own = print_in_force(&rest, setting, &arena);
    bool is_same = chosen && own && strcmp(chosen, own) == 0;
    arena_free(&arena);
    return is_same;
}

// The lines of a list keep their order, which matters.
static void add_options_named(char key[PATH_MAX], const LevelSource *source, const char *name) {
    const Setting *setting = find_setting(source->game, name);
    for (int index = 0; index < source->override_count; index++) {
        Override option = source->overrides[index];
        if (strcasecmp(option.key, name) != 0)
            continue;
        bool is_choice = setting && setting->kind == SETTING_CHOICE;
        int choice = is_choice ? word_find(option.value, setting->choices) : -1;
        text_append(key, PATH_MAX, SCORE_KEY_OPTION "%s %s", name,
                    choice < 0 ? option.value : setting->choices[choice]);
    }
}

// They go one at a time, since one setting's default may hang on another.
void score_key_add_settings(char key[PATH_MAX], const LevelSource *source) {
    LevelSource needed = *source;
    for (int index = 0; index < source->override_count; index++)
        if (is_needless(&needed, source->overrides[index]))
            needed = without(&needed, source->overrides[index].key);
    for (const char *const *common = level_common_keys; *common; common++)
        add_options_named(key, &needed, *common);
    for (const Setting *setting = source->game->settings; setting->key; setting++)
        add_options_named(key, &needed, setting->key);
}

// False unless it names a shipped level, with only options that the game has.
static bool parse(LevelSource *source, const Game *game, const char *key, Arena *arena) {
    char *name = arena_copy_text(arena, key), *next = strstr(name, SCORE_KEY_OPTION);
    *source = (LevelSource){game, name};
    while (next && source->override_count < MAX_OVERRIDES) {
        char *option = next + strlen(SCORE_KEY_OPTION), *space = strchr(option, ' ');
        *next = '\0';
        if (!space)
            return false;
        *space = '\0';
        if (!find_setting(game, option) && word_find(option, level_common_keys) < 0)
            return false;
        source->overrides[source->override_count++] = (Override){option, space + 1};
        next = strstr(space + 1, SCORE_KEY_OPTION);
    }
    return !next && catalog_find_level(game, name);
}

static bool is_no_easier(const Level *own, Override option) {
    const Setting *setting = find_setting(own->game, option.key);
    int choice = setting && setting->ranks ? word_find(option.value, setting->choices) : -1;
    return choice >= 0 &&
           setting->ranks[choice] >=
               setting->ranks[level_number(own, (int)(setting - own->game->settings))];
}

bool score_key_is_no_easier(const Game *game, const char *key) {
    Arena arena = {0};
    LevelSource source;
    Level own = {0};
    bool counts = parse(&source, game, key, &arena);
    if (counts && source.override_count > 0)
        counts =
            level_load(&own, &(LevelSource){game, source.name}, 0, ARENA_NEW(&arena, Problems));
    for (int index = 0; counts && index < source.override_count; index++)
        counts = is_no_easier(&own, source.overrides[index]);
    level_free(&own);
    arena_free(&arena);
    return counts;
}

bool score_key_has_only_main_choice(const Game *game, const char *key) {
    Arena arena = {0};
    LevelSource source;
    const Setting *setting = parse(&source, game, key, &arena) && source.override_count == 1
                                 ? find_setting(game, source.overrides[0].key)
                                 : NULL;
    arena_free(&arena);
    return setting && setting->in_launcher;
}

void score_key_gather(Progress *progress) {
    Arena arena = {0};
    Record *copies = ARENA_ARRAY(&arena, Record, progress->count + 1);
    int count = 0;
    for (int index = 0; index < progress->count; index++) {
        const Record *record = &progress->records[index];
        const Game *game = catalog_find_game(record->game);
        LevelSource source;
        if (!game || !strstr(record->level, SCORE_KEY_OPTION) ||
            !parse(&source, game, record->level, &arena))
            continue;
        char key[PATH_MAX];
        snprintf(key, sizeof key, "%s", source.name);
        score_key_add_settings(key, &source);
        copies[count] = *record;
        copies[count++].level = arena_copy_text(&arena, key);
    }
    progress_merge(progress, copies, count);
    arena_free(&arena);
}
