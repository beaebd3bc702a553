#include "stealth/level/chooser_reader.h"

#include <string.h>

#include "engine/level/block.h"
#include "stealth/level/clauses.h"

enum { LARGEST_BOUND = 999, DEFAULT_INERTIA = 15, STEEPEST = 9 };

typedef struct {
    ChooserOutline outline;
    Chooser *chooser;
    Arrow *arrows;
    Arena *arena;
    Problems *problems;
} Reader;

static const struct {
    Part choice;
    unsigned beside, under; // the other parts that go beside a choice, and those under one
} grammar[NODE_COUNT] = {
    [NODE_UTILITY] = {PART_OPTION, 1U << PART_INERTIA, 1U << PART_WEIGHT | 1U << PART_CONSIDER},
    [NODE_MACHINE] = {PART_STATE, 0, 1U << PART_WHEN},
    [NODE_PLANNER] = {PART_ACTION, 1U << PART_GOAL,
                      1U << PART_COST | 1U << PART_NEEDS | 1U << PART_GIVES},
};

static void read_consideration(Reader *reader, Phrase *phrase, UtilityOption *option) {
    int count = utility_consideration_count(option);
    if (count == UTILITY_MAX_CONSIDERATIONS)
        phrase_fail(phrase, "too many considerations; the limit is %d an option", count);
    Consideration read = {phrase_term(phrase, &stealth_measures)};
    read.low = phrase_number(phrase, "FROM", 0, LARGEST_BOUND);
    read.high = phrase_number(phrase, "TO", 0, LARGEST_BOUND);
    if (!phrase->failed && read.low == read.high) {
        phrase->next--;
        phrase_fail(phrase, "FROM and TO must differ");
    }
    read.curve = (CurveShape)max_int(phrase_term(phrase, &stealth_curves), 0);
    if (stealth_curves.terms[read.curve].form)
        read.shape = phrase_number(phrase, "the steepness", 1, STEEPEST);
    if (phrase->failed)
        return;
    option->considerations[count] = read;
    reader->chooser->measures |= 1U << read.input;
}

static Cue read_cue(Phrase *phrase, Arena *arena) {
    if (phrase_take(phrase, "finished"))
        return (Cue){CUE_FINISHED, {.text = "finished"}};
    if (!phrase_take(phrase, "after"))
        return (Cue){CUE_TEST, stealth_read_test(phrase, arena)};
    char text[16];
    int turns = phrase_number(phrase, "the number of turns", 1, LARGEST_BOUND);
    snprintf(text, sizeof text, "after %d", turns);
    return (Cue){CUE_AFTER, {.text = arena_copy_text(arena, text)}, turns};
}

static int read_destination(Reader *reader, Phrase *phrase, int from) {
    int first = phrase->next;
    Spelling spelling = {phrase_text(phrase, "the name", NODE_NAME_COLUMNS, reader->arena)};
    for (int state = 0; state < reader->chooser->count; state++) {
        if (state != from && strcasecmp(spelling.wrong, reader->outline.names[state]) == 0)
            return state;
        spelling_offer(&spelling, reader->outline.names[state]);
    }
    if (strcasecmp(spelling.wrong, "done") == 0)
        return MACHINE_EXIT;
    phrase->next = first;
    if (strcasecmp(spelling.wrong, reader->outline.names[from]) == 0)
        phrase_fail(phrase, "an arrow must lead to another state; he stays in this one anyway");
    phrase_misspelt(phrase, "state", &spelling);
    return MACHINE_EXIT;
}

static bool has_cramped_arrow(const BlockLine *line) {
    for (int word = 0; word < line->count; word++)
        if (strstr(line->words[word].text, "->"))
            return strcmp(line->words[word].text, "->") != 0;
    return false;
}

static void read_arrow(Reader *reader, Phrase *phrase, int from) {
    StateMachine *machine = &reader->chooser->machine;
    if (machine->arrow_count == MACHINE_MAX_ARROWS)
        phrase_fail(phrase, "too many arrows; the limit is %d a machine", MACHINE_MAX_ARROWS);
    if (has_cramped_arrow(phrase->line))
        phrase_fail(phrase, "put a space on each side of the arrow");
    Cue cue = read_cue(phrase, reader->arena);
    if (!phrase_take(phrase, "->"))
        phrase_fail(phrase, "write `-> STATE` here, with a space on each side of the arrow");
    int to = read_destination(reader, phrase, from);
    if (phrase->failed)
        return;
    reader->chooser->cues[machine->arrow_count] = cue;
    reader->arrows[machine->arrow_count++] = (Arrow){from, to};
}

static void read_detail(Reader *reader, const BlockLine *line, int choice) {
    Chooser *chooser = reader->chooser;
    Phrase phrase = {line, reader->problems};
    switch (stealth_read_part(&phrase, grammar[chooser->method].under)) {
    case PART_WEIGHT:
        chooser->options[choice].weight = phrase_number(&phrase, "weight", 0, UTILITY_ONE);
        break;
    case PART_CONSIDER: read_consideration(reader, &phrase, &chooser->options[choice]); break;
    case PART_WHEN: read_arrow(reader, &phrase, choice); break;
    case PART_COST:
        chooser->actions[choice].cost = phrase_number(&phrase, "cost", 1, LARGEST_BOUND);
        break;
    case PART_NEEDS: stealth_read_facts(&phrase, &chooser->actions[choice].needs); break;
    case PART_GIVES: stealth_read_facts(&phrase, &chooser->actions[choice].gives); break;
    default: return; // a node
    }
    phrase_end_alone(&phrase);
}

