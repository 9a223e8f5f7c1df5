#include "game/content/share/install.h"

#include "game/content/installed.h"
#include "game/content/saving.h"
#include "game/content/share/bundle.h"
#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <filesystem>
#include <fmt/format.h>

namespace riposte::game {
namespace {

namespace fs = std::filesystem;

Parcel parcel_at(const std::string& path) {
    if (is_folder(path) || canonical_id(fs::path(path).extension().string()) != ".zip") {
        return parcel_of(*load_pack(path));
    }
    const std::optional<std::string> bytes = read_if_present(path, max_parcel_bytes);
    try {
        return bytes ? read_bundle(*bytes) : throw BadInput("there is no such file");
    } catch (const BadInput& error) {
        throw BadInput("cannot install '{}': {}", path, error.what());
    }
}

// A pack is written and tried here, out of the menus' sight. Only the holder of the folder's lock
// uses it, so whatever is found there was left by an install that was killed.
class Staging {
public:
    Staging() { clear(); }
    ~Staging() { clear(); }
    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    void write(const Parcel& parcel) const {
        for (const PackFile& file : parcel.files) {
            const fs::path target = path + '/' + file.name;
            make_folders(target.parent_path());
            OutputFile output(target);
            output.write(file.text);
            output.close();
        }
    }

    const std::string path = user_packs_folder() + "/.installing";

private:
    void clear() const {
        std::error_code ignored;
        fs::remove_all(path, ignored);
    }
};

// Its errors name the files as they are in what the user gave.
SharedPack try_staged(const Staging& staging, const std::string& given) {
    const std::string inside = resolved_path(staging.path) + '/';
    LoadResult result = try_load_pack(inside);
    for (std::size_t next = 0; result.uses && next < result.uses->packs.size(); ++next) {
        const std::string& used = result.uses->packs[next].location;
        if (!used.starts_with(inside) && !is_shipped(used)) {
            throw BadInput("cannot install '{}': it uses a pack that is not in it; whoever made it "
                           "should send it with 'riposte bundle', which takes those along",
                           given);
        }
    }
    for (Diagnostic& found : result.diagnostics) {
        if (found.place.file.starts_with(inside)) {
            rename_file(found, given + '/' + found.place.file.substr(inside.size()));
        }
    }
    return pack_or_throw(result);
}

bool is_shipped_id(std::string_view id) {
    return contains(names_in(data_root() + "/packs"), folded_id(id), [](const std::string& name) {
        return folded_id(fs::path(name).stem().string());
    });
}

void move_pack(const std::string& from, const std::string& to) {
    std::error_code failure;
    fs::rename(from, to, failure);
    if (failure) {
        throw BadInput("cannot move '{}' to '{}': {}", from, to, failure.message());
    }
}

std::string set_pack_aside(const InstalledPack& pack) {
    const std::string folder = data_folder() + "/removed-packs";
    make_folders(folder);
    const std::string extension = is_folder(pack.location) ? "" : ".yaml";
    std::string place = fmt::format("{}/{}{}", folder, pack.id, extension);
    for (int number = 2; path_exists(place); ++number) {
        place = fmt::format("{}/{}-{}{}", folder, pack.id, number, extension);
    }
    move_pack(pack.location, place);
    return place;
}

bool is_installed_as(const InstalledPack& installed, const Parcel& parcel) try {
    return parcel_of(*load_pack(installed.location)).files == parcel.files;
} catch (const BadInput&) {
    return false; // a broken pack is there to be replaced
}

FileLock lock_user_packs() {
    return lock_folder_of(user_packs_folder() + "/any");
}

} // namespace

Installation install_pack(const std::string& path,
                          std::vector<Diagnostic> (*more_advice)(const Pack&)) {
    const Parcel parcel = parcel_at(path);
    const FileLock lock = lock_user_packs();
    const Staging staging;
    staging.write(parcel);
    const std::string id = try_staged(staging, path)->stage.pack_id;
    if (is_shipped_id(id)) {
        throw BadInput("cannot install '{}': its id, {}, is that of a pack that comes with the "
                       "game; it needs an id of its own",
                       path, in_quotes(id));
    }
    Installation done{.left_out = parcel.left_out};
    const std::optional<InstalledPack> old = find_installed(id);
    if (!old && installed_packs().size() == max_installed_packs) {
        throw BadInput("at most {} packs can be installed; uninstall one", max_installed_packs);
    }
    const bool is_there = old && is_installed_as(*old, parcel);
    const std::string place = is_there ? old->location : user_packs_folder() + '/' + id;
    if (!is_there) {
        done.replaced = old ? set_pack_aside(*old) : "";
        move_pack(staging.path, place);
    }
    LoadResult installed = try_load_pack(place, {}, more_advice);
    done.pack = pack_or_throw(installed);
    done.warnings = std::move(installed.diagnostics);
    return done;
}

std::string uninstall_pack(std::string_view id) {
    const std::optional<InstalledPack> pack = find_installed(id);
    if (!pack) {
        const std::vector<std::string> ids = mapped(installed_packs(), &InstalledPack::id);
        throw BadInput("{} is not among your own packs; {}", in_quotes(id),
                       is_shipped_id(id) ? "it comes with the game"
                       : ids.empty()     ? "you have none"
                                         : "you have " + joined(ids, ", "));
    }
    const FileLock lock = lock_user_packs();
    return set_pack_aside(*pack);
}

} // namespace riposte::game
