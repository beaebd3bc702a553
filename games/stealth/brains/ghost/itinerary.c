#include "stealth/brains/ghost/itinerary.h"

void stealth_open_itinerary(Itinerary *itinerary, Size size, Arena *arena) {
    bfs_init(&itinerary->from_exits, size_area(size), arena);
    for (int stop = 0; stop < MOST_STOPS; stop++)
        bfs_init(&itinerary->from_stop[stop], size_area(size), arena);
}

static void flood_from(Bfs *flood, TileList sources, const StealthState *game, Budget *budget) {
    bfs_begin(flood);
    for (int index = 0; index < sources.count; index++)
        bfs_add_source(flood, sources.tiles[index]);
    stealth_flood_floor(flood, game, budget);
}

static int steps_to(const Bfs *flood, Tile tile) {
    return bfs_steps(flood, tile) == BFS_UNREACHED ? NO_WAY : bfs_steps(flood, tile);
}

static void choose_stops(Itinerary *itinerary, const StealthState *game, Budget *budget) {
    const House *house = &game->house;
    Bfs *from_thief = &itinerary->from_stop[0];
    Tile thief = tile_of(house->size, game->heist->thief.at);
    flood_from(from_thief, (TileList){&thief, 1}, game, budget);
    itinerary->stop_count = 0;
    for (int index = 0; index < from_thief->reached && itinerary->stop_count < MOST_STOPS;
         index++) {
        Tile tile = from_thief->order[index];
        int loot = house->level->tiles[tile] == LOOT ? tile_list_find(house->loot, tile) : -1;
        if (loot >= 0 && !game->loot_taken[loot])
            itinerary->loot[itinerary->stop_count++] = loot;
    }
    itinerary->ends_at_exit = game->heist->thief.loot + itinerary->stop_count == house->loot.count;
}

// Held and Karp's method: the best way round a set of stops is built from those round its subsets.
void stealth_draw_up_itinerary(Itinerary *itinerary, const StealthState *game, Budget *budget) {
    Tile *loot = game->house.loot.tiles;
    choose_stops(itinerary, game, budget);
    flood_from(&itinerary->from_exits, game->house.exits, game, budget);
    for (int stop = 0; stop < itinerary->stop_count; stop++)
        flood_from(&itinerary->from_stop[stop], (TileList){&loot[itinerary->loot[stop]], 1}, game,
                   budget);
    for (unsigned stops = 0; stops < 1U << itinerary->stop_count; stops++)
        for (int stop = 0; stop < itinerary->stop_count; stop++)
            itinerary->onward[stops][stop] =
                stealth_steps_left(itinerary, stops, loot[itinerary->loot[stop]]);
}

unsigned stealth_stops_left(const Itinerary *itinerary, const StealthState *game) {
    unsigned stops = 0;
    for (int stop = 0; stop < itinerary->stop_count; stop++)
        stops |= (unsigned)!game->loot_taken[itinerary->loot[stop]] << stop;
    return stops;
}

int stealth_steps_left(const Itinerary *itinerary, unsigned stops, Tile from) {
    if (stops == 0)
        return itinerary->ends_at_exit ? steps_to(&itinerary->from_exits, from) : 0;
    int least = NO_WAY;
    for (int stop = 0; stop < itinerary->stop_count; stop++)
        if (stops >> stop & 1)
            least = min_int(least, steps_to(&itinerary->from_stop[stop], from) +
                                       itinerary->onward[stops & ~(1U << stop)][stop]);
    return least;
}
