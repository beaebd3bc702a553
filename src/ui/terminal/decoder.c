#include "ui/terminal/decoder.h"

#include <ctype.h>
#include <string.h>

#include "ui/terminal/keymap.h"

#define PASTE_BEGINS "\033[200~"
#define PASTE_ENDS "\033[201~"
#define OLD_MOUSE "\033[M"
#define NEW_MOUSE "\033[<"
// After Esc, these open a string, such as the answer to a query about colours.
#define STRING_OPENERS "]P_^X"
// Alt and a key are sent together. A longer gap is between two keys.
#define ALT_TIME (25 * MILLISECOND)

enum { ESCAPE = 27, LONGEST_KNOWN = 32 };

typedef struct {
    const unsigned char *at;
    size_t length;
} Bytes;

// The bytes that make one press, or that are dropped as one. A length of 0 asks for more.
typedef struct {
    size_t length;
    Press press;
} Token;

static bool is_one_of(unsigned char byte, const char *set) {
    return byte && strchr(set, byte);
}

static bool begins_with(Bytes bytes, const char *start) {
    return bytes.length >= strlen(start) && memcmp(bytes.at, start, strlen(start)) == 0;
}

static bool could_become(Bytes bytes, const char *whole) {
    return bytes.length < strlen(whole) && memcmp(bytes.at, whole, bytes.length) == 0;
}

static Token read_character(Bytes bytes) {
    wchar_t character;
    size_t length = mbrtowc(&character, (const char *)bytes.at, bytes.length, &(mbstate_t){0});
    if (length == (size_t)-2)
        return (Token){0};
    if (length == (size_t)-1 || length == 0)
        return (Token){1};
    return (Token){length, keymap_character(character)};
}

// A string ends with a bell or "Esc \". Any other Esc breaks it off and begins what comes next.
static Token skip_string(Bytes bytes) {
    for (size_t index = 2; index < bytes.length; index++) {
        if (bytes.at[index] == '\a')
            return (Token){index + 1};
        if (bytes.at[index] == ESCAPE && index + 1 < bytes.length)
            return (Token){bytes.at[index + 1] == '\\' ? index + 2 : index};
    }
    return (Token){0};
}

// "Esc [" or "Esc O", parameters, and a final byte. Two terminals bend that rule: the Linux console
// sends "Esc [ [ A" for F1, and rxvt ends a shifted key's number with "$".
static Token read_control(Bytes bytes) {
    bool is_number = true;
    for (size_t index = 2; index < bytes.length; index++) {
        unsigned char byte = bytes.at[index];
        if (byte < ' ' || byte > '~')
            return (Token){index};
        bool is_final = byte == '$' ? is_number : byte >= '@' && !(byte == '[' && index == 2);
        is_number &= isdigit(byte) != 0;
        if (!is_final)
            continue;
        char sequence[LONGEST_KNOWN + 1] = "";
        if (index <= LONGEST_KNOWN)
            memcpy(sequence, bytes.at + 1, index);
        return (Token){index + 1, keymap_sequence(sequence)};
    }
    return (Token){0};
}

static Token read_sequence(Bytes bytes) {
    size_t start = strlen(OLD_MOUSE), whole = start + 3;
    if (!begins_with(bytes, OLD_MOUSE))
        return read_control(bytes);
    return bytes.length < whole ? (Token){0} : (Token){whole, keymap_old_mouse(bytes.at + start)};
}

static Token escape_key(void) {
    return (Token){1, {PRESSED_KEY, PRESS_ESCAPE}};
}

static Token drop_with_alt(Token key) {
    return (Token){key.length ? key.length + 1 : 0};
}

// rxvt puts Esc before a key's sequence for Alt. Before anything else, Esc is the key itself.
static Token read_second_escape(Bytes rest) {
    if (rest.length == 1)
        return (Token){0};
    bool is_key = is_one_of(rest.at[1], "[O") && !begins_with(rest, OLD_MOUSE) &&
                  !begins_with(rest, NEW_MOUSE) && !begins_with(rest, PASTE_BEGINS);
    return is_key ? drop_with_alt(read_control(rest)) : escape_key();
}

static Token read_escape(Bytes bytes) {
    Bytes rest = {bytes.at + 1, bytes.length - 1};
    if (rest.length == 0)
        return (Token){0};
    if (rest.at[0] == ESCAPE)
        return read_second_escape(rest);
    if (is_one_of(rest.at[0], "[O"))
        return read_sequence(bytes);
    return is_one_of(rest.at[0], STRING_OPENERS) ? skip_string(bytes)
                                                 : drop_with_alt(read_character(rest));
}

