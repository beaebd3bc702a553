#include "cli/choice.h"

#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/catalog.h"

const Game *choice_find_game(const char *name) {
    const Game *game = catalog_find_game(name);
    if (!game) {
        usage_error("no game, command or file is called '%s'; the games are %s, and --help lists "
                    "the commands",
                    name, catalog_name_games().text);
    }
    return game;
}

bool choice_load_level(Level *level, const LevelSource *source, uint64_t seed) {
    Problems problems;
    if (level_load(level, source, seed, &problems))
        return true;
    problems_print(&problems, level_source_name(source), stderr);
    return false;
}

// The different values that were given for one thing.
typedef struct {
    const char *key; // of a setting
    const char **values;
    int count;
} Axis;

static void add_value(Axis *axis, const char *value, Arena *arena) {
    for (int index = 0; index < axis->count; index++)
        if (strcmp(axis->values[index], value) == 0)
            return;
    axis->values = arena_grow(arena, axis->values, axis->count, sizeof *axis->values);
    axis->values[axis->count++] = value;
}

static bool is_within(int count, int most, const char *what) {
    if (count > most)
        usage_error("too many %s: a game takes one, gridwit race two, and gridwit sim any number",
                    what);
    return count <= most;
}

static bool choose_levels(Choice *choice, const Options *options, Axis *levels) {
    if (options->word_count == 0) {
        usage_error("name a level file or a game: %s", catalog_name_games().text);
        return false;
    }
    const char *first = options->words[0];
    bool is_file = !catalog_find_game(first) && (strpbrk(first, "/.") || access(first, F_OK) == 0);
    choice->game = is_file ? NULL : choice_find_game(first);
    if (!is_file && !choice->game)
        return false;
    for (int word = is_file ? 0 : 1; word < options->word_count; word++) {
        bool is_all = !is_file && strcasecmp(options->words[word], "all") == 0;
        choice->has_all_levels |= is_all;
        const Shelf *shelf = is_all ? catalog_shelf(choice->game) : NULL;
        for (int index = 0; index < (shelf ? shelf->level_count : 1); index++)
            add_value(levels, shelf ? shelf->levels[index].name : options->words[word],
                      &choice->arena);
    }
    if (levels->count == 0)
        add_value(levels, options->given & OPTION_DAILY ? RANDOM_LEVEL : NULL, &choice->arena);
    return true;
}

// Each line of a list setting is an axis of its own, with one value. Returns how many there are.
static int gather_settings(const LevelSource *given, Axis *axes, Arena *arena) {
    int count = 0;
    for (int index = 0; index < given->override_count; index++) {
        Override option = given->overrides[index];
        int axis = options_is_list(option.key) ? count : 0;
        while (axis < count && strcmp(axes[axis].key, option.key) != 0)
            axis++;
        if (axis == count)
            axes[count++] = (Axis){option.key};
        add_value(&axes[axis], option.value, arena);
    }
    return count;
}

bool choice_keep_piped_text(LevelSource *source, Arena *arena) {
    struct stat status;
    if (!source->name || stat(source->name, &status) != 0 || !S_ISFIFO(status.st_mode))
        return true;
    const char *cause;
    source->text = text_read_file(source->name, arena, &cause);
    if (!source->text)
        usage_error("cannot read %s: %s", source->name, cause);
    return source->text != NULL;
}

// The variant's number is read as digits, one for each axis.
static void set_variant(LevelSource *source, const Axis *axes, int variant) {
    for (int axis = source->override_count - 1; axis >= 0; axis--) {
        source->overrides[axis] =
            (Override){axes[axis].key, axes[axis].values[variant % axes[axis].count]};
        variant /= axes[axis].count;
    }
}

static bool combine(Choice *choice, const Axis *levels, const LevelSource *given, int most) {
    Axis axes[MAX_OVERRIDES];
    int axis_count = gather_settings(given, axes, &choice->arena), count = levels->count;
    for (int axis = 0; axis < axis_count && count <= MOST_SOURCES; axis++) {
        if (!is_within(axes[axis].count, most, text_of("values of --%s", axes[axis].key).text))
            return false;
        count *= axes[axis].count;
    }
    if (count > MOST_SOURCES) {
        usage_error("too many combinations of levels and settings; the limit is %d", MOST_SOURCES);
        return false;
    }
    choice->level_count = levels->count;
    choice->variant_count = count / levels->count;
    LevelSource *next = choice->sources = ARENA_ARRAY(&choice->arena, LevelSource, count);
    for (int level = 0; level < levels->count; level++) {
        LevelSource source = {choice->game, levels->values[level], .override_count = axis_count};
        if (!choice_keep_piped_text(&source, &choice->arena))
            return false;
        for (int variant = 0; variant < choice->variant_count; variant++) {
            set_variant(&source, axes, variant);
            roster_invite(&choice->roster, &source);
            *next++ = source;
        }
    }
    // The first has the first value of everything, and the last the last.
    choice->contrast = contrast_of_sources(choice->sources, next - 1);
    return true;
}

