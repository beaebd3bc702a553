#include "tictactoe/brains/learner/cabinet.h"

#include <string.h>

enum { DIGITS = MARK_NONE + 1 };

const int cabinet_rewards[] = {[RESULT_LOST] = -1, [RESULT_DRAWN] = 1, [RESULT_WON] = 3};

static const Size board = {CABINET_SIDE, CABINET_SIDE};

bool cabinet_suits(const Marks *marks) {
    return marks->size.width == board.width && marks->size.height == board.height &&
           marks->k == CABINET_SIDE;
}

static Label label_in_mirror(const Marks *marks, int symmetry) {
    uint8_t image[CABINET_TILES] = {0};
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        image[marks_mirror(board, tile, symmetry)] = marks->tiles[tile];
    int label = 0;
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        label = label * DIGITS + image[tile];
    return (Label)label;
}

Label cabinet_label(const Marks *marks) {
    return label_in_mirror(marks, 0);
}

Marks cabinet_position(Label label) {
    Marks marks;
    marks_clear(&marks, board, CABINET_SIDE);
    for (int tile = CABINET_TILES - 1, rest = label; tile >= 0; tile--, rest /= DIGITS) {
        marks.tiles[tile] = (uint8_t)(rest % DIGITS);
        marks.count += marks.tiles[tile] != MARK_NONE;
    }
    return marks;
}

// Where a position is filed: its box, and the colour that stands for each of its tiles.
typedef struct {
    Label label;
    int colours[CABINET_TILES];
} Filing;

static Filing file(const Marks *marks) {
    Filing filing = {CABINET_LABELS};
    for (int symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        Label label = label_in_mirror(marks, symmetry);
        if (label > filing.label)
            continue;
        for (Tile tile = 0; tile < CABINET_TILES; tile++) {
            int image = marks_mirror(board, tile, symmetry);
            filing.colours[tile] =
                label < filing.label ? image : min_int(image, filing.colours[tile]);
        }
        filing.label = label;
    }
    return filing;
}

bool cabinet_offers(const Marks *marks, Tile tile) {
    Filing filing = file(marks);
    for (Tile earlier = 0; earlier < tile; earlier++)
        if (filing.colours[earlier] == filing.colours[tile])
            return false;
    return marks->tiles[tile] == MARK_NONE;
}

bool cabinet_accepts(Label label, const Matchbox *box) {
    Marks marks = cabinet_position(label);
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        if (box->beads[tile] > 0 && !cabinet_offers(&marks, tile))
            return false;
    return file(&marks).label == label;
}

// A box that is new, or has run out, gets fewer beads the later it comes in a game. A late move has
// more to do with the result, so it should be quicker to give up.
static Matchbox filled_box(const Cabinet *cabinet, const Marks *marks, const Filing *filing) {
    if (cabinet && matchbox_total(&cabinet->boxes[filing->label]) > 0)
        return cabinet->boxes[filing->label];
    Matchbox box = {0};
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        if (marks->tiles[tile] == MARK_NONE)
            box.beads[filing->colours[tile]] = (int16_t)max_int(1, MOST_DRAWS - marks->count / 2);
    return box;
}

Matchbox cabinet_open(const Cabinet *cabinet, const Marks *marks) {
    Filing filing = file(marks);
    Matchbox filed = filled_box(cabinet, marks, &filing), turned = {0};
    for (Tile tile = 0; tile < CABINET_TILES; tile++)
        if (cabinet_offers(marks, tile))
            turned.beads[tile] = filed.beads[filing.colours[tile]];
    return turned;
}

int cabinet_count_boxes(const Cabinet *cabinet) {
    int count = 0;
    for (int label = 0; label < CABINET_LABELS; label++)
        count += matchbox_total(&cabinet->boxes[label]) > 0;
    return count;
}

int64_t cabinet_count_games(const Cabinet *cabinet) {
    const int32_t *totals = cabinet->totals;
    return (int64_t)totals[RESULT_LOST] + totals[RESULT_DRAWN] + totals[RESULT_WON];
}

void cabinet_note_result(Cabinet *cabinet, Result result) {
    if (cabinet->result_count == RESULTS_KEPT)
        memmove(cabinet->results, cabinet->results + 1, (size_t)--cabinet->result_count);
    cabinet->results[cabinet->result_count++] = (uint8_t)result;
}

void cabinet_learn(Cabinet *cabinet, const Episode *episode) {
    Episode *last = &cabinet->last;
    *last = *episode;
    for (Draw *draw = last->draws; draw < last->draws + last->draw_count; draw++) {
        Marks marks = cabinet_position(draw->position);
        Filing filing = file(&marks);
        Matchbox box = filled_box(cabinet, &marks, &filing);
        int colour = filing.colours[draw->tile];
        draw->before = box.beads[colour];
        matchbox_reinforce(&box, colour, cabinet_rewards[last->result]);
        draw->after = box.beads[colour];
        cabinet->boxes[filing.label] = box;
    }
    cabinet->totals[last->result] += cabinet->totals[last->result] < INT32_MAX;
    cabinet_note_result(cabinet, last->result);
}
