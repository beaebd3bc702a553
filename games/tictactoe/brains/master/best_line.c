#include "tictactoe/brains/master/best_line.h"

#include "core/random.h"
#include "tictactoe/brains/master/inquiry.h"
#include "tictactoe/rules/tactics.h"

// How much a move is to be preferred once the outcome is known: a winner goes by what is certain,
// and a loser by what may still be hoped for.
static int64_t preference(Value move, bool lost, int traps) {
    int first = lost ? move.most : move.least, second = lost ? move.least : traps;
    return (int64_t)first * 2 * SCORE_INFINITE + second;
}

// Of moves that lose alike, one that blocks leaves the winner something to find.
static int64_t rank_of(const Analysis *analysis, Move move) {
    enum { TIE_BREAKS = 1 << 20 };
    bool lost = analysis->value.most < 0;
    return preference(analysis->values[move], lost, analysis->traps[move]) * TIE_BREAKS +
           (lost ? tactics_obstruction(&analysis->knowledge.position, move) : 0);
}

Move best_line_first_move(const Analysis *analysis) {
    Random random = random_seeded(analysis->question.luck, 1);
    Move best = NO_MOVE;
    int64_t highest = INT64_MIN;
    for (int i = 0, equals = 0; i < analysis->moves.count; i++) {
        Move move = analysis->moves.moves[i];
        int64_t rank = rank_of(analysis, move);
        equals = rank > highest ? 1 : equals + (rank == highest);
        if (rank > highest ||
            (rank == highest && analysis->question.luck && random_below(&random, equals) == 0)) {
            best = move;
            highest = rank;
        }
    }
    return best;
}

// The move that keeps a known value, for the player to move. NO_MOVE if none is found.
static Move next_in_line(Analysis *analysis, Value value) {
    Choices moves;
    if (position_is_over(&analysis->knowledge.position))
        return NO_MOVE;
    knowledge_list_hottest(&analysis->knowledge.position, &moves);
    Move best = NO_MOVE;
    Value kept = value_unknown();
    for (int i = 0; i < moves.count && (best == NO_MOVE || kept.least < value.most); i++) {
        Value found = inquiry_look_up(analysis, moves.moves[i]);
        if (best == NO_MOVE ||
            preference(found, value.most < 0, 0) > preference(kept, value.most < 0, 0)) {
            best = moves.moves[i];
            kept = found;
        }
    }
    Line line = {1, {best}};
    if (kept.least < value.least)
        kept = inquiry_reach(analysis, &moves, value.least, &line);
    if (kept.least < value.least || minimax_is_spent(&analysis->search))
        return NO_MOVE;
    return line.moves[0];
}

static void extend_line(Analysis *analysis, Move move, Value value) {
    Line *line = &analysis->line;
    line->moves[line->length++] = move;
    minimax_descend(&analysis->search, move, WHOLE_WINDOW);
    Move reply = next_in_line(analysis, value_negate(value));
    if (reply != NO_MOVE && line->length < LONGEST_LINE)
        extend_line(analysis, reply, value_negate(value));
    Value told = value_of(value.least, SCORE_INFINITE, value.score, GUESS_NONE);
    minimax_ascend(&analysis->search, move, WHOLE_WINDOW,
                   (Finding){value_is_proved(value) ? value : told, ENDING_RECALLED});
}

void best_line_play_out(Analysis *analysis) {
    analysis->line.length = 0;
    extend_line(analysis, best_line_first_move(analysis), analysis->value);
}
