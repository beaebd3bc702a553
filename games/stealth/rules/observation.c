#include "stealth/rules/observation.h"

#include "core/hash.h"
#include "stealth/agents/talk.h"
#include "stealth/rules/fog.h"

const char *const stealth_fact_names[FACT_COUNT] = {
    [FACT_THIEF] = "thief",   [FACT_LAST_SEEN] = "last_seen", [FACT_HEADING] = "heading",
    [FACT_NOISE] = "noise",   [FACT_PEAK] = "peak",           [FACT_EXIT] = "exit",
    [FACT_REFUGE] = "refuge", [FACT_SCENT] = "scent",         [FACT_DARK_LAMP] = "dark_lamp",
    [FACT_BODY] = "fallen"};

static const char *const age_names[FACT_COUNT] = {[FACT_LAST_SEEN] = "last_seen_age",
                                                  [FACT_NOISE] = "noise_age",
                                                  [FACT_PEAK] = "peak_age",
                                                  [FACT_REFUGE] = "refuge_age"};

static const char *const noise_names[NOISE_KINDS] = {
    [NOISE_STONE] = "stone", [NOISE_SQUEAK] = "squeak",   [NOISE_STEPS] = "steps",
    [NOISE_SHOUT] = "shout", [NOISE_FLICKER] = "flicker", [NOISE_GLIMPSE] = "glimpse"};

static const char *const doing_names[DOING_COUNT] = {
    [DOING_PATROL] = "patrol",
    [DOING_SWEEP] = "sweep",
    [DOING_FLOCK] = "flock",
    [DOING_LOOK] = "look",
    [DOING_INVESTIGATE] = "investigate",
    [DOING_SEARCH] = "search",
    [DOING_WATCH_EXIT] = "watch exit",
    [DOING_CHASE] = "chase",
    [DOING_ATTACK] = "attack",
    [DOING_FLEE] = "flee",
    [DOING_SEEK_COVER] = "seek cover",
    [DOING_RELOAD] = "reload",
    [DOING_CALL] = "call for help",
    [DOING_RING] = "ring bell",
    [DOING_ARM] = "fetch weapon",
    [DOING_ROUSE] = "rouse",
    [DOING_RELIGHT] = "relight",
    [DOING_WAIT] = "wait",
    [DOING_REEL] = "reel",
    [DOING_SLEEP] = "sleep",
    [DOING_DOWN] = "down",
};

static const char *heading_name(Direction heading) {
    return heading == NO_DIRECTION ? "unknown" : direction_names[heading];
}

// How far the deepest running node of his tree has got.
static int task_turns(const BehaviourMemory *tree, int count) {
    for (int node = count - 1; tree->status[0] == BEHAVIOUR_RUNNING; node--)
        if (tree->status[node] == BEHAVIOUR_RUNNING)
            return tree->counter[node];
    return 0;
}

static int list_facts(const Blackboard *knows, int turn, Reading *readings) {
    int count = 0;
    for (int fact = 0; fact < FACT_COUNT; fact++) {
        if (!blackboard_knows(knows, fact))
            continue;
        int value = knows->values[fact];
        readings[count++] = (Reading){stealth_fact_names[fact], value, true,
                                      fact == FACT_HEADING ? heading_name(value) : NULL};
        if (age_names[fact])
            readings[count++] = (Reading){age_names[fact], blackboard_age(knows, fact, turn)};
    }
    return count;
}

static bool shoots(const Kind *kind) {
    for (int node = 0; node < kind->tree.count; node++)
        if (kind->tree.nodes[node].kind == BEHAVIOUR_ACTION &&
            kind->meanings[node].deed.word == DEED_SHOOT)
            return true;
    return false;
}

