#include "ai/territory.h"

// One word of a set, moved a step each way.
typedef struct {
    uint64_t north, east, south, west;
} Shifted;

static inline Shifted shifted(const Territory *territory, uint64_t before, uint64_t word,
                              uint64_t after, int index) {
    int width = territory->width;
    return (Shifted){word >> width | after << (64 - width),
                     (word << 1 | before >> 63) & territory->has_west.words[index],
                     word << width | before >> (64 - width),
                     (word >> 1 | after << 63) & territory->has_east.words[index]};
}

static inline Shifted shifted_from(const Territory *territory, const TileSet *set, int index) {
    return shifted(territory, index ? set->words[index - 1] : 0, set->words[index],
                   set->words[index + 1], index);
}

static inline uint64_t any_way(Shifted moved) {
    return moved.north | moved.east | moved.south | moved.west;
}

// Without an instruction for it, the compiler's own count is a call.
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555U;
    bits = (bits & 0x3333333333333333U) + (bits >> 2 & 0x3333333333333333U);
    return (int)(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56);
}

void territory_init(Territory *territory, Size size) {
    *territory = (Territory){size.width, divide_up(size_area(size), 64)};
    for (Tile tile = 0; tile < size_area(size); tile++) {
        if (tile % size.width > 0)
            tile_set_add(&territory->has_west, tile);
        if (tile % size.width < size.width - 1)
            tile_set_add(&territory->has_east, tile);
    }
}

void territory_begin(Territory *territory, const TileSet *open, Tile first, Tile second) {
    for (int index = 0; index < territory->words; index++) {
        territory->unclaimed.words[index] = open->words[index];
        for (int player = 0; player < 2; player++)
            territory->reached[player].words[index] = territory->flood[player].words[index] = 0;
    }
    tile_set_add(&territory->flood[0], first);
    tile_set_add(&territory->flood[1], second);
    territory->rounds = 0;
}

bool territory_spread(Territory *territory) {
    uint64_t before[2] = {0, 0}, claimed = 0;
    for (int index = 0; index < territory->words; index++) {
        uint64_t unclaimed = territory->unclaimed.words[index], taken = 0;
#pragma GCC unroll 2
        for (int player = 0; player < 2; player++) {
            uint64_t *flood = &territory->flood[player].words[index];
            uint64_t fresh =
                unclaimed & any_way(shifted(territory, before[player], flood[0], flood[1], index));
            before[player] = *flood;
            *flood |= fresh;
            territory->reached[player].words[index] |= fresh;
            taken |= fresh;
        }
        territory->unclaimed.words[index] = unclaimed & ~taken;
        claimed |= taken;
    }
    territory->rounds++;
    return claimed;
}

int territory_owned(const Territory *territory, int player, TileSet *owned) {
    int count = 0;
    for (int index = 0; index < territory->words; index++) {
        owned->words[index] =
            territory->reached[player].words[index] & ~territory->reached[1 - player].words[index];
        count += count_bits(owned->words[index]);
    }
    return count;
}

bool territory_frontier(const Territory *territory, TileSet *frontier) {
    uint64_t any = 0;
    for (int index = 0; index < territory->words; index++) {
        uint64_t first = territory->reached[0].words[index],
                 second = territory->reached[1].words[index];
        frontier->words[index] =
            (first & second) |
            (first & any_way(shifted_from(territory, &territory->flood[1], index))) |
            (second & any_way(shifted_from(territory, &territory->flood[0], index)));
        any |= frontier->words[index];
    }
    return any;
}

int territory_links(const Territory *territory, const TileSet *set, const TileSet *open) {
    int links = 0;
    for (int index = 0; index < territory->words; index++) {
        Shifted moved = shifted_from(territory, open, index);
        uint64_t word = set->words[index];
        links += count_bits(word & moved.north) + count_bits(word & moved.east) +
                 count_bits(word & moved.south) + count_bits(word & moved.west);
    }
    return links;
}
