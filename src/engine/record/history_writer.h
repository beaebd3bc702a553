// Writes the lines of a game file's history.
#ifndef ENGINE_RECORD_HISTORY_WRITER_H
#define ENGINE_RECORD_HISTORY_WRITER_H

#include "engine/timeline.h"

void history_write(const Timeline *timeline, FILE *out);

#endif
