// Finds where a card hides least of what has been drawn.
#ifndef UI_PLAY_RESULT_CARD_PLACE_H
#define UI_PLAY_RESULT_CARD_PLACE_H

#include "engine/picture/board.h"

// A summed-area table of what each cell is worth seeing, so that any card is priced in four looks.
typedef struct {
    Rect room;
    int *sums; // of all the cells above and to the left of each corner
} Outlook;

typedef struct {
    Rect card;
    int cost;
} Placing;

// What is in `kept`, which may be empty, is worth more than anything on the board.
Outlook outlook_survey(const Board *board, Rect room, Rect kept, Arena *arena);
// The card must fit the room. It keeps to the corner that it `had` unless another is far better, so
// that it does not hop about as its text changes; NULL if it had none.
Placing outlook_place(const Outlook *outlook, Size size, const Point *had);

#endif
