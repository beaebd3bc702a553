// The editor's keys for the lines above the map, and for its size.
#ifndef UI_EDITOR_EDITOR_SETTINGS_H
#define UI_EDITOR_EDITOR_SETTINGS_H

#include "ui/editor/editor_state.h"

// False if the key is not for the list of settings.
bool editor_take_settings_key(Editor *editor, Press press);
// While a line or a size is being typed.
void editor_take_typing(Editor *editor, Press press);

#endif
