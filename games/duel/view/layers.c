#include "duel/view/layers.h"

#include "duel/view/glyphs.h"
#include "duel/view/riders.h"
#include "engine/picture/callout.h"
#include "engine/picture/route.h"

enum { LEAST_CHAMBER = 4 }; // tiles; a mere nook is not worth a mark

static void draw_land(Board *board, Point at, int seat, bool is_frontier) {
    const Glyph *land = &duel_glyphs[seat ? DUEL_GLYPH_LAND_2 : DUEL_GLYPH_LAND_1];
    board_put(board, at, land);
    if (is_frontier)
        board_put_styled(board, at, &duel_glyphs[DUEL_GLYPH_FRONTIER],
                         style_ink(duel_tag(seat).style));
}

// Without tints, three kinds of punctuation are only noise. So player 1's land is dotted, player
// 2's is marked only where it ends, and ties are blank.
static void draw_plain_land(Board *board, Point at, const DuelSurvey *survey) {
    Tile tile = tile_of(board->size, at);
    if (tile_set_has(&survey->owned[0], tile))
        board_put(board, at, &duel_glyphs[DUEL_GLYPH_LAND_1]);
    else if (tile_set_has(&survey->owned[1], tile) && tile_set_has(&survey->frontier, tile))
        board_put(board, at, &duel_glyphs[DUEL_GLYPH_BORDER_2]);
}

void duel_draw_territory(Board *board, const DuelSurvey *survey) {
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Tile tile = tile_of(board->size, at);
        bool is_frontier = tile_set_has(&survey->frontier, tile);
        int seat = tile_set_has(&survey->owned[1], tile);
        if (!board_is_painted(board))
            draw_plain_land(board, at, survey);
        else if (tile_set_has(&survey->owned[seat], tile))
            draw_land(board, at, seat, is_frontier);
        else if (is_frontier)
            board_put(board, at, &duel_glyphs[DUEL_GLYPH_TIED]);
    }
}

typedef struct {
    Board *board;
    Tile head;
    Tile last_door;
    int doors;
} Marker;

// Every tile of a corridor is a door. Only the innermost is marked, where the chamber opens out.
static void mark_chamber(void *watcher, Chamber chamber) {
    Marker *marker = watcher;
    Board *board = marker->board;
    bool is_corridor = chamber.tiles[0] == marker->last_door;
    marker->last_door = chamber.door;
    if (is_corridor || chamber.count < LEAST_CHAMBER || chamber.door == marker->head)
        return;
    const Glyph *inside = &duel_glyphs[DUEL_GLYPH_CHAMBER],
                *door = &duel_glyphs[DUEL_GLYPH_CHOKEPOINT];
    for (int index = 0; index < chamber.count; index++)
        board_put(board, point_of(board->size, chamber.tiles[index]), inside);
    Point at = point_of(board->size, chamber.door);
    board_put(board, at, door);
    Tag size = tag_labelled(door, door->style, "%d", chamber.count);
    callout_draw(board, at, &size);
    marker->doors++;
}

int duel_draw_chambers(Board *board, DuelView *view) {
    Marker marker = {board};
    view->survey.chambers.watch = mark_chamber;
    view->survey.chambers.watcher = &marker;
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        marker.head = duel_rider(&view->field, seat)->head;
        marker.last_door = NO_TILE;
        duel_room_of(view, seat);
    }
    view->survey.chambers.watch = NULL;
    return marker.doors;
}

void duel_draw_line(Board *board, const DuelField *field, const DuelLine *line, int moves) {
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        Tile tiles[DUEL_LONGEST_LINE + 1] = {duel_rider(field, seat)->head};
        int count = 1;
        for (; count <= min_int(moves, line->moves[seat]); count++) {
            Direction way = line->ways[seat][count - 1];
            if (!grid_can_step(field->grid, tiles[count - 1], way))
                break;
            tiles[count] = tiles[count - 1] + field->grid->offset[way];
        }
        route_draw(board, tiles, count, &duel_glyphs[seat ? DUEL_GLYPH_LINE_2 : DUEL_GLYPH_LINE_1]);
    }
}
