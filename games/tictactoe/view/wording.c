#include "tictactoe/view/wording.h"

#include <stdarg.h>
#include <stdio.h>

#include "core/text.h"
#include "tictactoe/view/glyphs.h"

// A guess is shown in points or, where there is no room, as a digit on which 5 is even.
enum { POINT = 20, DIGIT = 3 * POINT };

PRINTF_LIKE(1) static Phrase phrase(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

// The proved bound that says the most, as -1 for the lower, +1 for the upper or 0 for neither. A
// remote one, such as "no win in under three", is worth telling only if a search stopped at it.
static int telling_bound(Value value) {
    if (value.least >= 0 || (value.guess == GUESS_AT_LEAST && value.score == value.least))
        return -1;
    return value.most <= 0 || (value.guess == GUESS_AT_MOST && value.score == value.most);
}

int wording_glyph(Value value) {
    if (value_is_proved(value))
        return value.least > 0 ? GLYPH_WIN : value.least < 0 ? GLYPH_LOSS : GLYPH_DRAW;
    if (telling_bound(value))
        return GLYPH_BOUND;
    return value.guess == GUESS_NONE ? GLYPH_UNKNOWN : GLYPH_GUESS;
}

// Each form is shorter than the one before.
enum { FORM_FULL, FORM_BRIEF, FORM_TINY };

static Phrase proof_in_form(const char *sign, int score, const Marks *root, int form) {
    const char *gap = *sign ? " " : "";
    if (score == 0)
        return form == FORM_FULL ? phrase("%s%sdraw", sign, gap) : phrase("%s=", sign);
    int moves = wording_moves_to_end(score, root);
    if (form == FORM_FULL)
        return phrase("%s%s%s in %d", sign, gap, score > 0 ? "win" : "loss", moves);
    char letter = score > 0 ? 'W' : 'L';
    return form == FORM_BRIEF ? phrase("%s%c%d", sign, letter, moves)
                              : phrase("%s%c", sign, letter);
}

static Phrase guess_in_form(const char *sign, int score, int form) {
    if (form == FORM_TINY)
        return phrase("%d", clamp_int((score + DIGIT / 2 + 5 * DIGIT) / DIGIT, 0, 9));
    if (score_is_decisive(score))
        return form == FORM_FULL ? phrase("%s%s?", sign, score > 0 ? "win" : "loss")
                                 : phrase("%s%c?", sign, score > 0 ? 'W' : 'L');
    if (form == FORM_FULL)
        return phrase("%s%+.1f?", sign, (double)score / POINT);
    return phrase("%s%+.0f?", sign, (double)score / POINT);
}

static Phrase value_in_form(Value value, const Marks *root, int form) {
    static const char *const signs[] = {"", "", [GUESS_AT_MOST] = "≤", [GUESS_AT_LEAST] = "≥"};
    switch (wording_glyph(value)) {
    case GLYPH_UNKNOWN: return phrase("?");
    case GLYPH_GUESS: return guess_in_form(signs[value.guess], value.score, form);
    case GLYPH_BOUND:
        return telling_bound(value) < 0 ? proof_in_form("≥", value.least, root, form)
                                        : proof_in_form("≤", value.most, root, form);
    default: return proof_in_form("", value.least, root, form);
    }
}

Phrase wording_value(Value value, const Marks *root, int columns) {
    for (int form = FORM_FULL;; form++) {
        Phrase words = value_in_form(value, root, form);
        if (form == FORM_TINY || text_width(words.text) <= columns)
            return words;
    }
}

Phrase wording_score(int score, const Marks *root) {
    if (abs(score) == SCORE_INFINITE)
        return phrase(score > 0 ? "+inf" : "-inf");
    // A yes-or-no window ends just beside the score that it asks about.
    if (abs(score) == 1)
        return phrase(score > 0 ? "draw+" : "draw-");
    if (abs(score) > SCORE_BEST_GUESS && score_mark_count(score) > size_area(root->size))
        return phrase(score > 0 ? "win" : "loss");
    if (score_is_decisive(score))
        return proof_in_form("", score, root, FORM_BRIEF);
    return score == 0 ? phrase("draw") : phrase("%+.1f", (double)score / POINT);
}

Phrase wording_count(int64_t count) {
    if (count < 1000)
        return phrase("%d", (int)count);
    return phrase("%s,%03d", wording_count(count / 1000).text, (int)(count % 1000));
}

const char *wording_ending(Ending ending) {
    static const char *const reasons[] = {
        [ENDING_SEARCHED] = "best of its moves", [ENDING_CUTOFF] = "the rest pruned",
        [ENDING_HORIZON] = "looked no deeper",   [ENDING_RECALLED] = "known from table",
        [ENDING_ABANDONED] = "out of nodes",     [ENDING_GAME_OVER] = "game over",
        [ENDING_THREAT] = "next move wins",      [ENDING_TWO_THREATS] = "two threats",
        [ENDING_FORK] = "a fork follows",        [ENDING_TOO_SLOW] = "no line in time",
        [ENDING_TOO_WEAK] = "lines too weak",    [ENDING_PAIRED] = "pairing defence",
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
