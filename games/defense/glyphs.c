#include "defense/glyphs.h"

enum { BLOCK = STYLE_REVERSE };

// clang-format off
const Glyph defense_glyphs[] = {
    [LOOK_CREEP] = // in the order of CreepKind
                        {L"● ", "o ", INK_RED | STYLE_BOLD,    DEPTH_AGENT,  "plain"},
                        {L"► ", "f ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT,  "fast"},
                        {L"∞ ", "s ", INK_RED | STYLE_BOLD,    DEPTH_AGENT,  "swarm"},
                        {L"■ ", "a ", INK_PLAIN | STYLE_BOLD,  DEPTH_AGENT,  "armoured"},
                        {L"¥ ", "y ", INK_PURPLE | STYLE_BOLD, DEPTH_AGENT,  "flying"},
                        {L"¿ ", "w ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT,  "wary"},
                        {L"Ω ", "B ", INK_RED | STYLE_BOLD,    DEPTH_AGENT,  "boss"},
    [LOOK_SLOWED]     = {L" *", " *", INK_SKY | STYLE_BOLD,    DEPTH_AGENT,  "slowed"},
    [LOOK_SEALED]     = {L"× ", "x ", INK_RED,                 DEPTH_ROUTE,  "cut off"},
    [LOOK_CUT]        = {L"╳╳", "XX", INK_RED | BLOCK,         DEPTH_EFFECT, "the cut"},
    [LOOK_SPAWN]      = {L"»»", "=>", INK_RED | STYLE_BOLD,    DEPTH_THING,  "spawn"},
    [LOOK_GOAL]       = {L"⌂ ", "E ", INK_GREEN | STYLE_BOLD,  DEPTH_THING,  "goal"},
    [LOOK_TOWER] = // in the order of TowerKind
                        {L"A ", "A ", INK_EARTH | BLOCK,       DEPTH_THING,  "arrow",  .solid = true},
                        {L"S ", "S ", INK_GREEN | BLOCK,       DEPTH_THING,  "sniper", .solid = true},
                        {L"C ", "C ", INK_ORANGE | BLOCK,      DEPTH_THING,  "cannon", .solid = true},
                        {L"F ", "F ", INK_SKY | BLOCK,         DEPTH_THING,  "frost",  .solid = true},
                        {L"K ", "K ", INK_PURPLE | BLOCK,      DEPTH_THING,  "flak",   .solid = true},
    [LOOK_SELLING]    = {L"$ ", "$ ", INK_DIM | BLOCK,         DEPTH_THING,  "being sold"},
    [LOOK_PLANNED]    = {L"░░", "::", INK_BLUE,                DEPTH_ROUTE,  "planned"},
    [LOOK_NEXT]       = {L"<>", "<>", INK_GOLD | STYLE_BOLD,   DEPTH_THING,  "next build"},
    [LOOK_ROUTE]      = {L"→ ", "> ", INK_GOLD | STYLE_BOLD,   DEPTH_ROUTE,  "route"},
    [LOOK_OLD_ROUTE]  = {L"- ", "- ", INK_DIM,                 DEPTH_ROUTE,  "old route"},
    [LOOK_WARY_ROUTE] = {L" ,", " ,", INK_ORANGE | STYLE_BOLD, DEPTH_ROUTE,  "wary way"},
    [LOOK_FLIGHT]     = {L" °", " '", INK_PURPLE | STYLE_BOLD, DEPTH_ROUTE,  "flight"},
    [LOOK_RANGE]      = {L"∙∙", "++", INK_GREEN | STYLE_BOLD,  DEPTH_TINT,   "range"},
    [LOOK_FIRE]       = {L" ░", " ;", INK_RED,                 DEPTH_TINT,   "under fire"},
                        {L" ▒", " %", INK_RED,                 DEPTH_TINT,   "heavy fire"},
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
