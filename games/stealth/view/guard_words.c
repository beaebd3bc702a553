#include "stealth/view/guard_words.h"

#include <string.h>

#include "stealth/view/glyphs.h"

typedef enum { AT_HIMSELF, AT_GOAL, AT_THIEF, AT_NOISE } Whereabouts;

// "{2}" is the thief.
static const struct {
    const char *branch, *leaf, *sign;
    Whereabouts where;
    const char *words;
} leaves[] = {
    {"attack", "lunge", "!", AT_THIEF, "strikes at {}, because {2} is within reach"},
    {"chase", "shout", "!", AT_THIEF, "chases {2} to {}, because he has the thief in sight"},
    {"look", "stare", "?", AT_THIEF, "stops to stare at {}, because something there is in view"},
    {"investigate", "turn to it", "?", AT_NOISE, "turns to face {}, because of"},
    {"investigate", "walk", "?", AT_GOAL, "goes to check {}, because of"},
    {"investigate", "peer", "?", AT_HIMSELF, "looks about at {}, having come because of"},
    {"investigate", "shrug", "?", AT_HIMSELF, "shrugs at {}, because nothing came of"},
    {"search", "turn", "?", AT_HIMSELF,
     "turns on the spot at {} to look round, because the walk is over and {2} is not in view"},
    {"patrol", "walk", "o", AT_GOAL,
     "heads for {}, the next stop on the round, because all seems quiet"},
    {"patrol", "pause", "o", AT_HIMSELF,
     "stands at {}, a stop on the round, because all seems quiet"},
};

static Point locate(const Forecast *forecast, Whereabouts where) {
    const Guard *guard = forecast->after;
    Size size = forecast->game->house.size;
    switch (where) {
    case AT_GOAL: return point_of(size, guard->legs.follower.goal);
    case AT_THIEF: return point_of(size, guard->pondered.values[FACT_THIEF]);
    case AT_NOISE: return point_of(size, guard->pondered.values[FACT_NOISE]);
    default: return forecast->before->at;
    }
}

static void tell_at(Telling *telling, Point at, const char *sign, const char *words) {
    telling->at = at;
    telling->sign = sign;
    TELL(telling, "%s", words);
}

static void tell_noise(Telling *telling, const Guard *guard) {
    static const char *const noises[NOISE_KINDS] = {[NOISE_STONE] = "a stone's clatter",
                                                    [NOISE_SQUEAK] = "a squeak",
                                                    [NOISE_STEPS] = "footsteps",
                                                    [NOISE_SHOUT] = "a shout",
                                                    [NOISE_FLICKER] = "a flicker of movement",
                                                    [NOISE_GLIMPSE] = "a glimpse of someone"};
    TELL(telling, " %s", noises[guard->noise]);
}

static void point_at_last_news(Telling *telling, const Forecast *forecast) {
    telling->tags[TAG_PLACE] = stealth_tag(GLYPH_LAST_SEEN);
    telling->place =
        point_of(forecast->game->house.size, forecast->after->pondered.values[FACT_LAST_SEEN]);
}

static void tell_search(Telling *telling, const Forecast *forecast) {
    Point spot = locate(forecast, AT_GOAL);
    int age =
        blackboard_age(&forecast->after->pondered, FACT_LAST_SEEN, forecast->game->heist->turn);
    if (forecast->after->doing == DOING_WATCH_EXIT) {
        tell_at(telling, spot, "E",
                "heads for the exit {} to bar it, because a squad leaves one to watch the way out "
                "from {3}");
    } else if (stealth_known_hideout(forecast->game, spot) >= 0) {
        tell_at(telling, spot, "?",
                "searches {}, because {2} hid there before, and the trail ends at {3}");
    } else {
        tell_at(telling, spot, "?",
                "searches {}, the likeliest place unchecked, because the trail ended "
                "at {3}");
        telling_end_gist(telling);
        if (age > 0)
            TELL(telling, " %d turn%s ago", age, text_plural(age));
        TELL(telling, " and could lead there");
    }
    point_at_last_news(telling, forecast);
}

