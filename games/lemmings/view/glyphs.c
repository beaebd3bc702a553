#include "lemmings/view/glyphs.h"

enum {
    FREE = INK_GREEN | STYLE_BOLD,
    BUSY = INK_ORANGE | STYLE_BOLD,
    POSTED = INK_PURPLE | STYLE_BOLD | STYLE_REVERSE,
    ALARM = INK_RED | STYLE_BOLD,
    FAREWELL_TICKS = 3,
};

// clang-format off
const Glyph lemmings_glyphs[] = {
    [LOOK_FREE]        = {L"o→", "o>", FREE,                  DEPTH_AGENT,  "free"},
    [LOOK_ASSIGNED]    = {L"O→", "O>", INK_GOLD | STYLE_BOLD, DEPTH_AGENT,  "assigned"},
    [LOOK_EXIT]        = {L"╓╖", "EE", INK_SKY | STYLE_BOLD,  DEPTH_THING,  "exit"},
    [LOOK_GEM]         = {L"◆ ", "$ ", INK_SKY | STYLE_BOLD,  DEPTH_THING,  "gem"},
    [LOOK_CLIMBING]    = {L"c↑", "c^", FREE,                  DEPTH_AGENT,  "climbing"},
    [LOOK_FLOATING]    = {L"f∩", "fn", FREE,                  DEPTH_AGENT,  "floating"},
    [LOOK_BOMBING]     = {L"@3", "@3", ALARM,                 DEPTH_AGENT,  "fuse lit"},
    [LOOK_BLOCKING]    = {L"╞╡", "><", BUSY,                  DEPTH_AGENT,  "blocking"},
    [LOOK_BUILDING]    = {L"@_", "@_", BUSY,                  DEPTH_AGENT,  "building"},
    [LOOK_BASHING]     = {L"@-", "@-", BUSY,                  DEPTH_AGENT,  "bashing"},
    [LOOK_MINING]      = {L"@\\", "@\\", BUSY,                DEPTH_AGENT,  "mining"},
    [LOOK_DIGGING]     = {L"@↓", "@v", BUSY,                  DEPTH_AGENT,  "digging"},
    [LOOK_COLLECTING]  = {L"@◆", "@$", BUSY,                  DEPTH_AGENT,  "collecting"},
    [LOOK_CLIMB_JOB]   = {L"c»", "c}", POSTED,                DEPTH_THING,  "climb job"},
    [LOOK_FLOAT_JOB]   = {L"f»", "f}", POSTED,                DEPTH_THING,  "float job"},
    [LOOK_BOMB_JOB]    = {L"x*", "x*", POSTED,                DEPTH_THING,  "bomb job"},
    [LOOK_BLOCK_JOB]   = {L"k|", "k|", POSTED,                DEPTH_THING,  "block job"},
    [LOOK_BUILD_JOB]   = {L"b»", "b}", POSTED,                DEPTH_THING,  "build job"},
    [LOOK_BASH_JOB]    = {L"h»", "h}", POSTED,                DEPTH_THING,  "bash job"},
    [LOOK_MINE_JOB]    = {L"m»", "m}", POSTED,                DEPTH_THING,  "mine job"},
    [LOOK_DIG_JOB]     = {L"d»", "d}", POSTED,                DEPTH_THING,  "dig job"},
    [LOOK_URGENT]      = {L"B»", "B}", ALARM | STYLE_REVERSE, DEPTH_THING,  "urgent job"},
    [LOOK_GHOST_BRICK] = {L"╌╌", "--", INK_PURPLE | STYLE_BOLD, DEPTH_ROUTE, "to be built"},
    [LOOK_GHOST_HOLE]  = {L"::", "::", INK_PURPLE | STYLE_BOLD, DEPTH_ROUTE, "to be dug"},
    [LOOK_TAKER]       = {L"▼ ", "V ", INK_GOLD | STYLE_BOLD, DEPTH_EFFECT, "this one"},
    [LOOK_DOOM]        = {L"× ", "x ", ALARM,                 DEPTH_THING,  "will die"},
    [LOOK_DROP]        = {L" !", " !", INK_RED,               DEPTH_ROUTE,  "deadly drop"},
    [LOOK_CLIMBER]     = {L"c→", "c>", FREE,                  DEPTH_AGENT,  "climber"},
    [LOOK_FLOATER]     = {L"f→", "f>", FREE,                  DEPTH_AGENT,  "floater"},
    [LOOK_ATHLETE]     = {L"a→", "a>", FREE,                  DEPTH_AGENT,  "climbs, floats"},
    [LOOK_CROWD]       = {L"3→", "3>", FREE,                  DEPTH_AGENT,  "several"},
    [LOOK_ROUTE]       = {L" →", " >", INK_GOLD,              DEPTH_ROUTE,  "route"},
    [LOOK_TRAIL]       = {L" ·", " .", INK_GREEN,             DEPTH_TINT,   "will walk"},
    [LOOK_FLOOD]       = {L"4 ", "4 ", INK_BLUE,              DEPTH_FIELD,  "steps to job"},
    [LOOK_DEATH]       = {L"☼ ", "* ", ALARM,                 DEPTH_EFFECT, "a death"},
    [LOOK_HOMECOMING]  = {L"√ ", "+ ", FREE,                  DEPTH_EFFECT, "one is home"},
    [LOOK_EARTH]       = {L"▒▒", "%%", INK_EARTH,  DEPTH_WALL, "earth", .solid = true},
    [LOOK_STEEL]       = {L"██", "##", INK_STONE,  DEPTH_WALL, "steel", .solid = true},
    [LOOK_WATER]       = {L"≈≈", "~~", INK_BLUE,   DEPTH_WALL, "water"},
    [LOOK_TRAP]        = {L"▲▲", "^^", INK_RED,    DEPTH_WALL, "trap"},
    [LOOK_BRICK]       = {L"▀▀", "==", INK_ORANGE, DEPTH_WALL, "brick", .solid = true},
    [LOOK_HATCH]       = {L"╥╥", "SS", INK_PLAIN,  DEPTH_THING, "hatch"},
    [LOOK_COUNT]       = {0},
};

