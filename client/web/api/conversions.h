#pragma once

#include <functional>
#include <string>
#include <utility>

#include "client/seat/state/displayed_view.h"
#include "common/formats/rich_text.h"
#include "common/protocol/refusal.h"
#include "common/protocol/repeated.h"
#include "proto/page/requests.pb.h"

// These functions convert between the seat's types and the messages of proto/page.
namespace vedette::web {

using client::ClientState;
using client::DisplayedView;

/// Receives the one response to a page's request.
using Respond = std::function<void(const page::Response&)>;

page::Audience audience_message(const Board& board, Audience audience);
page::Audience side_message(const Board& board, Side side);
/// Throws BadCommand if the page has sent a number that is no audience.
Audience audience_from(const Board& board, page::Audience audience);
/// Returns the side whose view an umpire's page says that it is showing. Any other seat gets
/// NO_SIDE, whatever it says.
Side viewed_side(const ClientState& state, page::Audience claimed);

/// Leaves out the blocks that are only for consoles.
page::Document document_message(const RichText& text);
/// Leaves out any advice on what to type.
page::Response refusal_response(const Refusal& refusal);

/// Returns the area's name, or an empty string for NO_AREA.
std::string area_name_or_empty(const Board& board, Area area);
/// Returns a short hash, which changes whenever the bytes do.
std::string etag_of(const std::string& bytes);

/// Copies the items to the end of a message's repeated field.
template <typename List, typename Items>
void add_all(List* list, const Items& items) {
  list->Add(items.begin(), items.end());
}

}  // namespace vedette::web
