#include "stealth/level/vocabulary.h"

#include "ai/utility.h"

// clang-format off
static const Term traits[TRAIT_COUNT + 1] = {
    [TRAIT_LIKE]   = {"like", "KIND", "first of all: begin as a copy of an earlier kind"},
    [TRAIT_GLYPH]  = {"glyph", "LETTER [FIGURE]", "his letter, and a figure: watchman, archer, sentry, captain, dog or rat"},
    [TRAIT_HEALTH] = {"health", "1-99", "a stone takes 3"},
    [TRAIT_SIGHT]  = {"sight", "LIT DARK", "tiles that he sees into lamplight and into the dark, up to 20"},
    [TRAIT_CONE]   = {"cone", "0-1000", "tiles to each side for 100 ahead: 100 is a right angle in all"},
    [TRAIT_NEAR]   = {"near", "0-5", "tiles within which he needs no eyes"},
    [TRAIT_SCENT]  = {"scent", "0-256", "tiles within which he can track the thief, through walls"},
    [TRAIT_PACE]   = {"pace", "STROLL HURRY", "tenths of a tile a turn, up to 30; the thief sneaks at 10 and runs at 20"},
    [TRAIT_ARROWS] = {"arrows", "0-99", "in a full quiver"},
    [TRAIT_SWEEP]  = {"sweep", "TURNS ANGLE...", "what `do sweep` does: each angle, in eighths of a circle clockwise, for so many turns"},
    [TRAIT_IS]     = {"is", "NATURE...", "man, or any of: animal (opens no doors, smells what is hidden), vermin (is nobody's ally, and hears nothing), posted (has one waypoint, and joins no search)"},
    [TRAIT_SAY]    = {"say", "OCCASION [TEXT]", "what he says then, in up to 22 characters"},
    [TRAIT_TALK]   = {"talk", NULL, "a rule for when he meets another: `if` lines, `line`, `reply` and `tells`"},
    [TRAIT_SILENT] = {"silent", NULL, "drops every `say` and `talk` so far"},
};

static const Term nodes[NODE_COUNT + 1] = {
    [NODE_TREE]     = {"tree", "[NAME]", "a behaviour tree, whose root is a selector"},
    [NODE_SELECTOR] = {"selector", "[NAME]", "runs the first node under it that does not fail"},
    [NODE_SEQUENCE] = {"sequence", "[NAME]", "runs each in turn until one fails, asking its conditions again every turn"},
    [NODE_PARALLEL] = {"parallel", "[succeed-on-one] [fail-on-all] [NAME]", "runs all at once; by default until all succeed or one fails"},
    [NODE_NOT]      = {"not", "[NAME]", "swaps the success and failure of the one node under it"},
    [NODE_REPEAT]   = {"repeat", "TIMES [NAME]", "runs one node until it has succeeded so often; 0 is for ever"},
    [NODE_COOLDOWN] = {"cooldown", "TURNS [NAME]", "runs one node, and fails for so long after it succeeds"},
    [NODE_IF]       = {"if", "TEST", "CONDITION, not CONDITION, or CONDITION with < <= = >= or > and a number"},
    [NODE_DO]       = {"do", "ACTION", "may take many turns, and fails if he lacks what it needs"},
    [NODE_STEER]    = {"steer", "TARGET [err PERCENT] [onward]", "takes whichever step ends nearest to a target; err takes any step that often; onward keeps to four directions and never stops or turns back"},
    [NODE_PATTERN]  = {"pattern", "MOVE...", "one move a turn, each a direction such as northeast, or wait"},
    [NODE_UTILITY]  = {"utility", "[NAME]", "runs the `option` that scores highest, and fails if all score 0"},
    [NODE_MACHINE]  = {"machine", "[NAME]", "a state machine, which begins in its first `state`"},
    [NODE_PLANNER]  = {"planner", "[NAME]", "chains each `action` by A* to meet the first `goal` that it can, and fails if there is none"},
    [NODE_BORROW]   = {"borrow", "KIND NAME...", "copies of those nodes of an earlier kind"},
};

