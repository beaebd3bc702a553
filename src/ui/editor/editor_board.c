#include "ui/editor/editor_board.h"

#include <ctype.h>

#include "engine/picture/camera.h"
#include "engine/picture/cursor.h"
#include "engine/picture/route.h"

enum { MOST_TILE_SIDE = 8, MOST_PLACES = 100 };

// clang-format off
static const Glyph
    floor_glyph   = {L"· ", ". ", INK_FAINT,                              DEPTH_FLOOR},
    letter_glyph  = {L"a ", "a ", INK_SKY | STYLE_BOLD,                   DEPTH_THING},
    round_glyph   = {L"──", "--", INK_PINK,                               DEPTH_ROUTE},
    walker_glyph  = {L"W ", "W ", INK_PINK | STYLE_BOLD | STYLE_REVERSE,  DEPTH_AGENT},
    shape_glyph   = {L"++", "++", INK_SKY | STYLE_REVERSE,                DEPTH_LABEL},
    error_glyph   = {L" !", " !", INK_RED | STYLE_BOLD | STYLE_REVERSE,   DEPTH_LABEL},
    warning_glyph = {L" ?", " ?", INK_GOLD | STYLE_BOLD | STYLE_REVERSE,  DEPTH_LABEL};
// clang-format on

// A tile's later letters, such as numbered goals, are told apart by being shown.
static Tag tag_of_tile(const TileKind *kind, char symbol) {
    if (kind->glyph && (symbol == kind->symbols[0] || kind->glyph->solid))
        return tag_of(kind->glyph);
    return tag_labelled(&letter_glyph, kind->glyph ? kind->glyph->style : letter_glyph.style, "%c ",
                        symbol);
}

Tag editor_tag_of(const Brush *brush) {
    if (brush->tile)
        return tag_of_tile(brush->tile, brush->tile->symbols[brush->symbol]);
    return tag_labelled(&walker_glyph, walker_glyph.style, "%c ",
                        toupper((unsigned char)brush->name[0]));
}

static void draw_tiles(const Editor *editor, Board *board) {
    const Level *level = &editor->draft->level;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        const TileKind *kind = brushes_find_tile(level->game, level_tile(level, at));
        Tag tag = kind ? tag_of_tile(kind, level_tile(level, at)) : tag_of(&floor_glyph);
        if (tag.label[0])
            board_put_tag(board, at, &tag);
        else if (kind || !board_is_zoomed_out(board))
            board_put(board, at, tag.glyph);
        if (editor->is_anchored && shape_covers(editor->shape, editor->anchor, editor->cursor, at))
            board_put(board, at, &shape_glyph);
    }
}

// The round in hand is bright. Its legs are drawn straight, whatever way the walker will take.
static void draw_round(const Editor *editor, Board *board, const SettingLine *line) {
    Tile places[MOST_PLACES];
    int count = brush_read_round(&editor->draft->level, line, places, MOST_PLACES),
        number = line->words[0].place.line;
    bool is_in_hand = number == (editor->mode == EDITING_BOARD ? editor->round : editor->row + 1);
    Style style = is_in_hand ? round_glyph.style | STYLE_BOLD : style_shade(round_glyph.style, 2);
    for (int index = 0; index < count; index++) {
        Point at = point_of(board->size, places[index]);
        route_link(board, at, point_of(board->size, places[(index + 1) % count]), &round_glyph,
                   style);
        if (level_tile(&editor->draft->level, at) == '.')
            board_label(board, at, &letter_glyph, style, "○");
    }
    Tag walker = editor_tag_of(&(Brush){line->words[0].text});
    if (count > 0)
        board_put_tag(board, point_of(board->size, places[0]), &walker);
}

static void draw_settings(const Editor *editor, Board *board) {
    const Level *level = &editor->draft->level;
    for (const Setting *setting = level->game->settings; setting->key; setting++) {
        const SettingValue *value = &level->values[setting - level->game->settings];
        Tag mark = editor_tag_of(&(Brush){setting->key});
        if (setting->kind == SETTING_POINT && value->given)
            board_put_tag(board, value->point, &mark);
        for (int line = 0; setting->walkers && line < value->line_count; line++)
            draw_round(editor, board, &value->lines[line]);
    }
}

// A problem with a word that names a place shows on that place.
static bool find_named_tile(const Level *level, const Problem *problem, Point *at) {
    for (const Setting *setting = level->game->settings; setting->key; setting++) {
        const SettingValue *value = &level->values[setting - level->game->settings];
        *at = value->point;
        if (setting->kind == SETTING_POINT && value->given &&
            value->place.line == problem->place.line)
            return true;
        for (const SettingLine *line = value->lines;
             setting->walkers && line < value->lines + value->line_count; line++)
            for (const Word *word = line->words; word < line->words + line->count; word++)
                if (word->place.line == problem->place.line &&
                    word->place.column == problem->place.column)
                    return text_to_point(word->text, at);
    }
    return false;
}

static void draw_problems(const Draft *draft, Board *board) {
    for (const Problem *problem = draft->problems.list;
         problem < draft->problems.list + draft->problems.kept; problem++) {
        Point at;
        if (draft_tile_of(draft, problem, &at) || find_named_tile(&draft->level, problem, &at))
            board_put(board, at, problem->is_warning ? &warning_glyph : &error_glyph);
    }
}

void editor_draw_board(Editor *editor, Canvas *canvas, Rect area) {
    Size size = editor->draft->level.size, room = {area.width, area.height};
    Scale scale = camera_enlarge(size, room, MOST_TILE_SIDE, canvas->medium);
    Board *board = &editor->board;
    *board = (Board){canvas, size, area,
                     .scale = editor->zoomed_out ? camera_shrink(size, scale, room) : scale};
    camera_aim(board, editor->is_pointing ? NULL : &editor->cursor, &editor->camera);
    board_begin(board);
    draw_tiles(editor, board);
    draw_settings(editor, board);
    draw_problems(editor->draft, board);
    cursor_finish_board(board, editor->mode == EDITING_BOARD ? &editor->cursor : NULL, false);
}
