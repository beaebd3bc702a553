#include "engine/level/level_map.h"

#include <limits.h>
#include <string.h>

#include "engine/level/level_rows.h"

enum { MOST_LINES_OF_SPACES = 1000 }; // above and below the rows

// A symbol that is no tile, where it is first met.
typedef struct {
    const char *symbol;
    int bytes, count;
    Place place;
} Stranger;

typedef struct {
    char tile_for[UCHAR_MAX + 1]; // a byte of the file as a tile, or 0
    Stranger strangers[PROBLEMS_KEPT];
    int stranger_count;
} Alphabet;

// False if there are more than the game allows.
static bool collect_rows(LevelReader *reader, LevelRows *rows, Arena *arena) {
    int most = level_most_height(reader->level->game), inked = 0;
    rows->rows = ARENA_ARRAY(arena, LevelRow, most + MOST_LINES_OF_SPACES);
    for (const char *text; (text = text_next_line(&reader->rest));) {
        LevelRow row = level_row_measure(text, ++reader->line);
        if (row.length == 0)
            continue;
        inked += row.ink > 0;
        if (inked > most || rows->count == most + MOST_LINES_OF_SPACES) {
            problems_error(reader->problems, (Place){row.line, 1}, "too many rows; the limit is %d",
                           most);
            return false;
        }
        rows->rows[rows->count++] = row;
    }
    return true;
}

static void refuse_blank_lines(LevelRows *rows, Problems *problems) {
    int kept = 0;
    for (const LevelRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        if (!row->ink && level_row_tile_count(row, rows->width) < rows->width)
            continue;
        int expected = kept ? rows->rows[kept - 1].line + 1 : row->line;
        if (row->line != expected)
            problems_error(problems, (Place){expected, 1},
                           "a blank line inside the map; write a row of floor as dots, and put "
                           "settings and comments above `map`");
        rows->rows[kept++] = *row;
    }
    rows->count = kept;
}

static bool check_size(LevelReader *reader, Size size) {
    const Level *level = reader->level;
    if (!level_size_is_allowed(level->game, size)) {
        problems_error(reader->problems, level->map_place, "the map is %dx%d; it must be %s",
                       size.width, size.height, level_size_rule(level->game).text);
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

static void note_stranger(Alphabet *alphabet, Stranger met) {
    Stranger *known = alphabet->strangers, *end = known + alphabet->stranger_count;
    while (known < end &&
           (known->bytes != met.bytes || memcmp(known->symbol, met.symbol, (size_t)met.bytes) != 0))
        known++;
    if (known < end)
        known->count++;
    else if (alphabet->stranger_count < COUNT_OF(alphabet->strangers))
        alphabet->strangers[alphabet->stranger_count++] = met;
}

static void refuse_stranger(LevelReader *reader, const Stranger *stranger) {
    char symbols[200] = ".", others[40] = "";
    for (const TileKind *kind = reader->level->game->tiles; kind->symbols; kind++)
        text_append(symbols, sizeof symbols, " %s", kind->symbols);
    if (stranger->count > 1)
        text_append(others, sizeof others, ", here and %d more time%s", stranger->count - 1,
                    text_plural(stranger->count - 1));
    if (*stranger->symbol == '\t')
        problems_error(reader->problems, stranger->place, "a tab in the map%s; use one of: %s",
                       others, symbols);
    else
        problems_error(reader->problems, stranger->place, "unknown tile '%.*s'%s; use one of: %s",
                       stranger->bytes, stranger->symbol, others, symbols);
}

// What is unknown or missing stays floor.
static void read_row(LevelReader *reader, const LevelRow *row, int y, Alphabet *alphabet) {
    Level *level = reader->level;
    int width = level->size.width, count = level_row_tile_count(row, width);
    Place place = level->row_places[y] = (Place){row->line, 1 + row->first};
    const char *text = row->text + row->first;
    for (int x = 0; x < min_int(count, width); x++) {
        const char *symbol = text;
        char tile = alphabet->tile_for[(unsigned char)*text];
        if (tile) {
            level->tiles[y * width + x] = tile;
            text++;
            continue;
        }
        text_next(&text);
        note_stranger(alphabet,
                      (Stranger){symbol, (int)(text - symbol), 1, {place.line, place.column + x}});
    }
    if (count != width)
        problems_error(
            reader->problems, (Place){place.line, place.column + min_int(count, width)},
            "this row has %d tile%s but the map is %d wide; %s", count, text_plural(count), width,
            count < width ? "write floor as '.', since editors strip the spaces at a row's end"
                          : "settings and comments go above `map`");
}

static void read_rows(LevelReader *reader, const LevelRows *rows) {
    Level *level = reader->level;
    Alphabet alphabet = {{['.'] = '.', [' '] = '.'}};
    for (const TileKind *kind = level->game->tiles; kind->symbols; kind++)
        for (const char *symbol = kind->symbols; *symbol; symbol++)
            if (*symbol != ' ')
                alphabet.tile_for[(unsigned char)*symbol] = *symbol;

    level_blank(level, (Size){rows->width, rows->count}, '.');
    level->row_places = ARENA_ARRAY(&level->arena, Place, rows->count);
    for (int y = 0; y < rows->count; y++)
        read_row(reader, &rows->rows[y], y, &alphabet);
    for (int index = 0; index < alphabet.stranger_count; index++)
        refuse_stranger(reader, &alphabet.strangers[index]);
}

bool level_read_map(LevelReader *reader) {
    Arena scratch = {0};
    LevelRows rows = {0};
    bool is_sound = collect_rows(reader, &rows, &scratch);
    if (is_sound) {
        level_rows_align(&rows, reader->problems);
        refuse_blank_lines(&rows, reader->problems);
        is_sound = check_size(reader, (Size){rows.width, rows.count});
    }
    if (is_sound)
        read_rows(reader, &rows);
    arena_free(&scratch);
    return is_sound;
}
