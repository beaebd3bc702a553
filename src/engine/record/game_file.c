#include "engine/record/game_file.h"

void game_file_free(GameFile *file) {
    level_free(&file->level);
    arena_free(&file->arena);
}
