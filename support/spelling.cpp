#include "support/spelling.h"

#include "support/lists.h"
#include "support/text.h"

#include <algorithm>
#include <glib.h>
#include <vector>

namespace riposte {
namespace {

constexpr std::size_t longest_quotation = 60;
constexpr std::size_t most_choices_listed = 24;

// Letters added, dropped, changed or swapped.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> cost((a.size() + 1) * width);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& here = cost[i * width + j];
            if (i == 0 || j == 0) {
                here = i + j;
                continue;
            }
            here = std::min({cost[(i - 1) * width + j] + 1, cost[i * width + j - 1] + 1,
                             cost[(i - 1) * width + j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                here = std::min(here, cost[(i - 2) * width + j - 2] + 1);
            }
        }
    }
    return cost.back();
}

// Such as `windup` for windup_ticks, or `max_hp` for hp.
bool shares_a_whole_word(std::string_view a, std::string_view b) {
    const std::string whole = '_' + canonical_id(a.size() < b.size() ? b : a) + '_';
    return whole.find('_' + canonical_id(a.size() < b.size() ? a : b) + '_') != std::string::npos;
}

// The two ranges that are left out hold spaces, controls and punctuation.
bool is_id_letter(char32_t code) {
    return code < 0x80 ? g_ascii_isalnum(code) || code == '-' || code == '_'
                       : code >= 0xC0 && (code < 0x2000 || code >= 0x3000);
}

} // namespace

bool is_id(std::string_view text) {
    bool lawful = !text.empty() && text.size() <= max_id_bytes;
    while (lawful && !text.empty()) {
        lawful = is_id_letter(pop_letter(text).code);
    }
    return lawful;
}

std::string canonical_id(std::string_view id) {
    std::string result;
    while (!id.empty()) {
        const Letter letter = pop_letter(id);
        if (letter.code < 0x80) {
            const char ascii = letter.bytes[0];
            result += ascii == '-' || ascii == ' ' ? '_' : g_ascii_tolower(ascii);
        } else {
            result += letter.code < 0x100 ? utf8_of(g_unichar_tolower(letter.code))
                                          : std::string(letter.bytes);
        }
    }
    return result;
}

std::string folded_id(std::string_view id) {
    return folded(canonical_id(id));
}

std::optional<std::size_t> position_of_id(std::span<const std::string> ids, std::string_view id) {
    for (const auto form : {canonical_id, folded_id}) {
        if (const auto found = std::ranges::find(ids, form(id), form); found != ids.end()) {
            return static_cast<std::size_t>(found - ids.begin());
        }
    }
    return std::nullopt;
}

std::string squeezed(std::string_view word) {
    std::string result = canonical_id(word);
    std::erase(result, '_');
    return result;
}

std::string in_quotes(std::string_view text) {
    if (text.size() <= longest_quotation) {
        return '\'' + std::string(text) + '\'';
    }
    std::size_t end = longest_quotation;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return '\'' + std::string(text.substr(0, end)) + "...'";
}

std::string near_miss(std::string_view word, std::span<const std::string> known) {
    const std::string wanted = squeezed(word);
    std::size_t too_far = std::clamp<std::size_t>(wanted.size() / 3, 1, 3) + 1;
    std::string best;
    for (const std::string& candidate : known) {
        const std::string other = squeezed(candidate);
        if (std::max(other.size(), wanted.size()) - std::min(other.size(), wanted.size()) <
            too_far) {
            if (const std::size_t distance = edit_distance(wanted, other); distance < too_far) {
                too_far = distance;
                best = candidate;
            }
        }
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    if (const std::string meant = near_miss(word, known); !meant.empty()) {
        return "did you mean " + in_quotes(meant) + '?';
    }
    std::vector<std::string> related;
    for (const std::string& candidate : known) {
        if (related.size() < 4 && shares_a_whole_word(word.substr(0, 200), candidate)) {
            related.push_back(in_quotes(candidate));
        }
    }
    if (!related.empty()) {
        return "did you mean " + one_of(related) + '?';
    }
    if (known.empty()) {
        return "the pack has none";
    }
    std::vector<std::string> listed(known.begin(), known.end());
    if (listed.size() > most_choices_listed) {
        listed.resize(most_choices_listed);
        listed.push_back(std::to_string(known.size() - most_choices_listed) + " others");
    }
    return "expected " + one_of(listed);
}

} // namespace riposte
