#include "engine/level/level_grid.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "engine/level/block.h"

typedef enum { LINE_OTHER, LINE_MAP, LINE_SETTING, LINE_BLOCK, LINE_ROW } LineKind;

// Lines that look like rows, one below the other.
typedef struct {
    int first, count;
    bool has_tiles, has_gaps; // other than walls; between walls
} Run;

static bool is_mostly_tiles(const Game *game, const char *text) {
    int lead = 0;
    for (; *text; text++) {
        bool is_tile = *text == '.' || *text == '#';
        for (const TileKind *kind = game->tiles; kind->symbols && !is_tile; kind++)
            is_tile = strchr(kind->symbols, *text);
        lead += *text == ' ' ? 0 : is_tile ? 1 : -1;
    }
    return lead > 0;
}

static bool starts_word(const char *text) {
    return isalpha((unsigned char)text[0]) && isalpha((unsigned char)text[1]) && text[0] != text[1];
}

// Letters may be tiles too, but not in words with spaces between.
static bool is_prose(const char *text) {
    for (const char *at = text; *at; at++)
        if (starts_word(at) && islower((unsigned char)at[1]))
            return strpbrk(text, TEXT_SPACES ":=");
    return false;
}

static bool has_key(const char *text, const char *key) {
    size_t length = strcspn(text, TEXT_SPACES ":=");
    return length == strlen(key) && strncasecmp(text, key, length) == 0;
}

static LineKind kind_of(const Game *game, const char *text) {
    if (has_key(text, "map"))
        return LINE_MAP;
    for (const char *const *key = level_common_keys; *key; key++)
        if (has_key(text, *key))
            return LINE_SETTING;
    for (const Setting *setting = game->settings; setting->key; setting++)
        if (has_key(text, setting->key))
            return setting->kind == SETTING_BLOCK ? LINE_BLOCK : LINE_SETTING;
    bool may_be_words = !text[0] || text[0] == '#' || starts_word(text);
    return !may_be_words || (is_mostly_tiles(game, text) && !is_prose(text)) ? LINE_ROW
                                                                             : LINE_OTHER;
}

// However much its words look like tiles, as in "# GO WEST".
static bool is_plain_comment(const char *text) {
    return strncmp(text, "# ", 2) == 0 && !strchr(text + 1, '#');
}

// A rule or a box of '#' may decorate a comment. True once the run is more than that.
static bool extend(Run *run, const char *text, int line) {
    bool begins = run->count == 0 || run->first + run->count != line;
    if (begins && is_plain_comment(text))
        return false;
    if (begins)
        *run = (Run){line};
    run->count++;
    run->has_tiles |= text[strspn(text, "# ")] != '\0';
    run->has_gaps |= strchr(text, ' ') != NULL;
    return text[0] != '#' || (run->count >= 2 && run->has_tiles) ||
           (run->count >= 3 && run->has_gaps);
}

bool level_find_grid(LevelReader *reader) {
    Arena scratch = {0};
    char *rest = arena_copy_text(&scratch, reader->rest);
    LineKind kind = LINE_OTHER;
    Run run = {0};
    int line = 0, first_row = 0, first_sure_row = 0, spaces_from = 0;
    bool has_settings = false, in_block = false;
    for (char *whole; kind != LINE_MAP && (whole = text_next_line(&rest));) {
        line++;
        bool is_empty = !whole[0];
        const char *text = text_trim(whole);
        kind = kind_of(reader->level->game, text);
        kind = in_block && kind != LINE_MAP ? LINE_BLOCK : kind;
        in_block = kind == LINE_BLOCK && !block_is_end(text);
        has_settings |= kind == LINE_SETTING || kind == LINE_BLOCK;
        if (kind == LINE_ROW && !first_row)
            first_row = spaces_from ? spaces_from : line; // lines of spaces may be rows too
        if (kind == LINE_ROW && !first_sure_row && extend(&run, text, line))
            first_sure_row = run.first;
        spaces_from = is_empty || text[0] ? 0 : spaces_from ? spaces_from : line;
    }
    arena_free(&scratch);
    if (kind != LINE_MAP && !has_settings)
        reader->grid_line = first_row;
    if (kind == LINE_MAP || !has_settings || !first_sure_row)
        return true;
    problems_error(reader->problems, (Place){first_sure_row, 1},
                   "rows of tiles, but no `map` line; put one above the rows, and the settings "
                   "above that");
    return false;
}
