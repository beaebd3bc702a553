#include "engine/bot/bot_notes.h"

#include <math.h>
#include <string.h>

#include "core/text.h"
#include "engine/level/setting.h"

enum { LONGEST_TEXT = 400 };

static const char *const kind_names[] = {[NOTE_WHY] = "why",
                                         [NOTE_PATH] = "path",
                                         [NOTE_FIELD] = "field",
                                         [NOTE_LABEL] = "label",
                                         [NOTE_PANEL] = "note",
                                         [NOTE_STEP] = "step",
                                         NULL};

static const struct {
    const char *form;
    int most_places;
    bool has_text;
} kinds[] = {
    [NOTE_WHY] = {"show why TEXT", 0, true},
    [NOTE_PATH] = {"show path X,Y X,Y ...", INT32_MAX},
    [NOTE_FIELD] = {"show field X,Y=N ...", INT32_MAX},
    [NOTE_LABEL] = {"show label X,Y TEXT", 1, true},
    [NOTE_PANEL] = {"show note TEXT", 0, true},
    [NOTE_STEP] = {"show step X,Y TEXT", 1, true},
};

// Empty at the end of the line.
static char *next_word(char **rest) {
    char *word = *rest + strspn(*rest, TEXT_SPACES);
    *rest = word + strcspn(word, TEXT_SPACES);
    if (**rest)
        *(*rest)++ = '\0';
    return word;
}

static bool read_value(char *word, double *value) {
    char *sign = strchr(word, '='), *end = NULL;
    if (!sign)
        return false;
    *sign = '\0';
    *value = strtod(sign + 1, &end);
    return end > sign + 1 && !*end && isfinite(*value);
}

static bool read_places(Note *note, NoteKind kind, char **rest, Size board, Arena *arena) {
    int most = min_int(kinds[kind].most_places, (int)strlen(*rest) / (int)strlen("0,0 ") + 1);
    note->tiles = most ? ARENA_ARRAY(arena, Tile, most) : NULL;
    note->values = kind == NOTE_FIELD ? ARENA_ARRAY(arena, double, most) : NULL;
    for (int read = 0; read < most; read++) {
        char *word = next_word(rest);
        Point at;
        if (!*word)
            return !kinds[kind].has_text;
        if ((note->values && !read_value(word, &note->values[note->count])) ||
            !text_to_point(word, &at))
            return false;
        if (size_contains(board, at))
            note->tiles[note->count++] = tile_of(board, at);
    }
    return true;
}

const char *bot_notes_read(BotNotes *notes, char *words, Size board) {
    int kind = word_find(next_word(&words), kind_names);
    if (kind < 0)
        return "show why|path|field|label|note|step ...";
    Note note = {0};
    if (!read_places(&note, (NoteKind)kind, &words, board, &notes->arena))
        return kinds[kind].form;
    if (kinds[kind].most_places > 0 && note.count == 0)
        return NULL;
    char safe[LONGEST_TEXT];
    if (kinds[kind].has_text)
        note.text =
            arena_copy_text(&notes->arena, text_printable(safe, sizeof safe, text_trim(words)));
    notes->of_kind[kind] =
        arena_grow(&notes->arena, notes->of_kind[kind], notes->counts[kind], sizeof note);
    notes->of_kind[kind][notes->counts[kind]++] = note;
    return NULL;
}

void bot_notes_clear(BotNotes *notes) {
    arena_free(&notes->arena);
    *notes = (BotNotes){0};
}
