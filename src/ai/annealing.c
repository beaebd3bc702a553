#include "ai/annealing.h"

static int64_t temperature_at(const Annealing *annealing, int trial) {
    return annealing->first_temperature * (annealing->trials - trial) / annealing->trials;
}

// While the candidate held has no price, any price will do.
static int64_t draw_bar(const Annealing *annealing, int64_t held, int64_t temperature) {
    int64_t rise =
        annealing->dice ? random_between(annealing->dice, 0, (int)temperature) : temperature;
    return held < ANNEALING_NO_PRICE - rise ? held + rise : ANNEALING_NO_PRICE - 1;
}

int64_t anneal(const Annealing *annealing, int64_t first_price, const Budget *budget) {
    int64_t held = first_price, least = first_price;
    for (int number = 0; number < annealing->trials && !budget_exhausted(budget); number++) {
        if (!annealing->vary(annealing->context, number))
            break;
        AnnealingTrial trial = {number, temperature_at(annealing, number), .held = held};
        trial.bar = draw_bar(annealing, held, trial.temperature);
        trial.price = annealing->price(annealing->context, trial.bar);
        trial.accepted = trial.price <= trial.bar;
        trial.best = trial.price < least;
        annealing->settle(annealing->context, &trial);
        if (trial.accepted)
            held = trial.price;
        if (trial.best)
            least = trial.price;
    }
    return least;
}
