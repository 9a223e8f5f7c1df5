// The commented pack that a designer starts from.
#pragma once

#include <string>

namespace riposte::game {

struct NewPack {
    std::string id; // from the folder's name
    std::string file;
};

// Throws BadInput rather than touch a folder that has anything in it but hidden files.
NewPack write_starter_pack(const std::string& folder);

} // namespace riposte::game
