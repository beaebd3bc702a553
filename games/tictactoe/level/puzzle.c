// Two careless players put down marks where the lanes are busy, and every position on the way is
// put to ever dearer tests. The last is the proof, so nothing rests on how the marks were chosen.
#include "tictactoe/level/puzzle.h"

#include "core/arena.h"
#include "tictactoe/rules/forced_win.h"
#include "tictactoe/rules/tactics.h"

enum {
    MOST_NODES = 1500000,
    PROOF_NODES = 150000, // a position that needs more is passed over
    MARK_NODES = 4,       // what placing a mark is counted as
    SHORTLIST = 14,       // of the busiest tiles, among which a mark falls
    LEAST_DECOYS = 2,     // forcing moves that do not win in time
    MOST_FULL_PERCENT = 55,
};

// Never a threat, since the answer to that would be the puzzle's too. False if no tile will do.
static bool add_mark(Position *position, Random *random) {
    Mark mover = marks_turn(&position->marks);
    Choices tiles;
    if (!tactics_fork_defences(position, &tiles))
        forced_win_list_relevant(position, position->marks.k, &tiles);
    for (int left = min_int(tiles.count, SHORTLIST); left > 0; left--) {
        int index = random_below(random, left);
        Tile tile = tiles.moves[index];
        tiles.moves[index] = tiles.moves[left - 1];
        position_play(position, tile);
        if (position_count(position, mover, 1) == 0 && !position_is_over(position))
            return true;
        position_undo(position, tile);
    }
    return false;
}

static bool has_decoys(const Position *position) {
    Choices forcing;
    forced_win_list_relevant(position, position->marks.k, &forcing);
    tactics_keep_forcing(position, &forcing);
    return forcing.count > LEAST_DECOYS;
}

static bool has_one_answer(ForcedWin *search, int moves) {
    Tile answers[2];
    return !forced_win_exists(search, moves - 1) &&
           forced_win_list(search, moves, answers, 2) == 1 && !budget_exhausted(search->budget);
}

static bool passes(Position *position, int moves, bool forcing_only, int64_t *nodes) {
    Budget budget = {0};
    budget_begin(&budget, PROOF_NODES, PROOF_NODES);
    ForcedWin search = {position, &budget, forcing_only};
    bool is_puzzle = has_one_answer(&search, moves);
    *nodes -= budget.spent;
    return is_puzzle;
}

// Plays one game from the empty board, and stops at a puzzle if it comes to one.
static bool play_to_puzzle(Position *position, Mark solver, int moves, Random *random,
                           int64_t *nodes) {
    const Marks *marks = &position->marks;
    int most_marks = size_area(marks->size) * MOST_FULL_PERCENT / 100;
    int least_marks = random_between(random, min_int(2 * marks->k - 3, most_marks),
                                     min_int(5 * marks->k - 6, most_marks));
    while ((*nodes -= MARK_NODES) > 0 && marks->count < most_marks && add_mark(position, random))
        if (marks->count >= least_marks && marks_turn(marks) == solver && has_decoys(position) &&
            passes(position, moves, true, nodes) && passes(position, moves, false, nodes))
            return true;
    return false;
}

bool puzzle_compose(Marks *marks, Mark solver, int moves, Random *random) {
    Arena arena = {0};
    Position *position = ARENA_NEW(&arena, Position);
    bool is_found = false;
    for (int64_t nodes = MOST_NODES; nodes > 0 && !is_found; nodes -= size_area(marks->size)) {
        position_load(position, marks);
        is_found = play_to_puzzle(position, solver, moves, random, &nodes);
    }
    if (is_found)
        *marks = position->marks;
    arena_free(&arena);
    return is_found;
}
