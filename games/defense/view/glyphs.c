#include "defense/view/glyphs.h"

enum { BLOCK = STYLE_REVERSE };

// clang-format off
const Glyph defense_glyphs[] = {
    [LOOK_PLAIN]      = {L"● ", "o ", INK_RED | STYLE_BOLD,    DEPTH_AGENT,  "plain"},
    [LOOK_FAST]       = {L"► ", "f ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT,  "fast"},
    [LOOK_SWARM]      = {L"∞ ", "s ", INK_RED | STYLE_BOLD,    DEPTH_AGENT,  "swarm"},
    [LOOK_ARMOURED]   = {L"■ ", "a ", INK_PLAIN | STYLE_BOLD,  DEPTH_AGENT,  "armoured"},
    [LOOK_FLYING]     = {L"¥ ", "y ", INK_PURPLE | STYLE_BOLD, DEPTH_AGENT,  "flying"},
    [LOOK_WARY]       = {L"¿ ", "w ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT,  "wary"},
    [LOOK_BOSS]       = {L"Ω ", "B ", INK_RED | STYLE_BOLD,    DEPTH_AGENT,  "boss"},
    [LOOK_SLOWED]     = {L" *", " *", INK_SKY | STYLE_BOLD,    DEPTH_AGENT,  "slowed"},
    [LOOK_SEALED]     = {L"× ", "x ", INK_RED,                 DEPTH_ROUTE,  "cut off"},
    [LOOK_CUT]        = {L"╳╳", "XX", INK_RED | BLOCK,         DEPTH_EFFECT, "the cut"},
    [LOOK_SPAWN]      = {L"»»", "=>", INK_RED | STYLE_BOLD,    DEPTH_THING,  "spawn"},
    [LOOK_GOAL]       = {L"⌂ ", "E ", INK_GREEN | STYLE_BOLD,  DEPTH_THING,  "goal"},
    [LOOK_ARROW]      = {L"A ", "A ", INK_EARTH | BLOCK,       DEPTH_THING,  "arrow",  .solid = true},
    [LOOK_SNIPER]     = {L"S ", "S ", INK_GREEN | BLOCK,       DEPTH_THING,  "sniper", .solid = true},
    [LOOK_CANNON]     = {L"C ", "C ", INK_ORANGE | BLOCK,      DEPTH_THING,  "cannon", .solid = true},
    [LOOK_FROST]      = {L"F ", "F ", INK_SKY | BLOCK,         DEPTH_THING,  "frost",  .solid = true},
    [LOOK_FLAK]       = {L"K ", "K ", INK_PURPLE | BLOCK,      DEPTH_THING,  "flak",   .solid = true},
    [LOOK_SELLING]    = {L"$ ", "$ ", INK_DIM | BLOCK,         DEPTH_THING,  "being sold"},
    [LOOK_PLANNED]    = {L"░░", "::", INK_BLUE,                DEPTH_ROUTE,  "planned"},
    [LOOK_NEXT]       = {L"<>", "<>", INK_GOLD | STYLE_BOLD,   DEPTH_THING,  "next build"},
    [LOOK_ROUTE]      = {L"→ ", "> ", INK_GOLD | STYLE_BOLD,   DEPTH_ROUTE,  "route"},
    [LOOK_OLD_ROUTE]  = {L"- ", "- ", INK_DIM,                 DEPTH_ROUTE,  "old route"},
    [LOOK_WARY_ROUTE] = {L" ,", " ,", INK_ORANGE | STYLE_BOLD, DEPTH_ROUTE,  "wary way"},
    [LOOK_FLIGHT]     = {L" °", " '", INK_PURPLE | STYLE_BOLD, DEPTH_ROUTE,  "flight"},
    [LOOK_RANGE]      = {L"∙∙", "++", INK_GREEN | STYLE_BOLD,  DEPTH_TINT,   "range"},
    [LOOK_FIRE]       = {L" ░", " ;", INK_RED,                 DEPTH_TINT,   "under fire"},
    [LOOK_HEAVY_FIRE] = {L" ▒", " %", INK_RED,                 DEPTH_TINT,   "heavy fire"},
    [LOOK_FIELD]      = {L"→ ", "> ", INK_BLUE,                DEPTH_FIELD,  "flow"},
    [LOOK_FRONTIER]   = {L"? ", "? ", INK_GREEN,               DEPTH_FIELD,  "frontier"},
    [LOOK_MUD]        = {L"≈≈", "~~", INK_EARTH,               DEPTH_FIELD,  "mud"},
    [LOOK_HEALTH]     = {L" ▁", " 1", INK_RED,                 DEPTH_AGENT,  "health", .obvious = true},
                        {L" ▂", " 2", INK_GOLD,                DEPTH_AGENT,  "health", .obvious = true},
                        {L" ▃", " 3", INK_GOLD,                DEPTH_AGENT,  "health", .obvious = true},
                        {L" ▄", " 4", INK_GREEN,               DEPTH_AGENT,  "health", .obvious = true},
                        {L" ▅", " 5", INK_GREEN,               DEPTH_AGENT,  "health", .obvious = true},
    [LOOK_SHOT]       = {L"• ", "* ", INK_PLAIN | STYLE_BOLD,  DEPTH_EFFECT, "shot",   .obvious = true},
    [LOOK_BLAST]      = {L"▒▒", "**", INK_ORANGE,              DEPTH_ROUTE,  "blast",  .obvious = true},
    [LOOK_DEATH]      = {L"+$", "+$", INK_GOLD | STYLE_BOLD,   DEPTH_EFFECT, "kill",   .obvious = true},
    [LOOK_LEAK]       = {L"!!", "!!", INK_RED | BLOCK,         DEPTH_EFFECT, "life lost"},
    [LOOK_ROCK]       = {L"██", "##", INK_STONE,               DEPTH_WALL,   "rock",   .solid = true, .obvious = true},
    [LOOK_FLOOR]      = {L"· ", ". ", INK_FAINT,               DEPTH_FLOOR,  "floor",  .obvious = true},
    {0},
};
// clang-format on

const int defense_creep_looks[CREEP_KINDS] = {
    [CREEP_PLAIN] = LOOK_PLAIN,       [CREEP_FAST] = LOOK_FAST,     [CREEP_SWARM] = LOOK_SWARM,
    [CREEP_ARMOURED] = LOOK_ARMOURED, [CREEP_FLYING] = LOOK_FLYING, [CREEP_WARY] = LOOK_WARY,
    [CREEP_BOSS] = LOOK_BOSS,
};
const int defense_tower_looks[TOWER_KINDS] = {
    [TOWER_ARROW] = LOOK_ARROW, [TOWER_SNIPER] = LOOK_SNIPER, [TOWER_CANNON] = LOOK_CANNON,
    [TOWER_FROST] = LOOK_FROST, [TOWER_FLAK] = LOOK_FLAK,
};
