// Ids such as ronin/samurai, which name a row or a piece of art of another pack.
#pragma once

#include "support/spelling.h"

namespace riposte {

// "ronin", or nothing for a plain id.
inline std::string_view pack_part(std::string_view id) {
    const std::size_t slash = id.find('/');
    return id.substr(0, slash == std::string_view::npos ? 0 : slash);
}

// "samurai", or all of a plain id.
inline std::string_view local_part(std::string_view id) {
    return id.substr(id.find('/') + 1);
}

inline std::string qualified(std::string_view pack, std::string_view id) {
    return std::string(pack) + '/' + std::string(id);
}

inline bool is_plain_or_qualified_id(std::string_view text) {
    return is_id(text) || (is_id(pack_part(text)) && is_id(local_part(text)));
}

} // namespace riposte
