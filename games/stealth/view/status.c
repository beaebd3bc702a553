#include "stealth/view/status.h"

#include "stealth/rules/commands.h"
#include "stealth/view/controls.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/view.h"

// What he set out with, even if none is left.
static void draw_kit(Pen *pen, const StealthState *game, const char *gap) {
    const Thief *thief = &game->heist->thief;
    const Level *level = game->house.level;
    const struct {
        int setting, left;
    } kit[] = {{STEALTH_STONES, thief->stones},
               {STEALTH_SMOKE, thief->smoke},
               {STEALTH_DARTS, thief->darts},
               {STEALTH_SHOES, thief->soft_steps}};
    for (int index = 0; index < COUNT_OF(kit); index++)
        if (level_number(level, kit[index].setting) > 0) {
            pen_print(pen, INK_DIM, "%s%s ", gap, level->game->settings[kit[index].setting].key);
            pen_print(pen, INK_PLAIN, "%d", kit[index].left);
        }
}

// Where an alarm loses, no blow ever lands, so health is left out.
static void draw_standing(Pen *pen, const StealthState *game, bool is_terse) {
    const Thief *thief = &game->heist->thief;
    const Level *level = game->house.level;
    const char *gap = is_terse ? " " : "  ";
    int full = stealth_opening_health(level);
    if (level_number(level, STEALTH_ALARM) == ALARM_LOSE) {
        pen_print(pen, INK_ORANGE, "alarm loses");
    } else {
        pen_print(pen, INK_DIM, "%s", is_terse ? "" : "health ");
        paint_bar(pen, thief->health, full, full, thief->health > 1 ? INK_GREEN : INK_RED);
    }
    pen_print(pen, INK_DIM, is_terse ? " $" : "  loot ");
    pen_print(pen, INK_GOLD, "%d/%d", thief->loot, game->house.loot.count);
    if (level_number(level, STEALTH_DAWN))
        pen_print(pen, INK_ORANGE, "%sdawn in %d", gap, stealth_turns_to_dawn(game));
    draw_kit(pen, game, gap);
}

void stealth_draw_status(Pen *pen, const StealthState *game) {
    int chosen = level_number(game->house.level, STEALTH_DIFFICULTY);
    Pen trial = pen_trial(pen);
    draw_standing(&trial, game, false);
    draw_standing(pen, game, pen_columns_left(&trial) <= 0);
    if (chosen != NORMAL)
        pen_print(pen, INK_ORANGE, "  %s%s", chosen == ADAPTIVE ? "adaptive: " : "",
                  stealth_difficulty_names[stealth_difficulty(game)]);
    if (pen_columns_left(pen) >= 11)
        pen_print(pen, INK_DIM, "  turn %d", game->heist->turn);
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
        [STEP_LOST] = {"LOST", INK_RED | STYLE_BOLD},
        [STEP_HURT] = {"HIT", INK_RED | STYLE_BOLD},
    };
    if (prospect != STEP_BLOCKED)
        pen_print(pen, looks[prospect].style, "%s%s ", key, looks[prospect].word);
}

static void draw_prospects(Scene *scene, const StealthState *game) {
    static const Direction order[] = {WEST, NORTH, SOUTH, EAST};
    const StealthView *preview = stealth_preview(scene->world, scene->view);
    Point thief = game->heist->thief.at;
    for (int index = 0; index < FOUR_WAYS; index++) {
        Direction way = order[index];
        print_prospect(&scene->keys, paint_arrow_text(way), preview->steps[way]);
        if (stealth_is_risky(preview->steps[way]))
            board_put(&scene->board, point_step(thief, way), &stealth_glyphs[GLYPH_HAZARD]);
    }
    if (preview->waiting != STEP_SAFE)
        print_prospect(&scene->keys, "wait:", preview->waiting);
    if (stealth_is_risky(preview->waiting))
        board_write(&scene->board, point_add(board_middle_of(&scene->board, thief), (Point){1, 0}),
                    L'×', &stealth_glyphs[GLYPH_THIEF], INK_RED | STYLE_BOLD | STYLE_REVERSE);
    pen_print(&scene->keys, INK_PLAIN, " ");
}

void stealth_draw_keys(Scene *scene, const StealthState *game) {
    Pen *pen = &scene->keys;
    if (scene->view->aiming) {
        pen_key(
            pen, PRESS_ENTER, "throw 1 of %d",
            stealth_count_missiles(&game->heist->thief, stealth_aimed_command(scene->view).action));
        pen_key(pen, PRESS_ESCAPE, "cancel");
        pen_key(pen, PRESS_ARROW, "aim");
        return;
    }
    if (!scene->autopilot)
        draw_prospects(scene, game);
    if (!stealth_check_knockout(game, game->heist->thief.at, stealth_choose_victim(game)))
        pen_key(pen, 'e', "knock out");
    if (game->heist->thief.smoke > 0)
        pen_key(pen, '1', "smoke");
    if (game->heist->thief.darts > 0)
        pen_key(pen, '2', "dart");
    pen_key(pen, '.', "wait");
    pen_key(pen, 'm', game->heist->thief.running ? "sneak" : "run");
    if (game->heist->thief.stones > 0)
        pen_key(pen, 'g', "stone");
}

void stealth_write_verdict(Scene *scene, const StealthState *game) {
    const Heist *heist = game->heist;
    if (game->now->outcome == OUTCOME_LOST) {
        snprintf(scene->verdict, sizeof scene->verdict, "%s on turn %d, holding %d of %d.",
                 heist->thief.health == 0           ? "Caught"
                 : stealth_turns_to_dawn(game) <= 0 ? "Caught by the dawn"
                                                    : "Undone by the alarm",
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
