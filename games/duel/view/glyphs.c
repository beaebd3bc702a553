#include "duel/view/glyphs.h"

#include "duel/rules/state.h"

static const Sprite cycle = {{"ww.\n"
                              "+ww\n"
                              "ww.\n",

                              "-**.\n"
                              "++ww\n"
                              "++ww\n"
                              "-**.\n",

                              "-**..\n"
                              "*+++.\n"
                              "+wKww\n"
                              "*+++.\n"
                              "-**..\n",

                              "--*...\n"
                              ".*+++.\n"
                              "++wKww\n"
                              "++wKww\n"
                              ".*+++.\n"
                              "--*...\n"},
                             SPRITE_TURNS};

static const Sprite viper = {{"+K+\n"
                              "+++\n"
                              "+K+\n",

                              "+wK. +wK.\n"
                              "++++ +++r\n"
                              "++++ +++r\n"
                              "+wK. +wK.\n",

                              "*++.. *++..\n"
                              "+wK+. +wK+.\n"
                              "+++++ ++++r\n"
                              "+wK+. +wK+.\n"
                              "*++.. *++..\n",

                              ".*++.. .*++..\n"
                              "*+wK+. *+wK+.\n"
                              "++++++ +++++r\n"
                              "++++++ +++++r\n"
                              "*+wK+. *+wK+.\n"
                              ".*++.. .*++..\n"},
                             SPRITE_TURNS};

static const Sprite berry = {{".l.\n"
                              "lwl\n"
                              ".g.\n",

                              ".ll.\n"
                              "lwll\n"
                              "lllg\n"
                              ".gg.\n",

                              "......\n"
                              "..ll..\n"
                              ".lwll.\n"
                              ".lllg.\n"
                              "..gg..\n"
                              "......\n"},
                             SPRITE_TURNS};

static const Sprite blast = {{"ryr\n"
                              "ywy\n"
                              "ryr\n",

                              "r.yr\n"
                              "yww.\n"
                              ".wwy\n"
                              "ry.r\n",

                              "r..y.r\n"
                              ".ryyr.\n"
                              "yywwy.\n"
                              ".ywwyy\n"
                              ".ryyr.\n"
                              "r.y..r\n"},
                             SPRITE_TURNS};

static const Sprite chase = {{"ooow\n"
                              "o...\n"
                              "...c\n"
                              "wccc\n",

                              ".oooow\n"
                              ".o....\n"
                              "Oo....\n"
                              "....cC\n"
                              "....c.\n"
                              "wcccc.\n"},
                             SPRITE_STANDS};

const Glyph duel_glyphs[] = {
    [DUEL_GLYPH_LINE_1] = {L"─→", "->", INK_SKY, DEPTH_ROUTE, "moves in mind"},
    [DUEL_GLYPH_LINE_2] = {L"─→", "->", INK_ORANGE, DEPTH_ROUTE, "moves in mind", .obvious = true},
    [DUEL_GLYPH_LAND_1] = {L"· ", ". ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_TINT, "nearer to 1"},
    [DUEL_GLYPH_LAND_2] = {L", ", ", ", INK_EARTH | ON(RGB(1, 0, 0)), DEPTH_TINT, "nearer to 2"},
    [DUEL_GLYPH_BORDER_2] = {L"' ", "' ", INK_EARTH, DEPTH_TINT, "edge of 2's land"},
    [DUEL_GLYPH_FRONTIER] = {L"• ", "* ", INK_SKY, DEPTH_FIELD, "frontier"},
    [DUEL_GLYPH_TIED] = {L"= ", "= ", INK_PURPLE | ON(RGB(1, 0, 1)), DEPTH_TINT, "tied"},
    [DUEL_GLYPH_CHOKEPOINT] = {L"◊ ", "! ", INK_PINK | STYLE_BOLD, DEPTH_THING, "chokepoint"},
    [DUEL_GLYPH_CHAMBER] = {L": ", ": ", INK_PINK, DEPTH_FIELD, "chamber", .painted = L"· "},

    [DUEL_GLYPH_CRASH] = {L"××", "**", INK_RED | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL, "crash",
                          .sprite = &blast},
    [DUEL_GLYPH_CYCLE_1] = {L"1 ", "1 ", INK_SKY | STYLE_BOLD, DEPTH_AGENT, "player 1",
                            .obvious = true, .sprite = &cycle},
    [DUEL_GLYPH_CYCLE_2] = {L"2 ", "2 ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT, "player 2",
                            .obvious = true, .sprite = &cycle},
    [DUEL_GLYPH_SNAKE_1] = {L"1 ", "1 ", INK_SKY | STYLE_BOLD, DEPTH_AGENT, "player 1",
                            .obvious = true, .sprite = &viper},
    [DUEL_GLYPH_SNAKE_2] = {L"2 ", "2 ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT, "player 2",
                            .obvious = true, .sprite = &viper},
    [DUEL_GLYPH_FACE_1] = {L"1 ", "1 ", RGB(4, 5, 5) | STYLE_BOLD | STYLE_REVERSE, DEPTH_AGENT,
                           "player 1", .obvious = true},
    [DUEL_GLYPH_FACE_2] = {L"2 ", "2 ", RGB(5, 4, 3) | STYLE_BOLD | STYLE_REVERSE, DEPTH_AGENT,
                           "player 2", .obvious = true},
    [DUEL_GLYPH_TRAIL_1] = {L"━━", "()", INK_SKY, DEPTH_THING, "1's trail", true, .painted = L"▆▆"},
    [DUEL_GLYPH_TRAIL_2] = {L"══", "xx", INK_ORANGE, DEPTH_THING, "2's trail", true,
                            .painted = L"▆▆"},
    [DUEL_GLYPH_SKIN_1] = {L"━━", "()", INK_SKY, DEPTH_WALL, "1's trail", true, .painted = L"▆▆"},
    [DUEL_GLYPH_SKIN_2] = {L"══", "xx", INK_ORANGE, DEPTH_WALL, "2's trail", true,
                           .painted = L"▆▆"},
    [DUEL_GLYPH_FOOD] = {L"● ", "@ ", INK_GREEN | STYLE_BOLD, DEPTH_AGENT, "food",
                         .sprite = &berry},
    [DUEL_GLYPH_MEAL] = {L"+3", "+3", INK_GREEN | STYLE_BOLD, DEPTH_EFFECT, "just ate",
                         .obvious = true},
    [DUEL_GLYPH_FLOOR] = {L"  ", "  ", GREY(7), DEPTH_FLOOR, "floor", .obvious = true,
                          .painted = L"· "},
    [DUEL_GLYPH_WALL] = {L"▒▒", "##", INK_STONE | ON(GREY(6)), DEPTH_WALL, "wall", true, true},
    [DUEL_GLYPH_EMBLEM] = {L"►◄", "><", INK_SKY | STYLE_BOLD, DEPTH_AGENT, "player 1",
                           .sprite = &chase},
    {0},
};

const Effect duel_effects[] = {
    [DUEL_ATE] = {&duel_glyphs[DUEL_GLYPH_MEAL], EFFECT_RISE, 3},
};
