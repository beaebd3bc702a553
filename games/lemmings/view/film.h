// What every x-ray's memory begins with.
#ifndef LEMMINGS_VIEW_FILM_H
#define LEMMINGS_VIEW_FILM_H

#include "engine/scene.h"

typedef struct {
    void (*draw)(Scene *scene);
} Film;

#endif
