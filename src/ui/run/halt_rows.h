// The rows that the player chooses among at a halt: the wares, and going on.
#ifndef UI_RUN_HALT_ROWS_H
#define UI_RUN_HALT_ROWS_H

#include "ui/run/halt_state.h"

// Ends on its last line.
void halt_write_rows(Pen *pen, const Halt *halt, bool has_air);

#endif
