#include "game/content/share/parcel.h"

#include "game/content/editing.h"
#include "game/content/load.h"
#include "game/content/saving.h"
#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/yaml/folder.h"
#include "support/yaml/scalars.h"

#include <array>
#include <filesystem>
#include <fmt/format.h>

namespace riposte::game {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 7> media_extensions{".svg",  ".png", ".json", ".wav",
                                                           ".wave", ".ogg", ".oga"};
constexpr std::array<std::string_view, 5> notice_names{"readme", "license", "licence", "copying",
                                                       "credits"};

bool is_media_folder(const std::string& name) {
    return contains(content::media_folders, name);
}

bool is_notice(const fs::path& name) {
    const std::string extension = canonical_id(name.extension().string());
    return contains(notice_names, canonical_id(name.stem().string())) &&
           (extension.empty() || extension == ".md" || extension == ".txt");
}

class Gatherer {
public:
    explicit Gatherer(const Pack& pack) {
        for (std::size_t next = 0; pack.source.uses && next < pack.source.uses->packs.size();
             ++next) {
            const content::UsedPack& used = pack.source.uses->packs[next];
            if (!is_shipped(used.location)) {
                carried_.push_back(&used);
            }
        }
        add_pack(pack.location, pack.source.files, "");
        for (const content::UsedPack* used : carried_) {
            add_pack(used->location, used->files,
                     fmt::format("{}/{}/", carried_packs_folder, used->id));
        }
    }

    Parcel parcel;

private:
    void add_pack(const std::string& location, const std::vector<PackFile>& files,
                  const std::string& prefix) {
        for (PackFile& file :
             pointed_at_carried(location, files, prefix.empty() ? carried_packs_folder : "..")) {
            // One file that is named outright may have any name, but one in a folder may not.
            const bool is_found = !content::is_hidden(file.name) && yaml::is_yaml(file.name);
            add({prefix + (is_found ? file.name : "pack.yaml"), std::move(file.text)});
        }
        const fs::path folder = content::folder_of_pack(location);
        for (const std::string& name : names_in(folder)) {
            if (is_media_folder(name)) {
                add_media(folder, name, prefix);
            } else if (is_folder(location) && is_notice(name) && !is_folder(folder / name)) {
                add_from_disk(folder / name, prefix + name);
            } else if (is_folder(location) && !content::is_hidden(name) &&
                       name != "pack.schema.json" && !has_file_at(prefix + name)) {
                parcel.left_out.push_back(prefix + name);
            }
        }
    }

    void add_media(const fs::path& folder, const std::string& kind, const std::string& prefix) {
        std::error_code failure;
        for (fs::recursive_directory_iterator at(folder / kind, failure), end;
             !failure && at != end; at.increment(failure)) {
            const std::string name = at->path().lexically_relative(folder);
            if (content::is_hidden(at->path().filename())) {
                at.disable_recursion_pending();
            } else if (yaml::is_yaml(name) && !contains(content::art_folders, kind)) {
                continue; // it is in the parcel already, or is another pack's
            } else if (belongs_in_parcel(name) && !is_folder(at->path())) {
                add_from_disk(at->path(), prefix + name);
            } else if (!is_folder(at->path())) {
                parcel.left_out.push_back(prefix + name);
                require_parcel_size(parcel.left_out.size(), 0);
            }
        }
        if (failure && is_folder(folder / kind)) {
            throw BadInput("cannot read '{}': {}", (folder / kind).string(), failure.message());
        }
    }

    void add_from_disk(const std::string& path, std::string name) {
        std::error_code unknown;
        const std::uintmax_t size = fs::file_size(path, unknown);
        require_parcel_size(0, bytes_ + (unknown ? 0 : size));
        add({std::move(name), read_if_present(path, max_parcel_bytes).value_or("")});
    }

    void add(PackFile file) {
        bytes_ += file.text.size();
        parcel.files.push_back(std::move(file));
        require_parcel_size(parcel.files.size(), bytes_);
    }

    [[nodiscard]] bool has_file_at(const std::string& name) const {
        return std::ranges::any_of(parcel.files, [&](const PackFile& file) {
            return file.name == name || file.name.starts_with(name + '/');
        });
    }

    // A path in `uses` holds only on this computer, so each is turned to the copy in the parcel.
    [[nodiscard]] std::vector<PackFile> pointed_at_carried(const std::string& location,
                                                           const std::vector<PackFile>& files,
                                                           std::string_view folder) const {
        PackText text(files);
        const std::vector<yaml::Data> entries = child_of(text.data(), "uses").items;
        for (std::size_t entry = 0; entry < entries.size(); ++entry) {
            const std::string written(yaml::trimmed(entries[entry].text));
            const std::string used = content::locate_used(written, resolved_path(location));
            const auto found = std::ranges::find(carried_, used, &content::UsedPack::location);
            const std::string name =
                found == carried_.end() ? written : fmt::format("{}/{}", folder, (*found)->id);
            if (name != written) {
                text.edit({.path = {"uses", yaml::step_to(entry)}, .value = yaml::word_data(name)},
                          yaml::Aliases::keep_their_values);
            }
        }
        return text.files();
    }

    std::vector<const content::UsedPack*> carried_;
    std::uint64_t bytes_ = 0;
};

} // namespace

bool belongs_in_parcel(std::string_view name) {
    const fs::path whole(name);
    std::vector<std::string> parts(whole.begin(), whole.end());
    if (parts.size() > 2 && parts.front() == carried_packs_folder) {
        parts.erase(parts.begin(), parts.begin() + 2);
    }
    if (parts.empty() || std::ranges::any_of(parts, content::is_hidden)) {
        return false;
    }
    const fs::path file = parts.back();
    const bool is_media = parts.size() > 1 && is_media_folder(parts.front()) &&
                          contains(media_extensions, canonical_id(file.extension().string()));
    return yaml::is_yaml(file) || is_media || is_notice(file);
}

void require_parcel_size(std::uint64_t files, std::uint64_t bytes) {
    if (files > max_parcel_files || bytes > max_parcel_bytes) {
        throw BadInput("a pack that is shared may have at most {} files and {} MiB, unpacked",
                       max_parcel_files, max_parcel_bytes / mebibyte);
    }
}

Parcel parcel_of(const Pack& pack) {
    Parcel parcel = Gatherer(pack).parcel;
    std::ranges::sort(parcel.files, {}, &PackFile::name);
    std::ranges::sort(parcel.left_out);
    return parcel;
}

} // namespace riposte::game
