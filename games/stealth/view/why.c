#include "stealth/view/why.h"

#include "stealth/agents/combat.h"
#include "stealth/agents/news.h"
#include "stealth/agents/speech.h"
#include "stealth/brains/mind.h"
#include "stealth/brains/plan.h"
#include "stealth/rules/commands.h"
#include "stealth/view/view.h"

static const char *why_investigating(const Guard *guard) {
    bool going = stealth_interest(guard) != GLANCE_AT_IT && !guard_traits(guard)->posted;
    if (!guard_knows(guard, FACT_NOISE))
        return "has found nothing, and turns back.";
    if (noise_is_a_sight(guard->noise))
        return going ? "saw something, and comes to check." : "half saw something, and stares.";
    if (going)
        return "is nearest to a noise, so checks it.";
    return guard_traits(guard)->posted ? "heard a noise, and stares at it."
                                       : "has heard that too often to do more than look.";
}

static const char *why_searching(const StealthState *game, const Guard *guard) {
    return guard_knows(guard, FACT_PEAK) &&
                   stealth_known_hideout(game, guard_recall(game, guard, FACT_PEAK)) >= 0
               ? "first checks where you hid before."
               : "lost you, and tries the likeliest tile.";
}

static const char *why_chasing(const Guard *guard) {
    static const char *const roles[ROLE_COUNT] = {
        "leads the pack, so runs straight at you.", "is second, so runs to head you off.",
        "is third, so comes at your flank.", "is too excited to run straight."};
    return guard_traits(guard)->mind == MIND_PACK ? roles[guard->mind.steering.role]
                                                  : "sees you, so gives chase.";
}

static const char *why_attacking(const Guard *guard) {
    if (guard_traits(guard)->mind != MIND_UTILITY)
        return guard_traits(guard)->mind == MIND_PACK ? "has caught up, and bites."
                                                      : "has you in reach, and strikes.";
    return guard->mind.utility.progress % 2 ? "looses an arrow."
                                            : "draws his bow: get out of sight!";
}

static const char *why_doing(const StealthState *game, const Guard *guard) {
    switch (guard->doing) {
    case DOING_PATROL:
        if (guard_mood(guard) != CALM)
            return "is back on patrol, but still on edge.";
        return guard_patrol(game, guard)->waypoint_count > 1 ? "has noticed nothing, so patrols."
                                                             : "has noticed nothing, so stays put.";
    case DOING_SWEEP: return "sweeps his gaze in a fixed pattern.";
    case DOING_FLOCK: return "keeps with the flock.";
    case DOING_LOOK: return "is not sure what is there, and stares.";
    case DOING_INVESTIGATE: return why_investigating(guard);
    case DOING_SEARCH: return why_searching(game, guard);
    case DOING_WATCH_EXIT: return "bars the exit while others hunt.";
    case DOING_CHASE: return why_chasing(guard);
    case DOING_ATTACK: return why_attacking(guard);
    case DOING_FLEE:
        return guard_traits(guard)->vermin ? "was startled, and bolts."
                                           : "is badly hurt, so flees.";
    case DOING_SEEK_COVER: return "feels exposed, so takes cover.";
    case DOING_RELOAD: return "is short of arrows, so reloads.";
    case DOING_CALL:
        return guard_traits(guard)->posted ? "tells the others where you are."
                                           : "needs allies, so calls.";
    case DOING_REEL: return "reels from your stone.";
    default: return guard->found ? "is out cold, and has been found." : "is out cold.";
    }
}

static void explain_guard(Pen *pen, const StealthState *game, const Guard *guard, bool advise) {
    char words[LINE_BYTES];
    stealth_print_name(pen, game, guard);
    pen_print(pen, INK_PLAIN, " %s", why_doing(game, guard));
    if (advise && guard->doing == DOING_CHASE && !game->heist->thief.running)
        pen_print(pen, INK_GREEN, " Press m to run.");
    if (stealth_quote(game, guard, 3, words) && pen_columns_left(pen) >= text_width(words) + 3)
        pen_print(pen, INK_GOLD, " \"%s\"", words);
}

