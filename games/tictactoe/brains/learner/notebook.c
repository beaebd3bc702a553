#include "tictactoe/brains/learner/notebook.h"

#include <inttypes.h>
#include <string.h>

#include "core/text.h"
#include "tictactoe/brains/learner/cabinet.h"

enum { RESULTS_A_LINE = 50, MOST_WORDS = 2 + CABINET_TILES };

static const char result_letters[] = "ldw", mark_letters[] = "XO.";

// "XO./.X./...", row by row.
static void print_position(FILE *out, const char *key, Label label) {
    Marks marks = cabinet_position(label);
    fprintf(out, "%s ", key);
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        fprintf(out, "%s%c", tile && tile % CABINET_SIDE == 0 ? "/" : "",
                mark_letter(marks.tiles[tile]));
}

static void print_history(FILE *out, const Cabinet *cabinet) {
    fprintf(out, "# Lost, drawn and won; then its latest results, the oldest first.\ngames");
    for (Result result = 0; result < RESULT_COUNT; result++)
        fprintf(out, " %" PRId32, cabinet->totals[result]);
    for (int game = 0; game < cabinet->result_count; game++)
        fprintf(out, "%s%c", game % RESULTS_A_LINE ? "" : "\nresults ",
                result_letters[cabinet->results[game]]);
    fprintf(out, "\n# Its moves in the last game, with their beads before and after.\n");
    for (int index = 0; index < cabinet->last.draw_count; index++) {
        const Draw *draw = &cabinet->last.draws[index];
        Marks marks = cabinet_position(draw->position);
        print_position(out, "move", draw->position);
        fprintf(out, " %s %d %d\n", marks_name(&marks, draw->tile).text, draw->before, draw->after);
    }
}

void notebook_print(FILE *out, const void *memory) {
    const Cabinet *cabinet = memory;
    print_history(out, cabinet);
    fprintf(out, "# A position, and the beads for each of its tiles.\n");
    for (int label = 0; label < CABINET_LABELS; label++) {
        if (matchbox_total(&cabinet->boxes[label]) == 0)
            continue;
        print_position(out, "box", (Label)label);
        for (Tile tile = 0; tile < CABINET_TILES; tile++)
            fprintf(out, " %d", cabinet->boxes[label].beads[tile]);
        fputc('\n', out);
    }
}

static bool read_position(const char *word, Label *label) {
    if (strlen(word) != strlen("XO./.X./..."))
        return false;
    Marks marks = cabinet_position(0);
    for (Tile tile = 0; tile < CABINET_TILES; tile++) {
        const char *letter = strchr(mark_letters, *word++);
        if (!letter || ((tile + 1) % CABINET_SIDE == 0 && !strchr("/", *word++)))
            return false;
        marks.tiles[tile] = (uint8_t)(letter - mark_letters);
    }
    *label = cabinet_label(&marks);
    return true;
}

static bool read_beads(const char *word, int16_t *beads) {
    int64_t number;
    if (!text_to_number(word, &number) || number < 0 || number > MOST_BEADS)
        return false;
    *beads = (int16_t)number;
    return true;
}

static bool read_games(Cabinet *cabinet, char *const *words) {
    for (Result result = 0; result < RESULT_COUNT; result++) {
        int64_t number;
        if (!text_to_number(words[result], &number) || number < 0 || number > INT32_MAX)
            return false;
        cabinet->totals[result] = (int32_t)number;
    }
    return true;
}

static bool read_results(Cabinet *cabinet, char *const *words) {
    if (words[0][strspn(words[0], result_letters)])
        return false;
    for (const char *letter = words[0]; *letter; letter++) {
        cabinet->last.result = (Result)(strchr(result_letters, *letter) - result_letters);
        cabinet_note_result(cabinet, cabinet->last.result);
    }
    return true;
}

static bool read_move(Cabinet *cabinet, char *const *words) {
    Draw draw;
    if (cabinet->last.draw_count == MOST_DRAWS || !read_position(words[0], &draw.position) ||
        !read_beads(words[2], &draw.before) || !read_beads(words[3], &draw.after))
        return false;
    Marks marks = cabinet_position(draw.position);
    draw.tile = (int16_t)marks_tile_named(&marks, words[1]);
    if (draw.tile == NO_TILE || marks.tiles[draw.tile] != MARK_NONE)
        return false;
    cabinet->last.draws[cabinet->last.draw_count++] = draw;
    return true;
}

static bool read_box(Cabinet *cabinet, char *const *words) {
    Label label;
    Matchbox box;
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        if (!read_beads(words[1 + tile], &box.beads[tile]))
            return false;
    if (!read_position(words[0], &label) || !cabinet_accepts(label, &box) ||
        matchbox_total(&cabinet->boxes[label]) > 0)
        return false;
    cabinet->boxes[label] = box;
    return true;
}

bool notebook_read_line(void *memory, char *line) {
    static const struct {
        const char *key;
        int words; // that follow it
        bool (*read)(Cabinet *cabinet, char *const *words);
    } kinds[] = {{"games", RESULT_COUNT, read_games},
                 {"results", 1, read_results},
                 {"move", 4, read_move},
                 {"box", 1 + CABINET_TILES, read_box}};
    char *words[MOST_WORDS + 1], *rest = NULL;
    int count = 0;
    while (count < COUNT_OF(words) &&
           (words[count] = strtok_r(count ? NULL : line, TEXT_SPACES, &rest)))
        count++;
    for (int kind = 0; kind < COUNT_OF(kinds); kind++)
        if (count > 1 && count == 1 + kinds[kind].words && strcmp(words[0], kinds[kind].key) == 0)
            return kinds[kind].read(memory, words + 1);
    return false;
}
