#include "game/content/editing.h"

#include "game/content/keys/keys.h"
#include "support/error.h"
#include "support/lists.h"
#include "support/numbers.h"
#include "support/qualified.h"
#include "support/spelling.h"
#include "support/yaml/scalars.h"

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

using yaml::Data;
using yaml::KeyPath;
using yaml::NodeKind;
using PackDocuments = std::vector<std::vector<Data>>;

const yaml::Type* type_along(yaml::Steps path) {
    const yaml::Type* type = &content::pack_type();
    for (const std::string& step : path) {
        type = content::type_below(type, step);
    }
    return type;
}

// As join_documents does it. What is given twice is an error, and the first is shown.
void join_data(Data& whole, Data part, bool top_level) {
    for (Data& item : part.items) {
        const std::optional<std::size_t> known = index_of_step(whole, item.key);
        if (!known) {
            whole.items.push_back(std::move(item));
        } else if (Data& first = whole.items[*known];
                   first.kind == NodeKind::map && item.kind == NodeKind::map) {
            join_data(first, std::move(item), false);
        } else if (first.kind == item.kind && (top_level || first.items.empty())) {
            append(first.items, item.items);
        }
    }
}

Data joined_data(const PackDocuments& files) {
    Data whole = yaml::map_data();
    for (const std::vector<Data>& documents : files) {
        for (const Data& document : documents) {
            if (document.kind == NodeKind::map) {
                join_data(whole, long_form(document, content::pack_type()), true);
            }
        }
    }
    return whole;
}

// Where an edit falls, with its path in that document.
struct Site {
    std::size_t file = 0;
    std::size_t document = 0;
    KeyPath path;
};

std::size_t steps_written(const Data& document, yaml::Steps path) {
    std::size_t steps = 0;
    while (steps < path.size() && data_at(document, path.first(steps + 1)) != nullptr) {
        ++steps;
    }
    return steps;
}

// A new row goes beside the one before it. A new key goes where most of its path is, or else beside
// the pack's id.
Site site_of(const PackDocuments& files, const yaml::Edit& edit) {
    const KeyPath& path = edit.path;
    const yaml::Type* const top = path.empty() ? nullptr : type_along(yaml::Steps(path).first(1));
    const bool in_list = path.size() >= 2 && top != nullptr && top->kind == yaml::Kind::list;
    const std::size_t slack = edit.change == yaml::Change::insert && path.size() == 2 ? 1 : 0;
    std::size_t position = in_list ? whole_number<std::size_t>(path[1]).value_or(0) : 0;
    Site best{.path = path};
    std::size_t best_rank = 0;
    for (std::size_t file = 0; file < files.size(); ++file) {
        for (std::size_t document = 0; document < files[file].size(); ++document) {
            const Data& root = files[file][document];
            if (in_list) {
                const Data& list = child_of(root, path[0]);
                const std::size_t rows = list.kind == NodeKind::scalar ? 1 : list.items.size();
                if (rows > 0 && position <= rows + slack) {
                    best = {file, document, path};
                    best.path[1] = std::to_string(position);
                    return best;
                }
                position -= rows;
            }
            const std::size_t rank = 4 * steps_written(root, path) +
                                     (index_of_step(root, "id") ? 2U : 0U) +
                                     (root.kind == NodeKind::map ? 1U : 0U);
            if (rank > best_rank) {
                best = {file, document, path};
                best_rank = rank;
            }
        }
    }
    return best;
}

// The same edit for a document that has bare words in place of lists and records.
yaml::Edit edit_as_written(const Data& document, yaml::Edit edit) {
    if (const yaml::Type* const type = type_along(edit.path)) {
        edit.value = short_form(std::move(edit.value), *type);
    }
    for (std::size_t steps = 1; steps < edit.path.size(); ++steps) {
        const yaml::Steps above = yaml::Steps(edit.path).first(steps);
        const Data* const word = data_at(document, above);
        const yaml::Type* const type = type_along(above);
        if (word == nullptr || word->kind != NodeKind::scalar || type == nullptr) {
            continue;
        }
        KeyPath path(above.begin(), above.end());
        Data value = long_form(*word, *type);
        edit.path.erase(edit.path.begin(), edit.path.begin() + std::ssize(path));
        apply_edit(value, edit);
        value = short_form(std::move(value), *type);
        if (value.kind == NodeKind::list && value.items.size() == 1 &&
            value.items.front().kind == NodeKind::scalar) {
            value = Data(value.items.front());
        }
        const bool emptied = value.kind == NodeKind::list && value.items.empty();
        return {emptied ? yaml::Change::remove : yaml::Change::set, std::move(path), value};
    }
    if (edit.change == yaml::Change::remove && edit.path.size() >= 2) {
        const Data* const list =
            data_at(document, yaml::Steps(edit.path).first(edit.path.size() - 1));
        if (list != nullptr && list->kind == NodeKind::list && list->items.size() == 1 &&
            !list->key.empty()) {
            edit.path.pop_back();
        }
    }
    return edit;
}

