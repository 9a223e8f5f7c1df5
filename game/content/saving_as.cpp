// Saving a draft as a new pack: a whole copy, or one that uses the original.
#include "game/content/compile.h"
#include "game/content/installed.h"
#include "game/content/load.h"
#include "game/content/saving.h"
#include "game/content/share/parcel.h"
#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"
#include "support/yaml/folder.h"
#include "support/yaml/write.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fmt/format.h>
#include <set>

namespace riposte::game {
namespace {

using yaml::Data;

// my-ronin, or else my-ronin-2 and so on.
std::string free_pack_id(const Data& pack, const std::string& folder) {
    const std::string& id = child_of(pack, "id").text;
    const bool fits = is_id(id) && id.size() + 8 <= max_id_bytes;
    const std::string stem = !fits ? "my-world" : id.starts_with("my-") ? id : "my-" + id;
    std::string free = stem;
    for (int next = 2;
         free == id || path_exists(std::filesystem::path(folder) / free) || find_installed(free);
         ++next) {
        free = fmt::format("{}-{}", stem, next);
    }
    return free;
}

std::string path_from(const std::string& folder, const std::string& path) {
    return std::filesystem::path(resolved_path(path)).lexically_relative(resolved_path(folder));
}

Data name_of_offshoot(const Data& pack, const std::string& id) {
    const std::string& name = child_of(pack, "name").text;
    const std::string longer = fmt::format("{} ({})", name, id);
    const auto most =
        static_cast<std::size_t>(yaml::find_key(content::pack_record(), "name")->type.most);
    return yaml::prose_data(name.empty() || longer.size() > most ? id : longer);
}

void copy_all_but_data(const std::filesystem::path& from, const std::filesystem::path& below,
                       const std::filesystem::path& to) {
    namespace fs = std::filesystem;
    for (const std::string& name : names_in(from / below)) {
        const fs::path inner = below / name;
        const bool is_data = yaml::is_yaml(name) &&
                             !contains(content::art_folders, inner.begin()->string()) &&
                             *inner.begin() != carried_packs_folder;
        if ((name.starts_with('.') && name != carried_packs_folder) || is_data) {
            continue;
        }
        if (fs::is_directory(fs::symlink_status(from / inner))) {
            copy_all_but_data(from, inner, to);
        } else if (fs::is_regular_file(from / inner)) {
            make_folders(to / below);
            fs::copy_file(from / inner, to / inner);
            fs::permissions(to / inner, fs::perms::owner_write, fs::perm_options::add);
        }
    }
}

// It is made under a hidden name, so that it is never listed half made.
std::string make_pack_folder(const std::string& location, const std::vector<PackFile>& files,
                             const std::string& art_of) {
    namespace fs = std::filesystem;
    const fs::path draft =
        fs::path(location).replace_filename(fmt::format(".{}.tmp", process_id()));
    std::error_code ignored;
    fs::remove_all(draft, ignored);
    try {
        for (const PackFile& file : files) {
            make_folders((draft / file.name).parent_path());
            write_atomically(draft / file.name, file.text);
        }
        if (is_folder(art_of)) {
            copy_all_but_data(art_of, "", draft);
        } else if (!art_of.empty()) {
            for (const std::string_view art : content::media_folders) {
                copy_all_but_data(fs::path(art_of).parent_path(), art, draft);
            }
        }
        fs::rename(draft, location);
    } catch (const std::runtime_error& error) {
        fs::remove_all(draft, ignored);
        throw BadInput("cannot make '{}': {}", location, error.what());
    }
    return location;
}

// The draft's rows as a pack that used it would get them, encounters and all.
Data rows_as_used(const PackText& text, const std::string& id, Data user) {
    std::vector<Data> chapters;
    for (const Data& encounter : child_of(text.data(), "encounters").items) {
        chapters.push_back(yaml::map_data(
            {{"encounter", yaml::word_data(qualified(id, child_of(encounter, "id").text))}}));
    }
    apply_edit(user, {yaml::Change::set, {"campaign", "chapters"}, yaml::list_data(chapters)});
    yaml::NodePool pool;
    yaml::Report report;
    const PackSource own{.files = {{"pack.yaml", document_yaml(user)}}};
    const PackSource source{.files = text.files()};
    const std::array used{content::UsedTree{id, &content::parse_files(source, pool, report)}};
    return long_form(
        data_of(*content::rows_for(content::parse_files(own, pool, report), used, pool)),
        content::pack_type());
}

const Data* row_with_id(const Data& table, std::string_view id) {
    const auto found = std::ranges::find(table.items, folded_id(id), [](const Data& row) {
        return folded_id(child_of(row, "id").text);
    });
    return found == table.items.end() ? nullptr : &*found;
}

using RowNames = std::set<std::pair<const yaml::NameSet*, std::string>>; // with folded PACK/ID

RowNames rows_to_carry(const Data& before, const Data& after, const Data& as_used) {
    RowNames carried;
    const auto is_carried = [&](const Mention& one) {
        return carried.contains({one.table, folded_id(one.id)});
    };
    for (bool grew = true; grew;) {
        grew = false;
        for (const Data& table : as_used.items) {
            const yaml::Type& type = yaml::find_key(content::pack_record(), table.key)->type;
            for (const Data& row : table.items) {
                const std::string& id = child_of(row, "id").text;
                const Data* const was = row_with_id(child_of(before, table.key), local_part(id));
                const Data* const now = row_with_id(child_of(after, table.key), local_part(id));
                if ((now != nullptr && (was == nullptr || !same_data(*was, *now))) ||
                    type.names == &content::Table::encounter ||
                    std::ranges::any_of(mentions_in(row, type.parts.front()), is_carried)) {
                    grew |= carried.insert({type.names, folded_id(id)}).second;
                }
            }
        }
    }
    return carried;
}

Data as_own_row(Data row, const yaml::Type& type, const RowNames& carried) {
    std::vector<Mention> mentions = mentions_in(row, type);
    std::erase_if(mentions, [&](const Mention& one) {
        return !carried.contains({one.table, folded_id(one.id)});
    });
    mentions.push_back({.path = {"id"}, .id = child_of(row, "id").text});
    for (const Mention& mention : mentions) {
        Data* at = &row;
        for (const std::string& step : mention.path) {
            at = &at->items[index_of_step(*at, step).value()];
        }
        (mention.is_key ? at->key : at->text) = local_part(mention.id);
    }
    return row;
}

} // namespace

std::string save_as_copy(const std::string& location, PackText text, const std::string& folder) {
    const Data pack = text.data();
    const std::string id = free_pack_id(pack, folder);
    text.edit({yaml::Change::set, {"id"}, yaml::word_data(id)});
    text.edit({yaml::Change::set, {"name"}, name_of_offshoot(pack, id)});
    // A path to a used pack starts from the pack's own folder, which the copy leaves.
    const std::filesystem::path home = resolved_path(location);
    const std::vector<Data>& uses = child_of(pack, "uses").items;
    for (std::size_t next = 0; next < uses.size(); ++next) {
        const std::string path = (is_folder(home) ? home : home.parent_path()) / uses[next].text;
        if (!position_of_id(shipped_packs(), uses[next].text) && path_exists(path) &&
            !uses[next].text.starts_with(carried_packs_folder)) {
            text.edit({yaml::Change::set,
                       {"uses", yaml::step_to(next)},
                       yaml::prose_data(path_from(std::filesystem::path(folder) / id, path))});
        }
    }
    return make_pack_folder(folder + '/' + id, text.files(), location);
}

std::string save_as_user(const std::string& location, const std::vector<PackFile>& as_read,
                         const PackText& text, const std::string& folder) {
    const Data& draft = text.data();
    const PackText original(as_read);
    const std::string& used = child_of(original.data(), "id").text;
    for (const char* key : {"campaign", "gauntlet", "silence", "backline_tags", "protector_tags"}) {
        if (!same_data(child_of(draft, key), child_of(original.data(), key))) {
            throw BadInput(
                "a pack that uses this one cannot hold your changes to `{}`; save a copy", key);
        }
    }
    const std::string id = free_pack_id(original.data(), folder);
    const bool by_id = same_file(art_folder_named(used), location);
    Data user = yaml::map_data(
        {{"id", yaml::word_data(id)},
         {"name", name_of_offshoot(draft, id)},
         {"uses", yaml::list_data(
                      {yaml::prose_data(by_id ? used : path_from(folder + '/' + id, location))})}});
    for (const char* own : {"description", "stat_mapping", "rolls", "leaving", "rules", "roles",
                            "feedback", "narration"}) {
        if (index_of_step(draft, own)) {
            user.items.push_back(child_of(draft, own));
        }
    }
    const Data as_used = rows_as_used(text, used, user);
    const RowNames carried = rows_to_carry(original.data(), draft, as_used);
    for (const yaml::Key& key : content::pack_record().keys) {
        Data table{.kind = yaml::NodeKind::list, .key = std::string(key.name)};
        for (const Data& row : child_of(draft, key.type.names != nullptr ? key.name : "").items) {
            const std::string name = qualified(used, child_of(row, "id").text);
            // A change to a built-in row does not come with a used pack.
            if (const Data* const imported = row_with_id(child_of(as_used, key.name), name);
                imported == nullptr) {
                table.items.push_back(row);
            } else if (carried.contains({key.type.names, folded_id(name)})) {
                table.items.push_back(as_own_row(*imported, key.type.parts.front(), carried));
            }
        }
        if (!table.items.empty()) {
            user.items.push_back(std::move(table));
        }
    }
    return make_pack_folder(folder + '/' + id,
                            {{"pack.yaml", document_yaml(short_form(user, content::pack_type()))}},
                            "");
}

} // namespace riposte::game
