#include "duel/brains/master/appraisal.h"

// A tile in the open has four links, and so comes to DUEL_TILE_WORTH.
enum {
    BARE_TILE_WORTH = 2,
    LINK_WORTH = 2,
    WASTE_PRICE = 5,      // of a tile that no one walk can take in with the rest
    SURE_MOVE_WORTH = 60, // once they are apart, nothing can take a move away
    DRAW_PRICE = 20,      // it would rather play on a little behind
};

int duel_final_worth(const DuelMind *mind, Outcome outcome) {
    int win = DUEL_WIN_WORTH - (mind->field.position->round - mind->root.round);
    return outcome == OUTCOME_WON ? win : outcome == OUTCOME_LOST ? -win : -DRAW_PRICE;
}

static int longest_walk(DuelMind *mind, int seat) {
    return duel_mind_longest_walk(mind, seat, &mind->survey.owned[seat]);
}

static int worth_to(DuelMind *mind, int seat) {
    const DuelSurvey *survey = &mind->survey;

    if (survey->are_apart)
        return SURE_MOVE_WORTH * longest_walk(mind, seat);
    int links = territory_links(&survey->territory, &survey->owned[seat], mind->field.open);
    int waste = survey->tiles[seat] - longest_walk(mind, seat);
    return BARE_TILE_WORTH * survey->tiles[seat] + LINK_WORTH * links - WASTE_PRICE * waste;
}

int duel_appraise(DuelMind *mind) {
    duel_mind_survey(mind);
    int lead = mind->field.has_snakes
                   ? DUEL_TILE_WORTH * duel_lead(&mind->survey, &mind->field, mind->seat)
                   : worth_to(mind, mind->seat) - worth_to(mind, 1 - mind->seat);
    return clamp_int(lead, -DUEL_MOST_GUESS, DUEL_MOST_GUESS);
}
