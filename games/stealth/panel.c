// The thoughts layer: the inspected guard's tree, scores or steering, and how the thief stands.
#include "stealth/guards.h"
#include "stealth/picture.h"
#include "stealth/rules.h"

enum { ANSWER_COLUMN = 24 };

const BehaviourTree *stealth_tree_in_use(const Stealth *game, const Guard *guard) {
    if (guard->health <= 0 || guard->doing == DOING_REEL || game->heist->turn == 0)
        return NULL;
    if (guard->kind == WATCHMAN)
        return &game->watchman_tree;
    bool routine = (guard->kind == ARCHER || guard->kind == DOG) && guard->doing < DOING_CHASE;
    return routine ? &game->routine_tree : NULL;
}

static void print_answer(Pen *pen, const Behaviour *node, BehaviourStatus status) {
    bool question = node->kind == BEHAVIOUR_CONDITION || node->kind == BEHAVIOUR_INVERTER;
    pen_column(pen, ANSWER_COLUMN);
    if (status == BEHAVIOUR_RUNNING)
        pen_print(pen, INK_GOLD | STYLE_BOLD, "now");
    else if (status == BEHAVIOUR_SUCCESS)
        pen_print(pen, INK_GREEN, question ? "yes" : "ok");
    else if (status == BEHAVIOUR_FAILURE)
        pen_print(pen, INK_DIM, "no");
    pen_print(pen, INK_PLAIN, "\n");
}

// A folded branch that failed names the child that failed it.
static void print_reason(Pen *pen, const BehaviourTree *tree, const uint8_t *shown, int branch) {
    for (int child = branch + 1; child < tree->end[branch]; child = tree->end[child])
        if (shown[branch] == BEHAVIOUR_FAILURE && shown[child] == BEHAVIOUR_FAILURE) {
            pen_column(pen, ANSWER_COLUMN - 1 - text_width(tree->nodes[child]->name));
            pen_print(pen, INK_FAINT, "%s", tree->nodes[child]->name);
        }
}

void stealth_draw_tree(Pen *pen, const BehaviourTree *tree, const uint8_t *shown, int open) {
    int ends[BEHAVIOUR_MAX_NODES] = {tree->count}; // of the ancestor at each depth
    uint32_t more = 0;
    for (int node = 1; node < tree->count;) {
        int depth = tree->depth[node], end = ends[depth] = tree->end[node];
        bool holds_open = node <= open && open < end;
        bool unfolded = holds_open || (depth > 1 && shown[node] == BEHAVIOUR_RUNNING);
        more = (more & ~(1U << depth)) | (uint32_t)(end < ends[depth - 1]) << depth;
        paint_branch(pen, depth, more, holds_open);
        pen_print(pen,
                  holds_open    ? STYLE_BOLD
                  : shown[node] ? INK_PLAIN
                                : INK_DIM,
                  "%s", tree->nodes[node]->name);
        if (!unfolded && depth == 1)
            print_reason(pen, tree, shown, node);
        print_answer(pen, tree->nodes[node], shown[node]);
        node = unfolded ? node + 1 : end;
    }
}

static int last_ticked(const BehaviourTree *tree, const BehaviourMemory *memory) {
    int node = tree->count - 1;
    while (node > 0 && !memory->ticked[node])
        node--;
    return node;
}

void stealth_draw_scores(Pen *pen, const Archery *archery, int count) {
    for (int option = 0; option < count; option++) {
        bool chosen = option == archery->option && count == ARCHER_OPTIONS;
        pen_print(pen, chosen ? STYLE_BOLD : INK_DIM, "%s%s", chosen ? "►" : " ",
                  stealth_archer_options[option].name);
        pen_column(pen, 15);
        paint_bar(pen, archery->scores[option], UTILITY_ONE, 8, chosen ? INK_GOLD : INK_DIM);
        pen_print(pen, chosen ? STYLE_BOLD : INK_DIM, "%4d\n", archery->scores[option] / 10);
    }
}

void stealth_draw_considerations(Pen *pen, const Archery *archery, int option) {
    static const char *const curves[] = {"linear", "inverse", "power", "gate", "sigmoid"};
    const UtilityOption *scored = &stealth_archer_options[option];
    for (int index = 0; index < utility_consideration_count(scored); index++) {
        const Consideration *each = &scored->considerations[index];
        pen_print(pen, INK_PLAIN, " %-10s%4d ", stealth_archer_input_names[each->input],
                  archery->inputs[each->input]);
        pen_print(pen, INK_DIM, "%-7s", curves[each->curve]);
        pen_print(pen, INK_PLAIN, "%4d\n", utility_consider(each, archery->inputs) / 10);
    }
}

