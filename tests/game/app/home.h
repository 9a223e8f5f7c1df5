// A player's folders of a test's own. The name has a space and accents, so every test that writes
// a file also shows that such paths work.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace riposte::game {

class Home {
public:
    Home() : path_((std::filesystem::temp_directory_path() / "riposte Zoë 剣 XXXXXX").string()) {
        if (mkdtemp(path_.data()) == nullptr) {
            std::abort();
        }
        setenv("XDG_CONFIG_HOME", (path_ + "/config").c_str(), 1);
        setenv("XDG_DATA_HOME", (path_ + "/data").c_str(), 1);
    }
    ~Home() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    Home(const Home&) = delete;
    Home& operator=(const Home&) = delete;

    [[nodiscard]] std::string file(const std::string& name) const { return path_ + "/" + name; }

private:
    std::string path_;
};

} // namespace riposte::game
