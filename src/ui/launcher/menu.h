// The parts that the launcher's two screens have in common.
#ifndef UI_LAUNCHER_MENU_H
#define UI_LAUNCHER_MENU_H

#include "ui/launcher/launcher_state.h"

enum { MENU_WIDE_SCREEN = 110 };

// Makes all of an area a button, and returns a pen past the mark of the chosen one, on `row`.
Pen menu_open_item(Canvas *canvas, Rect area, int row, Key key, bool is_chosen);
// Text between two arrows that can be clicked.
void menu_write_between_arrows(Pen *pen, const char *text);
// A key that moves about, and so is no button.
void menu_write_arrows(Pen *pen, const char *arrows, const char *meaning);
// The bar with the brain, the main choice and the race.
void menu_draw_picks(const Launcher *launcher, Canvas *canvas, Rect frame, int row);
// What an entry is: "level 3 of 19".
Text menu_place_entry(const LevelList *list, const Entry *entry);
// A best's score, with its unit if it is a run's.
Text menu_print_score(const Game *game, const Entry *entry, const Record *best);

#endif
