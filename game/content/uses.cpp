#include "game/content/uses.h"

#include "game/content/compile.h"
#include "game/content/installed.h"
#include "game/content/source.h"
#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/yaml/scalars.h"

#include <algorithm>
#include <filesystem>
#include <set>

namespace riposte::game::content {
namespace {

// An id with a slash is a used pack's.
void refuse_qualified_rows(const Node& root, Report& report) {
    for (const Entry& entry : root.entries) {
        const Key* key = find_key(pack_record(), entry.key);
        if (key == nullptr || key->type.kind != Kind::list || key->type.names == nullptr) {
            continue;
        }
        for (const Node* row : entries_of(*entry.value)) {
            if (const std::string id = label_of(*row, key->type); !pack_part(id).empty()) {
                report.error(row->at, path_to(key->name, id),
                             in_quotes(id) + " has a slash in it, which is kept for the rows of a "
                                             "pack under `uses`; give this row a plain id");
            }
        }
    }
}

class UsesReader {
public:
    UsesReader(Uses& uses, Report& report) : uses_(uses), report_(report) {}

    // Gives all that it uses, directly or not, in the order that they were read.
    std::vector<UsedTree> read_all_used_by(const Node& root, const std::string& location) {
        const std::set<std::size_t> places = read_entries(root, location);
        return mapped(places, [this](std::size_t place) { return read_[place].tree; });
    }

private:
    struct Read {
        UsedTree tree;
        std::string location;
        std::set<std::size_t> reaches; // itself and all that it uses, as places in read_
    };

    std::set<std::size_t> read_entries(const Node& root, const std::string& location) {
        refuse_qualified_rows(root, report_);
        std::set<std::size_t> reached;
        const Entry* entry = find_entry(root, "uses");
        if (entry == nullptr) {
            return reached;
        }
        const std::vector<const Node*> names = entries_of(*entry->value);
        const auto is_word = [](const Node* name) { return name->kind == NodeKind::scalar; };
        if (entry->value->kind == NodeKind::map || !std::ranges::all_of(names, is_word)) {
            report_.give_up(entry->at, "uses",
                            "expected a list of packs, each a shipped pack's id or a path");
        }
        chain_.push_back(location);
        for (const Node* name : names) {
            try {
                const std::size_t place =
                    read(locate_used(std::string(trimmed(name->text)), location));
                reached.insert(read_[place].reaches.begin(), read_[place].reaches.end());
            } catch (const BadInput& failure) {
                report_.give_up(name->at, "uses", failure.what());
            }
        }
        chain_.pop_back();
        return reached;
    }

    std::size_t read(const std::string& location) {
        if (const auto known = std::ranges::find(read_, location, &Read::location);
            known != read_.end()) {
            return static_cast<std::size_t>(known - read_.begin());
        }
        refuse_circle(location);
        if (uses_.packs.size() == max_used_packs) {
            throw BadInput("a pack may use at most {} others, counting those that they use",
                           max_used_packs);
        }
        const std::size_t tried = uses_.packs.size();
        uses_.packs.push_back({.location = location});
        uses_.packs[tried].files = read_pack_files(location);
        const Node& root = parse(location, uses_.packs[tried].files);
        std::set<std::size_t> reaches = read_entries(root, location);
        require_no_errors(root, reaches);

        const std::string id(trimmed(find_entry(root, "id")->value->text));
        for (const Read& other : read_) {
            if (folded_id(other.tree.id) == folded_id(id)) {
                throw BadInput("two used packs have the id {}: {} and {}", in_quotes(id),
                               other.location, location);
            }
        }
        uses_.packs[tried].id = id;
        reaches.insert(read_.size());
        read_.push_back({{id, &root}, location, std::move(reaches)});
        return read_.size() - 1;
    }

    void refuse_circle(const std::string& location) const {
        const auto first = std::ranges::find(chain_, location);
        if (first == chain_.end()) {
            return;
        }
        std::vector<std::string> circle(first, chain_.end());
        circle.push_back(location);
        throw BadInput("a pack cannot use itself: " +
                       joined(circle, " uses ", [](const std::string& path) {
                           return std::filesystem::path(path).filename().string();
                       }));
    }

    // Positions name each file by its whole path.
    const Node& parse(const std::string& location, const std::vector<PackFile>& files) {
        Documents documents;
        Report own;
        for (const PackFile& file : files) {
            bytes_ += file.text.size();
            if (bytes_ > max_pack_bytes) {
                throw BadInput("the packs that a pack uses may have at most 8 MiB of YAML in all");
            }
            const std::string& path = uses_.paths.emplace_back(
                is_folder(location) ? location + '/' + file.name : location);
            pass_on_errors(
                own, [&] { append(documents, parse_yaml(path, file.text, uses_.pool, own)); });
        }
        const Node* root = nullptr;
        pass_on_errors(own, [&] { root = join_documents(documents, uses_.pool, own); });
        return root != nullptr ? *root : throw BadInput("this pack is empty");
    }

