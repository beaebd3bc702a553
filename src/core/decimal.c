#include "core/decimal.h"

#include <math.h>
#include <stdlib.h>

enum { GREATEST = 2000 };

bool decimal_read(const char *text, int *millionths) {
    char *rest;
    double value = strtod(text, &rest);
    bool is_valid = rest != text && !*rest && fabs(value) <= GREATEST;
    *millionths = is_valid ? (int)lround(value * DECIMAL_ONE) : 0;
    return is_valid;
}
