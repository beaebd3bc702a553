#include "tictactoe/brains/search/knowledge.h"

#include "tictactoe/brains/search/endgame.h"
#include "tictactoe/rules/tactics.h"

enum {
    GUESSING_WIDTH = 10,
    OVERTIME = 4, // depth past the horizon in which a fork is still met: a guess there is worthless
    PAIRING_TRIES = 8,
};

static Position *position_of(void *game) {
    return &((Knowledge *)game)->position;
}

static void play(void *game, Move move) {
    position_play(position_of(game), move);
}

static void undo(void *game, Move move) {
    position_undo(position_of(game), move);
}

static uint64_t key(void *game) {
    return position_key(position_of(game));
}

static Finding proved(int score, Ending reason) {
    return (Finding){value_proved(score), reason};
}

static Finding judge_plainly(void *game, Window window) {
    (void)window;
    const Position *position = position_of(game);
    if (position_is_over(position))
        return proved(position_is_won(position) ? -score_win_at(position->marks.count) : 0,
                      ENDING_GAME_OVER);
    return (Finding){value_of(-SCORE_INFINITE, SCORE_INFINITE, score_guess(position), GUESS_EXACT)};
}

// The marks on the board once a player has made this many more moves.
static int count_after(const Position *position, Mark player, int moves) {
    return position->marks.count + 2 * moves - (marks_turn(&position->marks) == player);
}

// The best that a player can hope for, who needs at least this many moves to win.
static int best_hope(const Position *position, Mark player, int moves) {
    int need = 1;
    while (need <= position->marks.k && position_count(position, player, need) == 0)
        need++;
    int count = count_after(position, player, max_int(need, moves));
    bool possible = need <= position->marks.k && count <= size_area(position->marks.size);
    return possible ? score_win_at(count) : 0;
}

// Sees every win that is three plies away or less.
static Finding judge_tactics(void *game, Window window) {
    const Position *position = position_of(game);
    Mark mover = marks_turn(&position->marks), waiter = mark_other(mover);
    int count = position->marks.count;
    if (position_is_over(position))
        return judge_plainly(game, window);
    if (position_count(position, mover, 1))
        return proved(score_win_at(count + 1), ENDING_THREAT);
    Tile tiles[2];
    int threats = tactics_threats(position, waiter, tiles, 2);
    if (threats == 2)
        return proved(-score_win_at(count + 2), ENDING_TWO_THREATS);
    if (threats == 0 && tactics_forks(position, mover, tiles, 1))
        return proved(score_win_at(count + 3), ENDING_FORK);
    return (Finding){value_of(-best_hope(position, waiter, 2),
                              best_hope(position, mover, threats ? 2 : 3), score_guess(position),
                              GUESS_EXACT),
                     ENDING_TOO_SLOW};
}

// Tries to prove that a player scores no more than `ceiling`, which is a draw or a win.
static Finding cap_score(const Position *position, Mark player, int ceiling, Finding known) {
    int last_count = min_int(size_area(position->marks.size), score_mark_count(ceiling) - 1);
    int moves = (last_count - count_after(position, player, 0)) / 2;
    if (endgame_lanes_are_too_weak(position, player, moves))
        known.ending = ENDING_TOO_WEAK;
    else if (endgame_can_pair(position, player, moves))
        known.ending = ENDING_PAIRED;
    else
        return known;
    Value cap = value_of(-SCORE_INFINITE, best_hope(position, player, moves + 1), 0, GUESS_NONE);
    bool is_mover = player == marks_turn(&position->marks);
    known.value = value_merge(known.value, is_mover ? cap : value_negate(cap));
    return known;
}

static Finding judge_with_proofs(void *game, Window window) {
    const Position *position = position_of(game);
    Mark mover = marks_turn(&position->marks);
    Finding known = judge_tactics(game, window);
    if (known.value.most <= window.alpha || known.value.least >= window.beta ||
        value_is_proved(known.value))
        return known;
    if (window.alpha >= 0)
        return cap_score(position, mover, window.alpha, known);
    return window.beta <= 0 ? cap_score(position, mark_other(mover), -window.beta, known) : known;
}

static void list_none(Choices *choices, int cost) {
    choices->count = 0;
    choices->cost = cost;
    choices->complete = true;
}

