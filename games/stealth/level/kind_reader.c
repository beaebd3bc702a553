#include "stealth/level/kind_reader.h"

#include <ctype.h>
#include <string.h>

#include "engine/catalog.h"
#include "engine/level/block.h"
#include "stealth/level/clauses.h"
#include "stealth/level/mind_reader.h"

enum { MOST_COUNT = 99, WIDEST_CONE = 1000, LONGEST_SCENT = 256 };

typedef struct {
    Kind kind;
    KindList known;
    Arena *arena;
    Problems *problems;
    const BlockLine *mind; // the line that gave him one
    bool is_excused;       // from having one, by a mistake in a line that might have given it
} Reader;

static void read_like(Reader *reader, Phrase *phrase, const BlockLine *head) {
    if (phrase->line != head + 1) {
        phrase->next = 0;
        phrase_fail(phrase, "`like` must be the first line of a kind");
        return;
    }
    int model = stealth_read_kind_name(phrase, "earlier kind", reader->known);
    Kind own = reader->kind;
    if (model < 0) {
        reader->is_excused = true;
        return;
    }
    reader->kind = reader->known.kinds[model];
    reader->kind.name = own.name;
    reader->kind.title = own.title;
    reader->kind.letter = own.letter;
}

static void read_glyph(Kind *kind, Phrase *phrase) {
    static const Term terms[FIGURE_COUNT + 1] = {
        [FIGURE_WATCHMAN] = {"watchman"}, [FIGURE_ARCHER] = {"archer"},
        [FIGURE_SENTRY] = {"sentry"},     [FIGURE_CAPTAIN] = {"captain"},
        [FIGURE_DOG] = {"dog"},           [FIGURE_RAT] = {"rat"}};
    const char *letter = phrase_peek(phrase).text;
    if (letter[0] <= ' ' || letter[0] > '~' || letter[1]) {
        phrase_fail(phrase, "a glyph is one ASCII letter or sign, such as C");
        return;
    }
    kind->letter = letter[0];
    phrase->next++;
    if (phrase_has_more(phrase))
        kind->figure =
            (GuardFigure)max_int(phrase_term(phrase, &(Glossary){"figure", .terms = terms}), 0);
}

static void read_nature(GuardTraits *traits, Phrase *phrase) {
    enum { MAN, ANIMAL, VERMIN, POSTED };
    static const Term terms[] = {
        [MAN] = {"man"}, [ANIMAL] = {"animal"}, [VERMIN] = {"vermin"}, [POSTED] = {"posted"}, {0}};
    traits->animal = traits->vermin = traits->posted = false;
    do {
        int nature = phrase_term(phrase, &(Glossary){"nature", .terms = terms});
        traits->animal |= nature == ANIMAL;
        traits->vermin |= nature == VERMIN;
        traits->posted |= nature == POSTED;
    } while (phrase_has_more(phrase));
}

static Pattern read_sweep(Phrase *phrase, Arena *arena) {
    int *angles = ARENA_ARRAY(arena, int, MOST_SWEEP_ANGLES);
    Pattern sweep = {angles, .hold = phrase_number(phrase, "the number of turns", 1, MOST_COUNT)};
    do
        angles[sweep.length++] = phrase_number(phrase, "an angle", -EIGHT_WAYS, EIGHT_WAYS);
    while (phrase_has_more(phrase) && sweep.length < MOST_SWEEP_ANGLES);
    if (phrase_has_more(phrase))
        phrase_fail(phrase, "too many angles; the limit is %d", MOST_SWEEP_ANGLES);
    return sweep;
}

static const char *read_speech(Phrase *phrase, Arena *arena) {
    const char *text = phrase_text(phrase, "what he says", SPEECH_COLUMNS, arena);
    return text[0] ? text : NULL;
}

static void read_criterion(Reader *reader, Phrase *phrase, MatchRule *rule, Criterion *criteria) {
    if (rule->count == MAX_TESTS) {
        phrase_fail(phrase, "too many `if` lines; the limit is %d a rule", MAX_TESTS);
        return;
    }
    bool of_listener = phrase_take(phrase, "other");
    criteria[rule->count] = stealth_read_test(phrase, reader->arena).criterion;
    criteria[rule->count++].fact += of_listener ? MEASURE_COUNT : 0;
}

