#include "tictactoe/brains/patterns/fours.h"

#include "tictactoe/brains/search/scores.h"

// Sets the keys of failures apart from those of the positions themselves.
#define FAILURE_KEY UINT64_C(0x9e3779b97f4a7c15)

enum { MOST_QUICK_FOURS = 8 };

typedef struct {
    Minimax *search;
    Patterns *patterns;
    Mark attacker;
    bool thorough;
} Hunt;

static int attack(const Hunt *hunt, Tile last, int fours_left, Line *line);

int fours_win_at_sight(const Patterns *patterns) {
    Mark mover = marks_turn(&patterns->marks);
    const int16_t *own = patterns->totals.counts[mover];
    const int16_t *others = patterns->totals.counts[mark_other(mover)];
    if (own[FORCE_FIVE])
        return score_win_at(patterns->marks.count + 1);
    if (others[FORCE_FIVE])
        return 0;
    if (own[FORCE_FORK])
        return score_win_at(patterns->marks.count + 3);
    bool can_gain_time = others[FORCE_BARE_FOUR] || others[FORCE_FOUR] ||
                         others[FORCE_FOUR_THREE] || others[FORCE_FORK];
    return own[FORCE_TWO_THREES] && !can_gain_time ? score_win_at(patterns->marks.count + 5) : 0;
}

Move fours_move_at_sight(const Patterns *patterns) {
    static const Force quickest_first[] = {FORCE_FIVE, FORCE_FORK, FORCE_TWO_THREES};
    Move tiles[MOST_TILES];
    for (int i = 0; i < COUNT_OF(quickest_first); i++)
        if (patterns_list(patterns, marks_turn(&patterns->marks), FORCE_BIT(quickest_first[i]),
                          tiles))
            return tiles[0];
    return NO_MOVE;
}

// Whether a four on a tile would lie along the same line as an earlier mark, and near it.
static bool builds_on(const Patterns *patterns, Tile tile, Tile earlier) {
    Size size = patterns->marks.size;
    Point apart = point_subtract(point_of(size, tile), point_of(size, earlier));
    int across = abs(apart.x), down = abs(apart.y);
    return max_int(across, down) <= SHAPE_REACH && (!across || !down || across == down);
}

static int list_fours(const Hunt *hunt, Tile last, Move *fours) {
    const Patterns *patterns = hunt->patterns;
    Mark attacker = hunt->attacker, defender = mark_other(attacker);
    // A block that made a four must be blocked in turn, and by a four if the attack is to go on.
    if (patterns_count(patterns, defender, FORCE_FIVE))
        return patterns_list(patterns, defender, FORCE_BIT(FORCE_FIVE), fours) == 1 &&
               patterns_makes_four(patterns, attacker, fours[0]);
    unsigned lesser = FORCE_BIT(FORCE_FOUR) | (hunt->thorough ? FORCE_BIT(FORCE_BARE_FOUR) : 0);
    int count = patterns_list(patterns, attacker, FORCE_BIT(FORCE_FOUR_THREE), fours);
    int end = count + patterns_list(patterns, attacker, lesser, fours + count);
    for (int i = count; i < end; i++)
        if (hunt->thorough || last == NO_TILE || builds_on(patterns, fours[i], last))
            fours[count++] = fours[i];
    return count;
}

static int try_four(const Hunt *hunt, Move four, int fours_left, Line *line) {
    Patterns *patterns = hunt->patterns;
    Move blocks[MOST_TILES];
    Line rest;
    patterns_play(patterns, four);
    int score = score_win_at(patterns->marks.count + 2);
    line->length = 0;
    if (patterns_list(patterns, hunt->attacker, FORCE_BIT(FORCE_FIVE), blocks) == 1) {
        patterns_play(patterns, blocks[0]);
        score = attack(hunt, four, fours_left - 1, &rest);
        patterns_undo(patterns, blocks[0]);
        if (score)
            line_join(line, blocks[0], &rest);
    }
    patterns_undo(patterns, four);
    if (score) {
        rest = *line;
        line_join(line, four, &rest);
    }
    return score;
}

static int attack(const Hunt *hunt, Tile last, int fours_left, Line *line) {
    Minimax *search = hunt->search;
    uint64_t key = hunt->patterns->totals.key ^ FAILURE_KEY;
    int score = fours_win_at_sight(hunt->patterns);
    line->length = 0;
    if (score || fours_left == 0 ||
        (hunt->thorough && transposition_find(search->table, key, &(Transposition){0})))
        return score;
    Move fours[MOST_TILES];
    for (int i = 0, count = list_fours(hunt, last, fours); i < count && !score; i++) {
        if (search->budget->spent + 2 > search->last_node || !budget_spend(search->budget, 2))
            return 0;
        score = try_four(hunt, fours[i], fours_left, line);
    }
    if (hunt->thorough && !score)
        transposition_store(search->table, key, value_unknown(), NO_MOVE, 0, 1);
    return score;
}

int fours_find_quickly(Minimax *search, Line *line) {
    Patterns *patterns = search->game;
    return attack(&(Hunt){search, patterns, marks_turn(&patterns->marks)}, NO_TILE,
                  MOST_QUICK_FOURS, line);
}

int fours_find_thoroughly(Minimax *search, Line *line) {
    Patterns *patterns = search->game;
    return attack(&(Hunt){search, patterns, marks_turn(&patterns->marks), true}, NO_TILE,
                  MOST_TILES, line);
}
