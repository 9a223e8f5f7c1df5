// Mistakes in talk, greetings and talents.
#include "game/content/check_parts.h"
#include "game/content/compile.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <set>

namespace riposte::game::content {
namespace {

void check_talk(const std::vector<sim::Talk>& talk, const std::string& owner,
                const EntityDraft* usual, const Draft& draft, Report& report) {
    for (const auto& [exchange, here] : with_paths(talk, owner + ".talk")) {
        const EntityDraft* about = exchange.about ? &draft.entities[exchange.about.index()] : usual;
        if (about != nullptr && exchange.when == sim::Moment::phase &&
            !report.unreadable(here + ".about") &&
            static_cast<std::size_t>(exchange.phase) > about->written_phases.size()) {
            report.fault(here + ".phase", "{} has {} under phases, so this is never said",
                         in_quotes(about->id), about->written_phases.size());
        }
    }
}

void check_greetings(const Story& story, Report& report) {
    for (const auto& [chapter, path] : with_paths(story.chapters, "campaign.chapters")) {
        for (const auto& [line, here] : with_paths(chapter.greetings, path + ".greetings")) {
            if ((!line.speaker || !contains(chapter.recruits, line.speaker)) &&
                !report.unreadable(here + ".who")) {
                report.fault(here, "a greeting needs `who`, one of this chapter's recruits");
            }
        }
    }
}

void check_talents(const Draft& draft, Report& report) {
    std::set<std::string> ids;
    for (const auto& [talent, here] :
         with_paths(draft.campaign.written_talents, "campaign.talents")) {
        if (!talent.id.empty() && !ids.insert(folded_id(talent.id)).second) {
            report.fault(here + ".id", "another talent is {} already", in_quotes(talent.id));
        }
        if (talent.written_modifiers) {
            PartCheck{draft, report}.modifiers(*talent.written_modifiers, here);
        }
    }
}

} // namespace

void check_story(const Draft& draft, Report& report) {
    for (const EntityDraft& entity : draft.entities) {
        check_talk(entity.look.talk, "entities." + entity.id, &entity, draft, report);
    }
    for (const EncounterDraft& encounter : draft.encounters) {
        const sim::EntityId player =
            encounter.party.empty() ? sim::EntityId{} : encounter.party.front().entity;
        check_talk(encounter.look.talk, "encounters." + encounter.id,
                   player ? &draft.entities[player.index()] : nullptr, draft, report);
    }
    check_greetings(draft.campaign, report);
    check_talents(draft, report);
}

} // namespace riposte::game::content
