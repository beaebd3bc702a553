// Numbers with decimals, kept as whole millionths so that they compare and copy exactly.
#ifndef CORE_DECIMAL_H
#define CORE_DECIMAL_H

#include <stdbool.h>

enum { DECIMAL_ONE = 1000000 };

// Prints a decimal_value of up to 2000 with all its digits and no more.
#define DECIMAL_FORMAT "%.10g"

// Accepts the whole text or nothing, from -2000 to 2000, and rounds it to a millionth.
bool decimal_read(const char *text, int *millionths);

static inline double decimal_value(int millionths) {
    return (double)millionths / DECIMAL_ONE;
}

#endif
