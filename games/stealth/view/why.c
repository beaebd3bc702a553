#include "stealth/view/why.h"

#include <ctype.h>

#include "engine/picture/next.h"
#include "stealth/rules/tick.h"
#include "stealth/view/aim.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/guard_words.h"
#include "stealth/view/overheard.h"
#include "stealth/view/plan_words.h"
#include "stealth/view/view.h"

static bool shares_cell(const Board *board, Point a, Point b) {
    return point_equal(board_middle_of(board, a), board_middle_of(board, b));
}

// The mark hides whoever is under it, so it takes his tag for its sign.
static void mark(Scene *scene, const Telling *telling) {
    const StealthState *game = scene->world->self;
    Board *board = &scene->board;
    const Guard *guard = stealth_guard_at(game, telling->at);
    Tag tag = guard ? stealth_guard_tag(game, (int)(guard - game->guards)) : (Tag){0};
    const char *sign = shares_cell(board, telling->at, game->heist->thief.at) ? "@"
                       : tag.label[0]                                         ? tag.label
                                                                              : telling->sign;
    next_mark(scene, telling->at, sign, telling->word);

    // The mark will cover this, which meanwhile keeps speech off its tile.
    const Glyph *under = board_glyph_in(board, board_middle_of(board, telling->at));
    const Glyph *target = &stealth_glyphs[GLYPH_TARGET];
    if (under && under->sprite && under->depth >= DEPTH_THING)
        return;
    board_put(board, telling->at, target);
    board_paint(board, telling->at,
                (Rect){0, 0, board->scale.pixels.width, board->scale.pixels.height}, target,
                PAPER_FLOOR);
}

// A place that something else hides is named by what can be seen there.
static void show_place(Scene *scene, Telling *telling) {
    const StealthState *game = scene->world->self;
    Tag *tag = &telling->tags[TAG_PLACE];
    if (!tag->glyph)
        return;
    const Guard *guard = stealth_guard_at(game, telling->place);
    if (scene->next.is_set && point_equal(telling->place, telling->at))
        *tag = next_tag(scene);
    else if (guard)
        *tag = stealth_guard_tag(game, (int)(guard - game->guards));
    else if (point_equal(telling->place, game->heist->thief.at))
        *tag = tag_labelled(tag->glyph, INK_PLAIN, "the thief's tile");
    else if (!board_shows(&scene->board, telling->place))
        *tag = tag_labelled(tag->glyph, INK_PLAIN, "a tile off screen");
    else
        board_put(&scene->board, telling->place, tag->glyph);
}

void stealth_announce(Scene *scene, Telling telling) {
    enum { ROOM_FOR_ANY_LINE = 150 };
    if (telling.gist && scene->why.area.width * scene->why.area.height < ROOM_FOR_ANY_LINE)
        snprintf(telling.text + telling.gist, sizeof telling.text - telling.gist, ".");
    mark(scene, &telling);
    show_place(scene, &telling);
    next_say(scene, telling.tags, "%s", telling.text);
}

static int urgency(const StealthState *game, const Guard *guard) {
    if (guard_is_unknown(guard))
        return INT32_MIN;
    if (!guard_bars_the_way(guard))
        return INT32_MIN + 1;
    return 1000 * guard_sees_thief(guard) + 100 * (int)guard_mood(guard) +
           50 * guard_knows(guard, FACT_NOISE) - point_manhattan(guard->at, game->heist->thief.at);
}

// A player who inspects nobody is warned, quietly, of whichever guard matters most.
static void warn(Scene *scene, const StealthState *game) {
    int keenest = 0;
    for (int index = 1; index < game->guard_count; index++)
        if (urgency(game, &game->guards[index]) > urgency(game, &game->guards[keenest]))
            keenest = index;
    if (guard_is_unknown(&game->guards[keenest])) {
        pen_print(&scene->why, INK_PLAIN, "You see and hear nobody.");
        return;
    }
    const Forecast *forecast = stealth_foretell(scene, keenest);
    Telling telling = stealth_tell_guard(forecast);
    if (forecast->after->doing == DOING_PATROL && point_equal(telling.at, forecast->before->at)) {
        pen_say(&scene->why, INK_PLAIN, &telling.tags[TAG_AGENT], "%s {1} stands and looks %s.",
                forecast->kind->title, direction_names[forecast->after->facing]);
        return;
    }
    Telling spot = {.tags[TAG_PLACE] = stealth_tag(GLYPH_TARGET), .place = telling.at};
    show_place(scene, &spot);
    show_place(scene, &telling);
    telling.text[0] = (char)toupper(telling.text[0]);
    if (stealth_attention(game) == HOSTILE && !game->heist->thief.running)
        TELL(&telling, " Press m to run.");
    pen_compose(&scene->why, INK_PLAIN, &spot.tags[TAG_PLACE], telling.tags, telling.text);
}

void stealth_draw_why(Scene *scene) {
    const StealthState *game = scene->world->self;
    const View *view = scene->view;
    int index = stealth_inspected(game, view);
    bool planning = view->hint || view->agent == AGENT_AUTOPILOT || (scene->autopilot && index < 0);
    if (world_is_over(scene->world))
        pen_wrap(&scene->why, INK_PLAIN, "%s", scene->verdict);
    else if (view->aiming)
        stealth_explain_aim(&scene->why, game, view);
    else if (((const StealthView *)view->memory)->balked_revision == scene->world->revision)
        pen_wrap(&scene->why, INK_GOLD,
                 "The next step that way is not safe. Wait, go round, or click the tile "
                 "beside you to take it anyway.");
    else if (planning && scene->mind->decided)
        stealth_announce(scene, stealth_tell_plan(scene->mind, game));
    else if (planning)
        pen_print(&scene->why, INK_DIM, "The thief is thinking.");
    else if (!scene->autopilot && stealth_tile(game, game->heist->thief.at) == EXIT)
        pen_print(&scene->why, INK_GOLD, "You cannot leave until you have all the loot.");
    else if (game->guard_count == 0)
        pen_print(&scene->why, INK_PLAIN, "Nobody is on guard.");
    else if (index >= 0 && (scene->autopilot || index > 0 || view_shows(view, LAYER_THOUGHTS)))
        stealth_announce(scene, stealth_tell_guard(stealth_foretell(scene, index)));
    else if (stealth_attention(game) != CALM || !stealth_draw_overheard(&scene->why, game))
        warn(scene, game);
}
