#include "ui/editor/editor_picture.h"

#include <string.h>

#include "engine/picture/paint.h"
#include "ui/chrome.h"
#include "ui/editor/editor_board.h"
#include "ui/help.h"

enum { PANEL_WIDTH = 26, WIDE_PANEL_WIDTH = 40, WIDE_SCREEN = 130, MESSAGE_ROWS = 2 };

static const char *const shape_names[] = {
    [SHAPE_POINT] = "pen", [SHAPE_LINE] = "line", [SHAPE_BOX] = "box", [SHAPE_BLOCK] = "block"};

static const struct {
    const char *keys, *meaning;
} help[] = {
    {"1-9  [  ]", "choose a brush; again, its next letter"},
    {"Enter", "paint; so do the left button and dragging"},
    {"Bksp", "erase; so does the right button"},
    {"m", "pen, line, box or block: Enter at one end, then Enter or Bksp at the other"},
    {"e", "pen down or up: paint as you move"},
    {"a guard", "choose his brush, press Enter on each place of his round, then Esc"},
    {"Tab", "the settings: Enter types a line, left and right change it, Bksp removes it"},
    {"r  z", "resize; zoom out"},
    {"u  y", "undo; redo"},
    {"p  v", "play it; watch the autopilot. q comes back"},
    {"c  q", "save; leave"},
};

static bool shows_settings(const Editor *editor) {
    return editor->mode == EDITING_SETTINGS || editor->mode == EDITING_LINE;
}

// The first of so many rows to show, so that the chosen one is among them.
static int first_row_shown(int chosen, int count, int room) {
    return clamp_int(chosen - room / 2, 0, max_int(0, count - room));
}

static void write_brushes(const Editor *editor, Pen *pen) {
    paint_heading(pen, "Brushes");
    for (int index = first_row_shown(editor->brush, editor->brush_count, pen_lines_left(pen));
         index < editor->brush_count; index++) {
        const Brush *brush = &editor->brushes[index];
        Tag tag = editor_tag_of(brush);
        bool is_chosen = index == editor->brush;
        pen->key = CLICK_FIRST_BRUSH + index;
        pen_print(pen, INK_GOLD | STYLE_BOLD, "%s", is_chosen ? "►" : " ");
        pen_print(pen, STYLE_BOLD, "%c ", index < 9 ? '1' + index : ' ');
        pen_tag(pen, &tag);
        pen_column(pen, 6);
        pen_print(pen, is_chosen ? INK_GOLD | STYLE_BOLD : INK_PLAIN, "%.*s\n",
                  (int)strcspn(brush->name, ",;:"), brush->name);
    }
    pen->key = 0;
}

static const Problem *problem_on_line(const Draft *draft, int line) {
    for (int index = 0; index < draft->problems.kept; index++)
        if (line && draft->problems.list[index].place.line == line)
            return &draft->problems.list[index];
    return NULL;
}

// A block may be indented by tabs, which the canvas would show as unprintable.
static void print_line(Pen *pen, Style style, const Draft *draft, int line) {
    char text[200];
    draft_line(draft, line, text, sizeof text);
    for (char *tab = text; (tab = strchr(tab, '\t'));)
        *tab = ' ';
    pen_print(pen, style, "%s\n", text);
}

static void write_settings(const Editor *editor, Pen *pen) {
    int count = editor_count_rows(editor);
    paint_heading(pen, "Settings");
    for (int index = first_row_shown(editor->row, count, pen_lines_left(pen));
         index < count && pen_lines_left(pen) > 0; index++) {
        EditorRow row = editor_row(editor, index);
        const Problem *problem = problem_on_line(editor->draft, row.line);
        Style style = problem                ? INK_RED
                      : index == editor->row ? INK_GOLD | STYLE_BOLD
                      : row.line             ? INK_PLAIN
                                             : INK_DIM;
        pen->key = CLICK_FIRST_ROW + index;
        pen_print(pen, style, "%s", index == editor->row ? "►" : problem ? "!" : " ");
        if (row.line)
            print_line(pen, style, editor->draft, row.line);
        else
            pen_print(pen, style, "+ %s\n", row.key);
    }
    pen->key = 0;
}

