#include "lemmings/view/sprites.h"

// clang-format off
const Sprite lemmings_walker_sprite = {{
    "ll. ll.\n"
    ".*s .*s\n"
    "*.* .*.\n",

    "ll.. ll..\n"
    "lss. lss.\n"
    ".*.. .*..\n"
    "*.*. .*..\n",

    ".lll.. ..ll..\n"
    ".llss. .llss.\n"
    "..ss.. .lss..\n"
    ".s**s. ..**..\n"
    "..**.. ..**..\n"
    ".w..w. ..ww..\n"}};

const Sprite lemmings_faller_sprite = {{
    "sls lsl\n"
    ".*. s*s\n"
    "*.* .*.\n",

    "slls .ll.\n"
    ".ss. ssss\n"
    ".**. .**.\n"
    "*..* .**.\n",

    "s.ll.s ..ll..\n"
    "slssls .lssl.\n"
    ".*ss*. s*ss*s\n"
    "..**.. ..**..\n"
    "..**.. ..**..\n"
    ".w..w. ..ww..\n"}};

const Sprite lemmings_floater_sprite = {{
    "rwr wrw\n"
    ".l. .l.\n"
    ".*. *..\n",

    "rwwr wrrw\n"
    ".ls. .ls.\n"
    ".**. .**.\n"
    ".*.. ..*.\n",

    ".rwwr. .rwwr.\n"
    "rrwwrr rrwwrr\n"
    "..lW.. ..lW..\n"
    ".lss.. .lss..\n"
    "..**.. ..**..\n"
    ".w.w.. ..w.w.\n"}};

const Sprite lemmings_climber_sprite = {{
    ".ls .l.\n"
    ".*. .*s\n"
    "..* .*.\n",

    ".lls .ll.\n"
    ".ls. .lss\n"
    ".**s .**.\n"
    "..*. ...*\n",

    "..ll.s ..ll..\n"
    ".llsss .llss.\n"
    "..ss*. ..ss*s\n"
    "...**. ...**.\n"
    "...**w ...**.\n"
    "...w.. .....w\n"}};

const Sprite lemmings_blocker_sprite = {{
    ".l. .l.\n"
    "s*s s*s\n"
    "*.* *.*\n",

    ".ll. .ll.\n"
    "rssr rssr\n"
    ".**. .**.\n"
    "*..* *..*\n",

    "..ll.. ..ll..\n"
    ".lssl. .lssl.\n"
    "r.ss.r ..ss..\n"
    "s****s r****r\n"
    "..**.. ..**..\n"
    ".w..w. .w..w.\n"}};

const Sprite lemmings_builder_sprite = {{
    "ll. ...\n"
    ".*y ll.\n"
    "*.. **y\n",

    ".ll. ....\n"
    ".lsy .ll.\n"
    ".**. .*s.\n"
    ".**. **yy\n",

    ".lll.. ......\n"
    ".llsyy ..lll.\n"
    "..sss. .*lss.\n"
    "..**.. .**s..\n"
    "..**.. .**.s.\n"
    ".w.w.. ww..yy\n"}};

const Sprite lemmings_basher_sprite = {{
    "ll. ll.\n"
    "*s. .*w\n"
    "*.* *..\n",

    "ll.. .ll.\n"
    "lsw. .lse\n"
    "**.. .**w\n"
    "*.*. *..e\n",

    "lll... .lll.e\n"
    "llss.. .llss.\n"
    ".ss.w. ..ssww\n"
    ".**sw. ..**ww\n"
    ".**... .***.e\n"
    "w..w.. w..w..\n"}};

const Sprite lemmings_miner_sprite = {{
    "lw. ll.\n"
    "*s. *s.\n"
    "*.. *.w\n",

    "ww.. ll..\n"
    "lsa. ls..\n"
    "**.. **aw\n"
    "*.*. *..w\n",

    ".www.. ......\n"
    "llla.. .lll..\n"
    "lssa.. .lss..\n"
    ".**s.. .**s.w\n"
    ".**... .**.aw\n"
    "w..w.. w..wwe\n"}};

