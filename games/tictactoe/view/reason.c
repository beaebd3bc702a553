#include "tictactoe/view/reason.h"

#include "tictactoe/rules/tactics.h"
#include "tictactoe/view/wording.h"

#define SAY(text, ...) text_append(text, sizeof(text), __VA_ARGS__)

typedef enum {
    DEED_WIN,
    DEED_BLOCK,
    DEED_FORK,
    DEED_THREAT,
    DEED_SPOIL, // stands in a lane that needs two, where the opponent has a fork
    DEED_PREPARE,
    DEED_BUILD,
    DEED_HINDER,
    DEED_OPEN,
    DEED_FILL,
} Deed;

// The least that any of a player's lanes through a tile needs, or 0 if none is live.
static int least_need(const Position *position, Tile tile, Mark player) {
    int least = 0;
    for (int i = 0; i < position->through_count[tile]; i++) {
        int need = position_need(position, &position->lanes[position->through[tile][i]], player);
        if (need > 0 && (least == 0 || need < least))
            least = need;
    }
    return least;
}

static Deed quiet_deed(int own, int others, int k) {
    if (own && own < k && (!others || own <= others))
        return DEED_BUILD;
    if (others && others < k)
        return DEED_HINDER;
    return own ? DEED_OPEN : DEED_FILL;
}

// The most urgent thing that a move does. A player who has lost prepares nothing.
static Deed deed_of(Position *position, Tile tile, bool is_lost) {
    Mark mover = marks_turn(&position->marks), other = mark_other(mover);
    int own = least_need(position, tile, mover), others = least_need(position, tile, other);
    Tile tiles[2];
    if (own == 1 || others == 1)
        return own == 1 ? DEED_WIN : DEED_BLOCK;
    bool faced_fork = tactics_forks(position, other, tiles, 1);
    bool had_fork = tactics_forks(position, mover, tiles, 1);
    position_play(position, tile);
    int threats = tactics_threats(position, mover, tiles, 2);
    bool has_fork = tactics_forks(position, mover, tiles, 1);
    position_undo(position, tile);
    if (own == 2)
        return threats == 2 ? DEED_FORK : DEED_THREAT;
    if (faced_fork && others == 2)
        return DEED_SPOIL;
    if (has_fork && !had_fork && !is_lost)
        return DEED_PREPARE;
    return quiet_deed(own, others, position->marks.k);
}

// Lanes that overlap along one line of the board are joined, if `whole`.
static void add_lane(Reason *reason, const Marks *marks, const Lane *lane, bool whole) {
    Point first = point_of(marks->size, lane->first);
    Direction way =
        marks->k > 1 ? direction_between(first, point_of(marks->size, lane->first + lane->stride))
                     : EAST;
    Run *last = reason->line_count ? &reason->lines[reason->line_count - 1] : NULL;
    if (last && last->direction == way && whole)
        last->length = point_chebyshev(last->first, first) + marks->k;
    else if ((!last || whole) && reason->line_count < MOST_REASON_LINES)
        reason->lines[reason->line_count++] = (Run){first, way, marks->k};
}

// The owner's fullest lanes through the tile: the first of them, or all.
static void find_lines(Reason *reason, const Position *position, Tile tile, bool all) {
    int need = least_need(position, tile, reason->owner);
    for (int i = 0; i < position->through_count[tile] && need; i++) {
        const Lane *lane = &position->lanes[position->through[tile][i]];
        if (position_need(position, lane, reason->owner) == need)
            add_lane(reason, &position->marks, lane, all);
    }
}

static void tell_deed(Reason *reason, Deed deed, const Position *position, Tile tile) {
    static const struct {
        const char *words;
        bool blocks, shows_all;
    } deeds[] = {
        [DEED_WIN] = {"completes the line"},
        [DEED_BLOCK] = {"blocks", true},
        [DEED_FORK] = {"makes two threats", false, true},
        [DEED_THREAT] = {"threatens to win"},
        [DEED_SPOIL] = {"blocks", true},
        [DEED_PREPARE] = {"sets up two threats", false, true},
        [DEED_BUILD] = {"builds up its line"},
        [DEED_HINDER] = {"blocks", true},
        [DEED_OPEN] = {"opens"},
        [DEED_FILL] = {"fills a square"},
    };
    reason->owner = marks_turn_after(&position->marks, deeds[deed].blocks);
    SAY(reason->deed, "%s", deeds[deed].words);
    if (deeds[deed].blocks)
        SAY(reason->deed, " %c's line", mark_letter(reason->owner));
    if (deed != DEED_OPEN) {
        find_lines(reason, position, tile, deeds[deed].shows_all);
        return;
    }
    int ways = 0;
    for (int i = 0; i < position->through_count[tile]; i++)
        ways += position_need(position, &position->lanes[position->through[tile][i]],
                              reason->owner) > 0;
    SAY(reason->deed, " %d way%s to win", ways, text_plural(ways));
}

static bool is_only_hope(const Analysis *analysis, Move move) {
    for (int i = 0; i < analysis->moves.count; i++)
        if (analysis->moves.moves[i] != move &&
            analysis->values[analysis->moves.moves[i]].most >= 0)
            return false;
    return true;
}

