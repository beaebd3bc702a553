// Saves a world as the level that it came from, with the changes made since.
#ifndef ENGINE_LEVEL_LEVEL_SAVE_H
#define ENGINE_LEVEL_LEVEL_SAVE_H

#include "engine/world.h"

// Writes the file whole or not at all. Returns 0 or an errno, which is EEXIST if the file exists
// and may not be replaced. See level_write for `needs_type`.
int level_save(const World *world, const char *path, bool may_replace, bool needs_type);

#endif
