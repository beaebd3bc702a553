#include "tictactoe/brains/master/five.h"

#include "tictactoe/brains/master/best_line.h"
#include "tictactoe/brains/patterns/fours.h"
#include "tictactoe/brains/patterns/judgement.h"

enum {
    ROUND = 2 * SELECTIVE_BIT, // the depth that each adds
    DEEPEST = 60 * SELECTIVE_BIT,
    ASPIRATION = 20, // how far a round's score is expected to be from the last
};

bool five_suits(const Marks *marks) {
    return marks->k == FIVE && marks_empty_count(marks) > ENDGAME_TILES;
}

// The analysis's search, with its budget, table and watcher, but on the board of patterns.
static Minimax search_of(const Analysis *analysis) {
    Minimax search = analysis->search;
    search.rules = &judgement_rules.basic;
    search.game = analysis->patterns;
    return search;
}

// Only what is proved is kept: so shallow a guess must not stand beside the deep ones to come.
static void glance_at(Analysis *analysis, Move move) {
    Minimax search = search_of(analysis);
    Candidates only;
    only.choices = choices_only(move);
    only.appeals[move] = 0;
    only.favourite = move;
    selective_search(&(Selective){&search, &judgement_rules}, &only, -DEEPEST, WHOLE_WINDOW,
                     &(Line){0});
    Value *value = &analysis->values[move];
    *value = value_of(value->least, value->most, -SCORE_BEST_GUESS, GUESS_NONE);
}

// Shows the watcher a win that was found without it.
static void report_win(Analysis *analysis, const Line *line, int step, Value value, Ending ending) {
    Minimax *search = &analysis->search;
    minimax_descend(search, line->moves[step], WHOLE_WINDOW);
    if (step + 1 < line->length)
        report_win(analysis, line, step + 1, value_negate(value), ending);
    minimax_ascend(search, line->moves[step], WHOLE_WINDOW, (Finding){value, ending});
}

void five_glance(Analysis *analysis) {
    Patterns *patterns = analysis->patterns;
    patterns_load(patterns, &analysis->question.marks);
    Finding judged = judgement_rules.basic.judge(patterns, WHOLE_WINDOW);
    analysis->value = judged.value;
    if (judged.value.least > 0) {
        analysis->line = (Line){1, {fours_move_at_sight(patterns)}};
        report_win(analysis, &analysis->line, 0, judged.value,
                   judged.ending == ENDING_THREAT ? ENDING_GAME_OVER : judged.ending);
        return;
    }
    for (int i = 0; i < analysis->moves.count; i++)
        glance_at(analysis, analysis->moves.moves[i]);
    analysis->depth = 1;
}

void five_attack(Analysis *analysis) {
    Minimax search = search_of(analysis);
    Line line;
    int win = fours_find_thoroughly(&search, &line);
    if (win && line.length) {
        analysis->line = line;
        report_win(analysis, &line, 0, value_of(win, SCORE_INFINITE, win, GUESS_AT_LEAST),
                   ENDING_FOURS);
    }
}

static bool is_central(Size size, Tile tile) {
    Point at = point_of(size, tile);
    return abs(2 * at.x + 1 - size.width) <= 2 && abs(2 * at.y + 1 - size.height) <= 2;
}

// The moves that are not proved to lose. False if there is none. The network cannot tell one
// stretch of open ground from another, so a first move is kept to the middle.
static bool list_hopes(const Analysis *analysis, Candidates *hopes) {
    const Marks *marks = &analysis->question.marks;
    Mark mover = marks_turn(marks);
    hopes->choices.count = 0;
    hopes->choices.complete = marks->count > 0;
    hopes->favourite = (Move)(analysis->line.length ? analysis->line.moves[0] : NO_MOVE);
    for (int i = 0; i < analysis->moves.count; i++) {
        Move move = analysis->moves.moves[i];
        hopes->appeals[move] = patterns_appeal(analysis->patterns, mover, move);
        if (analysis->values[move].most >= 0 && (marks->count > 0 || is_central(marks->size, move)))
            hopes->choices.moves[hopes->choices.count++] = move;
    }
    return hopes->choices.count > 0;
}

// A narrow window about the last score prunes more, but a score outside it must be sought again.
static Window next_window(Window last, Value found) {
    int score = found.score, width = 2 * (last.beta - last.alpha);
    if (score_is_decisive(score))
        return WHOLE_WINDOW;
    if (found.guess == GUESS_EXACT)
        return (Window){score - ASPIRATION, score + ASPIRATION};
    return score <= last.alpha ? (Window){max_int(score - width, -SCORE_INFINITE), last.beta}
                               : (Window){last.alpha, min_int(score + width, SCORE_INFINITE)};
}