    // Under its own names and rules, so its errors are those that it has alone.
    void require_no_errors(const Node& root, const std::set<std::size_t>& reaches) {
        const auto used = mapped(reaches, [this](std::size_t place) { return read_[place].tree; });
        NodePool pool;
        Report own;
        pass_on_errors(own, [&] {
            refuse_later_format(root, own);
            const Node& whole = *with_rows(root, *rows_for(root, used, pool), pool);
            Pack unused;
            compile_tree(whole, unused, own);
        });
    }

    template <class Work> void pass_on_errors(const Report& own, const Work& work) {
        try {
            work();
        } catch (const GiveUp&) {
            // `own` says why.
        }
        if (!own.failed()) {
            return;
        }
        for (const Diagnostic& one : own.diagnostics()) {
            if (one.severity == Severity::error) {
                report_.error({one.place.file, one.place.line, one.place.column}, one.path,
                              one.message);
            }
        }
        throw GiveUp{};
    }

    Uses& uses_;
    Report& report_;
    std::vector<Read> read_;         // each after those that it uses
    std::vector<std::string> chain_; // the locations of the packs whose `uses` are being read
    std::size_t bytes_ = 0;
};

} // namespace

std::string locate_used(const std::string& name, const std::string& user) {
    std::vector<std::string> known = shipped_packs();
    if (const std::optional<std::size_t> found = position_of_id(known, name)) {
        return resolved_path(art_folder_named(known[*found]));
    }
    if (std::filesystem::path(name).is_absolute()) {
        throw BadInput("write this path from the pack's own folder, such as ../base, so that it "
                       "holds on other computers");
    }
    const std::string path = folder_of_pack(user) + '/' + name;
    if (user.empty() || name.empty() || !path_exists(path)) {
        if (const std::optional<InstalledPack> installed = find_installed(name)) {
            return resolved_path(installed->location);
        }
        append(known, mapped(installed_packs(), &InstalledPack::id));
        throw BadInput("{} is no shipped or installed pack, and no folder or file by that path "
                       "from this one; {}",
                       in_quotes(name), suggestion(name, known));
    }
    std::string location = resolved_path(path);
    if (is_folder(user) && location.starts_with(user + '/') &&
        !is_hidden(location.substr(user.size() + 1))) {
        throw BadInput("{} is inside this pack's folder, so its files are read as this pack's own; "
                       "move it beside the folder",
                       in_quotes(name));
    }
    return location;
}

void read_uses(const Node& root, const std::string& location, Uses& uses, Report& report) {
    const std::vector<UsedTree> used =
        UsesReader(uses, report)
            .read_all_used_by(root, location.empty() ? location : resolved_path(location));
    if (report.failed()) {
        throw GiveUp{};
    }
    uses.rows = used.empty() ? nullptr : rows_for(root, used, uses.pool);
}

const Node& whole_tree(const Node& own, const PackSource& source, NodePool& pool, Report& report) {
    const Node* whole = &own;
    if (source.uses && source.uses->rows != nullptr) {
        Node linked = *with_rows(own, *source.uses->rows, pool);
        Node ids{.kind = NodeKind::list};
        std::vector<std::string> sorted = mapped(source.uses->packs, &UsedPack::id);
        std::ranges::sort(sorted);
        for (const std::string& id : sorted) {
            ids.items.push_back(pool.add({.kind = NodeKind::scalar, .text = id}));
        }
        for (Entry& entry : linked.entries) {
            entry.value = squeezed(entry.key) == "uses" ? pool.add(ids) : entry.value;
        }
        whole = pool.add(std::move(linked));
    }
    for (const std::string& text : source.added) {
        Documents documents{whole};
        append(documents, parse_yaml("added.yaml", text, pool, report));
        whole = join_documents(documents, pool, report);
        if (report.failed()) {
            throw GiveUp{};
        }
    }
    return *whole;
}

std::vector<sim::UsedPack> used_art(const Node& whole, const Uses& uses) {
    const Entry* entry = find_entry(whole, "uses");
    if (entry == nullptr) {
        return {};
    }
    return mapped(entries_of(*entry->value), [&](const Node* id) {
        const auto pack = std::ranges::find(uses.packs, id->text, &UsedPack::id);
        return sim::UsedPack{id->text, pack != uses.packs.end() ? folder_of_pack(pack->location)
                                                                : art_folder_named(id->text)};
    });
}

std::shared_ptr<const Uses> carried_uses(std::span<const sim::UsedPack> art) {
    auto uses = std::make_shared<Uses>();
    for (const sim::UsedPack& pack : art) {
        uses->packs.push_back({.id = pack.id, .location = pack.art_folder});
    }
    return uses;
}

bool is_in_used_pack(const Diagnostic& diagnostic, const Uses& uses) {
    return contains(uses.paths, diagnostic.place.file);
}

} // namespace riposte::game::content
