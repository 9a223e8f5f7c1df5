#pragma once

#include "game/support/files.h"

#include <cstdlib>
#include <filesystem>

namespace riposte::game {

// A temporary folder whose name has a space and an accent in it.
class PackScratch {
public:
    PackScratch() : root_((std::filesystem::temp_directory_path() / "mon été XXXXXX").string()) {
        if (mkdtemp(root_.data()) == nullptr) {
            std::abort();
        }
    }
    PackScratch(const PackScratch&) = delete;
    PackScratch& operator=(const PackScratch&) = delete;
    ~PackScratch() {
        std::error_code failure;
        std::filesystem::remove_all(root_, failure);
    }

    [[nodiscard]] const std::string& root() const { return root_; }
    [[nodiscard]] std::string path(const std::string& name) const { return root_ + '/' + name; }

    // In place, as a simple editor saves.
    void write(const std::string& name, std::string_view text) const {
        make_folders(std::filesystem::path(path(name)).parent_path().string());
        OutputFile file(path(name));
        file.write(text);
        file.close();
    }
    [[nodiscard]] std::string read(const std::string& name) const {
        return read_file(path(name), mebibyte);
    }

private:
    std::string root_;
};

} // namespace riposte::game
