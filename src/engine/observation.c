#include "engine/observation.h"

static void write_map(const World *world, Json *json) {
    Size size = world->level->size;
    Arena arena = {0};
    char *row = ARENA_ARRAY(&arena, char, size.width);
    json_begin_array(json, "map");
    for (int y = 0; y < size.height; y++) {
        for (int x = 0; x < size.width; x++)
            row[x] = world->game->terrain(world, (Point){x, y});
        json_letters(json, NULL, row, size.width);
    }
    json_end_array(json);
    arena_free(&arena);
}

void observation_write(const World *world, int seat, const char *refusal, const char *result,
                       FILE *out) {
    Json json = json_begin_line(out);
    json_integer(&json, "tick", world->now->tick);
    json_text(&json, "game", world->game->name);
    world->game->observe(world, seat, &json);
    if (refusal)
        json_text(&json, "refused", refusal);
    if (result)
        json_text(&json, "result", result);
    write_map(world, &json);
    json_end_line(&json);
}
