#include <limits.h>
#include <string.h>

#include "engine/level_reader.h"

typedef struct {
    Word *rows;
    int count;
} Rows;

// False if there are more than the game allows.
static bool collect_rows(LevelReader *reader, Rows *rows) {
    int most = reader->level->game->most_size.height;
    rows->rows = ARENA_ARRAY(&reader->level->arena, Word, most);
    Place blank = {0};
    for (Word line; level_reader_next_line(reader, &line);) {
        if (!line.text[0]) {
            blank = blank.line ? blank : (Place){line.place.line, 1};
            continue;
        }
        if (blank.line && rows->count > 0)
            problems_error(reader->problems, blank,
                           "a blank line inside the map; write a row of floor as dots, and put "
                           "settings and comments above `map`");
        blank = (Place){0};
        if (rows->count == most) {
            problems_error(reader->problems, line.place, "too many rows; the limit is %d", most);
            return false;
        }
        rows->rows[rows->count++] = line;
    }
    return true;
}

static int row_length(Word row) {
    size_t length = mbstowcs(NULL, row.text, 0);
    return (int)(length == (size_t)-1 ? strlen(row.text) : length);
}

// The length that most rows have, so that the odd row gets the blame even if it is the first.
static int usual_length(Rows rows) {
    int usual = 0, lead = 0;
    for (int y = 0; y < rows.count; y++) {
        int length = row_length(rows.rows[y]);
        if (lead == 0 && (y == 0 || y + 1 < rows.count))
            usual = length;
        lead = max_int(0, lead + (length == usual ? 1 : -1));
    }
    return usual;
}

static bool check_size(LevelReader *reader, Size size) {
    const Level *level = reader->level;
    Size least = level->game->least_size, most = level->game->most_size;
    if (size.width < least.width || size.height < least.height || size.width > most.width) {
        problems_error(reader->problems, level->map_place,
                       "the map is %dx%d; it must be from %dx%d to %dx%d", size.width, size.height,
                       least.width, least.height, most.width, most.height);
        return false;
    }
    const SettingValue *common = reader->common;
    Point both = common[COMMON_SIZE].point;
    const bool disagrees[COMMON_COUNT] = {
        [COMMON_SIZE] = both.x && !point_equal(both, (Point){size.width, size.height}),
        [COMMON_WIDTH] = common[COMMON_WIDTH].number && common[COMMON_WIDTH].number != size.width,
        [COMMON_HEIGHT] =
            common[COMMON_HEIGHT].number && common[COMMON_HEIGHT].number != size.height,
    };
    for (int key = COMMON_SIZE; key < COMMON_COUNT; key++)
        if (disagrees[key])
            problems_error(reader->problems, common[key].place,
                           "the map is %dx%d; make the %s agree, or leave it out", size.width,
                           size.height, level_common_keys[key]);
    return true;
}

static void refuse_tile(LevelReader *reader, Place place, const char *symbol, int bytes) {
    char symbols[200] = ".";
    for (const TileKind *kind = reader->level->game->tiles; kind->symbols; kind++)
        text_append(symbols, sizeof symbols, " %s", kind->symbols);
    if (*symbol == '\t')
        problems_error(reader->problems, place, "a tab in the map; use one of: %s", symbols);
    else
        problems_error(reader->problems, place, "unknown tile '%.*s'; use one of: %s", bytes,
                       symbol, symbols);
}

// `tile_for` turns a byte of the file into a tile, or 0. What is unknown or missing stays floor.
static void read_row(LevelReader *reader, Word row, int y, const char *tile_for) {
    Level *level = reader->level;
    int width = level->size.width, x = 0;
    for (const char *text = row.text; *text; x++) {
        char tile = tile_for[(unsigned char)*text];
        if (tile) {
            text++;
            if (x < width)
                level->tiles[y * width + x] = tile;
            continue;
        }
        const char *symbol = text;
        text_next(&text);
        if (x < width && reader->problems && reader->problems->kept == PROBLEMS_KEPT)
            reader->problems->errors++;
        else if (x < width)
            refuse_tile(reader, (Place){row.place.line, row.place.column + x}, symbol,
                        (int)(text - symbol));
    }
    if (x != width)
        problems_error(
            reader->problems, (Place){row.place.line, row.place.column + min_int(x, width)},
            "this row has %d tile%s but the map is %d wide; %s", x, text_plural(x), width,
            x < width ? "floor at a row's edge is written '.'"
                      : "settings and comments go above `map`");
}

bool level_read_map(LevelReader *reader) {
    Level *level = reader->level;
    Rows rows = {0};
    if (!collect_rows(reader, &rows))
        return false;
    Size size = {usual_length(rows), rows.count};
    if (!check_size(reader, size))
        return false;

    char tile_for[UCHAR_MAX + 1] = {['.'] = '.', [' '] = '.'};
    for (const TileKind *kind = level->game->tiles; kind->symbols; kind++)
        for (const char *symbol = kind->symbols; *symbol; symbol++)
            if (*symbol != ' ')
                tile_for[(unsigned char)*symbol] = *symbol;

    level_blank(level, size, '.');
    level->row_places = ARENA_ARRAY(&level->arena, Place, size.height);
    for (int y = 0; y < size.height; y++) {
        level->row_places[y] = rows.rows[y].place;
        read_row(reader, rows.rows[y], y, tile_for);
    }
    return true;
}
