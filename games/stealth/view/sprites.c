#include "stealth/view/sprites.h"

// A guard's coat is the colour of his mood, and his number is pinned to the top right corner.
// clang-format off
const Sprite stealth_sprites[SPRITE_COUNT] = {
    [SPRITE_THIEF] = {{
        ".*s .*s\n"
        "*** ***\n"
        "*.* .*.\n",

        ".**. .**.\n"
        ".*s. .*s.\n"
        "e*** e***\n"
        ".*.* ..*.\n",

        "..**.. ..**..\n"
        "..*ss. ..*ss.\n"
        "ee**.. ee**..\n"
        "ee***s ee**s.\n"
        "..--.. ..--..\n"
        ".-..-. ..--..\n",
    }},
    [SPRITE_HIDDEN_THIEF] = {{
        "GGG\n"
        "G+G\n"
        "GGG\n",

        ".GG.\n"
        "G++G\n"
        "GGGG\n"
        ".EE.\n",

        "..GG..\n"
        ".GGGG.\n"
        "GwGwGG\n"
        "GGGGGG\n"
        ".GGGG.\n"
        "..EE..\n",
    }},
    [SPRITE_WATCHMAN] = {{
        ".s. .s.\n"
        "**y **y\n"
        "*.* .*.\n",

        ".*.. .*..\n"
        ".s.. .s..\n"
        "***y ***y\n"
        "*.*. .*..\n",

        ".***.. .***..\n"
        ".*ss.. .*ss..\n"
        ".***.. .***..\n"
        "s****y s****y\n"
        ".---.y .---.y\n"
        ".-.-.. ..-...\n",
    }},
    [SPRITE_ARCHER] = {{
        ".s. .s.\n"
        "**e **e\n"
        "*.e .*e\n",

        ".*.. .*..\n"
        ".se. .se.\n"
        "***e ***e\n"
        "*.e. .*e.\n",

        "..*... ..*...\n"
        ".*s.e. .*s.e.\n"
        ".**..e .**..e\n"
        "***wwe ***wwe\n"
        ".--..e .--..e\n"
        "-..-e. .--.e.\n",
    }},
    [SPRITE_DOG] = {{
        "... ...\n"
        "*** ***\n"
        "*.* .*.\n",

        ".... ....\n"
        "*.** *.**\n"
        "***. ***.\n"
        "*.*. .*..\n",

        "...... ......\n"
        "...-.. ...-..\n"
        "*..**w *..**w\n"
        ".***** .*****\n"
        ".***.. .***..\n"
        "-...-. .-.-..\n",
    }},
    [SPRITE_SENTRY] = {{
        "ws.\n"
        "w**\n"
        "w**\n",

        "w*..\n"
        "ws..\n"
        "e***\n"
        "e**.\n",

        "w.**..\n"
        "w*ss..\n"
        "e***..\n"
        "es***.\n"
        "e.--..\n"
        "e.--..\n",
    }},
    [SPRITE_CAPTAIN] = {{
        "rs. rs.\n"
        "y*w y*w\n"
        "*.* .*.\n",

        "rr.. rr..\n"
        ".s.w .s.w\n"
        "y**w y**w\n"
        "*.*. .*..\n",

        "rryy.. rryy..\n"
        "r*ss.w r*ss.w\n"
        ".y*y.w .y*y.w\n"
        "r****s r****s\n"
        "r---.. r---..\n"
        ".-.-.. ..-...\n",
    }},
    [SPRITE_RAT] = {{
        "... ...\n"
        "... ...\n"
        "p** p**\n",

        ".... ....\n"
        ".... ....\n"
        ".**. p**.\n"
        "p*** .***\n",

        "...... ......\n"
        "...... ......\n"
        "...... ......\n"
        "...p.. ...p..\n"
        "p.***. ..***.\n"
        ".p***p pp***p\n",
    }},
    [SPRITE_BODY] = {{
        "...\n"
        "...\n"
        "s**\n",

        "....\n"
        "....\n"
        "....\n"
        "s**-\n",

        "......\n"
        "......\n"
        "......\n"
        "......\n"
        "ss**..\n"
        "ss**--\n",
    }},
    [SPRITE_LOOT] = {{
        ".Y.\n"
        "yyy\n"
        "yyy\n",

        ".YY.\n"
        ".yy.\n"
        "ywyy\n"
        "yyyy\n",

        ".y..y.\n"
        "..YY..\n"
        ".yyyy.\n"
        "ywyyyy\n"
        "yyyyyY\n"
        ".yYYY.\n",
    }},
    [SPRITE_EXIT] = {{
        "***\n"
        "*k*\n"
        "*k*\n",

        ".**.\n"
        "*kk*\n"
        "*kk*\n"
        "*kk*\n",

        ".****.\n"
        "**kk**\n"
        "*kkkk*\n"
        "*kkk-*\n"
        "*kk--*\n"
        "*k---*\n",
    }},
    [SPRITE_DOOR] = {{
        "EEE\n"
        "EEy\n"
        "EEE\n",

        "EEEE\n"
        "EeeE\n"
        "EeyE\n"
        "EeeE\n",

        "EEEEEE\n"
        "EeEeeE\n"
        "EeEeeE\n"
        "EeEeyE\n"
        "EeEeeE\n"
        "EEEEEE\n",
    }},
    [SPRITE_HIDEOUT] = {{
        ".-.\n"
        "-*-\n"
        "---\n",

        ".--.\n"
        "-*--\n"
        "--*-\n"
        ".EE.\n",

        "..--..\n"
        ".-*--.\n"
        "---*--\n"
        "-*----\n"
        ".--*-.\n"
        "..EE..\n",
    }},
    [SPRITE_LOW_COVER] = {{
        "...\n"
        "eee\n"
        "EEE\n",

        "....\n"
        "....\n"
        "eeee\n"
        "EEEE\n",

        "......\n"
        "......\n"
        "eeeeee\n"
        "EEEEEe\n"
        "EEEEEe\n"
        "EEEEEe\n",
    }},
    [SPRITE_LAMP] = {{
        "...\n"
        ".+.\n"
        ".A.\n",

        "....\n"
        ".++.\n"
        ".**.\n"
        ".AA.\n",

        "......\n"
        "..AA..\n"
        ".*++*.\n"
        ".*++*.\n"
        "..AA..\n"
        "......\n",
    }},
    [SPRITE_BELL] = {{
        ".*.\n"
        "***\n"
        ".-.\n",

        ".**.\n"
        ".**.\n"
        "****\n"
        "..-.\n",

        "..--..\n"
        "..**..\n"
        ".*+**.\n"
        ".*+**.\n"
        "******\n"
        "...-..\n",
    }},
    [SPRITE_RACK] = {{
        "w.w\n"
        "w.w\n"
        "eee\n",

        "w.w.\n"
        "a.a.\n"
        "eeee\n"
        "e..e\n",

        "w.w.w.\n"
        "a.a.a.\n"
        "a.a.a.\n"
        "eeeeee\n"
        "a.a.a.\n"
        "e....e\n",
    }},
    [SPRITE_CROSS] = {{
        "*.*\n"
        ".*.\n"
        "*.*\n",

        "*..*\n"
        ".**.\n"
        ".**.\n"
        "*..*\n",

        "......\n"
        ".*..*.\n"
        "..**..\n"
        "..**..\n"
        ".*..*.\n"
        "......\n",
    }},
};
// clang-format on
