// Every game file in this folder still replays, and together they leave no rule out. They are never
// recorded again: see README.md.
#include <glob.h>
#include <string.h>

#include "defense/rules/state.h"
#include "engine/catalog.h"
#include "engine/level/glossary.h"
#include "engine/observation.h"
#include "engine/record/format.h"
#include "engine/saved_game.h"
#include "lemmings/rules/skills.h"

enum { FEWEST_FILES = 3, MOST_SIGHTS = 1024 };

// What one game's files have shown, such as "build frost" or "kind dog".
typedef struct {
    const Game *game;
    Text sights[MOST_SIGHTS];
    int count;
} Coverage;

static bool has_seen(const Coverage *coverage, Text sight) {
    for (int index = 0; index < coverage->count; index++)
        if (strcmp(coverage->sights[index].text, sight.text) == 0)
            return true;
    return false;
}

static void note(Coverage *coverage, Text sight) {
    assert_in_range(coverage->count, 0, MOST_SIGHTS - 1);
    if (!has_seen(coverage, sight))
        coverage->sights[coverage->count++] = sight;
}

static void expect_seen(const Coverage *coverage, Text sight) {
    if (!has_seen(coverage, sight))
        fail_msg("no recorded game of %s has: %s", coverage->game->name, sight.text);
}

static Text name_choice(const Action *action, const char *choice) {
    return text_of("'%s' in %s", choice, action_form(action).text);
}

static Text name_setting(const Setting *setting, int choice) {
    return text_of("setting %s %s", setting->key, setting->choices ? setting->choices[choice] : "");
}

static Text name_tower(int kind, int rank) {
    return text_of("%s of rank %d", defense_tower_names[kind], rank + 1);
}

static void note_command(Coverage *coverage, Command command) {
    const Action *action = game_action(coverage->game, command.action);
    note(coverage, name_choice(action, ""));
    CommandText words = command_print(coverage->game->actions, command);
    for (char *rest, *word = strtok_r(words.text, " ", &rest); word;
         word = strtok_r(NULL, " ", &rest))
        if (strstr(action_form(action).text, word))
            note(coverage, name_choice(action, word));
}

static void note_values(Coverage *coverage, const char *json, const char *key) {
    Text start = text_of("\"%s\":\"", key);
    for (const char *at = json; (at = strstr(at, start.text));) {
        at += strlen(start.text);
        note(coverage, text_of("%s %.*s", key, (int)strcspn(at, "\""), at));
    }
}

// Creeps count once they are on the board, and not while they are only announced.
static void note_agents(Coverage *coverage, const World *world) {
    char *json = NULL;
    size_t bytes = 0;
    FILE *out = open_memstream(&json, &bytes);
    observation_write(world, 0, NULL, NULL, out);
    assert_int_equal(fclose(out), 0);
    const char *creeps = strstr(json, "\"creeps\":");
    note_values(coverage, creeps ? creeps : json, "kind");
    note_values(coverage, json, "doing");
    free(json);
}

static void note_towers(Coverage *coverage, const DefenseState *state) {
    for (const Tower *tower = state->towers; tower < state->towers + state->siege->tower_count;
         tower++)
        if (tower->target != NO_TILE)
            note(coverage, name_tower(tower->kind, tower->rank));
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = text; (at = strstr(at + 1, word));)
        if (strchr(" \n", at[-1]) && strchr(" \n", at[strlen(word)]))
            return true;
    return false;
}

static void note_level(Coverage *coverage, const Level *level, const char *text) {
    const Setting *settings = level->game->settings;
    for (int index = 0; settings[index].key; index++) {
        const Setting *setting = &settings[index];
        if (level->values[index].given)
            note(coverage,
                 name_setting(setting, setting->choices ? level_number(level, index) : 0));
        for (const Glossary *const *each = setting->glossaries; each && *each; each++)
            for (const Term *term = (*each)->terms; term->name; term++)
                if (has_word(text, term->name))
                    note(coverage, text_of("word %s", term->name));
    }
}