static void explain_plan(Pen *pen, const StealthState *game, const Mind *mind) {
    static const char *const purposes[] = {
        [PURPOSE_STUCK] = "can find no way to its goal",
        [PURPOSE_RUSH] = "runs the shortest way, whoever is watching",
        [PURPOSE_STROLL] = "walks the shortest way until somebody objects",
        [PURPOSE_SLIP_THROUGH] = "foresees an unseen way",
        [PURPOSE_EDGE_CLOSER] = "cannot yet foresee the whole way, so edges closer",
        [PURPOSE_BIDE] = "sees no way through, so bides its time",
        [PURPOSE_DECOY] = "needs a gap, and will throw a stone to make one",
        [PURPOSE_AMBUSH] = "needs a gap, and will knock a guard out",
        [PURPOSE_ESCAPE] = "cannot stay unseen, and takes the best of many escapes",
        [PURPOSE_DASH] = "has run out of ideas, and makes a dash for it",
    };
    const StealthMind *scheme = mind->memory;
    const Plan *plan = &scheme->plan;
    int first = max_int(plan->next - 1, 0), waits = 0;
    while (first + waits < plan->count && plan->steps[first + waits].command.action == ACTION_WAIT)
        waits++;
    pen_print(pen, INK_GREEN | STYLE_BOLD, "%s", mind->brain->name);
    pen_print(pen, INK_PLAIN, "%s %s", scheme->surprised && first < 3 ? ", surprised," : "",
              purposes[plan->purpose]);
    if (plan->purpose == PURPOSE_SLIP_THROUGH)
        pen_print(pen, INK_PLAIN, " to the %s in %d turn%s",
                  stealth_has_all_loot(game) ? "exit" : "loot", plan->count - first,
                  text_plural(plan->count - first));
    if (waits > 0 &&
        (plan->purpose == PURPOSE_SLIP_THROUGH || plan->purpose == PURPOSE_EDGE_CLOSER))
        pen_print(pen, INK_PLAIN, "; first it waits %d", waits);
    pen_print(pen, INK_PLAIN, ".");
}

static void explain_aim(Pen *pen, const StealthState *game, const View *view) {
    const char *refusal = stealth_check_throw(game, game->heist->thief.at, view->cursor);
    if (refusal) {
        pen_print(pen, INK_DIM, "%s", refusal);
        return;
    }
    const Guard *hit = stealth_guard_at(game, view->cursor);
    if (hit && hit->health > 0) {
        stealth_print_name(pen, game, hit);
        pen_print(pen, INK_PLAIN, " would be %s.",
                  hit->health > STONE_DAMAGE ? "badly hurt, and would know where you threw from"
                                             : "laid out");
        return;
    }
    StealthState *copy = stealth_preview_copy(game, view);
    Guard *hearers[MAX_GUARDS];
    int count = stealth_list_hearers(copy, view->cursor, STONE_LOUDNESS, hearers);
    if (stealth_tile(game, view->cursor) == LAMP)
        pen_print(pen, INK_PLAIN, "That would put the lamp out. ");
    if (count > 0)
        stealth_print_name(pen, copy, hearers[0]);
    pen_print(pen, INK_PLAIN,
              count ? " is the nearest who would hear it." : "Nobody would hear it.");
}

void stealth_draw_why(Scene *scene) {
    const StealthState *game = scene->world->self;
    const View *view = scene->view;
    const Guard *guard = stealth_inspected(game, view);
    bool planning = (scene->autopilot || view->hint) && scene->mind->decided;
    bool guard_first = guard && (view->agent > 0 || guard_mood(guard) != CALM) && !view->hint;
    if (view->aiming)
        explain_aim(&scene->why, game, view);
    else if (planning && !guard_first)
        explain_plan(&scene->why, game, scene->mind);
    else if (stealth_tile(game, game->heist->thief.at) == EXIT && !stealth_has_all_loot(game))
        pen_print(&scene->why, INK_GOLD, "You cannot leave until you have all the loot.");
    else if (guard)
        explain_guard(&scene->why, game, guard, !scene->autopilot);
    else
        pen_print(&scene->why, INK_PLAIN, "Nobody is on guard.");
}
