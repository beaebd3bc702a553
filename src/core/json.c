#include "core/json.h"

#include <inttypes.h>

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

// A map's rows are most of what a bot is sent, and need no escapes.
static size_t count_plain(const char *text) {
    size_t count = 0;
    while (text[count] >= ' ' && text[count] <= '~' && text[count] != '"' && text[count] != '\\')
        count++;
    return count;
}

void json_text(Json *json, const char *key, const char *text) {
    if (!text) {
        json_null(json, key);
        return;
    }
    open_bracket(json, key, '"');
    while (*text) {
        size_t plain = count_plain(text);
        fwrite(text, 1, plain, json->out);
        text += plain;
        if (*text)
            write_character(json->out, (unsigned)text_next(&text));
    }
    close_bracket(json, '"');
}

void json_integer(Json *json, const char *key, int64_t value) {
    begin_value(json, key);
    fprintf(json->out, "%" PRId64, value);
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
    begin_value(json, key);
    fprintf(json->out, "[%d,%d]", at.x, at.y);
}

void json_null(Json *json, const char *key) {
    begin_value(json, key);
    fputs("null", json->out);
}
