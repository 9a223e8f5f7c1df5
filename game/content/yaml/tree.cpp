#include "game/content/yaml/tree.h"

#include "game/content/spelling.h"
#include "game/content/yaml/encoding.h"
#include "game/content/yaml/salvage.h"
#include "game/content/yaml/slips.h"
#include "support/text.h"

#include <algorithm>
#include <span>
#include <sstream>
#include <unordered_map>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace riposte::game::content {
namespace {

constexpr std::string_view too_deep = "a pack may have at most 64 levels of nesting";
constexpr std::string_view too_many_nodes =
    "a pack may have at most a million nodes once its aliases are expanded";

// After a syntax error, a file is parsed again without the part that it spoils. Every try counts
// toward the limit on nodes, which these two keep out of reach.
constexpr int most_parses = 12;
constexpr std::size_t most_bytes_parsed_again = 128 * std::size_t{1024};

// A node with the size it would have if its aliases were written out.
struct Measured {
    const YamlNode* node = nullptr;
    std::size_t offset = 0;
    std::size_t nodes = 1;
    std::size_t bytes = 0;
    int depth = 0;
};

struct Unfinished {
    YamlNode node;
    Measured size;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::vector<Measured> children; // a map's are key, value, key, value
};

bool all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// In braces, `a: 0,7` reads as `a: 0` and a key `7`.
bool is_split_number(const YamlNode& before, const YamlNode& key, const YamlNode& value) {
    constexpr std::size_t longest_number = 19;
    return before.kind == NodeKind::scalar && !before.text.empty() &&
           before.text.size() <= longest_number && is_blank(value) &&
           all_digits(before.text.substr(before.text.size() - 1)) && all_digits(key.text);
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view file, std::string_view text, Forest& forest, Report& report)
        : file_(file), text_(text), forest_(forest), report_(report) {}

    Documents documents;

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On a stray comma, the parser yields empty documents for ever.
        if (mark.pos == last_document_) {
            throw YAML::ParserException(mark, "a stray character");
        }
        last_document_ = mark.pos;
        anchors_.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const NodeKind kind = comment_follows_key() ? NodeKind::comment : NodeKind::nothing;
        attach({forest_.add({kind, spot_of(mark)}), offset_of(mark)}, anchor, mark);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        refuse_tag(tag, mark);
        const std::size_t offset = offset_of(mark);
        const bool quoted =
            offset < text_.size() && (text_[offset] == '"' || text_[offset] == '\'');
        if (const auto slip = quoted ? unclosed_quote(text_, offset) : std::nullopt) {
            throw Slip(*slip);
        }
        attach({forest_.add({NodeKind::scalar, spot_of(mark), value}), offset, 1, value.size()},
               anchor, mark);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end()) {
            give_up(mark, "this alias is inside the thing that it names, so it never ends; " +
                              std::string(too_many_nodes));
        }
        attach(found->second, YAML::NullAnchor, mark);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        refuse_tag(tag, mark);
        open(NodeKind::list, mark, anchor, style);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        refuse_tag(tag, mark);
        open(NodeKind::map, mark, anchor, style);
    }
    void OnSequenceEnd() override {
        for (const Measured& child : open_.back().children) {
            open_.back().node.items.push_back(child.node);
        }
        close();
    }
    void OnMapEnd() override {
        pair_up(open_.back());
        merge_into(open_.back().node);
        close();
    }

