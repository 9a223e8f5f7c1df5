#include "support/yaml/data.h"

#include "support/error.h"
#include "support/lists.h"
#include "support/numbers.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::yaml {
namespace {

[[noreturn]] void refuse_path(const Edit& edit) {
    throw BadInput("there is nothing at {}", joined(edit.path, "."));
}

Data& child_made(Data& parent, const std::string& step, const Edit& edit) {
    if (const std::optional<std::size_t> index = index_of_step(parent, step)) {
        return parent.items[*index];
    }
    if (edit.change == Change::remove || parent.kind == NodeKind::list ||
        parent.kind == NodeKind::scalar) {
        refuse_path(edit);
    }
    parent.kind = NodeKind::map;
    return parent.items.emplace_back(Data{.key = step});
}

} // namespace

Data data_of(const Node& node) {
    Data data{.kind = node.kind, .text = node.text};
    for (const Node* item : node.items) {
        data.items.push_back(data_of(*item));
    }
    for (const Entry& entry : node.entries) {
        data.items.emplace_back(data_of(*entry.value)).key = entry.key;
    }
    return data;
}

Data word_data(std::string word) {
    return {.kind = NodeKind::scalar, .text = std::move(word)};
}

Data prose_data(std::string text) {
    return {.kind = NodeKind::scalar, .text = std::move(text), .is_prose = true};
}

Data list_data(std::vector<Data> items) {
    return {.kind = NodeKind::list, .items = std::move(items)};
}

Data map_data(std::vector<std::pair<std::string, Data>> entries) {
    Data map{.kind = NodeKind::map};
    for (auto& [key, value] : entries) {
        map.items.emplace_back(std::move(value)).key = std::move(key);
    }
    return map;
}

bool same_data(const Data& a, const Data& b) {
    if (a.kind != b.kind || a.text != b.text || a.items.size() != b.items.size()) {
        return false;
    }
    for (std::size_t next = 0; next < a.items.size(); ++next) {
        const Data& item = a.items[next];
        const std::optional<std::size_t> other =
            a.kind == NodeKind::list || b.items[next].key == item.key ? next
                                                                      : index_of_step(b, item.key);
        if (!other || !same_data(item, b.items[*other])) {
            return false;
        }
    }
    return true;
}

std::string step_to(std::size_t index) {
    return std::to_string(index + 1);
}

KeyPath path_below(Steps path, std::string step) {
    KeyPath below(path.begin(), path.end());
    below.push_back(std::move(step));
    return below;
}

bool is_within(Steps path, Steps ancestor) {
    return path.size() >= ancestor.size() &&
           std::ranges::equal(path.first(ancestor.size()), ancestor);
}

std::optional<std::size_t> index_of_step(const Data& parent, std::string_view step) {
    const std::vector<Data>& items = parent.items;
    if (parent.kind == NodeKind::list) {
        const std::size_t position = whole_number<std::size_t>(step).value_or(0);
        return position >= 1 && position <= items.size() ? std::optional(position - 1)
                                                         : std::nullopt;
    }
    auto found = std::ranges::find(items, step, &Data::key);
    if (found == items.end()) {
        found = std::ranges::find(items, squeezed(step),
                                  [](const Data& item) { return squeezed(item.key); });
    }
    return found == items.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - items.begin()));
}

const Data* data_at(const Data& root, Steps path) {
    const Data* at = &root;
    for (const std::string& step : path) {
        const std::optional<std::size_t> index = index_of_step(*at, step);
        if (!index) {
            return nullptr;
        }
        at = &at->items[*index];
    }
    return at;
}

const Data& child_of(const Data& parent, std::string_view step) {
    static const Data blank;
    const std::optional<std::size_t> index = index_of_step(parent, step);
    return index ? parent.items[*index] : blank;
}

void apply_edit(Data& root, const Edit& edit) {
    const bool sets = edit.change == Change::set;
    if (!sets && edit.path.empty()) {
        refuse_path(edit);
    }
    Data* at = &root;
    for (const std::string& step : Steps(edit.path).first(edit.path.size() - (sets ? 0 : 1))) {
        at = &child_made(*at, step, edit);
    }
    if (sets) {
        std::string key = std::move(at->key);
        *at = edit.value;
        at->key = std::move(key);
    } else if (edit.change == Change::remove) {
        const Data& child = child_made(*at, edit.path.back(), edit);
        at->items.erase(at->items.begin() + (&child - at->items.data()));
    } else {
        const int position = whole_number(edit.path.back()).value_or(0);
        if (at->kind == NodeKind::map || at->kind == NodeKind::scalar || position < 1 ||
            position > std::ssize(at->items) + 1) {
            refuse_path(edit);
        }
        at->kind = NodeKind::list;
        at->items.insert(at->items.begin() + (position - 1), edit.value)->key.clear();
    }
}

} // namespace riposte::yaml
