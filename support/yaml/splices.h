// Changes to a YAML text, each written as the text round it is laid out.
#pragma once

#include "support/yaml/outline.h"
#include "support/yaml/write.h"

namespace riposte::yaml {

// What becomes of a list's or a map's own entries.
struct Regrouping {
    std::vector<bool> goes;
    std::vector<const Data*> comes;
    std::size_t comes_at = 0; // before this one
};

// Every span is one of the text as it was given. A `parent` is null at the top of the document.
class Splices {
public:
    Splices(std::string_view text, const Span& document);

    void set_scalar(const Span& span, const std::string& before, const Data& after, bool in_flow);
    void replace(const Span& span, const Data& after, const Span* parent);
    void regroup(const Span& span, const Regrouping& regrouping);
    // `*name` becomes { <<: *name, key: value }, so that the rest still follows the anchor.
    void extend_alias(const Span& span, const Data& own_keys);

    void clear() { splices_.clear(); }
    std::string applied(); // the text with all of them

private:
    struct Splice {
        std::size_t from = 0;
        std::size_t to = 0;
        std::string text;
    };

    bool reword(std::size_t from, std::size_t to, std::string_view before, std::string_view after);
    void erase(const Span& parent, std::size_t index, bool leads);
    void erase_lines(const Span& gone);

    std::string_view text_;
    Habits habits_;
    std::vector<Splice> splices_;
};

} // namespace riposte::yaml
