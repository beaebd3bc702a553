// The bars above and below a game: its title, who is playing, and the keys.
#ifndef UI_PLAY_PICTURE_PLAY_BARS_H
#define UI_PLAY_PICTURE_PLAY_BARS_H

#include "ui/play/play_state.h"

enum { KEY_GAP = 2 };

// Fills the top bar and the key bar, and leaves the rest of each to the scene.
Pen play_bars_write(Play *play, Scene *scene, Canvas *canvas, bool has_switch_bar);

void play_bars_write_heading(Pen *pen, const Level *level);
void play_bars_write_switches(Play *play, Pen bar);
// Returns the part of the line that is left for the game's own keys.
Pen play_bars_write_keys(Play *play, Pen line, bool names_brain);
// After the game's own keys, as far as there is room.
void play_bars_write_spare_keys(const Play *play, Pen *keys);
// Puts a star after each button that would make the game assisted without asking. The key line
// explains it.
void play_bars_star_costly_keys(const Play *play, Canvas *canvas);

#endif