static Token read_typed(Decoder *decoder, Bytes bytes) {
    if (decoder->escape_is_alone)
        return escape_key();
    if (begins_with(bytes, PASTE_BEGINS)) {
        decoder->in_paste = true;
        return (Token){strlen(PASTE_BEGINS)};
    }
    for (int index = 0; index < DECODER_OWN_KEYS && decoder->own_keys[index].bytes; index++) {
        const OwnKey *key = &decoder->own_keys[index];
        if (begins_with(bytes, key->bytes))
            return (Token){strlen(key->bytes), key->press};
        if (could_become(bytes, key->bytes))
            return (Token){0};
    }
    return bytes.at[0] == ESCAPE ? read_escape(bytes) : read_character(bytes);
}

// Only what can be printed is passed on: a pasted line break is not Enter.
static Token read_pasted(Decoder *decoder, Bytes bytes) {
    if (begins_with(bytes, PASTE_ENDS)) {
        decoder->in_paste = false;
        return (Token){strlen(PASTE_ENDS)};
    }
    if (could_become(bytes, PASTE_ENDS))
        return (Token){0};
    Token token = read_character(bytes);
    wchar_t character = token.press.character;
    return (Token){token.length,
                   {character ? PRESSED_PASTE : PRESSED_NOTHING, .character = character}};
}

static bool holds_only_escapes(const Decoder *decoder) {
    return !decoder->in_paste && decoder->length > 0 && decoder->bytes[0] == ESCAPE &&
           (decoder->length == 1 || (decoder->length == 2 && decoder->bytes[1] == ESCAPE));
}

Microseconds decoder_due(const Decoder *decoder) {
    if (decoder->in_paste)
        return decoder->fed_at + DECODER_PASTE_TIME;
    if (decoder->length == 0)
        return NEVER;
    return decoder->fed_at +
           (holds_only_escapes(decoder) ? DECODER_ESCAPE_TIME : DECODER_SEQUENCE_TIME);
}

static void drop_bytes(Decoder *decoder, size_t from, size_t to) {
    memmove(decoder->bytes + from, decoder->bytes + to, decoder->length - to);
    decoder->length -= to - from;
}

Press decoder_next(Decoder *decoder, Microseconds now) {
    while (decoder->length > 0) {
        Bytes bytes = {decoder->bytes, decoder->length};
        Token token = decoder->in_paste ? read_pasted(decoder, bytes) : read_typed(decoder, bytes);
        if (token.length == 0 && now < decoder_due(decoder))
            break;
        if (token.length == 0)
            token = holds_only_escapes(decoder) ? escape_key() : (Token){decoder->length};
        drop_bytes(decoder, 0, token.length);
        decoder->escape_is_alone = false;
        token.press.amid_text = decoder->reads_as_text;
        if (token.press.kind != PRESSED_NOTHING)
            return token.press;
    }
    // A sequence this long will be dropped, and only its ends tell where it stops.
    if (decoder->length == DECODER_BYTES)
        drop_bytes(decoder, DECODER_BYTES / 2, DECODER_BYTES - 1);
    if (now >= decoder_due(decoder))
        decoder->in_paste = false;
    return (Press){0};
}

size_t decoder_room(const Decoder *decoder) {
    return DECODER_BYTES - decoder->length;
}

// Fingers seldom put two letters into one read, and then lose only a press; a paste without
// brackets always does.
static bool reads_as_text(Bytes bytes) {
    int letters = 0;
    for (size_t index = 0; index < bytes.length; index++)
        letters += isalpha(bytes.at[index]) != 0;
    return letters > 1 && !memchr(bytes.at, ESCAPE, bytes.length);
}

// Alt+] is also how a reply begins, but a reply goes on at once, or with a number.
static bool holds_alt_key(const Decoder *decoder, unsigned char next, Microseconds now) {
    return !decoder->in_paste && decoder->length == 2 && decoder->bytes[0] == ESCAPE &&
           is_one_of(decoder->bytes[1], STRING_OPENERS) &&
           now - decoder->fed_at > DECODER_ESCAPE_TIME && !isdigit(next);
}

void decoder_feed(Decoder *decoder, const void *bytes, size_t count, Microseconds now) {
    if (count == 0)
        return;
    Bytes fresh = {bytes, count};
    if (decoder->length == 1 && holds_only_escapes(decoder) && now - decoder->fed_at > ALT_TIME)
        decoder->escape_is_alone = !is_one_of(fresh.at[0], "[O" STRING_OPENERS);
    if (holds_alt_key(decoder, fresh.at[0], now))
        decoder->length = 0;
    memcpy(decoder->bytes + decoder->length, bytes, count);
    decoder->length += count;
    decoder->reads_as_text = reads_as_text((Bytes){decoder->bytes, decoder->length});
    decoder->fed_at = now;
}
