#include "defense/view/sprites.h"

// clang-format off
const Sprite defense_creep_sprites[CREEP_KINDS] = {
    [CREEP_PLAIN] = {{
        "*** ***\n"
        "**w **w\n"
        "*.* .*.\n",

        ".**. .**.\n"
        "**w* **w*\n"
        "**** ****\n"
        "*..* .**.\n",

        "...... ......\n"
        "..**.. ..**..\n"
        ".****. .****.\n"
        "**w*w* **w*w*\n"
        "****** ******\n"
        ".-..-. ..--..\n"}},
    [CREEP_FAST] = {{
        "..* ..*\n"
        "*** ***\n"
        "*.* .*.\n",

        "...* ...*\n"
        "***w ***w\n"
        "***. ***.\n"
        "*..* .**.\n",

        "...... ......\n"
        "....*. ....*.\n"
        "-...*w ....*w\n"
        ".***** -*****\n"
        ".****. .****.\n"
        "-....- ..--..\n"}},
    [CREEP_SWARM] = {{
        "... ...\n"
        "*w. ...\n"
        "... .*w\n",

        ".... ....\n"
        ".*w. .*w.\n"
        ".**. .**.\n"
        "-..- .--.\n",

        "...... ......\n"
        "...... ......\n"
        "...... ......\n"
        "..**.. ..**..\n"
        ".***w. .***w.\n"
        ".-..-. ..--..\n"}},
    [CREEP_ARMOURED] = {{
        "WW. WW.\n"
        "WWr WWr\n"
        "*.* .*.\n",

        ".WW. .WW.\n"
        "WwWW WwWW\n"
        "aaar aaar\n"
        "*..* .**.\n",

        "...... ......\n"
        ".WWW.. .WWW..\n"
        "WwwWW. WwwWW.\n"
        "WWWW*w WWWW*w\n"
        "aaaa** aaaa**\n"
        ".*..*. ..**..\n"}},
    [CREEP_FLYING] = {{
        "*.* ...\n"
        ".w. *w*\n"
        "... *.*\n",

        "*..* ....\n"
        "*++* .++.\n"
        ".ww. *ww*\n"
        ".... *..*\n",

        "...... ......\n"
        "*....* ......\n"
        "**..** ..++..\n"
        ".*++*. .*ww*.\n"
        "..ww.. **..**\n"
        "...... *....*\n"}},
    [CREEP_WARY] = {{
        ".*. .*.\n"
        "*ww *ww\n"
        "*.* .*.\n",

        ".**. .**.\n"
        "*wKw *wKw\n"
        "**** ****\n"
        "*..* .**.\n",

        "...... ......\n"
        "..**.. ..**..\n"
        ".****. .****.\n"
        "*wK*wK *Kw*Kw\n"
        "****** ******\n"
        ".-..-. ..--..\n"}},
    [CREEP_BOSS] = {{
        "y.y y.y\n"
        "*w* *w*\n"
        "*** *.*\n",

        "y..y y..y\n"
        "**** ****\n"
        "*w*w *w*w\n"
        "**.* *.**\n",

        "y.yy.y y.yy.y\n"
        "yyyyyy yyyyyy\n"
        "**w**w **w**w\n"
        "****** ******\n"
        "**KKK* **KKK*\n"
        "**..** .****.\n"}},
};

// Seen from above, with their barrels to the east.
const Sprite defense_gun_sprites[TOWER_KINDS] = {
    [TOWER_ARROW] = {{
        "...\n"
        ".*+\n"
        "...\n",

        ".*..\n"
        "--*+\n"
        "--*+\n"
        ".*..\n",

        "......\n"
        "..*...\n"
        "...*..\n"
        ".---++\n"
        "...*..\n"
        "..*...\n"}, SPRITE_TURNS},
    [TOWER_SNIPER] = {{
        "...\n"
        "**w\n"
        "...\n",

        "....\n"
        "**++\n"
        "**..\n"
        "....\n",

        "......\n"
        ".**...\n"
        "*++*..\n"
        "*++www\n"
        ".**...\n"
        "......\n"}, SPRITE_TURNS},
    [TOWER_CANNON] = {{
        ".-.\n"
        "-*w\n"
        ".-.\n",

        ".--.\n"
        "-**+\n"
        "-**+\n"
        ".--.\n",

        "......\n"
        ".***..\n"
        "**-+++\n"
        "**-+++\n"
        ".***..\n"
        "......\n"}, SPRITE_TURNS},
    [TOWER_FROST] = {{
        "-.-\n"
        ".+.\n"
        "-.-\n",

        "*..*\n"
        ".ww.\n"
        ".ww.\n"
        "*..*\n",

        "......\n"
        ".*..*.\n"
        "..ww..\n"
        "..ww..\n"
        ".*..*.\n"
        "......\n"}, SPRITE_TURNS},
    [TOWER_FLAK] = {{
        ".*+\n"
        ".*.\n"
        ".*+\n",

        "-**+\n"
        "--..\n"
        "--..\n"
        "-**+\n",

        "......\n"
        ".**+++\n"
        ".**...\n"
        ".**...\n"
        ".**+++\n"
        "......\n"}, SPRITE_TURNS},
};

// An arrow slit, or the mortar between bricks.
const Sprite defense_wall_sprite = {{
    "AAA\n"
    "AkA\n"
    "AAA\n",

    "AAAA\n"
    "AkkA\n"
    "AAAA\n"
    "AAAA\n",

    "AAAAAk\n"
    "AAAAAk\n"
    "kkkkkk\n"
    "AAkAAA\n"
    "AAkAAA\n"
    "kkkkkk\n"}};

const Sprite defense_spawn_sprite = {{
    "RRR\n"
    "RKR\n"
    "RKR\n",

    ".RR.\n"
    "RKKR\n"
    "RKKR\n"
    "RKKR\n",

    ".RRRR.\n"
    "RRrrRR\n"
    "RrKKrR\n"
    "RKKKKR\n"
    "RKKKKR\n"
    "RKKKKR\n"}};

const Sprite defense_goal_sprite = {{
    "*.*\n"
    "***\n"
    "*K*\n",

    "*..*\n"
    "****\n"
    "*KK*\n"
    "*KK*\n",

    "+.++.+\n"
    "******\n"
    "-****-\n"
    "-*KK*-\n"
    "-*KK*-\n"
    "-*KK*-\n"}};
// clang-format on
