// Copying a YAML tree with its names changed. The table of keys says which words are names.
#pragma once

#include "game/content/keys/keys.h"
#include "support/yaml/tree.h"

#include <functional>
#include <map>

namespace riposte::game::content {

// What an id or a reference under a key becomes. In a list that may be several words, or none.
using Rename = std::function<std::vector<std::string>(const Type& type, std::string_view key,
                                                      const std::string& word)>;

const Node* word_node(std::string text, Position at, NodePool& pool);

// What an alias shares stays shared, so the nodes that it is given must outlive it.
class Renamer {
public:
    Renamer(Rename rename, NodePool& pool);

    const Node* renamed(const Node& node, const Type& type, std::string_view key);

private:
    std::vector<std::string> words_for(const std::string& word, const Type& type,
                                       std::string_view key);
    std::string word_for(const std::string& word, const Type& type, std::string_view key);
    const Node* copy_of(const Node& node, const Type& type, std::string_view key);
    const Node* copy_of_list(const Node& node, const Type& part, std::string_view key);

    Rename rename_;
    NodePool& pool_;
    std::map<std::pair<const Node*, const Type*>, const Node*> done_;
};

} // namespace riposte::game::content