static void read_talk_part(Reader *reader, Phrase *phrase, Talk *talk) {
    const unsigned parts = 1U << PART_LINE | 1U << PART_REPLY | 1U << PART_TELLS;
    switch (stealth_read_part(phrase, parts)) {
    case PART_LINE: talk->line = read_speech(phrase, reader->arena); break;
    case PART_REPLY: talk->reply = read_speech(phrase, reader->arena); break;
    case PART_TELLS:
        do
            talk->tells |= 1U << max_int(phrase_term(phrase, &stealth_news), 0);
        while (phrase_has_more(phrase));
        break;
    default: stealth_refuse_word(phrase, parts, NULL);
    }
}

static void read_talk(Reader *reader, Phrase *head) {
    Kind *kind = &reader->kind;
    if (kind->talk_count == MAX_TALKS)
        phrase_fail(head, "too many `talk` rules; the limit is %d a kind", MAX_TALKS);
    if (!phrase_end(head))
        return;
    Criterion *criteria = ARENA_ARRAY(reader->arena, Criterion, MAX_TESTS);
    MatchRule rule = {criteria};
    Talk talk = {0};
    bool is_sound = true;
    for (const BlockLine *line = NULL; (line = block_next(head->line, line));) {
        Phrase phrase = {line, reader->problems};
        if (phrase_take(&phrase, "if"))
            read_criterion(reader, &phrase, &rule, criteria);
        else
            read_talk_part(reader, &phrase, &talk);
        is_sound &= phrase_end_alone(&phrase);
    }
    if (is_sound && !talk.line)
        phrase_fail(head, "`talk` needs a `line TEXT` indented under it");
    kind->talks[kind->talk_count] = talk;
    kind->talk_rules[kind->talk_count++] = rule;
}

static void read_number_trait(GuardTraits *traits, Trait trait, Phrase *phrase) {
    const char *name = stealth_traits.terms[trait].name;
    switch (trait) {
    case TRAIT_HEALTH: traits->health = phrase_number(phrase, name, 1, MOST_COUNT); break;
    case TRAIT_CONE: traits->spread = phrase_number(phrase, name, 0, WIDEST_CONE); break;
    case TRAIT_NEAR: traits->nearness = phrase_number(phrase, name, 0, MOST_NEARNESS); break;
    case TRAIT_SCENT: traits->scent = phrase_number(phrase, name, 0, LONGEST_SCENT); break;
    case TRAIT_ARROWS: traits->quiver = phrase_number(phrase, name, 0, MOST_COUNT); break;
    case TRAIT_SIGHT:
        traits->range = phrase_number(phrase, "his sight into lamplight", 0, MOST_SIGHT);
        traits->dark_range = phrase_number(phrase, "his sight in the dark", 0, traits->range);
        break;
    default:
        traits->stroll = phrase_number(phrase, "his stroll", 0, MOST_PACE);
        traits->hurry = phrase_number(phrase, "his hurry", 0, MOST_PACE);
    }
}

static void read_trait(Reader *reader, Trait trait, Phrase *phrase, const BlockLine *head) {
    Kind *kind = &reader->kind;
    switch (trait) {
    case TRAIT_TALK: read_talk(reader, phrase); return;
    case TRAIT_LIKE: read_like(reader, phrase, head); break;
    case TRAIT_GLYPH: read_glyph(kind, phrase); break;
    case TRAIT_IS: read_nature(&kind->traits, phrase); break;
    case TRAIT_SWEEP: kind->sweep = read_sweep(phrase, reader->arena); break;
    case TRAIT_SAY: {
        int occasion = max_int(phrase_term(phrase, &stealth_lines), 0);
        kind->lines[occasion] = read_speech(phrase, reader->arena);
        break;
    }
    case TRAIT_SILENT:
        memset((void *)kind->lines, 0, sizeof kind->lines);
        kind->talk_count = 0;
        break;
    default: read_number_trait(&kind->traits, trait, phrase);
    }
    phrase_end_alone(phrase);
}

