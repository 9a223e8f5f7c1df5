// The parser says what comes next, but not where it ends, so a cursor follows it through the text.
#include "support/yaml/outline.h"

#include "support/spelling.h"
#include "support/text.h"
#include "support/yaml/input.h"

#include <algorithm>
#include <sstream>
#include <unordered_map>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/node/node.h> // or the linter takes the parser's Node for a misplaced one of ours
#include <yaml-cpp/parser.h>

namespace riposte::yaml {
namespace {

bool is_ink(char byte) {
    return white_space.find(byte) == std::string_view::npos;
}

class Outliner final : public YAML::EventHandler {
public:
    explicit Outliner(std::string_view text) : text_(text) {}

    std::vector<Span> documents;

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {
        for (;;) {
            const std::size_t next = next_token();
            if (text_.substr(next).starts_with('%')) {
                at_ = line_end(text_, next);
            } else if (!take_word("---") && !take_word("...")) {
                return;
            }
        }
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
        Span span = begin(NodeKind::nothing, anchor);
        if (!take_word("~") && !take_word("null") && !take_word("Null") && !take_word("NULL")) {
            span.body = at_;
        }
        finish(std::move(span));
    }

    void OnAlias(const YAML::Mark& /*mark*/, YAML::anchor_t anchor) override {
        Span span = begin(NodeKind::nothing, YAML::NullAnchor);
        span.alias_of = anchors_[anchor];
        at_ = end_of_name(span.body);
        finish(std::move(span));
    }

    void OnScalar(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Span span = begin(NodeKind::scalar, anchor, tag);
        const char first = byte_at(span.body);
        if (first == '"' || first == '\'') {
            at_ = past_quotes(span.body);
        } else if ((first == '|' || first == '>') && ink_in(value) > 0) {
            at_ = past_ink(text_, line_end(text_, span.body), ink_in(value));
        } else if (first == '|' || first == '>') {
            at_ = end_of_name(span.body);
        } else {
            at_ = past_ink(text_, span.body, ink_in(value));
        }
        finish(std::move(span), value);
    }

    void OnSequenceStart(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(begin(NodeKind::list, anchor, tag), style, '[');
    }
    void OnMapStart(const YAML::Mark& /*mark*/, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(begin(NodeKind::map, anchor, tag), style, '{');
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        Span span;
        bool bracketed = false;  // unlike a lone pair in a list, as in [a: 1]
        std::optional<Span> key; // which waits for its value
    };

    [[nodiscard]] char byte_at(std::size_t at) const {
        return at < text_.size() ? text_[at] : '\n';
    }

    [[nodiscard]] std::size_t next_token() const {
        std::size_t at = at_;
        while (at < text_.size()) {
            if (text_[at] == '#') {
                at = line_end(text_, at);
            } else if (text_.substr(at).starts_with(byte_order_mark)) {
                at += byte_order_mark.size();
            } else if (is_ink(text_[at])) {
                break;
            } else {
                ++at;
            }
        }
        return at;
    }

    [[nodiscard]] std::size_t end_of_name(std::size_t at) const {
        return std::min(text_.find_first_of(" \t\r\n,]}", at), text_.size());
    }

    [[nodiscard]] std::size_t past_quotes(std::size_t opening) const {
        const char quote = text_[opening];
        std::size_t at = opening + 1;
        for (; at < text_.size(); ++at) {
            if (quote == '"' ? text_[at] == '\\' : text_.substr(at).starts_with("''")) {
                ++at;
            } else if (text_[at] == quote) {
                break;
            }
        }
        return std::min(at + 1, text_.size());
    }

    bool take(char sign) {
        const std::size_t next = next_token();
        at_ = byte_at(next) == sign ? next + 1 : at_;
        return byte_at(next) == sign;
    }

    bool take_word(std::string_view word) {
        const std::size_t next = next_token();
        const bool found = text_.substr(next, end_of_name(next) - next) == word;
        at_ = found ? next + word.size() : at_;
        return found;
    }

    // Steps over what stands before a value.
    Span begin(NodeKind kind, YAML::anchor_t anchor, const std::string& tag = "") {
        Span span{.kind = kind, .anchored = anchor != YAML::NullAnchor};
        Open* const parent = open_.empty() ? nullptr : &open_.back();
        if (parent != nullptr && parent->key) {
            take(':');
            span.lead = parent->key->lead;
            span.key = std::move(parent->key->key);
        } else if (parent != nullptr && !parent->span.flow) {
            span.lead = next_token();
            take_word(parent->span.kind == NodeKind::list ? "-" : "?");
        } else {
            take(',');
            span.lead = at_ = parent != nullptr ? next_token() : at_;
        }
        span.start = at_;
        for (int left = (span.anchored ? 1 : 0) + (tag.size() > 1 ? 1 : 0); left > 0; --left) {
            at_ = end_of_name(next_token());
        }
        span.gap = anchors_[anchor] = at_;
        span.body = next_token();
        return span;
    }

    void finish(Span span, const std::string& text = "") {
        span.end = at_;
        if (open_.empty()) {
            documents.push_back(std::move(span));
        } else if (Open& parent = open_.back(); parent.span.kind == NodeKind::map && !parent.key) {
            span.key = scalar_text(text);
            parent.key = std::move(span);
        } else {
            parent.key.reset();
            parent.span.children.push_back(std::move(span));
        }
    }

    void open(Span span, YAML::EmitterStyle::value style, char bracket) {
        span.flow = style == YAML::EmitterStyle::Flow;
        const bool bracketed = span.flow && take(bracket);
        open_.push_back({std::move(span), bracketed});
    }

    void close() {
        Open done = std::move(open_.back());
        open_.pop_back();
        if (done.bracketed) {
            take(',');
            take(done.span.kind == NodeKind::list ? ']' : '}');
        }
        finish(std::move(done.span));
    }

    std::string_view text_;
    std::size_t at_ = 0; // just past the latest token
    std::vector<Open> open_;
    std::unordered_map<YAML::anchor_t, std::size_t> anchors_;
};

} // namespace

std::vector<Span> outline_of(std::string_view text) {
    Report unheard;
    std::istringstream stream(parser_input("", text, unheard).value_or(""));
    Outliner outliner(text);
    for (YAML::Parser parser(stream); parser.HandleNextDocument(outliner);) {
    }
    return std::move(outliner.documents);
}

const Span* own_entry(const Span& map, std::string_view key) {
    auto found = std::ranges::find(map.children, key, &Span::key);
    if (found == map.children.end()) {
        found = std::ranges::find(map.children, squeezed(key),
                                  [](const Span& child) { return squeezed(child.key); });
    }
    return found == map.children.end() ? nullptr : &*found;
}

std::size_t past_ink(std::string_view text, std::size_t from, std::size_t count) {
    for (; count > 0 && from < text.size(); ++from) {
        count -= is_ink(text[from]) ? 1U : 0U;
    }
    return from;
}

std::size_t ink_in(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, is_ink));
}

std::size_t line_start(std::string_view text, std::size_t at) {
    const std::size_t start = text.substr(0, at).find_last_of("\r\n") + 1; // npos + 1 is 0
    return start + (text.substr(start, at - start).starts_with(byte_order_mark)
                        ? byte_order_mark.size()
                        : 0);
}

std::size_t line_end(std::string_view text, std::size_t at) {
    return std::min(text.find_first_of("\r\n", at), text.size());
}

} // namespace riposte::yaml
