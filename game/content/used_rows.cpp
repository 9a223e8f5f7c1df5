// Turning a used pack's rows into rows of the pack that uses it. The table of keys says which words
// are names, so a new key needs nothing here unless it names art.
#include "game/content/compile.h"
#include "game/content/renamer.h"
#include "game/content/uses.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/yaml/scalars.h"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

namespace riposte::game::content {
namespace {

// Keys whose words are the pack's own, though no table lists them. Any other such word, a status's
// tag for one, means the same in every pack.
constexpr std::array<std::string_view, 18> keys_of_own_words{
    "id",       "material", "bypass", "backline_tags", "protector_tags", "figure",
    "prop",     "missile",  "icon",   "sound",         "ambience",       "music",
    "portrait", "map",      "held",   "worn",          "pose",           "voice"};

// Each of their words is a status's tag, a damage type, or both.
constexpr std::array<std::string_view, 3> keys_of_tags_or_types{"immune_to", "resists", "weak_to"};

const Names& built_in_names() {
    static const Names names = gather_names({});
    return names;
}

bool is_a_table(const NameSet* names) {
    return std::ranges::any_of(pack_record().keys,
                               [&](const Key& key) { return key.type.names == names; });
}

void add_entry(Node& map, std::string_view key, const Node* value) {
    map.entries.push_back({std::string(key), value->at, value});
}

void add_if_absent(Node& map, std::string_view key, const std::string& word, NodePool& pool) {
    if (find_entry(map, key) == nullptr) {
        add_entry(map, key, word_node(word, map.at, pool));
    }
}

// The map under a key gains the entries that it lacks.
void fill_in(Node& row, std::string_view key, const Node& more, NodePool& pool) {
    const Entry* written = find_entry(row, key);
    Node map{.kind = NodeKind::map, .at = row.at};
    if (written != nullptr) {
        map.entries = written->value->entries;
    }
    for (const Entry& entry : more.entries) {
        if (find_entry(map, entry.key) == nullptr) {
            map.entries.push_back(entry);
        }
    }
    std::erase_if(row.entries, [&](const Entry& entry) { return squeezed(entry.key) == key; });
    add_entry(row, key, pool.add(std::move(map)));
}

// A row that is a bare id, as a map.
Node row_as_map(const Node& row) {
    return row.kind != NodeKind::scalar
               ? row
               : Node{.kind = NodeKind::map, .at = row.at, .entries = {{"id", row.at, &row}}};
}

// A pack's copy of a built-in bias starts from the built-in values.
void start_from_built_in_bias(Node& row, std::string_view id, NodePool& pool) {
    static const std::vector<sim::Bias> biases = sim::built_in_rules().biases;
    const std::optional<int> found = built_in_names().row_of(&Table::bias, id);
    if (!found) {
        return;
    }
    const sim::Bias& bias = biases[static_cast<std::size_t>(*found)];
    add_if_absent(row, "flee_threshold", std::to_string(bias.flee_threshold), pool);
    add_if_absent(row, "never_flees", bias.never_flees ? "true" : "false", pool);
    Node intents{.at = row.at};
    for (const sim::Intent intent : sim::values_of<sim::Intent>) {
        add_if_absent(intents, name_of(intent), std::to_string(bias.intents[index_of(intent)]),
                      pool);
    }
    fill_in(row, "intents", intents, pool);
}

using Tables = std::map<std::string_view, std::vector<const Node*>>;

// One used pack on its way into another.
class Import {
public:
    Import(const UsedTree& pack, const Names& user, NodePool& pool)
        : pack_(pack), user_(user), own_(gather_names(*pack.root)), pool_(pool),
          renamer_(std::bind_front(&Import::names_for, this), pool) {}

