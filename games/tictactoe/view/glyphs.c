#include "tictactoe/view/glyphs.h"

static const Sprite cross_and_ring = {{"c.c.\n"
                                       ".c..\n"
                                       "c.oo\n"
                                       "..oo\n",
                                       "c.c...\n"
                                       ".c....\n"
                                       "c.c...\n"
                                       "...ooo\n"
                                       "...o.o\n"
                                       "...ooo\n"}};

const Glyph tictactoe_emblem = {L"XO", "XO", INK_SKY | STYLE_BOLD, .sprite = &cross_and_ring};

const Glyph tictactoe_glyphs[] = {
    [GLYPH_X_LINE] = {L"* ", "* ", INK_SKY | ON(RGB(0, 1, 1)), DEPTH_TINT, "that line",
                      .painted = L"* "},
    [GLYPH_O_LINE] = {L"* ", "* ", INK_ORANGE | ON(RGB(1, 0, 0)), DEPTH_TINT, "that line",
                      .painted = L"* "},
    [GLYPH_X_FORESEEN] = {L"2x", "2x", INK_SKY, DEPTH_THING, "X plays 2nd"},
    [GLYPH_O_FORESEEN] = {L"2o", "2o", INK_ORANGE, DEPTH_THING, "O plays 2nd"},
    [GLYPH_POOL] = {L"? ", "? ", INK_GREEN, DEPTH_FIELD, "tempting"},
    [GLYPH_MISSED] = {L"!!", "!!", INK_RED | STYLE_BOLD, DEPTH_FIELD, "missed"},
    [GLYPH_TRAP] = {L"no", "no", INK_PURPLE, DEPTH_FIELD, "seen to lose"},
    [GLYPH_BEADS] = {L"●4", "*4", INK_GOLD, DEPTH_FIELD, "beads"},
    [GLYPH_X_WINS] = {L"x3", "x3", INK_SKY | STYLE_BOLD, DEPTH_FIELD, "X wins in 3"},
    [GLYPH_O_WINS] = {L"o3", "o3", INK_ORANGE | STYLE_BOLD, DEPTH_FIELD, "O wins in 3"},
    [GLYPH_DRAW] = {L"= ", "= ", INK_PLAIN, DEPTH_FIELD, "draw"},
    [GLYPH_BOUND] = {L"<=", "<=", INK_PURPLE, DEPTH_FIELD, "a bound"},
    [GLYPH_GUESS] = {L"+-", "+-", INK_DIM, DEPTH_FIELD, "a guess"},
    [GLYPH_UNKNOWN] = {L"??", "??", INK_FAINT, DEPTH_FIELD, "unproved"},
    [GLYPH_TRIED_X] = {L"x ", "x ", INK_SKY, DEPTH_EFFECT, "imagined"},
    [GLYPH_TRIED_O] = {L"o ", "o ", INK_ORANGE, DEPTH_EFFECT, "imagined"},
    [GLYPH_PRUNED] = {L"/ ", "/ ", INK_PURPLE, DEPTH_FIELD, "pruned"},
    [GLYPH_COUNTED] = {L"7 ", "7 ", INK_DIM, DEPTH_FIELD, "counted"},
    [GLYPH_FOCUS] = {L"◄ ", "< ", INK_PURPLE | ON(RGB(1, 0, 2)), DEPTH_TINT, "this step"},
    [GLYPH_THREAT] = {L"x!", "x!", INK_SKY | STYLE_BOLD, DEPTH_ROUTE, "would win"},
    [GLYPH_FORK] = {L"x^", "x^", INK_SKY, DEPTH_ROUTE, "two threats"},
    [GLYPH_WON] = {L"# ", "# ", INK_GREEN | STYLE_BOLD | ON(RGB(0, 2, 0)), DEPTH_TINT,
                   "the winning line", .painted = L"# "},
    [GLYPH_BLUNDER] = {L" ?", " ?", INK_RED | STYLE_BOLD | ON(PAPER_SCREEN), DEPTH_AGENT,
                       "the losing move"},
    [GLYPH_BETTER] = {L" !", " !", INK_GREEN | STYLE_BOLD | ON(PAPER_SCREEN), DEPTH_AGENT,
                      "was right instead"},
    [GLYPH_LAST] = {L" ◄", " <", INK_PLAIN, DEPTH_FIELD, "last move"},
    [GLYPH_X] = {L"X ", "X ", INK_SKY | STYLE_BOLD, DEPTH_AGENT, "moves first", .obvious = true},
    [GLYPH_O] = {L"O ", "O ", INK_ORANGE | STYLE_BOLD, DEPTH_AGENT, "moves second",
                 .obvious = true},
    [GLYPH_SQUARE] = {L"· ", ". ", INK_FAINT, DEPTH_FLOOR, "empty", .obvious = true},
    [GLYPH_GRID] = {L"─┼", "-+", INK_STONE, DEPTH_FLOOR, "the grid", .obvious = true},
    [GLYPH_AXIS] = {L"b2", "b2", INK_DIM | ON(PAPER_SCREEN), DEPTH_NEXT, "column, row",
                    .obvious = true},
    {0},
};
