// Reads a kind's mind. Whatever its technique, it becomes one tree of nodes, so that any technique
// can stand inside any other.
#ifndef STEALTH_LEVEL_MIND_READER_H
#define STEALTH_LEVEL_MIND_READER_H

#include "engine/level/setting.h"
#include "stealth/level/kind.h"

// Replaces any mind that the kind had. It may borrow from the `known` kinds.
void stealth_read_mind(Kind *kind, const BlockLine *root, KindList known, Arena *arena,
                       Problems *problems);

#endif
