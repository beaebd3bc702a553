#include "engine/bot/bot_picture.h"

#include "engine/picture/callout.h"
#include "engine/picture/next.h"
#include "engine/picture/paint.h"
#include "engine/picture/route.h"

enum { GLYPH_PATH, GLYPH_FIELD, GLYPH_LABEL, GLYPH_STEP, GLYPH_EARLIER_STEP };
enum { HEAT_STEPS = 1000, ERROR_LINES = 8 };

// clang-format off
const Glyph bot_glyphs[] = {
    [GLYPH_PATH]         = {L"──", "--", INK_PINK,                    DEPTH_ROUTE, "bot's path"},
    [GLYPH_FIELD]        = {L"9 ", "9 ", INK_BLUE | ON(RGB(0, 1, 3)), DEPTH_FIELD, "bot's field", .painted = L"  "},
    [GLYPH_LABEL]        = {L"ab", "ab", INK_PINK | STYLE_BOLD,       DEPTH_LABEL, "bot's label"},
    [GLYPH_STEP]         = {L"{}", "{}", INK_PINK | STYLE_BOLD | STYLE_REVERSE, DEPTH_LABEL, "this step"},
    [GLYPH_EARLIER_STEP] = {L"· ", ". ", INK_BLUE | ON(RGB(0, 0, 1)), DEPTH_FIELD, "earlier step"},
    {0},
};
// clang-format on

static void draw_field(Board *board, const Note *notes, int count) {
    if (count == 0)
        return;
    double least = notes[0].values[0], most = least;
    for (const Note *note = notes; note < notes + count; note++) {
        for (int index = 0; index < note->count; index++) {
            least = note->values[index] < least ? note->values[index] : least;
            most = note->values[index] > most ? note->values[index] : most;
        }
    }
    for (const Note *note = notes; note < notes + count; note++) {
        for (int index = 0; index < note->count; index++) {
            // Halved, so that the widest range of doubles still has a finite difference.
            double share =
                most > least ? (note->values[index] / 2 - least / 2) / (most / 2 - least / 2) : 1;
            paint_heat(board, point_of(board->size, note->tiles[index]),
                       1 + (int)(share * (HEAT_STEPS - 1)), HEAT_STEPS, &bot_glyphs[GLYPH_FIELD]);
        }
    }
}

// On its tile if it fits there and hides nothing; otherwise beside it.
static void draw_label(Board *board, const Note *note) {
    const Glyph *glyph = &bot_glyphs[GLYPH_LABEL];
    Point at = point_of(board->size, note->tiles[0]);
    if (!board_shows(board, at) || !note->text[0])
        return;
    Tag tag = tag_labelled(glyph, glyph->style, "%s", note->text);
    const Glyph *under = board_glyph_in(board, board_middle_of(board, at));
    if (text_width(tag.label) <= board_tile_cells(board).width &&
        (!under || under->depth < DEPTH_THING))
        board_put_tag(board, at, &tag);
    else
        callout_draw(board, at, &tag);
}

static void draw_layers(Scene *scene, const BotNotes *notes) {
    static const struct {
        NoteKind kind;
        const char *lack;
    } layers[] = {[LAYER_PATHS] = {NOTE_PATH, "the bot shows no path"},
                  [LAYER_FIELD] = {NOTE_FIELD, "the bot shows no field"},
                  [LAYER_VIEW] = {NOTE_LABEL, "the bot shows no labels"}};
    Board *board = &scene->board;
    int shown[NOTE_KINDS] = {0};
    for (int layer = 0; layer < COUNT_OF(layers); layer++) {
        NoteKind kind = layers[layer].kind;
        bool is_its_own = scene->world->game->plan_layers & LAYER_BIT(layer);
        shown[kind] = view_shows(scene->view, (Layer)layer) ? notes->counts[kind] : 0;
        if (notes->counts[kind] || is_its_own)
            scene->empty[layer] = notes->counts[kind] ? NULL : layers[layer].lack;
    }
    draw_field(board, notes->of_kind[NOTE_FIELD], shown[NOTE_FIELD]);
    for (int index = 0; index < shown[NOTE_PATH]; index++) {
        const Note *path = &notes->of_kind[NOTE_PATH][index];
        route_draw(board, path->tiles, path->count, &bot_glyphs[GLYPH_PATH]);
    }
    for (int index = 0; index < shown[NOTE_LABEL]; index++)
        draw_label(board, &notes->of_kind[NOTE_LABEL][index]);
}

