// Generated maps: the lab's `random` level, and what the benchmark times.
#ifndef LAB_LEVEL_GENERATE_H
#define LAB_LEVEL_GENERATE_H

#include "engine/level/level.h"

typedef struct {
    const char *name;
    // Puts walls on a level of plain floor, with features about `scale` tiles across.
    void (*draw)(Level *level, int scale, Random *random);
} Landscape;

enum { LAB_LANDSCAPE_COUNT = 4 };
extern const Landscape lab_landscapes[LAB_LANDSCAPE_COUNT];

void lab_generate(Level *level, Random *random);

#endif
