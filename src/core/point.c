#include "core/point.h"

const char *const direction_names[] = {"north",     "east",      "south",     "west", "northeast",
                                       "southeast", "southwest", "northwest", NULL};
