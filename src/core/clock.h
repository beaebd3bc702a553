// Time, for pacing the screen and for measuring. Rules and brains never read it.
#ifndef CORE_CLOCK_H
#define CORE_CLOCK_H

#include <stdint.h>

typedef int64_t Microseconds;
#define MILLISECOND ((Microseconds)1000)
#define SECOND ((Microseconds)1000000)
#define NEVER INT64_MAX

Microseconds clock_now(void);
double clock_cpu_seconds(void);

#endif
