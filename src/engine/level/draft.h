// A level being edited. Its text is the document: every change rewrites only what it touches, and
// the level is then read again, with whatever is wrong with it.
#ifndef ENGINE_LEVEL_DRAFT_H
#define ENGINE_LEVEL_DRAFT_H

#include "engine/level/level_source.h"

enum { DRAFT_MOST_VERSIONS = 1000 };

// It must not be moved once open.
typedef struct {
    LevelSource source; // its text is the present version
    Level level;
    Problems problems;
    char *versions[DRAFT_MOST_VERSIONS]; // the oldest first
    int present, version_count;
    bool is_amending; // a change joins the last, so that one undo takes back a whole stroke
} Draft;

// `game` may be NULL if the text has a type. False if not even its rows can be read; then
// `problems` says why, and there is nothing to close.
bool draft_open(Draft *draft, const Game *game, const char *name, const char *text);
void draft_close(Draft *draft);

// Each change is false, and changes nothing, if the rows could no longer be read after it.
// Takes tiles that have been written into the draft's level.
bool draft_commit_tiles(Draft *draft);
// Tiles keep their places; new ones are floor.
bool draft_resize(Draft *draft, Size size);
// Lines count from 1. Line 0 is a new one, below the others; an empty text removes the line.
bool draft_set_line(Draft *draft, int line, const char *text);
// By -1 to undo and 1 to redo. False if there is nowhere to go.
bool draft_travel(Draft *draft, int step);

// The lines above the map.
int draft_count_lines(const Draft *draft);
// Without its line end. Returns `text`.
char *draft_line(const Draft *draft, int line, char *text, size_t size);
// False if the problem is not about a tile.
bool draft_tile_of(const Draft *draft, const Problem *problem, Point *at);

#endif
