#include "tictactoe/cli/serve.h"

#include <string.h>
#include <strings.h>

#include "cli/options.h"
#include "tictactoe/brains/master/five.h"
#include "tictactoe/brains/solver.h"
#include "tictactoe/cli/gomocup.h"

// What a tile holds, numbered as in BOARD.
enum { STONE_NONE, STONE_OWN, STONE_OTHERS };

enum { TURN_TIME, MATCH_TIME, TIME_LEFT, MOST_NODES, MOST_BYTES, RULE, LIMIT_COUNT };
static const char *const limit_names[] = {"timeout_turn", "timeout_match", "time_left",
                                          "max_node",     "max_memory",    "rule"};
#define UNSAID INT64_MAX

enum {
    MOVES_TO_PLAN_FOR = 15,
    SPARE_MILLISECONDS = 30,
    FIXED_BYTES = 8 << 20, // all but the table
    BYTES_A_NODE = 16,     // of the table, at most
};

typedef struct {
    Size size; // zero before START
    uint8_t stones[MOST_TILES];
    int64_t limits[LIMIT_COUNT];
    Microseconds deadline;
    char *line;
    size_t line_size;
} Server;

// Each command returns what is wrong, or else replies and returns NULL.
typedef const char *Handler(Server *server, const char *argument);

static char *read_line(Server *server) {
    if (getline(&server->line, &server->line_size, stdin) < 0)
        return NULL;
    server->line[strcspn(server->line, "\r\n")] = '\0';
    return text_trim(server->line);
}

static bool has_time(void *server) {
    return clock_now() < ((const Server *)server)->deadline;
}

