#pragma once

#include <string>

#include "client/seat/state/client_state.h"

/// These functions word a seat's marks on the map and its own notices.
namespace vedette::client {

/// Returns text such as "Arrow from Paris to Metz: by the north road (Spain, for your side)".
std::string mark_text(const ClientState& state, const wire::Mark& mark);
/// Returns "side" or "me", which with its number is how a mark is typed.
std::string_view readers_word(const wire::Mark& mark);

/// Returns the word that is typed for a kind of notice.
std::string topic_word(int topic);
/// Returns the address of the seat's ntfy topic, or an empty string.
std::string topic_address(const wire::Personal& personal);
std::string subscription_text(const wire::Personal& personal);

}  // namespace vedette::client
