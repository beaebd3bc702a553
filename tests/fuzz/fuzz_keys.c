// Any bytes as a terminal's input. How they are cut into reads must not change the presses, and
// whatever they leave unfinished must not swallow a later key.
#include "core/text.h"
#include "fuzz/fuzzer.h"
#include "ui/terminal/decoder.h"

static uint64_t digest_presses(Decoder *decoder, Microseconds now, uint64_t digest) {
    for (Press press; (press = decoder_next(decoder, now)).kind != PRESSED_NOTHING;) {
        if (press.kind == PRESSED_PASTE && (press.key || press.character < ' '))
            abort();
        const int fields[] = {(int)press.kind, press.key,   press.character, press.direction,
                              press.far,       press.lines, press.cell.x,    press.cell.y};
        for (int index = 0; index < COUNT_OF(fields); index++)
            digest = digest * 1000003 + (uint64_t)fields[index];
    }
    return digest;
}

static uint64_t decode(const uint8_t *data, size_t size, size_t most_a_read) {
    Decoder decoder = {0};
    uint64_t digest = 0;
    for (size_t done = 0, count; done < size; done += count) {
        count = size - done < most_a_read ? size - done : most_a_read;
        count = count < decoder_room(&decoder) ? count : decoder_room(&decoder);
        if (count == 0)
            abort();
        decoder_feed(&decoder, data + done, count, 0);
        digest = digest_presses(&decoder, 0, digest);
    }
    digest = digest_presses(&decoder, DECODER_PASTE_TIME, digest);
    decoder_feed(&decoder, "z", 1, DECODER_PASTE_TIME);
    if (decoder_next(&decoder, DECODER_PASTE_TIME).key != 'z' || decoder_due(&decoder) != NEVER)
        abort();
    return digest;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    uint64_t whole = decode(data, size, DECODER_BYTES), bytewise = decode(data, size, 1);
    if (whole != bytewise && size < DECODER_BYTES) // a longer sequence loses its middle
        abort();
    return 0;
}
