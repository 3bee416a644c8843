#include "common/orders/standing_orders.h"

#include "common/base/limits.h"
#include "common/orders/authority.h"
#include "common/orders/pace.h"

namespace vedette {
namespace {

std::vector<Area> stops_in_order(const google::protobuf::RepeatedField<int>& via, Area last) {
  std::vector<Area> stops;
  if (last != wire::NO_AREA) {
    for (const int area : via) {
      stops.push_back(static_cast<Area>(area));
    }
    stops.push_back(last);
  }
  return stops;
}

MaybeRefusal check_stops(const Board& board, const Formation& formation,
                         const std::vector<Area>& stops) {
  if (std::ssize(stops) > limits::kWaypoints + 1) {
    return refuse(Refusal::OVER_LIMIT, "A march has at most {} waypoints.", limits::kWaypoints);
  }
  if (stops.front() == formation.area()) {
    return refuse(Refusal::NOTHING_TO_DO, "{} is already at {}.", formation.name(),
                  board.name(stops.front()));
  }
  for (const Area stop : stops) {
    if (auto refusal = board.check_passable(stop)) {
      return refusal;
    }
  }
  if (const auto twice = std::ranges::adjacent_find(stops); twice != stops.end()) {
    return refuse(Refusal::BAD_REQUEST, "That march has {} twice running.", board.name(*twice));
  }
  return kAllowed;
}

}  // namespace

std::vector<Area> stops_of(const Formation& formation) {
  return stops_in_order(formation.orders().via(), formation.destination());
}

std::vector<Area> stops_of(const wire::March& march) {
  return stops_in_order(march.via(), march.area());
}

wire::March make_march(const std::string& formation, std::span<const Area> stops) {
  wire::March march;
  march.set_formation(formation);
  if (!stops.empty()) {
    march.mutable_via()->Add(stops.begin(), stops.end() - 1);
    march.set_area(stops.back());
  }
  return march;
}

int highest_priority(const wire::Army& army) {
  int highest = 0;
  for (const Formation& formation : army.formations()) {
    highest = std::max(highest, formation.orders().priority());
  }
  return highest;
}

MaybeRefusal check_may_instruct(const SideKnowledge& knowledge, std::string_view formation) {
  if (auto refusal = check_may_order(knowledge, formation)) {
    return refusal;
  }
  if (const Formation& found = *find_formation(knowledge.army, formation); found.garrison()) {
    return refuse_garrison(found);
  }
  if (has_sealed(knowledge)) {
    return refuse(Refusal::WRONG_PHASE, "Your orders are sealed. Unseal them first.");
  }
  return kAllowed;
}

bool is_writing_orders(const SideKnowledge& knowledge) {
  return is_side(knowledge.army.side()) && !knowledge.table.has_run() &&
         is_allowed(check_seal(knowledge, true));
}

MaybeRefusal check_march(const SideKnowledge& knowledge, const wire::March& march) {
  if (auto refusal = check_may_instruct(knowledge, march.formation())) {
    return refusal;
  }
  const Formation& formation = *find_formation(knowledge.army, march.formation());
  if (march.area() == wire::NO_AREA) {
    return formation.has_destination() || formation.orders().holds()
               ? kAllowed
               : MaybeRefusal{refuse(Refusal::NOTHING_TO_DO, "{} has no march to cancel.",
                                     formation.name())};
  }
  // Written orders are for after the battle.
  if (formation.status() == Formation::ENGAGED && !acts_on_orders(knowledge)) {
    return refuse_engaged(formation);
  }
  return check_stops(knowledge.board, formation, stops_of(march));
}

MaybeRefusal check_instruction(const SideKnowledge& knowledge,
                               const wire::Instruction& instruction) {
  if (instruction.kind_case() == wire::Instruction::KIND_NOT_SET ||
      !wire::Stance_IsValid(instruction.stance())) {
    return refuse(Refusal::BAD_REQUEST, "This server does not know that order.");
  }
  return check_may_instruct(knowledge, instruction.formation());
}

}  // namespace vedette
