// The words that a block of a level file may use. One table serves the reader, its messages and
// the help.
#ifndef ENGINE_LEVEL_GLOSSARY_H
#define ENGINE_LEVEL_GLOSSARY_H

#include <stddef.h>

typedef struct {
    const char *name;
    const char *form; // of what follows the name, or NULL
    const char *help;
} Term;

typedef struct {
    const char *noun;    // for one of its terms, in messages
    const char *heading; // in the help; NULL leaves it out
    const Term *terms;   // ends with a zeroed row
} Glossary;

// The index of a term, ignoring case, or -1.
int glossary_find(const Glossary *glossary, const char *text);

// The search for the right word that is nearest to a wrong one.
typedef struct {
    const char *wrong;
    const char *nearest; // NULL until one has been offered
    int distance;
} Spelling;

void spelling_offer(Spelling *spelling, const char *right);

#endif
