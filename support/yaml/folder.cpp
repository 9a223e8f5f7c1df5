#include "support/yaml/folder.h"

#include "support/error.h"
#include "support/files.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::yaml {

namespace fs = std::filesystem;

bool is_yaml(const fs::path& file) {
    const std::string extension = canonical_id(file.extension().string());
    return extension == ".yaml" || extension == ".yml";
}

std::vector<fs::path> files_in(const fs::path& folder, bool (*wanted)(const fs::path&),
                               const FolderLimits& limits, Diagnostics& mistakes) {
    std::vector<fs::path> found;
    std::error_code failure;
    for (fs::directory_iterator at(folder, failure), end; !failure && at != end;
         at.increment(failure)) {
        if (wanted(at->path()) && !at->path().filename().string().starts_with('.')) {
            found.push_back(at->path());
        }
    }
    if (failure && is_folder(folder)) {
        mistakes.push_back({.place = {folder}, .message = "cannot be read: " + failure.message()});
    }
    std::ranges::sort(found);
    std::vector<fs::path> kept;
    std::uintmax_t bytes = 0;
    for (fs::path& file : found) {
        const std::uintmax_t size = fs::file_size(file, failure);
        if (failure || size > limits.mebibytes_each * mebibyte) {
            mistakes.push_back({.place = {file},
                                .message = fmt::format("this is no ordinary file of at most {} MiB",
                                                       limits.mebibytes_each)});
            continue;
        }
        bytes += size;
        if (kept.size() == limits.files || bytes > limits.mebibytes_in_all * mebibyte) {
            mistakes.push_back({.place = {file},
                                .message = fmt::format("this folder may have {} files and {} MiB, "
                                                       "so this one and the rest are left out",
                                                       limits.files, limits.mebibytes_in_all)});
            break;
        }
        kept.push_back(std::move(file));
    }
    return kept;
}

Diagnostic File::error_at(std::string_view path, std::string message) const {
    return {Severity::error, nearest_place(report.places(), path), std::string(path),
            std::move(message)};
}

File read_yaml_file(const Type& type, const std::string& path, const Names& names, NodePool& pool,
                    Diagnostics& mistakes) {
    File file;
    try {
        file.value = read_text(type, path, read_file(path, 4 * mebibyte), names, pool, file.report);
    } catch (const BadInput& failure) {
        file.report.error({path}, "", failure.what());
    }
    Diagnostics found = file.report.diagnostics();
    put_in_order(found);
    append(mistakes, found);
    return file;
}

} // namespace riposte::yaml
