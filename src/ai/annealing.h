// Simulated annealing: hold one candidate, vary it, and keep the variation if it is cheaper or,
// while the search is hot, not much dearer. That lets it climb out of a dip. The temperature falls
// evenly to nothing, so the search ends by going only downhill.
//
// The textbook keeps a rise of d with chance exp(-d / T). Here the rise that is allowed is settled
// before the variation is priced, which needs no floating point and lets pricing give up early.
#ifndef AI_ANNEALING_H
#define AI_ANNEALING_H

#include "core/budget.h"
#include "core/random.h"

// The price of a variation that is illegal, or was seen to be over the bar.
#define ANNEALING_NO_PRICE INT64_MAX

typedef struct {
    int number; // from 0
    int64_t temperature;
    int64_t held, bar; // the price of the candidate held, and the most that this one may cost
    int64_t price;
    bool accepted;
    bool best; // accepted, and cheaper than all before it
} AnnealingTrial;

// The candidates are the caller's, and so is keeping a copy of the best.
typedef struct {
    // Varies the candidate held. False, with nothing changed, ends the search.
    bool (*vary)(void *context, int trial);
    int64_t (*price)(void *context, int64_t bar);
    // Holds the variation if it was accepted, and otherwise takes it back. Every trial comes here,
    // so this is also where an x-ray looks on.
    void (*settle)(void *context, const AnnealingTrial *trial);
    void *context;

    int trials;
    int64_t first_temperature;
    // With dice, the rise allowed is drawn evenly from 0 to the temperature, which must be below
    // INT32_MAX. With none it is the temperature itself, which is called threshold accepting.
    Random *dice;
} Annealing;

// Starts from a candidate of this price, and returns the least price that it held. It stops once
// the budget, from which the callbacks spend, is exhausted.
int64_t anneal(const Annealing *annealing, int64_t first_price, const Budget *budget);

#endif
