#include "lemmings/view/xray_flood.h"

#include "engine/picture/callout.h"
#include "engine/picture/paint.h"
#include "engine/picture/route.h"
#include "lemmings/view/figures.h"
#include "lemmings/view/film.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/scenery.h"
#include "lemmings/view/words.h"

typedef struct {
    Film film;
    LemmingsState *past;
    Hire hire;
} FloodFilm;

static const char *name_move(const Cave *cave, Body from, Body to) {
    if (from.clinging && from.x == to.x && !to.clinging)
        return "let go of the wall";
    if (from.clinging || to.clinging)
        return "climb up";
    if (!body_stands(cave, from))
        return "fall from here, but never return";
    if (to.y != from.y)
        return to.y < from.y ? "step up" : "step down";
    return to.x < from.x ? "walk left" : "walk right";
}

// A step is a node, in the flood's own order.
static void explain_step(Scene *scene, const FloodFilm *film) {
    static const char *const kinds[] = {"lemming", "climber", "floater", "climbing floater"};
    const Flood *flood = colony_flood(film->past);
    int32_t node = flood->bfs.order[scene->xray->shown], parent = flood->bfs.parent[node];
    Body body = flood_body(flood, node);
    Text steps = words_count(bfs_steps(&flood->bfs, node), "step");
    bool is_last = scene->xray->shown + 1 == scene->xray->count;
    const Tag tags[] = {words_chosen(), tag_of(&xray_glyphs[0])};
    if (is_last && film->hire.steps != BFS_UNREACHED)
        pen_say(&scene->why, INK_PLAIN, tags,
                "The flood meets lemming {1}, %s from the job, and the way back is its route.",
                steps.text);
    else if (is_last)
        pen_say(&scene->why, INK_PLAIN, tags,
                "The flood ends: only from these tiles is the job in reach.");
    else if (parent == NO_NODE)
        pen_say(&scene->why, INK_PLAIN, tags,
                "Start at the job, and ask where a %s could come from.", kinds[body.talents]);
    else
        pen_say(&scene->why, INK_PLAIN, tags, "{2} is %s from the job: a %s can %s.", steps.text,
                kinds[body.talents], name_move(flood->cave, body, flood_body(flood, parent)));
}

static void draw_way_back(Board *board, const Flood *flood, int32_t node) {
    const Glyph *glyph = &lemmings_glyphs[LOOK_ROUTE];
    for (; flood->bfs.parent[node] != NO_NODE; node = flood->bfs.parent[node])
        route_link(board, body_point(flood_body(flood, node)),
                   body_point(flood_body(flood, flood->bfs.parent[node])), glyph, glyph->style);
}

static void draw_board(Scene *scene, const FloodFilm *film) {
    Board *board = &scene->board;
    const LemmingsState *past = film->past;
    const Flood *flood = colony_flood(past);
    const Hire *hire = &film->hire;
    scenery_paint_cave(board, &past->cave, scene->world->level);
    xray_paint_expansions(board, scene->xray);
    draw_way_back(board, flood, flood->bfs.order[scene->xray->shown]);
    Tag word = tag_labelled(&lemmings_glyphs[LOOK_WORD],
                            lemmings_glyphs[LOOK_WORD].style | ON(PAPER_SCREEN), "%s",
                            lemmings_skills[hire->skill].name);
    if (hire->steps != BFS_UNREACHED)
        figures_paint_still(board, &past->cave, hire->from, true);
    callout_draw(board, hire->site, &word);
}

static void draw(Scene *scene) {
    const FloodFilm *film = scene->xray->memory;
    const Flood *flood = colony_flood(film->past);
    Pen *pen = &scene->panel;
    draw_board(scene, film);
    explain_step(scene, film);
    paint_heading(pen, "Flood fill");
    pen_wrap(pen, INK_DIM,
             "It spreads backwards from the job, nearest tiles first, over moves that a lemming "
             "can make.");
    pen_print(
        pen, INK_PLAIN, "\n\n%s searched\n%s from the job\n\n",
        words_count(scene->xray->shown + 1, "tile").text,
        words_count(bfs_steps(&flood->bfs, flood->bfs.order[scene->xray->shown]), "step").text);
    if (film->hire.steps != BFS_UNREACHED)
        pen_wrap(pen, INK_DIM, "Lemming @ is shown as at tick %d, when it was chosen because %s.",
                 film->hire.tick, words_hiring(&film->hire));
}

const char *xray_flood_record(const Scene *scene, Xray *xray, const LemmingsState *colony,
                              Hire hire) {
    FloodFilm *film = xray->memory = ARENA_NEW(&xray->arena, FloodFilm);
    *film = (FloodFilm){{draw}, colony_new(scene->world->level, &xray->arena, &xray->arena), hire};
    Flood *flood = colony_flood(film->past);
    flood->budget = &xray->budget;
    if (!rerun_flood(film->past, colony, &hire))
        return "The ground has changed too much since that flood to run it again.";
    if (flood->bfs.expanded == 0)
        return "Nobody can stand at that job yet, so its flood cannot start.";
    snprintf(xray->title, sizeof xray->title, "flood from the %s job",
             lemmings_skills[hire.skill].name);
    xray->landmark_name = "end";
    int area = size_area(flood->cave->size);
    for (int index = 0; index < flood->bfs.expanded; index++) {
        int32_t node = flood->bfs.order[index], parent = flood->bfs.parent[node];
        xray_add(xray, (XrayStep){XRAY_EXPAND, .landmark = index + 1 == flood->bfs.expanded,
                                  .tile = node % area,
                                  .from = parent == NO_NODE ? NO_TILE : parent % area});
    }
    return NULL;
}
