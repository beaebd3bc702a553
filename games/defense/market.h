// What to buy next: every possible purchase, scored by the risk that it removes for its price.
#ifndef DEFENSE_MARKET_H
#define DEFENSE_MARKET_H

#include "defense/forecast.h"
#include "defense/planner.h"

// A swap sells a first-rank arrow tower and builds another kind in its place.
typedef enum { DEAL_WALL, DEAL_BUILD, DEAL_UPGRADE, DEAL_SWAP, DEALS } Deal;

typedef struct {
    Deal deal;
    TowerKind kind;
    Tile tile;
    int price;
    int walls;     // of DEAL_WALL: this is the first of so many that pay off together
    int64_t value; // the risk removed for each gold
} Offer;

typedef struct {
    Offer offers[DEALS * TOWER_KINDS]; // the best of each sort, best first
    int offer_count;
    Forecast forecast;
    bool *reserved; // for the routes, present and planned
    bool *settled;  // where the route is there to stay
    uint8_t *marks;
} Market;

void defense_open_market(Market *market, Size size, Arena *arena);
// Only the walls of the plan, which may be NULL, ever change a route. Lists nothing if cancelled.
void defense_list_offers(Market *market, const Defense *defense, const Plan *plan, Budget *budget);

#endif
