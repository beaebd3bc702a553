#include "engine/lore.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "core/files.h"
#include "core/state_file.h"

#define HEADER "gridwit lore "
#define FOOTER "end"
enum { FORMAT_VERSION = 1, LOCK_TRIES = 40, LOCK_PAUSE_NANOSECONDS = 5000000 };

const Brain *lore_learner(const Game *game) {
    for (const Brain *brain = game->brains; brain->name; brain++)
        if (brain->lore)
            return brain;
    return NULL;
}

static const Brain *rival_in(const World *world, const Brain *guest) {
    return guest || !world->game->seating ? guest : world->game->seating(world).brains[1];
}

bool lore_is_used(const Level *level, const Brain *autopilot, const Brain *guest) {
    World world;
    world_open(&world, level, 0);
    const Brain *rival = rival_in(&world, guest);
    world_close(&world);
    return autopilot->lore || (rival && rival->lore);
}

bool lore_path(const Game *game, char path[PATH_MAX]) {
    Text name = text_of("%s-%s", game->name, lore_learner(game)->name);
    return state_file_path(path, name.text);
}

void lore_print(FILE *out, const Lore *lore, const void *memory) {
    fprintf(out, HEADER "%d\n", FORMAT_VERSION);
    lore->print(out, memory);
    fputs(FOOTER "\n", out);
}

Text lore_parse(const Lore *lore, void *memory, char *text) {
    bool has_begun = false, has_ended = false;
    int number = 1;
    for (char *line; (line = text_next_line(&text)); number++) {
        line = text_trim(line);
        if (!line[0] || line[0] == '#')
            continue;
        if (!has_begun && state_file_format(line, HEADER) > FORMAT_VERSION)
            return state_file_too_new();
        if (!has_begun && state_file_format(line, HEADER) == FORMAT_VERSION)
            has_begun = true;
        else if (has_begun && strcmp(line, FOOTER) == 0)
            has_ended = true;
        else if (!has_begun || has_ended || !lore->read_line(memory, line))
            return state_file_damaged_at(number);
    }
    return has_begun && !has_ended ? text_of("the file is cut off") : (Text){""};
}

static Text parse_file(void *context, char *text) {
    const Learning *learning = context;
    return lore_parse(learning->brain->lore, learning->memory, text);
}

// The memory becomes what the file holds, or nothing if that is refused, and the unsaved lessons.
static Text load(Learning *learning, const char *path) {
    const Lore *lore = learning->brain->lore;
    memset(learning->memory, 0, lore->memory_bytes);
    Text refusal = state_file_read(path, parse_file, learning);
    if (refusal.text[0])
        memset(learning->memory, 0, lore->memory_bytes);
    for (int index = 0; index < learning->unsaved_count; index++)
        lore->learn(learning->memory, learning->unsaved + (size_t)index * lore->lesson_bytes);
    return refusal;
}

// A file of its own is locked, because saving replaces the other. Whoever holds the lock may never
// let go, so the wait is short. Returns a descriptor, or -1 and sets errno.
static int take_lock(const char *path) {
    char name[PATH_MAX + sizeof ".lock"];
    snprintf(name, sizeof name, "%s.lock", path);
    files_make_folders(name);
    int lock = open(name, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    for (int tries = 0; lock >= 0 && tries < LOCK_TRIES; tries++) {
        if (flock(lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
            return lock;
        nanosleep(&(struct timespec){0, LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    if (lock >= 0) {
        close(lock);
        errno = EBUSY;
    }
    return -1;
}

static void print_file(FILE *out, const void *context) {
    const Learning *learning = context;
    lore_print(out, learning->brain->lore, learning->memory);
}

static Text merge_into_file(Learning *learning, const char *path) {
    int lock = take_lock(path);
    if (lock < 0)
        return text_of("%s", errno == EBUSY ? "another copy is holding the file" : strerror(errno));
    Text refusal = load(learning, path);
    int error = refusal.text[0] ? 0 : files_write(path, print_file, learning);
    close(lock);
    return error ? text_of("%s", strerror(error)) : refusal;
}

static void save(Learning *learning) {
    char path[PATH_MAX];
    bool has_path = lore_path(learning->game, path);
    Text cause = has_path ? merge_into_file(learning, path) : text_of("it has no folder");
    learning->trouble[0] = '\0';
    if (cause.text[0])
        text_append(learning->trouble, sizeof learning->trouble, "The %s will forget this: %s (%s)",
                    learning->brain->name, cause.text, has_path ? path : STATE_FILE_ADVICE);
    else
        learning->unsaved_count = 0;
}

void learning_begin(Learning *learning, Match *match) {
    const Game *game = match->world.game;
    if (learning->game != game) {
        learning_close(learning);
        learning->game = game;
        learning->brain = lore_learner(game);
        if (learning->brain)
            learning->memory =
                arena_alloc(&learning->arena, 1, learning->brain->lore->memory_bytes);
    }
    if (!learning->brain)
        return;
    char path[PATH_MAX];
    if (learning->is_kept && lore_path(game, path))
        load(learning, path); // a refusal is reported once there is something to save
    learning->trouble[0] = '\0';
    learning->is_attending = true;
    match_lend(match, learning);
}

static void learn_from(Learning *learning, const World *world, int seat) {
    const Lore *lore = learning->brain->lore;
    Arena scratch = {0};
    void *lesson = arena_alloc(&scratch, 1, lore->lesson_bytes);
    bool has_lesson = lore->recall(world, seat, lesson);
    if (has_lesson)
        lore->learn(learning->memory, lesson);
    if (has_lesson && learning->is_kept) {
        learning->unsaved = arena_grow(&learning->arena, learning->unsaved, learning->unsaved_count,
                                       lore->lesson_bytes);
        memcpy(learning->unsaved + (size_t)learning->unsaved_count++ * lore->lesson_bytes, lesson,
               lore->lesson_bytes);
    }
    arena_free(&scratch);
}

void learning_finish(Learning *learning, const Match *match, bool autopilot) {
    const World *world = &match->world;
    if (!learning->is_attending || !world_is_over(world))
        return;
    learning->is_attending = false;
    bool stands_in = autopilot && match->autopilot->lore;
    const Brain *rival = rival_in(world, match->guest);
    if (stands_in)
        learn_from(learning, world, 0);
    if (world->game->seating && (rival ? rival->lore != NULL : stands_in))
        learn_from(learning, world, 1);
    if (learning->unsaved_count > 0)
        save(learning);
}

void learning_close(Learning *learning) {
    if (learning->unsaved_count > 0)
        save(learning);
    arena_free(&learning->arena);
    *learning = (Learning){learning->is_kept};
}