    // An encounter comes only if it is among those named, by its folded id.
    void add_to(Tables& tables, const std::set<std::string>& named_encounters) {
        for (const Key& key : pack_record().keys) {
            const Entry* entry = find_entry(*pack_.root, key.name);
            if (entry != nullptr && key.name.ends_with("_tags")) {
                append(tables[key.name],
                       renamer_.renamed(*entry->value, key.type, key.name)->items);
            }
            if (entry == nullptr || key.type.kind != Kind::list || key.type.names == nullptr) {
                continue;
            }
            for (const Node* row : entries_of(*entry->value)) {
                const std::string id = label_of(*row, key.type);
                const bool comes =
                    key.type.names == &Table::encounter
                        ? named_encounters.contains(folded_id(qualified(pack_.id, id)))
                        : !is_shared(key.type.names, id) || key.type.names == &Table::damage_type;
                if (comes) {
                    tables[key.name].push_back(imported(*row, id, key.type));
                }
            }
        }
        for (const std::string& id : unlisted_damage_types_) {
            tables["damage_types"].push_back(
                word_node(qualified(pack_.id, id), pack_.root->at, pool_));
        }
        for (const std::string& id : built_in_biases_) {
            if (!defines("biases", id)) {
                tables["biases"].push_back(imported(*word_node(id, pack_.root->at, pool_), id,
                                                    find_key(pack_record(), "biases")->type));
            }
        }
    }

private:
    [[nodiscard]] bool defines(std::string_view table, std::string_view id) const {
        const Entry* entry = find_entry(*pack_.root, table);
        const Type& type = find_key(pack_record(), table)->type;
        return entry != nullptr &&
               std::ranges::any_of(entries_of(*entry->value), [&](const Node* row) {
                   return folded_id(label_of(*row, type)) == folded_id(id);
               });
    }

    // A built-in row is one row for all packs, but each has its own biases, and its own default
    // weapon if it changes that.
    [[nodiscard]] bool is_shared(const NameSet* table, std::string_view id) const {
        const bool own = table == &Table::bias || table == &Table::tag ||
                         (table == &Table::weapon && folded_id(id) == "default" && has_default_);
        return !own && built_in_names().row_of(table, id);
    }

    // With what it would take from its pack by saying nothing.
    const Node* imported(const Node& written, const std::string& id, const Type& table) {
        Node row = row_as_map(written);
        if (table.names == &Table::bias) {
            start_from_built_in_bias(row, id, pool_);
        } else if (table.names == &Table::entity && has_default_) {
            add_if_absent(row, "weapon", "default", pool_);
        } else if (table.names == &Table::encounter) {
            const Entry* rolls = find_entry(*pack_.root, "rolls");
            add_if_absent(row, "rolls", rolls != nullptr ? rolls->value->text : "dice", pool_);
            if (defines("entities", "fighter")) {
                add_if_absent(row, "party", "fighter", pool_);
                add_if_absent(row, "enemies", "fighter", pool_);
            }
        }
        row = *renamer_.renamed(*pool_.add(std::move(row)), table.parts.front(), "");
        for (Entry& entry : row.entries) {
            if (is_shared(table.names, id) && squeezed(entry.key) == "id") {
                entry.value = word_node(id, entry.at, pool_);
            }
        }
        return pool_.add(std::move(row));
    }

    std::vector<std::string> names_for(const Type& type, std::string_view key,
                                       const std::string& word) {
        if (!pack_part(word).empty()) {
            return {word}; // of a pack that this one uses
        }
        const std::string own = qualified(pack_.id, word);
        if (contains(keys_of_tags_or_types, key)) {
            // Weapons come first, so any type that one of them brings in is known by now.
            if (is_shared(&Table::damage_type, word) || !own_.row_of(&Table::damage_type, word)) {
                return {word};
            }
            return is_a_status_tag(word) ? std::vector{own, word} : std::vector{own};
        }
        if (type.kind == Kind::id) {
            return {contains(keys_of_own_words, key) ? own : word};
        }
        if (type.names == &Table::tag) {
            if (built_in_names().row_of(&Table::bias, word)) {
                built_in_biases_.insert(canonical_id(word));
            }
            return own_.row_of(&Table::tag, word) ? std::vector{own} : std::vector<std::string>{};
        }
        if (!is_a_table(type.names)) {
            return {stat_for(type.names, word)};
        }
        if (type.names == &Table::damage_type && !own_.row_of(type.names, word)) {
            own_.add(type.names, word);
            unlisted_damage_types_.insert(word);
        }
        return {is_shared(type.names, word) ? word : own};
    }

