#include "tictactoe/brains/habits.h"

#include "tictactoe/brains/search/scores.h"
#include "tictactoe/rules/tactics.h"

enum { NEVER_LOOKS = 100, SHORTLIST = 8, CAUTIOUS_SHORTLIST = 14, MOST_NODES = 40000, STRIDE = 64 };

typedef struct {
    int slips[HABIT_INSTINCT]; // the percentage of times that each habit fails it
    int foresight;             // the longest run of forcing moves that it can follow
    int focus;                 // the percentage of times that it takes the best-looking move left
} Skill;

static const Skill skills[PLAYER_COUNT] = {
    [PLAYER_EASY] = {{8, 28, NEVER_LOOKS, NEVER_LOOKS, NEVER_LOOKS, NEVER_LOOKS}, 0, 20},
    [PLAYER_MEDIUM] = {{2, 8, 30, NEVER_LOOKS, 30, NEVER_LOOKS}, 0, 40},
    [PLAYER_HARD] = {{0, 1, 5, 40, 10, 60}, 3, 60},
    [PLAYER_EXPERT] = {{0, 0, 0, 5, 3, 20}, 6, 80},
};

typedef struct {
    const Skill *skill;
    Position *position;
    Random *dice;
    ForcedWin search;
    Checklist *list;
    Choices pool;       // the moves still in question, the best-looking first
    bool is_distracted; // having missed something plain, it does not go on to calculate
} Thinker;

bool habits_guide(Player player) {
    return skills[player].focus > 0;
}

static bool holds(const Choices *choices, Move move) {
    for (int i = 0; i < choices->count; i++)
        if (choices->moves[i] == move)
            return true;
    return false;
}

// Keeps the moves that are among `tiles`, or those that are not, unless that would leave none.
static bool narrow(Choices *pool, const Choices *tiles, bool among) {
    int kept = 0;
    for (int i = 0; i < pool->count; i++)
        if (holds(tiles, pool->moves[i]) == among)
            pool->moves[kept++] = pool->moves[i];
    pool->count = kept ? kept : pool->count;
    return kept > 0;
}

static bool lies_on_a_diagonal(const Position *position, Tile tile, Mark owner, int need) {
    for (int i = 0; i < position->through_count[tile]; i++) {
        const Lane *lane = &position->lanes[position->through[tile][i]];
        if (position_need(position, lane, owner) == need && lane->stride != 1 &&
            lane->stride != position->marks.size.width)
            return true;
    }
    return false;
}

// Settles whether it sees what a habit has to show, and returns that.
static bool attend(Thinker *thinker, Habit habit, bool is_harder) {
    int slips = thinker->skill->slips[habit];
    Look *look = &thinker->list->looks[habit];
    if (slips == NEVER_LOOKS)
        *look = LOOK_UNLEARNT;
    else if (thinker->list->tiles[habit].count == 0)
        *look = LOOK_EMPTY;
    else
        *look =
            random_percent(thinker->dice, is_harder ? 2 * slips : slips) ? LOOK_MISSED : LOOK_SEEN;
    return *look == LOOK_SEEN;
}

// Looks for a player's threats, in lanes that need one mark, or forks, in those that need two.
static bool glance(Thinker *thinker, Habit habit, Mark owner, int need) {
    Choices *found = &thinker->list->tiles[habit];
    Tile tiles[MOST_TILES];
    found->count =
        (need == 1 ? tactics_threats : tactics_forks)(thinker->position, owner, tiles, MOST_TILES);
    for (int i = 0; i < found->count; i++)
        found->moves[i] = (Move)tiles[i];
    bool is_seen =
        attend(thinker, habit,
               found->count && lies_on_a_diagonal(thinker->position, tiles[0], owner, need));
    if (thinker->list->looks[habit] == LOOK_MISSED) {
        thinker->is_distracted = true;
        narrow(&thinker->pool, found, false); // or else instinct would take it straight there
    }
    return is_seen && narrow(&thinker->pool, found, true);
}

static bool attack(Thinker *thinker) {
    Choices *found = &thinker->list->tiles[HABIT_ATTACK];
    if (thinker->is_distracted)
        return false;
    int moves = forced_win_length(&thinker->search, thinker->skill->foresight);
    for (int i = 0; i < thinker->pool.count && moves && found->count == 0; i++)
        if (forced_win_starts_at(&thinker->search, thinker->pool.moves[i], moves))
            found->moves[found->count++] = thinker->pool.moves[i];
    thinker->list->attack_moves = moves;
    return attend(thinker, HABIT_ATTACK, false) && narrow(&thinker->pool, found, true);
}