static Move likeliest_move(Patterns *patterns) {
    Candidates all;
    judgement_rules.list(patterns, &all.choices, all.appeals);
    choices_sort(&all.choices, all.appeals, 1);
    return all.choices.moves[0];
}

// Falls back on the likeliest hope if there is no best move yet, or it has been proved to lose.
static void keep_hope(Analysis *analysis, Candidates *hopes) {
    if (analysis->line.length && analysis->values[analysis->line.moves[0]].most >= 0)
        return;
    choices_sort(&hopes->choices, hopes->appeals, MOST_TILES);
    choices_promote(&hopes->choices, likeliest_move(analysis->patterns)); // meets any threat
    analysis->line = (Line){1, {hopes->choices.moves[0]}};
}

// A round tries the best of the last one first, so even one that is cut short can only improve on
// it.
void five_deepen(Analysis *analysis) {
    Minimax search = search_of(analysis);
    Selective selective = {&search, &judgement_rules};
    Window window = WHOLE_WINDOW;
    Candidates hopes;
    for (int depth = ROUND; list_hopes(analysis, &hopes);) {
        keep_hope(analysis, &hopes);
        bool is_forced = hopes.choices.count == 1 && !analysis->question.thorough;
        if (depth > (is_forced ? ROUND : DEEPEST) || minimax_is_spent(&search))
            return;
        Line line;
        Value found = selective_search(&selective, &hopes, depth, window, &line).value;
        if (line.length && found.score > window.alpha) {
            analysis->line = line;
            analysis->value.score = found.score;
            analysis->depth = line.length;
        }
        if (found.least > 0)
            return;
        depth += found.guess == GUESS_EXACT ? ROUND : 0;
        window = next_window(window, found);
    }
}

// Asks only "is there a win quicker than the best proved?", with a null window. A yes raises the
// bar and asks again; a no deepens the search.
static void seek_proof(Analysis *analysis, Selective selective) {
    Minimax search = search_of(analysis);
    selective.search = &search;
    int win = max_int(analysis->value.least, SCORE_SLOWEST_WIN - 1);
    Candidates hopes;
    if (!list_hopes(analysis, &hopes))
        return;
    transposition_forget_guesses(search.table);
    for (int depth = ROUND;
         depth <= DEEPEST && win < analysis->value.most && !minimax_is_spent(&search);) {
        Line line;
        Finding found = selective_search(&selective, &hopes, depth, (Window){win, win + 1}, &line);
        if (found.value.least > win) {
            win = found.value.least;
            analysis->line = line;
        } else {
            depth += ROUND;
        }
    }
}

void five_hasten(Analysis *analysis) {
    seek_proof(analysis, (Selective){.rules = &judgement_rules, .wants_proof = true});
}

void five_confirm(Analysis *analysis) {
    seek_proof(analysis, (Selective){.rules = &judgement_rules_for_proof});
}

// NO_MOVE if the way to win has been forgotten.
static Move next_for_winner(Minimax *search) {
    Patterns *patterns = search->game;
    if (fours_win_at_sight(patterns))
        return fours_move_at_sight(patterns);
    if (judgement_rules.pressure(patterns) == PRESSURE_FORCED)
        return likeliest_move(patterns);
    Transposition entry;
    Line line;
    if (transposition_find(search->table, patterns->totals.key, &entry) && entry.value.least > 0 &&
        entry.value.guess != GUESS_AT_MOST)
        return entry.move;
    return (Move)(fours_find_quickly(search, &line) ? line.moves[0] : NO_MOVE);
}

void five_play_out(Analysis *analysis) {
    Minimax search = search_of(analysis);
    Patterns *patterns = analysis->patterns;
    Line *line = &analysis->line;
    bool wins = analysis->value.least > 0, is_over = false;
    if (line->length == 0 || !wins ||
        analysis->values[line->moves[0]].least < analysis->value.least)
        *line = (Line){1, {best_line_first_move(analysis)}};
    int step = 0;
    for (; step < LONGEST_LINE && !is_over; step++) {
        if (step >= line->length)
            line->moves[step] = (Move)(wins == (step % 2 == 0) ? next_for_winner(&search)
                                                               : likeliest_move(patterns));
        if (line->moves[step] == NO_MOVE)
            break;
        patterns_play(patterns, line->moves[step]);
        is_over = marks_wins_at(&patterns->marks, line->moves[step]);
    }
    line->length = (int16_t)step;
    while (step-- > 0)
        patterns_undo(patterns, line->moves[step]);
}
