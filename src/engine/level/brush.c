#include "engine/level/brush.h"

#include <string.h>
#include <strings.h>

#include "ai/smoothing.h"

enum { LINE_BYTES = 2048 };

// A Moving AI map must stay one that other programs can read, and they know no `#`.
static int first_symbol(const Level *level, const TileKind *kind) {
    const char *foreign_wall = level->is_foreign ? strchr(kind->symbols, '@') : NULL;
    return foreign_wall ? (int)(foreign_wall - kind->symbols) : 0;
}

static int add_walker(Brush *brushes, int count, const Setting *setting, const char *walker) {
    for (int index = 0; index < count; index++)
        if (brushes[index].walker && strcasecmp(brushes[index].walker, walker) == 0)
            return count;
    if (count < MOST_BRUSHES)
        brushes[count++] = (Brush){walker, .setting = setting, .walker = walker};
    return count;
}

// The game's own, and then those that the level defines in blocks.
static int add_walkers(Brush *brushes, int count, const Setting *setting, const Level *level) {
    for (const char *const *walker = setting->walkers; *walker; walker++)
        count = add_walker(brushes, count, setting, *walker);
    for (int key = 0; level->game->settings[key].key; key++)
        for (int block = 0; block < level->values[key].block_count; block++)
            if (level->values[key].blocks[block].is_whole)
                count = add_walker(brushes, count, setting,
                                   level->values[key].blocks[block].lines[0].words[0].text);
    return count;
}

// A game with a foreign type marks its places by unique tiles, but that type's files need settings.
static bool marks_by_setting(const Level *level) {
    bool is_given = false;
    for (int key = 0; level->game->settings[key].key; key++)
        is_given |= level->game->settings[key].kind == SETTING_POINT && level->values[key].given;
    return level->is_foreign || is_given;
}

int brushes_list(const Level *level, Brush brushes[MOST_BRUSHES]) {
    int count = 0;
    bool has_both = level->game->foreign_type, by_setting = marks_by_setting(level);
    for (const TileKind *kind = level->game->tiles; kind->symbols && count < MOST_BRUSHES; kind++)
        if (!(has_both && by_setting && kind->is_unique))
            brushes[count++] = (Brush){kind->meaning, kind, first_symbol(level, kind)};
    for (const Setting *setting = level->game->settings; setting->key; setting++) {
        if (setting->kind == SETTING_POINT && (!has_both || by_setting) && count < MOST_BRUSHES)
            brushes[count++] = (Brush){setting->key, .setting = setting};
        if (setting->walkers)
            count = add_walkers(brushes, count, setting, level);
    }
    return count;
}

const TileKind *brushes_find_tile(const Game *game, char symbol) {
    for (const TileKind *kind = game->tiles; kind->symbols; kind++)
        if (strchr(kind->symbols, symbol))
            return kind;
    return NULL;
}

static Rect rect_between(Point a, Point b) {
    return (Rect){min_int(a.x, b.x), min_int(a.y, b.y), abs(a.x - b.x) + 1, abs(a.y - b.y) + 1};
}

bool shape_covers(Shape shape, Point from, Point to, Point at) {
    if (!rect_contains(rect_between(from, to), at))
        return false;
    if (shape == SHAPE_BOX)
        return at.x == from.x || at.x == to.x || at.y == from.y || at.y == to.y;
    return shape == SHAPE_BLOCK || point_equal(at, from) ||
           point_equal(at, smoothing_follow(from, to, point_chebyshev(from, at)));
}

bool brush_paint(const Brush *brush, Draft *draft, Shape shape, Point from, Point to) {
    Level *level = &draft->level;
    char symbol = (char)(brush ? brush->tile->symbols[brush->symbol] : '.');
    if (brush && brush->tile->is_unique) {
        for (Tile tile; (tile = level_find(level, symbol, 0)) != NO_TILE;)
            level->tiles[tile] = '.';
        from = to;
    }
    Rect area = rect_between(from, to);
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            if (shape_covers(shape, from, to, (Point){x, y}))
                level_put(level, (Point){x, y}, symbol);
    return draft_commit_tiles(draft);
}

bool brush_place(const Brush *brush, Draft *draft, Point at, int *line) {
    const SettingValue *value = &draft->level.values[brush->setting - draft->level.game->settings];
    char text[LINE_BYTES] = "";
    if (brush->walker && *line)
        text_trim(draft_line(draft, *line, text, sizeof text));
    else
        text_append(text, sizeof text, "%s%s%s", brush->setting->key, brush->walker ? " " : "",
                    brush->walker ? brush->walker : "");
    text_append(text, sizeof text, " %d,%d", at.x, at.y);
    if (!brush->walker)
        return draft_set_line(draft, value->given ? value->place.line : 0, text);
    bool is_set = draft_set_line(draft, *line, text);
    *line = *line || !is_set ? *line : draft_count_lines(draft);
    return is_set;
}

int brush_read_round(const Level *level, const SettingLine *line, Tile *tiles, int most) {
    int count = 0;
    for (const Word *word = line->words + 1; word < line->words + line->count && count < most;
         word++) {
        Point at;
        Tile tile = word->text[0] && !word->text[1] ? level_find(level, word->text[0], 0) : NO_TILE;
        if (text_to_point(word->text, &at) && size_contains(level->size, at))
            tile = tile_of(level->size, at);
        if (tile != NO_TILE)
            tiles[count++] = tile;
    }
    return count;
}

// Without its first place, where the walker is drawn, the whole round goes.
static bool lift_from_round(Draft *draft, const Setting *setting, const SettingLine *line,
                            Point at) {
    Tile first;
    int number = line->words[0].place.line;
    if (brush_read_round(&draft->level, line, &first, 1) && first == tile_of(draft->level.size, at))
        return draft_set_line(draft, number, "");
    char text[LINE_BYTES] = "";
    bool is_found = false;
    text_append(text, sizeof text, "%s", setting->key);
    for (const Word *word = line->words; word < line->words + line->count; word++) {
        Point place;
        if (text_to_point(word->text, &place) && point_equal(place, at))
            is_found = true;
        else
            text_append(text, sizeof text, " %s", word->text);
    }
    return is_found && draft_set_line(draft, number, text);
}

bool brush_lift(Draft *draft, Point at) {
    for (const Setting *setting = draft->level.game->settings; setting->key; setting++) {
        const SettingValue *value = &draft->level.values[setting - draft->level.game->settings];
        if (setting->kind == SETTING_POINT && value->given && point_equal(value->point, at))
            return draft_set_line(draft, value->place.line, "");
        for (int line = 0; setting->walkers && line < value->line_count; line++)
            if (lift_from_round(draft, setting, &value->lines[line], at))
                return true;
    }
    return false;
}