// Where no game is named, the first file's is the game of all.
static bool try_sources(Choice *choice, uint64_t seed) {
    const Game *named = choice->game;
    for (int index = 0; index < choice->level_count * choice->variant_count; index++) {
        LevelSource *source = &choice->sources[index];
        Level level;
        if (!choice_load_level(&level, source, seed))
            return false;
        const Game *game = level.game;
        level_free(&level);
        if (!named && index > 0 && game != choice->game) {
            usage_error("%s is a %s level, and cannot be compared with one for %s", source->name,
                        game->name, choice->game->name);
            return false;
        }
        choice->game = game;
        if (!roster_admits(game, source))
            return false;
    }
    return true;
}

static bool choose_brains(Choice *choice, const Options *options, int most) {
    if (!is_within(options->brain_count, most, "brains"))
        return false;
    const Game *game = choice->game;
    choice->brains[0] =
        choice->replay ? choice->replay->autopilot : &game->brains[game->default_brain];
    choice->brain_count = max_int(1, options->brain_count);
    for (int index = 0; index < options->brain_count; index++) {
        choice->brains[index] = roster_find(&choice->roster, game, options->brains[index]);
        if (!choice->brains[index])
            return false;
    }
    return true;
}

static bool open_replay(Choice *choice, const Options *options) {
    static const Subcommand game_file = {
        "a game file",
        .allowed = ~(OPTION_SEED | OPTION_DAILY | OPTION_SETTING | OPTION_FIRST_DIFFERENCE)};
    const LevelSource *source = choice->sources;
    if (!options_allow(options, &game_file))
        return false;
    Problems problems;
    GameFile *replay = ARENA_NEW(&choice->arena, GameFile);
    if (!verified_game_read(replay, source, &problems)) {
        problems_print(&problems, source->name, stderr);
        return false;
    }
    choice->replay = replay;
    choice->game = replay->level.game;
    if (source->game && source->game != choice->game) {
        usage_error("%s is a game of %s, not of %s", source->name, choice->game->name,
                    source->game->name);
        return false;
    }
    return choose_brains(choice, options, 1);
}

static bool make(Choice *choice, const Options *options, int most, bool may_replay) {
    *choice = (Choice){0};
    Axis levels = {0};
    if (!roster_open(&choice->roster, options) || !choose_levels(choice, options, &levels) ||
        !is_within(levels.count, most, "levels") ||
        !combine(choice, &levels, &options->source, most))
        return false;
    if (may_replay && levels.count == 1 && verified_game_is_in(choice->sources))
        return open_replay(choice, options);
    choice->contrast.in_brain = options->brain_count > 1;
    return try_sources(choice, options->seed) && choose_brains(choice, options, most);
}

bool choice_make(Choice *choice, const Options *options, int most) {
    return make(choice, options, most, false);
}

bool choice_make_or_replay(Choice *choice, const Options *options, int most) {
    return make(choice, options, most, true);
}

void choice_free(Choice *choice) {
    if (choice->replay)
        game_file_free(choice->replay);
    roster_close(&choice->roster);
    arena_free(&choice->arena);
}

Setup choice_setup(const Options *options) {
    int given = options->given;
    return (Setup){.seed = options->seed,
                   .seed_is_fixed = given & (OPTION_SEED | OPTION_DAILY),
                   .autopilot = given & OPTION_AUTO,
                   .paused = given & (OPTION_PAUSED | OPTION_AT | OPTION_FIRST_DIFFERENCE),
                   .opening = {options->at, given & OPTION_FIRST_DIFFERENCE, options->layers,
                               given & OPTION_LAYERS, .has_tick = given & OPTION_AT},
                   .record_path = options->record};
}

void choice_cast(Choice *choice, bool wants_race, Setup *setup) {
    int last = choice->level_count * choice->variant_count - 1;
    const Brain *best = &choice->game->brains[choice->game->default_brain];
    roster_shorten_names(&choice->roster);
    setup->source = choice->sources[0];
    setup->source.game = choice->replay ? choice->game : setup->source.game;
    setup->opening.file = choice->replay;
    setup->brains[0] = choice->brains[0];
    setup->rival_source = choice->sources[last];
    setup->has_rival_source = last > 0;
    if (last > 0 || choice->brain_count > 1)
        setup->brains[1] = choice->brains[choice->brain_count - 1];
    else if (wants_race)
        setup->brains[1] = choice->brains[0] == best ? game_runner_up(choice->game) : best;
    setup->autopilot |= setup->brains[1] != NULL;
    const Brain *switched = setup->brains[setup->brains[1] != NULL];
    setup->bot = switched->program ? switched : NULL;
}
