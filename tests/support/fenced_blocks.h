// The examples in a page of the manual.
#pragma once

#include <string>
#include <vector>

namespace riposte {

inline std::vector<std::string> fenced_blocks(const std::string& page,
                                              const std::string& language) {
    const std::string fence = "```" + language + '\n';
    std::vector<std::string> blocks;
    for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

} // namespace riposte
