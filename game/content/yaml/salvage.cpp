#include "game/content/yaml/salvage.h"

#include "game/content/keys/keys.h"

namespace riposte::game::content {
namespace {

// Only a key that holds other keys counts. `name:` at the margin may be a row's, badly indented.
bool begins_section(std::string_view line) {
    const std::size_t colon = line.find(':');
    if (colon == std::string_view::npos || line.starts_with(' ') || line.starts_with('-')) {
        return line.starts_with("---");
    }
    const Key* key = find_key(pack_record(), line.substr(0, colon));
    const Kind kind = key != nullptr ? key->type.kind : Kind::text;
    return kind == Kind::list || kind == Kind::record || kind == Kind::dictionary ||
           kind == Kind::ignored;
}

// Follows a section's lines for as long as they look like the entries of one list.
class EntryFinder {
public:
    bool begins_entry(std::string_view line) {
        const std::size_t first = line.find_first_not_of(" \t");
        if (astray_ || first == std::string_view::npos || line[first] == '#') {
            return false;
        }
        const std::size_t indent = line.find_first_not_of(' ');
        // How far a tab was meant to indent cannot be told.
        if (indent > dash_indent_ || (indent < first && dash_indent_ != no_dash_yet)) {
            return false;
        }
        astray_ = line[indent] != '-' || (dash_indent_ != no_dash_yet && indent != dash_indent_);
        dash_indent_ = indent;
        return !astray_;
    }

private:
    static constexpr std::size_t no_dash_yet = std::string_view::npos;
    std::size_t dash_indent_ = no_dash_yet;
    bool astray_ = false;
};

} // namespace

Spoiled spoiled_by_slip(std::string_view text, std::size_t offset) {
    std::size_t begin = 0;
    std::optional<std::size_t> next_entry;
    bool in_entry = false;
    EntryFinder entries;
    std::size_t start = 0;
    while (start < text.size()) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const bool is_section = begins_section(line);
        if (is_section && start > offset) {
            break;
        }
        if (is_section) {
            entries = {};
        }
        const bool is_entry = !is_section && entries.begins_entry(line);
        if ((is_section || is_entry) && start <= offset) {
            begin = start;
            in_entry = is_entry;
        } else if (is_entry && in_entry && !next_entry) {
            next_entry = start;
        }
        start += line.size() + 1;
    }
    const std::size_t end = std::min(start, text.size());
    return {.entry = {begin, next_entry.value_or(end)}, .section = {begin, end}};
}

} // namespace riposte::game::content