const Sprite lemmings_digger_sprite = {{
    "e.. ..e\n"
    ".l. .l.\n"
    "s*. .*s\n",

    "e... ...e\n"
    ".ll. .ll.\n"
    "s**. .**s\n"
    "*ss* *ss*\n",

    "e..... .....e\n"
    ".e.... ....e.\n"
    "..ll.. ..ll..\n"
    ".*ll*. .*ll*.\n"
    "s*ss*. .*ss*s\n"
    "w.ss.w w.ss.w\n"}};

const Sprite lemmings_bomber_sprite = {{
    ".y. .w.\n"
    "srs sws\n"
    "r.r r.r\n",

    ".ly. .yl.\n"
    "ssss ssss\n"
    ".rr. .ww.\n"
    "r..r r..r\n",

    "..ly.. ..yl..\n"
    "slssls slssls\n"
    ".rssr. .wssw.\n"
    "..rr.. ..ww..\n"
    "..rr.. ..ww..\n"
    ".w..w. .w..w.\n"}};

const Sprite lemmings_collector_sprite = {{
    ".v. .w.\n"
    "ls. ls.\n"
    "**. **.\n",

    "..vv ..ww\n"
    "llsv llsv\n"
    "**.. **..\n"
    "*.*. *.*.\n",

    "...vv. ...ww.\n"
    "lllvv. lllvv.\n"
    "lsss.. lsss..\n"
    ".**... .**...\n"
    ".**... .**...\n"
    "w..w.. w..w..\n"}};

const Sprite lemmings_exit_sprite = {{
    "yWy\n"
    "WLW\n"
    "WlW\n",

    "y..y\n"
    "WWWW\n"
    "WLLW\n"
    "WllW\n",

    "y....y\n"
    "oWWWWo\n"
    "WWGGWW\n"
    "WGLLGW\n"
    "WGllGW\n"
    "WLllLW\n"}};

const Sprite lemmings_hatch_sprite = {{
    "eee\n"
    "eKe\n"
    "...\n",

    "eeee\n"
    "eKKe\n"
    "S..S\n"
    "....\n",

    "eeeeee\n"
    "eKKKKe\n"
    "eKKKKe\n"
    "S....S\n"
    "S....S\n"
    "......\n"}};

const Sprite lemmings_gem_sprite = {{
    "...\n"
    "wv.\n"
    "vV.\n",

    "....\n"
    ".wv.\n"
    "vvvV\n"
    ".vV.\n",

    "......\n"
    "......\n"
    ".wvvV.\n"
    "wvvvVV\n"
    ".vvVV.\n"
    "..vV..\n"}};

const Sprite lemmings_trap_sprite = {{
    "r.r\n"
    "W.W\n"
    "aaa\n",

    "r.r.\n"
    "W.W.\n"
    "W.W.\n"
    "aaaa\n",

    ".r..r.\n"
    ".W..W.\n"
    ".W..W.\n"
    "WWaWWa\n"
    "WWaWWa\n"
    "AAAAAA\n"}};

const Sprite lemmings_splat_sprite = {{
    "...\n"
    "r.r\n"
    "rlr\n",

    "....\n"
    "r..r\n"
    ".rl.\n"
    "rrrr\n",

    "......\n"
    "r....r\n"
    "..r...\n"
    ".r.l.r\n"
    ".rrlr.\n"
    "rrrrrr\n"}};

const Sprite lemmings_earth_sprite = {{
    "TTTTTTTTTTTTTTTT\n"
    "TTtTTTTTTTTTtTTT\n"
    "TTTTTTTttTTTTTTT\n"
    "TTTTTTTTTTTTTTTT\n"
    "tTTTTTTTTTTTttTT\n"
    "TTTTTtTTTTTTTTTT\n"
    "TTTTTTTTTtTTTTTT\n"
    "TTTTTTTTTTTTTTTT\n"
    "TTttTTTTTTTTTTtT\n"
    "TTTTTTTTttTTTTTT\n"
    "TTTTTTTTTTTTTTTT\n"
    "TTTTTtTTTTTTtTTT\n"
    "tTTTTTTTTTTTTTTT\n"}, SPRITE_REPEATS};

const Sprite lemmings_brick_sprite = {{
    "SSSe\n"
    "eeee\n"
    "SeSS\n"
    "eeee\n"}, SPRITE_REPEATS};
// clang-format on
