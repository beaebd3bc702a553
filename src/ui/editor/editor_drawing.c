#include "ui/editor/editor_drawing.h"

enum { FAR_TILES = 5 };

static void paint(Editor *editor, bool erases, Shape shape, Point from) {
    const Brush *brush = erases ? NULL : &editor->brushes[editor->brush];
    editor_note_change(editor, brush_paint(brush, editor->draft, shape, from, editor->cursor));
}

// The round in hand is known by its line, which moves when one is removed.
static bool lift(Editor *editor) {
    int lines = draft_count_lines(editor->draft);
    bool is_lifted = brush_lift(editor->draft, editor->cursor);
    if (draft_count_lines(editor->draft) != lines)
        editor->round = 0;
    return is_lifted;
}

// A shape takes two presses: one at each end.
static void press_at_cursor(Editor *editor, bool erases) {
    const Brush *brush = &editor->brushes[editor->brush];
    editor->draft->is_amending = false;
    // A board given by its size alone is furnished on loading, with guards that have no line yet.
    if (!editor->draft->level.row_places && (brush->setting || erases))
        editor_note_change(editor, draft_commit_tiles(editor->draft));
    if (brush->setting && !erases) {
        editor_note_change(editor,
                           brush_place(brush, editor->draft, editor->cursor, &editor->round));
    } else if (erases && !editor->is_anchored && lift(editor)) {
        editor_note_change(editor, true);
    } else if (editor->shape == SHAPE_POINT || editor->is_anchored || erases) {
        paint(editor, erases, editor->shape, editor->is_anchored ? editor->anchor : editor->cursor);
        editor->is_anchored = false;
    } else {
        editor->anchor = editor->cursor;
        editor->is_anchored = true;
    }
}

static void move_to(Editor *editor, Point to, bool paints) {
    Size size = editor->draft->level.size;
    Point from = editor->cursor;
    editor->cursor =
        (Point){clamp_int(to.x, 0, size.width - 1), clamp_int(to.y, 0, size.height - 1)};
    if (point_equal(from, editor->cursor))
        return;
    editor->screen.changed = true;
    if (editor->is_rubbing)
        paint(editor, true, SHAPE_LINE, from);
    else if (paints && editor->shape == SHAPE_POINT && editor->brushes[editor->brush].tile)
        paint(editor, false, SHAPE_LINE, from);
}

// Choosing the same brush again takes its tile's next letter.
static void choose_brush(Editor *editor, int index) {
    Brush *brush = &editor->brushes[index];
    if (index == editor->brush && brush->tile)
        brush->symbol = brush->tile->symbols[brush->symbol + 1] ? brush->symbol + 1 : 0;
    editor->brush = index;
    editor->round = 0;
    editor->pen_is_down = false;
    editor->is_anchored &= brush->tile != NULL;
}

bool editor_take_drawing_key(Editor *editor, Press press) {
    Key key = press.key;
    int index = key >= CLICK_FIRST_BRUSH   ? key - CLICK_FIRST_BRUSH
                : key >= '1' && key <= '9' ? key - '1'
                                           : -1;
    if (index >= 0 && index < editor->brush_count) {
        choose_brush(editor, index);
    } else if (key == '[' || key == ']') {
        choose_brush(editor, wrap_int(editor->brush + (key == ']' ? 1 : -1), editor->brush_count));
    } else if (key == PRESS_ARROW) {
        Point step = direction_offset(press.direction);
        int tiles = press.far ? FAR_TILES : 1;
        editor->is_pointing = false;
        move_to(editor, point_add(editor->cursor, (Point){step.x * tiles, step.y * tiles}),
                editor->pen_is_down);
    } else if (key == PRESS_ENTER || key == ' ' || key == PRESS_BACKSPACE) {
        press_at_cursor(editor, key == PRESS_BACKSPACE);
    } else if (key == 'm') {
        editor->shape = (editor->shape + 1) % SHAPE_COUNT;
        editor->pen_is_down = false;
        editor->is_anchored &= editor->shape != SHAPE_POINT;
    } else if (key == 'e') {
        editor->shape = SHAPE_POINT;
        editor->is_anchored = false;
        editor->pen_is_down = !editor->pen_is_down && editor->brushes[editor->brush].tile;
        if (editor->pen_is_down)
            press_at_cursor(editor, false);
    } else {
        return false;
    }
    return true;
}

void editor_take_mouse(Editor *editor, Press press) {
    Point at = editor->cursor;
    bool is_on_board = board_tile_at(&editor->board, press.cell, &at) &&
                       size_contains(editor->draft->level.size, at);
    editor->is_rubbing &= press.kind == PRESSED_HOVER;
    if (is_on_board) {
        editor->is_pointing = true;
        move_to(editor, at, press.kind == PRESSED_DRAG && editor->is_dragging);
    }
    if (press.kind == PRESSED_BUTTON && is_on_board) {
        editor->mode = EDITING_BOARD;
        editor->notice[0] = '\0';
        editor->is_dragging = press.key == PRESS_ENTER;
        editor->is_rubbing = press.key == PRESS_BACKSPACE && !editor->is_anchored;
        press_at_cursor(editor, press.key == PRESS_BACKSPACE);
    } else if (press.kind == PRESSED_RELEASE) {
        if (editor->is_dragging && editor->is_anchored &&
            !point_equal(editor->anchor, editor->cursor))
            press_at_cursor(editor, false);
        editor->is_dragging = false;
    }
}
