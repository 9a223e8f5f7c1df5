#include "render/audio/theme_keys.h"

#include "render/audio/notation.h"
#include "support/lists.h"
#include "support/yaml/declare.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::render::sound {
namespace {

constexpr std::size_t most_parts_of_a_section = 32;
constexpr std::size_t longest_order = 64;

yaml::Type notation() {
    return {.kind = yaml::Kind::text, .most = most_note_letters};
}

const yaml::Record& part_record() {
    const yaml::KeysOf<WrittenPart> key;
    yaml::Type note = yaml::short_text();
    note.complaint = [](std::string_view word) -> std::string {
        return semitones_of(word) ? "" : in_quotes(word) + " is no note; write D4, F#3 or Bb2";
    };
    static const yaml::Record keys{
        .name = "part",
        .keys = {key("play", &Track::instrument, yaml::short_text()).required(),
                 key("notes", &WrittenPart::text, notation()).required(),
                 key("step", &Track::step_beats, yaml::real(0.125F, 64)),
                 key("gain", &Track::gain, yaml::real(0, 10)),
                 key("pan", &Track::pan, yaml::real(-1, 1)),
                 key("stem", &Track::stem, yaml::keyword<Stem>()),
                 key("from", &WrittenPart::from, note)}};
    return keys;
}

const yaml::Record& section_record() {
    const yaml::KeysOf<WrittenSection> key;
    static const yaml::Record keys{
        .name = "section",
        .keys = {
            key("chords", &WrittenSection::chords, notation()).required(),
            key("parts", &WrittenSection::parts, list(yaml::short_text(), most_parts_of_a_section))
                .required(),
            key("gain", &WrittenSection::gain, yaml::real(0, 4))}};
    return keys;
}

// Finds each word, such as tune or tune^12, among the sorted names.
std::string look_up(const std::vector<std::string>& words, std::string_view noun,
                    const std::vector<std::string>& names, std::vector<Transposed>& found) {
    for (std::string_view word : words) {
        const int semitones = pop_transposition(word);
        const auto name = std::lower_bound(names.begin(), names.end(), word);
        if (name == names.end() || *name != word) {
            return fmt::format("there is no {} {}; {}", noun, in_quotes(word),
                               suggestion(word, names));
        }
        found.push_back({static_cast<std::size_t>(name - names.begin()), semitones});
    }
    return "";
}

Fault add_parts(const WrittenTheme& theme, Recipe& recipe, std::size_t& notes_left) {
    const Phrases none;
    Phrases phrases;
    for (const auto& [name, text] : theme.phrases) {
        const std::string complaint = text.find('$') == std::string::npos
                                          ? parse_notes(text, phrases[name], &none)
                                          : "a phrase cannot hold another phrase";
        if (!complaint.empty()) {
            return {".phrases." + name, complaint};
        }
    }
    for (const auto& [name, part] : theme.parts) {
        Track& track = recipe.tracks.emplace_back(static_cast<const Track&>(part));
        track.lowest = semitones_of(part.from).value_or(track.lowest);
        std::string complaint = parse_notes(part.text, track, &phrases);
        if (complaint.empty() && track.notes.size() > notes_left) {
            complaint = "the themes of one file may have 100,000 notes in their parts";
        }
        notes_left -= std::min(notes_left, track.notes.size());
        if (!complaint.empty()) {
            return {".parts." + name + ".notes", complaint};
        }
    }
    return {};
}

} // namespace

std::vector<yaml::Key> theme_keys(WrittenTheme& (*theme_in)(const std::any& row)) {
    const yaml::KeysOf<WrittenTheme> key;
    const yaml::Type name = yaml::short_text();
    std::vector keys{
        key("bar", &WrittenTheme::bar_beats, yaml::whole(1, 32)),
        key("level", &WrittenTheme::level, yaml::real(0, 1)),
        key("reverb", &WrittenTheme::reverb, yaml::real(0, 1)),
        key("phrases", &WrittenTheme::phrases, dictionary(name, notation())),
        key("parts", &WrittenTheme::parts, dictionary(name, record(part_record()))),
        key("sections", &WrittenTheme::sections, dictionary(name, record(section_record()))),
        key("order", &WrittenTheme::order, list(name, longest_order))};
    for (yaml::Key& one : keys) {
        one.store = [theme_in, into = one.store](const std::any& row, const yaml::Value& value) {
            into(&theme_in(row), value);
        };
    }
    return keys;
}

Fault arrange(const WrittenTheme& theme, Recipe& recipe, std::size_t& notes_left) {
    if (theme.parts.empty() || theme.sections.empty() || theme.order.empty()) {
        return {"", "a theme needs 'parts', 'sections' and 'order'"};
    }
    recipe.bar_beats = theme.bar_beats;
    if (Fault fault = add_parts(theme, recipe, notes_left); !fault.message.empty()) {
        return fault;
    }
    const auto name_of = [](const auto& entry) { return entry.first; };
    const std::vector<std::string> parts = mapped(theme.parts, name_of);
    for (const auto& [name, written] : theme.sections) {
        Section& section = recipe.sections.emplace_back();
        section.gain = written.gain;
        if (const std::string complaint = parse_chords(written.chords, section);
            !complaint.empty()) {
            return {".sections." + name + ".chords", complaint};
        }
        if (const std::string complaint = look_up(written.parts, "part", parts, section.tracks);
            !complaint.empty()) {
            return {".sections." + name + ".parts", complaint};
        }
    }
    return {".order",
            look_up(theme.order, "section", mapped(theme.sections, name_of), recipe.order)};
}

} // namespace riposte::render::sound
