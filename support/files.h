// Reading and writing files. Every failure is a BadInput that names the file and the cause.
#pragma once

#include "support/platform.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

bool path_exists(const std::string& path);
bool is_folder(const std::string& path);
std::string resolved_path(const std::string& path);           // absolute, and through any links
bool same_file(const std::string& a, const std::string& b);   // also before either exists
std::vector<std::string> names_in(const std::string& folder); // none if it cannot be read

// Inside the player's folders (see folders.h), nobody else may enter those that it makes.
void make_folders(const std::string& path);

// Stops at the limit, so an endless file is refused as quickly as a large one.
std::string read_file(const std::string& path, std::size_t max_bytes);

// Nothing only if there truly is no file. One that is out of reach, as behind a link to a drive
// that is unplugged, is a failure.
std::optional<std::string> read_if_present(const std::string& path, std::size_t max_bytes);

// Hold it from reading a file until writing it back, and no other process's change falls between.
// It makes the folder if there is none. One process must not take it twice.
[[nodiscard]] FileLock lock_folder_of(const std::string& path);

// A kill, a power cut or a full disk leaves the old file or the new one. The folder must exist.
void write_atomically(const std::string& path, std::string_view bytes);
void require_replaceable(const std::string& path); // fails now if that would for want of a place

// Those that a killed write_atomically left: of this file, or of any in a folder of the player's.
void remove_stale_drafts(const std::string& path);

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
    FileHandle file_;
};

} // namespace riposte
