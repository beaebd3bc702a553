#include "engine/picture/glyph.h"

Tag tag_labelled(const Glyph *glyph, Style style, const char *format, ...) {
    Tag tag = {glyph, style};
    PRINT_ARGUMENTS(tag.label, format);
    return tag;
}

static const wchar_t *text_when_painted(const Tag *tag) {
    const Glyph *glyph = tag->glyph;
    if (glyph->painted)
        return glyph->painted;
    bool is_area = glyph->solid || glyph->depth <= DEPTH_TINT;
    return is_area && style_paper(tag->style) ? L"  " : glyph->unicode;
}

int tag_spell(const Tag *tag, Medium medium, wchar_t *characters) {
    int count = 0;
    for (const char *label = tag->label; *label && count < TAG_COLUMNS;) {
        wchar_t character = text_next(&label); // a bot's label may hold anything
        characters[count++] =
            wcwidth(character) == 1 ? medium_character(medium, character, 0) : '?';
    }
    if (count > 0)
        return count;
    const wchar_t *text = medium == MEDIUM_PAINTED ? text_when_painted(tag) : tag->glyph->unicode;
    for (; count < 2; count++)
        characters[count] = medium_character(medium, text[count], tag->glyph->ascii[count]);
    return count;
}
