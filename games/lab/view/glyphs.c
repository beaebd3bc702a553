#include "lab/view/glyphs.h"

const Glyph lab_glyphs[] = {
    [LAB_GLYPH_WALKER] = {L"@ ", "@ ", INK_PLAIN | STYLE_BOLD, DEPTH_AGENT, "walker"},
    [LAB_GLYPH_START] = {L"S ", "S ", INK_SKY | STYLE_BOLD | STYLE_REVERSE, DEPTH_THING, "start"},
    [LAB_GLYPH_GOAL] = {L"G ", "G ", INK_RED | STYLE_BOLD | STYLE_REVERSE, DEPTH_THING, "goal"},
    [LAB_GLYPH_NEWEST] = {L"()", "()", INK_GOLD | STYLE_BOLD, DEPTH_EFFECT, "this step"},
    [LAB_GLYPH_OPENED] = {L"+ ", "+ ", INK_GREEN | STYLE_BOLD, DEPTH_FIELD, "just opened"},
    [LAB_GLYPH_ROUTE] = {L"● ", "**", INK_GOLD | STYLE_BOLD, DEPTH_ROUTE, "route"},
    [LAB_GLYPH_CORNER] = {L"■ ", "X ", INK_ORANGE | STYLE_BOLD, DEPTH_ROUTE, "corner"},
    [LAB_GLYPH_OPEN] = {L"○ ", "o ", INK_GREEN | STYLE_BOLD, DEPTH_FIELD, "open"},
    [LAB_GLYPH_CLOSED] = {L"░░", "::", INK_BLUE, DEPTH_TINT, "closed"},
    [LAB_GLYPH_PARENT] = {L"←░", "<:", INK_SKY, DEPTH_FIELD, "came from"},
    [LAB_GLYPH_JUMP] = {L"──", "--", INK_BLUE, DEPTH_FLOOR, "jump"},
    [LAB_GLYPH_FLOW] = {L"→ ", "> ", INK_PURPLE, DEPTH_FIELD, "flow"},
    [LAB_GLYPH_MUD] = {L"≈≈", "~~", INK_EARTH, DEPTH_FLOOR, "mud"},
    [LAB_GLYPH_MUD_EDGE] = {L" ≈", " ~", INK_EARTH | STYLE_BOLD, DEPTH_FIELD, "mud"},
    [LAB_GLYPH_WATER] = {L"~ ", "w ", INK_SKY, DEPTH_FLOOR, "water"},
    [LAB_GLYPH_FLOOR] = {L"· ", ". ", INK_FAINT, DEPTH_FLOOR, "floor", .obvious = true},
    [LAB_GLYPH_WALL] = {L"██", "##", INK_STONE, DEPTH_WALL, "wall", .solid = true, .obvious = true},
    {0},
};
