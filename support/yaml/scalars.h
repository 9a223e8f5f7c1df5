// Reading one word or number. We parse them ourselves, so no locale or YAML version plays a part.
#pragma once

#include "support/yaml/keys.h"

namespace riposte::yaml {

struct Scalar {
    int number = 0;
    std::string text;
    std::string complaint; // empty when it was read
    float real = 0;
};

// For a number, real, flag, text, id, keyword or colour.
Scalar read_scalar(const Type& type, std::string_view written);

// Without the spaces round it, no-break ones included.
std::string_view trimmed(std::string_view text);

} // namespace riposte::yaml
