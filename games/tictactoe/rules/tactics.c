#include "tictactoe/rules/tactics.h"

#include <string.h>

#include "core/tile_list.h"

int tactics_threats(const Position *position, Mark player, Tile *tiles, int most) {
    int count = 0;
    for (LaneWalk walk = position_walk(position, player, 1);
         count < most && position_next(&walk);) {
        Tile gaps[MOST_SIDE];
        if (position_gaps(position, walk.lane, gaps) &&
            !tile_list_has((TileList){tiles, count}, gaps[0]))
            tiles[count++] = gaps[0];
    }
    return count;
}

// Lists the threats that a mark on an empty tile would make, up to three.
static int threats_made(const Position *position, Mark player, Tile tile, Tile threats[3]) {
    int count = 0;
    for (int i = 0; i < position->through_count[tile] && count < 3; i++) {
        const Lane *lane = &position->lanes[position->through[tile][i]];
        Tile gaps[MOST_SIDE];
        if (position_need(position, lane, player) != 2 || position_gaps(position, lane, gaps) != 2)
            continue;
        Tile threat = gaps[gaps[0] == tile];
        if (!tile_list_has((TileList){threats, count}, threat))
            threats[count++] = threat;
    }
    return count;
}

int tactics_forks(const Position *position, Mark player, Tile *tiles, int most) {
    if (position_count(position, player, 2) < 2)
        return 0;
    // For each tile, 1 + the first threat that a mark there would make.
    enum { UNSEEN = 0, LISTED = -1 };
    int16_t partners[MOST_TILES];
    memset(partners, UNSEEN, (size_t)size_area(position->marks.size) * sizeof *partners);
    int count = 0;
    for (LaneWalk walk = position_walk(position, player, 2);
         count < most && position_next(&walk);) {
        Tile gaps[MOST_SIDE];
        if (position_gaps(position, walk.lane, gaps) != 2)
            continue;
        for (int i = 0; i < 2 && count < most; i++) {
            int16_t *first = &partners[gaps[i]], partner = (int16_t)(1 + gaps[1 - i]);
            if (*first == UNSEEN) {
                *first = partner;
            } else if (*first != partner && *first != LISTED) {
                *first = LISTED;
                tiles[count++] = gaps[i];
            }
        }
    }
    return count;
}

int tactics_obstruction(const Position *position, Tile tile) {
    static const int weights[] = {0, 1 << 12, 1 << 6, 1};
    Mark other = mark_other(marks_turn(&position->marks));
    int sum = 0;
    for (int i = 0; i < position->through_count[tile]; i++) {
        int need = position_need(position, &position->lanes[position->through[tile][i]], other);
        sum += need > 0 && need < COUNT_OF(weights) ? weights[need] : 0;
    }
    return sum;
}

// A fork is spoilt on its own tile, or on one of its threats if it makes only two.
static int spoilers_of(const Position *position, Mark player, Tile fork, Tile spoilers[3]) {
    int threats = threats_made(position, player, fork, spoilers);
    int count = threats == 2 ? 2 : 0;
    spoilers[count] = fork;
    return count + 1;
}

static void add_once(Choices *choices, Tile tile) {
    for (int i = 0; i < choices->count; i++)
        if (choices->moves[i] == tile)
            return;
    choices->moves[choices->count++] = (Move)tile;
}

bool tactics_fork_defences(const Position *position, Choices *choices) {
    Mark player = marks_turn(&position->marks), other = mark_other(player);
    Tile forks[MOST_TILES], common[3], spoilers[3];
    int fork_count = tactics_forks(position, other, forks, MOST_TILES);
    if (fork_count == 0)
        return false;

    int count = spoilers_of(position, other, forks[0], common);
    for (int i = 1; i < fork_count && count > 0; i++) {
        int spoiler_count = spoilers_of(position, other, forks[i], spoilers);
        for (int j = count - 1; j >= 0; j--)
            if (!tile_list_has((TileList){spoilers, spoiler_count}, common[j]))
                common[j] = common[--count];
    }
    choices->count = 0;
    for (int i = 0; i < count; i++)
        add_once(choices, common[i]);
    for (LaneWalk walk = position_walk(position, player, 2); position_next(&walk);) {
        Tile gaps[MOST_SIDE];
        for (int i = position_gaps(position, walk.lane, gaps); i-- > 0;)
            add_once(choices, gaps[i]);
    }
    if (choices->count == 0)
        add_once(choices, forks[0]);
    return true;
}

void tactics_keep_forcing(const Position *position, Choices *choices) {
    // A threat takes one lane that needs two marks, and a new fork takes two that need three.
    enum { FORCING = 2 };
    Mark player = marks_turn(&position->marks);
    int force[MOST_TILES] = {0};
    for (int need = 2; need <= 3; need++)
        for (LaneWalk walk = position_walk(position, player, need); position_next(&walk);)
            for (int i = 0; i < position->marks.k; i++)
                force[walk.lane->first + i * walk.lane->stride] += need == 2 ? FORCING : 1;
    int kept = 0;
    for (int i = 0; i < choices->count; i++)
        if (force[choices->moves[i]] >= FORCING)
            choices->moves[kept++] = choices->moves[i];
    choices->complete &= kept == choices->count;
    choices->count = kept;
}
