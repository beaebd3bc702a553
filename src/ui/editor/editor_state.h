// What the parts of the level editor share.
#ifndef UI_EDITOR_EDITOR_STATE_H
#define UI_EDITOR_EDITOR_STATE_H

#include "engine/level/brush.h"
#include "ui/app.h"
#include "ui/editor/tryout.h"
#include "ui/field.h"

typedef enum {
    EDITING_BOARD,
    EDITING_SETTINGS, // choosing a line
    EDITING_LINE,     // typing it
    EDITING_SIZE,
    EDITING_PATH, // another place to save, when the first would not do
    EDITING_ASKS_TO_LEAVE,
    EDITING_ASKS_TO_OVERWRITE, // a file that something else has changed
    EDITING_HELP,
} EditorMode;

// What must wait until the tryout's search has stopped.
typedef enum { ERRAND_NONE, ERRAND_PLAY, ERRAND_WATCH, ERRAND_LEAVE } Errand;

// Keys beyond those of the keyboard, for the rows that can be clicked.
enum { CLICK_FIRST_BRUSH = 512, CLICK_FIRST_ROW = CLICK_FIRST_BRUSH + MOST_BRUSHES };

// A row of the settings: a line of the file, or a key that could be given one.
typedef struct {
    int line;               // 0 if the file has none
    const Setting *setting; // NULL unless it is one of the game's own
    const char *key;
} EditorRow;

typedef struct {
    App *app;
    Screen screen;
    Draft *draft;
    char path[PATH_MAX];
    char target[PATH_MAX]; // of the save in hand
    int save_error;        // why that failed, or 0
    char *saved;           // the file as it was read or last written; NULL if there is none yet
    char *blank;           // what a new file started as, which is no work to lose
    EditorMode mode;
    Errand errand;
    bool leaves_once_saved;
    char notice[600];

    Brush brushes[MOST_BRUSHES];
    int brush_count, brush;
    Shape shape;
    Point cursor, anchor, camera;
    bool is_anchored, pen_is_down, is_dragging, is_pointing, zoomed_out;
    bool is_rubbing; // the right button is held
    int round;       // the line that places are being added to, or 0
    int row;
    Field field;

    Tryout tryout;
    bool tryout_is_stale;
    Board board; // as it was last drawn
} Editor;

int editor_count_rows(const Editor *editor);
EditorRow editor_row(const Editor *editor, int index);
const char *editor_file_name(const Editor *editor); // without its folder
bool editor_has_unsaved_work(const Editor *editor);
PRINTF_LIKE(2) void editor_notify(Editor *editor, const char *format, ...);
// Call with the result of each change to the draft.
void editor_note_change(Editor *editor, bool was_made);

#endif