static void write_next(Scene *scene, const Mind *mind) {
    const World *world = scene->world;
    const BotNotes *notes = &mind->bot->notes;
    Command command = mind->intent;
    command.seat = mind->seat;
    Point at = command.at;
    const Action *action = game_action(world->game, command.action);
    if ((action && action_has_place(action)) ||
        (world->game->locate && world->game->locate(world, command, &at)))
        next_mark(scene, at, "!", NULL);
    next_say(scene, NULL, "%s%s", scene->next.is_set ? "{} " : "",
             command_print(world->game->actions, command).text);
    int count = notes->counts[NOTE_WHY];
    if (count > 0)
        pen_wrap(&scene->why, INK_PLAIN, ": %s", notes->of_kind[NOTE_WHY][count - 1].text);
}

// The last line names the fault, so the first ones give way to it.
static void write_errors(Pen *panel, const Bot *bot) {
    char errors[3 * CHILD_ERRORS_BYTES];
    if (!bot_last_errors(bot, ERROR_LINES, errors, sizeof errors)[0])
        return;
    paint_heading(panel, "Its standard error");
    for (int lines = ERROR_LINES - 1; lines > 0; lines--) {
        Pen trial = pen_trial(panel);
        trial.area.height++;
        pen_wrap(&trial, INK_DIM, "%s\n", errors);
        if (pen_lines_left(&trial) > 0)
            break;
        bot_last_errors(bot, lines, errors, sizeof errors);
    }
    pen_wrap(panel, INK_DIM, "%s\n", errors);
}

static void write_panel(Pen *panel, const Mind *mind) {
    const Bot *bot = mind->bot;
    paint_heading(panel, "%s", mind->brain->name);
    if (mind->refusal)
        pen_wrap(panel, INK_RED, "Its last command was refused: %s\n", mind->refusal);
    for (int index = 0;
         mind->decided && index < bot->notes.counts[NOTE_PANEL] && pen_lines_left(panel) > 0;
         index++)
        pen_wrap(panel, INK_PLAIN, "%s\n", bot->notes.of_kind[NOTE_PANEL][index].text);
    if (mind->decided && !bot->cause[0] && bot->notes.counts[NOTE_PANEL] == 0)
        pen_wrap(panel, INK_DIM, "It can write here with 'show note TEXT'.\n");
    if (bot->cause[0])
        write_errors(panel, bot);
}

static void draw_xray(Scene *scene) {
    const Xray *xray = scene->xray;
    const char *const *texts = xray->memory;
    for (int index = 0; index <= xray->shown; index++)
        board_put(&scene->board, point_of(scene->board.size, xray->steps[index].tile),
                  &bot_glyphs[index == xray->shown ? GLYPH_STEP : GLYPH_EARLIER_STEP]);
    pen_glyph(&scene->why, &bot_glyphs[GLYPH_STEP]);
    pen_wrap(&scene->why, INK_PLAIN, " %s", texts[xray->shown]);
    paint_heading(&scene->panel, "The bot's steps");
    for (int index = max_int(0, xray->shown + 1 - pen_lines_left(&scene->panel));
         index <= xray->shown; index++)
        pen_print(&scene->panel, index == xray->shown ? INK_PINK | STYLE_BOLD : INK_DIM, "%s\n",
                  texts[index]);
}

void bot_draw(Scene *scene) {
    const Mind *mind = scene->bot;
    bool has_the_floor = view_inspects_autopilot(scene->view, scene->world->game);
    Scene whole = *scene;
    if (has_the_floor) {
        scene->why = scene->panel = (Pen){0};
        scene->xray = NULL;
    }
    scene->world->game->draw(scene);
    if (mind->decided && !whole.xray)
        draw_layers(scene, &mind->bot->notes);
    if (!has_the_floor)
        return;
    scene->why = whole.why;
    scene->panel = whole.panel;
    scene->xray = whole.xray;
    scene->next = whole.next;
    if (scene->xray) {
        draw_xray(scene);
        return;
    }
    write_panel(&scene->panel, mind);
    if (mind->bot->cause[0])
        pen_wrap(&scene->why, INK_RED, "The bot forfeits: it %s", mind->bot->cause);
    else if (mind->decided)
        write_next(scene, mind);
    else if (mind->thinking)
        pen_print(&scene->why, INK_DIM, "The bot is thinking.");
}

// The steps are copied, since the bot's notes go when it is next asked.
const char *bot_record_xray(const Scene *scene, Xray *xray) {
    const BotNotes *notes = &scene->bot->bot->notes;
    int count = scene->bot->decided ? notes->counts[NOTE_STEP] : 0;
    if (count == 0)
        return "The bot shows no steps: it can write 'show step X,Y TEXT'.";
    const char **texts = xray->memory = ARENA_ARRAY(&xray->arena, const char *, count);
    snprintf(xray->title, sizeof xray->title, "the bot's search");
    for (int index = 0; index < count; index++) {
        const Note *step = &notes->of_kind[NOTE_STEP][index];
        texts[index] = arena_copy_text(&xray->arena, step->text);
        xray_add(xray, (XrayStep){XRAY_FIRST_OWN, .tile = step->tiles[0], .from = NO_TILE});
    }
    return NULL;
}
