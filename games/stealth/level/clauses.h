// The parts of a line that recur all over a `kind` block.
#ifndef STEALTH_LEVEL_CLAUSES_H
#define STEALTH_LEVEL_CLAUSES_H

#include "engine/level/phrase.h"
#include "stealth/level/kind.h"

Test stealth_read_test(Phrase *phrase, Arena *arena);
// To the end of the line, adding to `facts`.
void stealth_read_facts(Phrase *phrase, Conditions *facts);
// The index of a kind, or -1 after a mistake.
int stealth_read_kind_name(Phrase *phrase, const char *noun, KindList known);
// What follows `do`, `steer` or `pattern`.
Deed stealth_read_deed(Phrase *phrase, NodeWord word, Arena *arena);
// The rest of the line, or `fallback` if there is none; without one, a name is required.
const char *stealth_read_name(Phrase *phrase, const char *fallback, Arena *arena);
// Takes the line's first word if it is one of the parts in `allowed`, a bit each; or gives -1.
int stealth_read_part(Phrase *phrase, unsigned allowed);
// Refuses the next word, which is none of the allowed parts, nor a term of `others` (optional).
void stealth_refuse_word(Phrase *phrase, unsigned allowed, const Glossary *others);

#endif
