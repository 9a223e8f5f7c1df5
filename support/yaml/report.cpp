#include "support/yaml/report.h"

#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <tuple>

namespace riposte::yaml {
namespace {

constexpr std::size_t most_diagnostics = 1000;

Place place_at(Position at) {
    return {std::string(at.file), at.line, at.column};
}

std::string_view parent_of(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return path.substr(0, dot == std::string_view::npos ? 0 : dot);
}

} // namespace

std::string to_text(const Diagnostic& diagnostic) {
    const Place& place = diagnostic.place;
    std::string text = place.file;
    if (place.line > 0) {
        text += fmt::format(":{}:{}", place.line, place.column);
    }
    text += text.empty() ? "" : ": ";
    text += diagnostic.severity == Severity::error ? "error: " : "warning: ";
    text += diagnostic.path.empty() ? "" : diagnostic.path + ": ";
    return printable(text + diagnostic.message);
}

void put_in_order(Diagnostics& diagnostics) {
    const auto identity = [](const Diagnostic& one) {
        return std::tuple(one.place.file.empty(), std::string_view(one.place.file), one.place.line,
                          one.place.column, std::string_view(one.message));
    };
    std::ranges::stable_sort(diagnostics, {}, identity);
    diagnostics.erase(std::ranges::unique(diagnostics, {}, identity).begin(), diagnostics.end());
}

std::string conversion_command(std::string_view file) {
    return fmt::format("iconv -f WINDOWS-1252 -t UTF-8 < {0} > {0}.utf8 && "
                       "mv --backup=numbered -- {0}.utf8 {0}",
                       shell_word(file));
}

void rename_file(Diagnostic& diagnostic, std::string file) {
    std::string& message = diagnostic.message;
    if (const std::string old = conversion_command(diagnostic.place.file); message.ends_with(old)) {
        message.replace(message.size() - old.size(), old.size(), conversion_command(file));
    }
    diagnostic.place.file = std::move(file);
}

std::string path_to(std::string_view parent, std::string_view child) {
    return parent.empty() ? std::string(child) : std::string(parent) + '.' + std::string(child);
}

std::string path_to(std::string_view parent, std::size_t position) {
    return path_to(parent, std::to_string(position + 1));
}

const PlacedKey* find_place(const std::vector<PlacedKey>& places, std::string_view path) {
    const std::string wanted = canonical_id(path);
    const auto found = std::ranges::lower_bound(places, wanted, {}, &PlacedKey::path);
    return found != places.end() && found->path == wanted ? &*found : nullptr;
}

Place nearest_place(const std::vector<PlacedKey>& places, std::string_view path) {
    for (;; path = parent_of(path)) {
        if (const PlacedKey* key = find_place(places, path)) {
            return key->place;
        }
        if (path.empty()) {
            return {};
        }
    }
}

void Report::error(Position at, std::string_view path, std::string message) {
    unreadable_.insert(canonical_id(path) + '.');
    add({Severity::error, place_at(at), std::string(path), std::move(message)});
}

void Report::warning(Position at, std::string_view path, std::string message) {
    if (diagnostics_.size() < most_diagnostics / 2) {
        add({Severity::warning, place_at(at), std::string(path), std::move(message)});
    }
}

void Report::give_up(Position at, std::string_view path, std::string message) {
    error(at, path, std::move(message));
    throw GiveUp{};
}

void Report::mark(std::string_view path, Position at, std::string text) {
    places_.push_back({canonical_id(path), place_at(at), std::move(text)});
}

void Report::sort_places() {
    std::ranges::stable_sort(places_, {}, &PlacedKey::path);
}

void Report::fault(std::string_view path, std::string message) {
    if (!unreadable(parent_of(path))) {
        add({Severity::error, nearest_place(places_, path), std::string(path), std::move(message)});
    }
}

bool Report::given(std::string_view path) const {
    return find_place(places_, path) != nullptr;
}

bool Report::unreadable(std::string_view path) const {
    const std::string inside = canonical_id(path) + '.';
    const auto next = unreadable_.lower_bound(inside);
    return next != unreadable_.end() && next->starts_with(inside);
}

void Report::add(Diagnostic diagnostic) {
    failed_ = failed_ || diagnostic.severity == Severity::error;
    diagnostics_.push_back(std::move(diagnostic));
    if (diagnostics_.size() >= most_diagnostics) {
        diagnostics_.push_back({.message = "stopped after a thousand mistakes"});
        throw GiveUp{};
    }
}

} // namespace riposte::yaml
