#include "core/day.h"

#include <time.h>

uint64_t day_today(void) {
    struct tm date = {0};
    gmtime_r(&(time_t){time(NULL)}, &date);
    int number = (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
    return (uint64_t)number;
}

bool day_is_valid(uint64_t day) {
    uint64_t year = day / 10000, month = day / 100 % 100, of_month = day % 100;
    return year >= 2000 && year <= 2999 && month >= 1 && month <= 12 && of_month >= 1 &&
           of_month <= 31;
}

Text day_print(uint64_t day) {
    return text_of("%04d-%02d-%02d", (int)(day / 10000 % 10000), (int)(day / 100 % 100),
                   (int)(day % 100));
}
