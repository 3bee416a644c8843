#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/talk.h"
#include "client/web/desk/actions.h"
#include "client/web/desk/parts.h"
#include "common/base/unicode.h"
#include "common/orders/pace.h"
#include "common/text/campaign_text.h"
#include "common/text/phrases.h"

namespace vedette::web {
namespace {

std::string role_phrase(const Picture& picture) {
  const wire::Seat& seat = picture.seat;
  const Side side = side_of(seat.audience());
  const std::string role =
      is_side(side) ? side_title(picture.board, side) : capitalised(keyword(seat.audience()));
  if (!seat.platoon().empty()) {
    return is_side(side) ? fmt::format("{}, for {}", seat.platoon(), role) : seat.platoon();
  }
  if (seat.has_command()) {
    return fmt::format("{}, for {}", seat.command(), role);
  }
  return lower_case(seat.name()) == keyword(seat.audience())
             ? role
             : fmt::format("{}: {}", seat.name(), role);
}

Json listeners_json(const Picture& picture) {
  Json listeners = Json::array();
  for (const Audience listener : client::listeners_for(picture, picture.seat.audience())) {
    Json action = action_json(picture, {client::listener_label(picture, listener),
                                        client::who_hears_sentence(picture, listener),
                                        client::talk_command(listener, ""),
                                        {{"Message", client::Field::Type::kText}}});
    action["audience"] = keyword(listener);
    listeners.push_back(std::move(action));
  }
  return listeners;
}

/// Its own first.
Json views_json(const Picture& picture) {
  const auto view = [](Audience audience, const std::string& label) {
    return Json{{"audience", keyword(audience)}, {"label", label}};
  };
  const Audience own = picture.seat.audience();
  Json views = Json::array();
  if (!picture.view.has_truth() || is_ladder(picture.board)) {
    views.push_back(view(own, "Your view"));
    return views;
  }
  views.push_back(view(wire::UMPIRE, "The truth"));
  for (const Side side : kSides) {
    views.push_back(view(audience_of(side), fmt::format("{}'s view", side_name(side))));
  }
  return views;
}

Json menu_json(const Picture& picture) {
  Json menu =
      Json::array({plain_action("The rules", "rules"), plain_action("Every card and die", "rolls"),
                   plain_action("Save the chronicle", "chronicle chronicle.html")});
  if (!briefing_text(picture.board, picture.log).empty()) {
    menu.insert(menu.begin(), plain_action("Your briefing", "briefing"));
  }
  if (picture.view.has_army() && is_allowed(check_away(outlook_of(picture), true))) {
    menu.push_back(
        action_json(picture, {"Go away", "Your cards are played on your standing orders", "away"}));
  }
  if (is_side(side_of(picture.seat.audience())) && !picture.seat.has_command() &&
      !picture.view.table().has_ending()) {
    menu.push_back(plain_action("Resign the campaign", "resign"));
  }
  menu.push_back(action_json(
      picture, {"Replace my code", "The old one stops working everywhere", "new-code"}));
  menu.push_back(action_json(picture, {"Type a command",
                                       R"(As at a console. "help" lists them)",
                                       "",
                                       {{"Command", client::Field::Type::kText}}}));
  return menu;
}

}  // namespace

Json seat_part(const Picture& picture) {
  return {{"campaign", picture.campaign},
          {"role", role_phrase(picture)},
          {"audience", keyword(picture.seat.audience())},
          {"platoon", picture.seat.platoon()},
          {"isOnline", picture.online},
          {"listeners", listeners_json(picture)},
          {"views", views_json(picture)},
          {"menu", menu_json(picture)}};
}

}  // namespace vedette::web
