#include "stealth/view/overheard.h"

#include "stealth/agents/talk.h"
#include "stealth/view/glyphs.h"

// A guard's own words go through no format, in which braces would stand for tags.
static void quote(Pen *pen, const StealthState *game, int index, const char *words) {
    Tag tag = stealth_guard_tag(game, index);
    if (pen_columns_left(pen) < text_width(words) + 6)
        pen_print(pen, INK_PLAIN, "\n");
    pen_tag(pen, &tag);
    pen_print(pen, INK_PLAIN, pen_columns_left(pen) > text_width(words) + 3 ? " \"%s\" " : " %s",
              words);
}

bool stealth_draw_overheard(Pen *pen, const StealthState *game) {
    static const char *const lessons[NEWS_COUNT] = {[NEWS_SIGHTING] = "knows where you were",
                                                    [NEWS_LAMP] = "knows of the dark lamp",
                                                    [NEWS_BODY] = "knows of the fallen man",
                                                    [NEWS_SABOTAGE] = "knows what you have spoiled",
                                                    [NEWS_STONES] =
                                                        "is wise to stones: save yours"};
    const Talk *talk = stealth_overheard(game);
    const Overheard *overheard = &game->heist->overheard;
    if (!talk)
        return false;
    pen_print(pen, INK_DIM, "Overheard: ");
    quote(pen, game, overheard->speaker, talk->line);
    if (talk->reply)
        quote(pen, game, overheard->listener, talk->reply);
    pen_print(pen, INK_PLAIN, "\n");
    Tag listener = stealth_guard_tag(game, overheard->listener);
    for (int news = 0; news < NEWS_COUNT; news++)
        if (talk->tells >> news & 1) {
            pen_say(pen, INK_GOLD, &listener, "So {1} %s.\n", lessons[news]);
            break;
        }
    return true;
}
