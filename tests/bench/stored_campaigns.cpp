#include "tests/bench/stored_campaigns.h"

#include "common/base/failure.h"
#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/host/campaign/campaign.h"
#include "server/store/database.h"

namespace vedette::bench {
namespace {

host::ChangeContext context() {
  return {now(), random_bytes};
}

journal::Record record_of(host::ChangeResult change) {
  if (change.refusal) {
    throw Failure("An order was refused: {}", change.refusal->message());
  }
  return std::move(change.record);
}

journal::Record give_order(host::Campaign& campaign, Side side, const wire::Order& order) {
  const wire::Seat seat =
      campaign.seats().find(keyword(campaign.game().board().setting(), side))->seat;
  return record_of(
      campaign.order(seat, static_cast<std::uint64_t>(campaign.record_count()), order, context()));
}

}  // namespace

wire::Order random_move(const SideKnowledge& knowledge, std::uint64_t revision,
                        std::mt19937& random) {
  wire::Order order;
  order.set_revision(revision);
  order.mutable_end_card();
  const auto formations = static_cast<unsigned>(knowledge.army.formations_size());
  const std::uint64_t first = random();
  for (unsigned tried = 0; tried < formations && !order.has_step(); ++tried) {
    std::vector<Step> steps = legal_steps(
        knowledge, knowledge.army.formations(static_cast<int>((first + tried) % formations)));
    std::erase_if(steps, [](const Step& step) { return step.verb() != Step::MOVE; });
    if (!steps.empty()) {
      *order.mutable_step() = std::move(steps[random() % steps.size()]);
    }
  }
  return order;
}

std::vector<SideCodes> store_campaigns(const store::DataFolder& folder,
                                       const journal::Scenario& scenario, int campaigns,
                                       std::size_t events) {
  constexpr std::size_t kBatch = 50'000;
  const std::optional<File> lock = folder.try_lock();
  store::Database database{folder, store::Database::Access::kWrite};
  host::Batch batch;
  std::vector<std::unique_ptr<host::Campaign>> stored;
  std::vector<SideCodes> codes;
  const auto store = [&](std::size_t index, const journal::Record& record) {
    batch.emplace_back(static_cast<host::CampaignId>(index + 1), record);
    if (batch.size() == kBatch) {
      database.append(std::exchange(batch, {}));
    }
  };
  for (std::size_t index = 0; std::cmp_less(index, campaigns); ++index) {
    journal::Found found;
    found.mutable_founding()->set_name(fmt::format("Campaign {}", index + 1));
    *found.mutable_founding()->mutable_scenario() = scenario;
    host::Campaign& campaign =
        *stored.emplace_back(std::make_unique<host::Campaign>(found.founding()));
    host::ChangeResult founding = campaign.found(found, context());
    codes.emplace_back();
    for (const Side side : sides_of(scenario.setting())) {
      codes.back()[side] = founding.codes.at(index_of(side)).code();
    }
    store(index, record_of(std::move(founding)));
    for (const Side side : sides_of(scenario.setting())) {
      wire::Order ready;
      ready.set_revision(campaign.game().revision(side));
      ready.mutable_ready();
      store(index, give_order(campaign, side, ready));
    }
  }
  // They take turns, so that each one's records are scattered through the file as in real play.
  std::mt19937 random{static_cast<unsigned>(campaigns)};
  for (bool wants_more = true; std::exchange(wants_more, false);) {
    for (std::size_t index = 0; index < stored.size(); ++index) {
      const rules::Game& game = stored[index]->game();
      if (game.event_count() < events) {
        const Side side = side_of(game.position().table.card());
        store(index, give_order(*stored[index], side,
                                random_move(knowledge_of(game.board(), game.position(), side),
                                            game.revision(side), random)));
        wants_more = true;
      }
    }
  }
  database.append(batch);
  return codes;
}

}  // namespace vedette::bench
