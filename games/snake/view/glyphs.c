#include "snake/view/glyphs.h"

#include "snake/rules/state.h"

static const Sprite head = {{"*B*\n"
                             "***\n"
                             "*B*\n",

                             "*wB. *wB.\n"
                             "**** ***r\n"
                             "**** ***r\n"
                             "*wB. *wB.\n",

                             "****. ****.\n"
                             "*wK** *wK**\n"
                             "***** ****r\n"
                             "*wK** *wK**\n"
                             "****. ****.\n",

                             ".****. .****.\n"
                             "**wK** **wK**\n"
                             "****** *****r\n"
                             "****** *****r\n"
                             "**wK** **wK**\n"
                             ".****. .****.\n"},
                            SPRITE_TURNS};

static const Sprite apple = {{".l.\n"
                              "rrr\n"
                              "rrR\n",

                              ".El.\n"
                              "rsrr\n"
                              "rrrR\n"
                              ".rR.\n",

                              "..El.\n"
                              ".rrr.\n"
                              "rsrrr\n"
                              "rrrrR\n"
                              ".rRR.\n",

                              "...El.\n"
                              ".rrEr.\n"
                              "rsrrrr\n"
                              "rrrrrr\n"
                              "rrrrrR\n"
                              ".rRRR.\n"},
                             SPRITE_STANDS};

static const Sprite crash = {{"w.w\n"
                              ".r.\n"
                              "w.w\n",

                              "w..w\n"
                              ".rr.\n"
                              ".rr.\n"
                              "w..w\n",

                              "o.ww.o\n"
                              ".orro.\n"
                              "wrwwrw\n"
                              "wrwwrw\n"
                              ".orro.\n"
                              "o.ww.o\n"},
                             SPRITE_STANDS};

static const Sprite coil = {{".llw\n"
                             ".L..\n"
                             ".LLL\n"
                             "ggg.\n",

                             ".llwK.\n"
                             ".llllr\n"
                             ".LL...\n"
                             "..LLL.\n"
                             "g...LL\n"
                             ".gggL.\n"},
                            SPRITE_STANDS};

enum { INK_HEAD = RGB(3, 5, 1) };

const Glyph snake_glyphs[] = {
    [SNAKE_GLYPH_TRIAL] = {L"╭→", "+>", INK_PINK, DEPTH_ROUTE, "this trial"},
    [SNAKE_GLYPH_HELD] = {L"░░", "::", INK_BLUE | ON(RGB(0, 0, 2)), DEPTH_FIELD, "route held",
                          .painted = L"  "},
    [SNAKE_GLYPH_ROUTE] = {L"─→", "->", INK_SKY, DEPTH_ROUTE, "route"},
    [SNAKE_GLYPH_CROSSING] = {L" →", " >", INK_SKY | STYLE_BOLD, DEPTH_EFFECT, "route",
                              .obvious = true},
    [SNAKE_GLYPH_SHORTER] = {L"· ", ". ", INK_ORANGE | STYLE_BOLD, DEPTH_WALL, "short way",
                             .painted = L"• "},
    [SNAKE_GLYPH_ESCAPE] = {L" ░", " :", INK_PURPLE | ON(RGB(1, 0, 1)), DEPTH_FIELD, "way out",
                            .painted = L"  "},
    [SNAKE_GLYPH_ALLOWED] = {L"√ ", "+ ", INK_SKY | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL,
                             "allowed"},
    [SNAKE_GLYPH_REFUSED] = {L"× ", "x ", INK_RED | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL,
                             "not allowed"},
    [SNAKE_GLYPH_DOOR] = {L"D ", "D ", INK_GOLD | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL, "door"},
    [SNAKE_GLYPH_HERE] = {L"A ", "A ", INK_GOLD | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL,
                          "this step"},
    [SNAKE_GLYPH_CHANGED] = {L"──", "--", INK_GOLD | STYLE_BOLD, DEPTH_ROUTE, "link"},
    [SNAKE_GLYPH_LEFT_OUT] = {L"× ", "x ", INK_RED | STYLE_BOLD, DEPTH_THING, "left out"},
    [SNAKE_GLYPH_UNLINKED] = {L"? ", "? ", INK_ORANGE | STYLE_BOLD, DEPTH_THING, "no links"},
    [SNAKE_GLYPH_LINK] = {L"──", "--", INK_PURPLE, DEPTH_FIELD, "link"},
    [SNAKE_GLYPH_DISTANCE] = {L"7 ", "7 ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_TINT,
                              "steps to food"},
    [SNAKE_GLYPH_CYCLE] = {L"↑ ", "^ ", INK_PURPLE, DEPTH_FIELD, "its loop", .painted = L"──"},
    [SNAKE_GLYPH_LANES] = {L"↓ ", "v ", INK_FAINT, DEPTH_FIELD, "one-way lanes"},
    [SNAKE_GLYPH_CRASH] = {L"××", "XX", INK_RED | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL, "crash",
                           .sprite = &crash},
    [SNAKE_GLYPH_HEAD] = {L"► ", "@ ", INK_HEAD | STYLE_BOLD, DEPTH_AGENT, "head", .sprite = &head,
                          .painted = L"■ "},
    [SNAKE_GLYPH_FACE] = {L"••", "@ ", INK_HEAD | STYLE_BOLD | STYLE_REVERSE, DEPTH_AGENT, "head"},
    [SNAKE_GLYPH_BODY] = {L"━━", "oO", INK_GREEN, DEPTH_THING, "body", true, .painted = L"▆▆"},
    [SNAKE_GLYPH_SKIN] = {L"━━", "oO", INK_GREEN, DEPTH_WALL, "body", true, .painted = L"▆▆"},
    [SNAKE_GLYPH_TAIL] = {L"○ ", "~ ", INK_GREEN | STYLE_BOLD, DEPTH_THING, "tail"},
    [SNAKE_GLYPH_GHOST] = {L"° ", "' ", INK_FAINT | ON(RGB(0, 1, 1)), DEPTH_FIELD, "ghost",
                           .painted = L"  "},
    [SNAKE_GLYPH_GHOST_HEAD] = {L"g ", "g ", INK_DIM | ON(RGB(0, 1, 1)), DEPTH_FIELD, "ghost",
                                .painted = L"••"},
    [SNAKE_GLYPH_FOOD] = {L"● ", "* ", INK_RED | STYLE_BOLD, DEPTH_AGENT, "food", .sprite = &apple},
    [SNAKE_GLYPH_MEAL] = {L"+1", "+1", INK_GOLD | STYLE_BOLD, DEPTH_EFFECT, "just ate"},
    [SNAKE_GLYPH_WALL] = {L"▒▒", "##", INK_STONE | ON(PAPER_WALL), DEPTH_WALL, "wall", true, true},
    [SNAKE_GLYPH_EMBLEM] = {L"━►", "o@", INK_GREEN | STYLE_BOLD, DEPTH_AGENT, "head",
                            .sprite = &coil},
    {0},
};

const Effect snake_effects[] = {
    [SNAKE_GREW] = {&snake_glyphs[SNAKE_GLYPH_MEAL], EFFECT_RISE, 2},
};
