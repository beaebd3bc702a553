#include "engine/lesson.h"

#include <string.h>

#include "engine/view.h"

typedef enum {
    KEY_TITLE,
    KEY_BRAIN,
    KEY_SEED,
    KEY_AT,
    KEY_LAYERS,
    KEY_AGENT,
    KEY_XRAY,
    KEY_SAY,
    KEY_ASK,
    KEY_CHOICE,
    KEY_ANSWER,
    KEY_EXPECT,
    KEY_LEVEL,
} LessonKey;

static const char *const keys[] = {[KEY_TITLE] = "title",   [KEY_BRAIN] = "brain",
                                   [KEY_SEED] = "seed",     [KEY_AT] = "at",
                                   [KEY_LAYERS] = "layers", [KEY_AGENT] = "agent",
                                   [KEY_XRAY] = "xray",     [KEY_SAY] = "say",
                                   [KEY_ASK] = "ask",       [KEY_CHOICE] = "choice",
                                   [KEY_ANSWER] = "answer", [KEY_EXPECT] = "expect",
                                   [KEY_LEVEL] = "level",   NULL};

static const char *const answers[] = {
    [ANSWER_MARK] = "mark", [ANSWER_STEP] = "step",     [ANSWER_SOURCE] = "source",
    [ANSWER_WIN] = "win",   [ANSWER_CHOICE] = "choice", NULL};

static const char *const seeks[] = {
    [SEEK_NO_XRAY] = "off",       [SEEK_STEP] = "first", [SEEK_NEXT] = "next",
    [SEEK_LANDMARK] = "landmark", [SEEK_LAST] = "last",  NULL};

typedef struct {
    Lesson *lesson;
    LessonMoment *moment; // the one that lines now describe
    Word brain;
    Problems *problems;
} Reader;

static void add_words(Reader *reader, char *words, Word more) {
    char safe[LESSON_TEXT_BYTES];
    if (strlen(words) + 1 + strlen(more.text) >= LESSON_TEXT_BYTES)
        problems_error(reader->problems, more.place, "too much text: the limit is %d bytes",
                       LESSON_TEXT_BYTES - 2);
    text_append(words, LESSON_TEXT_BYTES, "%s%s", words[0] ? " " : "",
                text_printable(safe, sizeof safe, more.text));
}

static void read_layers(Reader *reader, Word word) {
    if (!layers_read(word.text, &reader->moment->layers))
        problems_error(reader->problems, word.place, "layers are letters out of pfvt, not '%s'",
                       word.text);
}

static void read_xray(Reader *reader, Word word) {
    int seek = SEEK_STEP;
    reader->moment->step = 1;
    if (text_to_number(word.text, &(int64_t){0}))
        word_to_number(word, "xray", 1, INT32_MAX, &reader->moment->step, reader->problems);
    else
        word_to_choice(word, "x-ray step", seeks, &seek, reader->problems);
    reader->moment->seek = (XraySeek)seek;
}

// LABEL, or LABEL = PHRASE.
static void read_choice(Reader *reader, Word word) {
    Lesson *lesson = reader->lesson;
    if (lesson->choice_count == LESSON_MOST_CHOICES) {
        problems_error(reader->problems, word.place, "too many choices: the limit is %d",
                       LESSON_MOST_CHOICES);
        return;
    }
    LessonChoice *choice = &lesson->choices[lesson->choice_count++];
    char *label = arena_copy_text(&lesson->arena, word.text), *equals = strchr(label, '=');
    if (equals)
        *equals = '\0';
    add_words(reader, choice->label, (Word){text_trim(label), word.place});
    add_words(reader, choice->phrase, (Word){text_trim(equals ? equals + 1 : label), word.place});
    if (!choice->label[0] || !choice->phrase[0])
        problems_error(reader->problems, word.place, "a choice is LABEL, or LABEL = PHRASE");
}

// The answer's moment starts out as the question's.
static void begin_answer(Reader *reader, Word word) {
    Lesson *lesson = reader->lesson;
    int kind = 0;
    word_to_choice(word, "answer", answers, &kind, reader->problems);
    if (reader->moment == &lesson->answering)
        problems_error(reader->problems, word.place, "a lesson has only one answer");
    if (kind != ANSWER_CHOICE && lesson->choice_count > 0)
        problems_error(reader->problems, word.place, "a lesson with choices needs 'answer choice'");
    lesson->answer = (AnswerKind)kind;
    lesson->answering = lesson->asking;
    lesson->answering.words[0] = '\0';
    reader->moment = &lesson->answering;
}

