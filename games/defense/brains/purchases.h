// What to buy next: every possible purchase, scored by the risk that it removes for its price.
#ifndef DEFENSE_BRAINS_PURCHASES_H
#define DEFENSE_BRAINS_PURCHASES_H

#include "defense/brains/architect/planner.h"
#include "defense/brains/risk.h"

// A swap sells a first-rank arrow tower and builds another kind in its place.
typedef enum { DEAL_WALL, DEAL_BUILD, DEAL_UPGRADE, DEAL_SWAP, DEALS } Deal;

typedef struct {
    Deal deal;
    TowerKind kind;
    Tile tile;
    int price;
    int walls;     // of DEAL_WALL: this is the first of so many that pay off together
    int64_t value; // the risk removed for each gold
    int threat;    // of the other deals: the one from which most of that risk is removed
} Offer;

enum { OFFER_SORTS = DEALS * TOWER_KINDS };

static inline int defense_sort_of(const Offer *offer) {
    return (int)offer->deal * TOWER_KINDS + (int)offer->kind;
}

typedef struct {
    Offer offers[OFFER_SORTS]; // the best of each sort, best first
    int offer_count;
    Threats threats; // against which they were valued
    // The rest is scratch.
    Risk *risk;
    bool *reserved; // for the routes, present and planned
    bool *settled;  // where the route is there to stay
    uint8_t *marks;
    int64_t *values; // only for an x-ray: of every offer weighed, by its tile and then its sort
    const Tower *swapped; // likewise: being sold for a swap, and weighed as when that was chosen
} Purchases;

void defense_open_purchases(Purchases *purchases, Size size, Arena *scratch);
// Only the walls of the plan ever change a route.
void defense_list_offers(Purchases *purchases, const DefenseState *state, const Plan *plan,
                         Budget *budget);

#endif
