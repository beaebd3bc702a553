#include "defense/view/glyphs.h"

#include "defense/rules/state.h"
#include "defense/view/sprites.h"

enum {
    CHIP = STYLE_BOLD | STYLE_REVERSE,
    FOE = STYLE_BOLD | ON(RGB(2, 0, 0)),
    BRICK = ON(GREY(8)),
};

// clang-format off
const Glyph defense_glyphs[] = {
    [LOOK_ROUTE]      = {L"──", ". ", INK_SKY,    DEPTH_ROUTE, "route"},
    [LOOK_OLD_ROUTE]  = {L"╌ ", "- ", INK_FAINT,  DEPTH_ROUTE, "old route", .obvious = true},
    [LOOK_WARY_ROUTE] = {L", ", "? ", INK_ORANGE | STYLE_BOLD, DEPTH_ROUTE, "avoids fire"},
    [LOOK_FLIGHT]     = {L"° ", "' ", INK_PURPLE | STYLE_BOLD, DEPTH_ROUTE, "flight"},
    [LOOK_OWN_WAY]    = {L"──", "--", INK_PINK | STYLE_BOLD,   DEPTH_ROUTE, "its way"},
    [LOOK_PLANNED]    = {L"□ ", ": ", RGB(1, 2, 3), DEPTH_FIELD, "planned"},
    [LOOK_RUNNER_UP]  = {L"b?", "b?", INK_DIM | ON(PAPER_SCREEN), DEPTH_LABEL, "other buy", .obvious = true},
    [LOOK_RANGE]      = {L" `", " `", INK_GREEN | ON(RGB(0, 1, 0)), DEPTH_TINT, "range"},
    [LOOK_FIRE]       = {L" ·", " ,", INK_RED | ON(RGB(0, 0, 1)),   DEPTH_FLOOR, "fire"},
    [LOOK_HEAVY_FIRE] = {L" :", " ;", INK_RED | ON(RGB(1, 0, 1)),   DEPTH_FLOOR, "heavy fire"},
    [LOOK_FIELD]      = {L"→ ", "> ", INK_BLUE,                     DEPTH_FIELD, "flow"},
    [LOOK_SEALED]     = {L"× ", "x ", INK_RED | ON(RGB(1, 0, 0)),   DEPTH_ROUTE, "cut off", .painted = L"  "},
    [LOOK_CUT]        = {L"╳╳", "XX", INK_RED | CHIP,               DEPTH_EFFECT, "the cut"},
    [LOOK_MISSING]    = {L"[]", "[]", INK_GOLD | CHIP,              DEPTH_LABEL, "missing tower"},

    [LOOK_SETTLING]   = {L"{}", "{}", INK_PINK | CHIP,              DEPTH_EFFECT, "settled now"},
    [LOOK_FRONTIER]   = {L"? ", "? ", INK_GREEN | ON(RGB(0, 1, 0)), DEPTH_ROUTE,  "frontier"},
    [LOOK_RAISED]     = {L"++", "WW", INK_GREEN | CHIP,             DEPTH_LABEL,  "wall added"},
    [LOOK_RAZED]      = {L"××", "xx", INK_RED | CHIP,               DEPTH_LABEL,  "wall removed"},
    [LOOK_CENTRE]     = {L"()", "()", INK_PINK | CHIP,              DEPTH_LABEL,  "centre"},
    [LOOK_VALUE]      = {L"7 ", "7 ", INK_BLUE | ON(RGB(0, 1, 3)),  DEPTH_EFFECT, "value per gold", .painted = L"  "},
    [LOOK_BEST_SITE]  = {L"<>", "<>", INK_PINK | CHIP,              DEPTH_LABEL,  "best place"},

    [LOOK_PLAIN]    = {L"● ", "@ ", RGB(5, 2, 2) | FOE, DEPTH_AGENT, "creep",    .sprite = &defense_creep_sprites[CREEP_PLAIN]},
    [LOOK_FAST]     = {L"► ", "f ", RGB(5, 2, 2) | FOE, DEPTH_AGENT, "fast",     .sprite = &defense_creep_sprites[CREEP_FAST]},
    [LOOK_SWARM]    = {L"∞ ", "s ", RGB(5, 2, 2) | FOE, DEPTH_AGENT, "swarm",    .sprite = &defense_creep_sprites[CREEP_SWARM]},
    [LOOK_ARMOURED] = {L"■ ", "a ", INK_PLAIN | FOE,    DEPTH_AGENT, "armoured", .sprite = &defense_creep_sprites[CREEP_ARMOURED]},
    [LOOK_FLYING]   = {L"¥ ", "y ", RGB(5, 3, 5) | FOE, DEPTH_AGENT, "flying",   .sprite = &defense_creep_sprites[CREEP_FLYING]},
    [LOOK_WARY]     = {L"¿ ", "w ", RGB(5, 3, 5) | FOE, DEPTH_AGENT, "wary",     .sprite = &defense_creep_sprites[CREEP_WARY]},
    [LOOK_BOSS]     = {L"Ω ", "B ", RGB(5, 2, 2) | FOE, DEPTH_AGENT, "boss",     .sprite = &defense_creep_sprites[CREEP_BOSS]},
    [LOOK_SLOWED]   = {L" *", " %", RGB(3, 3, 5) | STYLE_BOLD | ON(RGB(1, 0, 3)), DEPTH_AGENT, "slowed", .painted = L" ▅"},

    [LOOK_WALL]   = {L"▒▒", "==", RGB(3, 2, 1) | BRICK, DEPTH_WALL,  "arrow", .solid = true, .painted = L"∙ ", .sprite = &defense_wall_sprite},
    [LOOK_ARROW]  = {L"† ", "= ", INK_PLAIN | STYLE_BOLD | BRICK, DEPTH_THING, "upgraded arrow", .obvious = true, .sprite = &defense_gun_sprites[TOWER_ARROW]},
    [LOOK_SNIPER] = {L"◎ ", "S ", RGB(3, 5, 2) | STYLE_BOLD | BRICK, DEPTH_THING, "sniper", .sprite = &defense_gun_sprites[TOWER_SNIPER]},
    [LOOK_CANNON] = {L"◉ ", "C ", RGB(5, 4, 1) | STYLE_BOLD | BRICK, DEPTH_THING, "cannon", .sprite = &defense_gun_sprites[TOWER_CANNON]},
    [LOOK_FROST]  = {L"☼ ", "F ", RGB(3, 5, 5) | STYLE_BOLD | BRICK, DEPTH_THING, "frost",  .sprite = &defense_gun_sprites[TOWER_FROST]},
    [LOOK_FLAK]   = {L"▲ ", "K ", RGB(4, 3, 5) | STYLE_BOLD | BRICK, DEPTH_THING, "flak",   .sprite = &defense_gun_sprites[TOWER_FLAK]},
    [LOOK_RANK]   = {L" 2", " 2", INK_PLAIN | STYLE_BOLD | BRICK, DEPTH_THING, "rank", .obvious = true},

    [LOOK_SPAWN]   = {L"»»", ">>", INK_RED | CHIP,     DEPTH_THING, "spawn", .obvious = true, .sprite = &defense_spawn_sprite},
    [LOOK_GOAL]    = {L"⌂ ", "E ", INK_GREEN | CHIP,   DEPTH_THING, "goal",  .obvious = true, .sprite = &defense_goal_sprite},
    [LOOK_MUD]     = {L"~ ", "~ ", RGB(3, 2, 0),       DEPTH_FLOOR, "mud", .painted = L"≈ "},
    [LOOK_SELLING] = {L"$ ", "$ ", INK_PLAIN | BRICK, DEPTH_THING, "being sold", .obvious = true},
    [LOOK_HEALTH]  = {L" ▅", " :", INK_GREEN,          DEPTH_AGENT, "health",     .obvious = true},
    [LOOK_NOTE]    = {L"12", "12", INK_PINK | CHIP,    DEPTH_LABEL, "inspected",  .obvious = true},

    [LOOK_DART]   = {L"• ", "* ", INK_EARTH,              DEPTH_EFFECT, "shot",      .obvious = true},
    [LOOK_SHOT]   = {L"• ", "* ", INK_PLAIN | STYLE_BOLD, DEPTH_EFFECT, "shot",      .obvious = true},
    [LOOK_BLAST]  = {L"¤ ", "**", INK_ORANGE,             DEPTH_ROUTE,  "splash",   .obvious = true},
    [LOOK_KILL]   = {L"✗ ", "X ", INK_RED | STYLE_BOLD,   DEPTH_ROUTE,  "kill",      .obvious = true},
    [LOOK_BOUNTY] = {L"+5", "+5", INK_GOLD | STYLE_BOLD,  DEPTH_EFFECT, "gold won",  .obvious = true},
    [LOOK_LEAK]   = {L"!!", "!!", INK_RED | CHIP,         DEPTH_LABEL,  "life lost", .obvious = true},
    [LOOK_ALARM]  = {L"! ", "! ", INK_RED | STYLE_BOLD | ON(RGB(2, 0, 0)), DEPTH_EFFECT, "life lost", .obvious = true},
    [LOOK_ROCK]   = {L"██", "##", INK_STONE | ON(GREY(4)), DEPTH_WALL,  "rock", .solid = true, .obvious = true},
    {0},
};

