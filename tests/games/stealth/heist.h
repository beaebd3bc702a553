// Short ways to set a scene and play it.
#ifndef TESTS_STEALTH_HEIST_H
#define TESTS_STEALTH_HEIST_H

#include <string.h>

#include "engine/observation.h"
#include "stealth/agents/speech.h"
#include "stealth/rules/audit.h"
#include "stealth/rules/commands.h"
#include "support/harness.h"

static inline Fixture *open_heist(const char *level) {
    return fixture_open("stealth", level, NULL, 1);
}

static inline StealthState *game_of(Fixture *fixture) {
    return fixture->match.world.self;
}

typedef struct {
    char text[1 << 16];
} Observation;

static inline void observe(const Fixture *fixture, Observation *seen) {
    FILE *out = fmemopen(seen->text, sizeof seen->text, "w");
    observation_write(&fixture->match.world, 0, fixture->match.minds[0].refusal, NULL, out);
    assert_true(ftell(out) < (long)sizeof seen->text - 1);
    fclose(out);
}

static inline void act(Fixture *fixture, Command command) {
    assert_null(match_command(&fixture->match, command));
    match_tick(&fixture->match, false);
    assert_null(stealth_audit(&fixture->match.world));
}

// Returns the closing bracket.
static inline const char *act_in_brackets(Fixture *fixture, const char *moves) {
    int length = (int)strcspn(moves, ")");
    char trouble[200];
    Command command;
    assert_true(command_parse(fixture->level.game->actions,
                              text_of("%.*s", length - 1, moves + 1).text, &command, trouble,
                              sizeof trouble));
    act(fixture, command);
    return moves + length;
}

// n, e, s and w step, a full stop waits, m changes gait, and any command may stand in brackets.
static inline void play(Fixture *fixture, const char *moves) {
    static const char ways[] = "nesw";
    for (; *moves; moves++)
        if (*moves == 'm')
            assert_null(match_command(
                &fixture->match,
                (Command){ACT_GAIT, .value = !game_of(fixture)->heist->thief.running}));
        else if (*moves == '(')
            moves = act_in_brackets(fixture, moves);
        else if (*moves == '.')
            act(fixture, command_wait(1));
        else
            act(fixture, (Command){ACT_STEP, .value = (int)(strchr(ways, *moves) - ways)});
}

static inline void throw_at(Fixture *fixture, int x, int y) {
    act(fixture, (Command){ACT_THROW, {x, y}});
}

// Sets the thief down somewhere else, as no rule could.
static inline void spirit_to(Fixture *fixture, int x, int y) {
    game_of(fixture)->heist->thief.at = (Point){x, y};
    fixture->match.world.revision++;
}

// Waits until the guard does it, and returns the turns taken. Fails after `most`.
static inline int wait_for(Fixture *fixture, const Guard *guard, Doing doing, int most) {
    int turns = 0;
    for (; guard->doing != doing; turns++) {
        assert_in_range(turns, 0, most - 1);
        play(fixture, ".");
    }
    return turns;
}

// The option or the state that he is in, if his mind is made of those.
static inline const char *chosen_name(const StealthState *game, const Guard *guard) {
    const BehaviourTree *tree = &guard_kind(game, guard)->tree;
    return tree->nodes[behaviour_tree_child(tree, 0, guard->tree.choice[0] - 1)].name;
}

static inline void expect_words(Fixture *fixture, const Guard *guard, const char *expected) {
    char words[LINE_BYTES];
    assert_true(stealth_quote(game_of(fixture), guard, 1, words));
    assert_string_equal(words, expected);
}

#endif
