// Keeps two copies of the program that were given one --record file from writing over each other.
#ifndef UI_PLAY_SAVING_RECORD_CLAIM_H
#define UI_PLAY_SAVING_RECORD_CLAIM_H

#include <limits.h>

// The first of PATH, PATH.2, PATH.3 and so on that no other copy holds. It is held until exit.
void record_claim(const char *wanted, char claimed[PATH_MAX]);

#endif
