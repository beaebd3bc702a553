// The house and everyone in it, and the lines above and below.
#include "stealth/picture.h"

#include <string.h>

#include "stealth/controls.h"
#include "stealth/hunt.h"
#include "stealth/speech.h"

static int urgency(const Stealth *game, const Guard *guard) {
    if (guard->health <= 0 || guard->kind == RAT)
        return INT32_MIN + 1;
    return 1000 * guard_sees_thief(guard) + 100 * (int)guard_mood(guard) +
           50 * guard_knows(guard, FACT_NOISE) - point_manhattan(guard->at, game->heist->thief.at);
}

const Guard *stealth_inspected(const Stealth *game, const View *view) {
    if (view->agent > 0 && view->agent <= game->guard_count)
        return &game->guards[view->agent - 1];
    const Guard *best = NULL;
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        if (!best || urgency(game, guard) > urgency(game, best))
            best = guard;
    return best;
}

Point stealth_focus(const World *world, const View *view) {
    const Stealth *game = world->self;
    const Guard *guard = stealth_inspected(game, view);
    return guard && view->agent > 0 ? guard->at : game->heist->thief.at;
}

void stealth_print_name(Pen *pen, const Stealth *game, const Guard *guard) {
    pen_print(pen, STYLE_BOLD, "%s %d", guard_traits(guard)->title,
              (int)(guard - game->guards) + 1);
}

static int terrain_glyph(const Stealth *game, Point at) {
    switch (stealth_tile(game, at)) {
    case WALL: return GLYPH_WALL;
    case DOOR: return GLYPH_DOOR;
    case EXIT: return GLYPH_EXIT;
    case LOW_COVER: return GLYPH_LOW_COVER;
    case HIDEOUT: return stealth_known_hideout(game, at) < 0 ? GLYPH_HIDEOUT : GLYPH_KNOWN_HIDEOUT;
    default: return -1;
    }
}

static void draw_house(Board *board, const Stealth *game) {
    const House *house = &game->house;
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        int glyph = terrain_glyph(game, at);
        if (glyph == GLYPH_EXIT && !stealth_has_all_loot(game))
            board_put_styled(board, at, &stealth_glyphs[glyph], INK_GREEN);
        else if (glyph >= 0)
            board_put(board, at, &stealth_glyphs[glyph]);
    }
    for (int index = 0; index < house->lamps.count; index++)
        board_put(board, point_of(house->size, house->lamps.tiles[index]),
                  &stealth_glyphs[game->lamp_broken[index] ? GLYPH_BROKEN_LAMP : GLYPH_LAMP]);
    for (int index = 0; index < house->loot.count; index++)
        if (!game->loot_taken[index])
            board_put(board, point_of(house->size, house->loot.tiles[index]),
                      &stealth_glyphs[GLYPH_LOOT]);
}

// His letter, and beside it what he is doing or, if that is routine, which way he faces.
static void draw_guard(Board *board, const Guard *guard) {
    const Glyph *kind = &stealth_glyphs[GLYPH_GUARD + guard->kind];
    int mark = stealth_doings[guard->doing].glyph;
    Style style = mark == GLYPH_FACING ? kind->style : stealth_glyphs[mark].style;
    if (guard->health > 0 && guard->kind != RAT)
        style |= STYLE_REVERSE;
    if (mark == GLYPH_FACING)
        paint_side_arrow(board, guard->at, guard->facing, &stealth_glyphs[mark], style);
    else
        board_put_styled(board, guard->at, &stealth_glyphs[mark], style);
    if (guard->health > 0)
        board_put_as(board, guard->at, kind, style, (wchar_t[]){kind->unicode[0], 0}, kind->ascii);
}

// Whether words on these tiles would hide nobody, nor any step that the thief could take.
static bool has_room_for_words(const Board *board, const Stealth *game, Rect tiles) {
    for (Point at = {tiles.x, tiles.y}; at.x < tiles.x + tiles.width; at.x++)
        if (!board_shows(board, at) || stealth_guard_at(game, at) ||
            point_chebyshev(at, game->heist->thief.at) <= 1)
            return false;
    return true;
}

// False if he has said nothing just now, or there is no room near him.
static bool draw_speech(Board *board, const Stealth *game, const Guard *guard) {
    static const int rows[] = {-1, 1, -2, 2};
    const Glyph *glyph = &stealth_glyphs[GLYPH_SPEECH];
    char words[LINE_BYTES];
    if (!board_shows(board, guard->at) || !stealth_quote(game, guard, 1, words))
        return false;
    Rect visible = board->visible, tiles = {.width = divide_up((int)strlen(words), 2), .height = 1};
    tiles.x = clamp_int(guard->at.x - tiles.width / 2, visible.x,
                        visible.x + visible.width - tiles.width);
    for (int index = 0; index < COUNT_OF(rows); index++) {
        tiles.y = guard->at.y + rows[index];
        if (has_room_for_words(board, game, tiles)) {
            board_sketch(board, (Point){tiles.x, tiles.y}, (Point){0}, glyph, glyph->style, words);
            return true;
        }
    }
    return false;
}

// One voice at a time, the inspected guard's first, or a chase would be lost under the shouting.
static void point_out_inspected(Scene *scene, const Stealth *game) {
    const Guard *inspected = stealth_inspected(game, scene->view);
    if (!inspected)
        return;
    if (view_shows(scene->view, LAYER_THOUGHTS) || scene->view->agent > 0)
        board_highlight(&scene->board, inspected->at, STYLE_UNDERLINE);
    bool spoken = draw_speech(&scene->board, game, inspected);
    for (int index = 0; index < game->guard_count && !spoken; index++)
        spoken = draw_speech(&scene->board, game, &game->guards[index]);
}

