#include "stealth/view/guard_words.h"

#include "stealth/view/glyphs.h"
#include "stealth/view/guard_reason.h"

// What is said of each action while he walks for it, and otherwise. "{2}" is the thief.
// clang-format off
static const struct {
    const char *sign, *going, *there;
} wordings[DEED_COUNT] = {
    [DEED_PATROL]       = {"o", "heads for {}, the next stop on the round", "stands at {}, a stop on the round"},
    [DEED_WALK_ROUND]   = {"o", "heads for {}, the next stop on the round", "gets no nearer to the stop {}"},
    [DEED_PAUSE]        = {"o", NULL, "stands at {}, a stop on the round"},
    [DEED_SWEEP]        = {"o", "heads back to his post {}", NULL},
    [DEED_WAIT]         = {"o", NULL, "waits at {}"},
    [DEED_TURN]         = {"?", NULL, "turns on the spot at {} to look round"},
    [DEED_STARE]        = {"?", NULL, "stops to stare at {}"},
    [DEED_FACE_NOISE]   = {"?", NULL, "turns to face {}, because of"},
    [DEED_GO_TO_NOISE]  = {"?", "goes to check {}, because of", "gets no nearer to {}, having come because of"},
    [DEED_PEER]         = {"?", NULL, "looks about at {}, having come because of"},
    [DEED_SHRUG]        = {"?", NULL, "shrugs at {}, because nothing came of"},
    [DEED_LISTEN]       = {"?", NULL, "stares at {}, because of"},
    [DEED_PICK_SPOT]    = {"?", NULL, "picks {} to search"},
    [DEED_GO_TO_SPOT]   = {"?", NULL, "gets no nearer to {}"},
    [DEED_WATCH]        = {"!", NULL, "keeps {2} in view at {}"},
    [DEED_CHASE]        = {"!", "chases {2} to {}", "stays close to {2} at {}"},
    [DEED_LUNGE]        = {"!", NULL, "strikes at {}"},
    [DEED_STRIKE]       = {"!", NULL, "waits at {} for a chance of a blow"},
    [DEED_SHOOT]        = {"!", NULL, "draws his bow on {}"},
    [DEED_RELOAD]       = {"}", NULL, "reloads at {}"},
    [DEED_RUN_AWAY]     = {"o", "runs for shelter at {} from the threat at {3}", "shelters at {} from the threat at {3}"},
    [DEED_TAKE_COVER]   = {"o", "runs for shelter at {} from the threat at {3}", "shelters at {} from the threat at {3}"},
    [DEED_SHOUT]        = {"!", NULL, "stays at {} to shout any news"},
    [DEED_CALL]         = {"!", NULL, "calls for help from {}"},
    [DEED_SQUEAK]       = {"o", NULL, "stays at {}, ready to squeak"},
    [DEED_SAY]          = {"o", NULL, "speaks at {}"},
    [DEED_RING_BELL]    = {"B", "heads for the bell {}", "rings the bell {}"},
    [DEED_FETCH_WEAPON] = {"R", "heads for the weapon rack {}", "takes a weapon from the rack {}"},
    [DEED_TAKE_WEAPON]  = {"z", "heads for the fallen man {} for a weapon", "takes the weapon of the fallen man {}"},
    [DEED_ROUSE]        = {"z", "heads for the fallen man {} to rouse him", "shakes the fallen man {}"},
    [DEED_TAKE_FLAME]   = {"*", "heads for the lamp {} for a flame", "takes a flame from the lamp {}"},
    [DEED_STRIKE_FLINT] = {"*", NULL, "works his flint at {}"},
    [DEED_RELIGHT]      = {"*", "heads for the dark lamp {} with a flame", "relights the lamp {}"},
    [DEED_PATTERN]      = {"o", NULL, "keeps to a fixed pattern of moves, at {}"},
};

