#include "lemmings/view/scenery.h"

#include "lemmings/view/glyphs.h"

enum { GRASS = RGB(1, 2, 0), STEEL_EDGE = GREY(11), LEAST_SIDE_FOR_TRIM = 3 };

// A line of grass or of light along the top, which shows what can be walked on.
static void trim(Board *board, Point at, const Glyph *glyph, Colour colour) {
    Size tile = board->scale.pixels;
    if (tile.height >= LEAST_SIDE_FOR_TRIM)
        board_paint(board, at, (Rect){0, 0, tile.width, 1}, glyph, colour);
}

static bool was_open_above(const Level *level, Point at) {
    if (at.y == 0)
        return false;
    Ground above = cave_ground_of(level->tiles[tile_of(level->size, point_step(at, NORTH))]);
    return !((CaveCell)above & (CELL_SOLID | CELL_DEADLY));
}

void scenery_paint_cave(Board *board, const Cave *cave, const Level *level) {
    static const Look looks[] = {
        [GROUND_HATCH] = LOOK_HATCH, [GROUND_EXIT] = LOOK_EXIT,  [GROUND_GEM] = LOOK_GEM,
        [GROUND_WATER] = LOOK_WATER, [GROUND_TRAP] = LOOK_TRAP,  [GROUND_BRICK] = LOOK_BRICK,
        [GROUND_STEEL] = LOOK_STEEL, [GROUND_EARTH] = LOOK_EARTH};
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Ground ground = cave_ground(cave, at.x, at.y);
        if (ground != GROUND_AIR)
            board_put(board, at, &lemmings_glyphs[looks[ground]]);
        if (ground == GROUND_EARTH && was_open_above(level, at))
            trim(board, at, &lemmings_glyphs[LOOK_EARTH], GRASS);
        if (ground == GROUND_STEEL && cave_is_harmless(cave, at.x, at.y - 1))
            trim(board, at, &lemmings_glyphs[LOOK_STEEL], STEEL_EDGE);
    }
}

void scenery_paint_ghost(Board *board, const Cave *cave, Ghost ghost) {
    Look look = ghost.skill == SKILL_BUILD ? LOOK_GHOST_BRICK : LOOK_GHOST_HOLE;
    while (skill_ghost_advance(cave, &ghost))
        for (int index = 0; index < ghost.stroke.count; index++)
            board_put(board, ghost.stroke.tiles[index], &lemmings_glyphs[look]);
}

void scenery_paint_fates(Board *board, const LemmingsState *present, const Future *future) {
    const LemmingsState *colony = future->colony;
    for (int index = 0; index < future->trodden_count; index++)
        if (future->trail[future->trodden[index]] & TRAIL_MARCHED)
            board_put(board, point_of(colony->cave.size, future->trodden[index]),
                      &lemmings_glyphs[LOOK_TRAIL]);
    for (int id = 0; id < colony->ledger->released; id++)
        if (fate_is_death(colony->lemmings[id].fate) && present->lemmings[id].role != ROLE_GONE)
            board_put(board, colony_last_tile(colony, &colony->lemmings[id]),
                      &lemmings_glyphs[LOOK_DOOM]);
}

Tag scenery_job_tag(const Job *job, int number) {
    const Glyph *glyph = &lemmings_glyphs[job->urgent ? LOOK_URGENT : LOOK_JOB];
    if (job->skill == SKILL_GEM)
        return job->urgent ? tag_labelled(glyph, glyph->style, "◆!")
                           : tag_of(&lemmings_glyphs[LOOK_GEM]);
    return tag_labelled(glyph, glyph->style, job->urgent ? "%d!" : "%-2d", number);
}

// On a large tile it is only a chip, so that those who pass can be seen.
void scenery_paint_job(Board *board, Point at, const Tag *tag) {
    if (board->scale.pixels.width < LEAST_SIDE_FOR_TRIM)
        board_put_tag(board, at, tag);
    else
        board_sketch(board, at,
                     point_subtract(board_middle_of(board, at), board_cell_of(board, at)),
                     tag->glyph, tag->style, tag->label);
}

Tag scenery_job_word(const Job *job) {
    const Glyph *glyph = &lemmings_glyphs[LOOK_WORD];
    const SkillFacts *skill = &lemmings_skills[job->skill];
    const char *arrow = !skill->directed || job->skill == SKILL_DIG ? ""
                        : job->facing == FACING_LEFT                ? "←"
                                                                    : "→";
    bool leads = job->facing == FACING_LEFT;
    return tag_labelled(glyph, glyph->style | ON(PAPER_SCREEN), "%s%s%s%s", leads ? arrow : "",
                        skill->name, leads ? "" : arrow,
                        job->is_held ? text_of(" t%d", job->posted).text : "");
}
