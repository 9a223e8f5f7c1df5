#include "game/content/report.h"

#include "game/content/spelling.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

constexpr std::size_t most_diagnostics = 1000;

Place place_at(Spot spot) {
    return {std::string(spot.file), spot.line, spot.column};
}

std::string_view parent_of(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return path.substr(0, dot == std::string_view::npos ? 0 : dot);
}

} // namespace

std::string path_to(std::string_view parent, std::string_view child) {
    return parent.empty() ? std::string(child) : std::string(parent) + '.' + std::string(child);
}

std::string path_to(std::string_view parent, std::size_t position) {
    return path_to(parent, std::to_string(position + 1));
}

const PlacedKey* find_place(const std::vector<PlacedKey>& places, std::string_view path) {
    const std::string wanted = folded(path);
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

void Report::error(Spot spot, std::string_view path, std::string message) {
    put_in_doubt(path);
    add({Severity::error, place_at(spot), std::string(path), std::move(message)});
}

void Report::warning(Spot spot, std::string_view path, std::string message) {
    if (diagnostics_.size() < most_diagnostics / 2) {
        add({Severity::warning, place_at(spot), std::string(path), std::move(message)});
    }
}

void Report::mark(std::string_view path, Spot spot) {
    places_.push_back({folded(path), place_at(spot)});
}

void Report::settle() {
    std::ranges::stable_sort(places_, {}, &PlacedKey::path);
}

void Report::skip_text(std::string_view text) {
    skipped_any_ = true;
    for (const std::string_view word : ids_within(text)) {
        skipped_words_.insert(squeezed(word));
    }
}

void Report::skip_unknown_text() {
    skipped_any_ = true;
    skipped_unknown_ = true;
}

bool Report::may_have_skipped(std::string_view word) const {
    return skipped_unknown_ || skipped_words_.contains(squeezed(word));
}

void Report::put_in_doubt(std::string_view path) {
    unreadable_.insert(folded(path) + '.');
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
    const std::string inside = folded(path) + '.';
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

} // namespace riposte::game::content
