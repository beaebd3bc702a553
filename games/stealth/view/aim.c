#include "stealth/view/aim.h"

#include "engine/picture/route.h"
#include "stealth/agents/combat.h"
#include "stealth/agents/news.h"
#include "stealth/rules/commands.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/house.h"
#include "stealth/view/view.h"

enum { FIRST_AIM_REACH = 4 };

// The farthest tile that he could hit, up to a few steps off, trying the way he is going first.
static Point aim_ahead(const StealthState *game) {
    const Thief *thief = &game->heist->thief;
    for (int reach = FIRST_AIM_REACH; reach > 0; reach--)
        for (int turn = 0; turn < FOUR_WAYS; turn++) {
            Point step = direction_offset(wrap_int(thief->heading + turn, FOUR_WAYS));
            Point at = {thief->at.x + reach * step.x, thief->at.y + reach * step.y};
            if (!stealth_check_throw(game, thief->at, at))
                return at;
        }
    return thief->at;
}

static Point aim_at_nearest(const StealthState *game) {
    Point thief = game->heist->thief.at, nearest = thief;
    int least = INT32_MAX;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (!stealth_check_missile(game, thief, (Command){ACT_DART, guard->at}) &&
            point_distance_squared(thief, guard->at) < least) {
            least = point_distance_squared(thief, guard->at);
            nearest = guard->at;
        }
    return nearest;
}

Point stealth_first_aim(const StealthState *game, int missile) {
    switch (missile) {
    case ACT_THROW: return aim_ahead(game);
    case ACT_DART: return aim_at_nearest(game);
    default: return game->heist->thief.at;
    }
}

void stealth_draw_aim(Scene *scene, const StealthState *game) {
    Command aimed = stealth_aimed_command(scene->view);
    Point thief = game->heist->thief.at;
    for (Point at = {.y = thief.y - THROW_RANGE}; at.y <= thief.y + THROW_RANGE; at.y++)
        for (at.x = thief.x - THROW_RANGE; at.x <= thief.x + THROW_RANGE; at.x++)
            if (!stealth_check_reach(game, thief, at))
                board_put(&scene->board, at, &stealth_glyphs[GLYPH_IN_RANGE]);
    if (stealth_check_missile(game, thief, aimed))
        return;
    if (!point_equal(thief, aimed.at))
        route_link(&scene->board, thief, aimed.at, &stealth_glyphs[GLYPH_PLAN], INK_PLAIN);
    if (aimed.action == ACT_SMOKE)
        stealth_draw_cloud(&scene->board, game, aimed.at);
    else if (!stealth_guard_at(game, aimed.at))
        stealth_draw_earshot(scene, aimed.at, STONE_LOUDNESS);
}

static void explain_hit(Pen *pen, const StealthState *game, const Guard *hit, int missile) {
    Tag tag = stealth_guard_tag(game, (int)(hit - game->guards));
    const char *title = guard_kind(game, hit)->title;
    int turns = level_number(game->house.level, STEALTH_SLEEP_TURNS);
    if (missile == ACT_DART)
        pen_say(pen, INK_PLAIN, &tag, "%s {1} would sleep for %d turn%s, and you could step past.",
                title, turns, text_plural(turns));
    else
        pen_say(pen, INK_PLAIN, &tag, "%s {1} would be %s.", title,
                hit->health > STONE_DAMAGE ? "badly hurt, and would know where you threw from"
                                           : "laid out");
}

static void explain_clatter(Pen *pen, const StealthState *game, const View *view) {
    StealthState *copy = stealth_preview_copy(game, view);
    Guard *hearers[MAX_GUARDS];
    int count = stealth_list_hearers(copy, view->cursor, STONE_LOUDNESS, hearers);
    if (stealth_tile(game, view->cursor) == LAMP)
        pen_print(pen, INK_PLAIN, "That would put the lamp out. ");
    if (count == 0) {
        pen_print(pen, INK_PLAIN, "Nobody %swould hear it.", game->fog ? "you know of " : "");
        return;
    }
    Tag tag = stealth_guard_tag(game, (int)(hearers[0] - copy->guards));
    pen_say(pen, INK_PLAIN, &tag, "%s {1} is the nearest who would hear it.",
            guard_kind(game, hearers[0])->title);
}

void stealth_explain_aim(Pen *pen, const StealthState *game, const View *view) {
    Command aimed = stealth_aimed_command(view);
    const char *refusal = stealth_check_missile(game, game->heist->thief.at, aimed);
    const Guard *hit = refusal ? NULL : stealth_guard_at(game, aimed.at);
    int turns = level_number(game->house.level, STEALTH_SMOKE_TURNS);
    if (refusal)
        pen_print(pen, INK_GOLD, "%s", refusal);
    else if (aimed.action == ACT_SMOKE)
        pen_wrap(pen, INK_PLAIN, "For %d turn%s no guard would see into it, out of it or past it.",
                 turns, text_plural(turns));
    else if (hit && hit->health > 0)
        explain_hit(pen, game, hit, aimed.action);
    else
        explain_clatter(pen, game, view);
}
