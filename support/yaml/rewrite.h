// The least changes to a text that turn the value it has into another.
#pragma once

#include "support/yaml/data.h"
#include "support/yaml/outline.h"

namespace riposte::yaml {

struct Rewritten {
    std::string text;
    bool changes_anchor = false; // so its aliases, if it has any, have changed too
};

// `before` is the value of `document`, which is a span of the text. Where a list has equal entries,
// `hint` says which of them came or went. Nothing is checked: see edit.h.
Rewritten rewrite_text(std::string_view text, const Span& document, const Data& before,
                       const Data& after, Steps hint = {});

} // namespace riposte::yaml
