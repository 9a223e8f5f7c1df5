// What the game needs of the system beyond standard C++. Sockets apart, the POSIX calls are here.
#pragma once

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace riposte {

struct ProcessResult {
    int exit_code = 0; // 128 and the signal's number, if one ended it
    std::string output;
    std::string errors;
};

// The first word is the program's path, and no shell is used. One that runs too long is
// ended. Throws std::runtime_error if it cannot be started.
ProcessResult run_process(std::vector<std::string> words, unsigned most_seconds);

struct Allowance {
    unsigned processor_seconds = 1;
    std::size_t bytes = 0; // beyond what the program holds already
};

// For untrusted input, which then cannot hang or crash the program or use up its memory.
// What `work` returns in a child process, or nothing if it crashes, throws or exceeds its
// allowance.
std::optional<std::string> run_confined(Allowance allowance,
                                        const std::function<std::string()>& work);

int process_id();
bool process_exists(int id);
std::size_t usable_cores(); // a container or a scheduler may allow fewer than the machine has

std::string local_time_text(std::int64_t seconds_since_1970, const char* strftime_format);

bool is_terminal(std::FILE* stream);
std::FILE* standard_stream_at(const std::string& path); // stdout, stderr, or null if it is neither
std::string write_error(const std::string& path);       // empty if this user may write there
bool sync_to_disk(const std::string& path);             // a file or a folder; sets errno

using FileHandle = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;
FileHandle open_file(const std::string& path, const char* mode); // null, with errno, if it cannot

// An advisory lock on a file or folder that exists. It ends with this object, or with the process.
class FileLock {
public:
    explicit FileLock(const std::string& path, int seconds_to_wait = 0);

    [[nodiscard]] bool busy() const { return busy_; } // another holder outlasted the wait

private:
    FileHandle file_;
    bool busy_ = false;
};

} // namespace riposte
