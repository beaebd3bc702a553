// A route drawn on its map, as plain text.
#ifndef LAB_CLI_PATH_PICTURE_H
#define LAB_CLI_PATH_PICTURE_H

#include "core/grid.h"

typedef struct {
    const Grid *grid;
    const char *tiles;
    Point from, to;
    const Tile *route;
    int count;
} PathPicture;

// A small map is shown whole. A large one is cut down to the route, and shrunk if need be.
void path_picture_print(const PathPicture *picture);

#endif
