// The levels on offer for each game: the shipped ones, the user's own, and "random".
#ifndef UI_LIBRARY_H
#define UI_LIBRARY_H

#include <limits.h>

#include "engine/catalog.h"

// What a level's settings say of it, which is known without reading its map.
typedef struct {
    const char *source;      // the name or the path to load
    const Game *game;        // NULL if a file does not say: it then shows under every game
    const char *name, *tier; // safe to print
    int main_choice;         // its value for the game's main choice
} Listing;

// The user's own levels, by tier and then by path.
typedef struct {
    Listing *levels;
    int count;
    Arena arena;
} Library;

// The setting that the launcher offers, such as the opponent; or NULL.
const Setting *library_main_choice(const Game *game);
Listing library_describe(const Game *game, const char *source, const char *text, Arena *arena);

// The folder of the user's levels, with a final slash. False if there is none.
bool library_folder(char folder[PATH_MAX]);

void library_open(Library *library);
void library_close(Library *library);
// Offers a file that has just been saved, if it is in the user's folder and not on offer yet.
void library_add(Library *library, const char *path, const Game *game);

static inline bool listing_is_for(const Listing *level, const Game *game) {
    return !level->game || level->game == game;
}

// The name to load, or NULL past the last.
const char *library_level(const Library *library, const Game *game, int index);
// -1 if it is not on offer.
int library_index(const Library *library, const Game *game, const char *name);

#endif
