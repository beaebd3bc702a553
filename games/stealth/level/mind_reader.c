#include "stealth/level/mind_reader.h"

#include <string.h>

#include "engine/level/block.h"
#include "stealth/level/chooser_reader.h"
#include "stealth/level/clauses.h"

enum { LARGEST_NUMBER = 999 };

typedef struct {
    Kind *kind;
    KindList known;
    Arena *arena;
    Problems *problems;
    int choosers, goals;
    bool is_full;
} Reader;

// -1 if a limit has been reached, which is reported once.
static int add_node(Reader *reader, Place place, int parent, Behaviour node, Meaning meaning) {
    BehaviourTree *tree = &reader->kind->tree;
    if (reader->is_full)
        return -1;
    reader->is_full = true;
    if (tree->count == BEHAVIOUR_MAX_NODES)
        problems_error(reader->problems, place, "too many nodes; the limit is %d a kind",
                       BEHAVIOUR_MAX_NODES);
    else if (parent >= 0 && tree->nodes[parent].depth == BLOCK_MOST_DEPTH)
        problems_error(reader->problems, place, "too deep; the limit is %d levels",
                       BLOCK_MOST_DEPTH);
    else if (behaviour_picks(&node) && reader->choosers++ == MAX_CHOOSERS)
        problems_error(reader->problems, place,
                       "too many utility, machine and planner nodes; the limit is %d a kind",
                       MAX_CHOOSERS);
    else if (behaviour_picks(&node) && (reader->goals += meaning.chooser->goal_count) > MAX_GOALS)
        problems_error(reader->problems, place, "too many goals; the limit is %d a kind",
                       MAX_GOALS);
    else
        reader->is_full = false;
    if (reader->is_full)
        return -1;
    reader->kind->meanings[tree->count] = meaning;
    return behaviour_tree_add(tree, parent, node);
}

static void copy_branch(Reader *reader, Place place, const Kind *lender, int node, int parent) {
    const Behaviour *nodes = lender->tree.nodes;
    int copy = add_node(reader, place, parent, nodes[node], lender->meanings[node]);
    for (int child = node + 1; copy >= 0 && child < nodes[node].end; child = nodes[child].end)
        copy_branch(reader, place, lender, child, copy);
}

// A name of several words is written with hyphens.
static bool is_called(const Behaviour *node, const char *word) {
    char name[4 * NODE_NAME_COLUMNS + 1];
    snprintf(name, sizeof name, "%s", node->name);
    for (char *space; (space = strchr(name, ' '));)
        *space = '-';
    return strcasecmp(name, word) == 0;
}

// Of several with one name, the nearest to the root.
static int read_branch_name(Phrase *phrase, const BehaviourTree *tree) {
    Spelling spelling = {phrase_peek(phrase).text};
    int found = -1;
    for (int node = 0; node < tree->count; node++)
        if (is_called(&tree->nodes[node], spelling.wrong) &&
            (found < 0 || tree->nodes[node].depth < tree->nodes[found].depth))
            found = node;
    for (int node = 0; node < tree->count && found < 0; node++)
        spelling_offer(&spelling, tree->nodes[node].name);
    if (found < 0)
        phrase_misspelt(phrase, "node", &spelling);
    else
        phrase->next++;
    return found;
}

static void read_loan(Reader *reader, Phrase *phrase, int parent) {
    int lender = stealth_read_kind_name(phrase, "earlier kind", reader->known);
    for (bool more = lender >= 0; more; more = parent >= 0 && phrase_has_more(phrase)) {
        const Kind *kind = &reader->known.kinds[lender];
        Place place = phrase_peek(phrase).place;
        int node = read_branch_name(phrase, &kind->tree);
        if (node >= 0)
            copy_branch(reader, place, kind, node, parent);
    }
    phrase_end_alone(phrase);
}

static void read_leaf(Reader *reader, Phrase *phrase, NodeWord word, int parent) {
    Behaviour node = {word == NODE_IF ? BEHAVIOUR_CONDITION : BEHAVIOUR_ACTION};
    Meaning meaning;
    char name[100];
    if (word == NODE_IF) {
        meaning.test = stealth_read_test(phrase, reader->arena);
        snprintf(name, sizeof name, "%s?", meaning.test.text);
    } else {
        meaning.deed = stealth_read_deed(phrase, word, reader->arena);
        snprintf(name, sizeof name, "%s%s",
                 word == NODE_STEER     ? "steer "
                 : word == NODE_PATTERN ? "pattern"
                                        : "",
                 word == NODE_STEER ? stealth_targets.terms[meaning.deed.target].name
                 : word == NODE_DO  ? stealth_deeds.terms[meaning.deed.word].name
                                    : "");
    }
    node.name = arena_copy_text(reader->arena, name);
    if (word == NODE_IF && phrase_end(phrase) && phrase->line->size > 1)
        problems_error(reader->problems, phrase->line[1].words[0].place,
                       "nothing goes under `if`; line this up with it, under a `sequence`");
    else
        phrase_end_alone(phrase);
    add_node(reader, phrase->line->words[0].place, parent, node, meaning);
}