static void draw_heading(Pen *pen, const Stealth *game, const Guard *guard) {
    static const char *const moods[] = {"calm", "suspicious", "hostile"};
    Mood mood = guard_mood(guard);
    stealth_print_name(pen, game, guard);
    if (guard->health > 0 && guard->kind != RAT) {
        pen_column(pen, 12);
        paint_bar(pen, min_int(guard->alertness, HOSTILE_ALERTNESS), HOSTILE_ALERTNESS, 4,
                  stealth_mood_inks[mood]);
        pen_print(pen, stealth_mood_inks[mood], " %s", moods[mood]);
    }
    pen_print(pen, INK_PLAIN, "\n");
}

static void draw_choices(Pen *pen, const char *const *names, int count, int chosen) {
    for (int index = 0; index < count; index++)
        pen_print(pen, index == chosen ? STYLE_BOLD : INK_DIM, "%s%s\n",
                  index == chosen ? "►" : " ", names[index]);
}

static void draw_steering(Pen *pen, const Guard *guard) {
    static const char *const roles[] = {"chase: straight at you", "head off: 4 tiles ahead",
                                        "flank: 3 to your side", "erratic: errs 40%"};
    static const char *const sentry[] = {"sweep: a fixed pattern", "stare at a noise",
                                         "stare at a glimpse", "keep the thief in view"};
    static const char *const rat[] = {"flock: keep with the rest", "evade: away from you"};
    pen_print(pen, INK_DIM, "steering\n");
    if (guard->kind == DOG)
        draw_choices(pen, roles, COUNT_OF(roles), (int)guard->role);
    else if (guard->kind == RAT)
        draw_choices(pen, rat, COUNT_OF(rat), guard->doing == DOING_FLEE);
    else
        draw_choices(pen, sentry, COUNT_OF(sentry),
                     guard->doing == DOING_SWEEP         ? 0
                     : guard->doing == DOING_INVESTIGATE ? 1
                     : guard->doing == DOING_LOOK        ? 2
                                                         : 3);
}

static void draw_mind(Pen *pen, const Stealth *game, const Guard *guard) {
    const BehaviourTree *tree = stealth_tree_in_use(game, guard);
    if (guard->health <= 0 || guard->doing == DOING_REEL) {
        pen_print(pen, INK_DIM, "no thoughts at all\n");
        return;
    }
    if (guard->kind == ARCHER)
        stealth_draw_scores(pen, &guard->archery, ARCHER_OPTIONS);
    if (guard->kind == ARCHER && !tree && guard->archery.option >= 0)
        stealth_draw_considerations(pen, &guard->archery, guard->archery.option);
    if (!tree && (guard->kind == WATCHMAN || (guard->kind == DOG && game->heist->turn == 0)))
        tree = guard->kind == DOG ? &game->routine_tree : &game->watchman_tree;
    if (tree)
        stealth_draw_tree(pen, tree, guard->tree.status, last_ticked(tree, &guard->tree));
    else if (guard->kind != ARCHER)
        draw_steering(pen, guard);
}

static void draw_memory(Pen *pen, const Stealth *game, const Guard *guard) {
    if (guard_mood(guard) != HOSTILE || guard_sees_thief(guard))
        return;
    int age = blackboard_age(&guard->knows, FACT_LAST_SEEN, game->heist->turn);
    int left = guard->alertness - HOSTILE_ALERTNESS + 1;
    pen_print(pen, INK_PURPLE, "last news %d turn%s old\n", age, text_plural(age));
    pen_print(pen, INK_PURPLE, "gives up in %d turn%s\n", left, text_plural(left));
}

static void draw_thief(Pen *pen, const Stealth *game) {
    const Thief *thief = &game->heist->thief;
    bool seen = stealth_attention(game) != CALM;
    bool lit = game->house.light[tile_of(game->house.size, thief->at)];
    if (pen_lines_left(pen) > 2)
        pen_print(pen, INK_PLAIN, "\n");
    pen_print(pen, STYLE_BOLD, "You: ");
    pen_print(pen, INK_PLAIN, "%s, %s, ", thief->running ? "running" : "sneaking",
              lit ? "lit" : "dark");
    pen_print(pen, seen ? INK_RED | STYLE_BOLD : INK_GREEN, "%s\n",
              seen                                       ? "SEEN"
              : stealth_tile(game, thief->at) == HIDEOUT ? "hidden"
                                                         : "unseen");
    if (level_number(game->house.level, STEALTH_DIFFICULTY) != ADAPTIVE)
        return;
    pen_print(pen, INK_DIM, "your form ");
    paint_bar(pen, game->heist->form, BEST_FORM, 9, INK_ORANGE);
    pen_print(pen, INK_ORANGE, " %s\n", stealth_difficulty_names[stealth_difficulty(game)]);
}

void stealth_draw_panel(Scene *scene) {
    const Stealth *game = scene->world->self;
    const Guard *guard = stealth_inspected(game, scene->view);
    if (guard) {
        draw_heading(&scene->panel, game, guard);
        draw_mind(&scene->panel, game, guard);
        draw_memory(&scene->panel, game, guard);
    } else {
        pen_print(&scene->panel, INK_DIM, "There are no guards.\n");
    }
    if (pen_lines_left(&scene->panel) > 0)
        draw_thief(&scene->panel, game);
}
