#include "client/seat/commands/rulings.h"

namespace vedette::client {

Parameter<std::string> reason_for(umpire::Ruling::KindCase kind) {
  // Whether one is missing is for the server to say.
  const auto rest = [](ParseState& parse) { return parse.arguments.rest(); };
  switch (traits_of(kind).reason) {
    case ReasonPolicy::kNeeded: return {{"REASON", {{"Reason", FormField::Type::kText}}, 0}, rest};
    case ReasonPolicy::kOptional:
      return {{.usage = "REASON",
               .fields = {{"Reason, if any", FormField::Type::kText}},
               .is_optional = true},
              rest};
    case ReasonPolicy::kUnasked: return {{.words = 0}, rest};
    case ReasonPolicy::kNone: break;
  }
  return {{.words = 0}, [](ParseState& /*reading*/) { return std::string{}; }};
}

CommandPlan plan_ruling(const umpire::Ruling& ruling, std::string_view question) {
  const bool will_be_refused =
      ruling.reason().empty() && traits_of(ruling.kind_case()).reason == ReasonPolicy::kNeeded;
  if (question.empty() || will_be_refused) {
    return {.request = ruling_request(ruling)};
  }
  return {
      .request = ruling_request(ruling), .question = std::string{question}, .previewed = ruling};
}

}  // namespace vedette::client
