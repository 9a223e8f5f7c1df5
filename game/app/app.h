// The ways into the game's window. Each returns when the player quits, and throws BadInput for a
// bad pack, encounter or file, a refused join, or when there is no display.
#pragma once

#include "game/app/options.h"

namespace riposte::game {

void open_title();
// Its gauntlet, or the list of worlds with it in. A bot is for a gauntlet's fights.
void open_world(const std::string& pack, std::optional<BotKind> bot);
void open_fight(const PlayOptions& options);
// At the room or the encounter, of which one or both are empty.
void open_editor(const std::string& pack, const std::string& room, const std::string& encounter);
void open_replay(const WatchOptions& options);
void open_host(const HostOptions& options);
void open_join(const JoinOptions& options);

} // namespace riposte::game
