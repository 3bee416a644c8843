#include "client/web/api/stories.h"

#include "client/seat/commands/replies.h"
#include "client/seat/state/battle_history.h"
#include "client/web/api/actions.h"
#include "common/base/limits.h"
#include "common/battle/lineups.h"
#include "common/crypto/digest.h"
#include "common/text/phrases/phrases.h"

namespace vedette::web {
namespace {

wire::Request story_request(const page::StoryRequest& asked) {
  using page::StoryRequest;
  wire::Request request;
  wire::StoryEdit& edit = *request.mutable_edit_story();
  edit.set_battle(asked.battle());
  switch (asked.change_case()) {
    case StoryRequest::kName: edit.set_name(asked.name()); break;
    case StoryRequest::kText: edit.set_text(asked.text()); break;
    case StoryRequest::kDropPhotograph:
      edit.set_drop_photograph(from_hex(asked.drop_photograph()).value_or(""));
      break;
    case StoryRequest::kAddPhotograph: {
      wire::Piece& piece = *edit.mutable_add_photograph();
      piece.set_offset(asked.add_photograph().offset());
      piece.set_file_size(asked.add_photograph().file_size());
      piece.set_content(from_hex(asked.add_photograph().content_hex()).value_or(""));
      break;
    }
    case StoryRequest::CHANGE_NOT_SET: request.set_read_story(asked.battle()); break;
  }
  return request;
}

page::WriteUp write_up_message(const ClientState& state, int battle,
                               const wire::WriteUp& write_up) {
  page::WriteUp message;
  const std::string& author = write_up.author().name();
  message.set_author(speaker_phrase(state.board, write_up.author()));
  message.set_is_own(author == state.seat.name());
  message.set_is_published(write_up.published());
  message.set_text(write_up.text());
  for (const wire::Photograph& photograph : write_up.photographs()) {
    page::Photograph& added = *message.add_photographs();
    added.set_hash(to_hex(photograph.hash()));
    added.set_width(photograph.width());
    added.set_height(photograph.height());
  }
  if (message.is_own() && !write_up.published()) {
    *message.add_actions() = plain_action("Publish", fmt::format("publish {}", battle));
  }
  if (message.is_own() || is_umpire(state)) {
    *message.add_actions() =
        plain_action("Take down", fmt::format("take-down {} {}", battle, client::as_typed(author)));
  }
  return message;
}

page::Story story_message(const ClientState& state, const wire::Story& story) {
  page::Story message;
  message.set_name(story.name());
  for (const wire::WriteUp& write_up : story.write_ups()) {
    *message.add_write_ups() = write_up_message(state, story.battle(), write_up);
  }
  if (const Battle* battle = client::known_battle(state, story.battle());
      battle != nullptr && is_party_to(state.board, *battle, state.seat) &&
      !state.view.table().archived()) {
    page::Story::Limits& allowed = *message.mutable_limits();
    allowed.set_name_characters(limits::kNameCharacters);
    allowed.set_text_characters(limits::kWriteUpCharacters);
    allowed.set_photographs(limits::kPhotographsInWriteUp);
    allowed.set_photograph_bytes(static_cast<int>(limits::kPhotographBytes));
  }
  return message;
}

}  // namespace

void handle_story(const ClientState& state, const page::StoryRequest& request, const Send& send,
                  const Respond& respond) {
  // The page may ask again before it has taken in that the battle is gone.
  if (request.change_case() == page::StoryRequest::CHANGE_NOT_SET &&
      client::was_called_off(state, request.battle())) {
    page::Response response;
    response.mutable_story();
    return respond(response);
  }
  send(story_request(request), [&state, respond](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return respond(refusal_response(answer.refusal()));
    }
    page::Response response;
    *response.mutable_story() = story_message(state, answer.story());
    respond(response);
  });
}

void load_gazette(const ClientState& state, const page::GazetteRequest& request, const Send& send,
                  const Respond& respond) {
  wire::Request asked;
  wire::Gazette& query = *asked.mutable_gazette();
  if (const Side viewed = viewed_side(state, request.viewed_side()); is_side(viewed)) {
    query.set_audience(audience_of(viewed));
  }
  query.set_is_public(request.is_public());
  query.set_by_night(request.by_night());
  query.set_number(request.number());
  send(asked, [&state, respond](const wire::Answer& answer) {
    if (answer.has_refusal()) {
      return respond(refusal_response(answer.refusal()));
    }
    page::Response response;
    response.mutable_gazette()->set_page(answer.page());
    response.mutable_gazette()->set_remark(client::holdings_sentence(state, answer.page_for()));
    respond(response);
  });
}

}  // namespace vedette::web
