#include "cli/options.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/day.h"
#include "engine/bot/bot.h"
#include "engine/catalog.h"
#include "engine/level/level_reader.h"
#include "engine/view.h"

// getopt_long returns 1 for a plain word, and '?' or ':' for a mistake.
enum { PLAIN_WORD = 1, FIRST_VALUE = 256, MAX_LONG_OPTIONS = 128 };

int usage_error(const char *format, ...) {
    char message[2048], safe[sizeof message];
    PRINT_ARGUMENTS(message, format);
    fprintf(stderr, "gridwit: %s\n", text_printable(safe, sizeof safe, message));
    return EXIT_USAGE;
}

static void add_long_option(struct option *table, const char *name, bool takes_value) {
    int index = 0;
    while (table[index].name && strcmp(table[index].name, name) != 0)
        index++;
    if (index + 1 < MAX_LONG_OPTIONS)
        table[index] = (struct option){name, takes_value ? required_argument : no_argument, NULL,
                                       FIRST_VALUE + index};
}

static bool takes_own_option(const Subcommand *command, const char *name) {
    for (int index = 0; index < MOST_OWN_OPTIONS && command->options[index].name; index++)
        if (strcmp(command->options[index].name, name) == 0)
            return true;
    return false;
}

static int count_long_options(const struct option *table) {
    int count = 0;
    while (table[count].name)
        count++;
    return count;
}

static void list_subcommands_options(struct option *table, const Game *game) {
    for (const Subcommand *command = game->subcommands; command && command->name; command++)
        for (int index = 0; index < MOST_OWN_OPTIONS && command->options[index].name; index++)
            add_long_option(table, command->options[index].name, true);
}

// The program's own options, then the games' subcommands', then every game's settings, of which it
// returns the first. The level's loader checks that a setting belongs to its game, which for a file
// is not known yet.
static int list_long_options(struct option *table) {
    for (const KnownOption *option = option_table; option->name; option++)
        add_long_option(table, option->name, option->form != NULL);
    for (int index = 0; index < catalog_count; index++)
        list_subcommands_options(table, catalog[index].game);
    int first_setting = count_long_options(table);
    for (int key = COMMON_NAME; key < COMMON_COUNT; key++)
        add_long_option(table, level_common_keys[key], true);
    for (int index = 0; index < catalog_count; index++)
        for (const Setting *setting = catalog[index].game->settings; setting->key; setting++)
            add_long_option(table, setting->key, true);
    return first_setting;
}

