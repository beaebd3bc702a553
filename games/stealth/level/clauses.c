#include "stealth/level/clauses.h"

#include <string.h>

enum { LARGEST_NUMBER = 999, MOST_TARGET_TILES = 40 };

static const char *words_since(const Phrase *phrase, int first, Arena *arena) {
    char text[80] = "";
    for (int index = first; index < phrase->next; index++)
        text_append(text, sizeof text, "%s%s", index > first ? " " : "",
                    phrase->line->words[index].text);
    return arena_copy_text(arena, text);
}

static bool read_comparison(Phrase *phrase, Criterion *criterion) {
    static const struct {
        const char *sign;
        bool has_least, has_most;
        int shift;
    } signs[] = {{"<", false, true, -1}, {"<=", false, true, 0}, {"=", true, true, 0},
                 {"==", true, true, 0},  {">=", true, false, 0}, {">", true, false, 1}};
    for (int row = 0; row < COUNT_OF(signs); row++) {
        if (!phrase_take(phrase, signs[row].sign))
            continue;
        int bound = phrase_number(phrase, "the number", 0, LARGEST_NUMBER) + signs[row].shift;
        criterion->least = signs[row].has_least ? bound : 0;
        criterion->most = signs[row].has_most ? bound : INT32_MAX;
        return true;
    }
    return false;
}

Test stealth_read_test(Phrase *phrase, Arena *arena) {
    int first = phrase->next;
    bool negated = phrase_take(phrase, "not");
    if (strpbrk(phrase_peek(phrase).text, "<=>"))
        phrase_fail(phrase, "write a comparison as three words, such as `health < 50`");
    int measure = max_int(phrase_term(phrase, &stealth_measures), 0);
    Test test = {{measure, !negated, negated ? 0 : INT32_MAX}};
    test.is_plain = negated || !read_comparison(phrase, &test.criterion);
    test.text = words_since(phrase, first, arena);
    return test;
}

void stealth_read_facts(Phrase *phrase, Conditions *facts) {
    do {
        Facts *side = phrase_take(phrase, "not") ? &facts->no : &facts->yes;
        int measure = phrase_term(phrase, &stealth_measures);
        if (measure < 0)
            return;
        *side |= 1U << measure;
        if (facts->yes & facts->no) {
            phrase->next--;
            phrase_fail(phrase, "'%s' cannot both hold and not hold", phrase_peek(phrase).text);
        }
    } while (phrase_has_more(phrase));
}

int stealth_read_kind_name(Phrase *phrase, const char *noun, KindList known) {
    Spelling spelling = {phrase_peek(phrase).text};
    int kind = kind_find(known, spelling.wrong);
    for (int index = 0; index < known.count && kind < 0; index++)
        spelling_offer(&spelling, known.kinds[index].name);
    if (kind < 0)
        phrase_misspelt(phrase, noun, &spelling);
    else
        phrase->next++;
    return kind;
}

static Deed read_action(Phrase *phrase, Arena *arena) {
    Deed deed = {(DeedWord)max_int(phrase_term(phrase, &stealth_deeds), 0)};
    const char *form = stealth_deeds.terms[deed.word].form;
    if (deed.word == DEED_SAY)
        deed.text = phrase_text(phrase, "what he says", SPEECH_COLUMNS, arena);
    else if (form && phrase_has_more(phrase))
        deed.number = phrase_number(phrase, "the number", 1, LARGEST_NUMBER);
    else if (form)
        deed.number = (int)strtol(form + 1, NULL, 10);
    return deed;
}

static Deed read_steering(Phrase *phrase) {
    static const Term terms[] = {{"err"}, {"onward"}, {0}};
    static const Glossary manners = {"word", .terms = terms};
    Deed deed = {DEED_STEER, .target = (Target)max_int(phrase_term(phrase, &stealth_targets), 0)};
    if (stealth_targets.terms[deed.target].form)
        deed.number = phrase_number(phrase, "the number of tiles", 0, MOST_TARGET_TILES);
    while (phrase_has_more(phrase))
        if (phrase_take(phrase, "err"))
            deed.error_percent = phrase_number(phrase, "the percent", 0, 100);
        else if (deed.target == TARGET_AWAY || deed.target == TARGET_FLOCK)
            phrase_fail(phrase, "only `err PERCENT` may follow this target");
        else
            deed.onward = phrase_term(phrase, &manners) >= 0;
    return deed;
}

static Deed read_pattern(Phrase *phrase, Arena *arena) {
    Direction *moves = ARENA_ARRAY(arena, Direction, phrase->line->count);
    Term terms[EIGHT_WAYS + 2] = {[EIGHT_WAYS] = {"wait"}};
    for (int way = 0; way < EIGHT_WAYS; way++)
        terms[way].name = direction_names[way];
    int count = 0;
    do {
        int move = phrase_term(phrase, &(Glossary){"move", .terms = terms});
        moves[count++] = move < 0 || move == EIGHT_WAYS ? NO_DIRECTION : move;
    } while (phrase_has_more(phrase));
    return (Deed){DEED_PATTERN, count, .moves = moves};
}

Deed stealth_read_deed(Phrase *phrase, NodeWord word, Arena *arena) {
    return word == NODE_STEER     ? read_steering(phrase)
           : word == NODE_PATTERN ? read_pattern(phrase, arena)
                                  : read_action(phrase, arena);
}

const char *stealth_read_name(Phrase *phrase, const char *fallback, Arena *arena) {
    if (!phrase_has_more(phrase) && fallback)
        return fallback;
    if (!phrase_has_more(phrase))
        phrase_fail(phrase, "`%.40s` needs a name", phrase->line->words[0].text);
    return phrase_text(phrase, "the name", NODE_NAME_COLUMNS, arena);
}

int stealth_read_part(Phrase *phrase, unsigned allowed) {
    int part = glossary_find(&stealth_parts, phrase_peek(phrase).text);
    if (part < 0 || !(allowed >> part & 1))
        return -1;
    phrase->next++;
    return part;
}

// A word that is right somewhere else is not misspelt, so say where it goes.
void stealth_refuse_word(Phrase *phrase, unsigned allowed, const Glossary *others) {
    Spelling spelling = {phrase_peek(phrase).text};
    int part = glossary_find(&stealth_parts, spelling.wrong);
    const char *word = spelling.wrong;
    if (glossary_find(&stealth_nodes, word) >= 0)
        phrase_fail(phrase, "`%s` cannot go here; check its indent", word);
    else if (part >= 0)
        phrase_fail(phrase, "`%s` cannot go here; it is a line %.*s", word,
                    (int)strcspn(stealth_parts.terms[part].help, ":;"),
                    stealth_parts.terms[part].help);
    else if (glossary_find(&stealth_deeds, word) >= 0)
        phrase_fail(phrase, "'%s' is an action; write `do %s`", word, word);
    else if (glossary_find(&stealth_traits, word) >= 0)
        phrase_fail(phrase, "`%s` is a trait; line it up with the kind's first line", word);
    else if (glossary_find(&stealth_measures, word) >= 0)
        phrase_fail(phrase, "'%s' is a condition; write `if %s`", word, word);
    for (part = 0; part < PART_COUNT; part++)
        if (allowed >> part & 1)
            spelling_offer(&spelling, stealth_parts.terms[part].name);
    for (const Term *term = others ? others->terms : NULL; term && term->name; term++)
        spelling_offer(&spelling, term->name);
    phrase_misspelt(phrase, "word", &spelling);
}
