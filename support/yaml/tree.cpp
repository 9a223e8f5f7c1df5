#include "support/yaml/tree.h"

#include "support/lists.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/yaml/input.h"

#include <algorithm>
#include <fmt/format.h>
#include <sstream>
#include <unordered_map>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h> // or the linter takes the parser's Node for a misplaced one of ours
#include <yaml-cpp/parser.h>

namespace riposte::yaml {
namespace {

constexpr std::size_t max_expanded_bytes = std::size_t{24} << 20U;
constexpr const char* too_deep = "YAML may have at most 64 levels of nesting";
constexpr const char* too_many_nodes =
    "YAML may have at most a million nodes once its aliases are expanded";

// By the start of the parser's message. The last is for all the others.
constexpr std::pair<std::string_view, std::string_view> syntax_hints[] = {
    {"illegal tab", "indent with spaces, not tabs"},
    {"illegal map value",
     "here and above, check the indentation and the space after each dash and colon (plain spaces, "
     "not tabs or no-break spaces), and put quotes round text that has a colon"},
    {"unknown token", "put quotes round text that begins with @ or `, or that has a ? in it inside "
                      "[ ] or { }, and delete any Markdown code fence"},
    {"end of sequence not", "indent each dash like the one above, and text past any anchor on the "
                            "line that it continues; use spaces, not tabs"},
    {"stray", "delete what stands here, such as a comma"},
    {"unknown escape", "inside double quotes, write a backslash twice"},
    {"the referenced anchor", "an anchor must come before its alias, in the same file; put quotes "
                              "round text that begins with *"},
    {"", "check that this line is indented like its neighbours, with plain spaces and not tabs, "
         "and put quotes round text that begins with a bracket, a brace or a quote"}};

// A node with the size it would have if its aliases were written out.
struct Measured {
    const Node* node = nullptr;
    std::size_t nodes = 1;
    std::size_t bytes = 0;
    int depth = 0;
};

struct Unfinished {
    Node node;
    Measured size;
    YAML::anchor_t anchor = YAML::NullAnchor;
    std::vector<Measured> children; // a map's are key, value, key, value
};

bool all_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

// In braces, `a: 0,7` reads as `a: 0` and a key `7`.
bool is_split_number(const Node& before, const Node& key, const Node& value) {
    constexpr std::size_t longest_number = 19;
    return before.kind == NodeKind::scalar && !before.text.empty() &&
           before.text.size() <= longest_number && is_blank(value) &&
           all_digits(before.text.substr(before.text.size() - 1)) && all_digits(key.text);
}

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view file, std::string_view input, NodePool& pool, Report& report)
        : input_(input), pool_(pool), report_(report), last_{file, 1, 1} {}

    Documents documents;

    void OnDocumentStart(const YAML::Mark& mark) override {
        // On a stray comma, the parser yields empty documents for ever.
        if (mark.pos == last_document_) {
            throw YAML::ParserException(mark, "stray character");
        }
        last_document_ = mark.pos;
        anchors_.clear();
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        attach({pool_.add({NodeKind::nothing, position_of(mark)})}, anchor, mark);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        refuse_tag(tag, mark);
        const Node* node = pool_.add({NodeKind::scalar, position_of(mark), scalar_text(value)});
        attach({node, 1, value.size()}, anchor, mark);
        const int extra_bytes = static_cast<int>(value.size()) - letters_in(value);
        extra_bytes_ = extra_bytes + (node->at.line == last_.line ? extra_bytes_ : 0);
        last_ = node->at;
        if (tag == "!" && quote_swallows_keys(input_, static_cast<std::size_t>(mark.pos))) {
            throw YAML::ParserException(mark, "a later key in scalar");
        }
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
        open_.back().node.items = mapped(open_.back().children, &Measured::node);
        close();
    }
    void OnMapEnd() override {
        pair_up(open_.back());
        merge_into(open_.back().node);
        close();
    }

    // The parser notices an unclosed quote or bracket only far below it.
    void report_syntax_error(const YAML::Exception& error) {
        Position at = position_of(error.mark);
        std::string hint(std::ranges::find_if(syntax_hints, [&](const auto& row) {
                             return error.msg.starts_with(row.first);
                         })->second);
        if (error.msg.ends_with(" in scalar")) {
            at = last_;
            hint = "a quote on this line or soon after it is never closed";
        } else if (error.msg.ends_with("flow not found") && !open_.empty()) {
            at = open_.back().node.at;
            hint = "this bracket is never closed, or a comma is missing inside it. Text that has "
                   "any of # : ? , [ ] { } in it needs quotes here";
        }
        report_.error(at, "", fmt::format("this is not valid YAML ({}); {}", error.msg, hint));
    }

private:
    // The parser's columns count bytes, and an editor's count letters.
    [[nodiscard]] Position position_of(const YAML::Mark& mark) const {
        const int extra = mark.line + 1 == last_.line ? extra_bytes_ : 0;
        return {last_.file, mark.line + 1, std::max(mark.column - extra, 0) + 1};
    }

