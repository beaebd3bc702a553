#include "tictactoe/rules/forced_win.h"

#include <string.h>

#include "tictactoe/rules/tactics.h"

enum { FORK_MOVES = 2 }; // the fork, and the threat that is left

void forced_win_list_relevant(const Position *position, int need, Choices *choices) {
    enum { FARTHEST_WEIGHED = 6 };
    int k = position->marks.k, area = size_area(position->marks.size), weights[MOST_TILES];
    memset(weights, 0, (size_t)area * sizeof *weights);
    for (Mark player = MARK_X; player <= MARK_O; player++)
        for (int lacking = 1; lacking <= min_int(need, k); lacking++)
            for (LaneWalk walk = position_walk(position, player, lacking); position_next(&walk);)
                for (int i = 0; i < k; i++)
                    weights[walk.lane->first + i * walk.lane->stride] +=
                        1 << 2 * max_int(0, FARTHEST_WEIGHED - lacking);
    choices->count = 0;
    choices->complete = true;
    for (Tile tile = 0; tile < area; tile++)
        if (weights[tile] > 0 && position_is_empty(position, tile))
            choices->moves[choices->count++] = (Move)tile;
    choices_sort(choices, weights, MOST_TILES);
}

static void choose_only(Choices *choices, Tile tile) {
    choices->count = 1;
    choices->moves[0] = (Move)tile;
}

// The player to move is the defender, and the attacker has so many moves left.
static bool can_hold(ForcedWin *search, int moves) {
    Position *position = search->position;
    Mark defender = marks_turn(&position->marks);
    if (moves == 0 || position_count(position, defender, 1) > 0)
        return true;
    Tile threats[2];
    int threat_count = tactics_threats(position, mark_other(defender), threats, 2);
    if (threat_count == 2 || moves == 1)
        return threat_count < 2;

    Choices defences;
    if (threat_count == 1) {
        choose_only(&defences, threats[0]);
    } else if (!tactics_fork_defences(position, &defences)) {
        if (moves == FORK_MOVES || search->forcing_only)
            return true;
        forced_win_list_relevant(position, moves, &defences);
    }
    bool holds = defences.count == 0;
    for (int i = 0; i < defences.count && !holds; i++) {
        position_play(position, defences.moves[i]);
        holds = !forced_win_exists(search, moves);
        position_undo(position, defences.moves[i]);
    }
    return holds;
}

bool forced_win_starts_at(ForcedWin *search, Tile tile, int moves) {
    if (moves < 1 || !budget_spend(search->budget, 1))
        return false;
    position_play(search->position, tile);
    bool wins = position_is_won(search->position) || !can_hold(search, moves - 1);
    position_undo(search->position, tile);
    return wins;
}

bool forced_win_exists(ForcedWin *search, int moves) {
    const Position *position = search->position;
    Mark attacker = marks_turn(&position->marks);
    bool has_threat = position_count(position, attacker, 1) > 0;
    if (has_threat || moves < FORK_MOVES)
        return has_threat && moves > 0;
    Tile tile;
    if (tactics_threats(position, mark_other(attacker), &tile, 1))
        return forced_win_starts_at(search, tile, moves);
    bool has_fork = tactics_forks(position, attacker, &tile, 1);
    if (has_fork || moves == FORK_MOVES)
        return has_fork;

    // With one move to spare before the fork, only a forcing one can be in time.
    bool must_force = search->forcing_only || moves == FORK_MOVES + 1;
    Choices attacks;
    forced_win_list_relevant(position, must_force ? FORK_MOVES + 1 : moves, &attacks);
    if (must_force)
        tactics_keep_forcing(position, &attacks);
    for (int i = 0; i < attacks.count; i++)
        if (forced_win_starts_at(search, attacks.moves[i], moves))
            return true;
    return false;
}

int forced_win_list(ForcedWin *search, int moves, Tile *tiles, int most) {
    int count = 0;
    for (Tile tile = 0; tile < size_area(search->position->marks.size) && count < most; tile++)
        if (position_is_empty(search->position, tile) && forced_win_starts_at(search, tile, moves))
            tiles[count++] = tile;
    return count;
}

int forced_win_length(ForcedWin *search, int most_moves) {
    for (int moves = 1; moves <= most_moves; moves++)
        if (forced_win_exists(search, moves))
            return moves;
    return 0;
}
