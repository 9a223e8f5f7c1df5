#include "game/campaign/save_slot.h"

#include "game/campaign/save_format.h"
#include "game/content/load.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/numbers.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

namespace riposte::game {
namespace {

namespace fs = std::filesystem;

constexpr const char* owner_suffix = ".owner";

// Its file has the name on the first line, and then the location.
struct Owner {
    std::string name;
    std::string location; // a shipped pack's is packs/ID, wherever the game is installed
};

struct Slot {
    std::string path;
    bool numbered = false;
    std::optional<Owner> owner;
};

// The slot to use, and a slot to copy first, because two packs may have a right to that save.
struct Claim {
    std::string path;
    std::string copy_from;
    std::string copy_to;
};

std::optional<std::string> text_if_readable(const std::string& path) {
    try {
        return read_if_present(path, largest_save);
    } catch (const BadInput&) {
        return ""; // there is something, and opening the save will say what is wrong with it
    }
}

fs::file_time_type written_at(const std::string& path) {
    std::error_code ignored;
    return fs::last_write_time(path, ignored);
}

std::string installed(const std::string& location) {
    return fs::path(data_root()) / location; // an absolute location stays as it is
}

Owner owner_for(const Pack& pack) {
    Owner owner{printable(pack.stage.pack_name), resolved_path(pack.location)};
    for (const std::string& id : shipped_packs()) {
        if (same_file(pack.location, installed("packs/" + id))) {
            owner.location = "packs/" + id;
        }
    }
    return owner;
}

std::set<std::string> files_of(const Owner& owner) {
    const auto files = mapped(files_of_pack(installed(owner.location)), resolved_path);
    return {files.begin(), files.end()};
}

// One pack may be opened by its folder or by its only file.
bool is_same_pack(const Owner& owner, const Owner& ours) {
    if (owner.location == ours.location) {
        return true;
    }
    const std::set<std::string> files = files_of(owner);
    return !files.empty() && std::ranges::includes(files_of(ours), files);
}

// An owner that does not load may be in the middle of an edit, and keeps its save.
bool is_vacant(const Slot& slot, const std::string& id) {
    if (!slot.owner || files_of(*slot.owner).empty()) {
        return true;
    }
    const SharedPack there = try_load_pack(installed(slot.owner->location)).pack;
    return there && !same_id(there->stage.pack_id, id);
}

std::string slot_path(const std::string& id, int number) {
    return fmt::format("{}/saves/{}{}.json", data_folder(), id,
                       number > 1 ? fmt::format("~{}", number) : "");
}

// The id's first slot, then every other that has any file, under any spelling of the id.
std::vector<Slot> slots_of(const std::string& id) {
    std::vector<Slot> slots{{slot_path(id, 1)}};
    for (const std::string& name : names_in(data_folder() + "/saves")) {
        const std::string stem = name.substr(0, name.rfind(".json"));
        const std::string spelt = stem.substr(0, stem.find('~'));
        const int number = whole_number(stem.substr(stem.find('~') + 1)).value_or(1);
        const std::string path = slot_path(spelt, spelt == stem ? 1 : number);
        if (same_id(spelt, id) && !contains(slots, path, &Slot::path)) {
            slots.push_back({path, spelt != stem});
        }
    }
    for (Slot& slot : slots) {
        const std::string text = text_if_readable(slot.path + owner_suffix).value_or("");
        if (const std::size_t end = text.find('\n'); end != std::string::npos) {
            slot.owner = {text.substr(0, end), text.substr(end + 1, text.size() - end - 2)};
        }
    }
    return slots;
}

std::string unused_slot(const std::string& id, const std::vector<Slot>& slots) {
    int number = 2;
    while (contains(slots, slot_path(id, number), &Slot::path)) {
        ++number;
    }
    return slot_path(id, number);
}

// Nothing, if the slot holds no save.
std::optional<Fit> fit_of(const Pack& pack, const Slot& slot) {
    std::optional<Fit> fit;
    for (const char* suffix : {"", previous_suffix}) {
        if (const std::optional<std::string> text = text_if_readable(slot.path + suffix)) {
            const DecodedSave save = decode_save(pack, *text);
            if (save.state == SaveText::good) {
                return save.fit;
            }
            fit = Fit::whole;
        }
    }
    return fit;
}

// Packs that were moved together still differ in how their paths end.
std::ptrdiff_t shared_ending(const std::string& a, const std::string& b) {
    return std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
}

// With no owner to go by, a pack that is newer than the save may be a copy of the one that made it.
bool is_surely_ours(const Slot& slot, const Owner& ours) {
    return slot.owner ? slot.owner->name == ours.name
                      : std::ranges::any_of(files_of(ours), [&](const std::string& file) {
                            return written_at(file) <= written_at(slot.path);
                        });
}

Claim adopt_best(const Pack& pack, const Owner& ours, const std::vector<Slot>& candidates,
                 const std::string& unused) {
    Claim best{unused};
    std::optional<std::tuple<std::optional<Fit>, bool, std::ptrdiff_t>> best_rank;
    for (const Slot& slot : candidates) {
        const std::optional<Fit> fit = fit_of(pack, slot);
        const Owner owner = slot.owner.value_or(Owner{});
        const bool named_alike = slot.owner && owner.name == ours.name;
        const std::tuple rank{fit, named_alike, shared_ending(owner.location, ours.location)};
        if ((fit != Fit::foreign || named_alike) && rank > best_rank &&
            is_vacant(slot, pack.stage.pack_id)) {
            best_rank = rank;
            const bool sure = !fit || (fit == Fit::whole && is_surely_ours(slot, ours));
            best = sure ? Claim{slot.path} : Claim{slot.path, slot.path, unused};
        }
    }
    return best;
}

Claim choose_slot(const Pack& pack, const Owner& ours) {
    const std::string& id = pack.stage.pack_id;
    std::vector<Slot> slots = slots_of(id);
    for (const Slot& slot : slots) {
        if (slot.owner && is_same_pack(*slot.owner, ours)) {
            return {slot.path};
        }
    }
    const std::string unused = unused_slot(id, slots);
    const std::vector<std::string> shipped = shipped_packs();
    const auto namesake =
        std::ranges::find_if(shipped, [&](const std::string& other) { return same_id(other, id); });
    if (namesake == shipped.end()) {
        return adopt_best(pack, ours, slots, unused);
    }
    // The first slot of a shipped pack's id is kept for that pack. A changed copy of it begins from
    // what is there only if that is plainly the copy's doing.
    const Slot first = slots.front();
    if (ours.location == "packs/" + *namesake) {
        return {is_vacant(first, id) ? first.path : unused};
    }
    std::erase_if(slots, [](const Slot& slot) { return !slot.numbered; });
    Claim claim = adopt_best(pack, ours, slots, unused);
    if (claim.path == unused && fit_of(pack, first) == Fit::whole) {
        const SharedPack original = try_load_pack(installed("packs/" + *namesake)).pack;
        if (original && fit_of(*original, first) != Fit::whole) {
            return {unused, first.path, unused};
        }
    }
    return claim;
}

} // namespace

bool has_save(const Pack& pack) {
    const Claim claim = choose_slot(pack, owner_for(pack));
    return !claim.copy_from.empty() || text_if_readable(claim.path).has_value();
}

std::string claim_save_slot(const Pack& pack) {
    const Owner ours = owner_for(pack);
    try {
        // The lock is for the folder of slots, and a save may be a link to somewhere else.
        const FileLock lock = lock_folder_of(slot_path(pack.stage.pack_id, 1) + owner_suffix);
        const auto [path, copy_from, copy_to] = choose_slot(pack, ours);
        read_if_present(path, largest_save); // nothing is written beside one that is out of reach
        for (const char* suffix : {owner_suffix, previous_suffix, ""}) {
            if (!copy_from.empty() && path_exists(copy_from + suffix)) {
                write_atomically(copy_to + suffix, read_file(copy_from + suffix, largest_save));
            }
        }
        const std::string owner = ours.name + '\n' + ours.location + '\n';
        if (text_if_readable(path + owner_suffix) != owner) {
            write_atomically(path + owner_suffix, owner);
        }
        return path;
    } catch (const BadInput&) {
        return choose_slot(pack, ours).path; // opening or writing the save meets the same cause
    }
}

} // namespace riposte::game