    [[noreturn]] void give_up(const YAML::Mark& mark, std::string message) {
        report_.give_up(position_of(mark), "", std::move(message));
    }

    void refuse_tag(const std::string& tag, const YAML::Mark& mark) {
        if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) {
            report_.error(position_of(mark), "",
                          "the game reads no YAML tags; put quotes round text that begins with !");
        }
    }

    void count(const Measured& size, const YAML::Mark& mark) {
        pool_.expanded_nodes += size.nodes;
        pool_.expanded_bytes += size.bytes;
        if (pool_.expanded_nodes > max_nodes) {
            give_up(mark, too_many_nodes);
        }
        if (pool_.expanded_bytes > max_expanded_bytes) {
            give_up(mark, "aliases repeat this text past the limit of 24 MiB");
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
        const Measured size{.depth = 1};
        count(size, mark);
        const bool flow = style == YAML::EmitterStyle::Flow;
        open_.push_back({{.kind = kind, .at = position_of(mark), .flow = flow}, size, anchor});
    }

    void close() {
        Unfinished done = std::move(open_.back());
        open_.pop_back();
        done.size.node = pool_.add(std::move(done.node));
        hand_to_parent(done.size, done.anchor);
    }

    void pair_up(Unfinished& map) {
        std::vector<Entry>& entries = map.node.entries;
        for (std::size_t at = 0; at + 1 < map.children.size(); at += 2) {
            const Node& key = *map.children[at].node;
            const Node* value = map.children[at + 1].node;
            if (key.kind != NodeKind::scalar) {
                report_.error(key.at, "", "expected a key here: a word and a colon");
            } else if (map.node.flow && !entries.empty() &&
                       is_split_number(*entries.back().value, key, *value)) {
                Node whole = *entries.back().value;
                whole.text += ',' + key.text;
                entries.back().value = pool_.add(std::move(whole));
            } else {
                entries.push_back({key.text, key.at, value});
            }
        }
    }

    // A map's own keys win over merged ones, and an earlier merge over a later one.
    void merge_into(Node& map) {
        std::vector<const Node*> bases;
        for (const Entry& entry : map.entries) {
            if (entry.key == "<<" && entry.value->kind == NodeKind::list) {
                append(bases, entry.value->items);
            } else if (entry.key == "<<") {
                bases.push_back(entry.value);
            }
        }
        if (std::erase_if(map.entries, [](const Entry& entry) { return entry.key == "<<"; }) == 0) {
            return;
        }
        std::unordered_map<std::string, const Node*> owners;
        for (const Entry& entry : map.entries) {
            owners.emplace(squeezed(entry.key), &map);
        }
        for (const Node* base : bases) {
            if (base->kind != NodeKind::map) {
                report_.error(map.at, "", "<< merges only a map, as in <<: *name");
            }
            for (const Entry& entry : base->entries) {
                // A key that the base itself repeats is kept, so that it is reported.
                if (owners.emplace(squeezed(entry.key), base).first->second == base) {
                    map.entries.push_back(entry);
                }
            }
        }
    }

    std::string_view input_;
    NodePool& pool_;
    Report& report_;
    std::vector<Unfinished> open_;
    std::unordered_map<YAML::anchor_t, Measured> anchors_;
    int last_document_ = -1;
    Position last_;       // of the latest scalar
    int extra_bytes_ = 0; // how many more bytes than letters its line has so far
};

// The parser may read to the last bracket before it reports the first, at 140 bytes a token.
void limit_brackets(std::string_view file, std::string_view text, Report& report) {
    int depth = 0;
    std::size_t entries = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '[' || text[at] == '{') {
            ++depth;
        } else if (text[at] == ']' || text[at] == '}') {
            depth = std::max(0, depth - 1);
        } else if (text[at] == ',' && depth > 0 && ++entries > max_nodes) {
            report.give_up(position_in(file, text, at), "", too_many_nodes);
        }
        // The margin is for brackets in comments and text.
        if (depth > 1024 * max_nesting) {
            report.give_up(position_in(file, text, at), "", too_deep);
        }
    }
}

} // namespace

const Entry* find_entry(const Node& map, std::string_view key) {
    const std::string wanted = squeezed(key);
    const auto found = std::ranges::find_if(
        map.entries, [&](const Entry& entry) { return squeezed(entry.key) == wanted; });
    return found == map.entries.end() ? nullptr : &*found;
}

Documents parse_yaml(std::string_view file, std::string_view bytes, NodePool& pool,
                     Report& report) {
    const std::optional<std::string> input = parser_input(file, bytes, report);
    if (!input) {
        return {};
    }
    limit_brackets(file, *input, report);
    std::istringstream stream(*input);
    TreeBuilder builder(file, *input, pool, report);
    try {
        for (YAML::Parser parser(stream); parser.HandleNextDocument(builder);) {
        }
    } catch (const YAML::Exception& error) {
        builder.report_syntax_error(error);
        return {};
    }
    return std::move(builder.documents);
}

} // namespace riposte::yaml
