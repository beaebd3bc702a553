#include "lemmings/view/glyphs.h"

#include "lemmings/rules/state.h"
#include "lemmings/view/sprites.h"

enum {
    CHOSEN = INK_PINK | STYLE_BOLD,
    FREE = INK_SKY | STYLE_BOLD,
    BUSY = INK_PLAIN | STYLE_BOLD,
    SKILLED = INK_GREEN | STYLE_BOLD,
    ALARM = INK_RED | STYLE_BOLD,
    POSTED = INK_PURPLE | STYLE_BOLD,
    PLANNED = INK_PURPLE | ON(RGB(1, 1, 2)),
    SOIL = RGB(2, 1, 1),
};

// clang-format off
const Glyph lemmings_glyphs[] = {
    [LOOK_CHOSEN]      = {L"@ ", "@ ", CHOSEN,                 DEPTH_LABEL, "chosen"},
    [LOOK_JOB]         = {L"2 ", "2 ", POSTED | STYLE_REVERSE, DEPTH_LABEL, "job"},
    [LOOK_URGENT]      = {L"2!", "2!", ALARM | STYLE_REVERSE,  DEPTH_LABEL, "urgent"},
    [LOOK_WORD]        = {L"2 ", "2 ", POSTED,                 DEPTH_THING, "job", .obvious = true},
    [LOOK_ROUTE]       = {L"──", "--", INK_PINK,               DEPTH_ROUTE, "route"},
    [LOOK_OTHER_ROUTE] = {L"──", "--", INK_FAINT,              DEPTH_WALL,  "route"},
    [LOOK_DOOM]        = {L"× ", "x ", ALARM,                  DEPTH_THING, "would die"},
    [LOOK_FALL]        = {L"╎ ", "! ", INK_RED,                DEPTH_ROUTE, "drop"},
    [LOOK_GHOST_HOLE]  = {L"//", "//", PLANNED, DEPTH_ROUTE, "to dig",   .solid = true, .painted = L"╱╱"},
    [LOOK_GHOST_BRICK] = {L"__", "__", PLANNED, DEPTH_ROUTE, "to build", .solid = true},
    [LOOK_PAIR]        = {L"··", "..", INK_GREEN,              DEPTH_ROUTE, "paired"},
    [LOOK_OLD_PAIR]    = {L" ×", " x", INK_RED,                DEPTH_ROUTE, "given up"},
    [LOOK_CROW]        = {L"• ", "* ", CHOSEN,                 DEPTH_ROUTE, "straight line"},
    [LOOK_CANDIDATE]   = {L"A ", "A ", FREE,                   DEPTH_LABEL, "free lemming"},
    [LOOK_FLOOD]       = {L"4 ", "4 ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_FIELD, "steps to job", .painted = L"  "},
    [LOOK_DROP]        = {L" !", " !", INK_RED | ON(RGB(1, 0, 0)), DEPTH_FIELD, "deadly drop"},
    [LOOK_TRAIL]       = {L" ·", " .", INK_GREEN,              DEPTH_TINT,  "will walk"},

    [LOOK_FREE]        = {L"o→", "o>",  FREE,    DEPTH_AGENT, "lemming",  .sprite = &lemmings_walker_sprite},
    [LOOK_FALLING]     = {L"o→", "o>",  FREE,    DEPTH_AGENT, "lemming",  .sprite = &lemmings_faller_sprite},
    [LOOK_CROWD]       = {L"o→", "o>",  FREE,    DEPTH_AGENT, "lemming",  .sprite = &lemmings_walker_sprite},
    [LOOK_ASSIGNED]    = {L"O→", "O>",  BUSY,    DEPTH_AGENT, "worker",   .sprite = &lemmings_walker_sprite},
    [LOOK_CLIMBER]     = {L"c→", "c>",  SKILLED, DEPTH_AGENT, "climber",  .sprite = &lemmings_walker_sprite},
    [LOOK_FLOATER]     = {L"f→", "f>",  SKILLED, DEPTH_AGENT, "floater",  .sprite = &lemmings_walker_sprite},
    [LOOK_ATHLETE]     = {L"a→", "a>",  SKILLED, DEPTH_AGENT, "athlete",  .sprite = &lemmings_walker_sprite},
    [LOOK_CLIMBING]    = {L"c↑", "c^",  SKILLED, DEPTH_AGENT, "climber",  .sprite = &lemmings_climber_sprite},
    [LOOK_FLOATING]    = {L"f∩", "fn",  SKILLED, DEPTH_AGENT, "floater",  .sprite = &lemmings_floater_sprite},
    [LOOK_BLOCKING]    = {L"╞╡", "><",  BUSY,    DEPTH_AGENT, "blocker",  .sprite = &lemmings_blocker_sprite},
    [LOOK_DIGGING]     = {L"W↓", "Wv",  BUSY,    DEPTH_AGENT, "busy",     .sprite = &lemmings_digger_sprite},
    [LOOK_BOMBING]     = {L"W3", "W3",  ALARM,   DEPTH_AGENT, "busy",     .sprite = &lemmings_bomber_sprite},
    [LOOK_BUILDING]    = {L"W_", "W_",  BUSY,    DEPTH_AGENT, "busy",     .sprite = &lemmings_builder_sprite},
    [LOOK_BASHING]     = {L"W-", "W-",  BUSY,    DEPTH_AGENT, "busy",     .sprite = &lemmings_basher_sprite},
    [LOOK_MINING]      = {L"W\\", "W\\", BUSY,   DEPTH_AGENT, "busy",     .sprite = &lemmings_miner_sprite},
    [LOOK_COLLECTING]  = {L"W◆", "W$",  BUSY,    DEPTH_AGENT, "busy",     .sprite = &lemmings_collector_sprite},

    [LOOK_EXIT]        = {L"╔╗", "EE", SKILLED,               DEPTH_THING, "exit",  .sprite = &lemmings_exit_sprite},
    [LOOK_HATCH]       = {L"╥╥", "SS", INK_EARTH,             DEPTH_THING, "hatch", .sprite = &lemmings_hatch_sprite},
    [LOOK_GEM]         = {L"◆ ", "$ ", POSTED,                DEPTH_THING, "gem",   .sprite = &lemmings_gem_sprite},
    [LOOK_WATER]       = {L"≈≈", "~~", INK_BLUE | ON(RGB(0, 1, 3)), DEPTH_WALL, "water"},
    [LOOK_TRAP]        = {L"▲▲", "^^", INK_ORANGE,                  DEPTH_WALL, "trap", .sprite = &lemmings_trap_sprite},
    [LOOK_EARTH]       = {L"░░", "::", INK_EARTH | ON(SOIL),        DEPTH_WALL, "earth", .solid = true, .sprite = &lemmings_earth_sprite},
    [LOOK_STEEL]       = {L"██", "##", INK_STONE | ON(PAPER_WALL),   DEPTH_WALL, "steel", .solid = true, .obvious = true},
    [LOOK_BRICK]       = {L"▀▀", "==", INK_ORANGE | ON(RGB(4, 3, 2)), DEPTH_WALL, "stair", .solid = true, .sprite = &lemmings_brick_sprite},

    [LOOK_HOMECOMING]  = {L"+1", "+1", SKILLED,                 DEPTH_EFFECT, "one is home", .obvious = true},
    [LOOK_SPLAT]       = {L"**", "**", ALARM,                   DEPTH_EFFECT, "death", .sprite = &lemmings_splat_sprite},
    [LOOK_SPLASH]      = {L"**", "**", FREE,                    DEPTH_EFFECT, "death"},
    [LOOK_BLAST]       = {L"**", "**", INK_ORANGE | STYLE_BOLD, DEPTH_EFFECT, "death"},
    [LOOK_COUNT]       = {0},
};
// clang-format on

const Effect lemmings_effects[] = {
    [HAPPENING_HOME] = {&lemmings_glyphs[LOOK_HOMECOMING], EFFECT_RISE, 3},
    [HAPPENING_SPLAT] = {&lemmings_glyphs[LOOK_SPLAT], EFFECT_BURST, 4},
    [HAPPENING_SPLASH] = {&lemmings_glyphs[LOOK_SPLASH], EFFECT_BURST, 4},
    [HAPPENING_BLAST] = {&lemmings_glyphs[LOOK_BLAST], EFFECT_BURST, 4},
};
