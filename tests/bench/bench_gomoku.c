// The master against Debian's gomoku on 19x19: `make bench-gomoku BENCH_ARGUMENTS='GAMES SEED'`.
//
// Each game starts from a different random opening near the centre. Gomoku prints no moves, but it
// can resume a saved game and save one, so it is started afresh for each of its turns.
//
// In some lost positions gomoku thinks for minutes. If it runs out of time after the master has
// proved a win, the master defends in its place; any other such game counts as not won.
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/random.h"
#include "core/text.h"
#include "tictactoe/brains/mind.h"

enum { SIDE = 19, IN_A_ROW = 5, OPENING_REACH = 3, MOST_GAMES = 100 };
enum { PATIENCE_SECONDS = 120, PATIENCE_WHEN_LOST = 15 }; // of CPU, for one move

// Gomoku has no column I, and counts rows from the bottom.
static const char columns[] = "ABCDEFGHJKLMNOPQRST";

typedef struct {
    Marks marks;
    Tile moves[MOST_TILES];
    bool win_is_proved, gomoku_has_left;
} Record;

typedef struct {
    char folder[32], file[48];
    Analysis *analysis;
    Question question;
    double seconds, slowest;
    int turns;
} Referee;

static void play(Record *record, Tile tile) {
    record->moves[record->marks.count] = tile;
    marks_place(&record->marks, tile);
}

static bool is_won(const Record *record) {
    return marks_wins_at(&record->marks, record->moves[record->marks.count - 1]);
}

static void print_move(FILE *out, Tile tile) {
    fprintf(out, "%c%d\n", columns[tile % SIDE], SIDE - tile / SIDE);
}

// The move that gomoku added to the saved game, or NO_TILE.
static Tile read_reply(const Referee *referee, const Record *record) {
    Arena arena = {0};
    const char *cause;
    char *rest = text_read_file(referee->file, &arena, &cause), *line = rest;
    for (int i = 0; line && i <= record->marks.count; i++)
        line = text_next_line(&rest);
    const char *column = line && line[0] ? strchr(columns, line[0]) : NULL;
    int64_t row;
    Tile tile = NO_TILE;
    if (column && text_to_number(line + 1, &row) && row >= 1 && row <= SIDE)
        tile = (SIDE - (int)row) * SIDE + (int)(column - columns);
    arena_free(&arena);
    return tile != NO_TILE && record->marks.tiles[tile] == MARK_NONE ? tile : NO_TILE;
}

// Gomoku hands a resumed game to its user, so the last move is typed instead of saved.
static Tile ask_gomoku(const Referee *referee, const Record *record) {
    FILE *saved = fopen(referee->file, "w");
    if (!saved)
        return NO_TILE;
    for (int i = 0; i < record->marks.count - 1; i++)
        print_move(saved, record->moves[i]);
    fclose(saved);

    char command[200];
    snprintf(command, sizeof command,
             "exec >/dev/null 2>&1; cd %s && ulimit -t %d && "
             "PATH=$PATH:/usr/games TERM=vt100 gomoku game",
             referee->folder, record->win_is_proved ? PATIENCE_WHEN_LOST : PATIENCE_SECONDS);
    FILE *keyboard = popen(command, "w");
    if (!keyboard)
        return NO_TILE;
    print_move(keyboard, record->moves[record->marks.count - 1]);
    fputs("save\ngame\nquit\nno\n", keyboard);
    pclose(keyboard);
    return read_reply(referee, record);
}

static Tile ask_master(Referee *referee, const Record *record) {
    Budget budget = {0};
    referee->question.marks = record->marks;
    double start = clock_cpu_seconds();
    solver_run(referee->analysis, &referee->question, &budget);
    double seconds = clock_cpu_seconds() - start;
    referee->seconds += seconds;
    referee->slowest = seconds > referee->slowest ? seconds : referee->slowest;
    referee->turns++;
    return referee->analysis->best;
}

