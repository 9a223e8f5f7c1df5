// The one exception that users are meant to see.
#pragma once

#include <stdexcept>

namespace riposte {

// A file, flag or address that cannot be used. The message names the cause in the user's terms;
// the command line prints it and exits with 2, and the game shows it.
class BadInput : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace riposte