std::optional<std::size_t> entry_called(const Data& list, const yaml::Type& type,
                                        std::string_view step) {
    const yaml::Record* const record = type.parts.front().record;
    const auto labels = mapped(list.items, [&](const Data& item) {
        return std::string(yaml::trimmed(
            record == nullptr
                ? item.text
                : child_of(item, record->shorthand.empty() ? "id" : record->shorthand).text));
    });
    const std::optional<std::size_t> by_label = position_of_id(labels, step);
    const std::optional<std::size_t> by_position = index_of_step(list, step);
    return by_position && (!by_label || type.names == nullptr) ? by_position : by_label;
}

// Leaves in `rest` whatever follows a list that lacks the entry.
KeyPath follow_path(const Data& pack, std::string_view& rest) {
    KeyPath path;
    const Data* at = &pack;
    for (const yaml::Type* type = &content::pack_type(); !rest.empty();) {
        std::string_view after = rest;
        std::string step(content::pop_step(after, type));
        if (type != nullptr && type->kind == yaml::Kind::list) {
            const std::optional<std::size_t> entry = entry_called(*at, *type, step);
            if (!entry) {
                break;
            }
            step = yaml::step_to(*entry);
        } else if (const std::optional<std::size_t> written = index_of_step(*at, step)) {
            step = at->items[*written].key;
        }
        at = &child_of(*at, step);
        type = content::type_below(type, step);
        path.push_back(std::move(step));
        rest = after;
    }
    return path;
}

void gather_mentions(const Data& data, const yaml::Type& type, KeyPath& path,
                     std::vector<Mention>& found) {
    const auto note = [&](const yaml::Type& of, const std::string& id, bool is_key) {
        if (of.kind == yaml::Kind::reference) {
            found.push_back({path,
                             of.names == &content::Table::tag ? &content::Table::bias : of.names,
                             std::string(yaml::trimmed(id)), is_key});
        }
    };
    note(type, data.text, false);
    for (std::size_t next = 0; next < data.items.size(); ++next) {
        const Data& item = data.items[next];
        path.push_back(data.kind == NodeKind::list ? yaml::step_to(next) : item.key);
        if (const yaml::Type* const below = content::type_below(&type, item.key)) {
            gather_mentions(item, *below, path, found);
        }
        if (type.kind == yaml::Kind::dictionary) {
            note(type.parts.front(), item.key, true);
        }
        path.pop_back();
    }
}

} // namespace

PackText::PackText(std::vector<PackFile> files) : files_(std::move(files)) {
    std::ranges::stable_sort(files_, {}, &PackFile::name);
    for (const PackFile& file : files_) {
        documents_.push_back(yaml::documents_in(file.name, file.text));
    }
    data_ = joined_data(documents_);
}

bool PackText::edit(const yaml::Edit& edit, yaml::Aliases aliases) {
    Site site = site_of(documents_, edit);
    if (files_.empty() || documents_[site.file].empty()) {
        throw BadInput("this pack is empty; `riposte new` writes one to start from");
    }
    PackFile& file = files_[site.file];
    const yaml::Edit written = edit_as_written(documents_[site.file][site.document],
                                               {edit.change, std::move(site.path), edit.value});
    yaml::Edited edited = edit_yaml(file.name, file.text, written, site.document, aliases);
    file.text = std::move(edited.bytes);
    documents_[site.file] = std::move(edited.documents);
    data_ = joined_data(documents_);
    return edited.aliases_followed;
}

