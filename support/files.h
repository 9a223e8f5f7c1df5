// Reading and writing files. Every failure is a BadInput that names the file and the cause.
#pragma once

#include <cstddef>
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

namespace riposte {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

bool path_exists(const std::string& path);
bool is_folder(const std::string& path);
bool same_file(const std::string& a, const std::string& b); // also before either exists
void make_folders(const std::string& path);

// Stops at the limit, so an endless file is refused as quickly as a large one.
std::string read_file(const std::string& path, std::size_t max_bytes);

// A kill or a full disk leaves the old file or the new one. The folder must exist.
void write_atomically(const std::string& path, std::string_view bytes);

// Renames a damaged file to PATH.damaged, or PATH.damaged-2 and so on, and returns that name.
std::string set_aside(const std::string& path);

// A file written as play goes on. It is opened at once, so a bad path fails before the work does.
class OutputFile {
public:
    explicit OutputFile(std::string path);

    void write(std::string_view bytes);
    void flush(); // what has been written now survives a kill
    void close(); // reports what the destructor cannot, such as a full disk
    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

} // namespace riposte
