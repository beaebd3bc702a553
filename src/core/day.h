// A date in UTC as the number YYYYMMDD, which is the seed of that day's game.
#ifndef CORE_DAY_H
#define CORE_DAY_H

#include "core/text.h"

// A seed that the program picks is below this, so it is short and is never taken for a day.
enum { FRESH_SEEDS = 1000000 };

uint64_t day_today(void);
// Whether a seed looks like one.
bool day_is_valid(uint64_t day);
Text day_print(uint64_t day); // "2027-01-04"

#endif
