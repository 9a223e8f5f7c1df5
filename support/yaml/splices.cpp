#include "support/yaml/splices.h"

#include "support/lists.h"

#include <algorithm>
#include <tuple>

namespace riposte::yaml {
namespace {

std::size_t column_of(std::string_view text, std::size_t at) {
    return at - line_start(text, at);
}

bool begins_its_line(std::string_view text, std::size_t at) {
    return ink_in(text.substr(line_start(text, at), column_of(text, at))) == 0;
}

bool is_block(const Span& span) {
    return !span.flow && !span.children.empty();
}

// The last of the file's own choices wins.
void learn_habits(std::string_view text, const Span& span, Habits& habits) {
    if (span.flow && span.kind == NodeKind::map && !span.children.empty()) {
        habits.pads_braces = span.children.front().lead > span.body + 1;
    }
    for (const Span& child : span.children) {
        if (span.kind == NodeKind::map && is_block(child)) {
            (child.kind == NodeKind::map ? habits.map_indent : habits.list_indent) =
                std::max(column_of(text, child.body), column_of(text, child.lead)) -
                column_of(text, child.lead);
        }
        learn_habits(text, child, habits);
    }
}

} // namespace

Splices::Splices(std::string_view text, const Span& document) : text_(text) {
    learn_habits(text, document, habits_);
    const std::string_view rest = text.substr(line_end(text, 0));
    if (!rest.empty()) {
        const std::size_t feed = rest.find_first_not_of('\r');
        habits_.line_end = rest.substr(0, feed < rest.size() && rest[feed] == '\n' ? feed + 1 : 1);
    }
}

std::string Splices::applied() {
    std::ranges::stable_sort(splices_, {},
                             [](const Splice& one) { return std::tuple(one.from, one.to); });
    std::string text;
    std::size_t copied = 0;
    for (const Splice& splice : splices_) {
        text += text_.substr(copied, std::max(splice.from, copied) - copied);
        text += splice.text;
        copied = std::max(splice.to, copied);
    }
    return text.append(text_.substr(copied));
}

void Splices::set_scalar(const Span& span, const std::string& before, const Data& after,
                         bool in_flow) {
    const char style = text_[span.body];
    const bool is_quoted = style == '"' || style == '\'';
    const bool has_header = style == '|' || style == '>';
    const std::string written =
        is_quoted ? quoted_yaml(after.text, style) : scalar_yaml(after, in_flow);
    const std::size_t header_end = line_end(text_, span.body);
    if (header_end < span.end && (has_header || is_quoted || written == after.text)) {
        const std::size_t first = has_header ? header_end : span.body + (is_quoted ? 1 : 0);
        if (reword(first, span.end - (is_quoted ? 1 : 0), before, after.text)) {
            return;
        }
    }
    if (has_header && header_end < span.end) { // a comment after the header stays
        splices_.push_back({span.body, text_.find_first_of(white_space, span.body), written});
        splices_.push_back({header_end, span.end, ""});
    } else {
        splices_.push_back({span.body, span.end, written});
    }
}

// In a text of several lines, only the words that differ. False if that is not plainly safe.
bool Splices::reword(std::size_t from, std::size_t to, std::string_view before,
                     std::string_view after) {
    if (ink_in(text_.substr(from, to - from)) != ink_in(before)) {
        return false; // it has escapes
    }
    // Each end is widened to take in a letter, so that white space is never at its edge.
    auto head = static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
    std::size_t tail = 0;
    while (tail < std::min(before.size(), after.size()) - head &&
           before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) {
        ++tail;
    }
    head = head == 0 ? 0 : before.substr(0, head).find_last_not_of(white_space);
    if (head == std::string_view::npos) {
        return false;
    }
    std::size_t stop = before.find_last_not_of(white_space, before.size() - tail - 1) + 1;
    if (stop != before.size() - tail || tail == after.size() ||
        ink_in(after.substr(after.size() - tail - 1, 1)) == 0) {
        stop = before.find_first_not_of(white_space, before.size() - tail) + 1;
    }
    const std::size_t kept = before.size() - stop;
    if (stop <= head || after.size() <= head + kept) {
        return false;
    }
    const std::string_view words = after.substr(head, after.size() - kept - head);
    if (words.find_first_of("\t\r\n\"'\\") != std::string_view::npos || words.front() == ' ' ||
        before.substr(head, stop - head).find('\n') != std::string_view::npos) {
        return false;
    }
    splices_.push_back({past_ink(text_, from, ink_in(before.substr(0, head)) + 1) - 1,
                        past_ink(text_, from, ink_in(before.substr(0, stop))), std::string(words)});
    return true;
}

void Splices::extend_alias(const Span& span, const Data& own_keys) {
    std::string written = flow_yaml(own_keys, habits_);
    written.insert(habits_.pads_braces ? 2 : 1,
                   "<<: " + std::string(text_.substr(span.body, span.end - span.body)) + ", ");
    splices_.push_back({span.body, span.end, written});
}

void Splices::replace(const Span& span, const Data& after, const Span* parent) {
    const bool under_key = parent != nullptr && !parent->flow && parent->kind == NodeKind::map;
    const bool in_flow = parent != nullptr && parent->flow;
    std::string written =
        after.kind == NodeKind::scalar ? scalar_yaml(after, in_flow) : flow_yaml(after, habits_);
    if (!is_block(span) && span.body < span.end) {
        splices_.push_back({span.body, span.end, written});
    } else if (!is_block(span) && under_key) {
        written = value_yaml(after, column_of(text_, span.lead), habits_);
        const std::size_t at = written.starts_with(' ') ? span.gap : line_end(text_, span.gap);
        splices_.push_back({at, at, written});
    } else if (is_block(span) && parent != nullptr && begins_its_line(text_, span.body)) {
        splices_.push_back({span.gap, span.gap, ' ' + written});
        std::ranges::for_each(span.children, [this](const Span& gone) { erase_lines(gone); });
    } else {
        splices_.push_back({span.body, span.end, is_block(span) ? written : ' ' + written});
    }
}

void Splices::regroup(const Span& span, const Regrouping& regrouping) {
    const std::vector<Span>& children = span.children;
    const auto stays = std::ranges::find(regrouping.goes, false);
    const auto first_kept = static_cast<std::size_t>(stays - regrouping.goes.begin());
    std::optional<std::size_t> before_new; // the last that stays ahead of the new ones
    for (std::size_t next = 0; next < children.size(); ++next) {
        if (regrouping.goes[next]) {
            erase(span, next, next < first_kept);
        } else if (next < regrouping.comes_at) {
            before_new = next;
        }
    }
    if (regrouping.comes.empty()) {
        return;
    }
    const Span& neighbour = children[before_new.value_or(0)];
    const std::size_t column = column_of(text_, neighbour.lead);
    std::string between = habits_.new_line(column);
    if (span.flow) {
        const bool one_a_line = begins_its_line(text_, children.front().lead) &&
                                begins_its_line(text_, children.back().lead);
        between = ',' + (one_a_line ? between : " ");
    }
    const std::string written = joined(regrouping.comes, between, [&](const Data* item) {
        if (span.kind == NodeKind::list) {
            return span.flow ? flow_yaml(*item, habits_)
                             : item_yaml(*item, column, is_block(neighbour), habits_);
        }
        return span.flow ? key_yaml(*item, true) + ' ' + flow_yaml(*item, habits_)
                         : entry_yaml(*item, column, habits_);
    });
    if (before_new) {
        const std::size_t at = span.flow ? neighbour.end : line_end(text_, neighbour.end);
        splices_.push_back({at, at, between + written});
    } else if (first_kept < children.size()) {
        splices_.push_back({neighbour.lead, neighbour.lead, written + between});
    } else if (begins_its_line(text_, neighbour.lead)) {
        const std::size_t at = line_end(text_, children.back().end);
        splices_.push_back({at, at, between + written});
    } else {
        splices_.push_back({neighbour.lead, neighbour.lead, written});
    }
}

// `leads` is for one that has nothing ahead of it that stays.
void Splices::erase(const Span& parent, std::size_t index, bool leads) {
    const std::vector<Span>& children = parent.children;
    const Span& gone = children[index];
    const std::size_t next_ink = text_.find_first_not_of(" \t,", gone.end);
    const bool ends_its_line = next_ink >= line_end(text_, gone.end) || text_[next_ink] == '#';
    const bool under_dash = leads && !begins_its_line(text_, children.front().lead);
    if (begins_its_line(text_, gone.lead) && ends_its_line && !under_dash) {
        erase_lines(gone);
    } else if (leads) {
        splices_.push_back(
            {gone.lead, index + 1 < children.size() ? children[index + 1].lead : gone.end, ""});
    } else {
        splices_.push_back({children[index - 1].end, gone.end, ""});
    }
}

// With the line end before them, since the last line of a file may have none after it.
void Splices::erase_lines(const Span& gone) {
    const std::size_t start = line_start(text_, gone.lead);
    const std::size_t end = line_end(text_, gone.end);
    const std::size_t feed = text_.substr(0, start).find_last_of("\r\n");
    if (feed == std::string_view::npos) {
        splices_.push_back({start, std::min(end + habits_.line_end.size(), text_.size()), ""});
    } else {
        const std::size_t returns = text_.substr(0, feed).find_last_not_of('\r') + 1;
        splices_.push_back({text_[feed] == '\n' ? returns : feed, end, ""});
    }
}

} // namespace riposte::yaml
