#include <optional>

#include "client/seat/text/dispatch.h"
#include "client/seat/text/setbacks.h"
#include "client/seat/text/situation_text.h"
#include "client/seat/view_models/next_actions.h"
#include "client/web/api/actions.h"
#include "client/web/api/guide.h"
#include "client/web/api/parts.h"
#include "common/protocol/side_parts.h"

namespace vedette::web {
namespace {

page::Button button_message(const ClientState& state, const client::MenuItem& item) {
  page::Button button;
  button.set_label(item.label);
  if (item.battle != 0) {
    button.set_battle(item.battle);
  } else if (!item.platoon.empty()) {
    button.set_platoon(item.platoon);
  } else {
    *button.mutable_action() = action_message(state, item);
  }
  return button;
}

page::Dispatch dispatch_message(const DisplayedView& displayed, const client::Dispatch& dispatch) {
  page::Dispatch message;
  message.set_title(dispatch.title);
  message.set_runs(displayed.view.table().runs());
  message.set_first_report(dispatch.first_report);
  message.set_last_report(dispatch.last_report);
  for (const client::Dispatch::Section& section : dispatch.sections) {
    if (section.items.empty()) {
      continue;
    }
    page::Dispatch::Section& added_section = *message.add_sections();
    added_section.set_heading(std::string{section.heading});
    for (const client::Dispatch::Item& item : section.items) {
      page::Dispatch::Item& added = *added_section.add_items();
      added.set_text(item.text);
      added.set_card(item.card);
      added.set_is_allied(item.is_allied);
      added.set_area(area_name_or_empty(displayed.state.board, item.area));
      added.set_formation(item.formation);
      added.set_battle(item.battle);
    }
  }
  return message;
}

}  // namespace

std::string position_etag(const ClientState& state) {
  const wire::View& view = state.view;
  return fmt::format(
      "{} {}", view.revision(),
      join(texts_of(state.board.sides(),
                    [&view](Side side) { return std::to_string(revision_in(view.truth(), side)); }),
           " "));
}

page::Situation situation_part(const DisplayedView& displayed) {
  const ClientState& state = displayed.state;
  page::Situation situation;
  situation.set_prompt(client::prompt_text(state.board, displayed.view, state.seat));
  situation.set_awaits_seat(!duties_in(displayed).empty());
  situation.set_is_over(displayed.view.table().has_ending());
  situation.set_guide(guide_text(displayed));
  situation.set_position_etag(position_etag(state));
  if (!displayed.is_replay) {
    if (const wire::Deadline& deadline = displayed.view.table().deadline(); deadline.has_due()) {
      situation.set_deadline(deadline.due());
    }
    for (const client::MenuItem& item : client::next_actions(displayed)) {
      *situation.add_buttons() = button_message(state, item);
    }
    if (client::has_order_to_undo(state)) {
      *situation.mutable_undo() = plain_action("Undo", "undo");
    }
    if (plays_both_sides(state)) {
      situation.set_side_to_move(side_message(state.board, state.view.army().side()));
    }
    if (const std::optional<client::Dispatch> dispatch =
            client::unread_dispatch(knowledge_of(displayed), displayed.log, 0)) {
      *situation.mutable_dispatch() = dispatch_message(displayed, *dispatch);
    }
  }
  for (const auto& [report, text] : client::setbacks_of(state.log, state.seat.platoon())) {
    page::Situation::Setback& setback = *situation.add_setbacks();
    setback.set_report(report);
    setback.set_text(text);
  }
  if (!is_ladder(state.board)) {
    *situation.mutable_battlefield() = battlefield_message(displayed);
  }
  return situation;
}

}  // namespace vedette::web
