// The parts of a fight as they travel: in a replay, or between a host and a guest.
#pragma once

#include "game/content/pack.h"
#include "sim/command.h"
#include "sim/start.h"
#include "sim/state/snapshot.h"

#include <span>

namespace riposte::game {

std::string pack_to_bytes(const Pack& pack);
// `used_art` says where its used packs' art is, if not with the shipped packs. Throws Malformed.
PackSource source_from_bytes(std::string_view bytes, std::span<const sim::UsedPack> used_art = {});
// Its art is that of the shipped pack of the same id, if there is one.
// Throws Malformed for a bad pack, and a plain BadInput if the game's own data is not found.
SharedPack pack_from_bytes(std::string_view bytes);

// For packets: the fields of its kind in order, with no names. Reading throws Malformed.
void put_command(std::string& out, const sim::Command& command);
sim::Command read_command(std::string_view& in);

std::string setup_to_bytes(const sim::Setup& setup);
// Throws Malformed, also for one that is unsound.
std::shared_ptr<const sim::Setup> setup_from_bytes(const sim::Rules& rules, std::string_view bytes);

std::string world_to_bytes(const sim::World& world);
// Both throw Malformed for bytes that do not unpack, and the second also for an unsound world.
sim::LoadedWorld unpack_world(const sim::Rules& rules, std::string_view bytes);
sim::World world_from_bytes(const sim::Rules& rules, std::string_view bytes);

} // namespace riposte::game
