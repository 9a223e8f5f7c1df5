#include "support/yaml/rewrite.h"

#include "support/lists.h"
#include "support/numbers.h"
#include "support/yaml/splices.h"

#include <algorithm>
#include <set>

namespace riposte::yaml {
namespace {

constexpr std::string_view merge_key = "<<";

class Rewriter {
public:
    Rewriter(std::string_view text, const Span& document, Steps hint)
        : splices_(text, document),
          hinted_(hint.empty() ? 0 : whole_number<std::size_t>(hint.back()).value_or(0)) {}

    // Aliases of an anchor that goes must be written out, and that may take more anchors.
    Rewritten run(const Span& document, const Data& before, const Data& after) {
        for (bool again = true; again;) {
            const std::size_t known = lost_anchors_.size();
            splices_.clear();
            update(document, before, after, nullptr);
            again = lost_anchors_.size() > known;
        }
        return {splices_.applied(), changes_anchor_};
    }

private:
    [[nodiscard]] bool names_lost_anchor(const Span& span) const {
        return !lost_anchors_.empty() &&
               (span.alias_of ? lost_anchors_.contains(*span.alias_of)
                              : std::ranges::any_of(span.children, [this](const Span& child) {
                                    return names_lost_anchor(child);
                                }));
    }

    void lose_anchors(const Span& span) {
        if (span.anchored) {
            lost_anchors_.insert(span.gap);
        }
        std::ranges::for_each(span.children, [this](const Span& child) { lose_anchors(child); });
    }

    void update(const Span& span, const Data& before, const Data& after, const Span* parent) {
        if (same_data(before, after) && !names_lost_anchor(span)) {
            return;
        }
        changes_anchor_ |= span.anchored;
        const bool alike = !span.alias_of && before.kind == after.kind;
        if (alike && after.kind == NodeKind::scalar) {
            splices_.set_scalar(span, before.text, after, parent != nullptr && parent->flow);
        } else if (!(alike && after.kind == NodeKind::list && update_list(span, before, after)) &&
                   !(alike && after.kind == NodeKind::map && update_map(span, before, after)) &&
                   !(span.alias_of && merge_alias(span, before, after))) {
            std::ranges::for_each(span.children,
                                  [this](const Span& child) { lose_anchors(child); });
            splices_.replace(span, after, parent);
        }
    }

    bool merge_alias(const Span& span, const Data& before, const Data& after) {
        const auto stays = [&](const Data& item) {
            return index_of_step(after, item.key).has_value();
        };
        if (before.kind != NodeKind::map || after.kind != NodeKind::map ||
            names_lost_anchor(span) || !std::ranges::all_of(before.items, stays)) {
            return false;
        }
        Data own = after;
        std::erase_if(own.items, [&](const Data& item) {
            return index_of_step(before, item.key) && same_data(item, child_of(before, item.key));
        });
        splices_.extend_alias(span, own);
        return true;
    }

    bool update_list(const Span& span, const Data& before, const Data& after) {
        const std::vector<Data>& was = before.items;
        const std::vector<Data>& now = after.items;
        const std::size_t common = std::min(was.size(), now.size());
        const std::size_t most_head = hinted_ > 0 ? std::min(hinted_ - 1, common) : common;
        std::size_t head = 0;
        std::size_t tail = 0;
        while (head < most_head && same_data(was[head], now[head])) {
            ++head;
        }
        while (head + tail < common &&
               same_data(was[was.size() - 1 - tail], now[now.size() - 1 - tail])) {
            ++tail;
        }
        if (common == 0 || span.children.size() != was.size()) {
            return false;
        }
        Regrouping regrouping{.goes = std::vector(was.size(), false), .comes_at = common - tail};
        for (std::size_t next = 0; next < was.size(); ++next) {
            const bool in_tail = next >= was.size() - tail;
            regrouping.goes[next] = next >= common - tail && !in_tail;
            if (!regrouping.goes[next]) {
                update(span.children[next], was[next],
                       now[in_tail ? next + now.size() - was.size() : next], &span);
            }
        }
        for (std::size_t next = common - tail; next < now.size() - tail; ++next) {
            regrouping.comes.push_back(&now[next]);
        }
        regroup(span, regrouping);
        return true;
    }

    // A merge stays unless it would bring in a key that is not wanted.
    bool update_map(const Span& span, const Data& before, const Data& after) {
        const auto is_unwanted = [&](const Data& item) {
            return !index_of_step(after, item.key) && own_entry(span, item.key) == nullptr;
        };
        const bool unmerges = std::ranges::any_of(before.items, is_unwanted) ||
                              std::ranges::any_of(span.children, [this](const Span& child) {
                                  return child.key == merge_key && names_lost_anchor(child);
                              });
        Regrouping regrouping{.comes_at = span.children.size()};
        for (const Span& child : span.children) {
            regrouping.goes.push_back(child.key == merge_key ? unmerges
                                                             : !index_of_step(after, child.key));
        }
        if (!contains(regrouping.goes, false) && (span.flow || after.items.empty())) {
            return false;
        }
        for (const Data& item : after.items) {
            const std::optional<std::size_t> was = index_of_step(before, item.key);
            if (const Span* own = own_entry(span, item.key); own != nullptr && was) {
                update(*own, before.items[*was], item, &span);
            } else if (unmerges || !was || !same_data(before.items[*was], item)) {
                regrouping.comes.push_back(&item);
            }
        }
        regroup(span, regrouping);
        return true;
    }

    void regroup(const Span& span, const Regrouping& regrouping) {
        for (std::size_t next = 0; next < span.children.size(); ++next) {
            if (regrouping.goes[next]) {
                lose_anchors(span.children[next]);
            }
        }
        splices_.regroup(span, regrouping);
    }

    Splices splices_;
    std::size_t hinted_; // a position, from 1
    std::set<std::size_t> lost_anchors_;
    bool changes_anchor_ = false;
};

} // namespace

Rewritten rewrite_text(std::string_view text, const Span& document, const Data& before,
                       const Data& after, Steps hint) {
    return Rewriter(text, document, hint).run(document, before, after);
}

} // namespace riposte::yaml
