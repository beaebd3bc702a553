#include "stealth/agents/smoke.h"

#include "ai/smoothing.h"

Cloud *stealth_spare_cloud(const StealthState *game) {
    for (Cloud *cloud = game->heist->clouds; cloud < game->heist->clouds + CLOUDS; cloud++)
        if (cloud->turns == 0)
            return cloud;
    return NULL;
}

bool stealth_cloud_reaches(const StealthState *game, Point centre, Point at) {
    return grid_is_open(&game->house.air, at) &&
           senses_near(&game->house.scenery.sight, centre, at, SMOKE_RADIUS);
}

bool stealth_is_veiled(const StealthState *game, Point viewer, Point at) {
    for (const Cloud *cloud = game->heist->clouds; cloud < game->heist->clouds + CLOUDS; cloud++)
        for (int steps = 0; cloud->turns > 0 && steps <= point_chebyshev(viewer, at); steps++)
            if (stealth_cloud_reaches(game, cloud->at,
                                      steps ? smoothing_follow(viewer, at, steps) : viewer))
                return true;
    return false;
}