static bool read_between(const char *name, const char *text, int64_t least, int64_t most,
                         int64_t *count) {
    if (text_to_number(text, count) && *count >= least && *count <= most)
        return true;
    usage_error("--%s must be a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                least, most, text);
    return false;
}

bool options_read_count(const char *name, const char *text, int64_t least, int64_t *count) {
    return read_between(name, text, least, INT64_MAX, count);
}

static bool has_room(int count, int most, const char *what) {
    if (count == most)
        usage_error("too many %s; the limit is %d", what, most);
    return count < most;
}

static bool read_layers(const char *letters, Layers *layers) {
    bool is_valid = layers_read(letters, layers);
    if (!is_valid)
        usage_error("--layers takes any of the letters pfvt, or none, not '%s'", letters);
    return is_valid;
}

static bool read_screen(const char *text, Size *size) {
    static const Size least = {60, 18}, most = {500, 200};
    if (text_to_size(text, size) && size->width >= least.width && size->height >= least.height &&
        size->width <= most.width && size->height <= most.height)
        return true;
    usage_error("--screen must be WxH from %dx%d to %dx%d, not '%s'", least.width, least.height,
                most.width, most.height, text);
    return false;
}

static bool take_option(Options *options, int bit, const char *name, const char *value) {
    LevelSource *source = &options->source;
    int64_t seed = 0;
    options->given |= bit;
    switch (bit) {
    case OPTION_BRAIN:
        if (!has_room(options->brain_count, MAX_BRAINS, "brains"))
            return false;
        options->brains[options->brain_count++] = value;
        return true;
    case OPTION_SETTING:
        if (!has_room(source->override_count, MAX_OVERRIDES, "settings"))
            return false;
        source->overrides[source->override_count++] = (Override){name, value};
        return true;
    case OPTION_OWN:
        if (!has_room(options->own_count, MAX_OVERRIDES, "options"))
            return false;
        options->own[options->own_count++] = (Override){name, value};
        return true;
    case OPTION_SEED:
        if (!options_read_count(name, value, 0, &seed))
            return false;
        options->seed = (uint64_t)seed;
        return true;
    case OPTION_DAILY: options->seed = day_today(); return true;
    case OPTION_RECORD: options->record = value; return true;
    case OPTION_GAMES: return options_read_count(name, value, 1, &options->games);
    case OPTION_MAX_TICKS: return options_read_count(name, value, 0, &options->max_ticks);
    case OPTION_ASCII: options->asked_for_ascii = true; return true;
    case OPTION_JOBS: return read_between(name, value, 1, MOST_JOBS, &options->jobs);
    case OPTION_MOVE_TIME: return read_between(name, value, 1, INT32_MAX, &options->move_time);
    case OPTION_BOT_LOG: options->bot_log = value; return true;
    case OPTION_AT: return options_read_count(name, value, 0, &options->at);
    case OPTION_UNTIL: return options_read_count(name, value, 0, &options->until);
    case OPTION_XRAY: return options_read_count(name, value, 0, &options->xray);
    case OPTION_AGENT: return options_read_count(name, value, 0, &options->agent);
    case OPTION_LAYERS: return read_layers(value, &options->layers);
    case OPTION_SCREEN: return read_screen(value, &options->screen);
    case OPTION_TYPE: options->type = value; return true;
    case OPTION_FORMAT: options->format = value; return true;
    default: return true;
    }
}

static bool refuse_option(const Options *options, int mistake, const char *option) {
    if (mistake == ':') {
        usage_error("%s needs a value", option);
        return false;
    }
    char names[800] = "";
    for (const KnownOption *known = option_table; known->name; known++)
        text_append(names, sizeof names, "%s--%s", names[0] ? ", " : "", known->name);
    for (int word = 0; word < options->word_count; word++) {
        const Game *game = catalog_find_game(options->words[word]);
        if (game)
            text_append(names, sizeof names, ", --size");
        for (const Setting *setting = game ? game->settings : NULL; setting && setting->key;
             setting++)
            text_append(names, sizeof names, ", --%s", setting->key);
    }
    char letter[] = {'-', (char)optopt, '\0'};
    usage_error("unknown option '%s'; use one of: %s",
                optopt > 0 && optopt < FIRST_VALUE ? letter : option, names);
    return false;
}

static uint64_t fresh_seed(void) {
    Random random = random_seeded((uint64_t)clock_now(), (uint64_t)getpid());
    return (uint64_t)random_below(&random, FRESH_SEEDS);
}

// Of an entry in the table for getopt_long.
static int bit_of(int index, int first_setting) {
    for (const KnownOption *option = option_table; option->name; option++)
        if (option - option_table == index)
            return option->bit;
    return index < first_setting ? OPTION_OWN : OPTION_SETTING;
}

bool options_parse(Options *options, int argc, char **argv) {
    struct option table[MAX_LONG_OPTIONS] = {0};
    int first_setting = list_long_options(table);
    // Plain words are gathered at the front of argv, over arguments that have been read.
    *options = (Options){.words = argv,
                         .seed = fresh_seed(),
                         .games = 1,
                         .jobs = 1,
                         .move_time = BOT_USUAL_MILLISECONDS,
                         .max_ticks = INT64_MAX,
                         .screen = {80, 24},
                         .format = "text"};
    for (int found; (found = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        int index = found - FIRST_VALUE;
        if (found == PLAIN_WORD)
            argv[options->word_count++] = optarg;
        else if (found == 'h')
            options->given |= OPTION_HELP;
        else if (index < 0)
            return refuse_option(options, found, argv[optind - 1]);
        else if (!take_option(options, bit_of(index, first_setting), table[index].name, optarg))
            return false;
    }
    while (optind < argc)
        argv[options->word_count++] = argv[optind++];
    return true;
}

bool options_is_list(const char *key) {
    for (int index = 0; index < catalog_count; index++)
        for (const Setting *setting = catalog[index].game->settings; setting->key; setting++)
            if (setting->kind == SETTING_LIST && strcmp(setting->key, key) == 0)
                return true;
    return false;
}

static bool has_one_value_a_setting(const LevelSource *source) {
    const Override *first = source->overrides, *end = first + source->override_count;
    for (const Override *later = first; later < end; later++) {
        for (const Override *earlier = first; earlier < later; earlier++) {
            if (strcmp(earlier->key, later->key) == 0 &&
                strcmp(earlier->value, later->value) != 0 && !options_is_list(later->key)) {
                usage_error("--%s is given twice; gridwit race and gridwit sim compare two values",
                            later->key);
                return false;
            }
        }
    }
    return true;
}

bool options_allow(const Options *options, const Subcommand *command) {
    int refused = options->given & ~(command->allowed | OPTION_ASCII);
    const char *name = refused & OPTION_SETTING ? options->source.overrides[0].key : NULL;
    for (const KnownOption *option = option_table; option->name; option++)
        if (refused & option->bit)
            name = option->name;
    for (int index = 0; index < options->own_count; index++)
        if (!takes_own_option(command, options->own[index].key))
            name = options->own[index].key;
    if (name)
        usage_error("--%s does not apply to %s; see gridwit %s --help", name, command->name,
                    command->run ? command->name : "play");
    else if (options->given & OPTION_DAILY && options->given & OPTION_SEED)
        usage_error("--daily and --seed each choose the seed; give one of them");
    else if (options->given & OPTION_AT && options->given & OPTION_FIRST_DIFFERENCE)
        usage_error("--at and --first-difference each choose the tick; give one of them");
    else
        return command->allowed & OPTION_CONTESTANTS || has_one_value_a_setting(&options->source);
    return false;
}

bool options_have_seeds_enough(const Options *options) {
    bool has_enough = options->games - 1 <= INT64_MAX - (int64_t)options->seed;
    if (!has_enough)
        usage_error("the last game's seed would pass the limit of %" PRId64, INT64_MAX);
    return has_enough;
}

const char *options_value(const Options *options, const char *name) {
    for (int index = options->own_count - 1; index >= 0; index--)
        if (strcmp(options->own[index].key, name) == 0)
            return options->own[index].value;
    return NULL;
}
