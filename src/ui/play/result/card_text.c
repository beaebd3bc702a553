#include "ui/play/result/card_text.h"

#include <inttypes.h>

#include "ui/busy.h"
#include "ui/play/result/card_medals.h"
#include "ui/play/result/finale.h"

enum { ERROR_LINES = 1, ERROR_BYTES = 160 }; // the panel has more
enum { COLUMN_GAP = 3, MOST_SHEET_COLUMNS = 28 };

// In a narrow card, what would share a line gets one of its own.
static void make_room(Pen *pen, int columns) {
    if (pen->at.x > 0 && pen_columns_left(pen) < columns)
        pen_print(pen, INK_PLAIN, "\n");
}

static void write_verdict(Pen *pen, const Play *play, const Scene *scene) {
    const Mind *forfeiter = match_forfeiter(play_match(play));
    bool is_stuck = !world_is_over(scene->world) && !scene->verdict[0];
    if (!forfeiter) {
        pen_wrap(pen, INK_PLAIN, "%s\n",
                 is_stuck ? "The autopilot is getting nowhere." : scene->verdict);
        return;
    }
    char errors[ERROR_BYTES];
    pen_wrap(pen, INK_PLAIN, "%s %s\n", forfeiter->brain->name, forfeiter->bot->cause);
    if (bot_last_errors(forfeiter->bot, ERROR_LINES, errors, sizeof errors)[0])
        pen_wrap(pen, INK_ORANGE, "%s\n", errors);
}

// Ends a line of the sheet with its points, at the right.
static void write_points(Pen *pen, Style style, int64_t points) {
    Text digits = text_of("%" PRId64, points);
    make_room(pen, text_width(digits.text) + 1);
    pen_print_right(pen, style, "%s", digits.text);
    pen_print(pen, INK_PLAIN, "\n");
}

// Returns how many were written. After a loss, those that gave nothing are left out. After a win, a
// lone part would only repeat the verdict and the score.
static int write_parts(Pen *pen, const World *world) {
    ScoreSheet sheet = {0};
    if (world->game->goals)
        world->game->goals->explain(world, &sheet);
    int written = 0;
    if (sheet.count == 1 && feat_of(world).is_cleared)
        return written;
    for (int index = 0; index < sheet.count; index++) {
        if (sheet.parts[index].points == 0 && !feat_of(world).is_cleared)
            continue;
        written++;
        pen_wrap(pen, INK_DIM, "%s", sheet.parts[index].what);
        write_points(pen, INK_DIM, sheet.parts[index].points);
    }
    return written;
}

static void write_rule(Pen *pen) {
    while (pen_lines_left(pen) > 0 && pen_columns_left(pen) > 0)
        pen_print(pen, INK_FAINT, "─");
    pen_print(pen, INK_PLAIN, "\n");
}

// Effort tells equal scores apart. It is left out where there is no room.
static void write_effort(Pen *pen, const Game *game, Feat feat) {
    if (!game->goals || !game->goals->effort || feat.effort == 0 || !feat.is_cleared)
        return;
    Text effort = text_of(" %s", feat_print_effort(game, feat.effort).text);
    if (text_width(effort.text) + text_width(text_of(" %" PRId64, feat.score).text) <=
        pen_columns_left(pen))
        pen_print(pen, INK_DIM, "%s", effort.text);
}

static void write_best(Pen *pen, const Play *play) {
    const Reckoning *reckoning = &play->round.reckoning;
    if (!reckoning->had_best)
        return;
    if (reckoning->is_new_best) {
        pen_print(pen, INK_GOLD | STYLE_BOLD, "new best");
        pen_print(pen, INK_DIM, ", was");
    } else {
        pen_print(pen, INK_PLAIN, "best  ");
        write_effort(pen, play_game(play), reckoning->best);
    }
    write_points(pen, INK_PLAIN, reckoning->best.score);
}