const Effect defense_effects[] = {
    [HAPPENING_KILL]   = {&defense_glyphs[LOOK_KILL],   EFFECT_BURST, 3},
    [HAPPENING_BOUNTY] = {&defense_glyphs[LOOK_BOUNTY], EFFECT_RISE,  6},
    [HAPPENING_LEAK]   = {&defense_glyphs[LOOK_LEAK],   EFFECT_BURST, 6},
    [HAPPENING_TOLL]   = {&defense_glyphs[LOOK_LEAK],   EFFECT_RISE,  12},
    [HAPPENING_ALARM]  = {&defense_glyphs[LOOK_ALARM],  EFFECT_RING,  6},
    [HAPPENING_DART]   = {&defense_glyphs[LOOK_DART],   EFFECT_SHOT,  1},
    [HAPPENING_SHOT]   = {&defense_glyphs[LOOK_SHOT],   EFFECT_SHOT,  2},
    [HAPPENING_BLAST]  = {&defense_glyphs[LOOK_BLAST],  EFFECT_BURST, 3},
};
// clang-format on

const Glyph *defense_creep_glyph(CreepKind kind) {
    static const Look looks[CREEP_KINDS] = {
        [CREEP_PLAIN] = LOOK_PLAIN,       [CREEP_FAST] = LOOK_FAST,     [CREEP_SWARM] = LOOK_SWARM,
        [CREEP_ARMOURED] = LOOK_ARMOURED, [CREEP_FLYING] = LOOK_FLYING, [CREEP_WARY] = LOOK_WARY,
        [CREEP_BOSS] = LOOK_BOSS,
    };
    return look(looks[kind]);
}

const Glyph *defense_gun_glyph(TowerKind kind) {
    static const Look looks[TOWER_KINDS] = {
        [TOWER_ARROW] = LOOK_ARROW, [TOWER_SNIPER] = LOOK_SNIPER, [TOWER_CANNON] = LOOK_CANNON,
        [TOWER_FROST] = LOOK_FROST, [TOWER_FLAK] = LOOK_FLAK,
    };
    return look(looks[kind]);
}

const Glyph *defense_route_glyph(Gait gait) {
    static const Look looks[GAITS] = {
        [GAIT_WALK] = LOOK_ROUTE, [GAIT_WARY] = LOOK_WARY_ROUTE, [GAIT_FLY] = LOOK_FLIGHT};
    return look(looks[gait]);
}
