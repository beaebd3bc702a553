#include "duel/rules/observation.h"

#include "core/hash.h"
#include "duel/rules/state.h"

char duel_terrain(const World *world, Point at) {
    return level_tile(world->level, at) == DUEL_WALL ? DUEL_WALL : '.';
}

typedef struct {
    const char *trail, *heading, *length;
} RiderKeys;

static void write_rider(const DuelField *field, int seat, RiderKeys keys, Json *json) {
    const DuelRider *rider = duel_rider(field, seat);
    json_text(json, keys.heading, direction_names[rider->heading]);
    json_integer(json, keys.length, field->has_snakes ? rider->length : rider->moves + 1);
    json_begin_array(json, keys.trail);
    for (int move = rider->moves; move >= rider->tail; move--)
        json_point(json, NULL, point_of(field->grid->size, field->trails[seat][move]));
    json_end_array(json);
}

void duel_observe(const World *world, int seat, Json *json) {
    const Duel *duel = world->self;
    const DuelField *field = &duel->field;
    json_text(json, "trail", field->has_snakes ? "snake" : "forever");
    write_rider(field, seat, (RiderKeys){"you", "heading", "length"}, json);
    write_rider(field, 1 - seat, (RiderKeys){"rival", "rival_heading", "rival_length"}, json);
    turn_queue_write(&duel->state->turns[seat], json);
    json_begin_array(json, "food");
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        if (field->position->food[index] != NO_TILE)
            json_point(json, NULL, point_of(field->grid->size, field->position->food[index]));
    json_end_array(json);
}

uint64_t duel_fingerprint(const World *world) {
    const DuelPosition *position = ((const Duel *)world->self)->field.position;
    uint64_t hash = 0;
    for (const DuelRider *rider = position->riders; rider < position->riders + MOST_SEATS; rider++)
        hash = hash_fold(hash_fold(hash, rider->head), rider->length);
    for (int index = 0; index < DUEL_MOST_FOOD; index++)
        hash = hash_fold(hash, position->food[index]);
    return hash;
}
