#include "game/content/renamer.h"

#include "support/yaml/names.h"
#include "support/yaml/scalars.h"

namespace riposte::game::content {
namespace {

bool holds_a_name(const Type& type) {
    return type.kind == Kind::id || type.kind == Kind::reference;
}

const Key* key_of_record(const Type& type, std::string_view name) {
    return type.record != nullptr ? find_key(*type.record, name) : nullptr;
}

} // namespace

const Node* word_node(std::string text, Position at, NodePool& pool) {
    return pool.add({NodeKind::scalar, at, std::move(text)});
}

Renamer::Renamer(Rename rename, NodePool& pool) : rename_(std::move(rename)), pool_(pool) {}

const Node* Renamer::renamed(const Node& node, const Type& type, std::string_view key) {
    const Node*& done = done_[{&node, &type}];
    if (done == nullptr) {
        done = is_blank(node) ? &node : copy_of(node, type, key);
    }
    return done;
}

std::vector<std::string> Renamer::words_for(const std::string& word, const Type& type,
                                            std::string_view key) {
    const std::string name(trimmed(word));
    return holds_a_name(type) && !name.empty() ? rename_(type, key, name) : std::vector{word};
}

std::string Renamer::word_for(const std::string& word, const Type& type, std::string_view key) {
    const std::vector<std::string> words = words_for(word, type, key);
    return words.empty() ? word : words.front();
}

const Node* Renamer::copy_of(const Node& node, const Type& type, std::string_view key) {
    if (type.kind == Kind::list) {
        return type.form.empty() ? copy_of_list(node, type.parts.front(), key) : &node;
    }
    if (node.kind == NodeKind::scalar) {
        if (const Key* meant =
                key_of_record(type, type.record != nullptr ? type.record->shorthand : "")) {
            return renamed(node, meant->type, meant->name);
        }
        return holds_a_name(type) ? word_node(word_for(node.text, type, key), node.at, pool_)
                                  : &node;
    }
    Node map = node;
    for (Entry& entry : map.entries) {
        if (type.kind == Kind::dictionary) {
            entry.key = word_for(entry.key, type.parts[0], key);
            entry.value = renamed(*entry.value, type.parts[1], "");
        } else if (const Key* field = key_of_record(type, entry.key)) {
            entry.value = renamed(*entry.value, field->type, field->name);
        }
    }
    return pool_.add(std::move(map));
}

const Node* Renamer::copy_of_list(const Node& node, const Type& part, std::string_view key) {
    Node list{.kind = NodeKind::list, .at = node.at};
    for (const Node* item : entries_of(node)) {
        if (!holds_a_name(part) || item->kind != NodeKind::scalar) {
            list.items.push_back(renamed(*item, part, key));
            continue;
        }
        for (std::string& word : words_for(item->text, part, key)) {
            list.items.push_back(word_node(std::move(word), item->at, pool_));
        }
    }
    return pool_.add(std::move(list));
}

} // namespace riposte::game::content
