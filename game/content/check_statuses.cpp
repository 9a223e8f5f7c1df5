#include "game/content/check_parts.h"
#include "game/content/compile.h"
#include "support/spelling.h"

#include <map>

namespace riposte::game::content {
namespace {

void check_event_keys(const Draft& draft, const TriggerDraft& trigger, const std::string& path,
                      Report& report) {
    using enum sim::Event;
    const sim::Event when = trigger.when;
    const bool of_resource = when == resource_rose || when == resource_fell;
    const auto only_for = [&](bool fits, std::string_view key, std::string_view events) {
        if (!fits && report.given(path_to(path, key))) {
            report.fault(path_to(path, key), "{} does nothing unless when is {}", in_quotes(key),
                         events);
        }
    };
    only_for(when == pulse, "period_ticks", "pulse");
    only_for(when == status_gained || when == status_lost || when == status_applied, "status",
             "status_gained, status_lost or status_applied");
    only_for(of_resource, "resource", "resource_rose or resource_fell");
    only_for(of_resource, "mark", "resource_rose or resource_fell");
    if (!of_resource) {
        return;
    }
    if (!trigger.resource) {
        report.fault(path + ".resource", "name the resource that this trigger watches");
    } else if (const int most = draft.resources[trigger.resource.index()].max;
               trigger.mark > most) {
        report.fault(path + ".mark", "mark is above the resource's max, which is {}", most);
    }
}

void check_status_row(const Draft& draft, const StatusDraft& status, Report& report) {
    const std::string path = "statuses." + status.id;
    const PartCheck parts{draft, report};
    parts.conditions(status.conditions, path);
    if (status.written_modifiers) {
        parts.modifiers(*status.written_modifiers, path);
    }
    for (const auto& [trigger, here] : with_paths(status.written_triggers, path + ".triggers")) {
        if (report.unreadable(here + ".when")) {
            continue;
        }
        check_event_keys(draft, trigger, here, report);
        parts.conditions(trigger.conditions, here);
        parts.effects(trigger.written_effects, here, {.trigger = trigger.when});
        if (trigger.written_effects.empty()) {
            report.fault(here + ".effects", "a trigger needs at least one effect");
        }
    }
    std::map<std::string, std::string_view> listed;
    for (const auto& [tags, key] : {std::pair{&status.immune_to, "immune_to"},
                                    {&status.resists, "resists"},
                                    {&status.weak_to, "weak_to"}}) {
        for (const std::string& tag : *tags) {
            if (const auto [first, is_new] = listed.emplace(folded_id(tag), key); !is_new) {
                report.fault(path_to(path, key), "{} is already under {}; keep one", in_quotes(tag),
                             first->second);
            }
        }
    }
}

} // namespace

void check_statuses(const Draft& draft, Report& report) {
    for (const StatusDraft& status : draft.statuses) {
        check_status_row(draft, status, report);
    }
}

} // namespace riposte::game::content