static void read_node(Reader *reader, const BlockLine *line, int parent, unsigned parts);

// The lines that are among the `parts` have been read already.
static void read_children(Reader *reader, const BlockLine *head, int node, unsigned parts) {
    const Behaviour *nodes = reader->kind->tree.nodes;
    int written = 0;
    for (const BlockLine *line = NULL; node >= 0 && (line = block_next(head, line));)
        if (stealth_read_part(&(Phrase){line}, parts) < 0) {
            read_node(reader, line, node, parts);
            written++;
        }
    if (node >= 0 && written == 0)
        problems_error(reader->problems, head->words[0].place,
                       "`%.40s` needs a node indented under it, such as `do wait`",
                       head->words[0].text);
    bool takes_one = node >= 0 && (nodes[node].kind == BEHAVIOUR_INVERTER ||
                                   nodes[node].kind == BEHAVIOUR_REPEATER ||
                                   nodes[node].kind == BEHAVIOUR_COOLDOWN);
    if (takes_one && nodes[node].end > node + 1 && nodes[node + 1].end < nodes[node].end)
        problems_error(reader->problems, head->words[0].place,
                       "`%.40s` takes one node; put several under a `sequence`",
                       head->words[0].text);
}

static void read_chooser(Reader *reader, Phrase *phrase, NodeWord word, int parent) {
    Behaviour head = {word == NODE_MACHINE ? BEHAVIOUR_MACHINE : BEHAVIOUR_CHOOSER,
                      stealth_read_name(phrase, stealth_nodes.terms[word].name, reader->arena)};
    ChooserOutline outline =
        stealth_read_chooser(phrase->line, word, reader->arena, reader->problems);
    int node = add_node(reader, phrase->line->words[0].place, parent, head,
                        (Meaning){.chooser = outline.chooser});
    for (int choice = 0; node >= 0 && choice < outline.chooser->count; choice++) {
        const BlockLine *line = outline.choices[choice];
        int body = add_node(reader, line->words[0].place, node,
                            (Behaviour){BEHAVIOUR_SEQUENCE, outline.names[choice]}, (Meaning){0});
        read_children(reader, line, body, outline.own_parts);
    }
}

static int read_policy(Phrase *phrase) {
    int policy = SUCCEED_ON_ALL | FAIL_ON_ONE;
    for (;;)
        if (phrase_take(phrase, "succeed-on-one"))
            policy |= SUCCEED_ON_ONE;
        else if (phrase_take(phrase, "fail-on-all"))
            policy &= ~FAIL_ON_ONE;
        else
            return policy;
}

static void read_composite(Reader *reader, Phrase *phrase, NodeWord word, int parent) {
    static const BehaviourKind kinds[NODE_COUNT] = {
        [NODE_TREE] = BEHAVIOUR_SELECTOR,     [NODE_SELECTOR] = BEHAVIOUR_SELECTOR,
        [NODE_SEQUENCE] = BEHAVIOUR_SEQUENCE, [NODE_PARALLEL] = BEHAVIOUR_PARALLEL,
        [NODE_NOT] = BEHAVIOUR_INVERTER,      [NODE_REPEAT] = BEHAVIOUR_REPEATER,
        [NODE_COOLDOWN] = BEHAVIOUR_COOLDOWN};
    Behaviour node = {kinds[word]};
    if (word == NODE_PARALLEL)
        node.number = read_policy(phrase);
    else if (word == NODE_REPEAT || word == NODE_COOLDOWN)
        node.number = phrase_number(phrase, "the number", 0, LARGEST_NUMBER);
    node.name = stealth_read_name(
        phrase, parent < 0 ? reader->kind->name : stealth_nodes.terms[word].name, reader->arena);
    read_children(reader, phrase->line,
                  add_node(reader, phrase->line->words[0].place, parent, node, (Meaning){0}), 0);
}

static void read_node(Reader *reader, const BlockLine *line, int parent, unsigned parts) {
    Phrase phrase = {line, reader->problems};
    int word = glossary_find(&stealth_nodes, line->words[0].text);
    phrase.next = word >= 0;
    switch (word) {
    case -1: stealth_refuse_word(&phrase, parts, &stealth_nodes); break;
    case NODE_BORROW: read_loan(reader, &phrase, parent); break;
    case NODE_IF:
    case NODE_DO:
    case NODE_STEER:
    case NODE_PATTERN: read_leaf(reader, &phrase, (NodeWord)word, parent); break;
    case NODE_UTILITY:
    case NODE_MACHINE:
    case NODE_PLANNER: read_chooser(reader, &phrase, (NodeWord)word, parent); break;
    default: read_composite(reader, &phrase, (NodeWord)word, parent);
    }
}

void stealth_read_mind(Kind *kind, const BlockLine *root, KindList known, Arena *arena,
                       Problems *problems) {
    kind->tree = (BehaviourTree){ARENA_ARRAY(arena, Behaviour, BEHAVIOUR_MAX_NODES)};
    kind->meanings = ARENA_ARRAY(arena, Meaning, BEHAVIOUR_MAX_NODES);
    read_node(&(Reader){kind, known, arena, problems}, root, -1, 0);
}
