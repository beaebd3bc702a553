#include "tictactoe/cli/solve.h"

#include <string.h>

#include "cli/heartbeat.h"
#include "cli/options.h"
#include "core/json.h"
#include "tictactoe/brains/solver.h"
#include "tictactoe/view/wording.h"

enum { DEFAULT_NODES = 5000000 };

// These print what is wrong and return its exit status, or else return 0.
static int read_board(char *const *words, Marks *marks) {
    Size size;
    int64_t k;
    if (!text_to_size(words[0], &size) || min_int(size.width, size.height) < LEAST_SIDE ||
        max_int(size.width, size.height) > MOST_SIDE)
        return usage_error("'%s' is not a board size from %dx%d to %dx%d", words[0], LEAST_SIDE,
                           LEAST_SIDE, MOST_SIDE, MOST_SIDE);
    int longest = max_int(size.width, size.height);
    if (!text_to_number(words[1], &k) || k < 1 || k > longest)
        return usage_error("K is the length of a winning row, from 1 to %d on this board, not '%s'",
                           longest, words[1]);
    marks_clear(marks, size, (int)k);
    return 0;
}

static int play_move(const char *name, Marks *marks, bool *over) {
    int number = marks->count + 1;
    Tile tile = marks_tile_named(marks, name);
    if (tile == NO_TILE)
        return usage_error("move %d, '%s', is not a tile of this board: they run from a1 to %s",
                           number, name, marks_name(marks, size_area(marks->size) - 1).text);
    if (*over)
        return usage_error("move %d, %s, comes after the game is over", number, name);
    if (marks->tiles[tile] != MARK_NONE)
        return usage_error("move %d, %s, is on a tile that %c has already taken", number, name,
                           mark_letter(marks->tiles[tile]));
    marks_place(marks, tile);
    *over = marks_wins_at(marks, tile) || marks_empty_count(marks) == 0;
    return 0;
}

// A word may hold several moves, as in "h8i9g7" or "h8, i9": each ends where its digits do.
static int read_moves(char *const *words, int count, Marks *marks) {
    static const char digits[] = "0123456789", gaps[] = "," TEXT_SPACES "\r\n";
    bool over = false;
    for (int i = 0; i < count; i++) {
        const char *rest = words[i] + strspn(words[i], gaps);
        do {
            char name[32];
            size_t length = strcspn(rest, digits);
            length += strspn(rest + length, digits);
            snprintf(name, sizeof name, "%.*s", (int)length, rest);
            if (play_move(name, marks, &over))
                return EXIT_USAGE;
            rest += length + strspn(rest + length, gaps);
        } while (*rest);
    }
    return 0;
}

static int read_question(const Options *options, Question *question) {
    if (options->word_count < 2)
        return usage_error(
            "solve needs a board and a row length, as in: gridwit solve 3x3 3 b2 a1");
    int method = options_value(options, "algo")
                     ? word_find(options_value(options, "algo"), solver_method_names)
                     : METHOD_MASTER;
    if (method < 0)
        return usage_error("unknown algorithm '%s'; choose from minimax, alphabeta, master",
                           options_value(options, "algo"));
    question->method = (Method)method;
    const char *nodes = options_value(options, "nodes");
    question->nodes = DEFAULT_NODES;
    if (nodes && !options_read_count("nodes", nodes, 1, &question->nodes))
        return EXIT_USAGE;
    question->luck = options->given & OPTION_SEED ? options->seed * 2 + 1 : 0;
    int status = read_board(options->words, &question->marks);
    return status ? status
                  : read_moves(options->words + 2, options->word_count - 2, &question->marks);
}

static const char *outcome_of(Value value) {
    if (value.least > 0)
        return "win";
    if (value.most < 0)
        return "loss";
    return value_is_proved(value) ? "draw" : "unknown";
}

static void print_json(const Analysis *analysis) {
    const Marks *marks = &analysis->question.marks;
    Value value = analysis->value;
    Json json = json_begin_line(stdout);
    json_text(&json, "value", outcome_of(value));
    if (analysis->best == NO_MOVE)
        json_null(&json, "best");
    else
        json_text(&json, "best", marks_name(marks, analysis->best).text);
    json_integer(&json, "nodes", analysis->nodes);
    json_text(&json, "turn", marks_turn(marks) == MARK_X ? "x" : "o");
    if (value_is_proved(value) && value.least != 0)
        json_integer(&json, "moves", wording_moves_to_end(value.least, marks));
    json_begin_array(&json, "line");
    for (int i = 0; i < analysis->line.length; i++)
        json_text(&json, NULL, marks_name(marks, analysis->line.moves[i]).text);
    json_end_array(&json);
    json_end_line(&json);
}

static void print_value(const Analysis *analysis) {
    const Marks *marks = &analysis->question.marks;
    Value value = analysis->value;
    printf("value  %s for %c", outcome_of(value), mark_letter(marks_turn(marks)));
    if (analysis->best == NO_MOVE) {
        printf(" (the game is over)");
    } else if (value_has_winner(value)) {
        int moves = wording_moves_to_end(value.least > 0 ? value.least : value.most, marks);
        printf(" in %s%d move%s", value_is_proved(value) ? "" : "at most ", moves,
               text_plural(moves));
    } else if (!value_is_proved(value)) {
        // A thorough search leaves the outcome open only if its nodes ran out.
        printf(" (%s; --nodes allows more)", value.least == 0  ? "a draw or better"
                                             : value.most == 0 ? "a draw at best"
                                                               : "not proved");
    }
    putchar('\n');
}

static void print_text(const Analysis *analysis) {
    const Marks *marks = &analysis->question.marks;
    print_value(analysis);
    if (analysis->best == NO_MOVE) {
        puts("best   none");
    } else {
        printf("best   %s\nline  ", marks_name(marks, analysis->best).text);
        for (int i = 0; i < analysis->line.length; i++)
            printf(" %s", marks_name(marks, analysis->line.moves[i]).text);
        putchar('\n');
    }
    printf("nodes  %s\n", wording_count(analysis->nodes).text);
}

int solve_position(const Options *options) {
    Question question = {.thorough = true};
    int status = read_question(options, &question);
    if (status)
        return status;
    Arena arena = {0};
    Budget budget = {0};
    Analysis *analysis = solver_open(&question, false, &arena);
    heartbeat_start();
    heartbeat_say("searching up to %s nodes", wording_count(question.nodes).text);
    solver_run(analysis, &question, &budget);
    heartbeat_clear();
    if (options->given & OPTION_JSON)
        print_json(analysis);
    else
        print_text(analysis);
    arena_free(&arena);
    return 0;
}
