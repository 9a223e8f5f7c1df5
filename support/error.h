// The one exception that users are meant to see.
#pragma once

#include <fmt/format.h>
#include <stdexcept>
#include <utility>

namespace riposte {

// A file, flag or address that cannot be used. The message names the cause in the user's terms;
// the command line prints it and exits with 2, and the game shows it.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;

    // With values, the message is a format for them. Without, it is taken as it stands.
    template <class First, class... Rest>
    BadInput(fmt::format_string<First, Rest...> message, First&& first, Rest&&... rest)
        : runtime_error(
              fmt::format(message, std::forward<First>(first), std::forward<Rest>(rest)...)) {}
};

} // namespace riposte