static void tell_refuge(Telling *telling, const Forecast *forecast, const char *reason) {
    tell_at(telling, guard_recall(forecast->game, forecast->after, FACT_REFUGE), "o",
            stealth_forecast_walks(forecast) ? "runs for shelter at {}" : "shelters at {}");
    TELL(telling, " from the threat at {3}, because %s", reason);
    point_at_last_news(telling, forecast);
}

static void tell_tree(Telling *telling, const Forecast *forecast, const BehaviourTree *tree) {
    const Guard *guard = forecast->after;
    const char *branch = tree->nodes[behaviour_tree_active_child(tree, &guard->tree, 0)]->name;
    const char *leaf = tree->nodes[behaviour_tree_last_ticked(tree, &guard->tree)]->name;
    for (int row = 0; row < COUNT_OF(leaves); row++) {
        if (strcmp(leaves[row].branch, branch) != 0 || strcmp(leaves[row].leaf, leaf) != 0)
            continue;
        tell_at(telling, locate(forecast, leaves[row].where), leaves[row].sign, leaves[row].words);
        if (guard->doing == DOING_INVESTIGATE)
            tell_noise(telling, guard);
        return;
    }
    if (guard->doing == DOING_FLEE)
        tell_refuge(telling, forecast, "he is badly hurt");
    else
        tell_search(telling, forecast);
}

static void tell_archer(Telling *telling, const Forecast *forecast, const UtilityChoice *choice) {
    const Guard *guard = forecast->after;
    int option = guard->mind.utility.option;
    if (guard->doing == DOING_SEEK_COVER)
        tell_refuge(telling, forecast, "it is near");
    else if (guard->doing == DOING_RELOAD)
        tell_at(telling, telling->at, "}", "reloads at {}, because he is short of arrows");
    else if (guard->doing == DOING_CALL)
        tell_at(telling, telling->at, "!",
                "calls for help from {}, because he has few allies near");
    else
        tell_at(telling, locate(forecast, AT_THIEF), "!",
                guard->arms.struck_turn == forecast->game->heist->turn
                    ? "shoots at {}, because {2} is in view"
                    : "draws his bow on {}, because {2} is in view");
    telling_end_gist(telling);
    TELL(telling, ": \"%s\" scores highest, at %d", choice->options[option].name,
         choice->scores[option]);
}

static const char *const urges[URGE_COUNT] = {
    [URGE_LEAD] = "runs straight for {2} at {}, because it leads the chase",
    [URGE_POUNCE] = "runs straight for {2} at {}, because it is close",
    [URGE_NO_ANGLE] = "runs straight for {2} at {}, because it has no better angle",
    [URGE_HEAD_OFF] = "aims ahead of {2}, at {}, because the second dog heads the thief off",
    [URGE_FLANK] = "aims beside {2}, at {}, because the third dog takes the flank",
    [URGE_ERRATIC] = "runs wildly for {2} at {}, because the fourth dog often swerves",
    [URGE_EVADE] = "bolts from {}, because {2} startled it there",
    [URGE_FLOCK] = "drifts towards {}, because the flock's next stop pulls at it"};

// Whether an aim to one side makes any difference to its steps.
static bool runs_straight(const SteeringLog *log, Point thief) {
    for (const Steer *steer = log->steers; steer < log->steers + log->count; steer++)
        if (steer->step != steering_chase(steer->footing, thief))
            return false;
    return true;
}