// Two marks if the master is X and three if it is O, so that it is to move.
static void open_game(Record *record, Mark master, Random *random) {
    *record = (Record){0};
    marks_clear(&record->marks, (Size){SIDE, SIDE}, IN_A_ROW);
    while (record->marks.count < (master == MARK_X ? 2 : 3)) {
        int x = SIDE / 2 + random_between(random, -OPENING_REACH, OPENING_REACH);
        int y = SIDE / 2 + random_between(random, -OPENING_REACH, OPENING_REACH);
        if (record->marks.tiles[y * SIDE + x] == MARK_NONE)
            play(record, y * SIDE + x);
    }
}

static bool is_among(const Marks *opening, const Marks *earlier, int count) {
    for (int i = 0; i < count; i++)
        if (marks_equal(opening, &earlier[i]))
            return true;
    return false;
}

static Tile next_move(Referee *referee, Record *record, Mark master) {
    if (marks_turn(&record->marks) == master) {
        Tile tile = ask_master(referee, record);
        record->win_is_proved = referee->analysis->value.least > 0;
        return tile;
    }
    Tile tile = record->gomoku_has_left ? NO_TILE : ask_gomoku(referee, record);
    record->gomoku_has_left = tile == NO_TILE;
    return record->gomoku_has_left && record->win_is_proved ? ask_master(referee, record) : tile;
}

static const char *play_game(Referee *referee, Record *record, Mark master) {
    while (!is_won(record) && marks_empty_count(&record->marks) > 0) {
        Tile tile = next_move(referee, record, master);
        if (tile == NO_TILE)
            return "unfinished";
        play(record, tile);
    }
    if (!is_won(record))
        return "drawn";
    return marks_turn(&record->marks) == master ? "lost" : "won";
}

static int play_match(Referee *referee, int games, uint64_t seed) {
    Random random = random_seeded(seed, 0);
    Marks openings[MOST_GAMES];
    int won = 0;
    for (int game = 0; game < games; game++) {
        Mark master = game % 2 ? MARK_O : MARK_X;
        Record record;
        do
            open_game(&record, master, &random);
        while (is_among(&record.marks, openings, game));
        openings[game] = record.marks;
        const char *result = play_game(referee, &record, master);
        won += strcmp(result, "won") == 0;
        printf("%2d  as %c, %s after %d moves%s:", game + 1, mark_letter(master), result,
               record.marks.count, record.gomoku_has_left ? " (gomoku ran out of time)" : "");
        for (int i = 0; i < record.marks.count; i++)
            printf(" %s", marks_name(&record.marks, record.moves[i]).text);
        putchar('\n');
        fflush(stdout);
    }
    return won;
}

int main(int argc, char **argv) {
    int64_t games = 20, seed = 1;
    if ((argc > 1 && !text_to_number(argv[1], &games)) || games < 1 || games > MOST_GAMES ||
        (argc > 2 && !text_to_number(argv[2], &seed))) {
        fprintf(stderr, "usage: bench_gomoku [GAMES [SEED]], with 1 to %d games\n", MOST_GAMES);
        return 2;
    }
    Referee referee = {.folder = "/tmp/gridwit-gomoku-XXXXXX"};
    if (!mkdtemp(referee.folder)) {
        perror(referee.folder);
        return 2;
    }
    snprintf(referee.file, sizeof referee.file, "%s/game", referee.folder);
    Arena arena = {0};
    referee.question = (Question){.method = METHOD_MASTER, .nodes = MASTER_NODES, .luck = 1};
    marks_clear(&referee.question.marks, (Size){SIDE, SIDE}, IN_A_ROW);
    referee.analysis = solver_open(&referee.question, true, &arena);

    int won = play_match(&referee, (int)games, (uint64_t)seed);
    printf("master won %d of %d, at %.2f s of CPU a move (the slowest took %.2f s)\n", won,
           (int)games, referee.seconds / referee.turns, referee.slowest);
    remove(referee.file);
    rmdir(referee.folder);
    arena_free(&arena);
    return 0;
}