private:
    // The parser's columns count bytes, and an editor's count letters.
    [[nodiscard]] Spot spot_of(const YAML::Mark& mark) const {
        constexpr std::size_t longest_line_counted = 400;
        const auto bytes = std::min(static_cast<std::size_t>(mark.column), offset_of(mark));
        const std::string_view before = text_.substr(offset_of(mark) - bytes, bytes);
        return {file_, mark.line + 1,
                (bytes <= longest_line_counted ? letters_in(before) : mark.column) + 1};
    }
    [[nodiscard]] std::size_t offset_of(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(mark.pos), text_.size());
    }

    [[noreturn]] void give_up(const YAML::Mark& mark, std::string_view message) {
        report_.error(spot_of(mark), "", std::string(message));
        throw GiveUp{};
    }

    void refuse_tag(const std::string& tag, const YAML::Mark& mark) {
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) {
            report_.error(spot_of(mark), "",
                          "packs have no YAML tags; put quotes round text that begins with !");
        }
    }

    [[nodiscard]] bool comment_follows_key() const {
        if (open_.empty() || open_.back().node.kind != NodeKind::map ||
            open_.back().children.size() % 2 == 0) {
            return false;
        }
        const Measured& key = open_.back().children.back();
        const std::string_view rest =
            text_.substr(std::min(text_.size(), key.offset + key.node->text.size()), 80);
        const std::size_t next = rest.find_first_not_of(": \"'");
        return next != std::string_view::npos && rest[next] == '#';
    }

    void count(const Measured& size, const YAML::Mark& mark) {
        forest_.expanded_nodes += size.nodes;
        forest_.expanded_bytes += size.bytes;
        if (forest_.expanded_nodes > max_nodes) {
            give_up(mark, too_many_nodes);
        }
        // Converting the encoding may have made the text longer than the file.
        if (forest_.expanded_bytes > 3 * max_pack_bytes) {
            give_up(mark, "aliases repeat this text far past the limit of 8 MiB of YAML a pack");
        }
        if (static_cast<int>(open_.size()) + size.depth > max_nesting) {
            give_up(mark, too_deep);
        }
    }

    void attach(const Measured& size, YAML::anchor_t anchor, const YAML::Mark& mark) {
        count(size, mark);
        hand_to_parent(size, anchor);
    }

    void hand_to_parent(const Measured& size, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor) {
            anchors_[anchor] = size;
        }
        if (open_.empty()) {
            documents.push_back(size.node);
            return;
        }
        Unfinished& parent = open_.back();
        parent.children.push_back(size);
        parent.size.nodes += size.nodes;
        parent.size.bytes += size.bytes;
        parent.size.depth = std::max(parent.size.depth, size.depth + 1);
    }

    void open(NodeKind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
              YAML::EmitterStyle::value style) {
        const Measured size{.offset = offset_of(mark), .depth = 1};
        count(size, mark);
        const bool flow = style == YAML::EmitterStyle::Flow;
        open_.push_back({{.kind = kind, .spot = spot_of(mark), .flow = flow}, size, anchor});
    }

    void close() {
        Unfinished done = std::move(open_.back());
        open_.pop_back();
        done.size.node = forest_.add(std::move(done.node));
        hand_to_parent(done.size, done.anchor);
    }

    void pair_up(Unfinished& map) {
        std::vector<Entry>& entries = map.node.entries;
        for (std::size_t at = 0; at + 1 < map.children.size(); at += 2) {
            const YamlNode& key = *map.children[at].node;
            const YamlNode* value = map.children[at + 1].node;
            if (key.kind != NodeKind::scalar) {
                report_.error(key.spot, "", "expected a key here: a word and a colon");
            } else if (map.node.flow && !entries.empty() &&
                       is_split_number(*entries.back().value, key, *value)) {
                YamlNode whole = *entries.back().value;
                whole.text += ',' + key.text;
                entries.back().value = forest_.add(std::move(whole));
            } else {
                entries.push_back({key.text, key.spot, value});
            }
        }
    }

    // A map's own keys win over merged ones, and an earlier merge over a later one.
    void merge_into(YamlNode& map) {
        std::vector<const YamlNode*> bases;
        for (const Entry& entry : map.entries) {
            if (entry.key == "<<" && entry.value->kind == NodeKind::list) {
                bases.insert(bases.end(), entry.value->items.begin(), entry.value->items.end());
            } else if (entry.key == "<<") {
                bases.push_back(entry.value);
            }
        }
        if (std::erase_if(map.entries, [](const Entry& entry) { return entry.key == "<<"; }) == 0) {
            return;
        }
        std::unordered_map<std::string, const YamlNode*> owners;
        for (const Entry& entry : map.entries) {
            owners.emplace(squeezed(entry.key), &map);
        }
        for (const YamlNode* base : bases) {
            if (base->kind != NodeKind::map) {
                report_.error(map.spot, "", "<< merges only a map, as in <<: *name");
            }
            for (const Entry& entry : base->entries) {
                // A key that the base itself repeats is kept, so that it is reported.
                if (owners.emplace(squeezed(entry.key), base).first->second == base) {
                    map.entries.push_back(entry);
                }
            }
        }
    }

    std::string_view file_;
    std::string_view text_;
    Forest& forest_;
    Report& report_;
    std::vector<Unfinished> open_;
    std::unordered_map<YAML::anchor_t, Measured> anchors_;
    int last_document_ = -1;
};