int stealth_list_readings(const StealthState *game, const Guard *guard, Reading *readings) {
    const Kind *kind = guard_kind(game, guard);
    const Patrol *patrol = guard_patrol(game, guard);
    const Steering *steering = &guard->steering;
    const int turn = game->heist->turn, task = task_turns(&guard->tree, kind->tree.count);
    const int since_blow = turn - guard->arms.struck_turn, sweep = kind_sweep_turns(kind);
    const int since_shout = turn - guard->voice.shouted_turn;
    const int since_talk = turn - guard->voice.talked_turn;
    const bool startled = turn - steering->fright_turn < FAR,
               picks = behaviour_picks(kind->tree.nodes);
    const struct {
        bool shown;
        Reading reading;
    } all[] = {
        {true, {"health", guard->health}},
        {true, {"stride", guard->legs.stride}},
        {sweep > 0, {"sweep", (turn + steering->phase) % max_int(sweep, 1)}},
        {patrol->waypoint_count > 1, {"waypoint", guard->legs.waypoint + 1}},
        {task != 0, {"task_turns", task}},
        {guard->alertness != 0, {"alertness", guard->alertness}},
        {guard->legs.held_up != 0, {"held_up", guard->legs.held_up}},
        {guard->legs.paused != 0, {"paused", guard->legs.paused}},
        {guard->armed, {"weapon", .word = "drawn"}},
        {guard->has_flame, {"flame", .word = "lit"}},
        {guard->alarm_raised, {"alarm", .word = "raised"}},
        {guard->known_spoiled != 0, {"known_spoiled", (int)guard->known_spoiled}},
        {since_talk < FAR, {"since_talk", since_talk}},
        {guard->reeling != 0, {"reeling", guard->reeling}},
        {guard->asleep != 0, {"asleep", guard->asleep}},
        {guard->touching != NO_TILE, {"touching", guard->touching, true}},
        {guard->found, {"body", .word = "found"}},
        {since_blow < FAR, {"since_blow", since_blow}},
        {since_shout < FAR, {"since_shout", since_shout}},
        {guard->false_alarms[NOISE_STONE] != 0, {"stones_heard", guard->false_alarms[NOISE_STONE]}},
        {guard->false_alarms[NOISE_SQUEAK] != 0,
         {"squeaks_heard", guard->false_alarms[NOISE_SQUEAK]}},
        {guard->checked_hideouts != 0, {"hideouts_checked", (int)guard->checked_hideouts}},
        {guard_knows(guard, FACT_NOISE), {"noise_kind", .word = noise_names[guard->noise]}},
        {patrol->facing != NO_DIRECTION, {"post_facing", .word = heading_name(patrol->facing)}},
        {shoots(kind) || guard->arms.arrows != kind->traits.quiver, {"arrows", guard->arms.arrows}},
        {picks, {"option", guard->tree.choice[0]}},
        {picks, {"option_turns", max_int(guard->tree.counter[0] - 1, 0)}},
        {steering->detour != 0, {"detour", steering->detour}},
        {startled, {"since_fright", turn - steering->fright_turn}},
        {startled, {"threat", tile_of(game->house.size, steering->threat), true}},
    };
    int count = 0;
    for (int index = 0; index < COUNT_OF(all); index++)
        if (all[index].shown)
            readings[count++] = all[index].reading;
    return count + list_facts(&guard->knows, turn, readings + count);
}

char stealth_terrain(const World *world, Point at) {
    const StealthState *game = world->self;
    char symbol = stealth_tile(game, at);
    Tile tile = tile_of(game->house.size, at);
    bool tells_of_a_round = game->fog && symbol >= 'a' && symbol <= 'z';
    bool gone = symbol == START || tells_of_a_round || stealth_is_spoiled(game, at) ||
                (symbol == LOOT && game->loot_taken[tile_list_find(game->house.loot, tile)]) ||
                (symbol == LAMP && game->lamp_broken[tile_list_find(game->house.lamps, tile)]);
    return (char)(gone ? '.' : symbol);
}

// `gone` is optional, and says which to leave out.
static void write_tiles(Json *json, const char *key, Size size, const Tile *tiles, int count,
                        const bool *gone) {
    json_begin_array(json, key);
    for (int index = 0; index < count; index++)
        if (!gone || !gone[index])
            json_point(json, NULL, point_of(size, tiles[index]));
    json_end_array(json);
}

