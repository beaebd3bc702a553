// The master as a light cycle against the simpler brains, or against a1k0n/tronbot on its own maps:
//
//     make bench-duel
//     make bench-duel BENCH_ARGUMENTS='PEER FOLDER_OF_MAPS [ROUNDS [SEED [NODES]]]'
//
// Every map is played from both seats. The peer's time for a move is fixed when it is built, so
// NODES is what makes the two equal: the CPU time of each is printed.
#include <glob.h>
#include <string.h>
#include <sys/resource.h>

#include "core/child.h"
#include "duel/brains/mind.h"
#include "duel/rules/commands.h"
#include "engine/catalog.h"
#include "engine/level/level_source.h"

enum { FIRST_SEED = 1000, MOST_TEXT = 8192 };
#define PEER_PATIENCE (60 * SECOND)

typedef struct {
    int outcomes[OUTCOME_DRAW + 1];
    int moves;
    double seconds; // the master's
} Record;

// The other seat has a brain, or else the peer.
typedef struct {
    const Brain *brain;
    const char *peer;
    int effort; // the master's, or 0 for its usual
} Pairing;

static _Noreturn void give_up(const char *what, const char *why) {
    fprintf(stderr, "bench-duel: %s: %s\n", what, why);
    exit(1);
}

// The peer is always `1`. It reads the size and the rows, and answers 1 to 4, clockwise from north.
static Command ask_peer(Child *peer, const DuelField *field, int seat) {
    static char text[MOST_TEXT];
    Size size = field->grid->size;
    int length = snprintf(text, sizeof text, "%d %d\n", size.width, size.height);
    for (Tile tile = 0; tile < size_area(size); tile++) {
        text[length++] = (char)(tile == duel_rider(field, seat)->head       ? '1'
                                : tile == duel_rider(field, 1 - seat)->head ? '2'
                                : tile_set_has(field->open, tile)           ? ' '
                                                                            : '#');
        if ((tile + 1) % size.width == 0)
            text[length++] = '\n';
    }
    child_send(peer, text, (size_t)length);
    char *line = NULL;
    ChildNews news = CHILD_BUSY;
    for (Microseconds end = clock_now() + PEER_PATIENCE; news == CHILD_BUSY && clock_now() < end;)
        news = child_listen(peer, SECOND, &line);
    if (news != CHILD_SPOKE || line[0] < '1' || line[0] > '4')
        give_up("the peer made no move", peer->last_errors);
    return (Command){DUEL_STEER, .value = line[0] - '1'};
}

static Command ask_mind(Mind *mind, const World *world) {
    mind_decide(mind, world);
    return mind_commit(mind);
}

static void play(const Level *level, Pairing pairing, int seat, uint64_t seed, Record *record) {
    World world;
    Mind master, other = {0};
    Child peer = {0};
    world_open(&world, level, seed);
    const DuelField *field = &((const Duel *)world.self)->field;
    mind_open(&master, &level->game->brains[DUEL_MASTER], seat, &world, seed);
    if (pairing.effort)
        ((DuelMind *)master.memory)->effort = pairing.effort;
    if (pairing.brain)
        mind_open(&other, pairing.brain, 1 - seat, &world, seed);
    else if (!child_start(&peer, pairing.peer, MOST_TEXT, -1))
        give_up(pairing.peer, "cannot be started");
    for (; !world_is_over(&world); record->moves++) {
        double start = clock_cpu_seconds();
        Command own = ask_mind(&master, &world);
        record->seconds += clock_cpu_seconds() - start;
        Command reply = pairing.brain ? ask_mind(&other, &world) : ask_peer(&peer, field, 1 - seat);
        own.seat = seat;
        reply.seat = 1 - seat;
        world_apply(&world, own);
        world_apply(&world, reply);
        world_step(&world);
    }
    record->outcomes[duel_field_outcome(field, seat)]++;
    if (!pairing.brain)
        child_stop(&peer, SECOND);
    mind_close(&other);
    mind_close(&master);
    world_close(&world);
}

