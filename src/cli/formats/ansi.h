// Frames as a terminal is sent them: at once, or timed in an asciicast.
#ifndef CLI_FORMATS_ANSI_H
#define CLI_FORMATS_ANSI_H

#include "cli/formats/frame.h"

// A line for every row.
void ansi_write(const Frame *frame, FILE *out);

// An event of asciicast version 2 with the cells that changed, after the header if it is the first.
void ansi_cast_frame(const Frame *frame, FILE *out);
// Holds the last frame until then, and gives the terminal back.
void ansi_cast_end(const Canvas *last, Microseconds time, FILE *out);

#endif
