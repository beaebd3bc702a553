// The Next line and its mark: the solver's next job and why it is needed, or else what the
// dispatcher's workers or the marchers will do.
#ifndef LEMMINGS_VIEW_NEXT_H
#define LEMMINGS_VIEW_NEXT_H

#include "lemmings/view/view.h"

// Also sets the picture's `chosen`. False, with nothing said, if no AI is on show.
bool lemmings_write_next(LemmingsPicture *picture);

#endif
