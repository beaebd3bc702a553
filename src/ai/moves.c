#include "ai/moves.h"

#include <string.h>

#include "core/numbers.h"

Choices choices_only(Move move) {
    return (Choices){.count = 1, .complete = true, .moves = {move}};
}

void choices_promote(Choices *choices, Move move) {
    for (int i = 1; i < choices->count; i++)
        if (choices->moves[i] == move) {
            memmove(choices->moves + 1, choices->moves, (size_t)i * sizeof move);
            choices->moves[0] = move;
            return;
        }
}

// By insertion, since most moves fail to make a short list and cost one comparison.
void choices_sort(Choices *choices, const int *ranks, int most) {
    int kept = 0;
    for (int i = 0; i < choices->count; i++) {
        Move move = choices->moves[i];
        if (kept == most && ranks[move] <= ranks[choices->moves[kept - 1]])
            continue;
        int place = kept < most ? kept++ : kept - 1;
        for (; place > 0 && ranks[choices->moves[place - 1]] < ranks[move]; place--)
            choices->moves[place] = choices->moves[place - 1];
        choices->moves[place] = move;
    }
    choices->complete &= kept == choices->count;
    choices->count = kept;
}

void line_join(Line *line, Move first, const Line *rest) {
    int kept = min_int(rest->length, LONGEST_LINE - 1);
    line->moves[0] = first;
    memcpy(line->moves + 1, rest->moves, (size_t)kept * sizeof first);
    line->length = (int16_t)(kept + 1);
}