static const Term parts[PART_COUNT + 1] = {
    [PART_INERTIA]  = {"inertia", "0-100", "of utility: the percent added to the option that he is at; 15 by default"},
    [PART_OPTION]   = {"option", "NAME", "of utility: its weight, its considerations, and nodes to run in sequence"},
    [PART_WEIGHT]   = {"weight", "0-1000", "of an option: its score at best; 1000 by default"},
    [PART_CONSIDER] = {"consider", "CONDITION FROM TO CURVE", "of an option: a factor of its score, as the number goes from FROM to TO"},
    [PART_STATE]    = {"state", "NAME", "of a machine: its arrows, and nodes to run in sequence"},
    [PART_WHEN]     = {"when", "TRIGGER -> STATE", "of a state: an arrow. A trigger is a TEST, `after TURNS` or `finished`; the state `done` leaves the machine"},
    [PART_GOAL]     = {"goal", "NAME", "of a planner: `if` lines that say when it matters, and what it wants"},
    [PART_WANTS]    = {"wants", "FACT...", "of a goal: each fact is CONDITION or not CONDITION"},
    [PART_ACTION]   = {"action", "NAME", "of a planner: its cost, needs and effects, and nodes to run in sequence"},
    [PART_COST]     = {"cost", "1-999", "of an action; 1 by default"},
    [PART_NEEDS]    = {"needs", "FACT...", "of an action: its preconditions"},
    [PART_GIVES]    = {"gives", "FACT...", "of an action: its effects, as the planner believes them"},
    [PART_LINE]     = {"line", "TEXT", "of talk: what he says. `if other TEST` asks about the listener, and of the rules that hold, the one with most `if` lines wins"},
    [PART_REPLY]    = {"reply", "TEXT", "of talk: the answer"},
    [PART_TELLS]    = {"tells", "NEWS...", "of talk: what the listener learns"},
};

static const Term measures[MEASURE_COUNT + 1] = {
    [MEASURE_FOE_SEEN]     = {"foe-seen", NULL, "he is hostile, and sees the thief"},
    [MEASURE_GLIMPSE]      = {"glimpse", NULL, "he sees the thief, in any mood"},
    [MEASURE_IN_REACH]     = {"in-reach", NULL, "foe-seen, and at most a step from striking"},
    [MEASURE_SCENT]        = {"scent", NULL, "he has the thief's scent"},
    [MEASURE_NOISE]        = {"noise", NULL, "he has a noise or a glimpse to check"},
    [MEASURE_CURIOUS]      = {"curious", NULL, "that is worth more than a glance"},
    [MEASURE_SUSPICIOUS]   = {"suspicious", NULL, "he is neither calm nor hostile"},
    [MEASURE_HOSTILE]      = {"hostile", NULL, "he knows that there is a thief"},
    [MEASURE_BADLY_HURT]   = {"badly-hurt", NULL, "he has under half of his health"},
    [MEASURE_ARMED]        = {"armed", NULL, "he has fetched or taken a weapon"},
    [MEASURE_FLAME]        = {"flame", NULL, "he carries a flame"},
    [MEASURE_LAMP_OUT]     = {"lamp-out", NULL, "he knows of a lamp that is out"},
    [MEASURE_LIT_LAMP]     = {"lit-lamp", NULL, "he can reach a burning lamp within 24 tiles"},
    [MEASURE_MAN_DOWN]     = {"man-down", NULL, "he knows where a guard lies"},
    [MEASURE_BELL]         = {"bell", NULL, "he can reach a bell that he believes to be sound"},
    [MEASURE_RACK]         = {"rack", NULL, "likewise, a rack of weapons"},
    [MEASURE_SABOTAGE]     = {"sabotage", NULL, "how many bells and racks he knows to be spoiled"},
    [MEASURE_ALARM_RAISED] = {"alarm-raised", NULL, "since turning hostile he has called for help, or a bell has rung"},
    [MEASURE_HEALTH]       = {"health", NULL, "in percent"},
    [MEASURE_ARROWS]       = {"arrows", NULL, "how many he has"},
    [MEASURE_DISTANCE]     = {"distance", NULL, "tiles to his last news of the thief; 99 unless hostile"},
    [MEASURE_ALLIES]       = {"allies", NULL, "guards in sight within 6 tiles"},
    [MEASURE_RANK]         = {"rank", NULL, "his place among the hostile of his kind within 12 tiles: 1 to 4, then 1 again"},
    [MEASURE_STONES]       = {"stones", NULL, "how many he has heard, or heard of"},
    [MEASURE_NEWS_AGE]     = {"news-age", NULL, "turns since that news of the thief; 99 unless hostile"},
    [MEASURE_LAST_CALL]    = {"last-call", NULL, "turns since he shouted, up to 99"},
    [MEASURE_LAST_FRIGHT]  = {"last-fright", NULL, "turns since he sensed the thief, up to 99"},
    [MEASURE_LAST_TALK]    = {"last-talk", NULL, "turns since he talked, up to 99"},
    [MEASURE_DICE]         = {"dice", NULL, "a fresh roll from 0 to 99"},
};

