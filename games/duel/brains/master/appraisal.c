#include "duel/brains/master/appraisal.h"

// A tile in the open has four links, and so comes to DUEL_TILE_WORTH.
enum {
    BARE_TILE_WORTH = 2,
    LINK_WORTH = 2,
    WASTE_PRICE = 9,       // of a tile that no one walk can take in with the rest
    SURE_MOVE_WORTH = 120, // once they are apart, nothing can take a move away
};

// It would rather play on a little behind, and the more floor is left, the more it can win back.
int duel_draw_price(const DuelSurvey *survey) {
    enum { LEAST = 2 * DUEL_TILE_WORTH, TILES_A_TILE = 25 };
    return LEAST + DUEL_TILE_WORTH * (survey->tiles[0] + survey->tiles[1]) / TILES_A_TILE;
}

int duel_final_worth(const DuelMind *mind, Outcome outcome, int draw_price) {
    int win = DUEL_WIN_WORTH - (mind->field.position->round - mind->root.round);
    return outcome == OUTCOME_WON ? win : outcome == OUTCOME_LOST ? -win : -draw_price;
}

static int worth_of_land(const DuelMind *mind, int seat) {
    const DuelSurvey *survey = &mind->survey;
    if (survey->are_apart)
        return SURE_MOVE_WORTH * survey->tiles[seat];
    int links = territory_links(&survey->territory, &survey->owned[seat], mind->field.open);
    return BARE_TILE_WORTH * survey->tiles[seat] + LINK_WORTH * links;
}

static int price_of_waste(DuelMind *mind, int seat) {
    const DuelSurvey *survey = &mind->survey;
    int waste = survey->tiles[seat] - duel_mind_longest_walk(mind, seat, &survey->owned[seat]);
    return (survey->are_apart ? SURE_MOVE_WORTH : WASTE_PRICE) * waste;
}

// Finding the chambers is most of the work. Its own waste can only lower the lead and the other's
// only raise it, so one of the two is often enough to show that the lead is outside the window.
static int lead_of_cycle(DuelMind *mind, Window window, int draw_price) {
    int own = mind->seat, other = 1 - own;
    int lead = worth_of_land(mind, own) - worth_of_land(mind, other);
    if (mind->survey.are_apart)
        lead -= draw_price; // equal rooms are a draw too
    if (lead >= window.beta) {
        lead -= price_of_waste(mind, own);
        return lead >= window.beta ? lead : lead + price_of_waste(mind, other);
    }
    lead += price_of_waste(mind, other);
    return lead <= window.alpha ? lead : lead - price_of_waste(mind, own);
}

int duel_appraise(DuelMind *mind, Window window, int draw_price) {
    duel_mind_survey(mind);
    int lead = mind->field.has_snakes
                   ? DUEL_TILE_WORTH * duel_lead(&mind->survey, &mind->field, mind->seat)
                   : lead_of_cycle(mind, window, draw_price);
    return clamp_int(lead, -DUEL_MOST_GUESS, DUEL_MOST_GUESS);
}
