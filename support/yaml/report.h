// What a reader has to say about its files, and where each key in them is written.
#pragma once

#include <cstdint>
#include <exception>
#include <fmt/format.h>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace riposte::yaml {

// Lines and columns count from 1; line 0 is the file as a whole.
struct Place {
    std::string file;
    int line = 0;
    int column = 0;
};

// A Place that borrows its file's name.
struct Position {
    std::string_view file;
    int line = 0;
    int column = 0;
};

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
    Severity severity = Severity::error;
    Place place;
    std::string path; // such as entities.ogre.hp; may be empty
    std::string message;
};

using Diagnostics = std::vector<Diagnostic>;

// "file:line:column: error: path: message", safe to print.
std::string to_text(const Diagnostic& diagnostic);

// By file and line, and each once: a mistake under an anchor is met again at every alias.
void put_in_order(Diagnostics& diagnostics);

// A shell command that turns the file from Windows-1252 into UTF-8, and loses nothing if it fails.
std::string conversion_command(std::string_view file);

// Gives its file another name, also in a conversion command.
void rename_file(Diagnostic& diagnostic, std::string file);

// Thrown once an error has been reported after which reading on would only add noise.
struct GiveUp : std::exception {};

// entities.ogre + hp; a position counts from 0 here and from 1 in the path.
std::string path_to(std::string_view parent, std::string_view child);
std::string path_to(std::string_view parent, std::size_t position);

// Each entry of the list at `path`, with a path of its own.
template <class Item> auto with_paths(const std::vector<Item>& list, std::string_view path) {
    std::vector<std::pair<const Item&, std::string>> entries;
    entries.reserve(list.size());
    for (const Item& item : list) {
        entries.emplace_back(item, path_to(path, entries.size()));
    }
    return entries;
}

struct PlacedKey {
    std::string path;
    Place place;
    std::string text; // its value, if that is one word or number
};

// `places` must be sorted, as Report::sort_places leaves them.
const PlacedKey* find_place(const std::vector<PlacedKey>& places, std::string_view path);
Place nearest_place(const std::vector<PlacedKey>& places, std::string_view path);

class Report {
public:
    // While the text is read.
    void error(Position at, std::string_view path, std::string message);
    void warning(Position at, std::string_view path, std::string message);
    [[noreturn]] void give_up(Position at, std::string_view path, std::string message);
    void mark(std::string_view path, Position at, std::string text);
    void sort_places();

    // Afterwards, by key path. A fault beside a value that could not be read is dropped, since it
    // probably follows from it.
    void fault(std::string_view path, std::string message);
    template <class... Values>
        requires(sizeof...(Values) > 0)
    void fault(std::string_view path, fmt::format_string<Values...> message, Values&&... values) {
        fault(path, fmt::format(message, std::forward<Values>(values)...));
    }
    [[nodiscard]] bool given(std::string_view path) const;
    [[nodiscard]] bool unreadable(std::string_view path) const; // it, or anything in it

    [[nodiscard]] bool failed() const { return failed_; }
    [[nodiscard]] const Diagnostics& diagnostics() const { return diagnostics_; }
    [[nodiscard]] const std::vector<PlacedKey>& places() const { return places_; }

private:
    void add(Diagnostic diagnostic);

    Diagnostics diagnostics_;
    std::vector<PlacedKey> places_;
    std::set<std::string> unreadable_; // canonical paths, each with a dot at its end
    bool failed_ = false;
};

} // namespace riposte::yaml
