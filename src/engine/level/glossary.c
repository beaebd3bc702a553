#include "engine/level/glossary.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <strings.h>

#include "core/numbers.h"

enum { LONGEST_COMPARED = 40 };

int glossary_find(const Glossary *glossary, const char *text) {
    for (int index = 0; glossary->terms[index].name; index++)
        if (strcasecmp(text, glossary->terms[index].name) == 0)
            return index;
    return -1;
}

// Levenshtein's, a row at a time. A changed letter costs as much as one dropped and one added, so
// that a word is nearer to a longer one that holds it than to a stranger of its own length.
static int edit_distance(const char *from, const char *to) {
    int row[LONGEST_COMPARED + 1], length = (int)strnlen(to, LONGEST_COMPARED);
    for (int column = 0; column <= length; column++)
        row[column] = column;
    for (int done = 0; done < LONGEST_COMPARED && from[done]; done++) {
        int diagonal = row[0]++;
        for (int column = 1; column <= length; column++) {
            bool same =
                tolower((unsigned char)from[done]) == tolower((unsigned char)to[column - 1]);
            int above = row[column];
            row[column] = same ? diagonal : 1 + min_int(above, row[column - 1]);
            diagonal = above;
        }
    }
    return row[length];
}

void spelling_offer(Spelling *spelling, const char *right) {
    int letters = (int)(strnlen(spelling->wrong, LONGEST_COMPARED) + strlen(right));
    int distance = 1000 * edit_distance(spelling->wrong, right) / max_int(letters, 1);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = right;
        spelling->distance = distance;
    }
}