static void draw_people(Board *board, const Stealth *game) {
    const Thief *thief = &game->heist->thief;
    for (int index = 0; index < game->guard_count; index++)
        draw_guard(board, &game->guards[index]);
    bool hidden = stealth_tile(game, thief->at) == HIDEOUT && stealth_attention(game) == CALM;
    bool hurt = game->now->tick == thief->hurt_tick;
    const Glyph *glyph = &stealth_glyphs[hidden ? GLYPH_HIDDEN_THIEF : GLYPH_THIEF];
    board_put_styled(board, thief->at, glyph,
                     hidden ? glyph->style
                            : (hurt ? INK_RED : INK_GREEN) | STYLE_BOLD | STYLE_REVERSE);
}

static void draw_status(Pen *pen, const Stealth *game) {
    const Thief *thief = &game->heist->thief;
    int chosen = level_number(game->house.level, STEALTH_DIFFICULTY);
    int full = stealth_keenness[chosen == ADAPTIVE ? NORMAL : chosen].thief_health;
    pen_print(pen, INK_DIM, "health ");
    paint_bar(pen, thief->health, full, full, thief->health > 1 ? INK_GREEN : INK_RED);
    pen_print(pen, INK_DIM, "  loot ");
    pen_print(pen, INK_GOLD, "%d/%d", thief->loot, game->house.loot.count);
    pen_print(pen, INK_DIM, "  stones ");
    pen_print(pen, INK_PLAIN, "%d  ", thief->stones);
    if (chosen != NORMAL)
        pen_print(pen, INK_ORANGE, "%s%s  ", chosen == ADAPTIVE ? "adaptive: " : "",
                  stealth_difficulty_names[stealth_difficulty(game)]);
    if (pen_columns_left(pen) >= 9)
        pen_print(pen, INK_DIM, "turn %d", game->heist->turn);
}

static void print_prospect(Pen *pen, const char *key, Prospect prospect) {
    static const struct {
        const char *word;
        Style style;
    } looks[] = {
        [STEP_SAFE] = {"safe", INK_GREEN},
        [STEP_HEARD] = {"heard", INK_GOLD},
        [STEP_GLIMPSED] = {"seen", INK_GOLD | STYLE_BOLD},
        [STEP_SEEN] = {"SEEN", INK_RED | STYLE_BOLD},
        [STEP_HURT] = {"HIT", INK_RED | STYLE_BOLD},
    };
    if (prospect != STEP_BLOCKED)
        pen_print(pen, looks[prospect].style, "%s%s ", key, looks[prospect].word);
}

static void draw_prospects(Scene *scene, const Stealth *game) {
    static const Direction order[] = {WEST, NORTH, SOUTH, EAST};
    const Preview *preview = stealth_preview(scene->world, scene->view);
    Point thief = game->heist->thief.at;
    for (int index = 0; index < FOUR_WAYS; index++) {
        Direction way = order[index];
        print_prospect(&scene->keys, paint_arrow_text(way), preview->steps[way]);
        if (preview->steps[way] >= STEP_GLIMPSED)
            board_put(&scene->board, point_step(thief, way), &stealth_glyphs[GLYPH_RISKY_STEP]);
    }
    if (preview->waiting > STEP_SAFE)
        print_prospect(&scene->keys, "wait:", preview->waiting);
    if (preview->waiting >= STEP_GLIMPSED)
        board_put_as(&scene->board, thief, &stealth_glyphs[GLYPH_THIEF],
                     INK_RED | STYLE_BOLD | STYLE_REVERSE, L"@×", "@x");
    pen_print(&scene->keys, INK_PLAIN, " ");
}

static void draw_keys(Scene *scene, const Stealth *game) {
    Pen *pen = &scene->keys;
    if (scene->view->aiming) {
        pen_key(pen, PRESS_ENTER, "throw 1 of %d", game->heist->thief.stones);
        pen_key(pen, PRESS_ESCAPE, "cancel");
        pen_key(pen, PRESS_ARROW, "aim");
        return;
    }
    if (!scene->autopilot)
        draw_prospects(scene, game);
    if (stealth_victim(game))
        pen_key(pen, 'e', "knock out");
    pen_key(pen, '.', "wait");
    pen_key(pen, 'm', game->heist->thief.running ? "sneak" : "run");
    if (game->heist->thief.stones > 0)
        pen_key(pen, 'g', "stone");
}

static void write_verdict(Scene *scene, const Stealth *game) {
    const Heist *heist = game->heist;
    if (game->now->outcome == OUTCOME_LOST) {
        snprintf(scene->verdict, sizeof scene->verdict, "Caught on turn %d, holding %d of %d.",
                 heist->turn, heist->thief.loot, game->house.loot.count);
        return;
    }
    snprintf(scene->verdict, sizeof scene->verdict, "Away in %d turn%s, %s", heist->turn,
             text_plural(heist->turn),
             heist->seen_ticks ? "though they saw you" : "never once seen");
    if (heist->knockouts)
        text_append(scene->verdict, sizeof scene->verdict, ", leaving %d out cold",
                    heist->knockouts);
    text_append(scene->verdict, sizeof scene->verdict, ".");
}

void stealth_draw(Scene *scene) {
    const Stealth *game = scene->world->self;
    scene->agents = game->guard_count + 1;
    draw_house(&scene->board, game);
    draw_status(&scene->status, game);
    if (scene->xray) {
        draw_people(&scene->board, game);
        stealth_draw_xray(scene);
        return;
    }
    stealth_draw_overlays(scene);
    draw_people(&scene->board, game);
    point_out_inspected(scene, game);
    stealth_draw_panel(scene);
    stealth_say_why(scene);
    if (world_is_over(scene->world))
        write_verdict(scene, game);
    else
        draw_keys(scene, game);
}
