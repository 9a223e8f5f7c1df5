#include "game/content/load.h"

#include "game/content/advice.h"
#include "game/content/compile.h"
#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <functional>

namespace riposte::game {
namespace {

// So that an editor can open the file from the folder where the command was given.
void show_paths_as_given(LoadResult& result, const std::vector<PackFile>& files,
                         const std::string& given) {
    const std::string absolute = content::absolute_path(given);
    const std::string here = absolute.substr(0, absolute.size() - given.size());
    for (Diagnostic& diagnostic : result.diagnostics) {
        const std::string& file = diagnostic.place.file;
        if (contains(files, file, &PackFile::name)) {
            rename_file(diagnostic, is_folder(given) ? fmt::format("{}/{}", given, file) : given);
        } else if (file.starts_with(here)) {
            rename_file(diagnostic, file.substr(here.size()));
        }
    }
}

// The errors of a pack that was named by the folder above it, or by one of its files, would only
// mislead.
void hint_at_other_location(LoadResult& result, const std::vector<PackFile>& files,
                            const std::string& given) {
    if (const std::string inner = content::wrapped_pack_folder(files); !inner.empty()) {
        result.diagnostics = {
            {.place = {given},
             .message =
                 fmt::format("the pack seems to be in {}/{}; name that folder", given, inner)}};
    }
    const auto no_id = std::ranges::find_if(result.diagnostics, [](const Diagnostic& one) {
        return one.path == "id" && !one.place.file.starts_with('/') &&
               one.message.starts_with("this pack needs");
    });
    if (no_id != result.diagnostics.end() && !is_folder(given)) {
        no_id->message += "; if this file is one of a pack's several, name their folder instead";
    }
}

// What a used pack's rows do in this pack's fights is this pack's concern. The rest is for whoever
// checks that pack.
void narrow_advice_on_used_packs(LoadResult& result) {
    const auto is_on_used = [&](const Diagnostic& one) {
        return content::is_in_used_pack(one, *result.uses);
    };
    std::erase_if(result.diagnostics, is_on_used);
    const std::vector<sim::Encounter>& encounters = result.pack->rules.encounters;
    for (std::size_t row = 0; row < encounters.size(); ++row) {
        if (pack_part(encounters[row].id).empty()) {
            std::ranges::copy_if(advice_on_encounter(*result.pack, sim::EncounterId::at(row)),
                                 std::back_inserter(result.diagnostics), is_on_used);
        }
    }
}

// An entry of `silence` that silences nothing is misspelt or stale, which only a full check can
// tell.
void silence_advice(LoadResult& result, bool has_all_advice) {
    for (const yaml::PlacedKey& entry : result.pack->places) {
        if (!entry.path.starts_with("silence.")) {
            continue;
        }
        const auto is_meant = [&](const Diagnostic& one) {
            return canonical_id(one.path) == canonical_id(entry.text);
        };
        if (std::erase_if(result.diagnostics, is_meant) == 0 && has_all_advice) {
            result.diagnostics.push_back(
                {Severity::warning, entry.place, "silence",
                 fmt::format("there is no warning at {} to silence", in_quotes(entry.text))});
        }
    }
}

template <class RowId, class Row>
RowId row_named(const std::vector<Row>& rows, std::string_view noun, const Pack& pack,
                std::string_view id) {
    const std::vector<std::string> known = mapped(rows, &Row::id);
    if (const std::optional<std::size_t> row = position_of_id(known, id)) {
        return RowId::at(*row);
    }
    throw BadInput("the pack {} has no {} {}; {}", pack.stage.pack_id, noun, in_quotes(id),
                   suggestion(id, known));
}

// `advise` is for a pack that has compiled.
LoadResult load_and_then(std::string_view name, std::vector<Override> overrides,
                         const std::function<void(LoadResult&)>& advise) {
    std::string location;
    PackSource source{.overrides = std::move(overrides)};
    try {
        location = content::locate_pack(name);
        source.files = content::read_pack_files(location);
    } catch (const BadInput& failure) {
        return {nullptr, {{.place = {location}, .message = failure.what()}}};
    }
    LoadResult result = try_compile_pack(source, content::absolute_path(location));
    if (result.pack) {
        advise(result);
    } else {
        hint_at_other_location(result, source.files, location);
    }
    show_paths_as_given(result, source.files, location);
    return result;
}

} // namespace

void add_advice(LoadResult& result, std::vector<Diagnostic> (*more_advice)(const Pack&)) {
    append(result.diagnostics, advice_on(*result.pack));
    if (more_advice != nullptr) {
        append(result.diagnostics, more_advice(*result.pack));
    }
    if (result.uses) {
        narrow_advice_on_used_packs(result);
    }
    silence_advice(result, more_advice != nullptr);
    put_in_order(result.diagnostics);
}

LoadResult try_load_pack(std::string_view name, std::vector<Override> overrides,
                         std::vector<Diagnostic> (*more_advice)(const Pack&)) {
    return load_and_then(name, std::move(overrides),
                         [more_advice](LoadResult& result) { add_advice(result, more_advice); });
}

LoadResult try_override(const Pack& pack, const std::vector<Override>& overrides) {
    PackSource source = pack.source;
    for (const Override& change : overrides) {
        std::erase_if(source.overrides,
                      [&](const Override& earlier) { return earlier.path == change.path; });
        source.overrides.push_back(change);
    }
    return try_compile_pack(std::move(source), pack.location);
}

LoadResult try_add_yaml(const Pack& pack, std::string yaml) {
    PackSource source = pack.source;
    source.added.push_back(std::move(yaml));
    return try_compile_pack(std::move(source), pack.location);
}

SharedPack pack_or_throw(const LoadResult& result) {
    if (result.pack) {
        return result.pack;
    }
    std::vector<Diagnostic> errors = result.diagnostics;
    std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::error; });
    if (errors.size() == 1 && errors[0].place.file.empty() && errors[0].path.empty()) {
        throw BadInput(printable(errors[0].message));
    }
    throw BadPack(joined(errors, "\n", [](const Diagnostic& one) { return to_text(one); }));
}

// Advice is only ever warnings, which nobody would see.
SharedPack load_pack(std::string_view name, std::vector<Override> overrides) {
    return pack_or_throw(load_and_then(name, std::move(overrides), [](LoadResult& /*result*/) {}));
}

SharedPack compile_pack(PackSource source) {
    return pack_or_throw(try_compile_pack(std::move(source)));
}

SharedPack compile_pack_text(std::string yaml) {
    return compile_pack({.files = {{"pack.yaml", std::move(yaml)}}});
}

sim::EncounterId encounter_named(const Pack& pack, std::string_view id) {
    return row_named<sim::EncounterId>(pack.rules.encounters, "encounter", pack, id);
}

sim::EntityId entity_named(const Pack& pack, std::string_view id) {
    return row_named<sim::EntityId>(pack.rules.entities, "entity", pack, id);
}

sim::ManeuverId maneuver_named(const Pack& pack, std::string_view id) {
    const auto written =
        std::ranges::find_if(pack.stage.maneuvers, [](const sim::ManeuverLook& look) {
            return look.step > 0 || look.of_weapon;
        });
    return row_named<sim::ManeuverId>(std::vector(pack.stage.maneuvers.begin(), written),
                                      "maneuver", pack, id);
}

std::optional<Place> place_of(const Pack& pack, std::string_view path) {
    const yaml::PlacedKey* key = find_place(pack.places, path);
    return key != nullptr ? std::optional(key->place) : std::nullopt;
}

} // namespace riposte::game