static const char *const urges[URGE_COUNT] = {
    [URGE_STRAIGHT] = "runs straight for {2} at {}, because its rule is to aim at the thief",
    [URGE_POUNCE]   = "runs straight for {2} at {}, because it is close",
    [URGE_NO_ANGLE] = "runs straight for {2} at {}, because it has no better angle",
    [URGE_HEAD_OFF] = "aims ahead of the thief, at {}, because its rule is to head the thief off",
    [URGE_FLANK]    = "aims beside the thief, at {}, because its rule is to take the flank",
    [URGE_PINCER]   = "aims at {}, because its rule is to trap {2} between itself and its leader",
    [URGE_BOLD]     = "runs straight for {2} at {}, because it is shy only at close quarters",
    [URGE_SHY]      = "turns for its corner {}, because it is too shy to come closer to {2}",
    [URGE_POST]     = "steers for its post {}",
    [URGE_EVADE]    = "bolts from {}, because {2} startled it there",
    [URGE_FLOCK]    = "drifts towards {}, because the flock's next stop pulls at it",
};
// clang-format on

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
    int age =
        blackboard_age(&forecast->after->pondered, FACT_LAST_SEEN, forecast->game->heist->turn);
    if (forecast->after->doing == DOING_WATCH_EXIT) {
        telling->sign = "E";
        TELL(telling, "heads for the exit {} to bar it, because a squad leaves one to watch the "
                      "way out from {3}");
    } else if (stealth_known_hideout(forecast->game, telling->at) >= 0) {
        TELL(telling, "searches {}, because {2} hid there before, and the trail ends at {3}");
    } else {
        TELL(telling, "searches {}, the likeliest place unchecked, because the trail ended at {3}");
        telling_end_gist(telling);
        if (age > 0)
            TELL(telling, " %d turn%s ago", age, text_plural(age));
        TELL(telling, " and could lead there");
    }
    point_at_last_news(telling, forecast);
}

static void tell_because(Telling *telling, const Forecast *forecast) {
    const Guard *guard = forecast->after;
    TELL(telling, ", because ");
    if (guard->doing == DOING_PATROL && stealth_forecast_deed(forecast)->word != DEED_STEER &&
        guard_mood(guard) != HOSTILE && !guard->pondered.known)
        TELL(telling, "all seems quiet");
    else if (!stealth_tell_reason(telling, forecast))
        TELL(telling, "nothing more urgent applies");
}

// Whether an aim to one side makes any difference to its steps.
static bool runs_straight(const Thought *thought, Point thief) {
    for (const Steer *steer = thought->steers; steer < thought->steers + thought->steer_count;
         steer++)
        if (steer->step != steering_chase(steer->footing, thief))
            return false;
    return true;
}

static void tell_steering(Telling *telling, const Forecast *forecast, const Deed *deed) {
    const Thought *thought = &forecast->thought;
    const Steer *steer = thought->steers;
    Point thief = forecast->game->heist->thief.at;
    telling->sign = forecast->after->doing == DOING_CHASE ? "!" : "o";
    if (stealth_forecast_walks(forecast)) {
        TELL(telling, "follows a planned route to {}, because the straight way is blocked");
    } else if (thought->steer_count == 0 || steer->step == NO_DIRECTION) {
        TELL(telling, thought->steer_count ? "is stuck at {}, because no free step would help"
                      : point_chebyshev(forecast->after->at, thief) == 1
                          ? "stays at {}, because it is already beside the thief"
                      : point_equal(forecast->after->at, thought->mark)
                          ? "stays at {}, because that is where it aims for"
                          : "stays at {}, because its pace gives it no step this turn");
        telling->at = forecast->before->at;
    } else if ((steer->urge == URGE_HEAD_OFF || steer->urge == URGE_FLANK) && !deed->onward &&
               runs_straight(thought, thief)) {
        telling->at = thief;
        TELL(telling, "runs straight for {2} at {}, because its own target lies the same way");
    } else if (steer->erred) {
        telling->at = point_step(steer->footing.at, steer->step);
        TELL(telling, "swerves to {}, because %d%% of its steps are left to the dice",
             deed->error_percent);
    } else {
        telling->at = steer->aim;
        bool is_stale = (steer->urge == URGE_STRAIGHT || steer->urge == URGE_NO_ANGLE ||
                         steer->urge == URGE_BOLD) &&
                        !point_equal(steer->aim, thief);
        TELL(telling, "%s",
             is_stale ? "runs to {}, because that is its last news of {2}" : urges[steer->urge]);
        if (steer->urge == URGE_POST)
            tell_because(telling, forecast);
    }
}

