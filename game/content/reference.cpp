#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "sim/narration/wording.h"
#include "sim/rules/rules.h"
#include "sim/status_words.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

using namespace content;

constexpr std::string_view preface = R"(# Pack reference

Every key that a pack may have. [Making a pack](making-a-pack.md) is the place to start, and says
how files are read. `riposte schema --markdown` writes this page from the table that reads packs.

- Lengths are metres. Times are ticks, 60 to a second.
- A key that is left out takes its default. A list of one word may be written without brackets.
- A row with the id of a built-in weapon, damage type, bias or status changes only the keys that it gives.
)";

constexpr std::string_view measures_preface = R"(
## Measures

The numbers that a [modifier](#modifier) can change. "It" is the bearer.

| Measure | Unit | Meaning |
|---|---|---|
)";

constexpr std::string_view flags_preface = R"(
## Flags

What a [status](#status) can say of its bearer.

| Flag | Meaning |
|---|---|
)";

constexpr std::string_view events_preface = R"(
## Events

What a [trigger](#trigger) can wait for. "It" is the bearer, and the other is the second fighter in the
event. `percent_of_event` takes a share of the amount, where there is one.

| Event | Has an other | Meaning |
|---|---|---|
)";

constexpr std::string_view biases_preface = R"(
## Built-in biases

An entity has the [bias](#bias) of each of its `tags`. A pack changes one with a row of the same id.

| Bias | `intents` | `flee_threshold` | `never_flees` |
|---|---|--:|---|
)";

constexpr std::string_view roles_preface = R"(
## Built-in roles

Each role's [profile](#role-profile), unless a pack changes it under `roles`. The four threats are those of
damage, healing, control and closeness.

| Role | `intents` | `intercept` | Threats | `exposed_threat` | `soak_percent` | `extra_delay_ticks` | `preferred_range_band` | `pursuit` |
|---|---|--:|---|--:|--:|--:|---|---|
)";

constexpr std::string_view narration_preface = R"(
## Narration lines

The names that `narration` takes. In a wording, `{source}` and `{target}` become "you", "Bram" or
"the bandit", and `{source's}` and `{target's}` their possessives. `{cut|cuts}` picks its first form
after "you". Words between asterisks are coloured. An empty wording silences the line. Put each
wording in quotes.

| Line | Default wording | Placeholders |
|---|---|---|
)";

std::string in_cell(std::string_view text) {
    return replace_all(text, "|", "\\|");
}

std::string value_cell(const Type& type) {
    if (type.record != nullptr) {
        return fmt::format("[{}](#{})", type.record->name,
                           replace_all(type.record->name, " ", "-"));
    }
    if (type.kind == Kind::list && type.form.empty()) {
        return fmt::format("list (up to {}): {}", type.most, value_cell(type.parts.front()));
    }
    if (type.kind == Kind::dictionary) {
        return fmt::format("map from {} to {}", value_cell(type.parts[0]),
                           value_cell(type.parts[1]));
    }
    return describe(type);
}

template <class Enum, class Cells>
std::string word_table(std::string_view heading, Cells cells_of) {
    std::string text(heading);
    for (const Enum word : sim::values_of<Enum>) {
        text += fmt::format("| `{}` | {} |\n", name_of(word), cells_of(sim::row_of(word)));
    }
    return text;
}

std::string status_word_sections() {
    const auto measure = [](const sim::MeasureRow& row) {
        const std::string_view unit = row.unit == sim::NumberUnit::ticks         ? "ticks"
                                      : row.unit == sim::NumberUnit::millimetres ? "metres"
                                                                                 : "";
        return fmt::format("{} | {}", unit, row.meaning);
    };
    const auto event = [](const sim::EventRow& row) {
        return fmt::format("{} | {}", row.has_other ? "yes" : "no", row.meaning);
    };
    return word_table<sim::Measure>(measures_preface, measure) +
           word_table<sim::Capability>(flags_preface,
                                       [](const sim::CapabilityRow& row) { return row.meaning; }) +
           word_table<sim::Event>(events_preface, event);
}

std::string shifts_cell(const sim::IntentShifts& shifts) {
    std::vector<std::string> parts;
    for (const sim::Intent intent : sim::values_of<sim::Intent>) {
        if (const int shift = shifts[index_of(intent)]; shift != 0) {
            parts.push_back(fmt::format("{} {:+}", name_of(intent), shift));
        }
    }
    return joined(parts, ", ");
}

std::string built_in_sections() {
    constexpr sim::EnumTable<sim::Pursuit, const char*> pursuits{"none", "short", "long"};
    const sim::Rules rules = sim::built_in_rules();
    std::string text(biases_preface);
    for (const sim::Bias& bias : rules.biases) {
        text += fmt::format("| `{}` | {} | {} | {} |\n", bias.id, shifts_cell(bias.intents),
                            bias.flee_threshold, bias.never_flees);
    }
    text += roles_preface;
    for (const sim::Role role : sim::values_of<sim::Role>) {
        const sim::RoleProfile& row = rules.roles[index_of(role)];
        text += fmt::format("| `{}` | {} | {} | {}, {}, {}, {} | {} | {} | {} | {} | {} |\n",
                            name_of(role), shifts_cell(row.intents), row.intercept,
                            row.damage_threat, row.healing_threat, row.control_threat,
                            row.closeness_threat, row.exposed_threat, row.soak_percent,
                            row.extra_delay.value, name_of(row.band), pursuits[row.pursuit]);
    }
    return text;
}

std::string section_on(const Record& record) {
    std::string title(record.name);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    std::string text = fmt::format("\n## {}\n\n{}", title, record.meaning);
    if (!record.shorthand.empty()) {
        text += fmt::format(" Written alone, a value stands for `{}`.", record.shorthand);
    }
    text += "\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n";
    for (const Key& key : record.keys) {
        const std::string only =
            key.kinds == 0 ? "" : fmt::format(" (for {})", kinds_of(record, key));
        text += fmt::format("| `{}` | {} | {} | {}{} |\n", key.name, value_cell(key.type),
                            key.is_required ? "**required**" : key.fallback, in_cell(key.meaning),
                            only);
    }
    return text;
}

} // namespace

std::string pack_reference_page() {
    std::string page(preface);
    for (const Record* record : all_records()) {
        page += section_on(*record);
    }
    page += built_in_sections() + status_word_sections();
    page += narration_preface;
    for (const sim::WordingLine& line : sim::wording_lines()) {
        page +=
            fmt::format("| `{}` | `{}` | {} |\n", line.name, in_cell(line.text), line.placeholders);
    }
    return page;
}

} // namespace riposte::game