// Sorts the first moves of a list into the safe and the bad.
static void vet(Thinker *thinker, const Choices *moves, Choices *safe, Choices *bad) {
    for (int i = 0; i < min_int(moves->count, CAUTIOUS_SHORTLIST); i++) {
        Move move = moves->moves[i];
        if (holds(bad, move))
            continue;
        position_play(thinker->position, move);
        Choices *verdict =
            forced_win_length(&thinker->search, thinker->skill->foresight) ? bad : safe;
        position_undo(thinker->position, move);
        if (budget_exhausted(thinker->search.budget))
            return;
        verdict->moves[verdict->count++] = move;
    }
}

// If nothing in the pool is safe it looks further, for a threat that would gain time, say.
static bool take_care(Thinker *thinker, const Choices *every_move) {
    Choices safe = {0}, *bad = &thinker->list->tiles[HABIT_CAUTION];
    if (thinker->is_distracted)
        return false;
    vet(thinker, &thinker->pool, &safe, bad);
    if (safe.count == 0)
        vet(thinker, every_move, &safe, bad);
    thinker->list->first_thought = thinker->pool.moves[0];
    if (!attend(thinker, HABIT_CAUTION, false) || safe.count == 0)
        return false;
    thinker->pool = safe;
    return holds(bad, thinker->list->first_thought);
}

// Narrows the pool, and returns the habit that did most to settle it.
static Habit go_down_the_list(Thinker *thinker) {
    Mark own = marks_turn(&thinker->position->marks), other = mark_other(own);
    if (glance(thinker, HABIT_WIN, own, 1))
        return HABIT_WIN;
    if (glance(thinker, HABIT_BLOCK, other, 1))
        return HABIT_BLOCK;
    if (glance(thinker, HABIT_FORK, own, 2))
        return HABIT_FORK;
    if (attack(thinker))
        return HABIT_ATTACK;
    Choices every_move = thinker->pool;
    bool guards = glance(thinker, HABIT_GUARD, other, 2);
    if (take_care(thinker, &every_move))
        return HABIT_CAUTION;
    return guards ? HABIT_GUARD : HABIT_INSTINCT;
}

static void list_by_instinct(const Position *position, Random *dice, Choices *pool) {
    Tile tiles[MOST_TILES];
    for (Tile tile = 0; tile < size_area(position->marks.size); tile++)
        if (position_is_empty(position, tile))
            tiles[pool->count++] = tile;
    random_shuffle(dice, tiles, pool->count);
    for (int i = 0; i < pool->count; i++)
        pool->moves[i] = (Move)tiles[i];
    score_sort_by_heat(position, 0, pool, MOST_TILES);
}

// On a bare board most tiles look alike, and a person starts near the middle.
static void favour_the_middle(const Marks *marks, Choices *pool) {
    int nearness[MOST_TILES];
    for (int i = 0; i < pool->count; i++) {
        Point at = point_of(marks->size, pool->moves[i]);
        nearness[pool->moves[i]] =
            -abs(2 * at.x + 1 - marks->size.width) - abs(2 * at.y + 1 - marks->size.height);
    }
    choices_sort(pool, nearness, MOST_TILES);
}

Move habits_choose(Player player, Position *position, Random *dice, Budget *budget,
                   Checklist *list) {
    Thinker thinker = {&skills[player], position, dice, {position, budget, true}, list};
    Choices *pool = &thinker.pool;
    *list = (Checklist){0};
    budget_begin(budget, MOST_NODES, STRIDE);
    list_by_instinct(position, dice, pool);
    if (position->marks.count == 0)
        favour_the_middle(&position->marks, pool);
    list->decider = go_down_the_list(&thinker);

    pool->count = min_int(pool->count, SHORTLIST);
    while (!random_percent(dice, thinker.skill->focus))
        list->rank = (list->rank + 1) % pool->count;
    list->looks[HABIT_INSTINCT] = LOOK_SEEN;
    list->tiles[HABIT_INSTINCT] = *pool;
    return pool->moves[list->rank];
}
