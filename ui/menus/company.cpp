#include "ui/menus/company.h"

#include "support/lists.h"

namespace riposte::ui {
namespace {

// "Sam is", "Sam and Kim are", "Sam, Kim and Jo are".
std::string friends_are(const std::vector<std::string>& friends) {
    std::string names = friends.front();
    for (std::size_t index = 1; index < friends.size(); ++index) {
        names += (index + 1 == friends.size() ? " and " : ", ") + friends[index];
    }
    return names + (friends.size() == 1 ? " is" : " are");
}

std::string or_others(const Invitation& invitation) {
    return joined(invitation.other_addresses, "", [](const auto& other) { return " or " + other; });
}

} // namespace

Line arrivals_phrase(const Invitation& invitation, bool runs_on) {
    if (invitation.friends.empty()) {
        return {plain("Nobody else is here. The fight waits until you resume, and friends can "
                      "also join later.")};
    }
    return {strong(friends_are(invitation.friends) + " here. ", colour::gold),
            plain(runs_on ? "The fight does not stop for this menu."
                          : "The fight waits until you resume.")};
}

void draw_invitation(const Pen& pen, const Invitation& invitation, const Line& remark, Rect box) {
    const float x = box.centre().x;
    // These are large enough at any text size.
    const auto show = [&](const char* caption, const std::string& value, float y, float size) {
        write_caption(pen, caption, {x, y}, {13, box.width, Align::centre}, colour::gold);
        write(pen, {strong(value)}, {x, y + 20 + size * 0.6F},
              {size / pen.zoom, box.width, Align::centre});
    };
    show("Your address", invitation.address, box.y + 26, 46);
    write_paragraph(pen, {plain(or_others(invitation))}, {box.x, box.y + 96, box.width, 40},
                    {.size = 15 / pen.zoom, .align = Align::centre});
    show("The code", invitation.code, box.y + 146, 72);
    const float rule = box.y + 280;
    draw_flourish(pen, {x, rule}, 420);
    write_paragraph(pen, remark, {box.x, rule + 22, box.width, box.bottom() - rule - 22},
                    {.size = 19, .align = Align::centre});
}

Line company_phrase(const FightInfo& fight) {
    if (fight.invitation) {
        return {plain("Friends join at "),
                strong(fight.invitation->address + or_others(*fight.invitation)),
                plain(" with the code "), strong(fight.invitation->code, colour::gold)};
    }
    if (fight.is_guest && !fight.in_run) {
        return {icon_span("glyph_wait", colour::gold),
                strong(" Waiting for the host to choose the next fight")};
    }
    return {};
}

Choice picking_another_fight(MenuState& state) {
    return asking(state, "Another fight", request::PickFight{},
                  "From any world. Your friends come along.");
}

Choice giving_up(MenuState& state) {
    const Question question{"Give up this run?", "It ends here, and counts as a loss.", "Give up",
                            asker(state, request::GiveUp{})};
    return confirming(state, "Give up", question);
}

bool asks_before_ending(MenuState& state, Request request) {
    const std::optional<Invitation>& invitation = state.data.fight.invitation;
    if (!invitation || invitation->friends.empty()) {
        return false;
    }
    const std::string text =
        friends_are(invitation->friends) +
        (state.data.fight.in_run
             ? " still here. The run is saved, and they can join again when you continue it."
             : " still here. To play something else together, choose Another fight instead.");
    confirm_first(state,
                  {"End the game for everyone?", text, "End the game", asker(state, request)});
    return true;
}

Choice leaving(MenuState& state, std::string label, Request request) {
    return {std::move(label), [&state, request] {
                if (!asks_before_ending(state, request)) {
                    ask_for(state, request);
                }
            }};
}

} // namespace riposte::ui