static void replay(Coverage *coverage, const char *path) {
    Arena arena = {0};
    Reopened game;
    const char *cause, *text = text_read_file(path, &arena, &cause);
    assert_non_null(text);
    Text error = reopen(&game, text);
    if (error.text[0])
        fail_msg("%s no longer replays: %s", path, error.text);
    assert_ptr_equal(game.file.level.game, coverage->game);
    Event event;
    for (Bookmark at = {0}; journal_read(&game.timeline.journal, &at, &event);)
        if (!event_is_tick(event))
            note_command(coverage, event.command);
    note_level(coverage, &game.file.level, text);
    timeline_seek(&game.timeline, 0);
    while (timeline_forward(&game.timeline)) {
        note_agents(coverage, &game.match.world);
        if (coverage->game == catalog_find_game("defense"))
            note_towers(coverage, game.match.world.self);
    }
    reopened_close(&game);
    arena_free(&arena);
}

static void expect_every_command(const Coverage *coverage) {
    for (const Action *action = coverage->game->actions; action->id; action++) {
        expect_seen(coverage, name_choice(action, ""));
        for (const Argument *each = action->arguments; each < action->arguments + MOST_ARGUMENTS;
             each++)
            for (int choice = 0; choice < word_count_choices(each->choices); choice++)
                expect_seen(coverage, name_choice(action, each->choices[choice]));
    }
}

static void expect_every_setting(const Coverage *coverage) {
    for (const Setting *setting = coverage->game->settings; setting->key; setting++) {
        for (int choice = 0; choice < max_int(1, word_count_choices(setting->choices)); choice++)
            expect_seen(coverage, name_setting(setting, choice));
        for (const Glossary *const *each = setting->glossaries; each && *each; each++)
            for (const Term *term = (*each)->terms; term->name; term++)
                expect_seen(coverage, text_of("word %s", term->name));
    }
}

static void expect_every_agent(const Coverage *coverage) {
    const Game *game = coverage->game;
    for (const ShippedLevel *block = catalog_shelf(game)->blocks; block->name; block++)
        expect_seen(coverage, text_of("kind %s", block->name));
    for (int kind = 0; game == catalog_find_game("defense") && defense_creep_names[kind]; kind++)
        expect_seen(coverage, text_of("kind %s", defense_creep_names[kind]));
    for (int kind = 0; game == catalog_find_game("defense") && kind < TOWER_KINDS; kind++)
        for (int rank = 0; rank < TOWER_RANKS; rank++)
            expect_seen(coverage, name_tower(kind, rank));
    for (int skill = 0; game == catalog_find_game("lemmings") && skill < SKILL_COUNT; skill++)
        expect_seen(coverage, text_of("doing %s", lemmings_skills[skill].doing));
}

TEST(every_recorded_game_replays_and_together_they_cover_the_rules) {
    static Coverage coverage;
    for (const Shelf *shelf = catalog; shelf < catalog + catalog_count; shelf++) {
        glob_t files;
        Text pattern = text_of("tests/recorded/%s/*" GAME_FILE_SUFFIX, shelf->game->name);
        assert_int_equal(glob(pattern.text, 0, NULL, &files), 0);
        assert_true(files.gl_pathc >= FEWEST_FILES);
        coverage.game = shelf->game;
        coverage.count = 0;
        for (size_t index = 0; index < files.gl_pathc; index++)
            replay(&coverage, files.gl_pathv[index]);
        globfree(&files);
        expect_every_command(&coverage);
        expect_every_setting(&coverage);
        expect_every_agent(&coverage);
    }
}

static void expect_line(const char *pattern) {
    if (run_shell(NULL, "grep -Eq '^%s( |$)' tests/recorded/*/*" GAME_FILE_SUFFIX, pattern) != 0)
        fail_msg("no recorded game has a line like: %s", pattern);
}

TEST(together_they_hold_every_kind_of_line) {
    static const char *const lines[] = {"from",
                                        "option",
                                        "run .* phase playing",
                                        "run .* phase between .* has .* set",
                                        "run .* daily",
                                        "marks assisted",
                                        "marks took-back",
                                        "marks .* unscored against-bot",
                                        "at [0-9]+ [+][0-9]+",
                                        "layers",
                                        "agent",
                                        "mind 1 .* since",
                                        "mind 2",
                                        "forfeit 1",
                                        "forfeit 2",
                                        "0 begin",
                                        ".* control person",
                                        ".* steers"};
    for (int index = 0; index < COUNT_OF(lines); index++)
        expect_line(lines[index]);
    for (const AuthorWord *author = format_authors; author->word; author++)
        expect_line(text_of("[0-9]+ %s", author->word).text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_recorded_game_replays_and_together_they_cover_the_rules),
        cmocka_unit_test(together_they_hold_every_kind_of_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