static void refuse_line(Phrase *phrase) {
    Term terms[TRAIT_COUNT + NODE_COUNT + 1] = {0};
    memcpy(terms, stealth_traits.terms, TRAIT_COUNT * sizeof(Term));
    memcpy(terms + TRAIT_COUNT, stealth_nodes.terms, NODE_COUNT * sizeof(Term));
    if (phrase_take(phrase, "kind") || phrase_take(phrase, "guard")) {
        phrase->next = 0;
        phrase_fail(phrase, "the kind above has not ended; put `end` before this line");
    }
    stealth_refuse_word(phrase, 0, &(Glossary){.terms = terms});
}

static void read_line(Reader *reader, const BlockLine *line, const BlockLine *head) {
    int trait = glossary_find(&stealth_traits, line->words[0].text);
    Phrase phrase = {line, reader->problems, trait >= 0};
    if (trait >= 0) {
        read_trait(reader, (Trait)trait, &phrase, head);
    } else if (glossary_find(&stealth_nodes, line->words[0].text) < 0) {
        refuse_line(&phrase);
        reader->is_excused |= line->size > 1;
    } else if (reader->mind) {
        phrase_fail(&phrase, "his mind is the node on line %d; indent this line to put it there",
                    reader->mind->words[0].place.line);
    } else {
        reader->mind = line;
        stealth_read_mind(&reader->kind, line, reader->known, reader->arena, reader->problems);
    }
}

static Kind begin_kind(Word name, Arena *arena, Problems *problems) {
    size_t length = strlen(name.text);
    bool is_sound = length <= KIND_NAME_COLUMNS && isalpha((unsigned char)name.text[0]);
    for (const char *at = name.text; *at; at++)
        is_sound &= *at == '-' || (*at > 0 && *at <= '~' && isalnum((unsigned char)*at));
    if (!is_sound)
        problems_error(problems, name.place,
                       "a kind's name is a letter, then letters, digits and hyphens: %d at most",
                       KIND_NAME_COLUMNS);
    char *title = arena_copy_text(arena, name.text);
    title[0] = (char)toupper((unsigned char)title[0]);
    return (Kind){name.text, title, title[0],
                  .traits = {.health = 5,
                             .quiver = 3,
                             .range = 8,
                             .dark_range = 5,
                             .spread = 90,
                             .nearness = 1,
                             .stroll = 7,
                             .hurry = 11}};
}

static void read_kind(KindList *list, const Block *block, Arena *arena, Problems *problems) {
    const BlockLine *head = block->lines;
    Reader reader = {begin_kind(head->words[0], arena, problems), *list, arena, problems};
    for (const BlockLine *line = NULL; (line = block_next(head, line));)
        read_line(&reader, line, head);
    if (block->is_whole && !reader.is_excused && !reader.kind.tree.nodes)
        problems_error(problems, block->place,
                       "%.40s has no mind; begin with `like watchman`, or give him a `tree`",
                       reader.kind.name);
    list->kinds[list->count++] = reader.kind;
}

// They are read once, and kept for as long as the program runs.
static KindList shipped_kinds(void) {
    static Arena arena;
    static KindList list;
    if (list.kinds)
        return list;
    list.kinds = ARENA_ARRAY(&arena, Kind, MAX_KINDS);
    for (const ShippedLevel *each = catalog_shelf(catalog_find_game("stealth"))->blocks; each->name;
         each++) {
        Block block = block_read_text(each->text, &arena);
        read_kind(&list, &block, &arena, NULL);
    }
    return list;
}

KindList stealth_read_kinds(const SettingValue *own, Arena *arena, Problems *problems) {
    KindList shipped = shipped_kinds();
    KindList list = {ARENA_ARRAY(arena, Kind, shipped.count + own->block_count), shipped.count};
    memcpy(list.kinds, shipped.kinds, (size_t)shipped.count * sizeof(Kind));
    for (int index = 0; index < own->block_count; index++)
        read_kind(&list, &own->blocks[index], arena, problems);
    return list;
}