// A skill's looks, and what its worker holds, in two frames facing right and two facing left.
static const struct {
    Look worker, job;
    const wchar_t *unicode;
    const char *ascii;
} trades[] = {
    [SKILL_CLIMB] = {LOOK_CLIMBING,   LOOK_CLIMB_JOB},
    [SKILL_FLOAT] = {LOOK_FLOATING,   LOOK_FLOAT_JOB},
    [SKILL_BOMB]  = {LOOK_BOMBING,    LOOK_BOMB_JOB},
    [SKILL_BLOCK] = {LOOK_BLOCKING,   LOOK_BLOCK_JOB},
    [SKILL_BUILD] = {LOOK_BUILDING,   LOOK_BUILD_JOB, L"_¯_¯",   "_\"_\""},
    [SKILL_BASH]  = {LOOK_BASHING,    LOOK_BASH_JOB,  L"-≡-≡",   "-=-="},
    [SKILL_MINE]  = {LOOK_MINING,     LOOK_MINE_JOB,  L"\\//\\", "\\//\\"},
    [SKILL_DIG]   = {LOOK_DIGGING,    LOOK_DIG_JOB,   L"↓∴↓∴",   "v,v,"},
    [SKILL_GEM]   = {LOOK_COLLECTING, LOOK_GEM,       L"◆◊◆◊",   "$*$*"},
};
// clang-format on

typedef struct {
    wchar_t unicode;
    char ascii;
} Mark;

static Mark plain_mark(int character) {
    return (Mark){character, (char)character};
}

// A figure, with a mark on the side that it faces.
static void paint_facing(Board *board, Body body, Look look, Style style, int figure, Mark mark) {
    bool left = body.facing == FACING_LEFT;
    wchar_t unicode[3] = {0};
    char ascii[3] = {0};
    unicode[left] = figure;
    ascii[left] = (char)figure;
    unicode[!left] = mark.unicode;
    ascii[!left] = mark.ascii;
    if (board_is_zoomed_out(board)) { // there is room for the figure alone
        unicode[0] = figure;
        ascii[0] = (char)figure;
    }
    board_put_as(board, body_point(body), &lemmings_glyphs[look], style, unicode, ascii);
}

void lemmings_paint_cave(Board *board, const Cave *cave) {
    static const Look looks[] = {
        [GROUND_HATCH] = LOOK_HATCH, [GROUND_EXIT] = LOOK_EXIT,  [GROUND_GEM] = LOOK_GEM,
        [GROUND_WATER] = LOOK_WATER, [GROUND_TRAP] = LOOK_TRAP,  [GROUND_EARTH] = LOOK_EARTH,
        [GROUND_BRICK] = LOOK_BRICK, [GROUND_STEEL] = LOOK_STEEL};
    for (Point at = board_first(board); board_shows(board, at); at = board_next(board, at)) {
        Ground ground = cave_ground(cave, at.x, at.y);
        if (ground != GROUND_AIR)
            board_put(board, at, &lemmings_glyphs[looks[ground]]);
    }
}

