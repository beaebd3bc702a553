#include "lemmings/view/figures.h"

#include "engine/picture/figure.h"
#include "lemmings/view/glyphs.h"

// On a small tile a lemming is a letter, with a mark on the side that it faces.
typedef struct {
    Look look;
    Style style;
    char letter;
    wchar_t unicode;
    char ascii;
} Pose;

// What a worker holds, in two frames facing right and two facing left.
// clang-format off
static const struct {
    Look look;
    const wchar_t *unicode;
    const char *ascii;
} trades[] = {
    [SKILL_BOMB]  = {LOOK_BOMBING,    L"4321",   "4321"}, // or rather, the fuse
    [SKILL_BLOCK] = {LOOK_BLOCKING,   L"╡╡╡╡",   "<<<<"},
    [SKILL_BUILD] = {LOOK_BUILDING,   L"_¯_¯",   "_\"_\""},
    [SKILL_BASH]  = {LOOK_BASHING,    L"-≡-≡",   "-=-="},
    [SKILL_MINE]  = {LOOK_MINING,     L"\\//\\", "\\//\\"},
    [SKILL_DIG]   = {LOOK_DIGGING,    L"↓∴↓∴",   "v,v,"},
    [SKILL_GEM]   = {LOOK_COLLECTING, L"◆◊◆◊",   "$$$$"},
};
// clang-format on

static Pose pose_at_work(const Lemming *worker, int tick) {
    Skill skill = worker->hire.skill;
    int frame =
        skill == SKILL_BOMB ? worker->effort : tick % 2 + 2 * (worker->body.facing == FACING_LEFT);
    return (Pose){trades[skill].look, lemmings_glyphs[trades[skill].look].style, 'W',
                  trades[skill].unicode[frame], trades[skill].ascii[frame]};
}

static Pose pose_on_the_move(const Cave *cave, Body body, bool is_hired, bool has_company) {
    static const Look by_talents[] = {LOOK_FREE, LOOK_CLIMBER, LOOK_FLOATER, LOOK_ATHLETE};
    Look look = is_hired && !body.talents ? LOOK_ASSIGNED : by_talents[body.talents];
    Style style = lemmings_glyphs[is_hired ? LOOK_ASSIGNED : look].style;
    char letter = (is_hired ? "OCFA" : "ocfa")[body.talents];
    if (body.clinging)
        return (Pose){LOOK_CLIMBING, style, letter, L'↑', '^'};
    if (!body_stands(cave, body) && body.talents & TALENT_FLOAT)
        return (Pose){LOOK_FLOATING, style, letter, L'∩', 'n'};
    if (!body_stands(cave, body))
        return (Pose){LOOK_FALLING, style, letter, L'↓', 'v'};
    if (look == LOOK_FREE && has_company)
        return (Pose){LOOK_CROWD, style, letter, L'o', 'o'};
    return body.facing == FACING_LEFT ? (Pose){look, style, letter, L'←', '<'}
                                      : (Pose){look, style, letter, L'→', '>'};
}

static void write_pose(Board *board, Body body, const Pose *pose) {
    bool left = body.facing == FACING_LEFT && !board_is_zoomed_out(board);
    wchar_t unicode[3] = {0};
    char ascii[3] = {0};
    unicode[left] = (unsigned char)pose->letter;
    ascii[left] = pose->letter;
    unicode[!left] = pose->unicode;
    ascii[!left] = pose->ascii;
    if (pose->look == LOOK_BLOCKING)
        board_put(board, body_point(body), &lemmings_glyphs[LOOK_BLOCKING]);
    else
        board_put_as(board, body_point(body), &lemmings_glyphs[pose->look], pose->style, unicode,
                     ascii);
}

static bool has_room_for_sprites(const Board *board) {
    Artwork artwork;
    return board_is_painted(board) &&
           sprite_choose(lemmings_glyphs[LOOK_FREE].sprite, board->scale.pixels, &artwork);
}

// The chosen one is "@", or wears that over its head.
static void paint_pose(Board *board, Body body, Pose pose, Figure figure, bool is_chosen) {
    const Glyph *chosen = &lemmings_glyphs[LOOK_CHOSEN];
    Point at = body_point(body);
    if (!has_room_for_sprites(board)) {
        if (is_chosen)
            pose = (Pose){LOOK_CHOSEN, chosen->style, '@', pose.unicode, pose.ascii};
        write_pose(board, body, &pose);
        return;
    }
    figure.tag = (Tag){&lemmings_glyphs[pose.look], is_chosen ? chosen->style : pose.style};
    figure.facing = body.facing == FACING_LEFT ? WEST : EAST;
    figure_draw(board, at, &figure);
    Size tile = board->scale.pixels;
    int rise = 1 + (at.y - board->visible.y) * tile.height % 2; // its head may be in the row above
    if (is_chosen)
        board_sketch(board, at, (Point){tile.width / 2, at.y > board->visible.y ? -rise : 0},
                     chosen, chosen->style | ON(PAPER_SCREEN), "@");
}

// A crowd that slid from tile to tile would flood a slow terminal, so it moves once a tick.
static bool may_glide(const Board *board, const Ledger *ledger) {
    enum { MOST_GLIDING_PIXELS = 300 };
    int out = ledger->released - ledger->saved - ledger->dead;
    return out * size_area(board->scale.pixels) <= MOST_GLIDING_PIXELS;
}

static void paint_lemming(Board *board, const LemmingsState *colony, const Lemming *lemming,
                          bool is_chosen, bool has_company) {
    int tick = colony->ledger->tick;
    bool works = lemming->role == ROLE_WORKING;
    Pose pose = works ? pose_at_work(lemming, tick)
                      : pose_on_the_move(&colony->cave, lemming->body,
                                         lemming->role == ROLE_ASSIGNED, has_company && !is_chosen);
    Figure figure = {.frame = tick % 2};
    if (!works && (is_chosen || may_glide(board, colony->ledger)))
        figure = (Figure){.id = colony_id(colony, lemming) + 1};
    paint_pose(board, lemming->body, pose, figure, is_chosen);
}

// Workers go last, so that a crowd never hides one.
void figures_paint_colony(Board *board, const LemmingsState *colony, const Lemming *chosen,
                          uint8_t *company) {
    static const Role roles[] = {ROLE_FREE, ROLE_ASSIGNED, ROLE_WORKING};
    const Lemming *first = colony->lemmings, *end = first + colony->ledger->released;
    for (const Lemming *one = first; one < end; one++)
        if (lemming_is_out(one))
            company[tile_of(colony->cave.size, body_point(one->body))] = false;
    for (const Role *role = roles; role < roles + COUNT_OF(roles); role++) {
        for (const Lemming *one = first; one < end; one++) {
            if (one->role != *role || one == chosen || !board_shows(board, body_point(one->body)))
                continue;
            uint8_t *is_taken = &company[tile_of(colony->cave.size, body_point(one->body))];
            paint_lemming(board, colony, one, false, *is_taken);
            *is_taken = true;
        }
    }
    if (chosen && lemming_is_out(chosen))
        paint_lemming(board, colony, chosen, true, false);
    else if (chosen && chosen->role == ROLE_WAITING)
        board_put(board, colony->hatches[colony_id(colony, chosen) % colony->hatch_count],
                  &lemmings_glyphs[LOOK_CHOSEN]);
}

void figures_paint_still(Board *board, const Cave *cave, Body body, bool is_chosen) {
    paint_pose(board, body, pose_on_the_move(cave, body, false, false), (Figure){0}, is_chosen);
}
