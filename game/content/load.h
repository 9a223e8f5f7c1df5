// Finding, reading and compiling packs.
#pragma once

#include "game/content/pack.h"

#include <optional>
#include <string_view>

namespace riposte::game {

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    Place place;
    std::string path; // such as entities.ogre.hp; may be empty
    std::string message;
};

struct LoadResult {
    SharedPack pack;                     // null when there is any error
    std::vector<Diagnostic> diagnostics; // in file order
};

// "file:line:column: error: path: message", safe to print.
std::string to_text(const Diagnostic& diagnostic);

// The ids of the packs that come with the game, the campaign first.
std::vector<std::string> shipped_packs();

// `name` is a shipped pack's id, a folder or one file. Mistakes come back as diagnostics.
LoadResult try_load_pack(std::string_view name, std::vector<Override> overrides = {});

// Touches no file. `location` is where the pack's own art lies, if anywhere.
LoadResult try_compile_pack(PackSource source, std::string location = {});

// The same pack with more overrides; a later one for the same path replaces the earlier.
LoadResult try_override(const Pack& pack, const std::vector<Override>& overrides);

// The pack, or BadInput with every error, one a line.
SharedPack pack_or_throw(const LoadResult& result);
SharedPack load_pack(std::string_view name, std::vector<Override> overrides = {});
SharedPack compile_pack(PackSource source);
SharedPack compile_pack_text(std::string yaml); // one file, named pack.yaml

// These throw BadInput that names the nearest ids.
sim::EncounterId encounter_named(const Pack& pack, std::string_view id);
sim::EntityId entity_named(const Pack& pack, std::string_view id);

// Where a key path, such as biases.feral.intents.attack or entities.ogre.tags.feral, is written.
// A list's entry goes by its id, or else by its position from 1. Nothing, for a built-in value.
std::optional<Place> place_of(const Pack& pack, std::string_view path);

// The overrides as YAML, to paste into the pack.
std::string overrides_as_yaml(const std::vector<Override>& overrides);

// Notices saves, whether by overwrite, rename or delete-and-create.
class PackWatcher {
public:
    explicit PackWatcher(const Pack& pack);

    // Call it every frame with any steady clock; it looks at the disk a few times a second. It
    // answers once a change has settled. With no pack in the answer, keep the last good one.
    std::optional<LoadResult> poll(std::int64_t now_milliseconds);

private:
    std::string location_;
    std::optional<std::int64_t> looked_at_;
    std::uint64_t reported_ = 0;
    std::uint64_t last_seen_ = 0;
};

} // namespace riposte::game