// What the search proved of the move or, failing that, guessed.
static void tell_value(Reason *reason, const Analysis *analysis, Move move) {
    const Marks *root = &analysis->question.marks;
    Value value = analysis->values[move];
    int replies = marks_empty_count(root) - 1, traps = analysis->traps[move];
    if (value.least > 0) {
        SAY(reason->grounds, "that forces a win %s %d moves",
            value_is_proved(value) ? "in" : "within", wording_moves_to_end(value.least, root));
    } else if (value.most < 0) {
        reason->joint = ", though ";
        SAY(reason->grounds, "%s",
            is_only_hope(analysis, move) ? "every move loses in the end" : "it loses in the end");
    } else if (replies == 0) {
        SAY(reason->grounds, "no other square is left");
    } else if (is_only_hope(analysis, move)) {
        SAY(reason->grounds, "every other move loses");
    } else if (traps) {
        SAY(reason->grounds, "%d of %d replies would lose", traps, replies);
    } else if (value.least == 0) {
        SAY(reason->grounds, "it is sure of a draw%s", value.most > 0 ? " at least" : "");
    } else if (value.score < 0 && score_is_decisive(value.score)) {
        reason->joint = ", though ";
        SAY(reason->grounds, "it expects to lose in the end");
    } else {
        SAY(reason->grounds, "it looks best %d move%s ahead", analysis->depth,
            text_plural(analysis->depth));
    }
}

// The most urgent thing in plain sight that it missed, or NULL.
static const char *oversight_in(const Checklist *list) {
    static const char *const things[HABIT_COUNT] = {[HABIT_WIN] = "a win",
                                                    [HABIT_BLOCK] = "a threat",
                                                    [HABIT_FORK] = "a fork of its own",
                                                    [HABIT_GUARD] = "a fork"};
    for (Habit habit = 0; habit < HABIT_COUNT; habit++)
        if (things[habit] && list->looks[habit] == LOOK_MISSED)
            return things[habit];
    return NULL;
}

static void tell_habit(Reason *reason, const TictactoeMind *thought, bool is_frank) {
    const Checklist *list = &thought->checklist;
    const Marks *marks = &thought->marks;
    char other = mark_letter(marks_turn_after(marks, 1));
    if (marks_empty_count(marks) == 1) {
        SAY(reason->grounds, "no other square is left");
    } else if (is_frank && oversight_in(list)) {
        reason->joint = ", though ";
        SAY(reason->grounds, "it has missed %s", oversight_in(list));
    } else if (list->decider == HABIT_BLOCK) {
        SAY(reason->grounds, "%c would win there next move", other);
    } else if (list->decider == HABIT_FORK) {
        SAY(reason->grounds, "%c can block only one", other);
    } else if (list->decider == HABIT_ATTACK) {
        SAY(reason->grounds, "it sees a win in %d moves", list->attack_moves);
    } else if (list->decider == HABIT_GUARD) {
        SAY(reason->grounds, "%c could fork there", other);
    } else if (list->decider == HABIT_CAUTION) {
        SAY(reason->grounds, "it saw that %s would lose",
            marks_name(marks, list->first_thought).text);
    } else {
        SAY(reason->grounds, "it looks %s at a glance", list->rank ? "good" : "best");
    }
}

static void tell_search(Reason *reason, const TictactoeMind *thought, Deed deed) {
    Value value = thought->analysis->values[thought->choice];
    char other = mark_letter(marks_turn_after(&thought->marks, 1));
    if (deed == DEED_BLOCK && value.most >= 0 && marks_empty_count(&thought->marks) > 1)
        SAY(reason->grounds, "%c would win there next move", other);
    else if (deed == DEED_FORK && value.least > 0)
        SAY(reason->grounds, "%c can block only one", other);
    else
        tell_value(reason, thought->analysis, thought->choice);
}

// Whatever such a move does is an accident, so it has no deed.
static void tell_chance(Reason *reason, const TictactoeMind *thought) {
    if (thought->manner == MANNER_BEADS)
        SAY(reason->grounds, "it drew a bead for it (%d of %d)",
            thought->box.beads[thought->choice], matchbox_total(&thought->box));
    else
        SAY(reason->grounds, "it %s at random (1 of %d)",
            thought->player == PLAYER_LEARNER ? "learns only 3x3, so it picks"
                                              : "picks any empty square",
            marks_empty_count(&thought->marks));
}

Reason reason_for(const TictactoeMind *thought, Position *position, bool is_frank) {
    Reason reason = {.joint = ", because "};
    if (thought->manner == MANNER_DIE || thought->manner == MANNER_BEADS) {
        tell_chance(&reason, thought);
        return reason;
    }
    const Analysis *analysis = thought->analysis;
    Move move = thought->choice;
    position_load(position, &thought->marks);
    Deed deed = deed_of(position, move, analysis && analysis->values[move].most < 0);
    tell_deed(&reason, deed, position, move);
    if (deed == DEED_WIN)
        SAY(reason.grounds, "%d in a row wins", thought->marks.k);
    else if (analysis)
        tell_search(&reason, thought, deed);
    else
        tell_habit(&reason, thought, is_frank);
    return reason;
}
