#include "engine/level/draft.h"

#include <string.h>

#include "engine/level/level_writer.h"

enum { HISTORY_BYTES = 64 << 20 };

static bool read_text(Draft *draft, const char *text) {
    LevelSource source = draft->source;
    source.text = text;
    Level level;
    if (!level_load_draft(&level, &source, &draft->problems))
        return false;
    level_free(&draft->level);
    draft->level = level;
    draft->source = source;
    draft->source.game = level.game;
    return true;
}

static void forget_from(Draft *draft, int first) {
    while (draft->version_count > first)
        free(draft->versions[--draft->version_count]);
}

// Takes the text, which comes from malloc.
static bool add_version(Draft *draft, char *text) {
    if (text && draft->version_count > 0 && strcmp(text, draft->source.text) == 0) {
        free(text);
        return true;
    }
    if (!text || strlen(text) > TEXT_FILE_LIMIT || !read_text(draft, text)) {
        free(text);
        if (draft->version_count > 0)
            read_text(draft, draft->versions[draft->present]);
        return false;
    }
    forget_from(draft, draft->present + !draft->is_amending);
    int most = clamp_int((int)(HISTORY_BYTES / (strlen(text) + 1)), 2, DRAFT_MOST_VERSIONS);
    while (draft->version_count >= most) {
        free(draft->versions[0]);
        memmove(draft->versions, draft->versions + 1,
                (size_t)--draft->version_count * sizeof(char *));
    }
    draft->present = draft->version_count;
    draft->versions[draft->version_count++] = text;
    draft->is_amending = true;
    return true;
}

bool draft_open(Draft *draft, const Game *game, const char *name, const char *text) {
    *draft = (Draft){{game, name}};
    bool opened = add_version(draft, strdup(text));
    draft->is_amending = false;
    return opened;
}

void draft_close(Draft *draft) {
    forget_from(draft, 0);
    level_free(&draft->level);
}

bool draft_commit_tiles(Draft *draft) {
    const char *text = level_write_text(&draft->level, &draft->level.arena);
    return add_version(draft, text ? strdup(text) : NULL);
}

bool draft_resize(Draft *draft, Size size) {
    Level old = draft->level;
    level_blank(&draft->level, size, '.');
    for (Tile tile = 0; tile < size_area(old.size); tile++)
        level_put(&draft->level, point_of(old.size, tile), old.tiles[tile]);
    return draft_commit_tiles(draft);
}

static const char *find_line(const Draft *draft, int line) {
    const char *at = text_find_column(draft->source.text, 1);
    while (--line > 0)
        at = text_skip_line(at);
    return at;
}

int draft_count_lines(const Draft *draft) {
    if (draft->level.row_places)
        return draft->level.map_place.line - 1;
    int count = 0;
    for (const char *at = draft->source.text; *at; at = text_skip_line(at))
        count++;
    return count;
}

char *draft_line(const Draft *draft, int line, char *text, size_t size) {
    const char *start = find_line(draft, line);
    snprintf(text, size, "%.*s", (int)strcspn(start, "\r\n"), start);
    return text;
}

bool draft_set_line(Draft *draft, int line, const char *text) {
    const Level *level = &draft->level;
    const char *old = draft->source.text, *line_end = text_line_ending(old);
    const char *start = find_line(draft, line ? line : draft_count_lines(draft) + 1);
    const char *rest = line ? text_skip_line(start) : start;
    bool is_open = !line && !*start && start > old && !strchr("\r\n", start[-1]);
    bool is_bare = level->row_places && level->row_places[0].line == level->map_place.line;
    if (!line && !text[0])
        return true;

    size_t size = strlen(old) + strlen(text) + sizeof "\r\n\r\nmap\r\n";
    char *whole = malloc(size);
    if (whole)
        snprintf(whole, size, "%.*s%s%s%s%s%s%s", (int)(start - old), old, is_open ? line_end : "",
                 text, text[0] ? line_end : "", is_bare ? "map" : "", is_bare ? line_end : "",
                 rest);
    return add_version(draft, whole);
}

bool draft_travel(Draft *draft, int step) {
    int version = draft->present + step;
    if (version < 0 || version >= draft->version_count)
        return false;
    draft->present = version;
    draft->is_amending = false;
    return read_text(draft, draft->versions[version]);
}

bool draft_tile_of(const Draft *draft, const Problem *problem, Point *at) {
    const Level *level = &draft->level;
    int y = level->row_places ? problem->place.line - level->row_places[0].line : -1;
    if (y < 0 || y >= level->size.height)
        return false;
    *at = (Point){problem->place.column - level->row_places[y].column, y};
    return size_contains(level->size, *at);
}
