#include "engine/level/level_save.h"

#include <errno.h>
#include <sys/stat.h>

#include "core/files.h"
#include "engine/game.h"
#include "engine/level/level_writer.h"

typedef struct {
    Level level;
    bool needs_type;
} SavedLevel;

// A tile whose terrain is as it was keeps its letter, which may mark where something starts.
static void take_terrain(Level *edited, const World *world) {
    const Level *level = world->level;
    World fresh;
    world_open(&fresh, level, 0);
    edited->tiles = ARENA_ARRAY(&edited->arena, char, size_area(level->size) + 1);
    for (Tile tile = 0; tile < size_area(level->size); tile++) {
        Point at = point_of(level->size, tile);
        edited->tiles[tile] = world->game->terrain(world, at);
        if (edited->tiles[tile] == world->game->terrain(&fresh, at))
            edited->tiles[tile] = level->tiles[tile];
    }
    world_close(&fresh);
}

static void write_saved(FILE *out, const void *context) {
    const SavedLevel *saved = context;
    level_write(&saved->level, saved->needs_type, out);
}

int level_save(const World *world, const char *path, bool may_replace, bool needs_type) {
    // A new file too is written beside its place and moved there, so that a kill leaves no stump.
    if (!may_replace && lstat(path, &(struct stat){0}) == 0)
        return EEXIST;
    SavedLevel saved = {*world->level, needs_type};
    saved.level.arena = (Arena){0};
    take_terrain(&saved.level, world);
    if (world->game->save)
        world->game->save(world, &saved.level);
    int error = files_write(path, write_saved, &saved);
    level_free(&saved.level);
    return error;
}
