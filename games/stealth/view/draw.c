#include "stealth/view/draw.h"

#include "engine/picture/callout.h"
#include "stealth/agents/speech.h"
#include "stealth/rules/commands.h"
#include "stealth/rules/fog.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/house.h"
#include "stealth/view/layers.h"
#include "stealth/view/panel.h"
#include "stealth/view/plan_words.h"
#include "stealth/view/status.h"
#include "stealth/view/view.h"
#include "stealth/view/why.h"
#include "stealth/view/xray.h"

static void draw_note(Board *board, Point at, Style ink, const char *words) {
    Tag tag = tag_labelled(&stealth_glyphs[GLYPH_NOTE], words[1] ? ink | ON(PAPER_SCREEN) : ink,
                           "%s", words);
    callout_draw(board, at, &tag);
}

// False if he has said nothing just now, or there is no room near him.
static bool draw_speech(Board *board, const StealthState *game, const Guard *guard) {
    const Glyph *glyph = &stealth_glyphs[GLYPH_SPEECH];
    char words[LINE_BYTES];
    if (!stealth_quote(game, guard, 1, words))
        return false;
    Tag tag = tag_labelled(glyph, glyph->style, board_is_painted(board) ? " %s " : "\"%s\"", words);
    return callout_draw(board, guard->at, &tag);
}

// One voice at a time, the inspected guard's first, or a chase would be lost under the shouting.
// The rest show their mood, since a colour alone must not.
static void draw_voices(Board *board, const StealthState *game, int inspected) {
    int speaker =
        inspected >= 0 && draw_speech(board, game, &game->guards[inspected]) ? inspected : -1;
    for (int index = 0; index < game->guard_count; index++) {
        const Guard *guard = &game->guards[index];
        Mood mood = guard_mood(guard);
        if (speaker < 0 && draw_speech(board, game, guard))
            speaker = index;
        if (speaker != index && mood != CALM && !guard_traits(guard)->vermin)
            draw_note(board, guard->at, stealth_mood_inks[mood] | STYLE_BOLD,
                      mood == HOSTILE ? "!" : "?");
    }
}

static void note_countdown(Board *board, Point at, Style ink, int turns) {
    char words[TAG_COLUMNS];
    snprintf(words, sizeof words, "%d turn%s", turns, text_plural(turns));
    if (turns > 0)
        draw_note(board, at, ink, words);
}

static void note_countdowns(Board *board, const StealthState *game) {
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++)
        note_countdown(board, guard->at, INK_PURPLE, guard->asleep);
    for (const Cloud *cloud = game->heist->clouds; cloud < game->heist->clouds + CLOUDS; cloud++)
        note_countdown(board, cloud->at, INK_PLAIN, cloud->turns);
}

// The next wait that is still to begin.
static void note_wait(Board *board, const Plan *plan, int first) {
    for (int index = first + stealth_count_alike(plan, first); index < plan->count; index++) {
        if (plan->steps[index].command.action != ACTION_WAIT)
            continue;
        char words[TAG_COLUMNS];
        snprintf(words, sizeof words, "then wait %d", stealth_count_alike(plan, index));
        draw_note(board, plan->steps[index].at, INK_GREEN, words);
        return;
    }
}

static void draw_words(Scene *scene, const StealthState *game) {
    Board *board = &scene->board;
    const Guard *hunter = stealth_hunter_on_show(game, scene->view);
    const Plan *plan = stealth_plan_on_show(scene);
    draw_voices(board, game, stealth_inspected(game, scene->view));
    note_countdowns(board, game);
    if (hunter && view_shows(scene->view, LAYER_FIELD))
        draw_note(board, guard_recall(game, hunter, FACT_LAST_SEEN), INK_PURPLE, "last known");
    if (plan && plan->count > 0)
        note_wait(board, plan, max_int(stealth_step_in_hand(plan, scene->mind->intent), 0));
}

static void draw_known(Scene *scene) {
    const StealthState *game = scene->world->self;
    scene->agents = game->guard_count;
    stealth_draw_house(&scene->board, game);
    stealth_draw_status(&scene->status, game);
    if (scene->xray) {
        stealth_draw_xray(scene);
        return;
    }
    stealth_draw_layers(scene);
    stealth_draw_people(&scene->board, game);
    if (world_is_over(scene->world))
        stealth_write_verdict(scene, game);
    else
        stealth_draw_keys(scene, game);
    stealth_draw_why(scene);
    stealth_draw_panel(scene);
    if (!board_is_zoomed_out(&scene->board))
        draw_words(scene, game);
}

void stealth_draw(Scene *scene) {
    const World *real = scene->world, known = stealth_known_world(real);
    scene->world = &known;
    draw_known(scene);
    scene->world = real;
}
