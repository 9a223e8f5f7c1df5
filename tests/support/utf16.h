// Text as an editor on Windows may save it.
#pragma once

#include "support/text.h"

#include <string>
#include <string_view>

namespace riposte {

// For letters below U+10000. It adds no byte order mark.
inline std::string in_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    while (!text.empty()) {
        const char32_t code = pop_letter(text).code;
        bytes += {static_cast<char>(code >> (big_endian ? 8U : 0U)),
                  static_cast<char>(code >> (big_endian ? 0U : 8U))};
    }
    return bytes;
}

} // namespace riposte
