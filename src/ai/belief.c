#include "ai/belief.h"

#include <string.h>

static const Size side = {BELIEF_SIDE, BELIEF_SIDE};
enum { AREA = BELIEF_SIDE * BELIEF_SIDE };

static int index_of(const Belief *belief, Point at) {
    return tile_of(side, (Point){at.x - belief->window.x, at.y - belief->window.y});
}

static Point point_at(const Belief *belief, int index) {
    return point_add(point_of(side, index), (Point){belief->window.x, belief->window.y});
}

void belief_begin(Belief *belief, const Grid *grid, Point at, Direction heading) {
    memset(belief, 0, sizeof *belief);
    belief->window = (Rect){at.x - BELIEF_RADIUS, at.y - BELIEF_RADIUS, BELIEF_SIDE, BELIEF_SIDE};
    belief->weight[index_of(belief, at)] = BELIEF_MOST / 2;
    if (heading != NO_DIRECTION && grid_can_step(grid, tile_of(grid->size, at), heading))
        belief->weight[index_of(belief, point_step(at, heading))] = BELIEF_MOST;
}

// The steps that stay inside the window.
static unsigned moves_within(Point inside) {
    return (unsigned)(inside.y > 0) << NORTH | (unsigned)(inside.x < BELIEF_SIDE - 1) << EAST |
           (unsigned)(inside.y < BELIEF_SIDE - 1) << SOUTH | (unsigned)(inside.x > 0) << WEST;
}

// Each tile has five equal shares: one for each way out, and the rest stay.
void belief_spread(Belief *belief, const Grid *grid) {
    static const int offsets[FOUR_WAYS] = {-BELIEF_SIDE, 1, BELIEF_SIDE, -1};
    uint32_t next[AREA] = {0}, most = 1;
    for (int index = 0; index < AREA; index++) {
        uint32_t share = belief->weight[index];
        if (!share)
            continue;
        unsigned moves = grid->moves[tile_of(grid->size, point_at(belief, index))] &
                         moves_within(point_of(side, index));
        next[index] += share;
        for (int way = 0; way < FOUR_WAYS; way++)
            next[moves >> way & 1 ? index + offsets[way] : index] += share;
    }
    for (int index = 0; index < AREA; index++)
        most = next[index] > most ? next[index] : most;
    // Rounding up keeps the thin leading edge, which is all that remains once the rest is cleared.
    uint64_t scale = ((uint64_t)BELIEF_MOST << 32) / most;
    for (int index = 0; index < AREA; index++)
        belief->weight[index] = (uint16_t)((next[index] * scale + UINT32_MAX) >> 32);
}

void belief_clear(Belief *belief, Point at) {
    if (rect_contains(belief->window, at))
        belief->weight[index_of(belief, at)] = 0;
}

void belief_merge(Belief *belief, const Belief *other) {
    for (int index = 0; index < AREA; index++)
        belief->weight[index] =
            (uint16_t)min_int(belief->weight[index], belief_at(other, point_at(belief, index)));
}

void belief_round(Belief *belief) {
    int most = 1;
    for (int index = 0; index < AREA; index++)
        most = max_int(most, belief->weight[index]);
    for (uint16_t *weight = belief->weight; weight < belief->weight + AREA; weight++)
        *weight =
            (uint16_t)(*weight > most / 50 ? min_int(1 + *weight * 9 / most, 9) * BELIEF_SHADE : 0);
}

int belief_at(const Belief *belief, Point at) {
    return rect_contains(belief->window, at) ? belief->weight[index_of(belief, at)] : 0;
}

static bool is_near_any(Point at, const Point *points, int count, int spacing) {
    for (int index = 0; index < count; index++)
        if (point_chebyshev(at, points[index]) <= spacing)
            return true;
    return false;
}

bool belief_peak(const Belief *belief, const Point *taken, int taken_count, int spacing,
                 Point *peak) {
    int most = 0;
    for (int index = 0; index < AREA; index++) {
        if (belief->weight[index] <= most ||
            is_near_any(point_at(belief, index), taken, taken_count, spacing))
            continue;
        most = belief->weight[index];
        *peak = point_at(belief, index);
    }
    return most > 0;
}