// A number after an action is optional, and its form gives the default.
static const Term deeds[DEED_COUNT + 1] = {
    [DEED_PATROL]       = {"patrol", NULL, "walks his round for ever, pausing at each waypoint"},
    [DEED_WALK_ROUND]   = {"walk-round", NULL, "strolls to his next waypoint"},
    [DEED_PAUSE]        = {"pause", "[2]", "stands so many turns, then picks the waypoint after"},
    [DEED_SWEEP]        = {"sweep", NULL, "goes to his first waypoint, and turns his gaze as `sweep` says"},
    [DEED_WAIT]         = {"wait", "[1]", "stands so many turns"},
    [DEED_TURN]         = {"turn", "[2]", "turns so many eighths of a circle clockwise"},
    [DEED_STARE]        = {"stare", NULL, "challenges what he has glimpsed"},
    [DEED_FACE_NOISE]   = {"face-noise", NULL, "turns to a noise"},
    [DEED_GO_TO_NOISE]  = {"go-to-noise", NULL, "walks to it"},
    [DEED_PEER]         = {"peer", NULL, "looks about for it"},
    [DEED_SHRUG]        = {"shrug", NULL, "forgets it"},
    [DEED_LISTEN]       = {"listen", NULL, "stares at it for a while, and then forgets it"},
    [DEED_PICK_SPOT]    = {"pick-spot", NULL, "shares out the search, or gives up if nowhere is left"},
    [DEED_GO_TO_SPOT]   = {"go-to-spot", NULL, "hurries to his spot or his exit"},
    [DEED_WATCH]        = {"watch", NULL, "keeps facing the thief"},
    [DEED_CHASE]        = {"chase", NULL, "hurries after the thief by A*"},
    [DEED_LUNGE]        = {"lunge", NULL, "steps in and strikes, if in-reach"},
    [DEED_STRIKE]       = {"strike", "[3]", "strikes whenever the thief is beside him, once in so many turns"},
    [DEED_SHOOT]        = {"shoot", NULL, "draws for a turn, and looses an arrow on the next"},
    [DEED_RELOAD]       = {"reload", "[3]", "fills his quiver in so many turns"},
    [DEED_RUN_AWAY]     = {"run-away", "[12]", "shouts, and runs up to so many steps out of the thief's sight"},
    [DEED_TAKE_COVER]   = {"take-cover", "[5]", "the same, in silence"},
    [DEED_SHOUT]        = {"shout", NULL, "every third turn, tells those within 16 steps where the thief is"},
    [DEED_CALL]         = {"call-for-help", NULL, "tells those within 24 steps"},
    [DEED_SQUEAK]       = {"squeak", "[120]", "makes a noise when startled, and one turn in so many anyway"},
    [DEED_SAY]          = {"say", "TEXT", "takes no time"},
    [DEED_RING_BELL]    = {"ring-bell", NULL, "hurries to a bell, and tells every guard in the level"},
    [DEED_FETCH_WEAPON] = {"fetch-weapon", NULL, "hurries to a rack, and is armed"},
    [DEED_TAKE_WEAPON]  = {"take-weapon", NULL, "hurries to a fallen guard, and is armed"},
    [DEED_ROUSE]        = {"rouse", NULL, "hurries to a fallen guard, and brings him round"},
    [DEED_TAKE_FLAME]   = {"take-flame", NULL, "strolls to a burning lamp for a flame"},
    [DEED_STRIKE_FLINT] = {"strike-flint", "[8]", "makes a flame in so many turns"},
    [DEED_RELIGHT]      = {"relight", NULL, "strolls to the lamp that is out, and spends his flame on it"},
};

static const Term targets[TARGET_COUNT + 1] = {
    [TARGET_THIEF]  = {"thief", NULL, "where he sees, smells or last heard of the thief"},
    [TARGET_AHEAD]  = {"ahead", "TILES", "so far in front of the thief"},
    [TARGET_BESIDE] = {"beside", "TILES", "so far to the thief's nearer side"},
    [TARGET_PINCER] = {"pincer", "TILES", "the line from the level's first other guard to that far ahead of the thief, doubled"},
    [TARGET_SHY]    = {"shy", "TILES", "the thief from further than that, and otherwise his post"},
    [TARGET_POST]   = {"post", NULL, "his first waypoint"},
    [TARGET_AWAY]   = {"away", NULL, "as far as can be from where he last sensed the thief"},
    [TARGET_FLOCK]  = {"flock", NULL, "along his round at a stroll, with the others of his kind"},
};