static void read_goal_line(Reader *reader, const BlockLine *line, Goal *goal) {
    Phrase phrase = {line, reader->problems};
    if (stealth_read_part(&phrase, 1U << PART_WANTS) >= 0)
        stealth_read_facts(&phrase, &goal->wants);
    else if (!phrase_take(&phrase, "if"))
        stealth_refuse_word(&phrase, 1U << PART_WANTS, NULL);
    else if (goal->test_count == MAX_TESTS)
        phrase_fail(&phrase, "too many `if` lines; the limit is %d a goal", MAX_TESTS);
    else
        goal->tests[goal->test_count++] = stealth_read_test(&phrase, reader->arena);
    phrase_end_alone(&phrase);
}

static void read_goal(Reader *reader, Phrase *phrase) {
    Chooser *chooser = reader->chooser;
    if (chooser->goal_count == MAX_GOALS) {
        phrase_fail(phrase, "too many goals; the limit is %d a kind", MAX_GOALS);
        return;
    }
    chooser->goals = arena_grow(reader->arena, chooser->goals, chooser->goal_count, sizeof(Goal));
    Goal *goal = &chooser->goals[chooser->goal_count++];
    goal->name = stealth_read_name(phrase, NULL, reader->arena);
    for (const BlockLine *line = NULL; (line = block_next(phrase->line, line));)
        read_goal_line(reader, line, goal);
    chooser->measures |= goal->wants.yes | goal->wants.no;
    if (!(goal->wants.yes | goal->wants.no))
        phrase_fail(phrase, "a goal needs a `wants` line under it");
    if (facts_count(goal->wants.yes | goal->wants.no) > MAX_TESTS)
        phrase_fail(phrase, "this goal wants too many facts; the limit is %d", MAX_TESTS);
}

static void list_choice(Reader *reader, Phrase *phrase) {
    int *count = &reader->chooser->count, first = phrase->next;
    if (*count == MAX_CHOICES) {
        phrase_fail(phrase, "too many of these; the limit is %d", MAX_CHOICES);
        return;
    }
    const char *name = stealth_read_name(phrase, NULL, reader->arena);
    for (int other = 0; other < *count; other++)
        if (strcasecmp(name, reader->outline.names[other]) == 0) {
            phrase->next = first;
            phrase_fail(phrase, "'%s' is already on line %d; give this one another name", name,
                        reader->outline.choices[other]->words[0].place.line);
        }
    reader->outline.choices[*count] = phrase->line;
    reader->outline.names[(*count)++] = name;
}

static void read_outline(Reader *reader, const BlockLine *head) {
    Chooser *chooser = reader->chooser;
    Part choice = grammar[chooser->method].choice;
    unsigned allowed = 1U << choice | grammar[chooser->method].beside;
    for (const BlockLine *line = NULL; (line = block_next(head, line));) {
        Phrase phrase = {line, reader->problems};
        int part = stealth_read_part(&phrase, allowed);
        if (part < 0) {
            stealth_refuse_word(&phrase, allowed, NULL);
        } else if (part == PART_GOAL) {
            read_goal(reader, &phrase);
        } else if (part == PART_INERTIA) {
            chooser->inertia = phrase_number(&phrase, "inertia", 0, 100);
            phrase_end_alone(&phrase);
        } else {
            list_choice(reader, &phrase);
        }
    }
    if (chooser->count == 0 || (chooser->method == NODE_PLANNER && chooser->goal_count == 0))
        problems_error(reader->problems, head->words[0].place,
                       "`%s` needs at least one `%s` indented under it", head->words[0].text,
                       stealth_parts.terms[chooser->count ? PART_GOAL : choice].name);
}

ChooserOutline stealth_read_chooser(const BlockLine *line, NodeWord method, Arena *arena,
                                    Problems *problems) {
    Chooser *chooser = ARENA_NEW(arena, Chooser);
    *chooser = (Chooser){method, .inertia = DEFAULT_INERTIA};
    Reader reader = {{chooser, .own_parts = grammar[method].under},
                     chooser,
                     ARENA_ARRAY(arena, Arrow, line->size),
                     arena,
                     problems};
    read_outline(&reader, line);
    chooser->options = ARENA_ARRAY(arena, UtilityOption, chooser->count);
    chooser->actions = ARENA_ARRAY(arena, GoalAction, chooser->count);
    chooser->cues = ARENA_ARRAY(arena, Cue, line->size);
    chooser->machine = (StateMachine){reader.arrows, .state_count = chooser->count};
    for (int choice = 0; choice < chooser->count; choice++) {
        GoalAction *action = &chooser->actions[choice];
        chooser->options[choice] = (UtilityOption){reader.outline.names[choice], UTILITY_ONE};
        action->cost = 1;
        for (const BlockLine *each = NULL;
             (each = block_next(reader.outline.choices[choice], each));)
            read_detail(&reader, each, choice);
        chooser->measures |=
            action->needs.yes | action->needs.no | action->gives.yes | action->gives.no;
    }
    return reader.outline;
}
