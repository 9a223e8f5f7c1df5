// A pack and a world as they travel: in a replay, or from a host to one who joins.
#pragma once

#include "game/content/pack.h"
#include "sim/state/snapshot.h"

namespace riposte::game {

std::string pack_to_bytes(const Pack& pack);
// The art is looked for in `art_folder`, then in the shipped pack of the same id.
// Throws Malformed for a bad pack, and a plain BadInput if the game's own data is not found.
SharedPack pack_from_bytes(std::string_view bytes, const std::string& art_folder = "");

std::string world_to_bytes(const sim::World& world);
// Both throw Malformed for bytes that do not unpack, and the second also for an unsound world.
sim::LoadedWorld unpack_world(const sim::Rules& rules, std::string_view bytes);
sim::World world_from_bytes(const sim::Rules& rules, std::string_view bytes);

} // namespace riposte::game
