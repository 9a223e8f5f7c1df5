#include "sim/narration/phrase.h"

#include "sim/narration/glossary.h"
#include "sim/narration/plain_words.h"

namespace riposte::sim {
namespace {

// Null when there is no such row.
template <class Row> const Row* row_at(const std::vector<Row>& table, int row) {
    const auto index = static_cast<std::size_t>(row);
    return row >= 0 && index < table.size() ? &table[index] : nullptr;
}

bool is_capital(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool is_small(char letter) {
    return letter >= 'a' && letter <= 'z';
}

// The cue's own fields, or blank ones when a pack's wording asks for what this cue lacks.
template <class Kind> Kind fields_of(const Cue& cue) {
    const Kind* fields = cue.if_is<Kind>();
    return fields != nullptr ? *fields : Kind{};
}

int amount_of(const Cue& cue) {
    switch (cue.kind()) {
    case CueKind::healed:
        return cue.as<cue::Healed>().health;
    case CueKind::revived:
        return cue.as<cue::Revived>().health;
    case CueKind::combo:
        return cue.as<cue::ComboClimbed>().step;
    default:
        return damage_of(cue);
    }
}

std::string stopped_clause(const cue::Hit& hit) {
    const std::string armor = std::to_string(hit.armor_stopped);
    if (hit.guard_stopped <= 0) {
        return hit.armor_stopped > 0 ? ", " + armor + " stopped by armor" : "";
    }
    const std::string guard = ", " + std::to_string(hit.guard_stopped) + " stopped by guard";
    return hit.armor_stopped > 0 ? guard + " and " + armor + " by armor" : guard;
}

std::string phase_name(const Stage& stage, EntityId boss, int phase) {
    const ActorLook* actor = row_at(stage.actors, boss.value);
    const std::string* name =
        actor != nullptr && phase > 0 ? row_at(actor->phase_names, phase - 1) : nullptr;
    return name != nullptr && !name->empty() ? *name : "phase " + std::to_string(phase + 1LL);
}

// Null when the cue names none.
const StatusLook* status_in(const Stage& stage, const Cue& cue) {
    return std::visit(
        [&](const auto& fields) -> const StatusLook* {
            if constexpr (requires { fields.status; }) {
                return row_at(stage.statuses, fields.status.value);
            }
            return nullptr;
        },
        cue.what);
}

// The effects of a boss's phase are named after the phase. Format 1 replays do not say which it
// was.
std::string cause_without_maneuver(const Stage& stage, const Cue& cue) {
    const int phase = cue.kind() == CueKind::over_time ? cue.as<cue::OverTime>().phase
                                                       : fields_of<cue::EffectApplied>(cue).phase;
    return phase > 0 ? phase_name(stage, cue.source_entity, phase) : "a change of tactics";
}

std::string news_of(const Stage& stage, const cue::ConsequenceApplied& applied) {
    const EncounterLook* encounter = row_at(stage.encounters, applied.encounter.value);
    const std::string* news =
        encounter != nullptr ? row_at(encounter->consequences, applied.consequence.value) : nullptr;
    return news != nullptr && !news->empty() ? *news : "Word of earlier fights has spread.";
}

std::string enemies_left(int count) {
    return count == 1 ? "1 enemy" : (count > 0 ? std::to_string(count) : "no") + " enemies";
}

// The placeholders that tell of a blow, a status or a spoken line.
std::optional<std::string> own_field_value(std::string_view name, const Stage& stage,
                                           const Cue& cue) {
    if (name == "amount") {
        return std::to_string(amount_of(cue));
    }
    if (name == "but") { // for a riposte that lets some damage through
        return damage_of(cue) > 0 ? ", all but " + std::to_string(damage_of(cue)) : "";
    }
    if (name == "stopped") {
        return stopped_clause(fields_of<cue::Hit>(cue));
    }
    if (const StatusLook* status = status_in(stage, cue);
        name == "status" || name == "bend" || (name == "maneuver" && status != nullptr)) {
        return status == nullptr ? "" : (name == "bend" ? status->description : status->name);
    }
    if (name == "words") {
        const std::string* words = row_at(stage.lines, fields_of<cue::Spoke>(cue).line.value);
        return words != nullptr ? *words : "";
    }
    return std::nullopt;
}

// Every placeholder but the fighters'. One that is unknown stays as it was written.
std::string placeholder_value(std::string_view name, const Stage& stage, const Cue& cue) {
    if (std::optional<std::string> value = own_field_value(name, stage, cue)) {
        return *value;
    }
    if (name == "maneuver") {
        const ManeuverLook* maneuver = row_at(stage.maneuvers, cue.maneuver.value);
        return maneuver != nullptr ? maneuver->name : cause_without_maneuver(stage, cue);
    }
    if (name == "room") {
        const Room* room = row_at(stage.rooms, cue.room.value);
        return with_article(room != nullptr && !room->name.empty() ? room->name : "room");
    }
    if (name == "hazard") {
        const HazardLook* hazard = row_at(stage.hazards, fields_of<cue::Hit>(cue).hazard.value);
        return with_article(hazard != nullptr && !hazard->name.empty() ? hazard->name : "hazard");
    }
    if (name == "reason") {
        return std::string(refusal_reason(fields_of<cue::Refused>(cue).reason));
    }
    if (name == "phase") {
        return phase_name(stage, cue.source_entity, fields_of<cue::PhaseBegan>(cue).phase);
    }

    if (name == "news") {
        return news_of(stage, fields_of<cue::ConsequenceApplied>(cue));
    }
    const auto summary = fields_of<cue::RoundSummary>(cue);
    if (name == "round") {
        return std::to_string(summary.round);
    }
    if (name == "dealt" || name == "taken") {
        return std::to_string(name == "dealt" ? summary.dealt : summary.taken);
    }
    return name == "enemies" ? enemies_left(summary.enemies_left) : "{" + std::string(name) + "}";
}

struct Person {
    FighterId id;
    EntityId entity;
    bool is_viewer = false;
    PlayerId seat;
};

// Friends often play the same hero, so a player is told which of the others is meant.
std::string name_for_viewer(const Stage& stage, const Person& person) {
    std::string name = fighter_name(stage, person.entity);
    return person.seat
               ? name.append(" (P").append(std::to_string(person.seat.value + 1)).append(")")
               : name;
}

// What grammar needs to remember of the sentence so far.
struct Sentence {
    std::optional<Person> subject;
    bool opening = true; // the next word takes a capital
};

const Pronouns& pronouns_for(const Stage& stage, const Person& person) {
    const ActorLook* actor = row_at(stage.actors, person.entity.value);
    return pronouns_of(actor != nullptr ? actor->pronoun : Pronoun::they);
}

std::string mention(const Stage& stage, Person person, bool possessive, Sentence& sentence) {
    const bool is_subject = sentence.subject && person.id && sentence.subject->id == person.id;
    if (possessive) {
        return person.is_viewer ? "your"
               : is_subject     ? std::string(pronouns_for(stage, person).possessive)
                                : name_for_viewer(stage, person) + "'s";
    }
    if (is_subject) {
        return person.is_viewer ? "yourself" : std::string(pronouns_for(stage, person).reflexive);
    }
    const bool has_twin = sentence.subject && sentence.subject->entity == person.entity;
    sentence.subject = sentence.subject.value_or(person);
    std::string name = person.is_viewer ? "you" : name_for_viewer(stage, person);
    return has_twin && name.starts_with("the ") ? std::string("another").append(name, 3) : name;
}

std::string filled(std::string_view inside, const Stage& stage, const Cue& cue, PlayerId viewer,
                   Sentence& sentence) {
    if (const std::size_t bar = inside.find('|'); bar != std::string_view::npos) {
        const bool second_person = sentence.subject && sentence.subject->is_viewer;
        const std::string_view form =
            second_person ? inside.substr(0, bar) : inside.substr(bar + 1);
        return std::string(form == "their" && sentence.subject
                               ? pronouns_for(stage, *sentence.subject).possessive
                               : form);
    }
    const bool possessive = inside.ends_with("'s");
    const std::string_view name = inside.substr(0, inside.size() - (possessive ? 2 : 0));
    if (name == "source") {
        const Person source{cue.source, cue.source_entity, viewer && cue.source_player == viewer,
                            viewer ? cue.source_player : PlayerId{}};
        return mention(stage, source, possessive, sentence);
    }
    if (name == "target") {
        const Person target{cue.target, cue.target_entity, viewer && cue.target_player == viewer,
                            viewer ? cue.target_player : PlayerId{}};
        return mention(stage, target, possessive, sentence);
    }
    return placeholder_value(inside, stage, cue);
}

void append_words(std::string& text, std::string words, Sentence& sentence) {
    if (words.empty()) {
        return;
    }
    if (sentence.opening && is_small(words[0])) {
        words[0] = static_cast<char>(words[0] - 'a' + 'A');
    }
    sentence.opening = false;
    text += words;
}

void append_letter(std::string& text, char letter, Sentence& sentence) {
    text += letter;
    const bool ends_sentence = letter == '.' || letter == '!' || letter == '?';
    if (ends_sentence || letter == ';' || letter == ':') {
        sentence.subject.reset();
    }
    sentence.opening = ends_sentence || (sentence.opening && letter == ' ');
}

} // namespace

std::string with_article(std::string name) {
    if (name.starts_with("The ") || name.starts_with("the ")) {
        name[0] = 't';
        return name;
    }
    for (std::size_t at = 0; at + 1 < name.size(); ++at) {
        const bool starts_word = at == 0 || name[at - 1] == ' ' || name[at - 1] == '-';
        if (starts_word && is_capital(name[at]) && !is_capital(name[at + 1])) {
            name[at] = static_cast<char>(name[at] - 'A' + 'a');
        }
    }
    return "the " + name;
}

std::string fighter_name(const Stage& stage, EntityId entity) {
    const ActorLook* actor = row_at(stage.actors, entity.value);
    if (actor == nullptr || (actor->name.empty() && actor->id.empty())) {
        return "someone";
    }
    const std::string& name = actor->name.empty() ? actor->id : actor->name;
    return actor->proper_name ? name : with_article(name);
}

void append_phrase(Narration& narration, std::string_view wording, Tone tone, const Stage& stage,
                   const Cue& cue, PlayerId viewer) {
    std::string& text = narration.text;
    Sentence sentence;
    std::optional<std::size_t> marked_from;
    for (std::size_t at = 0; at < wording.size(); ++at) {
        const std::size_t close = wording[at] == '{' ? wording.find('}', at) : at;
        if (close != at && close != std::string_view::npos) {
            const std::string_view inside = wording.substr(at + 1, close - at - 1);
            append_words(text, filled(inside, stage, cue, viewer, sentence), sentence);
            at = close;
        } else if (wording[at] != '*') {
            append_letter(text, wording[at], sentence);
        } else if (marked_from) {
            narration.highlights.push_back({*marked_from, text.size() - *marked_from, tone});
            marked_from.reset();
        } else {
            marked_from = text.size();
        }
    }
    // A placeholder that came to nothing may leave a space at the end.
    const std::size_t coloured =
        narration.highlights.empty()
            ? 0
            : narration.highlights.back().begin + narration.highlights.back().length;
    while (text.size() > coloured && text.back() == ' ') {
        text.pop_back();
    }
}

} // namespace riposte::sim
