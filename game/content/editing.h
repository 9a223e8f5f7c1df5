// Changing a pack's files by key path, whichever file holds the value and however it is written.
#pragma once

#include "game/content/pack.h"
#include "support/yaml/edit.h"
#include "support/yaml/keys.h"

namespace riposte::game {

// Every change throws BadInput if it cannot be made, and may then be half made: change a copy.
class PackText {
public:
    explicit PackText(std::vector<PackFile> files); // throws BadInput if one does not parse

    [[nodiscard]] const std::vector<PackFile>& files() const { return files_; }
    // All the files as one map. Keys are spelt as in the table of keys, and a bare word that stands
    // for a list or a record is written out. A row goes by its position.
    [[nodiscard]] const yaml::Data& data() const { return data_; }

    // A list that loses its last entry goes too. True if aliases elsewhere followed the change.
    bool edit(const yaml::Edit& edit, yaml::Aliases aliases = yaml::Aliases::follow);
    // `path` is that of a row's id. All that names the row is changed with it.
    void rename(const yaml::KeyPath& path, const std::string& id);
    // The files come to say what the override did, and nothing else changes.
    void write(const Override& change);

private:
    std::vector<PackFile> files_;
    std::vector<std::vector<yaml::Data>> documents_; // beside the files
    yaml::Data data_;
};

// entities.ogre.hp as entities.3.hp. It ends at a list that lacks the entry.
yaml::KeyPath key_path_of(const yaml::Data& pack, std::string_view path);

// What makes `pack` say what the override does. A row that is not written yet is added.
std::vector<yaml::Edit> edits_for(const yaml::Data& pack, const Override& change);

yaml::Data long_form(yaml::Data data, const yaml::Type& type); // as in PackText::data
yaml::Data short_form(yaml::Data data, const yaml::Type& type);

// A name of a row, as a value or as a dictionary's key.
struct Mention {
    yaml::KeyPath path;
    const yaml::NameSet* table = nullptr;
    std::string id;
    bool is_key = false;
};
std::vector<Mention> mentions_in(const yaml::Data& data, const yaml::Type& type);

} // namespace riposte::game
