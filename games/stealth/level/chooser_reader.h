// Reads what is special to `utility`, `machine` and `planner`: all but the nodes that they run.
#ifndef STEALTH_LEVEL_CHOOSER_READER_H
#define STEALTH_LEVEL_CHOOSER_READER_H

#include "engine/level/phrase.h"
#include "stealth/level/kind.h"

typedef struct {
    const Chooser *chooser;
    // Its options, states or actions.
    const BlockLine *choices[MAX_CHOICES];
    const char *names[MAX_CHOICES];
    unsigned own_parts; // a bit for each Part that has been read from under them
} ChooserOutline;

ChooserOutline stealth_read_chooser(const BlockLine *line, NodeWord method, Arena *arena,
                                    Problems *problems);

#endif
