#include "stealth/view/plan_words.h"

#include "engine/picture/paint.h"
#include "stealth/rules/commands.h"
#include "stealth/view/glyphs.h"

static bool are_alike(const PlanStep *a, const PlanStep *b) {
    return a->command.action == b->command.action && a->command.value == b->command.value &&
           a->running == b->running;
}

int stealth_count_alike(const Plan *plan, int first) {
    int count = 1;
    while (first + count < plan->count &&
           are_alike(&plan->steps[first], &plan->steps[first + count]))
        count++;
    return count;
}

const char *stealth_step_verb(const PlanStep *step) {
    switch (step->command.action) {
    case ACT_STEP: return step->running ? "run" : "sneak";
    case ACT_THROW: return "throw";
    case ACT_KNOCK_OUT: return "knock out";
    case ACT_SMOKE: return "smoke";
    case ACT_DART: return "dart";
    default: return "wait";
    }
}

static void tell_wait(Telling *telling, const Plan *plan, int index) {
    int left = stealth_count_alike(plan, index), done = 0;
    while (done < index && are_alike(&plan->steps[index - done - 1], &plan->steps[index]))
        done++;
    TELL(telling, "waits where it is, {}, for %d%s turn%s", left, done ? " more" : "",
         text_plural(left));
    if (done)
        TELL(telling, " of %d", done + left);
    snprintf(telling->word, sizeof telling->word, "waits %d", left);
}

static void tell_action(Telling *telling, const StealthState *game, const Plan *plan, int index) {
    const PlanStep *step = &plan->steps[index];
    Command command = step->command;
    if (command.action == ACTION_WAIT) {
        tell_wait(telling, plan, index);
    } else if (command.action == ACT_STEP) {
        telling->at = step->at;
        telling->sign = paint_arrow_text(command.value);
        TELL(telling, "%ss %s to {}", stealth_step_verb(step), direction_names[command.value]);
    } else {
        telling->at = command.at;
        telling->sign = "*";
        snprintf(telling->word, sizeof telling->word, "%s", stealth_step_verb(step));
        const Guard *guard = stealth_guard_at(game, command.at);
        TELL(telling, command.action == ACT_KNOCK_OUT          ? "knocks out the guard at {}"
                      : command.action == ACT_SMOKE            ? "throws a smoke bomb at {}"
                      : command.action == ACT_DART             ? "puts a dart in the guard at {}"
                      : guard && guard->health > 0             ? "throws a stone at the guard at {}"
                      : stealth_tile(game, command.at) == LAMP ? "throws a stone at the lamp {}"
                                                               : "throws a stone at {}");
    }
}

static void name_guard(Telling *telling, const StealthState *game, int index) {
    if (index < 0) {
        TELL(telling, "a guard");
        return;
    }
    telling->tags[TAG_OTHER] = stealth_guard_tag(game, index);
    TELL(telling, "%s {2}", guard_kind(game, &game->guards[index])->name);
}

static void tell_hazard(Telling *telling, const StealthState *game, Hazard hazard) {
    if (hazard.kind == HAZARD_WATCHED) {
        telling->tags[TAG_PLACE] = stealth_tag(GLYPH_HAZARD);
        telling->place = point_of(game->house.size, hazard.tile);

        name_guard(telling, game, hazard.guard);
        TELL(telling, " would spot it at {3}");
        telling_end_gist(telling);
        TELL(telling, " on the direct way to {4}");
    } else if (hazard.kind == HAZARD_TRAP) {
        TELL(telling, "by the direct way to {4} it foresees no safe way out again");
    } else {
        TELL(telling, "it cannot yet foresee a safe way right to {4}");
    }
}

static void tell_sneaking(Telling *telling, const StealthMind *scheme, const StealthState *game,
                          const PlanStep *step) {
    int to_go = stealth_steps_to_go(&scheme->compass, game, game->heist->thief.at);
    bool nears = stealth_steps_to_go(&scheme->compass, game, step->at) < to_go;
    Hazard hazard = step->hazard;
    if (nears && hazard.kind == HAZARD_NONE) {
        TELL(telling, ", because no guard will see it on the shortest way to {4}");
        telling_end_gist(telling);
        TELL(telling, ", %d step%s off", to_go, text_plural(to_go));
    } else if (nears) {
        TELL(telling, ", because that is nearer {4} and will be unwatched");
        if (hazard.kind != HAZARD_WATCHED)
            return;
        telling->tags[TAG_PLACE] = stealth_tag(GLYPH_HAZARD);
        telling->place = point_of(game->house.size, hazard.tile);
        telling_end_gist(telling);
        TELL(telling, "; the direct way is watched by ");
        name_guard(telling, game, hazard.guard);
        TELL(telling, " at {3}");
    } else {
        TELL(telling, "%s, because ", step->command.action == ACT_STEP ? ", a detour" : "");
        tell_hazard(telling, game, hazard);
    }
}