static void write_ways(Json *json, const StealthState *game, const Guard *guard) {
    const Patrol *patrol = guard_patrol(game, guard);
    const Follower *route = &guard->legs.follower;
    json_begin_array(json, "round");
    for (int index = 0; index < patrol->waypoint_count; index++)
        json_point(json, NULL, patrol->waypoints[index]);
    json_end_array(json);
    if (route->searches == 0 || route->version != game->heist->map_version)
        return;
    json_point(json, "goal", point_of(game->house.size, route->goal));
    write_tiles(json, "route", game->house.size, route->corners + route->leg,
                route->corner_count - route->leg, NULL);
    json_integer(json, "route_steps", route->steps);
}

// These two parents remember that a child has failed.
static bool failure_counts(const BehaviourTree *tree, int node) {
    const Behaviour *parent = &tree->nodes[max_int(tree->nodes[node].parent, 0)];
    return parent->kind == BEHAVIOUR_PARALLEL || parent->kind == BEHAVIOUR_MACHINE;
}

static void write_tree(Json *json, const BehaviourTree *tree, const BehaviourMemory *memory) {
    static const char *const statuses[] = {[BEHAVIOUR_IDLE] = "idle",
                                           [BEHAVIOUR_SUCCESS] = "success",
                                           [BEHAVIOUR_FAILURE] = "failure",
                                           [BEHAVIOUR_RUNNING] = "running"};
    json_begin_array(json, "tree");
    for (int node = 0; node < tree->count; node++) {
        bool spent = memory->status[node] == BEHAVIOUR_IDLE ||
                     (memory->status[node] == BEHAVIOUR_FAILURE && !failure_counts(tree, node));
        if (spent && memory->counter[node] == 0)
            continue;
        json_begin_array(json, NULL);
        json_text(json, NULL, tree->nodes[node].name);
        json_text(json, NULL, statuses[memory->status[node]]);
        json_integer(json, NULL, memory->counter[node]);
        if (behaviour_picks(&tree->nodes[node]))
            json_integer(json, NULL, memory->choice[node]);
        json_end_array(json);
    }
    json_end_array(json);
}

static void write_belief(Json *json, Belief belief) {
    belief_round(&belief);
    json_point(json, "belief_corner", (Point){belief.window.x, belief.window.y});
    json_begin_array(json, "belief");
    for (int y = 0; y < belief.window.height; y++) {
        char row[BELIEF_SIDE + 1] = "";
        for (int x = 0; x < belief.window.width; x++)
            row[x] = (char)('0' + belief.weight[y * BELIEF_SIDE + x] / BELIEF_SHADE);
        json_text(json, NULL, row);
    }
    json_end_array(json);
}

static void write_guard(Json *json, const StealthState *game, const Guard *guard) {
    json_begin_object(json, NULL);
    json_integer(json, "id", guard - game->guards + 1);
    json_point(json, "at", guard->at);
    json_text(json, "kind", guard_kind(game, guard)->name);
    json_text(json, "doing", doing_names[guard->doing]);
    json_bool(json, "sees", guard_sees_thief(guard));
    json_text(json, "facing", direction_names[guard->facing]);
    Reading readings[MOST_READINGS];
    int count = stealth_list_readings(game, guard, readings);
    for (const Reading *reading = readings; reading < readings + count; reading++)
        if (reading->word)
            json_text(json, reading->name, reading->word);
        else if (reading->is_place)
            json_point(json, reading->name, point_of(game->house.size, reading->value));
        else
            json_integer(json, reading->name, reading->value);
    write_ways(json, game, guard);
    write_tree(json, &guard_kind(game, guard)->tree, &guard->tree);
    if (guard_mood(guard) == HOSTILE)
        write_belief(json, guard->belief);
    json_end_object(json);
}

static void write_overheard(Json *json, const StealthState *game, const Talk *talk) {
    json_begin_object(json, "overheard");
    json_integer(json, "speaker", game->heist->overheard.speaker + 1);
    json_integer(json, "listener", game->heist->overheard.listener + 1);
    json_text(json, "line", talk->line);
    json_text(json, "reply", talk->reply);
    json_begin_array(json, "tells");
    for (int news = 0; news < NEWS_COUNT; news++)
        if (talk->tells >> news & 1)
            json_text(json, NULL, stealth_news.terms[news].name);
    json_end_array(json);
    json_end_object(json);
}

