#include "core/json.h"

#include "core/text.h"

static void begin_value(Json *json, const char *key) {
    if (json->needs_comma)
        putc_unlocked(',', json->out);
    if (key) {
        putc_unlocked('"', json->out);
        fputs(key, json->out);
        fputs("\":", json->out);
    }
    json->needs_comma = true;
}

static void open_bracket(Json *json, const char *key, char bracket) {
    begin_value(json, key);
    putc_unlocked(bracket, json->out);
    json->needs_comma = false;
}

static void close_bracket(Json *json, char bracket) {
    putc_unlocked(bracket, json->out);
    json->needs_comma = true;
}

Json json_begin_line(FILE *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    return json;
}

void json_end_line(Json *json) {
    fputs("}\n", json->out);
}

void json_begin_object(Json *json, const char *key) {
    open_bracket(json, key, '{');
}

void json_end_object(Json *json) {
    close_bracket(json, '}');
}

void json_begin_array(Json *json, const char *key) {
    open_bracket(json, key, '[');
}

void json_end_array(Json *json) {
    close_bracket(json, ']');
}

// Everything beyond printable ASCII is escaped, so the output is safe in any terminal and locale.
static void write_character(FILE *out, unsigned character) {
    if (character == '"' || character == '\\')
        putc_unlocked('\\', out);
    if (character <= '~')
        putc_unlocked((int)character, out);
    else if (character <= 0xFFFF)
        fprintf(out, "\\u%04x", character);
    else
        fprintf(out, "\\u%04x\\u%04x", 0xD7C0 + (character >> 10), 0xDC00 + (character & 0x3FF));
}

void json_text(Json *json, const char *key, const char *text) {
    if (!text) {
        json_null(json, key);
        return;
    }
    open_bracket(json, key, '"');
    while (*text)
        write_character(json->out, (unsigned)text_next(&text));
    close_bracket(json, '"');
}

void json_letters(Json *json, const char *key, const char *letters, int count) {
    open_bracket(json, key, '"');
    fwrite(letters, 1, (size_t)count, json->out);
    close_bracket(json, '"');
}

// A bot may be sent thousands of points a tick, and printf would be most of their cost.
static void write_integer(FILE *out, int64_t value) {
    char digits[sizeof "18446744073709551615"];
    int count = 0;
    uint64_t rest = value < 0 ? -(uint64_t)value : (uint64_t)value;
    do
        digits[count++] = (char)('0' + rest % 10);
    while ((rest /= 10) > 0);
    if (value < 0)
        putc_unlocked('-', out);
    while (count > 0)
        putc_unlocked(digits[--count], out);
}

void json_integer(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    write_integer(json->out, value);
}

void json_real(Json *json, const char *key, double value) {
    begin_value(json, key);
    fprintf(json->out, "%.10g", value);
}

void json_bool(Json *json, const char *key, bool value) {
    begin_value(json, key);
    fputs(value ? "true" : "false", json->out);
}

void json_point(Json *json, const char *key, Point at) {
    open_bracket(json, key, '[');
    write_integer(json->out, at.x);
    putc_unlocked(',', json->out);
    write_integer(json->out, at.y);
    close_bracket(json, ']');
}

void json_null(Json *json, const char *key) {
    begin_value(json, key);
    fputs("null", json->out);
}
