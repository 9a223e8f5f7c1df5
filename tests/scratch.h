// A folder that a test may fill. It needs only the standard library, so benchmarks can use it too.
#pragma once

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <string_view>
#include <system_error>

namespace riposte {

// Its name has a space and accents, so every test that writes a file also shows that such paths
// work. It stands in for the player's folders, so that no test touches the real ones.
class ScratchFolder {
public:
    ScratchFolder() : path_(std::filesystem::temp_directory_path() / "riposte Zoë 剣 XXXXXX") {
        if (mkdtemp(path_.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category(), path_);
        }
        setenv("XDG_DATA_HOME", path_.c_str(), 1);
        setenv("XDG_CONFIG_HOME", path_.c_str(), 1);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }
    std::string operator/(const std::string& name) const { return path_ + '/' + name; }

    // In place, as a simple editor saves, and with any folders that the name needs.
    void write(const std::string& name, std::string_view text) const {
        const std::filesystem::path target = *this / name;
        std::filesystem::create_directories(target.parent_path());
        std::ofstream file(target, std::ios::binary);
        if (!(file << text << std::flush)) {
            throw std::system_error(errno, std::generic_category(), target);
        }
    }

    [[nodiscard]] std::string read(const std::string& name) const {
        std::ifstream file(*this / name, std::ios::binary);
        if (!file) {
            throw std::system_error(errno, std::generic_category(), *this / name);
        }
        return {std::istreambuf_iterator<char>(file), {}};
    }

private:
    std::string path_;
};

} // namespace riposte