static const Term curves[] = {
    [CURVE_LINEAR]  = {"linear", NULL, "rises evenly from 0 to 1"},
    [CURVE_INVERSE] = {"inverse", NULL, "falls evenly from 1 to 0"},
    [CURVE_POWER]   = {"power", "1-9", "rises late"},
    [CURVE_GATE]    = {"gate", NULL, "0, then 1 on reaching TO"},
    [CURVE_SIGMOID] = {"sigmoid", "1-9", "rises in an S of that steepness"},
    {0},
};

static const Term lines[LINE_COUNT + 1] = {
    [LINE_GLIMPSE]      = {"glimpse", NULL, "he begins to stare"},
    [LINE_HEARD]        = {"heard", NULL, "he hears a noise"},
    [LINE_HEARD_STEPS]  = {"heard-steps", NULL, "or footsteps"},
    [LINE_HEARD_AGAIN]  = {"heard-again", NULL, "or the same noise again"},
    [LINE_NOT_FOOLED]   = {"not-fooled", NULL, "or has heard it too often"},
    [LINE_ONLY_A_STONE] = {"only-a-stone", NULL, "he shrugs at a stone"},
    [LINE_ONLY_A_RAT]   = {"only-a-rat", NULL, "or a squeak"},
    [LINE_NOTHING]      = {"nothing", NULL, "or anything else"},
    [LINE_SPOTTED]      = {"spotted", NULL, "he turns hostile at the sight of the thief"},
    [LINE_COMING]       = {"coming", NULL, "or at a shout"},
    [LINE_KEEP_WATCH]   = {"keep-watch", NULL, "the same, if he is posted"},
    [LINE_LOST_HIM]     = {"lost-him", NULL, "he loses sight of the thief"},
    [LINE_HE_WENT]      = {"he-went", NULL, "and knows the way, which {way} stands for"},
    [LINE_TAKE_EXIT]    = {"take-exit", NULL, "he is sent to an exit"},
    [LINE_OLD_HIDEOUT]  = {"old-hideout", NULL, "or to a known hiding place"},
    [LINE_FOUND_HIDING] = {"found-hiding", NULL, "he finds the thief in hiding"},
    [LINE_GIVE_UP]      = {"give-up", NULL, "he ends a search"},
    [LINE_BODY]         = {"body", NULL, "he finds a fallen guard"},
    [LINE_HURT]         = {"hurt", NULL, "a stone hits him"},
    [LINE_HELP]         = {"help", NULL, "he calls for help"},
    [LINE_RELOAD]       = {"reload", NULL, "he begins to reload"},
    [LINE_SQUEAK]       = {"squeak", NULL, "he squeaks"},
    [LINE_SPOILED]      = {"spoiled", NULL, "he has to drop a step of his plan"},
    [LINE_ROUSED]       = {"roused", NULL, "he is brought round"},
};

static const Term news[NEWS_COUNT + 1] = {
    [NEWS_SIGHTING] = {"sighting", NULL, "where the thief was, which makes the listener hostile"},
    [NEWS_LAMP]     = {"lamp", NULL, "which lamp is out"},
    [NEWS_BODY]     = {"body", NULL, "where a guard lies"},
    [NEWS_SABOTAGE] = {"sabotage", NULL, "which bells and racks are spoiled"},
    [NEWS_STONES]   = {"stones", NULL, "how many have been thrown, so that the listener tires of them as soon"},
};

const Glossary stealth_traits   = {"word", "In a kind: traits, and one node, which is his mind", traits};
const Glossary stealth_nodes    = {"node", "Nodes; what is indented under one belongs to it", nodes};
const Glossary stealth_parts    = {"word", "Under utility, machine, planner and talk", parts};
const Glossary stealth_measures = {"condition", "Conditions: each is a number, and holds unless it is 0", measures};
const Glossary stealth_deeds    = {"action", "Actions, after `do`; [N] is an optional number and its default", deeds};
const Glossary stealth_targets  = {"target", "Targets, after `steer`", targets};
const Glossary stealth_curves   = {"curve", "Curves, after `consider`", curves};
const Glossary stealth_lines    = {"occasion", "Occasions, after `say`", lines};
const Glossary stealth_news     = {"news", "News, after `tells`", news};
// clang-format on

const Glossary *const stealth_glossaries[] = {
    &stealth_traits,  &stealth_nodes,  &stealth_parts, &stealth_measures, &stealth_deeds,
    &stealth_targets, &stealth_curves, &stealth_lines, &stealth_news,     NULL};
