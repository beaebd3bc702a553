// What most tests need: cmocka, a game from a level's text, its screen, and the real binary.
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "engine/match.h"
#include "engine/scene.h"

// Marks cmocka's state parameter, which these tests do not use.
#define TEST(name) static void name(void **unused __attribute__((unused)))

typedef struct {
    Level level;
    Match match;
    View view;
    bool autopilot;   // how the screen is drawn: as if watching
    const Xray *xray; // or in the x-ray
} Fixture;

// `level` is a shipped level's name, "random", or a level's text (anything with a newline). A NULL
// brain is the default one. Fails the test if the level is refused.
Fixture *fixture_open(const char *game, const char *level, const char *brain, uint64_t seed);
void fixture_close(Fixture *fixture);
// Sends an input as the play screen would, without ticking. NULL, or why it was refused.
const char *fixture_input(Fixture *fixture, Input input);
// The play screen, on a blank canvas.
void fixture_draw(Fixture *fixture, Canvas *canvas);
// The play screen at 80x24 as text, valid until the next call.
const char *fixture_screen(Fixture *fixture, bool ascii);
// Fails the test unless the parts of the score fit the card and add up to it.
void expect_sheet_adds_up(const World *world);

// For arenas that were filled by the same calls, such as the states of two worlds on one level.
void arena_copy(Arena *to, const Arena *from);
bool arena_equal(const Arena *a, const Arena *b);
void world_copy(World *to, const World *from);

// The messages for a level's text, as `check` would print them; valid until the next call.
const char *level_messages(const char *text);

// Runs a shell command in which `gridwit` is the binary under test. Returns its exit status, and
// points `output` at its standard output and error together, valid until the next call.
PRINTF_LIKE(2) int run_shell(const char **output, const char *format, ...);
// A folder for this test program's files, removed at exit.
const char *scratch_folder(void);
// Writes a file there and returns its path, valid until the next call.
const char *scratch_file(const char *name, const char *text);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

#endif
