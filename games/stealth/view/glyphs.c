#include "stealth/view/glyphs.h"

#include "stealth/view/sprites.h"

enum { BOLD = STYLE_BOLD, CHIP = STYLE_BOLD | STYLE_REVERSE };

const Style stealth_mood_inks[] = {
    [CALM] = INK_SKY, [SUSPICIOUS] = INK_ORANGE, [HOSTILE] = INK_RED};

// What is `obvious` here is named where it appears, by a word beside it or in the Next line.
// clang-format off
const Glyph stealth_glyphs[GLYPH_COUNT + 1] = {
    [GLYPH_PLAN]          = {L"──", "--", INK_GREEN,                   DEPTH_ROUTE,  "route"},
    [GLYPH_ROUTE]         = {L"──", "--", INK_SKY,                     DEPTH_ROUTE,  "route"},
    [GLYPH_HAZARD]        = {L"××", "xx", INK_RED | BOLD,              DEPTH_THING,  "risk", .sprite = &stealth_sprites[SPRITE_CROSS]},
    [GLYPH_SEEN]          = {L"::", "::", INK_SKY | ON(RGB(0, 0, 2)),  DEPTH_TINT,   "in view"},
    [GLYPH_GLIMPSED]      = {L"··", "..", INK_SKY | ON(RGB(0, 0, 1)),  DEPTH_FLOOR,  "glimpse"},
    [GLYPH_REACHED]       = {L"○ ", "o ", INK_GREEN | ON(RGB(0, 1, 0)), DEPTH_FIELD, "reached unseen", .painted = L"  "},
    [GLYPH_TRIED]         = {L"- ", "- ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_FIELD, "tried", .painted = L"  "},
    [GLYPH_BELIEF]        = {L"9 ", "9 ", INK_PURPLE | ON(RGB(1, 0, 2)), DEPTH_FIELD, "likely", .painted = L"  "},
    [GLYPH_AIM]           = {L"×1", "x1", INK_PINK | BOLD,             DEPTH_THING,  "its aim"},
    [GLYPH_THIEF]         = {L"@ ", "@ ", INK_GREEN | CHIP,            DEPTH_AGENT,  "thief", .sprite = &stealth_sprites[SPRITE_THIEF]},
    [GLYPH_HIDDEN_THIEF]  = {L"@%", "@%", INK_GREEN | CHIP,            DEPTH_AGENT,  "thief", .sprite = &stealth_sprites[SPRITE_HIDDEN_THIEF]},
    [GLYPH_WATCHMAN]      = {L"W1", "W1", INK_SKY | CHIP,              DEPTH_AGENT,  "guard", .sprite = &stealth_sprites[SPRITE_WATCHMAN]},
    [GLYPH_ARCHER]        = {L"A1", "A1", INK_SKY | CHIP,              DEPTH_AGENT,  "guard", .sprite = &stealth_sprites[SPRITE_ARCHER]},
    [GLYPH_CAPTAIN]       = {L"C1", "C1", INK_SKY | CHIP,              DEPTH_AGENT,  "guard", .sprite = &stealth_sprites[SPRITE_CAPTAIN]},
    [GLYPH_DOG]           = {L"D1", "D1", INK_SKY | CHIP,              DEPTH_AGENT,  "dog",   .sprite = &stealth_sprites[SPRITE_DOG]},
    [GLYPH_SENTRY]        = {L"S1", "S1", INK_SKY | CHIP,              DEPTH_AGENT,  "guard", .sprite = &stealth_sprites[SPRITE_SENTRY]},
    [GLYPH_RAT]           = {L"r1", "r1", INK_EARTH | BOLD,            DEPTH_AGENT,  "rat",   .sprite = &stealth_sprites[SPRITE_RAT]},
    [GLYPH_BODY]          = {L"zz", "zz", INK_DIM | BOLD,              DEPTH_EFFECT, "out cold", .sprite = &stealth_sprites[SPRITE_BODY]},
    [GLYPH_SLEEPER]       = {L"z1", "z1", INK_PURPLE | CHIP,           DEPTH_AGENT,  "asleep", .sprite = &stealth_sprites[SPRITE_BODY]},
    [GLYPH_SMOKE]         = {L"▒▒", "&&", GREY(15) | ON(GREY(9)),      DEPTH_FIELD,  "smoke", .painted = L"░░"},
    [GLYPH_FOG]           = {L"░░", "//", GREY(5) | ON(GREY(0)),       DEPTH_FLOOR,  "fog", .painted = L"╱╱"},
    [GLYPH_LOOT]          = {L"$ ", "$ ", INK_GOLD | BOLD,             DEPTH_THING,  "loot",  .sprite = &stealth_sprites[SPRITE_LOOT]},
    [GLYPH_EXIT]          = {L"E ", "E ", INK_GREEN | BOLD,            DEPTH_THING,  "exit",  .sprite = &stealth_sprites[SPRITE_EXIT]},
    [GLYPH_HIDEOUT]       = {L"%%", "%%", INK_GREEN,                   DEPTH_WALL,   "hide",  .sprite = &stealth_sprites[SPRITE_HIDEOUT]},
    [GLYPH_KNOWN_HIDEOUT] = {L"%!", "%!", INK_ORANGE,                  DEPTH_WALL,   "hide",  .sprite = &stealth_sprites[SPRITE_HIDEOUT]},
    [GLYPH_LOW_COVER]     = {L"▄▄", "==", RGB(2, 1, 0),                DEPTH_WALL,   "cover", .sprite = &stealth_sprites[SPRITE_LOW_COVER]},
    [GLYPH_DOOR]          = {L"++", "++", INK_EARTH | BOLD,            DEPTH_WALL,   "door",  .sprite = &stealth_sprites[SPRITE_DOOR]},
    [GLYPH_LAMP]          = {L"☼ ", "* ", INK_GOLD | BOLD,             DEPTH_WALL,   "light", .sprite = &stealth_sprites[SPRITE_LAMP]},
    [GLYPH_LIGHT]         = {L"' ", "' ", RGB(3, 2, 0),                DEPTH_FLOOR,  "light", .painted = L"· "},
    [GLYPH_BROKEN_LAMP]   = {L"° ", "_ ", INK_FAINT,                   DEPTH_WALL,   "broken", .sprite = &stealth_sprites[SPRITE_LAMP]},
    [GLYPH_BELL]          = {L"B ", "B ", INK_ORANGE | BOLD,           DEPTH_WALL,   "bell",  .sprite = &stealth_sprites[SPRITE_BELL]},
    [GLYPH_RACK]          = {L"R ", "R ", INK_PLAIN | BOLD,            DEPTH_WALL,   "arms",  .sprite = &stealth_sprites[SPRITE_RACK]},
    [GLYPH_SPOILED]       = {L"° ", "_ ", INK_FAINT,                   DEPTH_WALL,   "broken"},
    [GLYPH_EARSHOT]       = {L" ~", " ~", INK_BLUE,                    DEPTH_FIELD,  "sound"},
    [GLYPH_IN_RANGE]      = {L" ,", " ,", INK_GREEN | ON(RGB(0, 1, 0)), DEPTH_FLOOR, "in range"},
    [GLYPH_CORNER]        = {L"■ ", "[]", INK_SKY | BOLD,              DEPTH_THING,  "corner kept"},
    [GLYPH_PULL]          = {L"─→", "->", INK_PINK,                    DEPTH_ROUTE,  "pull"},
    [GLYPH_CHOICE]        = {L"□ ", "O ", INK_PINK | ON(RGB(1, 0, 1)), DEPTH_THING,  "free step"},
    [GLYPH_LAST_SEEN]     = {L"X ", "X ", RGB(4, 3, 5) | BOLD,           DEPTH_THING,  "last seen", .obvious = true, .sprite = &stealth_sprites[SPRITE_CROSS]},
    [GLYPH_NOISE]         = {L"? ", "? ", INK_ORANGE | BOLD,           DEPTH_THING,  "noise"},
    [GLYPH_TARGET]        = {L"><", "><", INK_PLAIN | BOLD,            DEPTH_THING,  "target"},
    [GLYPH_WAYPOINT]      = {L"◦ ", "p ", INK_DIM,                     DEPTH_FIELD,  "stop"},
    [GLYPH_NOTE]          = {L"ab", "ab", INK_DIM | ON(PAPER_SCREEN),  DEPTH_LABEL,  "note", .obvious = true},
    [GLYPH_SPEECH]        = {L"Hi", "Hi", INK_PLAIN | STYLE_REVERSE,   DEPTH_LABEL,  "speech", .obvious = true},
    [GLYPH_MISSILE]       = {L"• ", "- ", INK_PLAIN | BOLD,            DEPTH_EFFECT, "stone or arrow", .obvious = true},
    [GLYPH_BLOW]          = {L"**", "**", INK_RED | BOLD,              DEPTH_EFFECT, "blow", .obvious = true},
    [GLYPH_STARS]         = {L"**", "**", INK_GOLD | BOLD,             DEPTH_EFFECT, "blow", .obvious = true},
    [GLYPH_ALARM]         = {L"! ", "! ", INK_RED | ON(RGB(2, 0, 0)),  DEPTH_FIELD,  "alarm", .obvious = true, .painted = L"  "},
    [GLYPH_GAIN]          = {L"+1", "+1", INK_GOLD | BOLD,             DEPTH_EFFECT, "score", .obvious = true},
    [GLYPH_WALL]          = {L"██", "##", INK_STONE | ON(GREY(8)),      DEPTH_WALL,  "wall", true, true},
};

const Effect stealth_effects[HAPPENING_KINDS] = {
    [HAPPENED_THEFT]    = {&stealth_glyphs[GLYPH_GAIN],    EFFECT_RISE,  4},
    [HAPPENED_THROW]    = {&stealth_glyphs[GLYPH_MISSILE], EFFECT_SHOT,  2},
    [HAPPENED_ARROW]    = {&stealth_glyphs[GLYPH_MISSILE], EFFECT_SHOT,  1},
    [HAPPENED_BLOW]     = {&stealth_glyphs[GLYPH_BLOW],    EFFECT_BURST, 2},
    [HAPPENED_KNOCKOUT] = {&stealth_glyphs[GLYPH_STARS],   EFFECT_BURST, 3},
    [HAPPENED_ALARM]    = {&stealth_glyphs[GLYPH_ALARM],   EFFECT_RING,  2},
};
// clang-format on

// A number of two digits takes the letter's place, so that the tag still fits a tile.
Tag stealth_tag_in_mood(const StealthState *game, int index, Mood mood) {
    static const int glyphs[FIGURE_COUNT] = {
        [FIGURE_WATCHMAN] = GLYPH_WATCHMAN, [FIGURE_ARCHER] = GLYPH_ARCHER,
        [FIGURE_SENTRY] = GLYPH_SENTRY,     [FIGURE_CAPTAIN] = GLYPH_CAPTAIN,
        [FIGURE_DOG] = GLYPH_DOG,           [FIGURE_RAT] = GLYPH_RAT};
    const Guard *guard = &game->guards[index];
    const Kind *kind = guard_kind(game, guard);
    const Glyph *glyph = &stealth_glyphs[glyphs[kind->figure]];
    Style style = guard_traits(guard)->vermin ? glyph->style : stealth_mood_inks[mood] | CHIP;
    return tag_labelled(glyph, style, "%.*s%d", index + 1 < 10, &kind->letter, index + 1);
}

Tag stealth_guard_tag(const StealthState *game, int index) {
    const Guard *guard = &game->guards[index];
    const Glyph *sleeper = &stealth_glyphs[GLYPH_SLEEPER];
    if (guard->asleep)
        return tag_labelled(sleeper, sleeper->style, "%s%d", index + 1 < 10 ? "z" : "", index + 1);
    return guard->health > 0 ? stealth_tag_in_mood(game, index, guard_mood(guard))
                             : stealth_tag(GLYPH_BODY);
}

Tag stealth_goal_tag(const StealthState *game) {
    bool leaving = stealth_has_all_loot(game);
    const Glyph *glyph = &stealth_glyphs[leaving ? GLYPH_EXIT : GLYPH_LOOT];
    return tag_labelled(glyph, glyph->style, leaving ? "the exit E" : "the loot $");
}
