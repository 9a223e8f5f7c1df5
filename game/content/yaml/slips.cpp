#include "game/content/yaml/slips.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

std::size_t start_of_line(std::string_view text, std::size_t offset) {
    return text.substr(0, offset).rfind('\n') + 1; // npos + 1 is 0
}

std::string_view line_from(std::string_view text, std::size_t start) {
    return text.substr(start, text.find('\n', start) - start);
}

std::size_t closing_quote(std::string_view text, std::size_t offset) {
    const char quote = text[offset];
    for (std::size_t at = offset + 1; at < text.size(); ++at) {
        const bool escape = quote == '"' ? text[at] == '\\' : text.substr(at).starts_with("''");
        if (escape) {
            ++at;
        } else if (text[at] == quote) {
            return at;
        }
    }
    return nowhere;
}

// Such as "  - id: ogre". Prose that wraps inside quotes is indented past its key instead.
bool begins_a_key(std::string_view line, std::size_t key_indent) {
    const std::size_t indent = line.find_first_not_of(' ');
    return indent != nowhere && indent <= key_indent &&
           (line.substr(indent).starts_with("- ") || line.find(':') != nowhere);
}

// A quote opens only where a value begins; elsewhere it is an apostrophe.
std::optional<Slip> unclosed_quote_in_line(std::string_view text, std::size_t start) {
    const std::string_view line = line_from(text, start);
    bool value_begins = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (letter == '#' && (at == 0 || line[at - 1] == ' ')) {
            break;
        }
        if (value_begins && (letter == '"' || letter == '\'')) {
            const std::size_t close = closing_quote(line, at);
            if (close == nowhere) {
                return unclosed_quote(text, start + at);
            }
            at = close;
        }
        if (letter != ' ') {
            value_begins =
                std::string_view(":[{,").find(letter) != nowhere || (letter == '-' && value_begins);
        }
    }
    return std::nullopt;
}

std::optional<Slip> pasting_slip(std::string_view text, std::size_t start) {
    const std::string_view line = line_from(text, start);
    const std::size_t first = line.find_first_not_of(" \t");
    if (first == nowhere || line[first] == '#') {
        return std::nullopt;
    }
    if (const std::size_t tab = line.find('\t'); tab < first) {
        return Slip{start + tab, "this line is indented with a tab; YAML needs spaces"};
    }
    if (line.starts_with("```")) {
        return Slip{start, "this is a Markdown code fence; delete it, and the one that closes it"};
    }
    if (const std::size_t colon = line.find(":\xC2\xA0"); colon != nowhere) {
        return Slip{start + colon + 1,
                    "this is a no-break space; type a plain one after the colon"};
    }
    if (line.substr(first).starts_with("\xC2\xA0")) {
        return Slip{start + first, "this line is indented with no-break spaces, as text copied "
                                   "from a web page often is; type plain spaces"};
    }
    return std::nullopt;
}

// Such as "hp:7" or "-id: ogre". Either is lawful text, so it is blamed only beside an error.
std::optional<Slip> missing_space(std::string_view text, std::size_t start) {
    constexpr std::string_view key_letters = "abcdefghijklmnopqrstuvwxyz_";
    const std::string_view line = line_from(text, start);
    const std::size_t key = line.find_first_not_of(" -");
    const std::size_t colon = line.find_first_not_of(key_letters, key);
    if (colon == nowhere || colon == key || line[colon] != ':') {
        return std::nullopt;
    }
    if (key > 0 && line[key - 1] == '-') {
        return Slip{start + key, "put a space after this dash"};
    }
    if (colon + 1 < line.size() && std::string_view(" \t\r/").find(line[colon + 1]) == nowhere) {
        return Slip{start + colon + 1, "put a space after this colon"};
    }
    return std::nullopt;
}

// On the line of the error, or on the last one before it that holds more than a comment.
std::optional<Slip> missing_space_near(std::string_view text, std::size_t offset) {
    const std::size_t start = start_of_line(text, offset);
    for (std::size_t earlier = start; earlier > 0;) {
        earlier = start_of_line(text, earlier - 1);
        const std::string_view line = line_from(text, earlier);
        const std::size_t first = line.find_first_not_of(" \r");
        if (first != nowhere && line[first] != '#') {
            const std::optional<Slip> slip = missing_space(text, earlier);
            return slip ? slip : missing_space(text, start);
        }
    }
    return missing_space(text, start);
}

// The parser notices only at some later line.
std::optional<Slip> unclosed_bracket(std::string_view text, char open, char close) {
    int depth = 0;
    for (std::size_t at = text.size(); at-- > 0;) {
        depth += (text[at] == open ? 1 : 0) - (text[at] == close ? 1 : 0);
        if (depth > 0) {
            return Slip{at, std::string("this ") + open + " is never closed with " + close +
                                ", or a comma is missing inside it. Text that has any of # : ? , "
                                "[ ] { } in it needs quotes here"};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Slip> unclosed_quote(std::string_view text, std::size_t offset) {
    const Slip slip{offset,
                    std::string("this quote is never closed; add the missing ") + text[offset]};
    const std::size_t close = closing_quote(text, offset);
    if (close == nowhere) {
        return slip;
    }
    const std::string_view inside = text.substr(offset, close - offset);
    if (inside.find('\n') == nowhere) {
        return std::nullopt;
    }
    const std::size_t key_indent =
        line_from(text, start_of_line(text, offset)).find_first_not_of(" -");
    for (std::size_t end = inside.find('\n'); end != nowhere; end = inside.find('\n', end + 1)) {
        if (begins_a_key(line_from(inside, end + 1), key_indent)) {
            return slip;
        }
    }
    return std::nullopt;
}

Slip explain_syntax(std::string_view text, std::size_t offset, std::string_view parser_says) {
    offset = std::min(offset, text.size());
    for (std::size_t start = 0; start <= offset; start += line_from(text, start).size() + 1) {
        if (auto slip = unclosed_quote_in_line(text, start)) {
            return *slip;
        }
        if (auto slip = pasting_slip(text, start)) {
            return *slip;
        }
    }
    std::optional<Slip> bracket;
    if (parser_says == "end of sequence flow not found") {
        bracket = unclosed_bracket(text.substr(0, offset), '[', ']');
    } else if (parser_says == "end of map flow not found") {
        bracket = unclosed_bracket(text.substr(0, offset), '{', '}');
    }
    if (bracket) {
        return *bracket;
    }
    if (auto slip = missing_space_near(text, offset)) {
        return *slip;
    }
    std::string message = "this is not valid YAML (" + std::string(parser_says) + ')';
    if (parser_says == "illegal map value") {
        message += "; check this line's indentation and the colon on the line above, and put "
                   "quotes round text that has a colon in it";
    } else if (parser_says == "unknown token") {
        message += "; put quotes round text that begins with @ or `, or that has a ? in it inside "
                   "[ ] or { }";
    } else if (parser_says.starts_with("end of") || parser_says == "illegal block entry") {
        message += "; check that this line is indented like its neighbours, and put quotes round "
                   "text that begins with a bracket, a brace or a quote";
    }
    return {offset, message};
}

} // namespace riposte::game::content