static void read_value(Reader *reader, LessonKey key, Word word) {
    Lesson *lesson = reader->lesson;
    LessonMoment *moment = reader->moment;
    int seed = 0;
    if (moment == &lesson->answering && (key == KEY_CHOICE || key == KEY_BRAIN || key == KEY_SEED))
        problems_error(reader->problems, word.place, "'%s' belongs above 'answer'", keys[key]);
    switch (key) {
    case KEY_TITLE: add_words(reader, lesson->title, word); break;
    case KEY_SAY: add_words(reader, moment->words, word); break;
    case KEY_ASK: add_words(reader, lesson->question, word); break;
    case KEY_EXPECT: add_words(reader, lesson->expected, word); break;
    case KEY_BRAIN: reader->brain = word; break;
    case KEY_LAYERS: read_layers(reader, word); break;
    case KEY_XRAY: read_xray(reader, word); break;
    case KEY_CHOICE: read_choice(reader, word); break;
    case KEY_ANSWER: begin_answer(reader, word); break;
    case KEY_AT:
        word_to_number(word, "at", lesson->asking.tick, LESSON_MOST_TICKS, &moment->tick,
                       reader->problems);
        break;
    case KEY_AGENT:
        word_to_number(word, "agent", 0, INT32_MAX, &moment->agent, reader->problems);
        break;
    case KEY_SEED:
        if (word_to_number(word, "seed", 0, INT32_MAX, &seed, reader->problems))
            lesson->seed = (uint64_t)seed;
        break;
    case KEY_LEVEL: break;
    }
}

// Returns the level's text, under blank lines that keep its line numbers true; or NULL.
static const char *read_lines(Reader *reader, char *rest) {
    int number = 0;
    for (char *line; (line = text_next_line(&rest));) {
        char *name = text_trim(line), *value = name + strcspn(name, TEXT_SPACES);
        Place place = {++number, (int)(name - line) + 1};
        if (*value)
            *value++ = '\0';
        value = text_trim(value);
        int key = 0;
        if (!name[0] || name[0] == '#' ||
            !word_to_choice((Word){name, place}, "key", keys, &key, reader->problems))
            continue;
        read_value(reader, (LessonKey)key, (Word){value, {number, (int)(value - line) + 1}});
        if (key != KEY_LEVEL)
            continue;
        size_t bytes = rest ? strlen(rest) : 0;
        char *level = arena_alloc(&reader->lesson->arena, (size_t)number + bytes + 1, 1);
        memset(level, '\n', (size_t)number);
        memcpy(level + number, rest ? rest : "", bytes);
        return level;
    }
    return NULL;
}

static void check_whole(const Reader *reader) {
    const Lesson *lesson = reader->lesson;
    const char *lack = !lesson->title[0]                      ? "a 'title' line"
                       : !lesson->question[0]                 ? "an 'ask' line"
                       : reader->moment != &lesson->answering ? "an 'answer' line"
                       : !lesson->source.text                 ? "a 'level' line, and then the level"
                                                              : NULL;
    bool needs_xray = lesson->answer == ANSWER_STEP || lesson->answer == ANSWER_SOURCE;
    if (!lack && needs_xray && lesson->answering.seek == SEEK_NO_XRAY)
        lack = "an 'xray' line, since its answer is a step of one";
    if (!lack && lesson->answer == ANSWER_CHOICE && lesson->choice_count < 2)
        lack = "at least two 'choice' lines";
    if (lack)
        problems_error(reader->problems, (Place){1, 1}, "the lesson needs %s", lack);
}

static bool choose_brain(const Reader *reader) {
    Lesson *lesson = reader->lesson;
    Level level;
    if (!level_load(&level, &lesson->source, lesson->seed, reader->problems))
        return false;
    const Game *game = lesson->source.game = level.game;
    level_free(&level);
    lesson->brain = reader->brain.text ? game_find_brain(game, reader->brain.text)
                                       : &game->brains[game->default_brain];
    if (!lesson->brain)
        problems_error(reader->problems, reader->brain.place, "brain must be one of %s, not '%s'",
                       game_name_brains(game).text, reader->brain.text);
    return lesson->brain != NULL;
}

bool lesson_read(Lesson *lesson, const char *name, const char *text, Problems *problems) {
    *lesson = (Lesson){.asking.layers = LAYER_BIT(LAYER_PATHS), .source.name = name, .seed = 1};
    *problems = (Problems){0};
    Reader reader = {lesson, &lesson->asking, .problems = problems};
    lesson->source.text = read_lines(&reader, arena_copy_text(&lesson->arena, text));
    if (problems->errors == 0)
        check_whole(&reader);
    if (lesson->answer == ANSWER_WIN) {
        lesson->choices[0] = (LessonChoice){"Yes"};
        lesson->choices[1] = (LessonChoice){"No"};
        lesson->choice_count = 2;
    }
    if (problems->errors == 0 && choose_brain(&reader))
        return true;
    lesson_free(lesson);
    return false;
}

void lesson_free(Lesson *lesson) {
    arena_free(&lesson->arena);
}
