// Finding, reading and compiling packs.
#pragma once

#include "game/content/pack.h"
#include "support/error.h"

#include <optional>
#include <string_view>

namespace riposte::game {

using yaml::Diagnostic;
using yaml::Place;
using yaml::Severity;

struct LoadResult {
    SharedPack pack;                           // null when there is any error
    std::vector<Diagnostic> diagnostics;       // in file order
    std::shared_ptr<const content::Uses> uses; // the packs that it read or tried to; may be null
};

// The ids of the packs that come with the game, the campaign first.
std::vector<std::string> shipped_packs();

// Of the shipped or installed pack with that id; empty if there is none.
std::string art_folder_named(const std::string& pack_id);

// The paths of a pack's YAML files. None if the name is no pack's.
std::vector<std::string> files_of_pack(std::string_view name);

// `name` is a shipped or installed pack's id, a folder or one file. Mistakes come back as
// diagnostics. `more_advice` adds warnings about a pack that loads.
LoadResult try_load_pack(std::string_view name, std::vector<Override> overrides = {},
                         std::vector<Diagnostic> (*more_advice)(const Pack&) = nullptr);

// Adds the warnings about a pack that has compiled, but for those that it silences.
void add_advice(LoadResult& result, std::vector<Diagnostic> (*more_advice)(const Pack&) = nullptr);

// Reads no file but those of the packs that it uses, if the source lacks them. `location` is where
// the pack and its own art lie, if anywhere.
LoadResult try_compile_pack(PackSource source, std::string location = {});

// What may leave this machine: the data of the pack and of those that it uses, as one UTF-8 file
// with no comments, templates or file names. It compiles to the same pack and hash.
PackSource portable_source(const Pack& pack);

// Without the rows whose ids have a space before or after them. A replay of format 1 was played
// without those, and numbers the rest accordingly. A source that does not parse is left as it is.
PackSource as_format_1_read_it(PackSource source);

// The same pack with more overrides; a later one for the same path replaces the earlier.
LoadResult try_override(const Pack& pack, const std::vector<Override>& overrides);

// The same pack with more YAML, such as an encounter that a program has written. Its encounters
// come after all others. Replays, hosts and reloading keep it.
LoadResult try_add_yaml(const Pack& pack, std::string yaml);

// Its message is every error, one a line, each with its place and the word "error".
class BadPack : public BadInput {
public:
    using BadInput::BadInput;
};

// The pack, or a BadInput that has every error.
SharedPack pack_or_throw(const LoadResult& result);
SharedPack load_pack(std::string_view name, std::vector<Override> overrides = {});
SharedPack compile_pack(PackSource source);
SharedPack compile_pack_text(std::string yaml); // one file, named pack.yaml

// These throw BadInput that names the nearest ids.
sim::EncounterId encounter_named(const Pack& pack, std::string_view id);
sim::EntityId entity_named(const Pack& pack, std::string_view id);
sim::ManeuverId maneuver_named(const Pack& pack, std::string_view id);

// Where a key path, such as biases.feral.intents.attack or entities.ogre.tags.feral, is written.
// A list's entry goes by its id, or else by its position from 1. Nothing, for a built-in value.
std::optional<Place> place_of(const Pack& pack, std::string_view path);

} // namespace riposte::game
