// What a level lays down: its terrain, spawns, goals, towers for sale and waves.
#ifndef DEFENSE_LEVEL_LAYOUT_H
#define DEFENSE_LEVEL_LAYOUT_H

#include "ai/reach.h"
#include "defense/level/wave.h"
#include "engine/level/level.h"

typedef struct {
    const Level *level;
    Size size;
    Grid terrain; // without towers
    TileList spawns, goals[DESTINATIONS];
    bool walked[DESTINATIONS]; // the way there must stay open
    bool for_sale[TOWER_KINDS];
    Wave waves[MAX_WAVES];
    int wave_count, creep_count, longest_delay_seconds;
} Layout;

// `problems` is NULL for a level that has been validated.
void defense_read_layout(Layout *layout, const Level *level, Arena *arena, Problems *problems);
// Sets the standard waves and every tower, if the level leaves them out.
void defense_spell_out(Level *level);
// Counted from 0. Past the last, the waves come round again, ever stronger.
Wave defense_wave(const Layout *layout, int index);
// The gold for killing a plain creep in that wave.
int defense_plain_bounty(int index);
// Floor or mud.
bool defense_is_site(const Layout *layout, Tile tile);
// Floods a grid from a destination's goals. Returns the first spawn left out, or NO_TILE.
Tile defense_flood(Bfs *flood, const Layout *layout, const Grid *grid, int destination);

#endif
