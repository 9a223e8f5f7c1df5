// What the loader has to say about a pack, and where each key of the pack is written.
#pragma once

#include "game/content/load.h"

#include <exception>
#include <set>

namespace riposte::game::content {

// A Place that borrows its file's name.
struct Spot {
    std::string_view file;
    int line = 0;
    int column = 0;
};

// Thrown once an error has been reported after which reading on would only add noise.
struct GiveUp : std::exception {};

// entities.ogre + hp; a position counts from 0 here and from 1 in the path.
std::string path_to(std::string_view parent, std::string_view child);
std::string path_to(std::string_view parent, std::size_t position);

// `places` must be sorted, as Report::settle leaves them.
const PlacedKey* find_place(const std::vector<PlacedKey>& places, std::string_view path);
Place nearest_place(const std::vector<PlacedKey>& places, std::string_view path);

class Report {
public:
    // While the text is read.
    void error(Spot spot, std::string_view path, std::string message);
    void warning(Spot spot, std::string_view path, std::string message);
    void mark(std::string_view path, Spot spot);
    void settle();

    // Text that a syntax error kept from being read. Whatever it names may exist after all.
    void skip_text(std::string_view text);
    void skip_unknown_text(); // which may name anything
    [[nodiscard]] bool skipped_any() const { return skipped_any_; }
    [[nodiscard]] bool may_have_skipped(std::string_view word) const;
    void put_in_doubt(std::string_view path); // it counts as unreadable, and nothing is said

    // Afterwards, by key path. A fault beside a value that could not be read is dropped, since it
    // probably follows from it.
    void fault(std::string_view path, std::string message);
    [[nodiscard]] bool given(std::string_view path) const;
    [[nodiscard]] bool unreadable(std::string_view path) const; // it, or anything in it

    [[nodiscard]] bool failed() const { return failed_; }
    std::vector<Diagnostic> take_diagnostics() { return std::move(diagnostics_); }
    std::vector<PlacedKey> take_places() { return std::move(places_); }

private:
    void add(Diagnostic diagnostic);

    std::vector<Diagnostic> diagnostics_;
    std::vector<PlacedKey> places_;
    std::set<std::string> unreadable_; // folded paths, each with a dot at its end
    std::set<std::string> skipped_words_;
    bool skipped_any_ = false;
    bool skipped_unknown_ = false;
    bool failed_ = false;
};

} // namespace riposte::game::content
