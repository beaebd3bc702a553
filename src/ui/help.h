// The help, written from a game's tables: on screen for `?`, and in parts for --help.
#ifndef UI_HELP_H
#define UI_HELP_H

#include "engine/medals.h"
#include "engine/scene.h"
#include "ui/terminal/press.h"

void help_heading(Pen *pen, const char *heading);
void help_entry(Pen *pen, const char *name, const char *meaning);
void help_write_rules(Pen *pen, const Game *game);
void help_write_own_keys(Pen *pen, const Game *game);
void help_write_brains(Pen *pen, const Game *game);

typedef struct {
    bool at_end;
    int scroll;
    Medals held;                     // on the level being played
    void (*write_preface)(Pen *pen); // optional: about the screen that it was opened from
} Help;

// `hint` is the level's, or empty.
void help_draw(Help *help, Canvas *canvas, const Game *game, const char *hint);
// Scrolls, or returns false to be closed.
bool help_take(Help *help, Press press);

#endif
