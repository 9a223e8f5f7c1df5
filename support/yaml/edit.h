// Changing a YAML file in place. Comments, order, anchors, layout, line ends and encoding stay.
#pragma once

#include "support/yaml/data.h"

namespace riposte::yaml {

// A value that comes through an alias or a merge always changes in that place alone. This is for
// one that lies under an anchor.
enum class Aliases : std::uint8_t { follow, keep_their_values };

struct Edited {
    std::string bytes;
    std::vector<Data> documents;
    bool aliases_followed = false; // so more has changed than the one place
};

// Throws BadInput, with the file's name and the line, if it does not parse.
std::vector<Data> documents_in(std::string_view file, std::string_view bytes);

// The result has been read back and compared with what was meant. Throws BadInput if it differs, or
// if the path leads nowhere.
Edited edit_yaml(std::string_view file, std::string_view bytes, const Edit& edit,
                 std::size_t document = 0, Aliases aliases = Aliases::follow);

} // namespace riposte::yaml
