// Writes JSON Lines. `key` is NULL for an item of an array.
#ifndef CORE_JSON_H
#define CORE_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "core/point.h"

typedef struct {
    FILE *out;
    bool needs_comma;
} Json;

// One line is one object.
Json json_begin_line(FILE *out);
void json_end_line(Json *json);

void json_begin_object(Json *json, const char *key);
void json_end_object(Json *json);
void json_begin_array(Json *json, const char *key);
void json_end_array(Json *json);

void json_text(Json *json, const char *key, const char *text); // NULL is written as null
// Printable ASCII with no quote or backslash, such as a row of a map: it is not looked at.
void json_letters(Json *json, const char *key, const char *letters, int count);
void json_integer(Json *json, const char *key, int64_t value);
void json_real(Json *json, const char *key, double value);
void json_bool(Json *json, const char *key, bool value);
void json_point(Json *json, const char *key, Point at);
void json_null(Json *json, const char *key);

#endif
