// What a seat keeps for itself: marks on the map, its own notices and its calendar.
#include "client/seat/club/calendar_file.h"
#include "client/seat/club/personal_text.h"
#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/commands/replies.h"
#include "common/base/unicode.h"

namespace vedette::client {
namespace {

using wire::SubscriptionEdit;

/// Reads who a mark is for. NO_SIDE stands for the seat alone.
Parameter<Side> readers() {
  const Parameter<bool> is_shared =
      choice<bool>("reader", {"For", FormField::Type::kChoice}, {{"me", false}, {"side", true}});
  return {is_shared.syntax, [is_shared](ParseState& parse) {
            if (!is_shared.read(parse)) {
              return wire::NO_SIDE;
            }
            if (!is_side(parse.context.side)) {
              throw BadCommand{refuse(Refusal::NOT_ALLOWED, "Your seat has no side.")};
            }
            return parse.context.side;
          }};
}

CommandPlan plan_arrow(Side side, Area from, Area to, const std::optional<std::string>& note) {
  wire::Request request;
  wire::Mark& mark = *request.mutable_edit_marks()->mutable_add();
  mark.set_side(side);
  mark.set_area(from);
  mark.set_to(to);
  mark.set_note(note.value_or(""));
  return {.request = request};
}

CommandPlan plan_pin(Side side, Area area, const std::optional<std::string>& note) {
  return plan_arrow(side, area, wire::NO_AREA, note);
}

CommandPlan plan_unpin(Side side, int number) {
  wire::Request request;
  request.mutable_edit_marks()->mutable_remove()->set_side(side);
  request.mutable_edit_marks()->mutable_remove()->set_number(number);
  return {.request = request};
}

CommandPlan plan_marks(const CommandContext& context) {
  const ClientState& state = context.state;
  RichText text;
  Json marks = Json::array();
  for (const wire::Mark& mark : state.personal.marks()) {
    if (!is_side(context.viewed_side) || mark.side() == context.viewed_side) {
      text.push_back(block::paragraph(
          fmt::format("{} {}. {}", readers_word(mark), mark.number(), mark_text(state, mark))));
      marks.push_back(message_json(mark, &state.board));
    }
  }
  return show(text.empty() ? sentence_reply("There are no marks on your map.", {{"marks", marks}})
                           : text_reply(text, {{"marks", marks}}));
}

SubscriptionEdit read_topics(ParseState& parse) {
  Strings words;
  for (int topic = 0; topic < wire::Subscription::Topic_ARRAYSIZE; ++topic) {
    words.push_back(topic_word(topic));
  }
  SubscriptionEdit edit;
  do {
    for (const std::string& word : parse.arguments.name_list("kind of notice", words)) {
      edit.mutable_only()->add_topics(
          static_cast<wire::Subscription::Topic>(std::ranges::find(words, word) - words.begin()));
    }
  } while (!parse.arguments.empty());
  return edit;
}

Parameter<SubscriptionEdit> subscription_edit() {
  const auto with_text = [](std::string* (SubscriptionEdit::*field)()) {
    return [field](const std::string& text) {
      SubscriptionEdit edit;
      *std::invoke(field, edit) = text;
      return edit;
    };
  };
  const auto bare_edit = [](SubscriptionEdit::Empty* (SubscriptionEdit::*field)()) {
    return sequence([field] {
      SubscriptionEdit edit;
      std::invoke(field, edit);
      return edit;
    });
  };
  return one_of<SubscriptionEdit>(
      "next word",
      {{"email", sequence(with_text(&SubscriptionEdit::mutable_email),
                          takes::text("ADDRESS", "address", "Your e-mail address"))},
       {"ntfy", bare_edit(&SubscriptionEdit::mutable_ntfy)},
       {"confirm", sequence(with_text(&SubscriptionEdit::mutable_confirm),
                            takes::text("NUMBER", "number", "The number"))},
       {"only", parameter("KIND...", {"Tell me of", FormField::Type::kList}, read_topics)},
       {"off", bare_edit(&SubscriptionEdit::mutable_withdraw)}});
}

CommandPlan plan_notify(const CommandContext& context,
                        const std::optional<SubscriptionEdit>& edit) {
  CommandPlan plan{.present = [&personal = context.state.personal](const wire::Answer& /*answer*/) {
    const wire::Subscription& own = personal.subscription();
    return sentence_reply(
        subscription_text(personal),
        {{"notices",
          {{"route", personal.has_subscription()
                         ? Json(lower_case(wire::Subscription::Route_Name(own.route())))
                         : Json{}},
           {"confirmed", own.is_confirmed()},
           {"kinds", texts_of(own.topics(), topic_word)}}},
         {"meta",
          {{"address",
            own.route() == wire::Subscription::NTFY ? topic_address(personal) : own.address()}}}});
  }};
  if (edit) {
    *plan.request.emplace().mutable_edit_subscription() = *edit;
    if ((edit->has_email() || edit->has_ntfy()) &&
        context.state.personal.subscription().is_confirmed()) {
      plan.question =
          "Replace your present address? You get no notices until the new one is confirmed.";
    }
  }
  return plan;
}

CommandPlan plan_calendar(const CommandContext& context, const std::string& file) {
  const std::vector<Time> deadlines = coming_deadlines(context.state, now());
  if (deadlines.empty()) {
    throw BadCommand{refuse(Refusal::NOTHING_TO_DO, "No deadline is running.")};
  }
  return show(
      {.file = CommandReply::SavedFile{
           file, calendar_file(context.state.campaign, deadlines, now()),
           deadlines.size() == 1 ? "It has the next deadline."
                                 : fmt::format("It has the next {} deadlines.", deadlines.size()),
           FileKind::kCalendar}});
}

}  // namespace

std::vector<CommandSpec> personal_commands() {
  using enum ModeScope;
  const auto note = optionally(takes::text("NOTE", "note", "Note"));
  return {
      declare({"pin", "Pin a note to the map, for yourself or your side", kOnMap}, plan_pin,
              readers(), takes::area(), note),
      declare({"arrow", "Draw an arrow on it", kOnMap}, plan_arrow, readers(),
              takes::area().shown_as("FROM"), takes::area().shown_as("TO"), note),
      declare({"marks", "List the pins and arrows", kOnMap}, plan_marks),
      declare({"unpin", "Remove a pin or an arrow", kOnMap}, plan_unpin, readers(),
              takes::number("NUMBER", "mark's number", "Number")),
      declare({"notify", "Show or change where your own notices go"}, plan_notify,
              optionally(subscription_edit())),
      declare({"calendar", "Save the coming deadlines for your calendar", kOnMap}, plan_calendar,
              takes::text("FILE.ics", "file's name", "File")),
  };
}

}  // namespace vedette::client
