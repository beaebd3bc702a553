#include "tictactoe/brains/patterns/judgement.h"

#include "tictactoe/brains/patterns/fours.h"
#include "tictactoe/brains/search/knowledge.h"

enum {
    WIDEST_GAP = 8 * SELECTIVE_BIT, // in appeal, from the likeliest move to the last that is listed
    FOLLOW_UP_APPEAL = 40,          // of a tile in line with the player's last move
};

static void play(void *game, Move move) {
    patterns_play(game, move);
}

static void undo(void *game, Move move) {
    patterns_undo(game, move);
}

static uint64_t key(void *game) {
    return ((const Patterns *)game)->totals.key;
}

// It is never asked about a game that is won, since it sees the five a move before.
static Finding judge(void *game, Window window) {
    (void)window;
    const Patterns *patterns = game;
    int count = patterns->marks.count, win = fours_win_at_sight(patterns);
    int threats = patterns_count(patterns, marks_turn_after(&patterns->marks, 1), FORCE_FIVE);
    if (win == score_win_at(count + 1))
        return (Finding){value_proved(win), ENDING_THREAT};
    if (win == score_win_at(count + 3))
        return (Finding){value_proved(win), ENDING_FORK};
    if (win)
        return (Finding){value_proved(win), ENDING_TWO_THREES};
    if (threats > 1)
        return (Finding){value_proved(-score_win_at(count + 2)), ENDING_TWO_THREATS};
    if (marks_empty_count(&patterns->marks) == 0)
        return (Finding){value_proved(0), ENDING_GAME_OVER};
    int guess = clamp_int(patterns_guess(patterns), -SCORE_BEST_GUESS, SCORE_BEST_GUESS);
    return (Finding){value_of(-score_win_at(count + 4), score_win_at(count + (threats ? 3 : 5)),
                              guess, GUESS_EXACT),
                     ENDING_TOO_SLOW};
}

static Pressure pressure(void *game) {
    const Patterns *patterns = game;
    Mark waiter = marks_turn_after(&patterns->marks, 1);
    if (patterns_count(patterns, waiter, FORCE_FIVE))
        return PRESSURE_FORCED;
    return patterns_count(patterns, waiter, FORCE_FORK) ? PRESSURE_THREATENED : PRESSURE_NONE;
}

static Finding strike(Minimax *search, Line *line) {
    int win = fours_find_quickly(search, line);
    return (Finding){win ? value_of(win, SCORE_INFINITE, win, GUESS_AT_LEAST) : value_unknown(),
                     ENDING_FOURS};
}

// A fork is a tile whose mark would threaten five in two or more places. Taking that tile spoils
// it. If there are just two places, so does taking either, since the other can then be blocked.
static int list_spoilers(const Patterns *patterns, Mark player, Tile fork, Move *spoilers) {
    int count = 0;
    spoilers[count++] = (Move)fork;
    for (int direction = 0; direction < LINE_DIRECTIONS; direction++)
        for (unsigned fives = shapes_completions(patterns->spots[fork].around[direction], player);
             fives; fives &= fives - 1)
            spoilers[count++] = (Move)(fork + patterns->offsets[direction][__builtin_ctz(fives)]);
    return count == 3 ? count : 1;
}

// Every move that spoils all the opponent's forks, or makes a four. If there is none, one that
// tries.
static void list_defences(const Patterns *patterns, Mark mover, Choices *choices) {
    Move forks[MOST_TILES], spoilers[1 + LINE_DIRECTIONS * NEIGHBOURS];
    int fork_count = patterns_list(patterns, mark_other(mover), FORCE_BIT(FORCE_FORK), forks);
    uint8_t spoilt[MOST_TILES] = {0};
    choices->count = patterns_list(patterns, mover, ANY_FOUR, choices->moves);
    for (int i = 0; i < fork_count; i++)
        for (int j = list_spoilers(patterns, mark_other(mover), forks[i], spoilers); j-- > 0;)
            if (++spoilt[spoilers[j]] == fork_count &&
                !patterns_makes_four(patterns, mover, spoilers[j]))
                choices->moves[choices->count++] = spoilers[j];
    if (choices->count == 0)
        choices->moves[choices->count++] = forks[0];
}

// The tiles whose appeal is not far below the highest.
static void list_appealing(const Patterns *patterns, Mark mover, Choices *choices, int *appeals) {
    int area = size_area(patterns->marks.size), highest = -INT16_MAX, count = 0;
    for (Tile tile = 0; tile < area; tile++) {
        int appeal = patterns_appeal(patterns, mover, tile);
        appeals[tile] = appeal - (patterns->marks.tiles[tile] != MARK_NONE) * 2 * INT16_MAX;
        highest = max_int(highest, appeals[tile]);
    }
    if (patterns->marks.count - 2 >= patterns->loaded_count) {
        const Change *own_last = &patterns->changes[patterns->marks.count - 2];
        for (int i = 0; i < own_last->count; i++)
            appeals[own_last->tiles[i]] += FOLLOW_UP_APPEAL;
    }
    int least = highest - WIDEST_GAP;
    for (Tile tile = 0; tile < area; tile++) {
        choices->moves[count] = (Move)tile;
        count += appeals[tile] >= least;
    }
    choices->count = count;
}

static void list(void *game, Choices *choices, int *appeals) {
    const Patterns *patterns = game;
    Mark mover = marks_turn(&patterns->marks);
    Pressure felt = pressure(game);
    choices->complete = felt != PRESSURE_NONE;
    if (felt == PRESSURE_NONE) {
        list_appealing(patterns, mover, choices, appeals);
        return;
    }
    if (felt == PRESSURE_FORCED)
        choices->count =
            patterns_list(patterns, mark_other(mover), FORCE_BIT(FORCE_FIVE), choices->moves);
    else
        list_defences(patterns, mover, choices);
    for (int i = 0; i < choices->count; i++)
        appeals[choices->moves[i]] = patterns_appeal(patterns, mover, choices->moves[i]);
}

// `list` has left the appeal of every tile, so only the choices need to grow.
static void list_all(void *game, Choices *choices, int *appeals) {
    const Marks *marks = &((const Patterns *)game)->marks;
    list(game, choices, appeals);
    if (choices->complete)
        return;
    choices->count = 0;
    choices->complete = true;
    for (Tile tile = 0; tile < size_area(marks->size); tile++)
        if (marks->tiles[tile] == MARK_NONE)
            choices->moves[choices->count++] = (Move)tile;
}

const SelectiveRules judgement_rules = {{judge, NULL, play, undo, key}, pressure, strike, list};
const SelectiveRules judgement_rules_for_proof = {
    {judge, NULL, play, undo, key}, pressure, strike, list_all};
