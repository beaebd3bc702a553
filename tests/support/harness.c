#include "support/harness.h"

#include <ftw.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/catalog.h"
#include "ui/play/picture/play_picture.h"

enum { HANG_SECONDS = 240 };

__attribute__((constructor)) static void prepare(void) {
    text_start();
    alarm(HANG_SECONDS);
}

// Each helper that returns text keeps it here until its next call.
typedef struct {
    char *text;
    size_t length;
} Kept;

static FILE *keep_afresh(Kept *kept) {
    free(kept->text);
    return open_memstream(&kept->text, &kept->length);
}

Fixture *fixture_open(const char *game, const char *level, const char *brain, uint64_t seed) {
    LevelSource source = {catalog_find_game(game), level};
    assert_non_null(source.game);
    if (level && strchr(level, '\n'))
        source = (LevelSource){source.game, "test.map", level};
    Fixture *fixture = test_calloc(1, sizeof *fixture);
    Problems problems;
    if (!level_load(&fixture->level, &source, seed, &problems)) {
        problems_print(&problems, source.name, stderr);
        fail_msg("the %s level was refused", game);
        abort();
    }
    const Game *rules = fixture->level.game;
    const Brain *chosen =
        brain ? game_find_brain(rules, brain) : &rules->brains[rules->default_brain];
    assert_non_null(chosen);
    match_open(&fixture->match, &fixture->level, chosen, seed);
    view_open(&fixture->view, &fixture->match.world);
    return fixture;
}

void fixture_close(Fixture *fixture) {
    view_close(&fixture->view);
    match_close(&fixture->match);
    level_free(&fixture->level);
    test_free(fixture);
}

const char *fixture_input(Fixture *fixture, Input input) {
    return match_command(&fixture->match,
                         view_interpret(&fixture->view, &fixture->match.world, input));
}

void fixture_draw(Fixture *fixture, Canvas *canvas) {
    // The play screen borrows the fixture's match and view for one frame.
    static App app = {APP_GAME};
    static Play play = {&app, .session.contestant_count = 1, .round.pressed_a_key = true};
    Contestant *contestant = play_contestant(&play);
    play.session.level = fixture->level;
    play.session.setup = (Setup){.seed = fixture->match.seed,
                                 .brains = {fixture->match.autopilot},
                                 .autopilot = fixture->autopilot};
    if (fixture->xray) {
        mode_open(&play.modes, MODE_XRAY);
        play.xray.xray = *fixture->xray;
    }
    contestant->match = fixture->match;
    contestant->view = fixture->view;
    play_draw(&play, canvas);
    play = (Play){&app, .session.contestant_count = 1, .round.pressed_a_key = true};
}

const char *fixture_screen(Fixture *fixture, bool ascii) {
    static Kept kept;
    Canvas canvas = {ascii ? MEDIUM_ASCII : MEDIUM_UNICODE};
    canvas_reset(&canvas, (Size){80, 24});
    fixture_draw(fixture, &canvas);
    FILE *out = keep_afresh(&kept);
    canvas_print(&canvas, out);
    fclose(out);
    canvas_free(&canvas);
    return kept.text;
}

static unsigned char *saved(const Arena *arena, Arena *scratch) {
    unsigned char *bytes = arena_alloc(scratch, arena->bytes, 1);
    arena_save(arena, bytes);
    return bytes;
}

void arena_copy(Arena *to, const Arena *from) {
    Arena scratch = {0};
    assert_int_equal(to->bytes, from->bytes);
    arena_restore(to, saved(from, &scratch));
    arena_free(&scratch);
}

bool arena_equal(const Arena *a, const Arena *b) {
    Arena scratch = {0};
    bool equal = a->bytes == b->bytes && !memcmp(saved(a, &scratch), saved(b, &scratch), a->bytes);
    arena_free(&scratch);
    return equal;
}

void world_copy(World *to, const World *from) {
    Arena scratch = {0};
    world_restore(to, saved(&from->state, &scratch));
    arena_free(&scratch);
}

const char *level_messages(const char *text) {
    static Kept kept;
    Level level;
    Problems problems;
    if (level_load(&level, &(LevelSource){NULL, "test.map", text}, 1, &problems))
        level_free(&level);
    FILE *out = keep_afresh(&kept);
    problems_print(&problems, "test.map", out);
    fclose(out);
    return kept.text;
}

int run_shell(const char **output, const char *format, ...) {
    static Kept kept;
    char command[8192] = "exec 2>&1; ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);

    FILE *in = popen(command, "r"), *out = keep_afresh(&kept);
    assert_non_null(in);
    char block[4096];
    for (size_t length; (length = fread(block, 1, sizeof block, in)) > 0;)
        fwrite(block, 1, length, out);
    fclose(out);
    if (output)
        *output = kept.text;
    int status = pclose(in);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch_folder(void) {
    nftw(scratch_folder(), remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_folder(void) {
    static char folder[] = "/tmp/gridwit-test-XXXXXX";
    static bool made;
    if (!made) {
        assert_non_null(mkdtemp(folder));
        atexit(remove_scratch_folder);
        made = true;
    }
    return folder;
}

const char *scratch_file(const char *name, const char *text) {
    static char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", scratch_folder(), name);
    FILE *out = fopen(path, "w");
    assert_non_null(out);
    fputs(text, out);
    fclose(out);
    return path;
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (text && strstr(text, part))
        return;
    fprintf(stderr, "expected \"%s\" in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}

void expect_sheet_adds_up(const World *world) {
    ScoreSheet sheet = {0};
    world->game->goals->explain(world, &sheet);
    assert_in_range(sheet.count, 0, MOST_SCORE_PARTS);
    int64_t total = 0;
    for (const ScorePart *part = sheet.parts; part < sheet.parts + sheet.count; part++) {
        assert_in_range(strlen(part->what), 1, sizeof part->what - 2); // a full one may be cut
        total += part->points;
    }
    if (total != world->now->score)
        fail_msg("%s %s, tick %d: the sheet adds up to %d, and the score is %d", world->game->name,
                 world->level->id, (int)world->now->tick, (int)total, (int)world->now->score);
}
