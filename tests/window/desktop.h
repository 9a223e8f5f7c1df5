// Programs that a test starts, and an X display of the test's own for them.
#pragma once

#include <string>
#include <vector>

namespace riposte::game {

class Program {
public:
    // Both of its outputs go to the file.
    Program(const std::vector<std::string>& words, std::string output_path);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    int wait(); // its exit code, or -1 if a signal ended it
    int stop(); // asks it to end, as a desktop does at logout, and waits
    void send(int signal) const;
    [[nodiscard]] std::string output() const;

private:
    std::string output_path_;
    int id_ = 0;
};

// Sets DISPLAY for as long as it lives.
class Desktop {
public:
    explicit Desktop(const std::string& scratch_path);
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    // Runs a tool to its end. Throws, with what the tool said, if it fails.
    void run(const std::vector<std::string>& words) const;
    // A frozen display takes no frames, so a window that presents one waits.
    void set_frozen(bool frozen) const;

private:
    std::string scratch_path_;
    Program server_;
};

} // namespace riposte::game
