#include "lab/view/glyphs.h"

// clang-format off
static const Sprite walker = {{
    ".s. .s.\n"
    "www www\n"
    "o.o .o.\n",

    ".oo. .oo.\n"
    ".sss .sss\n"
    "Www. Www.\n"
    "o..o .oo.\n",

    "..oo.. ..oo..\n"
    ".ooooo .ooooo\n"
    "..ss.. ..ss..\n"
    "eewwws eeww..\n"
    "eeww.. eews..\n"
    ".W..W. ..WW..\n",

    "...ooo.. ...ooo..\n"
    "..oooooo ..oooooo\n"
    "...sKs.. ...sKs..\n"
    ".eesss.. .eesss..\n"
    ".eewwwws .eewww..\n"
    ".eewww.. .eewsw..\n"
    "..WW.WW. ...WW...\n"
    ".ee...ee ...eee..\n",
}};

static const Sprite house = {{
    ".*.\n"
    "***\n"
    "+K+\n",

    ".**.\n"
    "****\n"
    "++++\n"
    "+KK+\n",

    "..**..\n"
    ".****.\n"
    "******\n"
    ".++++.\n"
    ".+KK+.\n"
    ".+KK+.\n",

    "...**.-.\n"
    "..****-.\n"
    ".******.\n"
    "********\n"
    ".++++++.\n"
    ".+y+KK+.\n"
    ".+++KK+.\n"
    ".+++KK+.\n",
}};

static const Sprite flag = {{
    "w**\n"
    "w**\n"
    "w..\n",

    "w***\n"
    "w***\n"
    "w...\n"
    "w...\n",

    ".w**..\n"
    ".w****\n"
    ".w****\n"
    ".w..**\n"
    ".w....\n"
    "WWW...\n",

    ".w***...\n"
    ".w*+****\n"
    ".w******\n"
    ".w******\n"
    ".w...---\n"
    ".w......\n"
    ".w......\n"
    "WWW.....\n",
}};
// clang-format on

enum { CHIP = STYLE_BOLD | STYLE_REVERSE };

const Glyph lab_glyphs[] = {
    [LAB_GLYPH_CLOSED] = {L"· ", ". ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_TINT, "expanded"},
    [LAB_GLYPH_OPEN] = {L"○ ", "o ", INK_SKY | ON(RGB(0, 2, 3)), DEPTH_TINT, "open (waiting)"},
    [LAB_GLYPH_RANK] = {L"2 ", "2 ", INK_PLAIN | STYLE_BOLD | ON(RGB(0, 2, 3)), DEPTH_ROUTE,
                        "place in line"},
    [LAB_GLYPH_NEWEST] = {L"()", "()", INK_PLAIN | CHIP, DEPTH_LABEL, "this step"},
    [LAB_GLYPH_OPENED] = {L" +", " +", INK_PLAIN | STYLE_BOLD, DEPTH_EFFECT, "reached"},
    [LAB_GLYPH_SO_FAR] = {L"──", "--", INK_BLUE | STYLE_BOLD, DEPTH_ROUTE, "so far"},
    [LAB_GLYPH_ESTIMATE] = {L"? ", "? ", INK_PURPLE | STYLE_BOLD, DEPTH_ROUTE, "to go",
                            .painted = L"──"},
    [LAB_GLYPH_ROUTE] = {L"──", "--", INK_GOLD, DEPTH_ROUTE, "route"},
    [LAB_GLYPH_SHORTEST] = {L"● ", "* ", INK_GREEN | STYLE_BOLD, DEPTH_ROUTE, "shortest",
                            .painted = L"──"},
    [LAB_GLYPH_TOO_HIGH] = {L"! ", "! ", INK_PURPLE | ON(RGB(1, 0, 1)), DEPTH_TINT, "high guess"},
    [LAB_GLYPH_TOO_HIGH_OPEN] = {L"! ", "! ", INK_PINK | ON(RGB(1, 1, 2)), DEPTH_TINT,
                                 "high guess"},
    [LAB_GLYPH_OVERSIGHT] = {L"X ", "X ", INK_GREEN | CHIP, DEPTH_THING, "missed", .obvious = true},
    [LAB_GLYPH_CORNER] = {L"■ ", "O ", INK_GOLD | STYLE_BOLD, DEPTH_THING, "turn"},
    [LAB_GLYPH_JUMP] = {L": ", ": ", INK_STONE, DEPTH_FLOOR, "jump", .painted = L"──"},
    [LAB_GLYPH_PARENT] = {L" ←", ".<", INK_SKY, DEPTH_FIELD, "parent"},
    [LAB_GLYPH_FLOW] = {L"→ ", "> ", INK_PURPLE, DEPTH_FIELD, "flow"},
    [LAB_GLYPH_WALKER] = {L"@ ", "@ ", INK_PLAIN | CHIP, DEPTH_AGENT, "walker", .sprite = &walker},
    [LAB_GLYPH_START] = {L"S ", "S ", INK_SKY | CHIP, DEPTH_THING, "start", .sprite = &house},
    [LAB_GLYPH_GOAL] = {L"G ", "G ", INK_RED | CHIP, DEPTH_THING, "goal", .sprite = &flag},
    [LAB_GLYPH_MUD] = {L" ≈", " ~", RGB(3, 2, 1) | ON(GREY(4)), DEPTH_FLOOR, "mud",
                       .painted = L" ≈"},
    [LAB_GLYPH_WATER] = {L" ~", " w", INK_SKY | ON(RGB(0, 1, 1)), DEPTH_FLOOR, "water",
                         .painted = L" ~"},
    [LAB_GLYPH_WALL] = {L"██", "##", INK_STONE | ON(PAPER_WALL), DEPTH_WALL, "wall", .solid = true,
                        .obvious = true},
    {0},
};

Tag lab_rank_tag(int rank) {
    const Glyph *glyph = &lab_glyphs[LAB_GLYPH_RANK];
    return tag_labelled(glyph, glyph->style, "%d ", rank);
}
