// Reads one line of a block, word by word. After its first mistake, which it reports, all else
// that is asked of it fails quietly, so that a reader need not test at every step.
#ifndef ENGINE_LEVEL_PHRASE_H
#define ENGINE_LEVEL_PHRASE_H

#include "engine/level/setting.h"

typedef struct {
    const BlockLine *line;
    Problems *problems;
    int next; // word
    bool failed;
} Phrase;

// The next word; empty at the end of the line.
Word phrase_peek(const Phrase *phrase);
bool phrase_has_more(const Phrase *phrase);
// Reports a mistake at the next word.
PRINTF_LIKE(2) void phrase_fail(Phrase *phrase, const char *format, ...);
// Reports that the next word is no `noun`, naming the nearest that is.
void phrase_misspelt(Phrase *phrase, const char *noun, const Spelling *spelling);

// Passes the next word if it is this one.
bool phrase_take(Phrase *phrase, const char *word);
// The index of a term, or -1 after a mistake.
int phrase_term(Phrase *phrase, const Glossary *glossary);
// `least` after a mistake.
int phrase_number(Phrase *phrase, const char *what, int least, int most);
// The rest of the line, safe to print, of at most so many columns.
const char *phrase_text(Phrase *phrase, const char *what, int columns, Arena *arena);
// Refuses any further words. True if the whole line was sound.
bool phrase_end(Phrase *phrase);
// The same, and also refuses lines indented under this one.
bool phrase_end_alone(Phrase *phrase);

#endif
