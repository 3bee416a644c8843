#include "client/web/api/views.h"

#include "client/seat/state/replay.h"
#include "client/seat/text/display_failure.h"
#include "client/web/api/parts.h"

namespace vedette::web {
namespace {

page::ReplayPosition replay_message(const client::ReplayPosition& position) {
  page::ReplayPosition message;
  message.set_report(position.report);
  message.set_last_report(position.last);
  message.set_card(position.card);
  message.set_previous_step(position.previous);
  message.set_next_step(position.next);
  message.set_next_action(position.next_action);
  message.set_previous_card(position.previous_card);
  message.set_next_card(position.next_card);
  return message;
}

/// This runs when the server answers, where an exception would end the seat's connection.
page::Response view_response(const ClientState& state, const client::ViewSelection& selection) {
  try {
    const DisplayedView displayed = displayed_view(state, selection);
    page::Response response;
    page::DisplayedView& message = *response.mutable_view();
    message.set_audience(audience_message(state.board, selection.audience));
    *message.mutable_situation() = situation_part(displayed);
    *message.mutable_log() = log_part(displayed);
    if (selection.report) {
      *message.mutable_replay() =
          replay_message(client::replay_position(selection.log, *selection.report));
    }
    return response;
  } catch (const std::exception& error) {
    return refusal_response(client::display_failure(error));
  }
}

}  // namespace

void load_view(const ClientState& state, client::ViewLoader& loader,
               const page::ViewRequest& request, const Respond& respond) {
  loader.load(
      {audience_from(state.board, request.audience()), request.report(), request.card()},
      {.loaded =
           [&state, respond](const client::ViewSelection& selection) {
             respond(view_response(state, selection));
           },
       .refused = [respond](const Refusal& refusal) { respond(refusal_response(refusal)); }});
}

}  // namespace vedette::web
