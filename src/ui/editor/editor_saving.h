// The editor's saves, and the questions that keep them from losing anybody's work.
#ifndef UI_EDITOR_EDITOR_SAVING_H
#define UI_EDITOR_EDITOR_SAVING_H

#include "ui/editor/editor_state.h"

// Where the file cannot be written, it asks for another.
void editor_save(Editor *editor);
void editor_take_path(Editor *editor, Press press);
// Whether to save before leaving, or to overwrite.
void editor_take_answer(Editor *editor, Press press);
// For when a closed terminal or a signal leaves nobody to ask.
void editor_rescue(const Editor *editor);
// A free name in the user's folder of levels.
void editor_name_copy(char path[PATH_MAX], const char *name);

#endif
