// Who reaches which tiles first, on a field as it stands.
#ifndef DUEL_BRAINS_SURVEY_H
#define DUEL_BRAINS_SURVEY_H

#include "ai/chambers.h"
#include "ai/territory.h"
#include "duel/rules/field.h"

typedef struct {
    Territory territory;
    Chambers chambers;
    TileSet owned[MOST_SEATS], frontier;
    int tiles[MOST_SEATS];
    bool are_apart; // light cycles that can never meet again
} DuelSurvey;

enum { DUEL_WHOLE_SURVEY = INT32_MAX };

void duel_survey_init(DuelSurvey *survey, const Grid *grid, Arena *arena);
// As far as `steps` from the heads.
void duel_survey(DuelSurvey *survey, const DuelField *field, int steps);

// In tiles, by the survey of that field. Among snakes, length and the nearness of food count too.
int duel_lead(const DuelSurvey *survey, const DuelField *field, int seat);

#endif
