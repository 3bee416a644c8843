#include "client/seat/text/dispatch.h"
#include "client/web/api/parts.h"

namespace vedette::web {

Json dispatch_part(const Sight& sight) {
  const std::optional<client::Dispatch> dispatch =
      sight.is_past ? std::nullopt : client::unread_dispatch(knowledge_of(sight), sight.log, 0);
  if (!dispatch) {
    return nullptr;
  }
  Json sections = Json::array();
  const Json items = dispatch_json(sight.state.board, *dispatch);
  for (const client::Dispatch::Section& section : dispatch->sections) {
    if (!section.items.empty()) {
      sections.push_back(
          {{"heading", section.heading}, {"items", items.at(std::string{section.key})}});
    }
  }
  return {{"title", dispatch->title},
          {"runs", sight.view.table().runs()},
          {"from", dispatch->first_report},
          {"to", dispatch->last_report},
          {"sections", std::move(sections)}};
}

}  // namespace vedette::web
