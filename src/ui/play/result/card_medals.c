#include "ui/play/result/card_medals.h"

#include <inttypes.h>

enum { LEAST_NOTE_COLUMNS = 24, NOTE_INDENT = 2 };

static Text explain_missed_par(const Play *play) {
    const Reckoning *reckoning = &play->round.reckoning;
    Feat feat = reckoning->feat, par = reckoning->par;
    if (play->round.took_back)
        return text_of("lost by going back");
    if (reckoning->par_state != PAR_KNOWN)
        return text_of("%s",
                       reckoning->par_state == PAR_WORKING ? "not known yet" : "cannot be judged");
    if (feat.score < par.score)
        return text_of("%" PRId64 " point%s short", par.score - feat.score,
                       text_plural(par.score - feat.score));
    return text_of("%s over", feat_print_effort(play_game(play), feat.effort - par.effort).text);
}

// In its column if there is room; or else close beside the name, or under it.
static void write_note(Pen *pen, const char *name, const char *note) {
    int needed = min_int(text_width(note), LEAST_NOTE_COLUMNS);
    if (pen_columns_left(pen) < needed)
        pen->at.x = 2 * NOTE_INDENT + text_width(name);
    if (pen_columns_left(pen) < needed)
        pen->at = (Point){NOTE_INDENT, pen->at.y + 1};
    pen_wrap(pen, INK_DIM, "%s", note);
}

static void write_medal(Pen *pen, const Play *play, int medal, int name_columns, bool with_rule) {
    const Reckoning *reckoning = &play->round.reckoning;
    const Medal *about = medal_of(play_game(play), medal);
    bool is_earned = reckoning->earned & MEDAL_BIT(medal);
    bool was_held = reckoning->held & MEDAL_BIT(medal);
    medal_write_mark(pen, is_earned);
    pen_print(pen, is_earned ? INK_GOLD | STYLE_BOLD : INK_PLAIN, " %-*s  ", name_columns,
              about->name);
    if (is_earned && !was_held) {
        pen_print(pen, INK_GREEN | STYLE_BOLD, "new");
        pen->at.x += 2;
    }
    if (is_earned && text_width(about->rule) <= pen_columns_left(pen))
        pen_print(pen, INK_DIM, "%s", about->rule);
    else if (!is_earned && medal == MEDAL_PAR)
        write_note(pen, about->name, explain_missed_par(play).text);
    else if (!is_earned && with_rule)
        write_note(pen, about->name, text_of("needs: %s", about->rule).text);
    pen_print(pen, INK_PLAIN, "\n");
}

void card_write_medals(Pen *pen, const Play *play, bool with_rules) {
    const Reckoning *reckoning = &play->round.reckoning;
    if (!reckoning->offers_medals)
        return;
    if (!reckoning->feat.is_cleared || play->round.assisted) {
        medals_write_marks(pen, 0);
        pen->at.x++;
        pen_wrap(pen, INK_DIM, "%s\n",
                 reckoning->feat.is_cleared ? "no medals with help" : "medals need a win");
        return;
    }
    int name_columns = medals_longest_name(play_game(play));
    for (int medal = 0; medal < MEDAL_COUNT; medal++)
        write_medal(pen, play, medal, name_columns, with_rules);
}