// The parser may read to the last bracket before it reports the first, at 140 bytes a token.
std::optional<Slip> runaway_brackets(std::string_view text) {
    int depth = 0;
    std::size_t entries = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '[' || text[at] == '{') {
            ++depth;
        } else if (text[at] == ']' || text[at] == '}') {
            depth = std::max(0, depth - 1);
        } else if (text[at] == ',' && depth > 0 && ++entries > max_nodes) {
            return Slip{at, std::string(too_many_nodes)};
        }
        // The margin is for brackets in comments and text.
        if (depth > 64 * max_nesting) {
            return Slip{at, std::string(too_deep)};
        }
    }
    return std::nullopt;
}

struct Parsed {
    Documents documents;
    std::optional<Slip> slip;
    bool unknown_alias = false;
};

Parsed parse_once(std::string_view file, const std::string& text, Forest& forest, Report& report) {
    Parsed failed;
    try {
        std::istringstream stream(text);
        YAML::Parser parser(stream);
        TreeBuilder builder(file, text, forest, report);
        while (parser.HandleNextDocument(builder)) {
        }
        return {std::move(builder.documents)};
    } catch (const YAML::Exception& failure) {
        failed.slip = explain_syntax(text, static_cast<std::size_t>(failure.mark.pos), failure.msg);
        failed.unknown_alias = failure.msg.starts_with(YAML::ErrorMsg::UNKNOWN_ANCHOR);
    } catch (const Slip& found) {
        failed.slip = found;
    }
    return failed;
}

// Spaces take its place, so that every other line keeps its number and its offset.
void skip_stretch(std::string& text, Stretch stretch, Report& report) {
    const std::span<char> letters =
        std::span(text).subspan(stretch.begin, stretch.end - stretch.begin);
    report.skip_text({letters.data(), letters.size()});
    std::ranges::replace_if(
        letters, [](char letter) { return letter != '\n'; }, ' ');
}

} // namespace

const Entry* find_entry(const YamlNode& map, std::string_view key) {
    const std::string wanted = squeezed(key);
    const auto found = std::ranges::find_if(
        map.entries, [&](const Entry& entry) { return squeezed(entry.key) == wanted; });
    return found == map.entries.end() ? nullptr : &*found;
}

Documents parse_yaml(std::string_view file, std::string_view bytes, Forest& forest,
                     Report& report) {
    std::optional<std::string> text = decode_text(file, bytes, report);
    if (!text) {
        report.skip_unknown_text();
        return {};
    }
    if (const std::optional<Slip> runaway = runaway_brackets(*text)) {
        report.error(spot_in(file, *text, runaway->offset), "", runaway->message);
        throw GiveUp{};
    }
    std::size_t reported_until = 0;
    for (int tries = text->size() <= most_bytes_parsed_again ? most_parses : 1; tries > 0;
         --tries) {
        Parsed parsed = parse_once(file, *text, forest, report);
        if (!parsed.slip) {
            return std::move(parsed.documents);
        }
        // An earlier slip is the last one again, and an unknown alias may be of a skipped anchor.
        const std::size_t offset = parsed.slip->offset;
        if (reported_until == 0 || (offset >= reported_until && !parsed.unknown_alias)) {
            report.error(spot_in(file, *text, offset), "", parsed.slip->message);
        }
        // A second slip in one section may be the first one's echo, so then the rest of it goes.
        const Spoiled spoiled = spoiled_by_slip(*text, offset);
        skip_stretch(*text, offset < reported_until ? spoiled.section : spoiled.entry, report);
        reported_until = std::max(reported_until, spoiled.section.end);
    }
    report.skip_unknown_text();
    return {};
}

} // namespace riposte::game::content
