#include "stealth/agents/fixtures.h"

enum { FARTHEST_FLAME = 24 };

void stealth_spoil_fixture(StealthState *game, Point at) {
    int fixture = tile_list_find(game->house.fixtures, tile_of(game->house.size, at));
    if (fixture < 0 || game->heist->spoiled >> fixture & 1)
        return;
    game->heist->spoiled |= 1U << fixture;
    stealth_show(game, (Happening){HAPPENED_KNOCKOUT, at});
}

// Even a blind man finds out once he has his hands on it.
static bool can_make_out(Actor actor, Tile tile, int range) {
    const House *house = &actor.game->house;
    return senses_near(&house->scenery.sight, actor.guard->at, point_of(house->size, tile),
                       max_int(range, 1));
}

void stealth_notice_damage(Actor actor) {
    StealthState *game = actor.game;
    Guard *guard = actor.guard;
    const GuardTraits *traits = guard_traits(guard);
    uint32_t unknown = game->heist->spoiled & ~guard->known_spoiled;
    for (int index = 0; unknown && index < game->house.fixtures.count; index++)
        if (unknown >> index & 1 &&
            can_make_out(actor, game->house.fixtures.tiles[index], traits->dark_range))
            guard->known_spoiled |= 1U << index;
    for (int index = 0; index < game->dark_lamps.count && !traits->animal; index++)
        if (!guard_knows(guard, FACT_DARK_LAMP) &&
            can_make_out(actor, game->dark_lamps.tiles[index], traits->range))
            guard_note(game, guard, FACT_DARK_LAMP,
                       point_of(game->house.size, game->dark_lamps.tiles[index]));
}

typedef struct {
    Tile tile;
    int distance;
} Nearest;

static void consider(Actor actor, Tile tile, Nearest *nearest) {
    Point at = point_of(actor.game->house.size, tile);
    int distance = point_distance_squared(actor.guard->at, at);
    if (distance < nearest->distance &&
        stealth_connects(&actor.game->house, guard_traits(actor.guard)->animal, actor.guard->at,
                         at))
        *nearest = (Nearest){tile, distance};
}

Tile stealth_nearest_fixture(Actor actor, char tile) {
    const House *house = &actor.game->house;
    Nearest nearest = {NO_TILE, INT32_MAX};
    for (int index = 0; index < house->fixtures.count; index++)
        if (house->level->tiles[house->fixtures.tiles[index]] == tile &&
            !(actor.guard->known_spoiled >> index & 1))
            consider(actor, house->fixtures.tiles[index], &nearest);
    return nearest.tile;
}

Tile stealth_nearest_flame(Actor actor) {
    TileList lamps = actor.game->house.lamps;
    Nearest nearest = {NO_TILE, FARTHEST_FLAME * FARTHEST_FLAME + 1};
    for (int index = 0; index < lamps.count; index++)
        if (!actor.game->lamp_broken[index])
            consider(actor, lamps.tiles[index], &nearest);
    return nearest.tile;
}
