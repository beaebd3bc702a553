// The levels on offer for each game: the shipped ones, the user's own, and "random".
#ifndef UI_LIBRARY_H
#define UI_LIBRARY_H

#include <limits.h>

#include "engine/catalog.h"

typedef struct {
    const char *path;
    const Game *game; // NULL if the file does not say: it then shows under every game
} UserLevel;

typedef struct {
    UserLevel *levels;
    int count;
    Arena arena;
} Library;

// The folder of the user's levels, with a final slash. False if there is none.
bool library_folder(char folder[PATH_MAX]);

void library_open(Library *library);
void library_close(Library *library);
// Offers a file that has just been saved, if it is in the user's folder and not on offer yet.
void library_add(Library *library, const char *path, const Game *game);

// The name to load, or NULL past the last.
const char *library_level(const Library *library, const Game *game, int index);
int library_count(const Library *library, const Game *game);
// -1 if it is not on offer.
int library_index(const Library *library, const Game *game, const char *name);

#endif
