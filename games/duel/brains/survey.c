#include "duel/brains/survey.h"

void duel_survey_init(DuelSurvey *survey, const Grid *grid, Arena *arena) {
    territory_init(&survey->territory, grid->size);
    chambers_init(&survey->chambers, grid, arena);
}

// A snake's tiles come free from the tail, once it has grown to its length.
static void free_tails(Territory *territory, const DuelField *field) {
    for (int seat = 0; seat < MOST_SEATS; seat++) {
        const DuelRider *rider = duel_rider(field, seat);
        int leaving = rider->moves + 1 - rider->length + territory->rounds;
        if (leaving >= rider->tail && leaving < rider->moves)
            tile_set_add(&territory->unclaimed, field->trails[seat][leaving]);
    }
}

void duel_survey(DuelSurvey *survey, const DuelField *field, int steps) {
    Territory *territory = &survey->territory;
    territory_begin(territory, field->open, duel_rider(field, 0)->head, duel_rider(field, 1)->head);
    do {
        if (field->has_snakes)
            free_tails(territory, field);
    } while (territory_spread(territory) && territory->rounds < steps);
    for (int seat = 0; seat < MOST_SEATS; seat++)
        survey->tiles[seat] = territory_owned(territory, seat, &survey->owned[seat]);
    survey->are_apart = !territory_frontier(territory, &survey->frontier) && !field->has_snakes;
}

static int standing_of(const DuelSurvey *survey, const DuelField *field, int seat) {
    enum { TILES_A_LENGTH = 20, TILES_A_STEP = 3, FAR = 20 };
    if (!field->has_snakes)
        return survey->tiles[seat];
    const DuelRider *rider = duel_rider(field, seat);
    Size size = field->grid->size;
    int nearest = FAR;
    for (int index = 0; index < DUEL_MOST_FOOD; index++) {
        Tile food = field->position->food[index];
        if (food != NO_TILE && tile_set_has(&survey->owned[seat], food))
            nearest = min_int(nearest,
                              point_manhattan(point_of(size, food), point_of(size, rider->head)));
    }
    return survey->tiles[seat] + TILES_A_LENGTH * rider->length - TILES_A_STEP * nearest;
}

int duel_lead(const DuelSurvey *survey, const DuelField *field, int seat) {
    return standing_of(survey, field, seat) - standing_of(survey, field, 1 - seat);
}
