#include "lemmings/view/round.h"

#include "engine/picture/route.h"
#include "lemmings/view/glyphs.h"
#include "lemmings/view/scenery.h"

enum { LETTERS = 26 };

LemmingsState *round_replay(const Scene *scene, Xray *xray, const LemmingsState *colony,
                            DispatchRule rule, AssignmentWatch *watch) {
    LemmingsState *round = colony_new(scene->world->level, &xray->arena, &xray->arena);
    assignment_watch(round->dispatcher->assignment, watch, xray);
    colony_flood(round)->budget = &xray->budget;
    bool is_replayed = rerun_round(round, colony, rule);
    colony_flood(round)->budget = NULL;
    for (const Job *job = round->jobs; is_replayed && job < round->jobs + round->ledger->job_count;
         job++)
        if (job->skill == SKILL_GEM) // its number takes its place
            round->cave.cells[tile_of(round->cave.size, job->at)] &= CELL_BLOCKER;
    return is_replayed && !xray->budget.cancelled ? round : NULL;
}

// A to Z, then Aa, Ab and so on.
Tag round_worker_tag(int worker, bool stands_out) {
    const Glyph *glyph = &lemmings_glyphs[LOOK_CANDIDATE];
    Style style = stands_out ? INK_PINK | STYLE_BOLD | STYLE_REVERSE : glyph->style;
    if (worker < LETTERS)
        return tag_labelled(glyph, style, "%c", 'A' + worker);
    int series = worker / LETTERS - 1;
    return tag_labelled(glyph, style, "%c%c",
                        series < LETTERS ? 'A' + series : 'a' + series - LETTERS,
                        'a' + worker % LETTERS);
}

Tag round_job_tag(int job, bool stands_out) {
    const Glyph *glyph = &lemmings_glyphs[LOOK_JOB];
    return tag_labelled(
        glyph, stands_out ? INK_PINK | STYLE_BOLD | STYLE_REVERSE : INK_PURPLE | STYLE_BOLD, "%d",
        job + 1);
}

// With the one who stands out, or with an elder, whose letter is shown instead.
static bool shares_a_tile(const LemmingsState *round, int id, int worker) {
    Point at = body_point(round->lemmings[id].body);
    for (int other = 0; other < round->ledger->released; other++)
        if ((other < id || other == worker) &&
            point_equal(body_point(round->lemmings[other].body), at))
            return true;
    return false;
}

// Of a lemming and a job on one tile, a large tile shows both. A small one shows the job, unless
// the lemming stands out.
void round_draw(Scene *scene, const LemmingsState *round, int worker, int job) {
    Board *board = &scene->board;
    bool fits_both = board->scale.pixels.height > 2;
    scenery_paint_cave(board, &round->cave, scene->world->level);
    for (int index = 0; index < round->ledger->job_count; index++) {
        Tag tag = round_job_tag(index, index == job);
        Point at = round->jobs[index].at;
        if (fits_both || worker == NOBODY ||
            !point_equal(at, body_point(round->lemmings[worker].body)))
            board_put_tag(board, at, &tag);
    }
    for (int id = 0; id < round->ledger->released; id++) {
        Point at = body_point(round->lemmings[id].body);
        Tag tag = round_worker_tag(id, id == worker);
        if (!board_shows(board, at) || (id != worker && shares_a_tile(round, id, worker)))
            continue;
        Point above =
            point_subtract(point_step(board_middle_of(board, at), NORTH), board_cell_of(board, at));
        if (colony_job_at(round, at) && fits_both)
            board_sketch(board, at, above, tag.glyph, tag.style, tag.label);
        else if (!colony_job_at(round, at) || id == worker)
            board_put_tag(board, at, &tag);
    }
}

void round_draw_walk(Board *board, const LemmingsState *round, int worker, int job,
                     const Glyph *glyph) {
    Flood *flood = colony_flood(round);
    Body body = round->lemmings[worker].body;
    flood_from_job(flood, round->jobs[job].at, 1U << body.talents);
    if (!flood_find_body(flood, body))
        return;
    for (int32_t node = flood_node(flood, body); flood->bfs.parent[node] != NO_NODE;
         node = flood->bfs.parent[node]) {
        Point at = body_point(flood_body(flood, node));
        if (glyph != &lemmings_glyphs[LOOK_ROUTE])
            board_put(board, at, glyph);
        else
            route_link(board, at, body_point(flood_body(flood, flood->bfs.parent[node])), glyph,
                       glyph->style);
    }
}
