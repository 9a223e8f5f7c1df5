#include "game/content/compile.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

struct EncounterCheck {
    const Draft& draft;
    const EncounterDraft& encounter;
    Report& report;
    std::string path;

    // False if the room is not one of the encounter's, or nobody can tell.
    [[nodiscard]] bool own_room(sim::RoomId room, const std::string& key) const {
        if (report.unreadable(path + ".room") || report.unreadable(path + ".rooms")) {
            return false;
        }
        if (room && !contains(encounter.rooms, room)) {
            report.fault(key, in_quotes(draft.rooms[room.index()].id) +
                                  " is not one of this encounter's rooms");
            return false;
        }
        return true;
    }

    void spawns(const std::vector<sim::Spawn>& list, const std::string& key) const {
        for (const auto& [spawn, here] : with_paths(list, key)) {
            if (!(spawn.room || spawn.position) || !own_room(spawn.room, here + ".room") ||
                !spawn.position) {
                continue;
            }
            if (encounter.rooms.empty()) {
                check_inside(*spawn.position, sim::plain_room(fighters_in(encounter)).size,
                             here + ".at", report);
                continue;
            }
            const RoomDraft& room =
                draft.rooms[(spawn.room ? spawn.room : encounter.rooms.front()).index()];
            if (!report.unreadable("rooms." + room.id + ".size")) {
                check_inside(*spawn.position, room.size, here + ".at", report);
            }
        }
    }

    void sides() const {
        if (encounter.party.empty()) {
            report.fault(path + ".party", "the party needs at least the player");
        } else if (encounter.party.front().delay.value > 0) {
            report.fault(path + ".party.1.delay_ticks", "the player cannot come late");
        }
        if (encounter.enemies.empty() &&
            encounter.objective.kind == sim::ObjectiveKind::defeat_all) {
            report.fault(path + ".enemies", "there is nobody to defeat; add a foe or an objective");
        }
        if (const std::size_t count = fighters_in(encounter); count > sim::max_encounter_fighters) {
            report.fault(path + ".enemies", "an encounter has at most 2,000 fighters; this has {}",
                         count);
        }
        spawns(encounter.party, path + ".party");
        spawns(encounter.enemies, path + ".enemies");
    }

    void objective() const {
        const sim::Objective& goal = encounter.objective;
        if (goal.ward && !report.unreadable(path + ".party") &&
            !contains(encounter.party, goal.ward, &sim::Spawn::entity)) {
            report.fault(path + ".objective.ward", "the ward must be one of the party");
        }
        if (goal.room && own_room(goal.room, path + ".objective.room") &&
            goal.room == encounter.rooms.front()) {
            report.fault(path + ".objective.room", "the party starts in this room");
        }
    }

    void consequence(const ConsequenceDraft& fallout, const std::string& here) const {
        if (!fallout.faction &&
            (fallout.alert_at_least || fallout.reputation_at_least || fallout.reputation_at_most)) {
            report.fault(here + ".faction", "name the faction whose standing is tested");
        }
        if (fallout.safety_at_most && !encounter.district &&
            !report.unreadable(path + ".district")) {
            report.fault(here + ".safety_at_most", "give this encounter a district");
        }
        spawns(fallout.reinforcements, here + ".reinforcements");
    }
};

void check_hero(const Draft& draft, const Chapter& chapter, const std::string& path,
                Report& report) {
    if (report.unreadable("campaign.hero")) {
        return;
    }
    const sim::EntityId hero = draft.campaign.hero;
    const std::vector<sim::Spawn>& party = draft.encounters[chapter.encounter.index()].party;
    if (!chapter.fixed_party && hero && !party.empty() && party.front().entity &&
        party.front().entity != hero) {
        report.fault(path,
                     "the campaign's hero is {}; put them first in this "
                     "encounter's party, or give the chapter fixed_party: true",
                     in_quotes(draft.entities[hero.index()].id));
    }
}

void check_chapters(const Draft& draft, Report& report) {
    const std::vector<Chapter>& chapters = draft.campaign.chapters;
    for (const auto& [chapter, here] : with_paths(chapters, "campaign.chapters")) {
        if (!chapter.encounter) {
            continue;
        }
        const auto first = std::ranges::find(chapters, chapter.encounter, &Chapter::encounter);
        if (&*first != &chapter) {
            report.fault(here + ".encounter", "chapter {} is this encounter already",
                         first - chapters.begin() + 1);
        }
        check_hero(draft, chapter, here + ".encounter", report);
    }
}

} // namespace

std::size_t fighters_in(const EncounterDraft& encounter) {
    std::size_t count = head_count(encounter.party) + head_count(encounter.enemies);
    for (const ConsequenceDraft& fallout : encounter.written_consequences) {
        count += head_count(fallout.reinforcements);
    }
    return count;
}

void check_encounters(const Draft& draft, Report& report) {
    for (const EncounterDraft& encounter : draft.encounters) {
        const EncounterCheck check{draft, encounter, report, "encounters." + encounter.id};
        if (encounter.room && report.given(check.path + ".rooms")) {
            report.fault(check.path + ".room", "give room or rooms, not both");
        }
        check.sides();
        check.objective();
        for (const auto& [fallout, here] :
             with_paths(encounter.written_consequences, check.path + ".consequences")) {
            check.consequence(fallout, here);
        }
        check_loot(encounter.loot, check.path, report);
    }
    check_chapters(draft, report);
}

} // namespace riposte::game::content