static void write_tools(Json *json, const Heist *heist) {
    json_integer(json, "smoke", heist->thief.smoke);
    json_integer(json, "darts", heist->thief.darts);
    json_integer(json, "shoes", heist->thief.soft_steps);
    json_begin_array(json, "clouds");
    for (const Cloud *cloud = heist->clouds; cloud < heist->clouds + CLOUDS; cloud++) {
        if (cloud->turns == 0)
            continue;
        json_begin_object(json, NULL);
        json_point(json, "at", cloud->at);
        json_integer(json, "turns", cloud->turns);
        json_end_object(json);
    }
    json_end_array(json);
}

// Only those that the level sets.
static void write_terms(Json *json, const Level *level) {
    if (level_number(level, STEALTH_FOG))
        json_integer(json, "hearing", level_number(level, STEALTH_HEARING));
    if (level_number(level, STEALTH_ALARM) == ALARM_LOSE)
        json_text(json, "alarm", "lose");
    if (level_number(level, STEALTH_DAWN))
        json_integer(json, "dawn", level_number(level, STEALTH_DAWN));
}

void stealth_observe(const World *world, int seat, Json *json) {
    (void)seat;
    const StealthState *game = stealth_known_world(world).self;
    const House *house = &game->house;
    const Heist *heist = game->heist;
    json_point(json, "thief", heist->thief.at);
    json_integer(json, "health", heist->thief.health);
    json_integer(json, "stones", heist->thief.stones);
    write_tools(json, heist);
    json_text(json, "heading", heading_name(heist->thief.heading));
    json_bool(json, "running", heist->thief.running);
    json_integer(json, "turn", heist->turn);
    json_bool(json, "mid_turn", heist->mid_turn);
    json_text(json, "difficulty", stealth_difficulty_names[stealth_difficulty(game)]);
    if (level_number(world->level, STEALTH_DIFFICULTY) == ADAPTIVE)
        json_integer(json, "form", heist->form);
    write_terms(json, world->level);
    json_integer(json, "taken", heist->thief.loot);
    write_tiles(json, "loot", house->size, house->loot.tiles, house->loot.count, game->loot_taken);
    write_tiles(json, "exits", house->size, house->exits.tiles, house->exits.count, NULL);
    write_tiles(json, "known_hideouts", house->size, heist->hideouts,
                min_int(heist->hideout_count, REMEMBERED_HIDEOUTS), NULL);
    if (stealth_overheard(game))
        write_overheard(json, game, stealth_overheard(game));
    json_begin_array(json, "guards");
    for (int index = 0; index < game->guard_count; index++)
        if (!guard_is_unknown(&game->guards[index]))
            write_guard(json, game, &game->guards[index]);
    json_end_array(json);
}

// Game files hold this, so what it folds, and in what order, can never change.
uint64_t stealth_state_fingerprint(const World *world) {
    const StealthState *game = world->self;
    const Thief *thief = &game->heist->thief;
    const int numbers[] = {thief->at.x,  thief->at.y,       thief->health,
                           thief->loot,  thief->stones,     thief->smoke,
                           thief->darts, thief->soft_steps, game->heist->turn};
    uint64_t hash = 0;
    for (int index = 0; index < COUNT_OF(numbers); index++)
        hash = hash_fold(hash, numbers[index]);
    for (const Guard *guard = game->guards; guard < game->guards + game->guard_count; guard++) {
        hash = hash_fold(hash_fold(hash, guard->at.x), guard->at.y);
        hash = hash_fold(hash_fold(hash, guard->health), guard->alertness);
    }
    return hash;
}

void stealth_report(const World *world, Json *json) {
    const Heist *heist = ((const StealthState *)world->self)->heist;
    json_integer(json, "turns", heist->turn);
    json_bool(json, "seen", heist->seen_ticks > 0);
    json_integer(json, "knockouts", heist->knockouts);
    json_integer(json, "alarms", heist->alarms);
    json_begin_object(json, "activity");
    for (int doing = 0; doing < DOING_COUNT; doing++)
        json_integer(json, doing_names[doing], heist->activity[doing]);
    json_end_object(json);
}