static void tell_animal(Telling *telling, const Forecast *forecast) {
    const Guard *animal = forecast->after;
    const Steer *steer = &forecast->steering.steers[0];
    bool is_dog = !guard_traits(animal)->vermin;
    Point aim = is_dog ? locate(forecast, AT_THIEF) : animal->mind.steering.aim;
    if (animal->doing == DOING_ATTACK)
        tell_at(telling, aim, "!", "bites {2} at {}, because it has caught up");
    else if (stealth_forecast_walks(forecast))
        tell_at(telling, aim, is_dog ? "!" : "o",
                "follows a planned route to {}, because the straight way is blocked");
    else if (forecast->steering.count == 0)
        tell_at(telling, telling->at, "!",
                is_dog ? "stays at {} by {2}, because it must rest between bites"
                       : "keeps still at {} for a moment");
    else if (steer->step == NO_DIRECTION)
        tell_at(telling, telling->at, "!", "is stuck at {}, because no free step would help");
    else if ((steer->urge == URGE_HEAD_OFF || steer->urge == URGE_FLANK) &&
             runs_straight(&forecast->steering, aim))
        tell_at(telling, aim, "!",
                "runs straight for {2} at {}, because its place in the pack lies the same way");
    else
        tell_at(telling, steer->aim, is_dog ? "!" : "o", urges[steer->urge]);
}

static Point gazed_at(const Forecast *forecast) {
    enum { GAZE_TILES = 3 };
    Point at = forecast->after->at;
    for (int tiles = 0; tiles < GAZE_TILES && grid_is_open(&forecast->game->house.floor,
                                                           point_step(at, forecast->after->facing));
         tiles++)
        at = point_step(at, forecast->after->facing);
    return at;
}

static void tell_sentry(Telling *telling, const Forecast *forecast) {
    const Guard *guard = forecast->after;
    if (guard->doing == DOING_INVESTIGATE) {
        tell_at(telling, locate(forecast, AT_NOISE), "?", "stares at {} from his post, because of");
        tell_noise(telling, guard);
    } else if (guard->doing != DOING_SWEEP) {
        tell_at(
            telling, locate(forecast, AT_THIEF), "!",
            guard->doing == DOING_LOOK ? "stares at {}, because something there is in view"
            : guard->doing == DOING_ATTACK
                ? "strikes at {}, because {2} is within reach"
                : "keeps {2} in view at {}, because a sentry tells the others where the thief is");
    } else if (stealth_forecast_walks(forecast)) {
        tell_at(telling, locate(forecast, AT_GOAL), "o",
                "heads back to {}, because that is his post");
    } else {
        tell_at(telling, gazed_at(forecast), "o", "looks");
        TELL(telling, " %s to {}, because his gaze sweeps in a fixed pattern",
             direction_names[guard->facing]);
    }
}

static void tell_deed(Telling *telling, const Forecast *forecast) {
    const BehaviourTree *tree = stealth_forecast_tree(forecast);
    UtilityChoice choice;
    if (!forecast->happens)
        TELL(telling, "stays at {}, because %s",
             forecast->after->health > 0 ? "the game is over first" : "it is out cold");
    else if (forecast->after->doing == DOING_REEL)
        TELL(telling, "reels at {}, because a stone has hit home");
    else if (tree)
        tell_tree(telling, forecast, tree);
    else if (stealth_forecast_choice(forecast, &choice))
        tell_archer(telling, forecast, &choice);
    else if (guard_traits(forecast->after)->mind == MIND_SWEEP)
        tell_sentry(telling, forecast);
    else
        tell_animal(telling, forecast);
}

Telling stealth_tell_guard(const Forecast *forecast) {
    const Guard *guard = forecast->before;
    Telling telling = {guard->at, "z"};
    telling.tags[TAG_AGENT] =
        stealth_tag_in_mood(forecast->game, forecast->index, guard_mood(guard));
    telling.tags[TAG_OTHER] = stealth_tag(GLYPH_THIEF);
    bool depends =
        !forecast->brain && (guard_sees_thief(guard) || guard_sees_thief(forecast->after));
    TELL(&telling, "%s%s {1} ", depends ? "if you wait, " : "", stealth_kind_names[guard->kind]);
    tell_deed(&telling, forecast);
    TELL(&telling, ".");
    return telling;
}