static void play_both_seats(LevelSource source, Pairing pairing, uint64_t seed, Record *record) {
    static Problems problems;
    Level level;
    source.game = catalog_find_game("duel");
    if (!level_load(&level, &source, seed, &problems)) {
        problems_print(&problems, source.name, stderr);
        exit(1);
    }
    for (int seat = 0; seat < MOST_SEATS; seat++)
        play(&level, pairing, seat, MOST_SEATS * seed + (uint64_t)seat, record);
    level_free(&level);
}

static void print_record(const char *opponent, const Record *record) {
    int won = record->outcomes[OUTCOME_WON], drawn = record->outcomes[OUTCOME_DRAW],
        lost = record->outcomes[OUTCOME_LOST];
    printf("master against %-10s won %3d, drew %3d, lost %3d: %5.1f%% of the points, %.2f ms of "
           "CPU a move\n",
           opponent, won, drawn, lost, 100 * (won + drawn / 2.0) / (won + drawn + lost),
           1000 * record->seconds / record->moves);
    fflush(stdout);
}

static void meet_brains(void) {
    const Brain *brains = catalog_find_game("duel")->brains;
    for (const Brain *brain = brains; brain < brains + DUEL_MASTER; brain++) {
        Record record = {0};
        uint64_t arenas = brain == brains + DUEL_MCTS ? 20 : 10; // the closest match needs more
        for (uint64_t seed = FIRST_SEED; seed < FIRST_SEED + arenas; seed++)
            play_both_seats((LevelSource){.name = "random"}, (Pairing){brain}, seed, &record);
        print_record(brain->name, &record);
    }
}

// One of the peer's maps is a level's rows, under a line with its size.
static LevelSource read_map(const char *path, Arena *arena) {
    const char *cause = "it has no rows";
    char *rows = text_read_file(path, arena, &cause);
    if (!rows || !text_next_line(&rows) || !rows)
        give_up(path, cause);
    size_t size = strlen(rows) + sizeof "map\n";
    char *text = ARENA_ARRAY(arena, char, size);
    snprintf(text, size, "map\n%s", rows);
    return (LevelSource){.name = path, .text = text};
}

static double children_seconds(void) {
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static void meet_peer(Pairing pairing, const char *folder, int rounds, int first_seed) {
    char pattern[MOST_TEXT];
    snprintf(pattern, sizeof pattern, "%s/*.txt", folder);
    glob_t maps;
    if (glob(pattern, 0, NULL, &maps) != 0)
        give_up(folder, "has no maps named *.txt");
    Arena arena = {0};
    Record record = {0};
    for (size_t map = 0; map < maps.gl_pathc; map++) {
        LevelSource source = read_map(maps.gl_pathv[map], &arena);
        for (int seed = first_seed; seed < first_seed + rounds; seed++)
            play_both_seats(source, pairing, (uint64_t)seed, &record);
    }
    print_record("the peer", &record);
    printf("the peer took %.2f ms of CPU a move, on %zu maps\n",
           1000 * children_seconds() / record.moves, maps.gl_pathc);
    arena_free(&arena);
    globfree(&maps);
}

static int number_or(int count, char **arguments, int index, int fallback) {
    int64_t number = fallback;
    if (index < count &&
        (!text_to_number(arguments[index], &number) || number < 1 || number > INT32_MAX / 2))
        give_up(arguments[index], "is not a number from 1 to a billion");
    return (int)number;
}

int main(int count, char **arguments) {
    if (count == 2)
        give_up(arguments[1], "give the folder of its maps as well");
    if (count < 2)
        meet_brains();
    else
        meet_peer((Pairing){.peer = arguments[1], .effort = number_or(count, arguments, 5, 0)},
                  arguments[2], number_or(count, arguments, 3, 1),
                  number_or(count, arguments, 4, FIRST_SEED));
    return 0;
}
