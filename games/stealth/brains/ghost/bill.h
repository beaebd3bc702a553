// What a stretch of a heist costs the thief, and its price in turns.
#ifndef STEALTH_BRAINS_GHOST_BILL_H
#define STEALTH_BRAINS_GHOST_BILL_H

#include "stealth/rules/state.h"

enum { SEEN_PRICE = 3, STONE_PRICE = 15, TOOL_PRICE = 50, BODY_PRICE = 15, WOUND_PRICE = 40 };

typedef struct {
    int turns, seen_ticks, stones, bodies, wounds;
    int tools; // smoke bombs and darts
} Bill;

static inline Bill stealth_bill(const Heist *start, const Heist *end) {
    return (Bill){end->turn - start->turn,
                  end->seen_ticks - start->seen_ticks,
                  start->thief.stones - end->thief.stones,
                  end->knockouts - start->knockouts,
                  start->thief.health - end->thief.health,
                  start->thief.smoke + start->thief.darts - end->thief.smoke - end->thief.darts};
}

static inline int stealth_price(Bill bill) {
    return bill.turns + SEEN_PRICE * bill.seen_ticks + STONE_PRICE * bill.stones +
           BODY_PRICE * bill.bodies + WOUND_PRICE * bill.wounds + TOOL_PRICE * bill.tools;
}

#endif
