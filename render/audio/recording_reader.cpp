#include "render/audio/recording_reader.h"

#include "render/audio/recording.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <set>

namespace riposte::render::sound {
namespace {

namespace fs = std::filesystem;

constexpr yaml::FolderLimits recording_files{
    .files = 500, .mebibytes_each = 128, .mebibytes_in_all = 1024};

// By file name, in canonical form.
using Recordings = std::map<std::string, Recording>;

bool has_ending(const fs::path& file, std::initializer_list<std::string_view> endings) {
    return contains(endings, canonical_id(file.extension().string()));
}

bool is_recording(const fs::path& file) {
    return has_ending(file, {".wav", ".wave", ".ogg", ".oga"});
}

// Notes, licences and what editors and desktops leave behind are not meant to be played.
bool is_stray(const fs::path& file) {
    const std::string name = file.filename().string();
    return !name.starts_with('.') && !name.ends_with('~') && !yaml::is_yaml(file) &&
           !is_recording(file) && (file.has_extension() || is_folder(file)) &&
           !has_ending(file, {".txt", ".md", ".db", ".ini", ".bak"});
}

void leave_out(const std::string& path, std::string reason, yaml::Diagnostics& mistakes) {
    mistakes.push_back({.place = {path}, .message = std::move(reason)});
}

Recordings examine_folder(const std::string& folder, yaml::Diagnostics& mistakes) {
    for (const std::string& name : riposte::names_in(folder)) {
        if (const fs::path file = fs::path(folder) / name;
            is_stray(file) && mistakes.size() < recording_files.files) {
            leave_out(file,
                      is_folder(file) ? "folders inside sounds/ are not read; move its files up"
                                      : "this kind of file is not played; save it as WAV or OGG",
                      mistakes);
        }
    }
    Recordings found;
    for (const fs::path& file : files_in(folder, is_recording, recording_files, mistakes)) {
        try {
            const auto [known, is_new] =
                found.try_emplace(canonical_id(file.filename().string()), examine_recording(file));
            if (!is_new) {
                throw BadInput("this is not played, since " +
                               fs::path(known->second.path).filename().string() +
                               " has the same name");
            }
        } catch (const BadInput& failure) {
            leave_out(file, failure.what(), mistakes);
        }
    }
    return found;
}

// The name that an effect, an ambience or a piece of music has in a pack.
std::string plain_name(std::string_view name) {
    if (name.starts_with("music.") && name.ends_with(".calm")) {
        name.remove_suffix(name.size() - name.rfind('.'));
    }
    return canonical_id(name.substr(name.find('.') + 1));
}

// A recipe with nothing else to play takes the file of its own name.
const Recording* recording_for(const WrittenRecipe& written, const Recordings& recordings) {
    if (written.recipe.is_recorded()) {
        const auto named = recordings.find(canonical_id(written.recipe.recording.path));
        return named == recordings.end() ? nullptr : &named->second;
    }
    if (written.recipe.layers.empty() && written.recipe.tracks.empty()) {
        const std::string name = plain_name(written.name);
        for (const auto& [file, recording] : recordings) {
            if (fs::path(file).stem() == name) {
                return &recording;
            }
        }
    }
    return nullptr;
}

std::string objection_to_file(const Recipe& recipe, const Recording* recording,
                              const Recordings& recordings) {
    if (recording == nullptr) {
        const std::string& file = recipe.recording.path;
        return file.empty()
                   ? ""
                   : fmt::format(
                         "there is no recording {} that can be played; {}", in_quotes(file),
                         suggestion(file, mapped(recordings, &Recordings::value_type::first)));
    }
    if (!recipe.layers.empty() || !recipe.tracks.empty()) {
        return "a sound has a file, or layers and tracks, but not both";
    }
    return recipe.loop_beats > 0 || recording->seconds <= longest_effect_seconds
               ? ""
               : fmt::format("{} lasts {:.1f} seconds, and an effect may last {}",
                             fs::path(recording->path).filename().string(), recording->seconds,
                             longest_effect_seconds);
}

// Whether it is an effect, music or an ambience is for the pack that names it to say.
std::string add_bare(const std::string& name, Recording recording, const Recipes& earlier,
                     Written& written) {
    if (name.find('.') != std::string::npos) {
        return "this is not played, since a sound's name has no dot in it";
    }
    const std::string piece = stem_name(name, Stem::calm);
    const std::string ambience = ambience_name(name);
    for (const std::string& taken : {name, piece, ambience}) {
        if (const auto other = written.find(taken); other != written.end()) {
            return fmt::format("this is not played, since {} in {} has the same name",
                               in_quotes(name),
                               fs::path(other->second.place.file).filename().string());
        }
    }
    const auto plays_it = [&name](const Recipes::value_type& other) {
        return contains(other.second.tracks, name, &Track::instrument);
    };
    if (std::ranges::any_of(earlier, plays_it)) {
        return fmt::format(
            "this is not played, since {} is an instrument of the game's music; give "
            "it another name",
            in_quotes(name));
    }
    recording.bare = true;
    const auto add = [&](const std::string& as, int loop_beats) {
        written[as] = {as,
                       {.loop_beats = loop_beats, .recording = recording},
                       {recording.path},
                       as == piece ? "music." + name : ""};
    };
    add(piece, 1);
    if (recording.seconds <= longest_effect_seconds) {
        add(name, 0);
    }
    // The worlds' music and ambience share their names, and such a file is the music.
    if (!earlier.contains(ambience)) {
        add(ambience, 1);
    }
    return "";
}

} // namespace

void add_recordings(const std::string& folder, const Recipes& earlier, Written& written,
                    yaml::Diagnostics& mistakes) {
    const Recordings recordings = examine_folder(folder, mistakes);
    std::set<std::string> asked_for;
    for (auto entry = written.begin(); entry != written.end();) {
        WrittenRecipe& one = entry->second;
        const Recording* recording = recording_for(one, recordings);
        const std::string objection = objection_to_file(one.recipe, recording, recordings);
        if (recording != nullptr) {
            one.recipe.recording = *recording;
            asked_for.insert(recording->path);
        }
        if (!objection.empty()) {
            mistakes.push_back({yaml::Severity::error, one.place, one.path, objection});
        }
        entry = objection.empty() ? std::next(entry) : written.erase(entry);
    }
    for (const auto& [file, recording] : recordings) {
        if (!asked_for.contains(recording.path)) {
            const std::string objection =
                add_bare(fs::path(file).stem(), recording, earlier, written);
            if (!objection.empty()) {
                leave_out(recording.path, objection, mistakes);
            }
        }
    }
}

} // namespace riposte::render::sound
