// What a replay adds to the play screen: the recorded move, the timeline and its own keys.
#ifndef UI_PLAY_REPLAY_PLAYBACK_PICTURE_H
#define UI_PLAY_REPLAY_PLAYBACK_PICTURE_H

#include "ui/play/play_state.h"

// Call before the stage is drawn. Unless the game's own Next mark and line will be true, this
// points the scene at `mark`, which it fills with the recorded move.
void playback_prepare_scene(const Play *play, Scene *scene, View *view, NextMark *mark);
// Call afterwards.
void playback_write_caption(const Play *play, Scene *scene);

// Returns the cells of its track.
Rect playback_draw_timeline(const Play *play, Pen line);
int64_t playback_tick_at(const Play *play, int column);
void playback_write_keys(const Play *play, Pen *keys);

#endif
