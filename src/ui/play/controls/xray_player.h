// The controls of the x-ray: stepping through a recorded search, or playing it at speed.
#ifndef UI_PLAY_CONTROLS_XRAY_PLAYER_H
#define UI_PLAY_CONTROLS_XRAY_PLAYER_H

#include "engine/scene.h"
#include "ui/screen.h"
#include "ui/ticker.h"

typedef struct {
    bool playing;
    Xray xray;
    Ticker ticker;
} XrayPlayer;

// Records the search of the scene's inspected agent. NULL, or why there is none.
const char *xray_player_open(XrayPlayer *player, const Scene *scene, Screen *screen);
void xray_player_close(XrayPlayer *player);
// `steps` is how far a step key goes. False if the key closed it.
bool xray_player_take(XrayPlayer *player, Press press, int steps);
// Plays what is due, and returns when more will be.
Microseconds xray_player_run(XrayPlayer *player, bool *changed);

void xray_player_write_status(const XrayPlayer *player, Pen *pen);
void xray_player_write_keys(const XrayPlayer *player, Pen *pen);

#endif
