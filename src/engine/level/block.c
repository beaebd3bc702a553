#include "engine/level/block.h"

#include <string.h>
#include <strings.h>

enum { TAB_COLUMNS = 8 };

typedef struct {
    Arena *arena;
    Problems *problems;
    BlockLine *lines;
    int count;
    // The lines that the next may belong under, outermost first.
    struct {
        int line, indent;
    } open[BLOCK_MOST_DEPTH + 1];
    int depth;
    bool is_refused;
} Builder;

static bool starts_with_word(const char *text, const char *word) {
    size_t length = strlen(word);
    return strncasecmp(text, word, length) == 0 && strchr(TEXT_SPACES "\r\n", text[length]);
}

bool block_is_end(const char *text) {
    return starts_with_word(text, "end");
}

static int indent_of(const char *text) {
    int columns = 0;
    for (; *text && strchr(TEXT_SPACES, *text); text++)
        columns += *text == '\t' ? TAB_COLUMNS - columns % TAB_COLUMNS : 1;
    return columns;
}

// As in any settings line, a colon may follow the first word.
static BlockLine split_words(Word whole, Arena *arena) {
    char *text = arena_copy_text(arena, whole.text);
    Word *words = ARENA_ARRAY(arena, Word, strlen(text) / 2 + 1);
    int count = 0;
    for (char *at = text; *(at += strspn(at, TEXT_SPACES));) {
        words[count] = (Word){at, {whole.place.line, whole.place.column + (int)(at - text)}};
        at += strcspn(at, count++ ? TEXT_SPACES : TEXT_SPACES ":");
        if (*at)
            *at++ = '\0';
    }
    return (BlockLine){words, count, arena_copy_text(arena, whole.text), 1};
}

static void refuse(Builder *builder, Place place, const char *what, int limit) {
    problems_error(builder->problems, place, "too many %s; the limit is %d", what, limit);
    builder->is_refused = true;
}

static void add_line(Builder *builder, Word whole, int indent) {
    int closed = -1;
    while (builder->depth > 0 && builder->open[builder->depth].indent >= indent)
        closed = builder->open[builder->depth--].indent;
    if (closed > indent)
        problems_error(builder->problems, whole.place,
                       "this indent matches no line above; line it up with one, and use only "
                       "spaces or only tabs");
    if (builder->depth == BLOCK_MOST_DEPTH) {
        refuse(builder, whole.place, "levels of indent", BLOCK_MOST_DEPTH);
        return;
    }
    for (int level = 0; level <= builder->depth; level++)
        builder->lines[builder->open[level].line].size++;
    builder->depth++;
    builder->open[builder->depth].line = builder->count;
    builder->open[builder->depth].indent = indent;
    builder->lines = arena_grow(builder->arena, builder->lines, builder->count, sizeof(BlockLine));
    builder->lines[builder->count++] = split_words(whole, builder->arena);
}

static void take_line(Builder *builder, Word whole, int indent) {
    if (builder->is_refused || !whole.text[0] || whole.text[0] == '#')
        return;
    if (builder->count > BLOCK_MOST_LINES)
        refuse(builder, whole.place, "lines in a block", BLOCK_MOST_LINES);
    else if (strlen(whole.text) > BLOCK_LINE_BYTES)
        refuse(builder, whole.place, "bytes on a line", BLOCK_LINE_BYTES);
    else
        add_line(builder, whole, indent);
}

static const char *join_lines(const char *const *lines, int count, Arena *arena) {
    size_t size = 0;
    for (int index = 0; index < count; index++)
        size += strlen(lines[index]) + 1;
    char *text = ARENA_ARRAY(arena, char, size), *end = text;
    for (int index = 0; index < count; index++)
        end = stpcpy(index ? stpcpy(end, "\n") : end, lines[index]);
    return text;
}

Block block_read(Word name, char **rest, int *line, Arena *arena, Problems *problems) {
    Builder builder = {arena, problems, arena_grow(arena, NULL, 0, sizeof(BlockLine)), 1};
    builder.lines[0] = split_words(name, arena);
    const char **texts = arena_grow(arena, NULL, 0, sizeof *texts);
    int count = 0;
    texts[count++] = name.text;
    bool has_ended = false;
    while (!has_ended && **rest && !starts_with_word(*rest + strspn(*rest, TEXT_SPACES), "map")) {
        char *whole = text_next_line(rest);
        const char *text = text_trim(whole);
        texts = arena_grow(arena, texts, count, sizeof *texts);
        texts[count++] = whole;
        has_ended = block_is_end(text);
        ++*line;
        if (!has_ended)
            take_line(&builder, (Word){text, {*line, 1 + (int)(text - whole)}}, indent_of(whole));
    }
    if (!has_ended)
        problems_error(problems, name.place, "'%.40s' has no `end`; put one below its last line",
                       name.text);
    if (!has_ended || builder.is_refused)
        builder.lines[0].size = 1;
    return (Block){builder.lines, name.place, join_lines(texts, count, arena),
                   has_ended && !builder.is_refused};
}

Block block_read_text(const char *text, Arena *arena) {
    char *rest = arena_copy_text(arena, text);
    const char *first = "#";
    int line = 0;
    for (; first[0] == '#' && *rest; line++)
        first = text_next_line(&rest);
    const char *name = first + strcspn(first, " ");
    return block_read((Word){name + strspn(name, " "), {line, 1}}, &rest, &line, arena, NULL);
}
