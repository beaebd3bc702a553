// Cuts a terminal's bytes into presses. A sequence is taken whole or dropped whole, however its
// bytes are spread over reads. It does no input of its own and is told the time, so it is tested
// without a terminal.
#ifndef UI_TERMINAL_DECODER_H
#define UI_TERMINAL_DECODER_H

#include "core/clock.h"
#include "ui/terminal/press.h"

// How long a lone Esc waits to be sure that it begins no sequence.
#define DECODER_ESCAPE_TIME (75 * MILLISECOND)
// How long a begun sequence waits for its next byte, and a paste for more of its text.
#define DECODER_SEQUENCE_TIME (500 * MILLISECOND)
#define DECODER_PASTE_TIME (3 * SECOND)

enum { DECODER_BYTES = 1024, DECODER_OWN_KEYS = 16 };

// A key as this terminal's description gives it, which may be like no other terminal's.
typedef struct {
    const char *bytes;
    Press press;
} OwnKey;

// Zeroed, it is ready.
typedef struct {
    OwnKey own_keys[DECODER_OWN_KEYS]; // up to the first with no bytes
    unsigned char bytes[DECODER_BYTES];
    size_t length;
    Microseconds fed_at;
    bool escape_is_alone; // the first byte is the Esc key, whatever follows it
    bool in_paste;
    bool reads_as_text;
} Decoder;

// How many bytes can be fed; never 0 after decoder_next has given nothing.
size_t decoder_room(const Decoder *decoder);
void decoder_feed(Decoder *decoder, const void *bytes, size_t count, Microseconds now);
// PRESSED_NOTHING if no press is complete.
Press decoder_next(Decoder *decoder, Microseconds now);
// When what is unfinished will be given up on, if no more bytes come; else NEVER.
Microseconds decoder_due(const Decoder *decoder);

#endif