// The one under the cursor or on the chosen line, or else the first error, or else the first.
static const Problem *choose_problem(const Editor *editor) {
    const Problems *problems = &editor->draft->problems;
    const Problem *chosen = NULL;
    for (const Problem *problem = problems->list; problem < problems->list + problems->kept;
         problem++) {
        Point at;
        bool is_here = editor->mode == EDITING_BOARD ? draft_tile_of(editor->draft, problem, &at) &&
                                                           point_equal(at, editor->cursor)
                                                     : problem->place.line == editor->row + 1;
        if (is_here)
            return problem;
        if (!chosen || (chosen->is_warning && !problem->is_warning))
            chosen = problem;
    }
    return chosen;
}

static void write_report(const Editor *editor, Pen *pen) {
    const Problem *problem = choose_problem(editor);
    int others = editor->draft->problems.errors + editor->draft->problems.warnings - 1;
    if (!problem) {
        tryout_write(&editor->tryout, pen);
        return;
    }
    pen_print(pen, (problem->is_warning ? INK_GOLD : INK_RED) | STYLE_BOLD | STYLE_REVERSE, "%s",
              problem->is_warning ? " ?" : " !");
    pen_say(pen, INK_PLAIN, NULL, others ? " %s (and %d more)" : " %s", problem->message, others);
    if (problem->is_warning && pen_lines_left(pen) > 1) {
        pen_print(pen, INK_PLAIN, "\n");
        tryout_write(&editor->tryout, pen);
    }
}

static void write_painting_guidance(const Editor *editor, const Brush *brush, Pen *pen) {
    if (editor->is_anchored) {
        pen_print(pen, INK_DIM, "Enter draws it, Bksp erases it, and Esc gives up.");
        return;
    }
    pen_key(pen, PRESS_ENTER, "%s", editor->shape == SHAPE_POINT ? "paint" : "start at one end");
    pen_key(pen, PRESS_BACKSPACE, "erase");
    pen_print(pen, INK_DIM, "brush: %s", brush->name);
}

static void write_guidance(const Editor *editor, Pen *pen) {
    const Brush *brush = &editor->brushes[editor->brush];
    const Setting *setting =
        shows_settings(editor) ? editor_row(editor, editor->row).setting : NULL;
    char form[200];
    if (setting) {
        setting_describe_form(setting, form, sizeof form);
        pen_print(pen, INK_DIM, "%s %s: %s", setting->key, form, setting->help);
    } else if (editor->mode == EDITING_BOARD && brush->walker) {
        pen_print(pen, INK_DIM, "%s",
                  editor->round ? "Enter adds this place to the round; Esc ends it."
                                : "Enter starts a round here.");
    } else if (editor->mode == EDITING_BOARD && brush->setting) {
        pen_print(pen, INK_DIM, "%s X,Y, as a setting: %s", brush->name, brush->setting->help);
    } else if (editor->mode == EDITING_BOARD) {
        write_painting_guidance(editor, brush, pen);
    }
}

static void write_message(const Editor *editor, Pen *pen) {
    if (editor->mode == EDITING_LINE || editor->mode == EDITING_SIZE) {
        pen_print(pen, INK_GOLD, "%s", editor->mode == EDITING_SIZE ? "New size: " : "> ");
        field_write(&editor->field, pen);
    } else if (editor->mode == EDITING_PATH) {
        if (editor->save_error)
            pen_print(pen, INK_RED | STYLE_BOLD, "Not saved: %s.\n", strerror(editor->save_error));
        pen_print(pen, INK_GOLD, "Save as: ");
        field_write(&editor->field, pen);
    } else if (editor->mode == EDITING_ASKS_TO_LEAVE) {
        pen_print(pen, INK_GOLD | STYLE_BOLD, "Save your changes before leaving?");
    } else if (editor->mode == EDITING_ASKS_TO_OVERWRITE) {
        pen_wrap(pen, INK_RED | STYLE_BOLD, "%s Overwrite it?",
                 strcmp(editor->target, editor->path) == 0
                     ? "Something else has written to this file since it was opened."
                     : "That file exists.");
    } else if (editor->notice[0]) {
        pen_wrap(pen, INK_GOLD, "%s", editor->notice);
    } else {
        write_report(editor, pen);
    }
}