void PackText::rename(const KeyPath& path, const std::string& id) {
    const Data* const before = data_at(data_, path);
    const std::string old_id = before == nullptr ? "" : folded_id(yaml::trimmed(before->text));
    const yaml::Type* const table =
        path.size() < 2 ? nullptr : type_along(yaml::Steps(path).first(path.size() - 2));
    edit({yaml::Change::set, path, yaml::word_data(id)});
    for (Mention& mention : mentions_in(data_, content::pack_type())) {
        const Data* const named = data_at(data_, mention.path);
        if (table == nullptr || mention.table != table->names || folded_id(mention.id) != old_id ||
            named == nullptr) {
            continue;
        }
        if (mention.is_key) {
            const Data value = *named;
            edit({yaml::Change::remove, mention.path});
            mention.path.back() = id;
            edit({yaml::Change::set, mention.path, value});
        } else {
            edit({yaml::Change::set, mention.path, yaml::word_data(id)});
        }
    }
}

void PackText::write(const Override& change) {
    for (const yaml::Edit& one : edits_for(data_, change)) {
        if (const std::string& id = child_of(one.value, "id").text; !pack_part(id).empty()) {
            throw BadInput("{} is a row of the pack {}, so it can be changed only there",
                           in_quotes(id), pack_part(id));
        }
        edit(one, yaml::Aliases::keep_their_values);
    }
}

KeyPath key_path_of(const Data& pack, std::string_view path) {
    return follow_path(pack, path);
}

std::vector<yaml::Edit> edits_for(const Data& pack, const Override& change) {
    std::string_view rest = change.path;
    KeyPath path = follow_path(pack, rest);
    const yaml::Type* const type = type_along(path);
    if (rest.empty()) {
        Data value = type != nullptr && type->kind == yaml::Kind::text
                         ? yaml::prose_data(change.value)
                         : yaml::word_data(std::string(yaml::trimmed(change.value)));
        if (content::holds_several(type)) {
            const std::vector<Data> documents = yaml::documents_in(change.path, change.value);
            value = documents.empty() ? Data{} : documents.front();
        }
        return {{yaml::Change::set, std::move(path), std::move(value)}};
    }
    const std::string id(content::pop_step(rest, type));
    if (type->names == nullptr || !is_plain_or_qualified_id(id)) {
        throw BadInput("there is nothing at {}", change.path);
    }
    const Data* const table = data_at(pack, path);
    path.push_back(yaml::step_to(table == nullptr ? 0 : table->items.size()));
    std::vector<yaml::Edit> edits{
        {yaml::Change::insert, std::move(path), yaml::map_data({{"id", yaml::word_data(id)}})}};
    Data with_row = pack;
    apply_edit(with_row, edits.front());
    append(edits, edits_for(with_row, change));
    return edits;
}

Data long_form(Data data, const yaml::Type& type) {
    const bool is_list = type.kind == yaml::Kind::list;
    const std::string_view shorthand = type.record != nullptr ? type.record->shorthand : "";
    if (data.kind == NodeKind::nothing && content::holds_several(&type)) {
        data.kind = is_list ? NodeKind::list : NodeKind::map;
    } else if (data.kind == NodeKind::scalar &&
               (is_list ? type.form.empty() : !shorthand.empty())) {
        data.items = {yaml::word_data(std::exchange(data.text, ""))};
        data.items.front().key = shorthand;
        data.kind = is_list ? NodeKind::list : NodeKind::map;
    }
    data.is_prose = type.kind == yaml::Kind::text;
    for (Data& item : data.items) {
        const yaml::Key* const key =
            type.record != nullptr ? find_key(*type.record, item.key) : nullptr;
        if (key != nullptr) {
            item.key = key->name;
            item = long_form(std::move(item), key->type);
        } else if (!type.parts.empty()) {
            item = long_form(std::move(item), type.parts.back());
        }
    }
    return data;
}

Data short_form(Data data, const yaml::Type& type) {
    for (Data& item : data.items) {
        if (const yaml::Type* const below = content::type_below(&type, item.key)) {
            item = short_form(std::move(item), *below);
        }
    }
    if (type.record != nullptr && data.kind == NodeKind::map && data.items.size() == 1 &&
        data.items.front().key == type.record->shorthand) {
        return {.kind = NodeKind::scalar, .text = data.items.front().text, .key = data.key};
    }
    return data;
}

std::vector<Mention> mentions_in(const Data& data, const yaml::Type& type) {
    KeyPath path;
    std::vector<Mention> found;
    gather_mentions(data, type, path, found);
    return found;
}

} // namespace riposte::game
