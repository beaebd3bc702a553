#include "engine/picture/patch.h"

static bool covers(const Glyph *over, const Glyph *under) {
    return over && (!under || over->depth > under->depth);
}

void patch_paint(Patch *patch, int half, const Glyph *glyph, Colour colour) {
    if (!covers(patch->halves[half].glyph, glyph))
        patch->halves[half] = (Pixel){glyph, colour};
}

void patch_write(Patch *patch, wchar_t character, const Glyph *glyph, Style style) {
    if (covers(patch->glyph, glyph))
        return;
    patch->glyph = glyph;
    patch->character = character;
    patch->style = style;
    patch->strokes = 0;
}

void patch_stroke(Patch *patch, Direction side, const Glyph *glyph, Style style) {
    static const wchar_t lines[] = L" ╵╶╰╷│╭├╴╯─┴╮┤┬┼";
    if (covers(patch->glyph, glyph))
        return;
    int strokes = (patch->glyph == glyph ? patch->strokes : 0) | 1 << side;
    patch_write(patch, lines[strokes], glyph, style);
    patch->strokes = (uint8_t)strokes;
}

static int deeper_half(const Patch *patch) {
    return !covers(patch->halves[0].glyph, patch->halves[1].glyph);
}

static bool shows_character(const Patch *patch) {
    const Glyph *pixels = patch->halves[deeper_half(patch)].glyph;
    return patch->glyph && !(covers(pixels, patch->glyph) && pixels->depth > DEPTH_FIELD);
}

const Glyph *patch_glyph(const Patch *patch) {
    return shows_character(patch) ? patch->glyph : patch->halves[deeper_half(patch)].glyph;
}

// With no papers, pixels are only the solid tiles of a board that is zoomed out.
static Cell flatten_plain(const Patch *patch, Medium medium) {
    const Pixel *deeper = &patch->halves[deeper_half(patch)];
    if (shows_character(patch))
        return (Cell){medium_character(medium, patch->character, 0),
                      .style = patch->style & ~PAPER_MASK};
    int halves = (patch->halves[0].glyph != NULL) + 2 * (patch->halves[1].glyph != NULL);
    char ascii = " \",#"[halves];
    if (halves == 3 && deeper->glyph->depth <= DEPTH_WALL && deeper->glyph->ascii[0] != ' ')
        ascii = deeper->glyph->ascii[0];
    return cell_of(medium_character(medium, L" ▀▄█"[halves], ascii), deeper->colour);
}

static Cell flatten_painted(const Patch *patch, const Colour ground[2]) {
    Colour colours[2];
    for (int half = 0; half < 2; half++)
        colours[half] = patch->halves[half].glyph ? patch->halves[half].colour : ground[half];
    if (shows_character(patch)) {
        int half = deeper_half(patch);
        bool keeps_paper =
            style_paper(patch->style) && !covers(patch->halves[half].glyph, patch->glyph);
        return cell_of(patch->character, keeps_paper
                                             ? patch->style
                                             : (patch->style & ~PAPER_MASK) | ON(colours[half]));
    }
    if (colours[0] == colours[1])
        return cell_of(' ', ON(colours[0]));
    return cell_of(L'▄', colours[1] | ON(colours[0]));
}

Cell patch_flatten(const Patch *patch, Medium medium, const Colour ground[2]) {
    Cell cell =
        medium == MEDIUM_PAINTED ? flatten_painted(patch, ground) : flatten_plain(patch, medium);
    cell.glyph = patch_glyph(patch);
    return cell;
}