static void write_keys(const Editor *editor, Pen *keys) {
    switch (editor->mode) {
    case EDITING_HELP: pen_key(keys, PRESS_ESCAPE, "close"); return;
    case EDITING_LINE:
    case EDITING_SIZE:
    case EDITING_PATH:
        pen_key(keys, PRESS_ENTER, "done");
        pen_key(keys, PRESS_ESCAPE, "cancel");
        return;
    case EDITING_ASKS_TO_LEAVE:
    case EDITING_ASKS_TO_OVERWRITE:
        pen_key(keys, 'y', "yes");
        pen_key(keys, 'n', "no, %s",
                editor->mode == EDITING_ASKS_TO_LEAVE ? "lose them" : "save elsewhere");
        pen_key(keys, PRESS_ESCAPE, "go on editing");
        return;
    case EDITING_SETTINGS:
        pen_key(keys, PRESS_ENTER, "type");
        pen_key(keys, PRESS_BACKSPACE, "remove");
        pen_key(keys, PRESS_TAB, "board");
        break;
    case EDITING_BOARD:
        pen_key(keys, 'm', "%s%s", shape_names[editor->shape], editor->pen_is_down ? " down" : "");
        pen_key(keys, PRESS_TAB, "settings");
    }
    pen_key(keys, 'c', "save");
    pen_key(keys, '?', "help");
    pen_key(keys, 'q', "leave");
    pen_key(keys, 'u', "undo");
    pen_key(keys, 'p', "play");
    pen_key(keys, 'r', "size");
    pen_key(keys, 'v', "watch");
    pen_key(keys, 'z', "zoom");
}

static void write_heading(const Editor *editor, Pen *pen) {
    const Level *level = &editor->draft->level;
    chrome_title(pen, "Edit");
    chrome_name(pen, STYLE_BOLD, editor_file_name(editor), pen->area.width / 3);
    pen_print(pen, INK_DIM, "  %s %dx%d", level->game->name, level->size.width, level->size.height);
    pen_print(pen, INK_GOLD, "%s", editor_has_unsaved_work(editor) ? "  not saved" : "");
    pen_print_right(pen, INK_DIM, "at %d,%d", editor->cursor.x, editor->cursor.y);
}

void editor_draw(void *self, Canvas *canvas) {
    Editor *editor = self;
    Rect frame = {0, 0, canvas->size.width, canvas->size.height};
    Pen heading = chrome_bar(canvas, frame, 0), keys = chrome_bar(canvas, frame, -1);
    write_heading(editor, &heading);
    write_keys(editor, &keys);
    if (editor->mode == EDITING_HELP) {
        Pen pen = pen_in(canvas, (Rect){0, 2, frame.width - 1, frame.height - 3});
        for (int index = 0; index < COUNT_OF(help); index++)
            help_entry(&pen, help[index].keys, help[index].meaning);
        return;
    }
    int width = frame.width >= WIDE_SCREEN ? WIDE_PANEL_WIDTH : PANEL_WIDTH,
        rows = frame.height - 3 - MESSAGE_ROWS;
    Pen panel = pen_in(canvas, (Rect){frame.width - width, 1, width, rows});
    Pen message = pen_in(canvas, (Rect){1, 1 + rows, frame.width - 2, MESSAGE_ROWS}),
        guidance = chrome_line(canvas, frame, -2);
    canvas_fill(canvas, (Rect){panel.area.x - 2, 1, 1, rows}, L'│', INK_FAINT);
    editor_draw_board(editor, canvas, (Rect){0, 1, panel.area.x - 2, rows});
    if (shows_settings(editor))
        write_settings(editor, &panel);
    else
        write_brushes(editor, &panel);
    write_message(editor, &message);
    write_guidance(editor, &guidance);
}
