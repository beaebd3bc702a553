#include "stealth/view/raid_xray.h"

#include "engine/picture/paint.h"
#include "stealth/rules/commands.h"
#include "stealth/view/glyphs.h"
#include "stealth/view/house.h"
#include "stealth/view/plan_words.h"

static const RaidNode *node_of(const Raid *raid, int expansion) {
    return &raid->nodes[raid->expansions[expansion].node];
}

// The landmarks are the states on the line that it chose.
static bool leads_to_goal(const Raid *raid, int node) {
    int ancestor = raid->goal;
    while (ancestor > node)
        ancestor = raid->search.nodes[ancestor].parent;
    return ancestor == node;
}

void stealth_record_raid(Xray *xray, uint8_t kind, const Raid *raid, Size size) {
    for (int index = 0; index < raid->expansion_count; index++)
        xray_add(xray,
                 (XrayStep){kind, .landmark = leads_to_goal(raid, raid->expansions[index].node),
                            .tile = tile_of(size, node_of(raid, index)->at), .values = {index}});
}

static void draw_state(Board *board, const StealthState *game, const Raid *raid, int expansion) {
    const Guard *guards = raid->expansions[expansion].snapshot.guards;
    for (int earlier = 0; earlier < expansion; earlier++)
        board_put(board, node_of(raid, earlier)->at, &stealth_glyphs[GLYPH_TRIED]);
    for (int index = 0; index < game->guard_count; index++)
        if (guard_is_active(&guards[index]))
            stealth_draw_guard(board, index, guards[index].at, guards[index].facing,
                               stealth_tag_in_mood(game, index, guard_mood(&guards[index])), false);
    board_put(board, node_of(raid, expansion)->at, stealth_tag(GLYPH_THIEF).glyph);
}

static void draw_bill(Pen *pen, Bill bill) {
    const struct {
        const char *name;
        int count, price;
    } rows[] = {{"turns", bill.turns, 1},
                {"sightings", bill.seen_ticks, SEEN_PRICE},
                {"stones", bill.stones, STONE_PRICE},
                {"tools", bill.tools, TOOL_PRICE},
                {"knockouts", bill.bodies, BODY_PRICE},
                {"wounds", bill.wounds, WOUND_PRICE}};
    for (int row = 0; row < COUNT_OF(rows); row++)
        pen_print(pen, rows[row].count ? INK_PLAIN : INK_DIM, "%-10s%3d x%-2d %4d\n",
                  rows[row].name, rows[row].count, rows[row].price,
                  rows[row].count * rows[row].price);
    pen_print(pen, INK_GOLD, "%-18s%4d\n", "price", stealth_price(bill));
}

static const char *move_in_words(Move move) {
    if (move.slips)
        return "slipping on unseen";
    switch (move.command.action) {
    case ACT_STEP: return move.running ? "running" : "sneaking";
    case ACT_THROW: return "a throw";
    case ACT_KNOCK_OUT: return "a knockout";
    case ACT_SMOKE: return "smoke";
    case ACT_DART: return "a dart";
    default: return "waiting";
    }
}

void stealth_draw_raid(Scene *scene, const Raid *raid, int expansion) {
    const RaidNode *node = node_of(raid, expansion);
    Tag tags[] = {stealth_tag(GLYPH_THIEF), stealth_tag(GLYPH_TRIED)};
    draw_state(&scene->board, scene->world->self, raid, expansion);
    paint_heading(&scene->panel, "State %d of %d", expansion + 1, raid->expansion_count);
    draw_bill(&scene->panel, node->bill);
    paint_heading(&scene->panel, "Best first");
    pen_say(&scene->panel, INK_DIM, tags,
            "It plays each move from the state of least price plus estimate. Places {2} that it "
            "has tried often count as dearer.\n");
    Telling caption = {0};
    if (expansion == 0) {
        TELL(&caption, "The search starts at {1},");
    } else {
        TELL(&caption, "After %s, {1} has paid ", move_in_words(node->move));
        stealth_tell_bill(&caption, node->bill);
        TELL(&caption, ",");
    }
    pen_say(&scene->why, INK_PLAIN, tags, "%s with %d step%s to go and %d guard%s ahead.",
            caption.text, node->steps_left, text_plural(node->steps_left), node->guards_ahead,
            text_plural(node->guards_ahead));
}