static int64_t smaller(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t milliseconds_to_think(const int64_t *limits) {
    int64_t left = limits[TIME_LEFT], match = limits[MATCH_TIME];
    if (match != UNSAID) // and 0 says that there is no limit, whatever is said to be left
        left = match ? smaller(match, left) : UNSAID;
    int64_t allowed = smaller(limits[TURN_TIME], left / MOVES_TO_PLAN_FOR);
    allowed = smaller(allowed, INT32_MAX);
    return allowed - smaller(allowed / 2, SPARE_MILLISECONDS + allowed / 10);
}

// Whoever is to move plays the engine's stones.
static Marks marks_of(const Server *server) {
    Marks marks;
    marks_clear(&marks, server->size, FIVE);
    for (Tile tile = 0; tile < size_area(marks.size); tile++)
        marks.count += server->stones[tile] != STONE_NONE;
    for (Tile tile = 0; tile < size_area(marks.size); tile++)
        if (server->stones[tile] != STONE_NONE)
            marks.tiles[tile] =
                (uint8_t)marks_turn_after(&marks, server->stones[tile] != STONE_OWN);
    return marks;
}

// The master shares out nodes, not time. It gets about as many as fit, and the clock has the last
// word.
static Tile think(Server *server) {
    const int64_t *limits = server->limits;
    int64_t milliseconds = milliseconds_to_think(limits);
    server->deadline = clock_now() + milliseconds * MILLISECOND;
    Question question = {marks_of(server), METHOD_MASTER};
    question.nodes = limits[MOST_NODES]
                         ? limits[MOST_NODES]
                         : 1000 + milliseconds * (five_suits(&question.marks) ? 4000 : 600);
    Question largest = question;
    int64_t table_bytes = limits[MOST_BYTES] - smaller(limits[MOST_BYTES], FIXED_BYTES);
    if (limits[MOST_BYTES])
        largest.nodes = smaller(largest.nodes, table_bytes / BYTES_A_NODE);
    Arena arena = {0};
    Analysis *analysis = solver_open(&largest, false, &arena);
    solver_run(analysis, &question, &(Budget){has_time, server});
    Tile best = analysis->best;
    arena_free(&arena);
    return best;
}

static const char *begin(Server *server, const char *argument) {
    (void)argument;
    if (server->limits[RULE])
        return "only rule 0 is played: five or more in a row win";
    Tile tile = think(server);
    if (tile == NO_MOVE)
        return "the game is over";
    server->stones[tile] = STONE_OWN;
    printf("%d,%d\n", point_of(server->size, tile).x, point_of(server->size, tile).y);
    return NULL;
}

static const char *put_stone(Server *server, const char *where, uint8_t stone) {
    Tile tile = gomocup_read_tile(server->size, where);
    if (tile == NO_TILE || server->stones[tile] != STONE_NONE)
        return "that is not an empty tile of the board, as X,Y";
    server->stones[tile] = stone;
    return NULL;
}

static const char *turn(Server *server, const char *argument) {
    const char *fault = put_stone(server, argument, STONE_OTHERS);
    return fault ? fault : begin(server, NULL);
}

static const char *put_listed_stone(Server *server, char *line) {
    char *comma = strrchr(line, ',');
    int64_t stone;
    if (!comma || !text_to_number(text_trim(comma + 1), &stone) ||
        (stone != STONE_OWN && stone != STONE_OTHERS))
        return "a line of BOARD is X,Y,1 or X,Y,2";
    *comma = '\0';
    return put_stone(server, line, (uint8_t)stone);
}

static const char *board(Server *server, const char *argument) {
    (void)argument;
    const char *fault = NULL;
    memset(server->stones, STONE_NONE, sizeof server->stones);
    char *line;
    while ((line = read_line(server)) && strcasecmp(line, "DONE") != 0)
        if (line[0] && !fault)
            fault = put_listed_stone(server, line);
    if (!line)
        return "BOARD has no DONE";
    return fault ? fault : begin(server, NULL);
}

static const char *restart(Server *server, const char *argument) {
    (void)argument;
    memset(server->stones, STONE_NONE, sizeof server->stones);
    server->limits[TIME_LEFT] = UNSAID;
    puts("OK");
    return NULL;
}

static const char *start_on(Server *server, int64_t width, int64_t height) {
    if (smaller(width, height) < FIVE || width > MOST_SIDE || height > MOST_SIDE)
        return "each side of the board must be from 5 to 20";
    server->size = (Size){(int)width, (int)height};
    return restart(server, NULL);
}

static const char *start(Server *server, const char *argument) {
    int64_t side;
    return text_to_number(argument, &side) ? start_on(server, side, side) : "START takes a size";
}

static const char *start_oblong(Server *server, const char *argument) {
    Point sides;
    return text_to_point(argument, &sides) ? start_on(server, sides.x, sides.y)
                                           : "RECTSTART takes WIDTH,HEIGHT";
}

static const char *take_back(Server *server, const char *argument) {
    Tile tile = gomocup_read_tile(server->size, argument);
    if (tile == NO_TILE || server->stones[tile] == STONE_NONE)
        return "there is no stone there";
    server->stones[tile] = STONE_NONE;
    puts("OK");
    return NULL;
}

// Ends a line at its first word, and returns the rest.
static char *split(char *line) {
    char *rest = line + strcspn(line, TEXT_SPACES);
    if (*rest)
        *rest++ = '\0';
    return text_trim(rest);
}

// It has no reply, and what is not understood is to be ignored.
static const char *info(Server *server, const char *argument) {
    int64_t value;
    char key[64];
    snprintf(key, sizeof key, "%s", argument);
    if (text_to_number(split(key), &value))
        for (int limit = 0; limit < LIMIT_COUNT; limit++)
            if (strcasecmp(key, limit_names[limit]) == 0)
                server->limits[limit] = value < 0 ? 0 : value;
    return NULL;
}

static const char *about(Server *server, const char *argument) {
    (void)server, (void)argument;
    puts("name=\"gridwit\"");
    return NULL;
}

static void obey(Server *server, const char *word, const char *argument) {
    static const struct {
        const char *word;
        Handler *handle;
        bool needs_board;
    } commands[] = {
        {"START", start},     {"RECTSTART", start_oblong},   {"INFO", info},
        {"ABOUT", about},     {"RESTART", restart, true},    {"BEGIN", begin, true},
        {"TURN", turn, true}, {"TAKEBACK", take_back, true}, {"BOARD", board, true},
    };
    for (int i = 0; i < COUNT_OF(commands); i++)
        if (strcasecmp(word, commands[i].word) == 0) {
            const char *fault = commands[i].needs_board && !server->size.width
                                    ? "START must come first"
                                    : commands[i].handle(server, argument);
            if (fault)
                printf("ERROR %s\n", fault);
            return;
        }
    puts("UNKNOWN command");
}

int serve_gomocup(const Options *options) {
    if (options->word_count)
        return usage_error("gomocup takes no arguments: it reads its commands, such as START 15");
    Server server = {
        .limits = {
            [TURN_TIME] = BOT_USUAL_MILLISECONDS, [MATCH_TIME] = UNSAID, [TIME_LEFT] = UNSAID}};
    for (char *line; (line = read_line(&server)) && strcasecmp(line, "END") != 0; fflush(stdout))
        if (line[0])
            obey(&server, line, split(line));
    free(server.line);
    return 0;
}
