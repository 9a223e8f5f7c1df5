// Finding and reading the files of one folder, such as a pack's sounds, within limits.
#pragma once

#include "support/yaml/reader.h"

#include <filesystem>

namespace riposte::yaml {

struct FolderLimits {
    std::size_t files = 0;
    std::size_t mebibytes_each = 0;
    std::size_t mebibytes_in_all = 0;
};

bool is_yaml(const std::filesystem::path& file); // .yaml or .yml, in any letter case

// By name, and without hidden ones. A file that is past a limit is left out, with an error.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            bool (*wanted)(const std::filesystem::path&),
                                            const FolderLimits& limits, Diagnostics& mistakes);

// A file that has been read against a table of keys.
struct File {
    Value value; // with no type if none of it could be read
    Report report;

    // For a mistake that is found afterwards.
    [[nodiscard]] Diagnostic error_at(std::string_view path, std::string message) const;
};

// Adds its mistakes to the others, and never throws.
File read_yaml_file(const Type& type, const std::string& path, const Names& names, NodePool& pool,
                    Diagnostics& mistakes);

} // namespace riposte::yaml
