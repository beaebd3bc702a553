// All that the learner knows: a matchbox for each 3x3 position that it has met, and how its games
// went. A position shares its box with its rotations and reflections, and moves that are mirror
// images share a colour, so that one game teaches it about up to eight.
#ifndef TICTACTOE_BRAINS_LEARNER_CABINET_H
#define TICTACTOE_BRAINS_LEARNER_CABINET_H

#include "ai/matchbox.h"
#include "tictactoe/rules/marks.h"

enum {
    CABINET_SIDE = 3,
    CABINET_TILES = CABINET_SIDE * CABINET_SIDE,
    CABINET_LABELS = 19683, // 3 to the 9th
    MOST_DRAWS = 4,         // of beads in a game, since the last tile needs none
    RESULTS_KEPT = 2000,
};

typedef enum { RESULT_LOST, RESULT_DRAWN, RESULT_WON, RESULT_COUNT } Result;

// The beads that each of its moves gains by a result.
extern const int cabinet_rewards[RESULT_COUNT];

// A position as a number, with a digit in base 3 for each tile.
typedef int16_t Label;

// One move of a game, the way round that it was played.
typedef struct {
    Label position;
    int16_t tile;
    int16_t before, after; // its beads; filled in as the game is learnt from
} Draw;

typedef struct {
    Result result;
    int draw_count;
    Draw draws[MOST_DRAWS];
} Episode;

typedef struct {
    Matchbox boxes[CABINET_LABELS]; // under the least label of a position's images
    int32_t totals[RESULT_COUNT];
    int result_count;
    uint8_t results[RESULTS_KEPT]; // of the latest games, the oldest first
    Episode last;
} Cabinet;

// Whether there are boxes for games on such a board.
bool cabinet_suits(const Marks *marks);
Label cabinet_label(const Marks *marks);
Marks cabinet_position(Label label);
// Whether a box may be kept under this label, with these beads.
bool cabinet_accepts(Label label, const Matchbox *box);

// The box for a position, with a colour for each tile as the board stands. The cabinet may be NULL.
Matchbox cabinet_open(const Cabinet *cabinet, const Marks *marks);
// False for a taken tile, and for the mirror image of an earlier one.
bool cabinet_offers(const Marks *marks, Tile tile);
int cabinet_count_boxes(const Cabinet *cabinet);
int64_t cabinet_count_games(const Cabinet *cabinet);
void cabinet_note_result(Cabinet *cabinet, Result result);
void cabinet_learn(Cabinet *cabinet, const Episode *episode);

#endif