static void write_par(Pen *pen, const Play *play) {
    const Reckoning *reckoning = &play->round.reckoning;
    if (reckoning->par_state == PAR_NONE)
        return;
    pen_print(pen, INK_SKY, "par   ");
    if (reckoning->par_state == PAR_KNOWN) {
        pen_print(pen, INK_DIM, "%s",
                  !reckoning->par.is_cleared   ? " no win"
                  : reckoning->feat.is_cleared ? ""
                                               : " a win");
        if (reckoning->feat.is_cleared)
            write_effort(pen, play_game(play), reckoning->par);
        write_points(pen, INK_SKY, reckoning->par.score);
    } else if (reckoning->par_state == PAR_WORKING) {
        pen_wrap(pen, INK_DIM, " working %s\n", busy_sign());
    } else {
        pen_wrap(pen, INK_DIM, " too long to work out\n");
    }
}

static void write_sheet(Pen *pen, const Play *play, const World *world, CardManner manner) {
    const Run *run = &play->session.setup.run;
    if (manner != CARD_TERSE && write_parts(pen, world) > 0 && manner == CARD_AIRY)
        write_rule(pen);
    pen_print(pen, STYLE_BOLD, "score ");
    if (play->round.assisted && play_is_scored(play))
        pen_print(pen, INK_DIM, "(assisted)");
    else
        write_effort(pen, world->game, play->round.reckoning.feat);
    write_points(pen, STYLE_BOLD, world->now->score);
    write_best(pen, play);
    write_par(pen, play);
    if (run->game && run->phase != RUN_IN_STAGE) {
        pen_print(pen, INK_SKY, "this run");
        write_points(pen, INK_SKY, run->score);
    }
}

static void write_side_by_side(Pen *pen, const Play *play, const World *world) {
    Pen left = *pen, right = *pen;
    left.area.width = min_int(MOST_SHEET_COLUMNS, (pen->area.width - COLUMN_GAP) / 2);
    right.area.x += left.area.width + COLUMN_GAP;
    right.area.width -= left.area.width + COLUMN_GAP;
    write_sheet(&left, play, world, CARD_SPREAD);
    card_write_medals(&right, play, true);
    pen->at.y = max_int(left.at.y, right.at.y);
}

static const char *name_next_step(const Play *play) {
    const Run *run = &play->session.setup.run;
    if (play_is_run(play))
        return run->phase == RUN_BETWEEN && run->game->run->wares ? "to the shop" : "go on";
    if (play_is_between_people(play))
        return "play again";
    return finale_is_due(play) ? "finale" : play_has_earned_next(play) ? "next level" : "try again";
}

static void write_key(Pen *pen, Key key, const char *deed) {
    make_room(pen, text_width(key_label(key).text) + 1 + text_width(deed));
    pen_key(pen, key, "%s", deed);
}

static void write_keys(Pen *pen, const Play *play) {
    if (play_moves_on_by_itself(play) && !play->session.setup.paused) {
        pen_wrap(pen, INK_DIM, "Next game in a moment.");
        pen->at.x += 2;
        write_key(pen, ' ', "stay");
        return;
    }
    write_key(pen, PRESS_ENTER, name_next_step(play));
    if (!play_is_run(play) && play_has_earned_next(play))
        write_key(pen, 'r', "again");
    else if (!play_is_run(play))
        write_key(pen, 'u', "undo");
    write_key(pen, PRESS_ESCAPE, "look");
}

void card_write(Pen *pen, const Play *play, const Scene *scene, CardManner manner) {
    bool has_air = manner == CARD_AIRY, has_medals = play->round.reckoning.offers_medals;
    write_verdict(pen, play, scene);
    const Reckoning *reckoning = &play->round.reckoning;
    if (reckoning->is_eased && reckoning->feat.is_cleared && !play->round.assisted)
        pen_wrap(pen, INK_ORANGE, "With these settings, the level does not count as won.\n");
    pen->at.y += has_air;
    if (manner == CARD_SPREAD && has_medals) {
        write_side_by_side(pen, play, scene->world);
    } else {
        write_sheet(pen, play, scene->world, manner);
        pen->at.y += has_air && has_medals;
        card_write_medals(pen, play, manner != CARD_TERSE);
    }
    pen->at.y += has_air;
    write_keys(pen, play);
}
