#include "support/json_fwd.h"
#include "support/yaml/tree.h"

#include <algorithm>
#include <cctype>
#include <unordered_map>

namespace riposte::yaml {
namespace {

std::string emitted_scalar(const std::string& text) {
    const auto is_plain = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
    const bool is_null = text.empty() || text == "null" || text == "Null" || text == "NULL";
    return !is_null && std::ranges::all_of(text, is_plain) ? text : json_quoted(text);
}

// A node that is shared is written once, so that the text is about as long as its source.
class Emitter {
public:
    std::string text;

    void count_uses(const Node& node) {
        if (++uses_[&node] == 1) {
            std::ranges::for_each(node.items, [this](const Node* item) { count_uses(*item); });
            std::ranges::for_each(node.entries, [this](const Entry& at) { count_uses(*at.value); });
        }
    }

    void emit(const Node& node) {
        if (uses_[&node] > 1) {
            const auto [anchor, is_new] = anchors_.emplace(&node, anchors_.size());
            text += (is_new ? '&' : '*') + std::to_string(anchor->second) + ' ';
            if (!is_new) {
                return;
            }
        }
        if (node.kind == NodeKind::nothing || node.kind == NodeKind::scalar) {
            text += is_blank(node) ? "~" : emitted_scalar(node.text);
            return;
        }
        text += node.kind == NodeKind::list ? '[' : '{';
        for (const Node* const& item : node.items) {
            text += &item == node.items.data() ? "" : ",";
            emit(*item);
        }
        for (const Entry& entry : node.entries) {
            text += (&entry == node.entries.data() ? "" : ",") + emitted_scalar(entry.key) + ": ";
            emit(*entry.value);
        }
        text += node.kind == NodeKind::list ? ']' : '}';
    }

private:
    std::unordered_map<const Node*, int> uses_;
    std::unordered_map<const Node*, std::size_t> anchors_;
};

} // namespace

std::string to_yaml(const Node& root) {
    Emitter emitter;
    emitter.count_uses(root);
    emitter.emit(root);
    return std::move(emitter.text);
}

} // namespace riposte::yaml
