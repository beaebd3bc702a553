#include "ui/play/result/play_result.h"

#include "ui/play/saving/saving.h"
#include "ui/score_key.h"
#include "ui/standing.h"

// With no result yet.
static Record record_for(const Play *play) {
    const Game *game = play_game(play);
    return (Record){game->name, play->score_key, play->round.assisted,
                    .scoring =
                        game->scoring_edition ? game->scoring_edition(&play->session.level) : 1};
}

Medals play_held_medals(const Play *play) {
    return standing_of(&play->app->progress, play_game(play), record_for(play)).medals;
}

static Text name_medals(const Game *game, Medals medals) {
    Text names = {""};
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        if (medals & MEDAL_BIT(medal))
            text_append(names.text, sizeof names.text, "%s%s", names.text[0] ? "," : "",
                        medal_of(game, medal)->name);
    return names;
}

static void keep(Play *play, Record record) {
    Progress *progress = &play->app->progress;
    Reckoning *reckoning = &play->round.reckoning;
    const Record *best = progress_best(progress, record);
    reckoning->had_best = best != NULL;
    if (best)
        reckoning->best = (Feat){best->won, best->score, best->has_effort ? best->effort : 0};
    reckoning->is_new_best = progress_record(progress, record);
    if (reckoning->is_new_best)
        saving_keep_best(play, &record);
    if (progress->trouble[0])
        play_notify(play, INK_RED, "%s", progress->trouble);
}

// The options that the player chose, such as the opponent, are the brain's too.
static bool ask_for_par(Play *play) {
    Match *match = par_queue_add(&play->pars, play_match(play));
    for (int index = 0; match && index < MAX_LASTING; index++)
        match_command(match, play->lasting[index]);
    if (match)
        match_lend(match, &play->learning);
    play->round.reckoning.par_state = match ? PAR_WORKING : PAR_NONE;
    return match != NULL;
}

void play_reckon(Play *play) {
    const Game *game = play_game(play);
    const World *world = &play_match(play)->world;
    const Round *round = &play->round;
    Reckoning *reckoning = &play->round.reckoning;
    reckoning->feat = feat_of(world);
    if (!play_is_scored(play) || match_forfeiter(play_match(play)))
        return;
    reckoning->offers_medals =
        game->goals && !play->session.setup.autopilot && !play_is_between_people(play);
    reckoning->is_eased = reckoning->offers_medals &&
                          catalog_find_level(game, play->session.level.id) &&
                          !score_key_is_no_easier(game, play->score_key);
    reckoning->held = play_held_medals(play);
    bool may_earn = reckoning->offers_medals && !round->assisted && reckoning->feat.is_cleared;
    reckoning->earned = may_earn ? medals_earned(world) : 0;

    Text medals = name_medals(game, reckoning->earned);
    Record record = record_for(play);
    record.won = reckoning->feat.is_cleared;
    record.score = reckoning->feat.score;
    record.has_effort = game->goals && game->goals->effort;
    record.effort = reckoning->feat.effort;
    record.medals = reckoning->earned ? medals.text : NULL;
    keep(play, record);
    if (reckoning->offers_medals && ask_for_par(play) && may_earn && !round->took_back)
        par_queue_claim(&play->pars, record, reckoning->feat);
}
