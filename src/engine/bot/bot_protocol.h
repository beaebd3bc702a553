// What a bot given as `exec:COMMAND` speaks: an observation out; `show` lines and a command back.
#ifndef ENGINE_BOT_BOT_PROTOCOL_H
#define ENGINE_BOT_BOT_PROTOCOL_H

#include "engine/bot/bot.h"

extern const Dialect bot_protocol;

#endif
