// Each search in words.
#ifndef LAB_VIEW_METHODS_H
#define LAB_VIEW_METHODS_H

#include "lab/brains/pathfinder.h"

typedef struct {
    const char *name, *short_name; // the short one has at most 8 columns
    const char *rank;              // what it takes the least of
    const char *lesson;            // how it works
} MethodWords;

extern const MethodWords lab_methods[LAB_METHOD_COUNT];

// What the finder takes the least of, which for A* depends on the weight.
const char *lab_rank_words(const Pathfinder *finder);

#endif
