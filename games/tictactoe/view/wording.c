#include "tictactoe/view/wording.h"

#include <ctype.h>

#include "core/text.h"
#include "tictactoe/view/glyphs.h"

// A guess is shown in points or, where there is no room, in signs.
enum { POINT = 20, SLIGHT_EDGE = 2 * POINT, CLEAR_EDGE = 8 * POINT };

// The proved bound that says the most, as -1 for the lower, +1 for the upper or 0 for neither. A
// remote one, such as "no win in under three", is worth telling only if a search stopped at it.
static int telling_bound(Value value) {
    if (value.least >= 0 || (value.guess == GUESS_AT_LEAST && value.score == value.least))
        return -1;
    return value.most <= 0 || (value.guess == GUESS_AT_MOST && value.score == value.most);
}

static Mark winner_by(int score, const Marks *root) {
    return marks_turn_after(root, score < 0);
}

int wording_glyph(Value value, const Marks *root) {
    if (value_has_winner(value))
        return winner_by(value.score, root) == MARK_X ? GLYPH_X_WINS : GLYPH_O_WINS;
    if (value_is_proved(value))
        return GLYPH_DRAW;
    if (telling_bound(value))
        return GLYPH_BOUND;
    return value.guess == GUESS_NONE ? GLYPH_UNKNOWN : GLYPH_GUESS;
}

// Each form is shorter than the one before.
enum { FORM_FULL, FORM_SHORT, FORM_BRIEF, FORM_TINY };

// A win names its winner, so that it reads true beside either player's move.
static Text outcome_in_form(int score, const Marks *root, int form) {
    if (score == 0)
        return text_of(form == FORM_TINY ? "=" : "draw");
    char winner = mark_letter(winner_by(score, root));
    int moves = wording_moves_to_end(score, root);
    if (form == FORM_TINY)
        return moves < 10 ? text_of("%c%d", tolower(winner), moves)
                          : text_of("%cw", tolower(winner));
    return text_of(form == FORM_BRIEF ? "%c in %d" : "%c wins in %d", winner, moves);
}

// A win whose length is known only to be no more than this.
static Text slowest_win_in_form(int score, const Marks *root, int form) {
    char winner = mark_letter(winner_by(score, root));
    if (form == FORM_FULL)
        return text_of("%c wins within %d", winner, wording_moves_to_end(score, root));
    return form == FORM_TINY ? text_of("%cw", tolower(winner)) : text_of("%c wins", winner);
}

// A win that, if it comes at all, takes at least this long.
static Text quickest_win_in_form(int score, const Marks *root, int form) {
    char winner = mark_letter(winner_by(score, root));
    int moves = wording_moves_to_end(score, root);
    if (form == FORM_FULL)
        return text_of("%c needs %d+ moves", winner, moves);
    return form == FORM_SHORT ? text_of("%c needs %d+", winner, moves) : text_of("??");
}

// `side` is as from telling_bound. Two signs, since ASCII has no single one that says as much.
static Text bounded(Text words, int side, int form) {
    const char *sign = side < 0 ? ">=" : "<=";
    if (side == 0)
        return words;
    if (form == FORM_FULL)
        return text_of("%s %s", words.text, side < 0 ? "or better" : "at best");
    return text_of("%s%s", sign, form == FORM_TINY ? "" : words.text);
}

static Text guess_in_form(Value value, const Marks *root, int form) {
    int score = value.score,
        side = (value.guess == GUESS_AT_MOST) - (value.guess == GUESS_AT_LEAST);
    if (form == FORM_TINY && abs(score) < SLIGHT_EDGE)
        return text_of("~");
    if (form == FORM_TINY)
        return text_of("%.*s", abs(score) < CLEAR_EDGE ? 1 : 2, score > 0 ? "++" : "--");
    if (score_is_decisive(score))
        return bounded(text_of("%c wins?", mark_letter(winner_by(score, root))),
                       side * score > 0 ? side : 0, form);
    return bounded(text_of("%+.*f?", form != FORM_BRIEF, (double)score / POINT), side, form);
}

static Text value_in_form(Value value, const Marks *root, int form) {
    int side = telling_bound(value);
    if (value_is_proved(value))
        return outcome_in_form(value.least, root, form);
    if (value_has_winner(value))
        return slowest_win_in_form(value.least > 0 ? value.least : value.most, root, form);
    int bound = side < 0 ? value.least : value.most;
    if (side && bound != 0)
        return quickest_win_in_form(bound, root, form);
    if (side)
        return bounded(outcome_in_form(0, root, form), side, form);
    return value.guess == GUESS_NONE ? text_of(form == FORM_FULL ? "nothing proved" : "??")
                                     : guess_in_form(value, root, form);
}

Text wording_value(Value value, const Marks *root, int columns) {
    for (int form = FORM_FULL;; form++) {
        Text words = value_in_form(value, root, form);
        if (form == FORM_TINY || text_width(words.text) <= columns)
            return words;
    }
}

Text wording_score(int score, const Marks *root) {
    if (abs(score) == SCORE_INFINITE)
        return text_of(score > 0 ? "+inf" : "-inf");
    // A yes-or-no window ends just beside the score that it asks about.
    if (abs(score) == 1)
        return text_of(score > 0 ? "draw+" : "draw-");
    if (abs(score) > SCORE_BEST_GUESS && score_mark_count(score) > size_area(root->size))
        return text_of("%c win", mark_letter(winner_by(score, root)));
    if (score_is_decisive(score))
        return outcome_in_form(score, root, FORM_TINY);
    return score == 0 ? text_of("draw") : text_of("%+.1f", (double)score / POINT);
}

Text wording_count(int64_t count) {
    if (count < 1000)
        return text_of("%d", (int)count);
    return text_of("%s,%03d", wording_count(count / 1000).text, (int)(count % 1000));
}

const char *wording_ending(Ending ending) {
    static const char *const reasons[] = {
        [ENDING_SEARCHED] = "best of its moves", [ENDING_CUTOFF] = "the rest pruned",
        [ENDING_HORIZON] = "looked no deeper",   [ENDING_RECALLED] = "remembered",
        [ENDING_ABANDONED] = "out of time",      [ENDING_GAME_OVER] = "game over",
        [ENDING_THREAT] = "next move wins",      [ENDING_TWO_THREATS] = "two threats",
        [ENDING_FORK] = "a fork follows",        [ENDING_TOO_SLOW] = "no line in time",
        [ENDING_TOO_WEAK] = "lines too weak",    [ENDING_PAIRED] = "pairing defence",
        [ENDING_UNLIKELY] = "the rest unlikely", [ENDING_FUTILE] = "too far to matter",
        [ENDING_TWO_THREES] = "two open threes", [ENDING_FOURS] = "a run of fours",
    };
    return reasons[ending];
}

const char *wording_phase(Phase phase) {
    static const char *const doings[] = {
        [PHASE_PLAIN] = "trying each move in turn",
        [PHASE_GLANCE] = "glancing at every move",
        [PHASE_ATTACK] = "hunting a win by threats",
        [PHASE_PROVE] = "proving the outcome",
        [PHASE_DEFEND] = "checking for counters",
        [PHASE_DEEPEN] = "looking deeper",
        [PHASE_TIMING] = "timing the end",
        [PHASE_SURVEY] = "valuing the other moves",
        [PHASE_TRAPS] = "counting traps",
        [PHASE_LINE] = "playing out the best line",
    };
    return doings[phase];
}