void knowledge_list_empty(const Position *position, Choices *choices) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(position->marks.size); tile++) {
        choices->moves[count] = (Move)tile;
        count += position_is_empty(position, tile);
    }
    list_none(choices, 1);
    choices->count = count;
}

static void list_plainly(void *game, int depth, Choices *choices) {
    if (depth > 0)
        knowledge_list_empty(position_of(game), choices);
    else
        list_none(choices, 1);
}

// A threat leaves one move, which costs no depth. False, with an empty list, if there is none.
static bool list_block(const Position *position, Choices *choices) {
    Tile threat = NO_TILE;
    list_none(choices, 0);
    choices->count =
        tactics_threats(position, mark_other(marks_turn(&position->marks)), &threat, 1);
    choices->moves[0] = (Move)threat;
    return choices->count > 0;
}

// A defence that leaves a pairing ends the search at once, so it is worth looking for.
static void put_pairing_first(Position *position, Mark attacker, Choices *choices) {
    for (int i = 0; i < min_int(choices->count, PAIRING_TRIES); i++) {
        Move move = choices->moves[i];
        position_play(position, move);
        bool paired = endgame_can_pair(position, attacker, MOST_TILES);
        position_undo(position, move);
        if (paired) {
            choices->moves[i] = choices->moves[0];
            choices->moves[0] = move;
            return;
        }
    }
}

static void list_undominated(const Position *position, Choices *choices) {
    uint64_t tiles = position->empty_bits & ~endgame_dominated_tiles(position);
    for (; tiles; tiles &= tiles - 1)
        choices->moves[choices->count++] = position->tile_of_bit[__builtin_ctzll(tiles)];
}

static void list_for_proof(void *game, int depth, Choices *choices) {
    (void)depth;
    Knowledge *knowledge = game;
    Position *position = &knowledge->position;
    if (list_block(position, choices))
        return;
    if (!tactics_fork_defences(position, choices))
        (position->empty_bits ? list_undominated : knowledge_list_empty)(position, choices);
    choices->cost = 0;
    int heat[MOST_TILES];
    score_potential(position, knowledge->attacker, heat);
    choices_sort(choices, heat, MOST_TILES);
    if (position->empty_bits && knowledge->attacker != marks_turn(&position->marks))
        put_pairing_first(position, knowledge->attacker, choices);
}

static void list_threats(void *game, int depth, Choices *choices) {
    Knowledge *knowledge = game;
    const Position *position = &knowledge->position;
    if (list_block(position, choices))
        return;
    bool attacking = marks_turn(&position->marks) == knowledge->attacker;
    if (attacking && depth <= 0) {
        knowledge->met_horizon = true;
        return;
    }
    // A defender who faces no fork is free, and the attack has failed.
    if (!tactics_fork_defences(position, choices) && attacking)
        knowledge_list_empty(position, choices);
    if (attacking)
        tactics_keep_forcing(position, choices);
    choices->cost = attacking;
    score_sort_by_heat(position, max_int(0, position->marks.k - (attacking ? 4 : 3)), choices,
                       MOST_TILES);
}

static void list_for_guess(void *game, int depth, Choices *choices) {
    const Position *position = position_of(game);
    if (list_block(position, choices) || depth <= -OVERTIME)
        return;
    bool forced = tactics_fork_defences(position, choices);
    if (!forced && depth > 0)
        knowledge_list_empty(position, choices);
    choices->cost = forced ? 1 : QUIET_MOVE_DEPTH;
    score_sort_by_heat(position, 1, choices, GUESSING_WIDTH);
}

const MinimaxRules knowledge_plain = {judge_plainly, list_plainly, play, undo, key};
const MinimaxRules knowledge_proving = {judge_with_proofs, list_for_proof, play, undo, key};
const MinimaxRules knowledge_threats = {judge_tactics, list_threats, play, undo, key};
const MinimaxRules knowledge_guessing = {judge_tactics, list_for_guess, play, undo, key};

void knowledge_list_hottest(const Position *position, Choices *choices) {
    knowledge_list_empty(position, choices);
    score_sort_by_heat(position, 0, choices, MOST_TILES);
}
