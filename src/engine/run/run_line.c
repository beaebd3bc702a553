#include "engine/run/run_line.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_STAGES = 1000000, MOST_IN_PURSE = 1000000000 };
#define MOST_SCORE (INT64_MAX / 2)

typedef enum { SEED, STAGE, PHASE, SCORE, PURSE, HAS, SET, DAILY, ASSISTED } Field;

static const char *const field_names[] = {"seed", "stage", "phase", "score",    "purse",
                                          "has",  "set",   "daily", "assisted", NULL};
static const char *const phase_names[] = {
    [RUN_IN_STAGE] = "playing", [RUN_BETWEEN] = "between", [RUN_OVER] = "over", NULL};

Text run_line_print(const Run *run) {
    const Game *game = run->game;
    Text line = text_of("seed %" PRIu64 " stage %d phase %s score %" PRId64 " purse %d%s%s",
                        run->seed, run->stage, phase_names[run->phase], run->score, run->kit.purse,
                        run->is_daily ? " daily" : "", run->is_assisted ? " assisted" : "");
    for (const Belonging *kept = game->run->belongings; kept && kept->name; kept++)
        text_append(line.text, sizeof line.text, " has %s %d", game->settings[kept->setting].key,
                    run->kit.amounts[kept->setting]);
    for (int index = 0; game->settings[index].key; index++)
        if (run->is_chosen[index])
            text_append(line.text, sizeof line.text, " set %s %s", game->settings[index].key,
                        run_print_choice(run, index).text);
    return line;
}

typedef struct {
    Run *run;
    char *start, *rest;
    Place place;
    Problems *problems;
} LineReader;

// Empty at the end of the line.
static Word next_word(LineReader *reader) {
    const char *text = strtok_r(reader->start, TEXT_SPACES, &reader->rest);
    reader->start = NULL;
    return (Word){text ? text : "", reader->place};
}

static int64_t read_number(LineReader *reader, const char *what, int64_t least, int64_t most) {
    Word word = next_word(reader);
    int64_t number;
    if (text_to_number(word.text, &number) && number >= least && number <= most)
        return number;
    problems_error(reader->problems, word.place,
                   "the run's %s must be a number from %" PRId64 " to %" PRId64 ", not '%.40s'",
                   what, least, most, word.text);
    return least;
}

static void read_belonging(LineReader *reader) {
    const Game *game = reader->run->game;
    Word key = next_word(reader);
    for (const Belonging *kept = game->run->belongings; kept && kept->name; kept++) {
        const Setting *setting = &game->settings[kept->setting];
        if (strcmp(setting->key, key.text) == 0) {
            reader->run->kit.amounts[kept->setting] =
                (int)read_number(reader, setting->key, setting->least, setting->most);
            return;
        }
    }
    problems_error(reader->problems, key.place, "a %s run carries no '%.40s'", game->name,
                   key.text);
}

static void read_phase(LineReader *reader) {
    int phase = 0;
    word_to_choice(next_word(reader), "the run's phase", phase_names, &phase, reader->problems);
    reader->run->phase = (RunPhase)phase;
}

static void read_choice(LineReader *reader) {
    Word key = next_word(reader);
    run_choose(reader->run, key, next_word(reader), reader->problems);
}

static void read_field(LineReader *reader, Field field) {
    Run *run = reader->run;
    switch (field) {
    case SEED: run->seed = (uint64_t)read_number(reader, "seed", 0, INT64_MAX); break;
    case STAGE: run->stage = (int)read_number(reader, "stage", 1, MOST_STAGES); break;
    case PHASE: read_phase(reader); break;
    case SCORE: run->score = read_number(reader, "score", -MOST_SCORE, MOST_SCORE); break;
    case PURSE: run->kit.purse = (int)read_number(reader, "purse", 0, MOST_IN_PURSE); break;
    case HAS: read_belonging(reader); break;
    case SET: read_choice(reader); break;
    case DAILY: run->is_daily = true; break;
    case ASSISTED: run->is_assisted = true; break;
    }
}

bool run_line_parse(Run *run, const Game *game, const char *line, Place place, Problems *problems) {
    if (!game->run) {
        problems_error(problems, place, "%s has no runs", game->name);
        return false;
    }
    Arena arena = {0};
    problems = problems ? problems : ARENA_NEW(&arena, Problems); // the faults must be counted
    int errors = problems->errors, field;
    *run = run_fresh(game, 0);
    Text words = text_of("%s", line);
    LineReader reader = {run, words.text, NULL, place, problems};
    for (Word word = next_word(&reader); word.text[0] && problems->errors == errors;
         word = next_word(&reader))
        if (word_to_choice(word, "a word of the run", field_names, &field, problems))
            read_field(&reader, (Field)field);
    bool is_sound = problems->errors == errors;
    arena_free(&arena);
    return is_sound;
}