    // What the using pack calls it, if the word is a stat's name.
    [[nodiscard]] std::string stat_for(const NameSet* set, const std::string& word) const {
        const std::optional<int> stat = own_.row_of(&Table::stat, word);
        if (!stat || set == &Table::line) {
            return word;
        }
        const auto row = static_cast<std::size_t>(*stat);
        if (set == &Table::measure) {
            // The measures begin with the stats, under words that no pack can give another meaning.
            return sim::parse_enum<sim::Measure>(canonical_id(word)) ? word : user_.ids(set)[row];
        }
        return row < user_.ids(&Table::stat).size() ? user_.ids(&Table::stat)[row] : word;
    }

    [[nodiscard]] bool is_a_status_tag(std::string_view word) const {
        const auto has_it = [&](const Node* status) {
            const Entry* tags = find_entry(*status, "tags");
            return tags != nullptr &&
                   contains(entries_of(*tags->value), folded_id(word),
                            [](const Node* tag) { return folded_id(tag->text); });
        };
        const Entry* statuses = find_entry(*pack_.root, "statuses");
        return statuses != nullptr && std::ranges::any_of(entries_of(*statuses->value), has_it);
    }

    const UsedTree& pack_;
    const Names& user_;
    Names own_;
    NodePool& pool_;
    Renamer renamer_;
    bool has_default_ = defines("weapons", "default");
    std::set<std::string> unlisted_damage_types_; // which its weapons bring in
    std::set<std::string> built_in_biases_;       // which its entities have
};

// The folded ids of the used packs' encounters that a pack names.
std::set<std::string> encounters_named_by(const Node& user) {
    std::set<std::string> named;
    NodePool scratch;
    const auto note = [&](const Type& type, std::string_view /*key*/, const std::string& word) {
        if (type.names == &Table::encounter && !pack_part(word).empty()) {
            named.insert(folded_id(word));
        }
        return std::vector{word};
    };
    Renamer(note, scratch).renamed(user, pack_type(), "");
    return named;
}

// Several packs may say what one built-in damage type does, each to its own materials.
void merge_damage_types(std::vector<const Node*>& rows, std::size_t own_rows, const Type& table,
                        NodePool& pool) {
    for (std::size_t next = own_rows; next < rows.size();) {
        const std::string id = folded_id(label_of(*rows[next], table));
        const auto first = std::ranges::find_if(
            rows, [&](const Node* row) { return folded_id(label_of(*row, table)) == id; });
        const auto at = rows.begin() + static_cast<std::ptrdiff_t>(next);
        if (first == at) {
            ++next;
            continue;
        }
        if (const Entry* bypass = find_entry(**at, "bypass")) {
            Node merged = row_as_map(**first);
            fill_in(merged, "bypass", *bypass->value, pool);
            *first = pool.add(std::move(merged));
        }
        rows.erase(at);
    }
}

} // namespace

const Node* rows_for(const Node& user, std::span<const UsedTree> used, NodePool& pool) {
    Tables tables;
    if (!used.empty()) {
        const Names names = gather_names(user);
        const std::set<std::string> encounters = encounters_named_by(user);
        for (const UsedTree& pack : used) {
            Import(pack, names, pool).add_to(tables, encounters);
        }
    }
    Node map{.kind = NodeKind::map};
    for (auto& [name, rows] : tables) {
        if (!rows.empty()) {
            const Position at = rows.front()->at;
            add_entry(map, name,
                      pool.add({.kind = NodeKind::list, .at = at, .items = std::move(rows)}));
        }
    }
    return pool.add(std::move(map));
}

const Node* with_rows(const Node& own, const Node& rows, NodePool& pool) {
    Node whole = own;
    for (const Entry& table : rows.entries) {
        auto entry = std::ranges::find(whole.entries, squeezed(table.key),
                                       [](const Entry& one) { return squeezed(one.key); });
        if (entry == whole.entries.end()) {
            entry = whole.entries.insert(entry, {table.key, own.at, pool.add({.at = own.at})});
        }
        if (entry->value->kind == NodeKind::map) {
            continue; // the reader reports it
        }
        Node list{.kind = NodeKind::list, .at = entry->at, .items = entries_of(*entry->value)};
        const std::size_t own_rows = list.items.size();
        append(list.items, table.value->items);
        if (table.key == "damage_types") {
            merge_damage_types(list.items, own_rows, find_key(pack_record(), table.key)->type,
                               pool);
        }
        entry->value = pool.add(std::move(list));
    }
    return pool.add(std::move(whole));
}

} // namespace riposte::game::content