static void tell_trick(Telling *telling, const StealthState *game, const Plan *plan, int index) {
    static const char *const tricks[] = {[ACT_THROW] = "throw a stone",
                                         [ACT_KNOCK_OUT] = "fell a guard",
                                         [ACT_SMOKE] = "throw smoke",
                                         [ACT_DART] = "dart a guard"};
    const PlanStep *trick = &plan->steps[plan->count - 1];
    int turns = plan->count - 1 - index;
    if (turns == 0) {
        TELL(telling, ", because ");
        tell_hazard(telling, game, trick->hazard);
        return;
    }
    telling->tags[TAG_PLACE] = stealth_tag(GLYPH_TARGET);
    telling->place = trick->command.at;
    TELL(telling, ", to %s at {3} in %d turn%s", tricks[trick->command.action], turns,
         text_plural(turns));
    telling_end_gist(telling);
    TELL(telling, ", because ");
    name_guard(telling, game, trick->hazard.guard);
    TELL(telling, " leaves no gap on the way to {4}");
}

static void tell_flight(Telling *telling, const StealthMind *scheme, const StealthState *game) {
    int watcher = game->guard_count - 1;
    while (watcher >= 0 && !guard_sees_thief(&game->guards[watcher]))
        watcher--;
    TELL(telling, ", because ");
    if (scheme->plan.purpose == PURPOSE_DASH) {
        TELL(telling, "it found no unseen way to {4}");
    } else if (watcher >= 0) {
        name_guard(telling, game, watcher);
        TELL(telling, " sees it");
    } else {
        TELL(telling, "it could not stay unseen");
    }
    telling->place = stealth_plan_end(&scheme->plan);
    bool stays = point_equal(telling->place, telling->at) ||
                 point_equal(telling->place, game->heist->thief.at);
    if (!stays)
        telling->tags[TAG_PLACE] = stealth_tag(GLYPH_TARGET);
    telling_end_gist(telling);
    TELL(telling, ", and of %d flights tried, %s ended best", scheme->trials->flight_count,
         stays ? "this" : "the one to {3}");
}

void stealth_tell_bill(Telling *telling, Bill bill) {
    const struct {
        int count;
        const char *noun;
    } items[] = {{bill.wounds, "wound"},
                 {bill.stones, "stone"},
                 {bill.tools, "tool"},
                 {bill.bodies, "knockout"},
                 {bill.seen_ticks, "sighting"}};
    int told = 0;
    for (int index = 0; index < COUNT_OF(items); index++)
        if (items[index].count > 0)
            TELL(telling, "%s%d %s%s", told++ ? ", " : "", items[index].count, items[index].noun,
                 text_plural(items[index].count));
    TELL(telling, "%s%d turn%s", told ? " and " : "", bill.turns, text_plural(bill.turns));
}

static void tell_raid(Telling *telling, const StealthState *game, const Plan *plan) {
    TELL(telling, ", because its raid gets through that way");
    telling_end_gist(telling);
    TELL(telling, ", for ");
    stealth_tell_bill(telling, stealth_bill(game->heist, &plan->foreseen));
    TELL(telling, " more");
}

static void tell_reason(Telling *telling, const StealthMind *scheme, const StealthState *game,
                        int index) {
    const Plan *plan = &scheme->plan;
    int to_go = stealth_steps_to_go(&scheme->compass, game, game->heist->thief.at);
    switch (plan->purpose) {
    case PURPOSE_RUSH:
    case PURPOSE_STROLL:
        TELL(telling, ", because that is the shortest way to {4}");
        telling_end_gist(telling);
        TELL(telling, ", %d step%s off; it ignores the guards%s", to_go, text_plural(to_go),
             plan->purpose == PURPOSE_STROLL ? " until one is hostile" : "");
        break;
    case PURPOSE_DECOY:
    case PURPOSE_TOOL:
    case PURPOSE_AMBUSH: tell_trick(telling, game, plan, index); break;
    case PURPOSE_ESCAPE:
    case PURPOSE_DASH: tell_flight(telling, scheme, game); break;
    case PURPOSE_RAID: tell_raid(telling, game, plan); break;
    default: tell_sneaking(telling, scheme, game, &plan->steps[index]);
    }
}

// Those that go straight leave their plan only for a guard who stands in it.
static void tell_obstacle(Telling *telling, const Mind *mind, const StealthState *game) {
    const Plan *plan = &((const StealthMind *)mind->memory)->plan;
    const Guard *guard = plan->count ? stealth_guard_at(game, plan->steps[0].at) : NULL;
    if (!guard) {
        TELL(telling, "waits at {}, because there is no way to {4}");
        return;
    }
    bool strikes = mind->intent.action == ACT_KNOCK_OUT;
    telling->at = strikes ? guard->at : telling->at;
    TELL(telling, strikes ? "strikes at {}, because " : "waits at {}, because ");
    name_guard(telling, game, (int)(guard - game->guards));
    TELL(telling, " stands in the shortest way to {4}");
}

Telling stealth_tell_plan(const Mind *mind, const StealthState *game) {
    const StealthMind *scheme = mind->memory;
    int index = stealth_step_in_hand(&scheme->plan, mind->intent);
    Telling telling = {game->heist->thief.at, "*", .text = "{1} "};
    telling.tags[TAG_AGENT] = stealth_tag(GLYPH_THIEF);
    telling.tags[TAG_GOAL] = stealth_goal_tag(game);
    if (index < 0) {
        tell_obstacle(&telling, mind, game);
    } else {
        tell_action(&telling, game, &scheme->plan, index);
        tell_reason(&telling, scheme, game, index);
    }
    TELL(&telling, ".");
    return telling;
}