static void tell_gaze(Telling *telling, const Forecast *forecast) {
    enum { GAZE_TILES = 3 };
    const Guard *guard = forecast->after;
    telling->at = guard->at;
    for (int tiles = 0; tiles < GAZE_TILES && grid_is_open(&forecast->game->house.floor,
                                                           point_step(telling->at, guard->facing));
         tiles++)
        telling->at = point_step(telling->at, guard->facing);
    TELL(telling, "looks %s to {}, because his gaze %s", direction_names[guard->facing],
         forecast->kind->sweep.length > 1 ? "sweeps in a fixed pattern" : "is fixed");
}

static void tell_deed(Telling *telling, const Forecast *forecast, const Deed *deed) {
    const Guard *guard = forecast->after;
    bool walks = stealth_forecast_walks(forecast) && wordings[deed->word].going;
    bool strikes = guard->arms.struck_turn == forecast->game->heist->turn;
    telling->at = forecast->thought.mark;
    telling->sign = wordings[deed->word].sign;
    if (deed->word == DEED_STEER) {
        tell_steering(telling, forecast, deed);
    } else if (deed->word == DEED_GO_TO_SPOT && stealth_forecast_walks(forecast)) {
        tell_search(telling, forecast);
    } else if (deed->word == DEED_SWEEP && !walks) {
        tell_gaze(telling, forecast);
    } else if (deed->word == DEED_STRIKE && strikes) {
        TELL(telling, guard_traits(guard)->animal
                          ? "bites {}, because it has caught up with the thief"
                          : "strikes at {}, because {2} is within reach");
    } else {
        TELL(telling, "%s",
             walks                                 ? wordings[deed->word].going
             : deed->word == DEED_SHOOT && strikes ? "shoots at {}"
                                                   : wordings[deed->word].there);
        if (guard->doing == DOING_INVESTIGATE)
            tell_noise(telling, guard);
        else
            tell_because(telling, forecast);
        if (guard->doing == DOING_FLEE || guard->doing == DOING_SEEK_COVER)
            point_at_last_news(telling, forecast);
    }
}

Telling stealth_tell_guard(const Forecast *forecast) {
    const Guard *guard = forecast->before;
    Telling telling = {guard->at, "z"};
    telling.tags[TAG_AGENT] =
        stealth_tag_in_mood(forecast->game, forecast->index, guard_mood(guard));
    telling.tags[TAG_OTHER] = stealth_tag(GLYPH_THIEF);
    bool depends =
        !forecast->brain && (guard_sees_thief(guard) || guard_sees_thief(forecast->after));
    TELL(&telling, "%s%s {1} ", depends ? "if you wait, " : "", forecast->kind->name);
    if (!forecast->happens)
        TELL(&telling, "stays at {}, because %s",
             forecast->after->health > 0 ? "the game is over first" : "it is out cold");
    else if (guard->asleep || forecast->after->asleep)
        TELL(&telling, "sleeps at {}, because of a dart");
    else if (!forecast->thinks)
        TELL(&telling, "reels at {}, because his head is ringing");
    else if (!stealth_forecast_deed(forecast))
        TELL(&telling, "stays at {}, because no action in his mind applies");
    else
        tell_deed(&telling, forecast, stealth_forecast_deed(forecast));
    TELL(&telling, ".");
    return telling;
}