static void paint_farewell(Board *board, const Lemming *lemming, int age) {
    Point at = body_point(lemming->body);
    if (lemming->fate == FATE_HOME) {
        board_put(board, (Point){at.x, at.y - 1}, &lemmings_glyphs[LOOK_HOMECOMING]);
        return;
    }
    int reach = lemming->fate == FATE_BOMBED && age < FAREWELL_TICKS - 1;
    at.x = clamp_int(at.x, 0, board->size.width - 1);
    at.y = min_int(at.y, board->size.height - 1);
    for (int y = at.y - reach; y <= at.y + reach; y++)
        for (int x = at.x - reach; x <= at.x + reach; x++)
            board_put(board, (Point){x, y}, &lemmings_glyphs[LOOK_DEATH]);
}

static void paint_worker(Board *board, const Lemming *worker, int tick) {
    Skill skill = worker->hire.skill;
    Look look = trades[skill].worker;
    const Glyph *glyph = &lemmings_glyphs[look];
    int frame = tick % 2 + (worker->body.facing == FACING_LEFT ? 2 : 0);
    if (skill == SKILL_BLOCK)
        board_put_as(board, body_point(worker->body), glyph, glyph->style,
                     tick / 4 % 2 ? L"╡╞" : glyph->unicode, tick / 4 % 2 ? ")(" : glyph->ascii);
    else if (skill == SKILL_BOMB)
        paint_facing(board, worker->body, look, glyph->style, '@',
                     plain_mark('0' + lemmings_skills[skill].stroke_ticks - worker->effort));
    else
        paint_facing(board, worker->body, look, glyph->style, '@',
                     (Mark){trades[skill].unicode[frame], trades[skill].ascii[frame]});
}

static void paint_walker(Board *board, const LemmingsState *colony, const Lemming *lemming,
                         int company) {
    static const Look by_talents[] = {LOOK_FREE, LOOK_CLIMBER, LOOK_FLOATER, LOOK_ATHLETE};
    Body body = lemming->body;
    bool assigned = lemming->role == ROLE_ASSIGNED, beat = colony->ledger->tick % 2;
    Look look = assigned ? LOOK_ASSIGNED : by_talents[body.talents];
    Style style = lemmings_glyphs[look].style;
    char figure = (assigned ? "OCFA" : "ocfa")[body.talents];
    Mark mark = body.facing == FACING_LEFT ? (Mark){L'←', '<'} : (Mark){L'→', '>'};
    if (body.clinging) {
        look = LOOK_CLIMBING;
        mark = beat ? (Mark){L'↑', '^'} : plain_mark('|');
    } else if (!body_stands(&colony->cave, body) && body.talents & TALENT_FLOAT) {
        look = LOOK_FLOATING;
        mark = beat ? (Mark){L'∩', 'n'} : plain_mark('^');
    } else if (!body_stands(&colony->cave, body)) {
        mark = (Mark){L'↓', 'v'};
    } else if (look == LOOK_FREE && company > 1) {
        look = LOOK_CROWD;
        figure = (char)('0' + min_int(company, 9));
    }
    paint_facing(board, body, look, style, figure, mark);
}

void lemmings_paint_lemming(Board *board, const LemmingsState *colony, const Lemming *lemming,
                            int company) {
    int tick = colony->ledger->tick;
    if (lemming->role == ROLE_WORKING)
        paint_worker(board, lemming, tick);
    else if (lemming->role != ROLE_GONE)
        paint_walker(board, colony, lemming, company);
    else if (tick - lemming->left_at < FAREWELL_TICKS)
        paint_farewell(board, lemming, tick - lemming->left_at);
}

void lemmings_paint_job(Board *board, const Job *job) {
    if (job->skill == SKILL_GEM) {
        if (job->urgent)
            board_put_as(board, job->at, &lemmings_glyphs[LOOK_GEM], ALARM, L"◆!", "$!");
        return;
    }
    Look look = job->urgent ? LOOK_URGENT : trades[job->skill].job;
    const char *plain = lemmings_glyphs[trades[job->skill].job].ascii;
    Mark mark = job->facing == FACING_LEFT ? (Mark){L'«', '{'} : (Mark){L'»', '}'};
    bool directed = lemmings_skills[job->skill].directed;
    paint_facing(board, body_at(job->at, directed ? job->facing : FACING_RIGHT, 0), look,
                 lemmings_glyphs[look].style, job->urgent ? plain[0] - 'a' + 'A' : plain[0],
                 directed ? mark : plain_mark(plain[1]));
}

void lemmings_paint_ghost(Board *board, const Cave *cave, const Job *job) {
    Look look = job->skill == SKILL_BUILD ? LOOK_GHOST_BRICK : LOOK_GHOST_HOLE;
    Ghost ghost = {job->skill, body_at(job->at, job->facing, 0)};
    while (skill_ghost_advance(cave, &ghost))
        for (int index = 0; index < ghost.stroke.count; index++)
            board_put(board, ghost.stroke.tiles[index], &lemmings_glyphs[look]);
}
