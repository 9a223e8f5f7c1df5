// Ways to check what an error says.
#pragma once

#include "support/error.h"

#include <gtest/gtest.h>

#include <string>
#include <string_view>

namespace riposte {

template <class Action> std::string refusal_of(const Action& action) {
    try {
        action();
    } catch (const BadInput& error) {
        return error.what();
    }
    return "(it was accepted)";
}

inline testing::AssertionResult mentions(const std::string& text, std::string_view words) {
    if (text.find(words) != std::string::npos) {
        return testing::AssertionSuccess();
    }
    return testing::AssertionFailure() << '"' << words << "\" is not in: " << text;
}

} // namespace riposte
