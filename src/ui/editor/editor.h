// The level editor, for every game.
#ifndef UI_EDITOR_EDITOR_H
#define UI_EDITOR_EDITOR_H

#include "engine/level/draft.h"
#include "ui/app.h"

// The draft's name is the path to save it to, and unless it `is_new` its text is what is there.
// Returns when the author leaves.
void editor_run(App *app, Draft *draft, bool is_new);
// Edits a user's level where it is, and any other as a copy in the user's folder; `path` gets
// which file that is. False if it cannot be opened, and then `trouble` says why.
bool editor_run_on_level(App *app, const Setup *setup, char path[PATH_MAX], char *trouble,
                         size_t size);

#endif
