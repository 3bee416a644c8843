#include "client/seat/commands/rulings.h"

namespace vedette::client {

Parameter<std::string> reason_for(umpire::Ruling::KindCase kind) {
  // Whether one is missing is for the server to say.
  const auto rest = [](ParseState& parse) { return parse.arguments.rest(); };
  switch (traits_of(kind).reason) {
    case Reason::kNeeded: return {{"REASON", {{"Reason", Field::Type::kText}}, 0}, rest};
    case Reason::kOptional:
      return {{.usage = "REASON",
               .fields = {{"Reason, if any", Field::Type::kText}},
               .is_optional = true},
              rest};
    case Reason::kUnasked: return {{.words = 0}, rest};
    case Reason::kNone: break;
  }
  return {{.words = 0}, [](ParseState& /*reading*/) { return std::string{}; }};
}

Plan plan_ruling(const umpire::Ruling& ruling, std::string_view question) {
  const bool will_be_refused =
      ruling.reason().empty() && traits_of(ruling.kind_case()).reason == Reason::kNeeded;
  if (question.empty() || will_be_refused) {
    return {.request = ruling_request(ruling)};
  }
  return {
      .request = ruling_request(ruling), .question = std::string{question}, .previewed = ruling};
}

}  // namespace vedette::client
